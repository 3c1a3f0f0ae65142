//! The words beside the trainer's board.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{Canvas, Theme, text};
use crate::trainer::coach::Prospect;
use crate::trainer::{Course, Game, Subject, Tone, Trainer, commentary};
use crate::tui::practice::Practice;
use crate::words::clock;

/// Paragraphs in the order of reading; an empty one is a blank line.
type Paragraphs = Vec<(String, Style)>;

pub fn draw(practice: &Practice, area: Rect, canvas: &mut Canvas) {
    let (trainer, theme) = (&practice.trainer, canvas.theme);
    let (title, mut before, options) = match (trainer.course(), trainer.game()) {
        (Some(course), _) => {
            (course.title(), course_words(course, trainer, theme), course.exercise.options())
        }
        (_, Some(game)) => {
            (game.level.title().to_owned(), game_words(game, trainer, theme), &[][..])
        }
        _ => return,
    };
    let mut room = canvas.frame(area, &title, false, 1);
    let remarks = trainer.remark.clone().into_iter().chain(trainer.warning());
    let mut after: Paragraphs =
        remarks.flat_map(|remark| [blank(), (remark.text, theme.tone(remark.tone))]).collect();
    if practice.store_problem.is_some() {
        before.insert(0, ("Progress is not being saved.".to_owned(), theme.tone(Tone::Caution)));
    }
    if trainer.is_done() {
        after.push((next_step(trainer).to_owned(), theme.accent()));
    }

    // What was just said matters most: blank lines go first, then the oldest words.
    let wrap_options = |(place, option): (usize, &String)| {
        text::wrap(&format!("{} {option}", place + 1), room.width - 1)
    };
    let options: Vec<Vec<String>> = options.iter().enumerate().map(wrap_options).collect();
    let rows = |words: &Paragraphs| {
        words.iter().map(|(words, _)| text::wrap(words, room.width).len()).sum::<usize>()
    };
    let fits = |before: &Paragraphs, after: &Paragraphs| {
        rows(before) + options.concat().len() + rows(after) <= room.height.into()
    };
    if !fits(&before, &after) {
        [&mut before, &mut after]
            .into_iter()
            .for_each(|words| words.retain(|(words, _)| !words.is_empty()));
    }
    while !fits(&before, &after) && before.len() > usize::from(after.is_empty()) {
        before.remove(0);
    }

    before.iter().for_each(|(words, style)| canvas.put_wrapped(&mut room, words, *style));
    for (place, lines) in options.iter().enumerate() {
        lines.iter().for_each(|line| {
            canvas.put_row(&mut room, line, place as isize - practice.choice as isize, true)
        });
    }
    after.iter().for_each(|(words, style)| canvas.put_wrapped(&mut room, words, *style));
}

fn blank() -> (String, Style) {
    (String::new(), Style::new())
}

fn next_step(trainer: &Trainer) -> &'static str {
    match trainer.course() {
        None => "Enter: a new game. v steps through this one, e exports it and y copies it.",
        Some(course) if !course.is_finished() => "Enter goes on.",
        Some(Course { subject: Subject::Lesson(_), .. }) => "Enter goes on. Esc: the menu.",
        Some(_) => "Enter: again. Esc: the menu.",
    }
}

fn course_words(course: &Course, trainer: &Trainer, theme: Theme) -> Paragraphs {
    let (notation, exercise) = (trainer.notation(), &course.exercise);
    let mut words = vec![(format!("{} of {}", course.step + 1, course.steps()), theme.faint())];
    words
        .extend(course.text(notation).into_iter().flat_map(|text| [(text, Style::new()), blank()]));
    words.push((exercise.prompt(notation), theme.strong()));
    words
}

fn game_words(game: &Game, trainer: &Trainer, theme: Theme) -> Paragraphs {
    let (route, notation) = (&game.route, trainer.notation());
    let plain = |words: String| (words, Style::new());
    let counter =
        format!("Move {} of {}", route.moves(), route.board().open_count().saturating_sub(1));
    let mut words = vec![
        plain(game.goal(notation)),
        blank(),
        (format!("{counter}   {}", clock(game.elapsed)), theme.strong()),
    ];
    words.extend(route.last().map(|knight| plain(format!("Knight on {}", notation.name(knight)))));
    if !game.is_hidden() && route.legal_moves().next().is_some() {
        words.push(plain(format!(
            "Moves: {}",
            notation.list(&commentary::legal_moves(route, notation))
        )));
    }
    if let Some(assessment) = trainer.volunteered().filter(|_| route.first().is_some()) {
        let (answer, by_method) = match assessment.prospect {
            Prospect::Winnable { by_method, .. } => ("yes", by_method),
            Prospect::Lost { .. } => ("no", false),
            Prospect::NotKnown => ("not known", false),
        };
        let how = match (by_method, &assessment.prospect) {
            (true, _) => ", by the method",
            (_, Prospect::Winnable { .. }) if route.board().is_standard() => ", off the method",
            _ => "",
        };
        words.push(plain(format!("Can finish: {answer}{how}")));
    }
    if route.moves() == 0 && !game.is_hidden() && trainer.remark.is_none() {
        let aids = "For help on the board: 1 quadrants, 2 patterns, 3 system, 4 Danger Zone, 5 onward moves, 6 winning moves.";
        words.extend([blank(), (aids.to_owned(), theme.faint())]);
    }
    words
}

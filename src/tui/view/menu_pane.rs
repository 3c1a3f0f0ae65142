//! The trainer's menu, with what the selected entry is and how it has gone so far.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::{Canvas, text};
use crate::board::Board;
use crate::solver::tour::method::Situation;
use crate::trainer::{LESSONS, Level, Progress, Tone};
use crate::tui::practice::{Entry, Menu, Practice};
use crate::words::{printable, sentence};

const LIST_WIDTH: u16 = 38;
const WELCOME: &str = "A knight's tour visits every square once. The lessons teach a way to do it in your head, in a few minutes each. Take them in order, then practise.";

pub fn draw(practice: &Practice, free_play: &Board, body: Rect, canvas: &mut Canvas) {
    let list_width = if body.width >= 2 * LIST_WIDTH - 10 { LIST_WIDTH } else { body.width };
    let [list, detail] =
        Layout::horizontal([Constraint::Length(list_width), Constraint::Fill(1)]).areas(body);
    draw_list(practice, list, canvas);
    if !detail.is_empty() {
        let mut room = canvas.frame(detail, "About", false, 1);
        if let Some(problem) = &practice.store_problem {
            canvas.put_wrapped(
                &mut room,
                &sentence(&printable(problem)),
                canvas.theme.tone(Tone::Bad),
            );
        }
        for paragraph in about(practice, free_play) {
            canvas.put_wrapped(&mut room, &paragraph, Style::new());
        }
    }
}

fn draw_list(practice: &Practice, area: Rect, canvas: &mut Canvas) {
    let (progress, theme) = (&practice.trainer.progress, canvas.theme);
    let mut room = canvas.frame(area, "Trainer", true, 1);
    let entries = Menu::entries(&practice.trainer);
    let selected = entries.iter().position(|&entry| entry == practice.menu.selected).unwrap_or(0);
    let mut rows: Vec<(String, Option<isize>)> = Vec::new();
    for (place, &entry) in entries.iter().enumerate() {
        let (heading, words) = match entry {
            Entry::Resume => (None, "Resume your game".to_owned()),
            Entry::Reopen => (None, "Your last game".to_owned()),
            Entry::Lesson(lesson) => {
                let done = if progress.lessons_done.contains(LESSONS[lesson].id) {
                    theme.symbol(" ✓", " *")
                } else {
                    ""
                };
                (
                    (lesson == 0).then_some("Lessons"),
                    format!("{}. {}{done}", lesson + 1, LESSONS[lesson].title),
                )
            }
            Entry::Level(level) => {
                ((level as usize == 0).then_some("Practice"), level.title().to_owned())
            }
            Entry::Drill(drill) => {
                ((drill as usize == 0).then_some("Drills"), drill.title().to_owned())
            }
        };
        rows.extend(heading.map(|heading| (heading.to_owned(), None)));
        rows.push((format!(" {words}"), Some(place as isize - selected as isize)));
    }
    canvas.viewport.page = room.height.into();
    let selected_row = rows.iter().position(|(_, offset)| *offset == Some(0)).unwrap_or(0);
    for (words, offset) in
        &rows[text::first_visible(selected_row, rows.len(), room.height.into())..]
    {
        match offset {
            Some(offset) => canvas.put_row(&mut room, words, *offset, true),
            None => drop(canvas.put(&mut room, Line::styled(words, theme.accent()))),
        }
    }
}

fn about(practice: &Practice, free_play: &Board) -> Vec<String> {
    let progress = &practice.trainer.progress;
    match practice.menu.selected {
        Entry::Resume => {
            let game = progress.game_in_progress();
            game.map(|game| format!("{}, after move {}.", game.level.title(), game.route.moves()))
                .into_iter()
                .collect()
        }
        Entry::Reopen => vec![
            "The game that you last finished or gave up: step through it, export it, or play on."
                .to_owned(),
        ],
        Entry::Lesson(_) => {
            let done =
                LESSONS.iter().filter(|lesson| progress.lessons_done.contains(lesson.id)).count();
            vec![
                WELCOME.to_owned(),
                String::new(),
                format!("Lessons done: {done} of {}", LESSONS.len()),
            ]
        }
        Entry::Drill(drill) => {
            let round = format!("A round of {} questions.", drill.questions());
            vec![round, String::new(), record(progress, "Right first time", &drill.record_name())]
        }
        Entry::Level(level) => about_level(level, practice, free_play),
    }
}

fn about_level(level: Level, practice: &Practice, free_play: &Board) -> Vec<String> {
    let progress = &practice.trainer.progress;
    let mut about = vec![
        level.summary().to_owned(),
        String::new(),
        record(progress, "Won", &level.record_name(None)),
    ];
    for situation in Situation::ALL.into_iter().filter(|_| level.draws_an_end()) {
        let name = level.record_name(Some(situation));
        about.push(record(progress, &format!("Situation {}", situation.number()), &name));
    }
    about.push(String::new());
    if level.draws_an_end() {
        let wanted = practice
            .menu
            .situation
            .map_or("any".to_owned(), |situation| situation.number().to_string());
        about.push(format!("s  Situation: {wanted}"));
    }
    if level == Level::FreePlay {
        about.push(format!("b  Board: {}", free_play.size()));
    }
    if level != Level::AnyStart {
        about.push("/  Choose the squares".to_owned());
    }
    about.push(format!("w  Warnings: {}", progress.warnings.name()));
    about
}

fn record(progress: &Progress, what: &str, name: &str) -> String {
    progress
        .records
        .get(name)
        .map_or(format!("{what}: none yet"), |record| format!("{what}: {record}"))
}

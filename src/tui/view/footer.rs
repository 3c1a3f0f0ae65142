//! The status line, which grows upwards when it has more to say, and the hint bar.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::{Canvas, Theme, text};
use crate::trainer::Tone;
use crate::tui::App;
use crate::tui::action::Action;
use crate::tui::dialog::Dialog;
use crate::tui::keys::{Binding, Context};
use crate::tui::notice::Notice;
use crate::words::{listed, printable, sentence};

/// Longer text is offered on a screen of its own.
const MOST_OFFERED_ROWS: usize = 4;

pub fn draw(app: &App, terminal: Rect, canvas: &mut Canvas) {
    let mut lines = status(app, terminal.width, canvas.theme);
    lines.truncate(usize::from(terminal.height) - 1);
    let height = lines.len() as u16;
    let mut area = Rect { y: terminal.bottom() - 1 - height, height: height + 1, ..terminal };
    Clear.render(area, canvas.buffer);
    for line in lines {
        canvas.put(&mut area, line);
    }
    draw_hints(app.context(), area, canvas);
}

fn status(app: &App, columns: u16, theme: Theme) -> Vec<Line<'static>> {
    let wrapped = |words: &str, style: Style| -> Vec<Line<'static>> {
        text::wrap(words, columns).into_iter().map(|line| Line::styled(line, style)).collect()
    };
    let mut lines =
        app.notice.as_ref().map(|notice| notice_lines(notice, columns, theme)).unwrap_or_default();
    match &app.dialog {
        Some(Dialog::Prompt(prompt)) => {
            lines.extend(
                prompt
                    .problem
                    .iter()
                    .flat_map(|why| wrapped(&sentence(&printable(why)), theme.tone(Tone::Bad))),
            );
            lines.push(entry_line(prompt.label, &prompt.text, columns, theme));
        }
        Some(Dialog::Confirm { job, names }) => {
            let question = format!("Replace {} in {}? (y/n)", listed(names), job.folder.display());
            lines.extend(wrapped(&printable(&question), theme.tone(Tone::Caution)));
        }
        Some(Dialog::Text { offer, .. }) => {
            lines.extend(wrapped(
                &format!("Select {} with the mouse, or press y.", offer.what),
                Style::new(),
            ));
        }
        None if app.context() == Context::Typing => {
            lines.push(entry_line(
                "Type a square:",
                app.practice.typed.as_deref().unwrap_or_default(),
                columns,
                theme,
            ));
        }
        None if lines.is_empty() => {
            let advice = resting_status(app);
            let first_clause =
                advice.split_inclusive(['.', ':']).next().unwrap_or_default().trim_end_matches(':');
            let fitting = [advice.as_str(), first_clause]
                .into_iter()
                .find(|words| words.len() <= columns.into());
            lines.push(Line::raw(fitting.unwrap_or_default().to_owned()));
        }
        _ => {}
    }
    lines
}

fn notice_lines(notice: &Notice, columns: u16, theme: Theme) -> Vec<Line<'static>> {
    let style = |row| if row == 0 { theme.tone(notice.tone) } else { Style::new() };
    let wrap = |(row, line): (usize, &String)| {
        text::wrap(line, columns).into_iter().map(move |line| Line::styled(line, style(row)))
    };
    let mut lines: Vec<Line> = notice.lines.iter().enumerate().flat_map(wrap).collect();
    if let Some(offer) = &notice.offer {
        let is_short = offer.text.len() < MOST_OFFERED_ROWS * usize::from(columns)
            && offer.text.lines().count() == 1;
        let words =
            if is_short { offer.text.trim_end() } else { "Y shows the text, for selecting." };
        lines.extend(text::wrap(words, columns).into_iter().map(Line::raw));
    }
    lines
}

/// Shows the end of the text when it is too long, since that is where the typing is.
fn entry_line(label: &str, typed: &str, columns: u16, theme: Theme) -> Line<'static> {
    let room = usize::from(columns).saturating_sub(label.len() + 2).max(1);
    let reversed: String = typed.chars().rev().collect();
    let shown: String = text::chop(&reversed, room)[0].chars().rev().collect();
    Line::from(vec![
        Span::styled(format!("{label} "), theme.accent()),
        shown.into(),
        Span::styled(" ", theme.selected(true)),
    ])
}

fn resting_status(app: &App) -> String {
    let explorer = &app.explorer;
    let advice = match (app.context(), explorer.start, explorer.end) {
        (Context::Menu, ..) => "Enter opens the selected entry.",
        (Context::Game | Context::Exercise, ..) => {
            "Choose a square: move and press Enter, click it, or press / and type it."
        }
        (Context::Choice, ..) => "Press the number of your answer.",
        (_, None, _) => "Pick a start: move and press Enter, or press / and type a1 h8.",
        (Context::Board, _, None) => "The paths follow the cursor. Enter picks the end.",
        (Context::Board, ..) => "Tab goes to the paths, then the tour. Enter picks a new start.",
        (Context::Paths, ..) => "The selected path is numbered on the board.",
        _ => "Left and right step; Space plays.",
    };
    let multi_arrows = if app.multi_arrows && !app.in_trainer { " [multi-arrows]" } else { "" };
    format!("{advice}{multi_arrows}")
}

/// Help and quit always have their place; the rest take what is left, in the table's order.
fn draw_hints(context: Context, area: Rect, canvas: &mut Canvas) {
    let key = |binding: &Binding| match binding.label {
        "+ -" => "+/-",
        label => label.split(' ').next().unwrap_or(label),
    };
    let columns = |binding: &Binding| (key(binding).len() + binding.hint.len() + 3) as u16;
    let hinted = context.bindings().filter(|binding| !binding.hint.is_empty());
    let (last, first): (Vec<_>, Vec<_>) =
        hinted.partition(|binding| matches!(binding.keys[0].1, Action::Help | Action::Quit));
    let mut spare =
        (area.width + 2).saturating_sub(last.iter().map(|binding| columns(binding)).sum());
    let fitting = first
        .into_iter()
        .filter(|binding| spare.checked_sub(columns(binding)).map(|left| spare = left).is_some());
    let mut x = area.x;
    for binding in fitting.chain(last) {
        let place = Rect { x, width: columns(binding) - 2, ..area }.intersection(area);
        let words = vec![
            Span::styled(key(binding), canvas.theme.accent()),
            format!(" {}", binding.hint).into(),
        ];
        Line::from(words).render(place, canvas.buffer);
        if !matches!(binding.keys[0].1, Action::Move(_)) {
            canvas.on_click(place, binding.keys[0].1);
        }
        x += columns(binding);
    }
}

//! The status line, which grows upwards when it has more to say, and the hint bar.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::text::{self, Row};
use super::{Canvas, Theme};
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
    let (columns, theme) = (terminal.width, canvas.theme);
    let mut rows =
        app.notice.as_ref().map(|notice| notice_rows(notice, columns, theme)).unwrap_or_default();
    let (trainer, lone_board) = (&app.practice.trainer, canvas.viewport.lone_board);
    if lone_board == Some(true)
        && let Some(remark) = trainer.remark.clone().or_else(|| trainer.warning())
    {
        rows.extend(wrapped(&remark.text, columns, theme.tone(remark.tone)));
    }
    rows.extend(question(app, columns, theme));
    if rows.is_empty() {
        let other = lone_board
            .map(|board| format!("Tab shows the {}.", if board { "text" } else { "board" }));
        rows.push(Line::raw(other.unwrap_or_else(|| resting_status(app, columns))).into());
    }
    rows.truncate(usize::from(terminal.height) - 1);
    let height = rows.len() as u16;
    let mut area = Rect { y: terminal.bottom() - 1 - height, height: height + 1, ..terminal };
    Clear.render(area, canvas.buffer);
    canvas.viewport.rows_that_run_on.retain(|&row| row + 1 < area.y);
    for row in rows {
        canvas.put_flowing(&mut area, row);
    }
    draw_hints(app.context(), area, canvas);
}

fn wrapped(words: &str, columns: u16, style: Style) -> Vec<Row> {
    text::wrap(&printable(words), columns)
        .into_iter()
        .map(|line| Line::styled(line, style).into())
        .collect()
}

/// What the app is waiting to be told.
fn question(app: &App, columns: u16, theme: Theme) -> Vec<Row> {
    match &app.dialog {
        Some(Dialog::Prompt(prompt)) => {
            let problem = prompt
                .problem
                .iter()
                .flat_map(|why| wrapped(&sentence(why), columns, theme.tone(Tone::Bad)));
            problem.chain([entry_line(prompt.label, &prompt.text, columns, theme).into()]).collect()
        }
        Some(Dialog::Confirm { job, names }) => {
            let question = format!("Replace {} in {}? (y/n)", listed(names), job.folder.display());
            wrapped(&question, columns, theme.tone(Tone::Caution))
        }
        Some(Dialog::Text { offer, .. }) => wrapped(
            &format!("Select {} with the mouse, or press y.", offer.what),
            columns,
            Style::new(),
        ),
        None if app.context() == Context::Typing && !app.practice.trainer.is_done() => {
            let typed = app.practice.typed.as_deref().unwrap_or_default();
            let mut line = entry_line("Type a square:", typed, columns, theme);
            if typed.ends_with(|last: char| last.is_ascii_digit()) {
                line.push_span(Span::styled(" Space plays it", theme.faint()));
            }
            vec![line.into()]
        }
        _ => Vec::new(),
    }
}

fn notice_rows(notice: &Notice, columns: u16, theme: Theme) -> Vec<Row> {
    let mut rows = wrapped(&notice.lines[0], columns, theme.tone(notice.tone));
    rows.extend(notice.lines[1..].iter().flat_map(|line| text::flow(line, columns)));
    if let Some(offer) = &notice.offer {
        let is_short = offer.text.len() < MOST_OFFERED_ROWS * usize::from(columns)
            && offer.text.lines().count() == 1;
        rows.extend(
            is_short.then(|| text::flow(offer.text.trim_end(), columns)).into_iter().flatten(),
        );
        rows.extend(wrapped(
            "Until the next key the mouse selects text. Y shows it on its own.",
            columns,
            theme.faint(),
        ));
    }
    rows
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

/// As much of the advice as fits.
fn resting_status(app: &App, columns: u16) -> String {
    let explorer = &app.explorer;
    let advice = match (app.context(), explorer.start, explorer.end) {
        (Context::Picker, ..) => {
            "Left and right change a setting; Enter on one goes on to the file's name."
        }
        (Context::Reader, ..) => "",
        _ if app.in_trainer && app.practice.trainer.is_done() => "Done. Press Enter.",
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
    let first_clause =
        advice.split_inclusive(['.', ':']).next().unwrap_or_default().trim_end_matches(':');
    let versions = [advice, first_clause].map(|words| format!("{words}{multi_arrows}"));
    versions.into_iter().find(|words| words.len() <= columns.into()).unwrap_or_default()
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

//! The help screen, the text for selecting, and the export menu.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::{Canvas, text};
use crate::tui::App;
use crate::tui::dialog::Dialog;
use crate::tui::export_menu::ExportMenu;
use crate::tui::keys::{Binding, Context};
use crate::tui::notice::Offer;

const LABEL_COLUMNS: usize = 20;

pub fn draw(app: &App, body: Rect, canvas: &mut Canvas) {
    if app.dialog.is_some() {
        canvas.viewport.clickable.clear();
    }
    match &app.dialog {
        Some(Dialog::Help { about, scroll }) => draw_help(*about, *scroll, body, canvas),
        Some(Dialog::Text { offer, scroll }) => draw_text(offer, *scroll, body, canvas),
        Some(Dialog::ExportMenu(menu)) => draw_export_menu(menu, body, canvas),
        Some(Dialog::Prompt(_) | Dialog::Confirm { .. }) | None => {}
    }
}

/// The keys that work here, then those that work only in the screen's other panes.
fn draw_help(about: Context, scroll: usize, body: Rect, canvas: &mut Canvas) {
    Clear.render(body, canvas.buffer);
    let (room, theme) = (canvas.frame(body, "Keys", true, 1), canvas.theme);
    let neighbours: &[Context] = match about {
        Context::Board | Context::Paths | Context::Tour => {
            &[Context::Board, Context::Paths, Context::Tour]
        }
        _ => &[Context::Game, Context::Typing, Context::Menu],
    };
    let (mut lines, mut shown) = (Vec::new(), Vec::<&Binding>::new());
    for context in [about].iter().chain(neighbours) {
        let is_new = |binding: &&Binding| {
            !shown.iter().any(|seen| (seen.label, seen.help) == (binding.label, binding.help))
        };
        let bindings: Vec<&Binding> = context.bindings().filter(is_new).collect();
        lines.extend(bindings.first().map(|_| Line::styled(context.title(), theme.accent())));
        let indent = LABEL_COLUMNS.min(usize::from(room.width) / 2);
        for binding in &bindings {
            let labels = text::wrap(binding.label, indent as u16 - 1);
            let helps = text::wrap(binding.help, room.width - indent as u16);
            lines.extend((0..labels.len().max(helps.len())).map(|row| {
                let [label, help] =
                    [&labels, &helps].map(|column| column.get(row).cloned().unwrap_or_default());
                Line::from(vec![
                    Span::styled(format!("{label:indent$}"), theme.strong()),
                    Span::raw(help),
                ])
            }));
        }
        shown.extend(bindings);
    }
    let more = draw_scrolled(lines, scroll, room, canvas);
    let mut border = Rect { y: room.bottom(), height: u16::from(more), ..room };
    canvas.put(&mut border, Line::raw(" PgDn: more ").right_aligned());
}

/// No frame, so that a selection takes only the text.
fn draw_text(offer: &Offer, scroll: usize, body: Rect, canvas: &mut Canvas) {
    Clear.render(body, canvas.buffer);
    let lines = offer.text.lines().flat_map(|line| text::flow(line, body.width));
    draw_scrolled(lines.collect(), scroll, body, canvas);
}

/// True when there is more below.
fn draw_scrolled(
    lines: Vec<impl Into<text::Row>>,
    scroll: usize,
    mut room: Rect,
    canvas: &mut Canvas,
) -> bool {
    let page = usize::from(room.height);
    let last = lines.len().saturating_sub(page);
    (canvas.viewport.page, canvas.viewport.scroll_positions) = (page, last + 1);
    for line in lines.into_iter().skip(scroll.min(last)).take(page) {
        canvas.put_flowing(&mut room, line.into());
    }
    scroll < last
}

fn draw_export_menu(menu: &ExportMenu, body: Rect, canvas: &mut Canvas) {
    let area =
        body.centered(Constraint::Length(54), Constraint::Length(menu.rows.len() as u16 + 2));
    Clear.render(area, canvas.buffer);
    let mut room = canvas.frame(area, "Export", true, 1);
    let first = text::first_visible(menu.selected, menu.rows.len(), room.height.into());
    for (place, &row) in menu.rows.iter().enumerate().skip(first) {
        let words = match menu.describe(row) {
            (name, Some(setting)) => format!(" {name:10} < {setting} >"),
            (name, None) => format!(" {name}"),
        };
        canvas.put_row(&mut room, &words, place as isize - menu.selected as isize, true);
    }
}

//! The path list's pane.

use num_bigint::BigUint;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::{Canvas, text};
use crate::board::{Notation, Square};
use crate::trainer::Tone;
use crate::tui::action::Pane;
use crate::tui::explorer::{Explorer, PathList};
use crate::tui::task::State;
use crate::words::{brief_count, counted, length, sentence};

/// Longer row numbers show only their last digits.
const NUMBER_COLUMNS: usize = 7;

/// Returns how many rows the list has room for.
pub fn draw(explorer: &Explorer, area: Rect, canvas: &mut Canvas) -> usize {
    let (list, notation, theme) = (&explorer.paths, explorer.notation, canvas.theme);
    let title = explorer.start.map_or("Paths".to_owned(), |start| {
        format!(
            "Paths {} {} {}",
            notation.name(start),
            theme.arrow(),
            notation.name(explorer.end.unwrap_or(explorer.cursor))
        )
    });
    let mut room = canvas.frame(area, &title, explorer.focus == Pane::Paths, 1);
    match &list.shortest.state {
        State::Idle => {
            let welcome = "Pick a start with Enter, then move the cursor: every shortest path to it appears here.";
            canvas.put_wrapped(&mut room, welcome, Style::new());
        }
        State::Running(running) => {
            canvas.put_wrapped(&mut room, &running.describe("Searching"), Style::new())
        }
        State::Failed(why) => {
            canvas.put_wrapped(&mut room, &sentence(why), theme.tone(Tone::Caution))
        }
        State::Done(paths) => {
            let heading = heading(list, notation, room.width);
            canvas.put_wrapped(&mut room, &heading, theme.strong());
            canvas.put(&mut room, length(list.longer_moves().unwrap_or(paths.moves())));
            return draw_rows(explorer, room, canvas);
        }
    }
    0
}

fn heading(list: &PathList, notation: Notation, columns: u16) -> String {
    let exact =
        |count: &BigUint| Some(count.to_string()).filter(|digits| digits.len() <= columns.into());
    let figure = |count: &BigUint| exact(count).unwrap_or_else(|| brief_count(count));
    if let Some(paths) = list.listed_shortest() {
        let through = list.shortest.key().and_then(|query| query.through);
        let through =
            through.map(|square| format!(" through {}", notation.name(square))).unwrap_or_default();
        return counted(figure(paths.count()), "shortest path") + &through;
    }
    match &list.count.state {
        State::Done(count) => counted(figure(count), "simple path"),
        State::Running(running) => format!("{} (Esc stops)", running.describe("Counting")),
        State::Failed(why) => format!("Not counted: {why}"),
        State::Idle => String::new(),
    }
}

fn draw_rows(explorer: &Explorer, mut room: Rect, canvas: &mut Canvas) -> usize {
    let (list, page) = (&explorer.paths, usize::from(room.height));
    let selected = &list.selected;
    let lowest_top = (selected + 1_u8).max(page.into()) - page;
    let top = canvas.viewport.list_top.clone().min(selected.clone()).max(lowest_top);
    let rows = list.rows(&top, page);
    if let Some(status) = list.fetch_status().filter(|_| rows.is_empty()) {
        canvas.put_wrapped(&mut room, &sentence(&status), canvas.theme.tone(Tone::Caution));
    }
    let number = |row: usize| (&top + row + 1_u8).to_string();
    let digits = number(rows.len().saturating_sub(1)).len().clamp(3, NUMBER_COLUMNS);
    let selected_row = isize::try_from(selected.max(&top) - &top).unwrap_or(0);
    let columns = usize::from(room.width).saturating_sub(digits + 3);
    for (row, path) in rows.iter().enumerate() {
        let neighbour = &rows[row.checked_sub(1).unwrap_or(1.min(rows.len() - 1))];
        let number = number(row);
        let number = if number.len() > digits {
            format!("..{}", &number[number.len() + 2 - digits..])
        } else {
            number
        };
        let words =
            format!("{number:>digits$}  {}", abridge(path, neighbour, explorer.notation, columns));
        canvas.put_row(
            &mut room,
            &words,
            row as isize - selected_row,
            explorer.focus == Pane::Paths,
        );
    }
    if let Some(total) = list.total().filter(|&total| *total > BigUint::from(page)) {
        let half = usize::from(room.width) / 2 - 3;
        let [place, total] =
            [selected + 1_u8, total.clone()].map(|number| text::elide(&number.to_string(), half));
        let mut border = Rect { y: room.bottom(), height: 1, ..room };
        canvas.put(
            &mut border,
            Line::from(ratatui::text::Span::styled(
                format!(" {place} of {total} "),
                canvas.theme.unstyled(),
            ))
            .right_aligned(),
        );
    }
    canvas.viewport.list_top = top;
    page
}

/// A path too long for its row is shown from where it differs from the row beside it.
fn abridge(path: &[Square], neighbour: &[Square], notation: Notation, columns: usize) -> String {
    let words = |squares: &[Square]| notation.list(&squares[..squares.len().min(columns)]);
    let whole = words(path);
    if whole.len() <= columns {
        return whole;
    }
    let shared = path.iter().zip(neighbour).take_while(|(own, other)| own == other).count();
    let fitting =
        (0..path.len()).rev().take_while(|&from| words(&path[from..]).len() + 3 <= columns).last();
    let from = shared.min(fitting.unwrap_or(path.len() - 1));
    let shown = format!("{}{}", if from > 0 { ".. " } else { "" }, words(&path[from..]));
    if shown.len() <= columns {
        return shown;
    }
    let cut = shown[..columns.saturating_sub(2)].rfind(' ').unwrap_or(0);
    format!("{} ..", &shown[..cut])
}

//! Shares the terminal out among the panes.

use ratatui::layout::{Constraint, Layout, Rect};

use super::board;
use crate::board::Size;
use crate::tui::action::Pane;

pub const SMALLEST: (u16, u16) = (30, 10);
/// The status line and the hint bar.
const FOOTER_ROWS: u16 = 2;
/// What the standard board takes with cells of 5x2, and with cells of 4x1.
const ROOMY_BOARD_WIDTH: u16 = 45;
const NARROW_BOARD_WIDTH: u16 = 37;
const NARROW_SIDE_WIDTH: u16 = 28;
const ROOMY_SIDE_WIDTH: u16 = 35;
const SHORT_PANE_HEIGHT: u16 = 8;
const SHORTEST_PANE_HEIGHT: u16 = 6;
const SHORT_BOARD_HEIGHT: u16 = 11;

/// Everything above the footer; `None` when the terminal is too small to use.
pub fn body(terminal: Rect) -> Option<Rect> {
    let usable = terminal.width >= SMALLEST.0 && terminal.height >= SMALLEST.1;
    usable.then(|| Rect { height: terminal.height - FOOTER_ROWS, ..terminal })
}

/// Side by side, or one above the other; `None` when only one pane fits.
pub fn board_and_side(body: Rect, size: Size) -> Option<(Rect, Rect)> {
    let split = |layout: Layout| Some(layout.areas::<2>(body).into());
    if body.width >= NARROW_BOARD_WIDTH + NARROW_SIDE_WIDTH {
        let least = (body.width - NARROW_SIDE_WIDTH).min(ROOMY_BOARD_WIDTH);
        let most = (body.width - ROOMY_SIDE_WIDTH).max(least);
        let wanted = board::width_wanted(size, most - 2, body.height - 2) + 2;
        split(Layout::horizontal([
            Constraint::Length(wanted.clamp(least, most)),
            Constraint::Fill(1),
        ]))
    } else if body.height >= SHORT_BOARD_HEIGHT + SHORTEST_PANE_HEIGHT {
        let board = if body.height >= 32 { 20 } else { SHORT_BOARD_HEIGHT };
        split(Layout::vertical([Constraint::Length(board), Constraint::Fill(1)]))
    } else {
        None
    }
}

pub fn explorer(body: Rect, size: Size, focus: Pane) -> Vec<(Pane, Rect)> {
    let Some((board, side)) = board_and_side(body, size) else { return vec![(focus, body)] };
    if side.height < 2 * SHORT_PANE_HEIGHT {
        return vec![
            (Pane::Board, board),
            (if focus == Pane::Tour { focus } else { Pane::Paths }, side),
        ];
    }
    let tour_height = match focus {
        Pane::Tour => side.height * 2 / 3,
        Pane::Board => side.height / 2,
        Pane::Paths => side.height / 3,
    };
    let [paths, tour] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(tour_height)]).areas(side);
    vec![(Pane::Board, board), (Pane::Paths, paths), (Pane::Tour, tour)]
}

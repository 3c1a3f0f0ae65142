//! Draws the app's state. Nothing here changes that state.

mod board;
mod cell;
mod dialogs;
mod explorer_board;
mod footer;
mod layout;
mod menu_pane;
mod path_pane;
mod text;
mod theme;
mod tour_pane;
mod trainer_board;
mod trainer_pane;

use num_bigint::BigUint;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, Padding, Widget};
pub use theme::Theme;

use super::App;
use super::action::{Action, Pane};
use crate::board::Square;

/// What the last frame showed: where things were, and how far each pane had scrolled.
#[derive(Default)]
pub struct Viewport {
    clickable: Vec<(Rect, Action)>,
    /// The rows, or ranks, that the focused pane shows.
    pub page: usize,
    /// How many scroll positions the open reader has.
    pub scroll_positions: usize,
    /// Rows whose text goes on in the next row, with no line break in it.
    pub rows_that_run_on: Vec<u16>,
    /// In a window too small for the trainer's board and its words, whether it showed the board.
    lone_board: Option<bool>,
    /// The square at the bottom left of the board pane.
    corner: Square,
    list_top: BigUint,
}

impl Viewport {
    /// The pane first, then what is in it.
    pub fn actions_at(&self, position: Position) -> Vec<Action> {
        self.clickable
            .iter()
            .filter(|(area, _)| area.contains(position))
            .map(|&(_, action)| action)
            .collect()
    }
}

struct Canvas<'a> {
    buffer: &'a mut Buffer,
    viewport: &'a mut Viewport,
    theme: Theme,
}

impl Canvas<'_> {
    /// Draws a pane's frame and returns the room inside it. The focus shows in the line's weight.
    fn frame(&mut self, area: Rect, title: &str, focused: bool, padding: u16) -> Rect {
        let style = if focused { self.theme.accent() } else { self.theme.faint() };
        let block = Block::bordered()
            .border_set(self.theme.border(focused))
            .border_style(style)
            .padding(Padding::horizontal(padding))
            .title(Line::styled(
                format!(" {title} "),
                if focused { style } else { self.theme.unstyled() },
            ));
        let inner = block.inner(area);
        block.render(area, self.buffer);
        inner
    }

    /// Draws on the first row of `area`, and takes that row off it.
    fn put<'a>(&mut self, area: &mut Rect, line: impl Into<Line<'a>>) -> Option<Rect> {
        let row = area.rows().next()?;
        line.into().render(row, self.buffer);
        (area.y, area.height) = (area.y + 1, area.height - 1);
        Some(row)
    }

    fn put_flowing(&mut self, area: &mut Rect, row: text::Row) {
        if let Some(place) = self.put(area, row.line).filter(|_| row.runs_on && area.height > 0) {
            self.viewport.rows_that_run_on.push(place.y);
        }
    }

    fn put_wrapped(&mut self, area: &mut Rect, paragraph: &str, style: Style) {
        for line in text::wrap(paragraph, area.width) {
            self.put(area, Line::styled(line, style));
        }
    }

    /// A row of a list. `offset` is its distance from the selected row.
    fn put_row(&mut self, area: &mut Rect, words: &str, offset: isize, focused: bool) {
        let (marker, style) =
            if offset == 0 { (">", self.theme.selected(focused)) } else { (" ", Style::new()) };
        if let Some(row) = self.put(area, Line::styled(format!("{marker}{words}"), style)) {
            self.on_click(row, Action::Row(offset));
        }
    }

    fn on_click(&mut self, area: Rect, action: Action) {
        self.viewport.clickable.push((area, action));
    }
}

pub fn draw(app: &App, viewport: &mut Viewport, buffer: &mut Buffer) {
    viewport.lone_board = None;
    viewport.clickable.clear();
    viewport.rows_that_run_on.clear();
    let mut area = buffer.area;
    let mut canvas = Canvas { buffer, viewport, theme: app.theme };
    let Some(body) = layout::body(area) else {
        let (width, height) = layout::SMALLEST;
        canvas.put_wrapped(
            &mut area,
            &format!("Too small: needs {width}x{height}. q quits."),
            Style::new(),
        );
        return;
    };
    if app.in_trainer {
        draw_trainer(app, body, &mut canvas);
    } else {
        draw_explorer(app, body, &mut canvas);
    }
    dialogs::draw(app, body, &mut canvas);
    footer::draw(app, area, &mut canvas);
    if app.theme.ascii {
        buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()).for_each(|cell| {
            cell.set_char('?');
        });
    }
}

fn draw_explorer(app: &App, body: Rect, canvas: &mut Canvas) {
    let explorer = &app.explorer;
    for (pane, area) in layout::explorer(body, explorer.board.size(), explorer.focus) {
        canvas.on_click(area, Action::Focus(pane));
        let page = match pane {
            Pane::Board => explorer_board::draw(explorer, area, canvas),
            Pane::Paths => path_pane::draw(explorer, area, canvas),
            Pane::Tour => tour_pane::draw(explorer, area, canvas),
        };
        if pane == explorer.focus {
            canvas.viewport.page = page;
        }
    }
}

fn draw_trainer(app: &App, body: Rect, canvas: &mut Canvas) {
    let practice = &app.practice;
    let Some(route) = practice.trainer.route() else {
        return menu_pane::draw(practice, &app.explorer.board, body, canvas);
    };
    let (board, words) = match layout::board_and_side(body, route.board().size()) {
        Some((board, side)) => (Some(board), Some(side)),
        None if practice.text_over_board == practice.trainer.game().is_some() => (None, Some(body)),
        None => (Some(body), None),
    };
    canvas.viewport.lone_board =
        Some(board.is_some()).filter(|_| board.is_none() || words.is_none());
    if let Some(area) = board {
        canvas.viewport.page = trainer_board::draw(practice, route, area, canvas);
    }
    if let Some(area) = words {
        trainer_pane::draw(practice, area, canvas);
    }
}

//! Draws a chessboard of cells, as large as fits, scrolling when it does not.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::cell::{Cell, Ground, Mark};
use super::{Canvas, text};
use crate::board::{Size, Square, file_name};
use crate::tui::action::Action;

/// A character is about twice as tall as it is wide, and an odd width has a centre.
const CELL_SIZES: [(u16, u16); 11] =
    [(15, 7), (13, 6), (11, 5), (9, 4), (8, 4), (7, 3), (6, 3), (5, 2), (4, 2), (4, 1), (3, 1)];
const KNIGHT_ART: [&str; 3] = [" ▄█▄ ", "▀▀██▌", " ▄██▄"];
const QUADRANT_SIDE: u32 = 4;

pub struct BoardView<'a> {
    pub size: Size,
    pub cursor: Option<Square>,
    /// Scrolling keeps this square on screen.
    pub follow: Square,
    /// And this one, when both fit.
    pub companion: Option<Square>,
    pub quadrants: bool,
    /// The widest text that a cell must hold.
    pub widest: usize,
    pub cell: &'a dyn Fn(Square) -> Cell,
    /// Said under the board, as far as there is room.
    pub caption: String,
    pub legend: Vec<String>,
}

/// Where the visible squares go.
struct Grid {
    cell: (u16, u16),
    files: u32,
    ranks: u32,
    label_width: u16,
    /// 1 when a line divides the quadrants.
    gap: u16,
}

impl Grid {
    fn fit(size: Size, room: (u16, u16), widest: usize, quadrants: bool) -> Self {
        let label_width = size.ranks().to_string().len() as u16 + 1;
        let grid = |(width, height): (u16, u16), gap: u16| Self {
            cell: (width, height),
            files: size.files().min((room.0.saturating_sub(label_width + gap) / width).into()),
            ranks: size.ranks().min((room.1.saturating_sub(1 + gap) / height).into()),
            label_width,
            gap,
        };
        let wide_enough = CELL_SIZES.into_iter().filter(|&(width, _)| usize::from(width) >= widest);
        let whole = |grid: &Self| (grid.files, grid.ranks) == (size.files(), size.ranks());
        let (width, height) = if room.1 >= 11 { (5, 2) } else { (4, 1) };
        let scrolling = || grid(((widest as u16 + 1).max(width), height), 0);
        wide_enough.map(|cell| grid(cell, quadrants.into())).find(whole).unwrap_or_else(scrolling)
    }

    fn width(&self) -> u16 {
        self.label_width + self.files as u16 * self.cell.0 + self.gap
    }

    fn height(&self) -> u16 {
        self.ranks as u16 * self.cell.1 + self.gap + 1
    }

    /// How far from the edge the cell `index` cells in starts.
    fn offset(&self, index: u32, cell: u16) -> u16 {
        index as u16 * cell + if index >= QUADRANT_SIDE { self.gap } else { 0 }
    }
}

/// The columns that the board would use in this much room.
pub fn width_wanted(size: Size, width: u16, height: u16) -> u16 {
    Grid::fit(size, (width, height), 0, false).width() + 1
}

/// Moves a window of `visible` lines as little as keeps `wanted`, and a knight's move round it, in view.
fn scroll(first: u32, wanted: u32, companion: Option<u32>, visible: u32, total: u32) -> u32 {
    let keep = |first: u32, line: u32, margin: u32| {
        first.min(line.saturating_sub(margin)).max((line + margin + 1).saturating_sub(visible))
    };
    let first = keep(first, wanted, 2.min(visible.saturating_sub(1) / 2));
    let companion = companion.filter(|line| line.abs_diff(wanted) < visible);
    companion.map_or(first, |line| keep(first, line, 0)).min(total - visible)
}

/// Returns how many ranks are on screen.
pub fn draw(view: &BoardView, room: Rect, canvas: &mut Canvas) -> usize {
    let grid = Grid::fit(view.size, (room.width, room.height), view.widest, view.quadrants);
    if grid.files == 0 || grid.ranks == 0 {
        return 0;
    }
    let before = canvas.viewport.corner;
    let corner = Square::new(
        scroll(
            before.file,
            view.follow.file,
            view.companion.map(|square| square.file),
            grid.files,
            view.size.files(),
        ),
        scroll(
            before.rank,
            view.follow.rank,
            view.companion.map(|square| square.rank),
            grid.ranks,
            view.size.ranks(),
        ),
    );
    canvas.viewport.corner = corner;
    let left = room.x + (room.width - grid.width()) / 2;
    let top = room.y + (room.height - grid.height()).saturating_sub(3) / 2;
    let squares =
        Rect::new(left + grid.label_width, top, grid.width() - grid.label_width, grid.height() - 1);

    for row in 0..grid.ranks {
        let (y, rank) = (top + grid.offset(row, grid.cell.1), corner.rank + grid.ranks - 1 - row);
        let label = format!("{:>1$}", rank + 1, usize::from(grid.label_width) - 1);
        canvas.buffer.set_string(left, y + grid.cell.1 / 2, label, Style::new());
        for column in 0..grid.files {
            let square = Square::new(corner.file + column, rank);
            let area = Rect::new(
                squares.x + grid.offset(column, grid.cell.0),
                y,
                grid.cell.0,
                grid.cell.1,
            );
            draw_cell(
                &(view.cell)(square),
                square.is_dark(),
                view.cursor == Some(square),
                area,
                canvas,
            );
            canvas.on_click(area, Action::Point(square));
        }
    }
    for column in 0..grid.files {
        let name = file_name(corner.file + column);
        let indent = grid.cell.0.saturating_sub(name.len() as u16).div_ceil(2).min(grid.cell.0 / 2);
        let x = squares.x + grid.offset(column, grid.cell.0) + indent;
        canvas.buffer.set_stringn(x, squares.bottom(), name, grid.cell.0.into(), Style::new());
    }
    if grid.gap > 0 {
        draw_quadrant_lines(squares, canvas);
    }
    let below = squares.bottom() + 1;
    draw_caption(view, Rect { y: below, height: room.bottom() - below, ..room }, canvas);
    grid.ranks as usize
}

fn draw_quadrant_lines(squares: Rect, canvas: &mut Canvas) {
    let (theme, x, y) =
        (canvas.theme, squares.x + squares.width / 2, squares.y + squares.height / 2);
    canvas.buffer.set_string(
        squares.x,
        y,
        theme.symbol("─", "-").repeat(squares.width.into()),
        Style::new(),
    );
    for row in squares.y..squares.bottom() {
        let line = if row == y { theme.symbol("┼", "+") } else { theme.symbol("│", "|") };
        canvas.buffer.set_string(x, row, line, Style::new());
    }
}

fn draw_caption(view: &BoardView, mut area: Rect, canvas: &mut Canvas) {
    canvas.put(&mut area, Line::raw(&view.caption).centered());
    let mut lines: Vec<String> = Vec::new();
    for entry in &view.legend {
        match lines.last_mut() {
            Some(line) if text::width(line) + 2 + text::width(entry) <= area.width.into() => {
                *line += &format!("  {entry}")
            }
            _ => lines.push(entry.clone()),
        }
    }
    for line in lines {
        canvas.put(&mut area, Line::styled(line, canvas.theme.faint()).centered());
    }
}

fn draw_cell(cell: &Cell, dark: bool, cursor: bool, area: Rect, canvas: &mut Canvas) {
    let (theme, buffer) = (canvas.theme, &mut *canvas.buffer);
    let (ground, fill) = theme.square(cell.ground, dark, cursor);
    for position in area.positions() {
        buffer[position].set_symbol(fill).set_style(ground);
    }
    let room = usize::from(area.width);
    let notes = [cell.left_note.as_str(), cell.right_note.as_str()];
    let (mut main, mut mark) = (cell.main.clone(), cell.mark);
    if area.height > 1 {
        let [left, right] = notes.map(|note| text::width(note).min(room));
        if left + right <= room {
            buffer.set_string(
                area.x,
                area.y,
                notes[0],
                ground.patch(theme.square_number(right > 0)),
            );
        }
        // A margin keeps this note apart from the next square's number.
        let margin = usize::from(left > 0 && left + right < room);
        buffer.set_stringn(area.right() - (right + margin) as u16, area.y, notes[1], room, ground);
    } else if let Some(note) =
        notes.into_iter().rfind(|note| !note.is_empty()).filter(|_| mark == Mark::Faint)
    {
        (main, mark) = (note.to_owned(), Mark::Plain);
    }

    let middle = area.y + area.height / 2;
    if cell.holds_knight && area.height >= 4 && !theme.ascii {
        let x = area.x + (area.width - 4) / 2;
        (middle - 1..).zip(KNIGHT_ART).for_each(|(y, row)| buffer.set_string(x, y, row, ground));
        main = main.replace(theme.knight(), "");
        buffer.set_string(area.x, area.bottom() - 1, main, ground.patch(theme.mark(mark)));
    } else if !main.is_empty() {
        // Padding also lifts a mark out of the shading of a dark square that has no colour.
        let is_chip = !matches!(mark, Mark::Faint | Mark::Plain) || fill != " ";
        let main =
            if is_chip && cell.ground != Ground::Blocked && text::width(&main) == 1 && room >= 5 {
                format!(" {main} ")
            } else {
                main
            };
        let indent = room.saturating_sub(text::width(&main)).div_ceil(2) as u16;
        buffer.set_stringn(area.x + indent, middle, main, room, ground.patch(theme.mark(mark)));
    }
    for (x, bracket) in [(area.x, "["), (area.right() - 1, "]")].into_iter().filter(|_| cursor) {
        if buffer[(x, middle)].symbol() == fill {
            buffer[(x, middle)].set_symbol(bracket).set_style(theme.strong());
        }
    }
}

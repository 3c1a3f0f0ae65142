//! The cells of a grid, without its brackets, rules, margins and edge labels.

use super::ImportError;
use super::body::Body;

use super::line::Line;
use super::rows::{Cell, Row, number_cell, split_rows};
use super::ruler::{Ruler, counts, ruler};
use super::token::{Kind, file_number};
use crate::board::{Size, Square};

/// Cells row by row, with rank 1 last and file a first.
pub(super) struct Table {
    pub cells: Vec<Cell>,
    pub width: usize,
    pub assumptions: Vec<String>,
}

/// The most numbers that are tried in every shape of grid, rather than only as a square.
const MAX_RESHAPED: usize = 2_500;

impl Table {
    /// None when the layout does not suggest a grid.
    pub fn drawn(body: &Body) -> Result<Option<Self>, ImportError> {
        if body.lines.iter().all(is_numbered_square) {
            return Ok(None);
        }
        let mut lines = &body.lines[..];
        let mut columns = None;
        while let [_, _, ..] = lines {
            let (top, bottom) = (ruler(&lines[0]), ruler(&lines[lines.len() - 1]));
            let Some(found) = top.or(bottom) else { break };
            lines = if top.is_some() { &lines[1..] } else { &lines[..lines.len() - 1] };
            columns = Some(found);
        }
        let Some(mut rows) = split_rows(lines)? else { return Ok(None) };
        let mut assumptions = Vec::new();
        drop_size_line(&mut rows, &mut assumptions);
        if !looks_like_a_grid(&rows) {
            return Ok(None);
        }
        drop_markdown_rule(&mut rows);
        drop_margins(&mut rows);
        let labels_ascend = drop_row_labels(&mut rows, columns.is_some());
        drop_margins(&mut rows);
        let width = square_up(&mut rows)?;
        if width == 1 && !rows.iter().any(|row| row.cells == [Cell::Hole]) {
            return Ok(None);
        }
        assumptions.extend(number_the_start(&mut rows));
        if let Some(row) =
            rows.iter().find(|row| row.cells.iter().any(|cell| matches!(cell, Cell::Letter(_))))
        {
            let letters = row.line.tokens().find(|token| token.kind == Kind::Letters);
            return Err(ImportError::NotANumber(
                row.line.place(letters.map_or("", |token| token.text)),
            ));
        }
        if columns.is_some() || labels_ascend.is_some() {
            assumptions.push("the labels round the edge are coordinates".to_owned());
        }
        if let Some(Ruler { has_letters: true, descends }) = columns {
            if descends {
                rows.iter_mut().for_each(|row| row.cells.reverse());
            }
            if labels_ascend == Some(true) {
                rows.reverse();
                assumptions.push("rank 1 is at the top, as labelled".to_owned());
            }
        }
        Ok(Some(Self {
            cells: rows.into_iter().flat_map(|row| row.cells).collect(),
            width,
            assumptions,
        }))
    }

    /// Whether it has holes or empty cells, which no list has.
    pub fn has_gaps(&self) -> bool {
        self.cells.iter().any(|cell| !matches!(cell, Cell::Number(_)))
    }

    /// The grids that a flat array could be, row after row.
    pub fn folded(values: &[i32], size: Option<Size>) -> impl Iterator<Item = Self> {
        let count = values.len();
        let fits = move |&width: &usize| match size {
            Some(size) => size.area() == count && size.files() as usize == width,
            None => {
                count.is_multiple_of(width) && (count <= MAX_RESHAPED || width * width == count)
            }
        };
        (3..=count / 3).filter(fits).map(|width| Self {
            cells: values.iter().map(|&value| number_cell(value)).collect(),
            width,
            assumptions: vec![format!("every {width} numbers make a row")],
        })
    }
}

/// A line such as `3. 21`.
fn is_numbered_square(line: &Line) -> bool {
    line.tokens()
        .filter(|token| token.kind != Kind::Sign && token.kind != Kind::Close)
        .map(|token| token.is_marked)
        .eq([true, false])
}

/// Programs often print the size first, as `8` or `8 8`.
fn drop_size_line(rows: &mut Vec<Row>, assumptions: &mut Vec<String>) {
    let [first, second, _, _, ..] = &rows[..] else { return };
    let sides = [rows.len() - 1, second.cells.len()].map(|side| Cell::Number(side as u32));
    let written: Vec<_> = first.cells.iter().filter(|&&cell| cell != Cell::Void).collect();
    if second.cells.len() > 2
        && matches!(written.len(), 1 | 2)
        && written.iter().all(|cell| sides.contains(cell))
        && written.contains(&&sides[0])
    {
        let is_alone =
            first.cells.len() <= 2 || rows[1..].iter().all(|row| !row.cells.contains(&Cell::Void));
        if is_alone {
            rows.remove(0);
            assumptions.push("the first line gives the size".to_owned());
        }
    }
}

/// Markdown's rule under the heading may be written `| - | - |`, like a row of empty cells.
fn drop_markdown_rule(rows: &mut Vec<Row>) {
    let mut dashed = rows.iter().enumerate().filter(|(_, row)| row.cells.contains(&Cell::Blank));
    if let (Some((index @ (0 | 1), row)), None) = (dashed.next(), dashed.next())
        && row.line.text.contains("| - |")
        && row.cells.iter().all(|&cell| cell == Cell::Blank)
    {
        rows.remove(index);
    }
}

/// A grid has rows and columns or marks its holes, and most of its numbers could number its cells.
fn looks_like_a_grid(rows: &[Row]) -> bool {
    let cells = || rows.iter().flat_map(|row| &row.cells);
    let count = cells().count();
    let numbers = || {
        cells().filter_map(|&cell| {
            if let Cell::Number(number) = cell { Some(number as usize) } else { None }
        })
    };
    let has_shape =
        rows.len() >= 2 && rows.iter().filter(|row| row.cells.len() >= 2).count() * 2 > rows.len();
    (has_shape || cells().any(|&cell| cell == Cell::Hole))
        && numbers().filter(|&number| number <= count).count() * 4 >= numbers().count() * 3
}

/// Drops the empty rows and edge columns of a sheet, if what is left is a full block. In an
/// unfinished grid they may be part of the board, and stay.
fn drop_margins(rows: &mut Vec<Row>) {
    let is_written = |cell: &Cell| *cell != Cell::Void;
    let extent = |row: &Row| {
        Some(row.cells.iter().position(is_written)?..row.cells.iter().rposition(is_written)? + 1)
    };
    let Some(block) = rows.iter().find_map(extent) else { return };
    let is_full = |row: &Row| {
        extent(row).is_none_or(|own| own == block && row.cells[own].iter().all(is_written))
    };
    if block.len() >= 3 && rows.iter().filter_map(extent).count() >= 3 && rows.iter().all(is_full) {
        rows.retain(|row| extent(row).is_some());
        rows.iter_mut().for_each(|row| row.cells = row.cells[block.clone()].to_vec());
    }
}

/// Drops a first or last column that counts the rows, and says whether its numbers went up from 1.
fn drop_row_labels(rows: &mut [Row], has_ruler: bool) -> Option<bool> {
    let mut found = None;
    for is_left in [true, false] {
        let edge = |row: &Row| {
            if is_left { row.cells.first().copied() } else { row.cells.last().copied() }
        };
        let label = |row: &Row| match edge(row)? {
            Cell::Number(label) | Cell::Letter(label) if row.cells.len() > 1 => Some(label),
            _ => None,
        };
        let labels: Option<Vec<u32>> = rows.iter().map(label).collect();
        let Some(ascends) = labels.as_deref().and_then(counts) else { continue };
        if rows.len() >= 3 || has_ruler && rows.len() == 2 {
            found = Some(ascends && edge(&rows[0]) == Some(Cell::Number(1)));
            for row in &mut *rows {
                row.cells.remove(if is_left { 0 } else { row.cells.len() - 1 });
            }
        }
    }
    found
}

/// Numbers a K, S or N as the start: 1 if there is no 1, or 0 if it is a move from the 1.
fn number_the_start(rows: &mut [Row]) -> Option<String> {
    let find = |wanted: Cell| {
        rows.iter().zip(0..).find_map(|(row, rank)| {
            Some(Square::new(row.cells.iter().position(|&cell| cell == wanted)? as u32, rank))
        })
    };
    let (letter, start) = ["K", "S", "N"]
        .into_iter()
        .find_map(|letter| Some((letter, find(Cell::Letter(file_number(letter)?))?)))?;
    let number = match (find(Cell::Number(0)), find(Cell::Number(1))) {
        (_, None) => 1,
        (None, Some(next)) if next.is_knight_move_from(start) => 0,
        _ => return None,
    };
    rows[start.rank as usize].cells[start.file as usize] = Cell::Number(number);
    Some(format!("{letter} marks the start"))
}

/// Gives every row the same width, if only empty cells at their ends differ.
fn square_up(rows: &mut [Row]) -> Result<usize, ImportError> {
    let mut lengths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
    lengths.sort_unstable();
    let mut width = lengths[lengths.len() / 2];
    // A separator after every cell, the last too, adds a column to a square board.
    let is_void_from =
        |row: &Row, column| row.cells.iter().skip(column).all(|&cell| cell == Cell::Void);
    if width == rows.len() + 1 && rows.iter().all(|row| is_void_from(row, width - 1)) {
        width -= 1;
    }
    for row in rows {
        if row.cells.len() < width || !is_void_from(row, width) {
            let place = row.line.place(row.line.text);
            return Err(ImportError::RaggedGrid { place, cells: row.cells.len(), width });
        }
        row.cells.truncate(width);
    }
    Ok(width)
}

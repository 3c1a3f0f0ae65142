//! The cells of a grid, without its brackets, rules, margins and edge labels.

use super::body::{Body, Line};
use super::token::{Kind, Token, file_number, split_name};
use super::{ImportError, MAX_ITEMS};
use crate::board::Size;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cell {
    Number(u32),
    Hole,
    /// Marked as empty.
    Blank,
    /// Nothing written, so it may as well be a margin.
    Void,
    /// A row's label, if all rows have one.
    Letter(u32),
}

/// Cells row by row, with rank 1 last and file a first.
pub(super) struct Table {
    pub cells: Vec<Cell>,
    pub width: usize,
    pub assumptions: Vec<String>,
}

struct Row<'a> {
    line: &'a Line<'a>,
    cells: Vec<Cell>,
}

/// A line that labels the columns.
#[derive(Clone, Copy)]
struct Ruler {
    has_letters: bool,
    descends: bool,
}

/// The most numbers that are tried in every shape of grid, rather than only as a square.
const MAX_RESHAPED: usize = 2_500;

impl Table {
    /// None when the layout does not suggest a grid.
    pub fn drawn(body: &Body) -> Result<Option<Self>, ImportError> {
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
        drop_margins(&mut rows);
        let labels_ascend = drop_row_labels(&mut rows, columns.is_some());
        drop_margins(&mut rows);
        let width = square_up(&mut rows)?;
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

fn number_cell(value: i32) -> Cell {
    u32::try_from(value).map_or(Cell::Blank, Cell::Number)
}

/// Whether labels go up (true) or down (false) one at a time, with 0 or 1 the lowest.
fn counts(labels: &[u32]) -> Option<bool> {
    let (&first, &last) = labels.first().zip(labels.last())?;
    let step = |two: &[u32]| if first < last { two[0] + 1 == two[1] } else { two[0] == two[1] + 1 };
    (first.min(last) <= 1 && labels.windows(2).all(step)).then_some(first < last)
}

/// `a b c`, `0 1 2` or `V1 V2 V3`. No row of a route counts like that: neighbours are no move apart.
fn ruler(line: &Line) -> Option<Ruler> {
    let (mut labels, mut has_letters) = (Vec::new(), false);
    for token in line.tokens().filter(|token| token.text.starts_with(char::is_alphanumeric)) {
        labels.push(match token.kind {
            Kind::Number(number) => number.unsigned_abs(),
            Kind::Name => split_name(token.text).1,
            _ => file_number(token.text).inspect(|_| has_letters = true)?,
        });
    }
    let ascends = counts(&labels).filter(|_| labels.len() >= if has_letters { 2 } else { 3 })?;
    Some(Ruler { has_letters, descends: !ascends })
}

/// Rows are the innermost brackets if there are several, or else the lines or the parts of one.
fn split_rows<'a>(lines: &'a [Line<'a>]) -> Result<Option<Vec<Row<'a>>>, ImportError> {
    let all = || lines.iter().flat_map(Line::tokens);
    let has = |mark| all().take(10_000).any(|token| token.kind == Kind::Separator(mark));
    let opens = all().filter(|token| token.kind == Kind::Open && token.text != "(").take(2).count();
    let by_brackets = opens > 1
        || all().take(2).filter(|token| token.kind == Kind::Open).count() > 1 && !has_calls(lines);
    let row_mark = [';', '/', '|'].into_iter().find(|&mark| lines.len() == 1 && has(mark));
    let cell_mark =
        ['|', ',', ';', '\t'].into_iter().find(|&mark| Some(mark) != row_mark && has(mark));

    let (mut rows, mut cells, mut total) = (Vec::new(), Vec::new(), 0);
    for line in lines {
        // Whether a cell has been opened by a separator, or by the start of the line, and is empty.
        let mut pending = cell_mark.is_some_and(|mark| mark != '|');
        let mut tokens = line.tokens().peekable();
        while let Some(token) = tokens.next() {
            let is_last = tokens.peek().is_none();
            let mut ends_row = is_last && !by_brackets;
            match token.kind {
                Kind::Separator(mark) if Some(mark) == row_mark && !by_brackets => ends_row = true,
                Kind::Separator(mark) if Some(mark) == cell_mark && !by_brackets => {
                    let voids = usize::from(pending) + usize::from(is_last && mark != '|');
                    cells.extend(std::iter::repeat_n(Cell::Void, voids));
                    pending = true;
                }
                Kind::Close if by_brackets => ends_row = token.text != ")" || opens < 2,
                Kind::Word | Kind::Name => {
                    return Err(ImportError::NotANumber(line.place(token.text)));
                }
                _ => {
                    pending &= cell(&token).is_none() && token.kind != Kind::Close;
                    cells.extend(cell(&token));
                }
            }
            if total + cells.len() > MAX_ITEMS {
                return Err(ImportError::TooManyItems);
            }
            if ends_row && !cells.is_empty() {
                total += cells.len();
                rows.push(Row { line, cells: std::mem::take(&mut cells) });
            }
            if rows.len() > Size::MAX_SIDE as usize {
                return Ok(None);
            }
        }
    }
    if cell_mark.is_none() && !by_brackets && row_mark.is_none() {
        align(&mut rows);
    }
    Ok(Some(rows))
}

/// Whether round brackets hold single numbers, as in `np.int64(3)`.
fn has_calls(lines: &[Line]) -> bool {
    lines.iter().any(|line| line.text.contains("np."))
}

fn cell(token: &Token) -> Option<Cell> {
    match token.kind {
        Kind::Number(value) => Some(number_cell(value)),
        Kind::Hole => Some(Cell::Hole),
        Kind::Blank | Kind::Dash => Some(Cell::Blank),
        Kind::Letters => file_number(token.text).map(Cell::Letter),
        _ => None,
    }
}

/// Where spaces alone stand for empty cells, finds each cell's column from where it ends.
fn align(rows: &mut [Row]) {
    if rows.windows(2).all(|two| two[0].cells.len() == two[1].cells.len()) {
        return;
    }
    let ends = |row: &Row| -> Vec<usize> {
        let mut at = (0, 0);
        let cells = row.line.tokens().filter(|token| cell(token).is_some());
        cells
            .map(|token| {
                at = row.line.column_after(&token, at);
                at.1
            })
            .collect()
    };
    let mut columns: Vec<usize> = rows.iter().flat_map(ends).collect();
    columns.sort_unstable();
    columns.dedup();
    let pitch = columns.windows(2).map(|two| two[1] - two[0]).min().unwrap_or(0);
    if pitch < 2 || columns.iter().any(|end| !(end - columns[0]).is_multiple_of(pitch)) {
        return;
    }
    let width = (columns[columns.len() - 1] - columns[0]) / pitch + 1;
    if width.saturating_mul(rows.len()) > MAX_ITEMS {
        return;
    }
    for row in rows {
        let mut cells = vec![Cell::Void; width];
        for (end, &cell) in ends(row).into_iter().zip(&row.cells) {
            cells[(end - columns[0]) / pitch] = cell;
        }
        row.cells = cells;
    }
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

//! Cuts lines into rows of cells, by brackets, separators or alignment.

use super::line::Line;
use super::token::{Kind, Token, file_number};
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

pub(super) struct Row<'a> {
    pub line: &'a Line<'a>,
    pub cells: Vec<Cell>,
}

/// Rows are the innermost brackets if there are several, or else the lines or the parts of one.
pub(super) fn split_rows<'a>(lines: &'a [Line<'a>]) -> Result<Option<Vec<Row<'a>>>, ImportError> {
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

/// A negative number marks an empty cell.
pub(super) fn number_cell(value: i32) -> Cell {
    u32::try_from(value).map_or(Cell::Blank, Cell::Number)
}

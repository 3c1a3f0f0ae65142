//! A board drawn as text: one line per rank, top first.

use super::decode::decode;
use super::{ImportError, Place};
use crate::board::{Board, Size, Square};

/// Spaces, commas and the like between the squares are ignored, as are a title and blank lines.
pub fn read_map(bytes: &[u8]) -> Result<Board, ImportError> {
    let (text, _) = decode(bytes)?;
    let ranks = || {
        let lines = text.lines().zip(1..).filter(|(line, _)| cells(line).next().is_some());
        lines.skip_while(|(line, _)| is_title(line))
    };
    let (mut width, mut height) = (None, 0);
    for (line, number) in ranks() {
        if let Some(stray) = cells(line).find(|&cell| cell != '.' && !is_hole(cell)) {
            return Err(ImportError::NotInAMap(Place::new(number, &stray.to_string())));
        }
        let cells = cells(line).count();
        let width = *width.get_or_insert(cells);
        if cells != width {
            return Err(ImportError::RaggedMap { place: Place::new(number, line), cells, width });
        }
        height += 1;
    }
    let size = Size::new(width.ok_or(ImportError::EmptyMap)? as u32, height)?;
    let holes = ranks().zip((0..height).rev()).flat_map(|((line, _), rank)| {
        let holes = cells(line).zip(0..).filter(|&(cell, _)| is_hole(cell));
        holes.map(move |(_, file)| Square::new(file, rank))
    });
    Ok(Board::with_blocked(size, holes))
}

fn cells(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|&c| !c.is_whitespace() && !matches!(c, ',' | ';' | '|' | '"' | '\x1a'))
}

fn is_hole(cell: char) -> bool {
    matches!(cell, '#' | 'X' | 'x')
}

/// Needs a word, so that a first rank with a slip in it is reported rather than skipped.
fn is_title(line: &str) -> bool {
    let mut letters = line.chars().filter(|&c| c.is_alphabetic() && !is_hole(c));
    letters.next().is_some_and(|first| letters.filter(|&other| other != first).count() >= 2)
}

//! Follows the numbers of a grid from square to square.

use super::rows::Cell;
use super::table::Table;
use super::written::Reading;
use super::{Hints, ImportError, Written, WrittenFault};
use crate::board::{Board, Route, Size, Square};

/// A number, and the square that it is written on.
type Entry = (u32, Square);

pub(super) fn read(table: &Table, hints: &Hints) -> Result<Reading, ImportError> {
    let size = Size::new(table.width as u32, (table.cells.len() / table.width) as u32)?;
    let cells = || {
        let ranks = table.cells.chunks(table.width).zip((0..size.ranks()).rev());
        ranks.flat_map(|(row, rank)| {
            row.iter().zip(0..).map(move |(&cell, file)| (cell, Square::new(file, rank)))
        })
    };
    let holes = cells().filter(|&(cell, _)| cell == Cell::Hole).map(|(_, square)| square);
    let board = hints.board(size, holes)?;
    let mut entries: Vec<Entry> = cells()
        .filter_map(|(cell, square)| match cell {
            Cell::Number(number) if number > 0 || board.is_open(square) => Some((number, square)),
            _ => None,
        })
        .collect();
    entries.sort_unstable();

    let zeros = entries.partition_point(|&(number, _)| number == 0);
    let base = base(&entries, zeros, &board)?;
    let entries = &entries[if base == 0 { 0 } else { zeros }..];
    if entries.is_empty() {
        return Err(ImportError::EmptyGrid);
    }
    if entries.len() >= 8 && entries.chunk_by(|a, b| a.0 == b.0).count() * 2 <= entries.len() {
        return Err(ImportError::SeveralGrids);
    }
    let mut route = Route::empty(&board);
    let fault = follow(entries, base, &mut route).err();
    let mut assumptions = vec![format!("the board is {size}, like the grid")];
    assumptions.retain(|_| hints.given_size().is_none());
    assumptions.extend(table.assumptions.iter().cloned());
    if base == 1 && zeros > 0 {
        assumptions.push("0 marks a square not yet visited".to_owned());
    }
    let legal_moves = legal_moves(entries);
    Ok(Reading {
        written: Written {
            route,
            fault,
            returns_to_start: false,
            form: format!("a numbered grid from {base}"),
            assumptions,
            numbering: hints.numbering.unwrap_or_default(),
        },
        legal_moves,
        illegal_moves: entries.len() - 1 - legal_moves,
        doubt: None,
    })
}

fn legal_moves(entries: &[Entry]) -> usize {
    let is_legal =
        |two: &&[Entry]| two[0].0 + 1 == two[1].0 && two[1].1.is_knight_move_from(two[0].1);
    entries.windows(2).filter(is_legal).count()
}

/// The start's number. A 0 is either the start or an empty square.
fn base(entries: &[Entry], zeros: usize, board: &Board) -> Result<u32, ImportError> {
    let highest = entries.last().map_or(0, |&(number, _)| number as usize);
    let has_other_empties = entries.len() < board.open_count();
    Ok(match (zeros, entries) {
        (0, _) => 1,
        (1, _) if has_other_empties => 0,
        (1, [_, rest @ ..]) if highest == entries.len() && rest.len() > 1 => {
            // Either the 0 or the highest number is a slip, and the one that fits its move is not.
            u32::from(legal_moves(&entries[..2]) == 0 || legal_moves(&entries[highest - 2..]) == 1)
        }
        (1, [(_, zero), rest @ ..])
            if legal_moves(entries) + 1 == rest.len()
                && rest[0].0 == 1
                && !zero.is_knight_move_from(rest[0].1) =>
        {
            return Err(ImportError::Ambiguous {
                cause: format!(
                    "the 0 on {zero} is either a start with an illegal move after it, or a square left out"
                ),
                remedy: format!("write . for a square left out, or give --blocked {zero}"),
            });
        }
        (1, _) => 0,
        // Two empty squares would leave the highest number lower.
        (2, _) if highest + 1 == entries.len() => 0,
        _ => 1,
    })
}

fn follow(entries: &[Entry], base: u32, route: &mut Route) -> Result<(), WrittenFault> {
    for (move_number, same) in entries.chunk_by(|a, b| a.0 == b.0).enumerate() {
        let (number, later) = (base + move_number as u32, &entries[move_number..]);
        match *same {
            [(written, _), ..] if written != number => {
                return Err(WrittenFault::Missing {
                    move_number,
                    number,
                    stray: stray(later, route),
                });
            }
            [(_, first), (_, second), ..] => {
                let neighbours = [route.last(), later.get(same.len()).map(|&(_, next)| next)];
                let fit = |square: Square| {
                    neighbours
                        .iter()
                        .flatten()
                        .filter(|other| other.is_knight_move_from(square))
                        .count()
                };
                let (square, other) =
                    if fit(second) > fit(first) { (first, second) } else { (second, first) };
                return Err(WrittenFault::Twice { move_number, number, square, other });
            }
            _ => route.push(same[0].1).map_err(WrittenFault::Move)?,
        }
    }
    Ok(())
}

/// The square where a missing number belongs, if it holds a repeated number or one out of sequence.
fn stray(later: &[Entry], route: &Route) -> Option<(Square, u32)> {
    let is_odd_one = |index: usize| {
        let (number, before) = (later[index].0, index.checked_sub(1).map(|before| later[before].0));
        match later.get(index + 1) {
            Some(&(after, _)) => after == number || before == Some(number),
            None => before.is_none_or(|before| before + 1 != number),
        }
    };
    let is_in_reach =
        |square: Square| route.last().is_none_or(|knight| knight.is_knight_move_from(square));
    let mut strays = (0..later.len()).filter(|&index| is_odd_one(index)).map(|index| later[index]);
    strays.find(|&(_, square)| is_in_reach(square)).map(|(number, square)| (square, number))
}

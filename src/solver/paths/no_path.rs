//! Why no path joins two squares.

use crate::board::{Board, Notation, Square};
use crate::words::{counted, length};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NoPath {
    pub from: Square,
    pub to: Square,
    /// The length that was asked for, when other lengths might have a path.
    pub moves: Option<usize>,
    pub obstacle: Obstacle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// No move at all leads to or from this one of the two squares.
    Isolated(Square),
    /// They lie in parts of the board that no move joins.
    CutOff,
    /// The start is the end, so any move would repeat a square.
    SameSquare,
    Colour,
    TooShort {
        fewest: usize,
    },
    /// Too few squares are within reach.
    TooLong {
        most: usize,
    },
    /// Too few squares are left once those that lead nowhere are set aside.
    DeadEnds {
        most: usize,
    },
    /// A complete search found nothing.
    Exhausted,
}

impl NoPath {
    /// The reason for two squares that are out of each other's reach.
    pub fn unreachable(board: &Board, from: Square, to: Square) -> Self {
        let lonely = [to, from].into_iter().find(|&end| board.moves_from(end).next().is_none());
        Self {
            from,
            to,
            moves: None,
            obstacle: lonely.map_or(Obstacle::CutOff, Obstacle::Isolated),
        }
    }

    pub fn describe(&self, notation: Notation) -> String {
        let (from, to) = (notation.name(self.from), notation.name(self.to));
        let why = match self.obstacle {
            Obstacle::Isolated(end) if end == self.to => format!("no knight's move reaches {to}"),
            Obstacle::Isolated(_) => format!("no knight's move leaves {from}"),
            Obstacle::CutOff => "they lie in parts of the board that no knight's move links".into(),
            Obstacle::SameSquare => "a path may not come back to a square".into(),
            Obstacle::Colour => {
                let (start, end) = (self.from.colour_name(), self.to.colour_name());
                let parity = if start == end { "even" } else { "odd" };
                format!(
                    "{from} is {start}, {to} is {end} and every move changes colour, \
                     so the number of moves must be {parity}"
                )
            }
            Obstacle::TooShort { fewest } => format!("the shortest takes {}", length(fewest)),
            Obstacle::TooLong { most } => {
                format!("the squares within reach allow at most {}", length(most))
            }
            Obstacle::DeadEnds { most } => {
                format!("some squares are dead ends, and the rest allow at most {}", length(most))
            }
            Obstacle::Exhausted => "a complete search found none".into(),
        };
        let or_fewer =
            if matches!(self.obstacle, Obstacle::TooShort { .. }) { " or fewer" } else { "" };
        let long = self.moves.map(|moves| format!(" of {}{or_fewer}", counted(moves, "move")));
        format!("no path{} joins {from} and {to}: {why}", long.unwrap_or_default())
    }
}

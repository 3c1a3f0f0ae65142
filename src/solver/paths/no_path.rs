//! Why no path joins two squares.

use crate::board::{Board, Notation, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoPath {
    /// No move at all leads to or from `lonely`, which is one of the two.
    Isolated { from: Square, to: Square, lonely: Square },
    /// They lie in parts of the board that no move joins.
    CutOff { from: Square, to: Square },
}

impl NoPath {
    /// The reason for two squares that are out of each other's reach.
    pub fn unreachable(board: &Board, from: Square, to: Square) -> Self {
        match [to, from].into_iter().find(|&end| board.moves_from(end).next().is_none()) {
            Some(lonely) => Self::Isolated { from, to, lonely },
            None => Self::CutOff { from, to },
        }
    }

    pub fn describe(&self, notation: Notation) -> String {
        let name = |square| notation.name(square);
        match *self {
            Self::Isolated { from, to, lonely } => format!(
                "no path joins {} and {}: no knight's move {} {}",
                name(from),
                name(to),
                if lonely == to { "reaches" } else { "leaves" },
                name(lonely)
            ),
            Self::CutOff { from, to } => format!(
                "no path joins {} and {}: they lie in parts of the board that no knight's move links",
                name(from),
                name(to)
            ),
        }
    }
}

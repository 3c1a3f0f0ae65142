//! What a file turned out to hold.

use super::ImportError;
use crate::board::{Fault, Notation, Numbering, Route, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    /// The legal part, up to the first fault. May be empty.
    pub route: Route,
    pub fault: Option<WrittenFault>,
    /// A legal last move back to the start, which is not in `route`.
    pub returns_to_start: bool,
    /// Such as "a numbered grid from 1".
    pub form: String,
    /// Plain clauses, such as "the board is 8x8".
    pub assumptions: Vec<String>,
    /// The numbering that square numbers were read in, or else the one that was asked for.
    pub numbering: Numbering,
}

/// The first thing wrong with a written route. The start is move 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WrittenFault {
    Move(Fault),
    /// Something like `a0`, 65 or (-1, 2), which no square can stand for.
    NoSuchSquare {
        move_number: usize,
        written: String,
    },
    /// A from-to move that does not start where the last one ended.
    Disjoint {
        move_number: usize,
        from: Square,
        knight: Square,
    },
    /// A grid skips `number`. A `stray` is a square whose number is too high or is a repeat.
    Missing {
        move_number: usize,
        number: u32,
        stray: Option<(Square, u32)>,
    },
    /// A grid has `number` on `square`, and also on `other`, where it fits at least as well.
    Twice {
        move_number: usize,
        number: u32,
        square: Square,
        other: Square,
    },
}

impl WrittenFault {
    pub fn move_number(&self) -> usize {
        match *self {
            Self::Move(Fault { move_number, .. })
            | Self::NoSuchSquare { move_number, .. }
            | Self::Disjoint { move_number, .. }
            | Self::Missing { move_number, .. }
            | Self::Twice { move_number, .. } => move_number,
        }
    }

    /// The square to point at. It may be off the board.
    pub fn square(&self) -> Option<Square> {
        match *self {
            Self::Move(Fault { square, .. })
            | Self::Disjoint { from: square, .. }
            | Self::Twice { square, .. } => Some(square),
            Self::Missing { stray, .. } => stray.map(|(square, _)| square),
            Self::NoSuchSquare { .. } => None,
        }
    }

    pub fn describe(&self, notation: Notation) -> String {
        let name = |&square: &Square| notation.name(square);
        let problem = match self {
            Self::Move(fault) => return fault.describe(notation),
            Self::NoSuchSquare { written, .. } => {
                format!("illegal: {written} is off the {} board", notation.size)
            }
            Self::Disjoint { from, knight, .. } => {
                format!(
                    "illegal: it starts on {}, but the knight is on {}",
                    name(from),
                    name(knight)
                )
            }
            Self::Missing { number, stray: None, .. } => {
                format!("missing: the grid has no {number}")
            }
            Self::Missing { number, stray: Some((square, stray)), .. } => {
                format!("missing: the grid has no {number}, and {} holds {stray}", name(square))
            }
            Self::Twice { number, square, other, .. } => {
                format!(
                    "written twice: the grid has {number} on {} and on {}",
                    name(other),
                    name(square)
                )
            }
        };
        match self.move_number() {
            0 => format!("the start is {problem}"),
            number => format!("move {number} is {problem}"),
        }
    }
}

/// One way to read the input, with how well it fits from end to end, past any fault.
pub(super) struct Reading {
    pub written: Written,
    pub legal_moves: usize,
    pub illegal_moves: usize,
    /// Why the input is refused if this reading is the one chosen.
    pub doubt: Option<ImportError>,
}

impl Reading {
    pub fn accepted(self) -> Result<Written, ImportError> {
        self.doubt.map_or(Ok(self.written), Err)
    }

    /// The share of the moves that are legal.
    pub fn fit(&self) -> f64 {
        match (self.legal_moves, self.illegal_moves) {
            (0, 0) if self.is_legal() => 1.0,
            (legal, illegal) => legal as f64 / (legal + illegal).max(1) as f64,
        }
    }

    pub fn is_legal(&self) -> bool {
        self.written.fault.is_none()
    }

    /// Too many legal moves to be chance.
    pub fn is_plausible(&self) -> bool {
        self.fit() >= 0.5
    }

    pub fn assuming(mut self, assumptions: impl IntoIterator<Item = String>) -> Self {
        self.written.assumptions.extend(assumptions);
        self
    }
}

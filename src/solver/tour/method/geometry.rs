//! How the method divides the 8x8 board. Every quadrant holds the same four patterns:
//!
//! ```text
//! 4 | LD LS RS RD
//! 3 | RS RD LD LS
//! 2 | LS LD RD RS
//! 1 | RD RS LS LD
//!      a  b  c  d
//! ```

use crate::board::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Diamond,
    Square,
}

/// One pattern in all four quadrants: 16 squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum System {
    LeftDiamond,
    RightDiamond,
    LeftSquare,
    RightSquare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Quadrant {
    LowerLeft,
    UpperLeft,
    LowerRight,
    UpperRight,
}

impl Shape {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Diamond => "diamond",
            Self::Square => "square",
        }
    }
}

impl System {
    pub const ALL: [Self; 4] =
        [Self::LeftDiamond, Self::RightDiamond, Self::LeftSquare, Self::RightSquare];

    pub const fn of(square: Square) -> Self {
        use System::{LeftDiamond as LD, LeftSquare as LS, RightDiamond as RD, RightSquare as RS};
        const BY_RANK: [[System; 4]; 4] =
            [[RD, RS, LS, LD], [LS, LD, RD, RS], [RS, RD, LD, LS], [LD, LS, RS, RD]];
        BY_RANK[square.rank as usize % 4][square.file as usize % 4]
    }

    pub const fn shape(self) -> Shape {
        match self {
            Self::LeftDiamond | Self::RightDiamond => Shape::Diamond,
            Self::LeftSquare | Self::RightSquare => Shape::Square,
        }
    }

    /// The same shape in the other hand.
    pub const fn twin(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// The two systems of the other shape.
    pub const fn others(self) -> [Self; 2] {
        [Self::ALL[self as usize ^ 2], Self::ALL[self as usize ^ 3]]
    }

    pub const fn name(self) -> &'static str {
        ["left diamond", "right diamond", "left square", "right square"][self as usize]
    }

    pub const fn initials(self) -> &'static str {
        ["LD", "RD", "LS", "RS"][self as usize]
    }
}

impl Quadrant {
    pub const ALL: [Self; 4] =
        [Self::LowerLeft, Self::UpperLeft, Self::LowerRight, Self::UpperRight];

    pub const fn of(square: Square) -> Self {
        Self::ALL[(square.file >= 4) as usize * 2 + (square.rank >= 4) as usize]
    }

    pub const fn name(self) -> &'static str {
        ["lower left", "upper left", "lower right", "upper right"][self as usize]
    }
}

/// The 32 squares with four moves or fewer: the edge, and b2, b7, g2 and g7.
pub const fn in_danger_zone(square: Square) -> bool {
    matches!((square.file, square.rank), (0 | 7, _) | (_, 0 | 7) | (1 | 6, 1 | 6))
}

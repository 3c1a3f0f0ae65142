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

    /// Diagonally across the board.
    pub const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 3]
    }

    pub const fn name(self) -> &'static str {
        ["lower left", "upper left", "lower right", "upper right"][self as usize]
    }
}

/// The 32 squares with four moves or fewer: the edge, and b2, b7, g2 and g7.
pub const fn in_danger_zone(square: Square) -> bool {
    matches!((square.file, square.rank), (0 | 7, _) | (_, 0 | 7) | (1 | 6, 1 | 6))
}

pub fn same_pattern(one: Square, other: Square) -> bool {
    System::of(one) == System::of(other) && Quadrant::of(one) == Quadrant::of(other)
}

/// "left diamond, upper right".
pub fn place_name(square: Square) -> String {
    format!("{}, {}", System::of(square).name(), Quadrant::of(square).name())
}

/// 0 for the four central squares, up to 6 for a corner.
pub(super) const fn distance_from_centre(square: Square) -> u32 {
    (2 * square.file).abs_diff(7) / 2 + (2 * square.rank).abs_diff(7) / 2
}

/// Sets of squares as bits, numbered up each file.
pub(super) mod bits {
    use super::{Quadrant, System};
    use crate::board::{Size, Square};

    macro_rules! table {
        ($length:expr, |$slot:ident, $square:ident| $belongs:expr) => {{
            let mut table = [0_u64; $length];
            let mut pair = 0;
            while pair < $length * 64 {
                let ($slot, $square) = (pair / 64, Size::STANDARD.square_at(pair % 64));
                if $belongs {
                    table[$slot] |= of($square);
                }
                pair += 1;
            }
            table
        }};
    }

    static SYSTEMS: [u64; 4] = table!(4, |system, square| System::of(square) as usize == system);
    static QUADRANTS: [u64; 4] = table!(4, |part, square| Quadrant::of(square) as usize == part);
    static MOVES: [u64; 64] =
        table!(64, |from, square| square.is_knight_move_from(Size::STANDARD.square_at(from)));

    pub const fn of(square: Square) -> u64 {
        1 << Size::STANDARD.index(square)
    }

    pub fn system(system: System) -> u64 {
        SYSTEMS[system as usize]
    }

    pub fn pattern(square: Square) -> u64 {
        system(System::of(square)) & QUADRANTS[Quadrant::of(square) as usize]
    }

    pub fn moves(square: Square) -> u64 {
        MOVES[Size::STANDARD.index(square)]
    }

    pub fn squares(mut set: u64) -> impl Iterator<Item = Square> {
        std::iter::from_fn(move || {
            let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
            set &= set - 1;
            Some(Size::STANDARD.square_at(lowest))
        })
    }
}

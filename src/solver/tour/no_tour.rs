//! Why a board has no tour of the kind asked for.

use super::obstacle::some_of;
use super::{Ending, Obstacle};
use crate::board::{Notation, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoTour {
    NoSquares,
    SameSquare {
        square: Square,
    },
    /// A closed tour was asked for, with an end that is not a move from its start.
    EndsApart {
        from: Square,
        to: Square,
    },
    /// One or two squares, which make no cycle.
    TooFewToClose,
    /// A full board with a side of 1 or 2.
    TooNarrow,
    /// The colours differ by more than one square, or at all when the tour is to be closed.
    Colours {
        dark: usize,
        light: usize,
        closed: bool,
    },
    /// The square, asked for as the start or the end, has the scarcer colour.
    ScarceColour {
        square: Square,
        is_start: bool,
        scarce: usize,
    },
    SameColour {
        from: Square,
        to: Square,
        moves: usize,
    },
    FourWideClosed,
    /// On a full board with a side of 4, the square is not on an outer line.
    FourWideInner {
        square: Square,
        is_start: bool,
    },
    CutOff {
        square: Square,
    },
    /// Squares with one move each: more than two, or any when the tour is to be closed.
    DeadEnds {
        squares: Vec<Square>,
        closed: bool,
    },
    Split {
        part: Vec<Square>,
    },
    Obstructed {
        from: Square,
        ending: Ending,
        obstacle: Obstacle,
    },
    /// A search from every start found none.
    Exhausted {
        closed: bool,
    },
}

impl NoTour {
    pub fn describe(&self, notation: Notation) -> String {
        let name = |square: &Square| notation.name(*square);
        let size = notation.size;
        let none = |closed: bool| {
            format!("this {size} board has no {}tour", if closed { "closed " } else { "" })
        };
        let verb = |is_start: &bool| if *is_start { "starts" } else { "ends" };
        let lines = if size.ranks() == 4 { "ranks" } else { "files" };
        match self {
            Self::NoSquares => format!("{}: every square is blocked", none(false)),
            Self::SameSquare { square } => format!(
                "no tour both starts and ends on {}, as it visits each square once: \
                 use --closed for one that ends a move from its start",
                name(square)
            ),
            Self::EndsApart { from, to } => format!(
                "no closed tour joins {} and {}: they are not a knight's move apart",
                name(from),
                name(to)
            ),
            Self::TooFewToClose => format!("{}: a loop needs at least 4 squares", none(true)),
            Self::TooNarrow if size.files().min(size.ranks()) == 1 => {
                format!("{}: it is too narrow for the knight to move at all", none(false))
            }
            Self::TooNarrow => format!(
                "{}: it is so narrow that every move goes two squares along it, \
                 which leaves most squares out of reach",
                none(false)
            ),
            Self::Colours { dark, light, closed } => format!(
                "{}: every move changes colour, so {}, but there are {dark} dark and {light} light",
                none(*closed),
                match closed {
                    true => "a loop needs as many squares of each",
                    false => "the colours may differ by one square at most",
                }
            ),
            Self::ScarceColour { square, is_start, scarce } => {
                let common = if square.is_dark() { "light" } else { "dark" };
                format!(
                    "no tour {} on {}: every move changes colour, so with {} {common} squares \
                     and {scarce} {} a tour must start and end on {common}",
                    verb(is_start),
                    name(square),
                    scarce + 1,
                    square.colour_name()
                )
            }
            Self::SameColour { from, to, moves } => format!(
                "no tour joins {} and {}: both are {}, and {moves} moves change colour {moves} times",
                name(from),
                name(to),
                from.colour_name()
            ),
            Self::FourWideClosed => format!(
                "{}: the two outer {lines} lead only to the two inner ones, so a loop would be \
                 outer on every second move, and so meet outer squares of one colour only",
                none(true)
            ),
            Self::FourWideInner { square, is_start } => format!(
                "no tour {} on {}: the two outer {lines} hold half of the squares, of both \
                 colours, and lead only to the inner ones, so a tour starts and ends on them",
                verb(is_start),
                name(square)
            ),
            Self::CutOff { square } => {
                format!("{}: no move leads to {}", none(false), name(square))
            }
            Self::DeadEnds { squares, closed } => format!(
                "{}: {} only one move, and {}",
                none(*closed),
                some_of(squares, notation) + if squares.len() == 1 { " has" } else { " each have" },
                if *closed {
                    "a loop needs a way in and a way out"
                } else {
                    "a tour has only two ends"
                }
            ),
            Self::Split { part } => {
                format!("{}: no move joins {} to the others", none(false), some_of(part, notation))
            }
            Self::Obstructed { from, ending, obstacle } => {
                let claim = match ending {
                    Ending::Anywhere => format!("no tour starts on {}", name(from)),
                    Ending::At(to) => format!("no tour joins {} and {}", name(from), name(to)),
                    Ending::Closed => none(true),
                };
                match obstacle {
                    Obstacle::Exhausted => format!("{claim}: {ALL_TRIED}"),
                    _ => format!("{claim}: {}", obstacle.describe(notation)),
                }
            }
            Self::Exhausted { closed } => format!("{}: {ALL_TRIED}", none(*closed)),
        }
    }

    /// The squares that show the reason on a board.
    pub fn squares(&self) -> Vec<Square> {
        match self {
            Self::SameSquare { square }
            | Self::ScarceColour { square, .. }
            | Self::FourWideInner { square, .. }
            | Self::CutOff { square } => vec![*square],
            Self::EndsApart { from, to } | Self::SameColour { from, to, .. } => vec![*from, *to],
            Self::DeadEnds { squares, .. } | Self::Split { part: squares } => squares.clone(),
            Self::Obstructed { obstacle, .. } => obstacle.squares(),
            Self::NoSquares
            | Self::TooFewToClose
            | Self::TooNarrow
            | Self::Colours { .. }
            | Self::FourWideClosed
            | Self::Exhausted { .. } => Vec::new(),
        }
    }
}

const ALL_TRIED: &str = "a complete search ruled out every route";

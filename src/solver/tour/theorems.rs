//! The arguments that rule out a tour without a search, on a board of any size.

use super::{Ending, NoTour, Obstacle, TourRequest};
use crate::board::{Board, Size, Square};

pub struct Theorems<'a> {
    board: &'a Board,
    dark: usize,
    light: usize,
}

impl<'a> Theorems<'a> {
    pub fn new(board: &'a Board) -> Self {
        let dark_holes = board.blocked().iter().filter(|hole| hole.is_dark()).count();
        let dark = board.size().area().div_ceil(2) - dark_holes;
        Self { board, dark, light: board.open_count() - dark }
    }

    pub fn objection(&self, request: TourRequest) -> Option<NoTour> {
        let TourRequest { from, to, closed, .. } = request;
        let Self { dark, light, .. } = *self;
        match (dark + light, from.zip(to)) {
            (0, _) => return Some(NoTour::NoSquares),
            (1 | 2, _) if closed => return Some(NoTour::TooFewToClose),
            (1, _) => return None,
            (_, Some((from, to))) if closed && !to.is_knight_move_from(from) => {
                return Some(NoTour::EndsApart { from, to });
            }
            (_, Some((square, to))) if square == to => return Some(NoTour::SameSquare { square }),
            _ => {}
        }
        let size = self.board.size();
        let is_full = self.board.blocked().is_empty();
        if is_full && size.files().min(size.ranks()) <= 2 {
            return Some(NoTour::TooNarrow);
        }
        if dark.abs_diff(light) > usize::from(!closed) {
            return Some(NoTour::Colours { dark, light, closed });
        }
        if is_full && closed && (size.files() == 4 || size.ranks() == 4) {
            return Some(NoTour::FourWideClosed);
        }
        for (square, is_start) in [(from, true), (to, false)] {
            let Some(square) = square else { continue };
            if dark != light && square.is_dark() == (dark < light) {
                return Some(NoTour::ScarceColour { square, is_start, scarce: dark.min(light) });
            }
            if is_full && is_inner(size, square) {
                return Some(NoTour::FourWideInner { square, is_start });
            }
        }
        let (from, to) = from.zip(to)?;
        if dark == light && from.is_dark() == to.is_dark() {
            return Some(NoTour::SameColour { from, to, moves: dark + light - 1 });
        }
        let obstacle = self.overloaded_end(from, to).or_else(|| self.overloaded_end(to, from))?;
        Some(NoTour::Obstructed { from, ending: Ending::At(to), obstacle })
    }

    /// An end makes one move, so it cannot serve two squares that need both of theirs, such as the
    /// corners of a side of 3 or 5.
    fn overloaded_end(&self, end: Square, other_end: Square) -> Option<Obstacle> {
        let depends =
            |&square: &Square| square != other_end && self.board.moves_from(square).count() == 2;
        let dependants: Vec<Square> = self.board.moves_from(end).filter(depends).collect();
        (dependants.len() > 1).then_some(Obstacle::Overloaded {
            square: end,
            dependants,
            is_end: true,
        })
    }
}

/// Whether the square is on one of the two middle lines of a board with a side of 4.
pub fn is_inner(size: Size, square: Square) -> bool {
    let is_middle = |side: u32, line: u32| side == 4 && matches!(line, 1 | 2);
    is_middle(size.ranks(), square.rank) || is_middle(size.files(), square.file)
}

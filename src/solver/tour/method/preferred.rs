//! Chooses between the method and the general solver.

use super::{closed_tour, tour};
use crate::board::{Board, Notation, Route};
use crate::solver::tour::{NoTour, Tour, TourRequest, find_tour};
use crate::solver::{Budget, Outcome};

/// The method's tour wherever it has one, since a person can follow it.
pub fn preferred_tour(
    board: &Board,
    request: TourRequest,
    budget: &Budget,
) -> Outcome<Tour, NoTour> {
    let by_method = board.is_standard().then(|| by_method(board, request)).flatten();
    by_method.map_or_else(
        || find_tour(board, request, budget),
        |route| Outcome::Found(Tour::from_route(&route)),
    )
}

fn by_method(board: &Board, request: TourRequest) -> Option<Route> {
    let notation = Notation { numbering: request.numbering, ..Notation::new(board.size()) };
    let start = request.from.or(notation.square_numbered(1))?;
    let squares = match request.to {
        Some(end) if request.closed && !end.is_knight_move_from(start) => None,
        None if request.closed => closed_tour(start, request.seed),
        end => tour(start, end, request.seed),
    };
    Route::verify(board, squares?).ok()
}

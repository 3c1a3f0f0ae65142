//! The reason for a move of any route: the method's where it applies, else what can be seen.

use crate::board::{Notation, Route, Square};
use crate::solver::tour::method;
use crate::words::counted;

/// `end` is the end that the player was aiming for. Move 0 is the start.
pub fn reason_for(
    route: &Route,
    end: Option<Square>,
    move_number: usize,
    notation: Notation,
) -> String {
    if route.board().is_standard() {
        if let Some(reason) = method::reason_for(route.squares(), end, move_number, notation) {
            return reason;
        }
        if let Some(slip) =
            method::first_slip(route.squares(), end).filter(|slip| slip.move_number == move_number)
        {
            return format!("This leaves the method: {}.", slip.departure.describe(notation));
        }
    }
    match move_number {
        0 => "The start.".to_owned(),
        _ if route.is_closed_tour() && move_number == route.moves() => {
            "The tour is complete, a move from the start.".to_owned()
        }
        _ if route.is_tour() && move_number == route.moves() => "The tour is complete.".to_owned(),
        _ => by_onward_moves(route, move_number),
    }
}

/// The end that explains a route best when nobody said what it was aiming for.
pub fn implied_end(route: &Route) -> Option<Square> {
    let needs_an_end =
        route.board().is_standard() && method::first_slip(route.squares(), None).is_some();
    route.last().filter(|_| route.is_tour() && needs_an_end)
}

fn by_onward_moves(route: &Route, move_number: usize) -> String {
    let (earlier, chosen) = (&route.squares()[..move_number], route.squares()[move_number]);
    // Only the neighbourhood matters, and keeping to it makes this quick on a huge tour.
    let is_near = |square: &&Square| {
        square.file.abs_diff(chosen.file) <= 6 && square.rank.abs_diff(chosen.rank) <= 6
    };
    let taken: Vec<Square> = earlier.iter().filter(is_near).copied().collect();
    let free_from =
        |square| route.board().moves_from(square).filter(|target| !taken.contains(target));
    let choices: Vec<usize> =
        free_from(earlier[move_number - 1]).map(|square| free_from(square).count()).collect();
    let onward = free_from(chosen).count();
    let (here, fewest) =
        (counted(onward, "onward move"), choices.iter().copied().min().unwrap_or(onward));
    if choices.len() == 1 {
        "The only move left.".to_owned()
    } else if onward == fewest {
        format!("{here}, the fewest among {} choices (Warnsdorff's rule).", choices.len())
    } else {
        format!("{here}; Warnsdorff's rule would take a square with {fewest}.")
    }
}

/// The legal moves, in the order of their names.
pub fn legal_moves(route: &Route, notation: Notation) -> Vec<Square> {
    let mut moves: Vec<Square> = route.legal_moves().collect();
    moves.sort_by_key(|&square| notation.numbers.then(|| notation.number(square)));
    moves
}

//! Routes to write down, made without the solver, and short ways to read them back.

use fastrand::Rng;
use knightwalk::board::{Board, Notation, Route, Size, Square};
use knightwalk::import::{Hints, Written, read_route};

pub fn size(text: &str) -> Size {
    text.parse().unwrap()
}

pub fn on(board: &str) -> Hints {
    Hints { size: Some(size(board)), ..Hints::default() }
}

pub fn holed(board: &str, holes: &[&str]) -> Board {
    let notation = Notation::new(size(board));
    Board::with_blocked(notation.size, holes.iter().map(|hole| notation.parse(hole).unwrap()))
}

#[track_caller]
pub fn read_with(text: &str, hints: &Hints) -> Written {
    read_route(text.as_bytes(), hints).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

#[track_caller]
pub fn read(text: &str) -> Written {
    read_with(text, &Hints::default())
}

/// The board and the squares, and then the fault or the error if there is one.
pub fn outcome(text: &str, hints: &Hints) -> String {
    match read_route(text.as_bytes(), hints) {
        Err(error) => format!("error: {error}"),
        Ok(Written { route, fault, .. }) => {
            let notation = Notation::new(route.board().size());
            let fault = fault.map(|fault| format!("; {}", fault.describe(notation)));
            format!(
                "{}: {}{}",
                notation.size,
                notation.list(route.squares()),
                fault.unwrap_or_default()
            )
        }
    }
}

/// Checks every case before failing, so that one run shows them all.
#[track_caller]
pub fn assert_outcomes(hints: &Hints, cases: &[(&str, &str)], agree: fn(&str, &str) -> bool) {
    let outcomes = cases.iter().map(|&(text, expected)| (text, expected, outcome(text, hints)));
    let wrong = outcomes.filter(|(_, expected, found)| !agree(found, expected));
    let report: String = wrong
        .map(|(text, expected, found)| format!("{text:?}\n  wanted {expected}\n  got    {found}\n"))
        .collect();
    assert!(report.is_empty(), "{report}");
}

/// Warnsdorff's rule with random ties, until it succeeds.
pub fn random_tour(board: &Board, rng: &mut Rng) -> Route {
    let squares: Vec<Square> = board.squares().collect();
    for _ in 0..100_000 {
        let mut route = Route::verify(board, rng.choice(squares.iter().copied())).unwrap();
        while let Some(next) = route
            .legal_moves()
            .min_by_key(|&next| (route.free_moves_from(next).count(), rng.u8(..)))
        {
            route.push(next).unwrap();
        }
        if route.is_tour() {
            return route;
        }
    }
    panic!("no tour was found on {board:?}")
}

pub fn random_walk(board: &Board, moves: usize, rng: &mut Rng) -> Route {
    let mut route = Route::verify(board, rng.choice(board.squares().collect::<Vec<_>>())).unwrap();
    while let Some(next) =
        rng.choice(route.legal_moves().collect::<Vec<_>>()).filter(|_| route.moves() < moves)
    {
        route.push(next).unwrap();
    }
    route
}

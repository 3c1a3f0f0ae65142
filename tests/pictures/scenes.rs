//! The scenes that the tests draw.

use std::cmp::Reverse;

use knightwalk::board::{Board, Notation, Route, Square};
use knightwalk::scene::{PathKind, Scene};
use knightwalk::solver::Budget;
use knightwalk::solver::paths::{PathUnion, ShortestPaths};
use knightwalk::solver::tour::method;

/// `"8x8"`, or with holes `"8x8 c3 d4"`.
pub fn board(description: &str) -> Board {
    let mut words = description.split(' ');
    let whole = Board::new(words.next().unwrap().parse().unwrap());
    Board::with_blocked(whole.size(), words.map(|name| square(&whole, name)))
}

pub fn square(board: &Board, name: &str) -> Square {
    Notation::new(board.size()).parse(name).unwrap()
}

pub fn shortest(description: &str, from: &str, to: &str, multi_arrows: bool) -> Scene {
    let (board, budget) = (board(description), Budget::untimed());
    let paths = ShortestPaths::between(&board, square(&board, from), square(&board, to), &budget);
    of_shortest(&board, &paths.found().unwrap(), multi_arrows)
}

pub fn of_shortest(board: &Board, paths: &ShortestPaths, multi_arrows: bool) -> Scene {
    let graph = paths.graph(&Budget::untimed()).unwrap();
    Scene::paths(board, Notation::new(board.size()), graph, PathKind::Shortest, multi_arrows)
}

pub fn corner_to_corner(multi_arrows: bool) -> Scene {
    shortest("8x8", "a1", "h8", multi_arrows)
}

/// Every simple path of at most `moves` moves.
pub fn simple(description: &str, from: &str, to: &str, moves: usize, multi_arrows: bool) -> Scene {
    let board = board(description);
    let (from, to) = (square(&board, from), square(&board, to));
    let (mut found, mut unfinished) = (Vec::new(), vec![vec![from]]);
    while let Some(path) = unfinished.pop() {
        let last = path[path.len() - 1];
        if last == to {
            found.push(path);
        } else if path.len() <= moves {
            let onward = board.moves_from(last).filter(|next| !path.contains(next));
            unfinished.extend(onward.map(|next| [&path[..], &[next]].concat()));
        }
    }
    of_simple(&board, &found, multi_arrows)
}

/// Random simple paths from a1 to h8. Their lengths differ, so their arrows skip layers.
pub fn wandering(paths: usize, multi_arrows: bool) -> Scene {
    let (board, mut random) = (Board::standard(), fastrand::Rng::with_seed(3));
    let wander = || {
        let mut route = Route::verify(&board, [Square::new(0, 0)]).unwrap();
        while route.last() != Some(Square::new(7, 7)) {
            route.push(random.choice(route.legal_moves().collect::<Vec<_>>())?).unwrap();
        }
        Some(route.squares().to_vec())
    };
    let found: Vec<_> = std::iter::repeat_with(wander).flatten().take(paths).collect();
    of_simple(&board, &found, multi_arrows)
}

fn of_simple(board: &Board, paths: &[Vec<Square>], multi_arrows: bool) -> Scene {
    let (graph, kind) =
        (PathUnion::from_iter(paths).graph().unwrap(), PathKind::Simple { complete: true });
    Scene::paths(board, Notation::new(board.size()), graph, kind, multi_arrows)
}

pub fn closed_tour() -> Route {
    Route::verify(&Board::standard(), method::closed_tour(Square::new(3, 3), None).unwrap())
        .unwrap()
}

/// From a1 by Warnsdorff's rule, keeping to the outside on a tie.
pub fn greedy_tour(description: &str) -> Route {
    let board = board(description);
    let (files, ranks) = (board.size().files(), board.size().ranks());
    let from_centre = |at: Square| {
        (2 * at.file + 1).abs_diff(files).pow(2) + (2 * at.rank + 1).abs_diff(ranks).pow(2)
    };
    let mut route = Route::verify(&board, [Square::new(0, 0)]).unwrap();
    let best = |route: &Route| {
        let rank =
            |&next: &Square| (route.free_moves_from(next).count(), Reverse(from_centre(next)));
        route.legal_moves().min_by_key(rank)
    };
    while let Some(next) = best(&route) {
        route.push(next).unwrap();
    }
    assert!(route.is_tour(), "the rule fails on {description}");
    route
}

pub fn of_route(route: &Route) -> Scene {
    Scene::route(route, Notation::new(route.board().size()))
}

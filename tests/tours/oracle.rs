//! Plain depth-first search, which shares nothing with the solver.

use knightwalk::board::{Route, Square};
use knightwalk::solver::tour::Ending;
use rustc_hash::FxHashSet;

/// Every square on which some completion of the route ends. At most 64 squares may be free.
pub fn possible_ends(route: &Route) -> Vec<Square> {
    let free: Vec<Square> =
        route.board().squares().filter(|&square| !route.visits(square)).collect();
    let knight = route.last().unwrap();
    if free.is_empty() {
        return vec![knight];
    }
    let moves_of = |square: Square| {
        let reached = (0..free.len()).filter(|&place| free[place].is_knight_move_from(square));
        reached.map(|place| 1_u64 << place).sum::<u64>()
    };
    let moves: Vec<u64> = free.iter().map(|&square| moves_of(square)).collect();
    let mut ends = 0;
    walk(
        &moves,
        moves_of(knight),
        u64::MAX >> (64 - free.len()),
        &mut FxHashSet::default(),
        &mut ends,
    );
    (0..free.len()).filter(|place| ends >> place & 1 == 1).map(|place| free[place]).collect()
}

fn walk(moves: &[u64], next: u64, free: u64, seen: &mut FxHashSet<(u64, u64)>, ends: &mut u64) {
    let members = |set: u64| {
        let without_lowest = |set: &u64| Some(set & set.wrapping_sub(1));
        let shrinking = std::iter::successors(Some(set), without_lowest);
        shrinking.take_while(|&set| set != 0).map(|set| set.trailing_zeros() as usize)
    };
    let exits = |place: usize| (moves[place] & free).count_ones() + (next >> place & 1) as u32;
    let dead_ends = members(free).filter(|&place| exits(place) < 2).count();
    if dead_ends > 1 || !seen.insert((next & free, free)) {
        return;
    }
    for place in members(next & free) {
        match free & !(1 << place) {
            0 => *ends |= 1 << place,
            rest => walk(moves, moves[place], rest, seen, ends),
        }
    }
}

/// Whether a tour of the route's board that ends on one of `ends` can have this ending.
pub fn allows(route: &Route, ends: &[Square], ending: Ending) -> bool {
    match ending {
        Ending::Anywhere => !ends.is_empty(),
        Ending::At(end) => ends.contains(&end),
        Ending::Closed => {
            let start = route.first().unwrap();
            route.board().open_count() > 2 && ends.iter().any(|end| end.is_knight_move_from(start))
        }
    }
}

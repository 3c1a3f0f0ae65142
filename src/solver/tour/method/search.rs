//! Finds, among the tours that keep to the rules, the one that a person would most likely play.
//!
//! Each habit that a tour breaks has a price, and the cheapest tour wins. What a position still
//! costs does not depend on how it was reached, so that is remembered between patterns.

use rustc_hash::FxHashMap;

use super::geometry::{bits, distance_from_centre};
use super::judge::readings;
use super::order::Order;
use super::rules::Position;
use super::{Situation, in_danger_zone};
use crate::board::Square;

/// Going round a pattern so that a Danger Zone square comes last when it could have come second.
const DANGER_LAST: u32 = 100;
/// Leaving a system, for each step away from the centre.
const OFF_CENTRE: u32 = 25;
const EXIT_IN_DANGER: u32 = 20;
/// Spending a square outside the Danger Zone on "a little" of a system.
const SAFE_SQUARE_IN_LITTLE: u32 = 10;
/// A seed adds up to this much to each move between patterns.
const SEED_NOISE: u32 = 400;
const UNREACHABLE: u32 = u32::MAX / 2;

/// A tour of the standard board; `None` when the start and the end share a colour.
pub fn tour(start: Square, end: Option<Square>, seed: Option<u64>) -> Option<Vec<Square>> {
    let with_seed = |seed| Some([vec![start], cheapest_rest(&[start], end, seed)?].concat());
    let plain = with_seed(None)?;
    let Some(seed) = seed else { return Some(plain) };
    let mut seeds = fastrand::Rng::with_seed(seed);
    (0..16)
        .filter_map(|_| with_seed(Some(seeds.u64(..))))
        .find(|other| *other != plain)
        .or(Some(plain))
}

/// A tour that ends a move from its start, in the easiest situation that allows one.
pub fn closed_tour(start: Square, seed: Option<u64>) -> Option<Vec<Square>> {
    let ends = bits::squares(bits::moves(start));
    let end = ends.min_by_key(|&end| (Situation::of(start, end), !in_danger_zone(end)))?;
    tour(start, Some(end), seed)
}

/// The rest of a tour that has kept to the method so far, if the method can still finish it.
pub fn complete(played: &[Square], end: Option<Square>) -> Option<Vec<Square>> {
    cheapest_rest(played, end, None)
}

fn cheapest_rest(played: &[Square], end: Option<Square>, seed: Option<u64>) -> Option<Vec<Square>> {
    if end.is_some_and(|end| played.first().is_some_and(|start| start.is_dark() == end.is_dark())) {
        return None;
    }
    let readings: Vec<_> = readings(played, end).filter(|reading| reading.slip.is_none()).collect();
    [false, true].into_iter().find_map(|may_split| {
        let candidates = readings.iter().filter_map(|reading| {
            let mut search =
                Search { order: &reading.order, may_split, seed, known: FxHashMap::default() };
            search.rest_from(*reading.positions.last()?)
        });
        candidates.min().map(|(_, rest)| rest)
    })
}

struct Search<'a> {
    order: &'a Order,
    /// Whether "a little" may be less than a whole pattern.
    may_split: bool,
    seed: Option<u64>,
    known: FxHashMap<(u64, Square), u32>,
}

impl Search<'_> {
    fn rest_from(&mut self, mut position: Position) -> Option<(u32, Vec<Square>)> {
        let cost = Some(self.cost(position)).filter(|&cost| cost < UNREACHABLE)?;
        let mut rest = Vec::new();
        while position.visited != u64::MAX {
            position = self.best_move(position).1;
            rest.push(position.knight);
        }
        Some((cost, rest))
    }

    fn cost(&mut self, position: Position) -> u32 {
        if position.visited == u64::MAX {
            return 0;
        }
        if position.rest_of_pattern() != 0 {
            return self.best_move(position).0;
        }
        let key = (position.visited, position.knight);
        if let Some(&cost) = self.known.get(&key) {
            return cost;
        }
        let cost = self.best_move(position).0;
        self.known.insert(key, cost);
        cost
    }

    fn best_move(&mut self, position: Position) -> (u32, Position) {
        let mut targets = bits::moves(position.knight) & !position.visited;
        let may_leave_early = self.may_split && self.order.legs[position.leg].little;
        if position.rest_of_pattern() != 0 && !may_leave_early {
            targets &= position.rest_of_pattern();
        }
        let mut best = (UNREACHABLE, position);
        for target in bits::squares(targets) {
            if let Ok(next) = position.advance(target, self.order) {
                let cost = self.price(position, next) + self.cost(next);
                if cost < best.0 {
                    best = (cost, next);
                }
            }
        }
        best
    }

    fn price(&self, before: Position, after: Position) -> u32 {
        let (from, to) = (before.knight, after.knight);
        let mut price = 0;
        if self.order.legs[after.leg].little && !in_danger_zone(to) {
            price += SAFE_SQUARE_IN_LITTLE;
        }
        if before.rest_of_pattern() & bits::of(to) != 0 {
            let mut passed_over = bits::squares(bits::moves(from) & after.rest_of_pattern());
            let danger_last = !in_danger_zone(to) && passed_over.any(in_danger_zone);
            return price + DANGER_LAST * u32::from(danger_last);
        }
        price += EXIT_IN_DANGER * u32::from(in_danger_zone(from));
        if after.leg != before.leg {
            price += OFF_CENTRE * distance_from_centre(from);
        }
        let noise = |seed: u64| fastrand::Rng::with_seed(seed ^ bits::of(from) ^ bits::of(to));
        price + self.seed.map_or(0, |seed| noise(seed).u32(..SEED_NOISE))
    }
}

//! The coach's yes or no on seeded 8x8 positions.

use std::time::Duration;

use knightwalk::board::{Board, Route, Size, Square};
use knightwalk::solver::tour::method;
use knightwalk::solver::{Budget, Outcome};
use knightwalk::trainer::coach::Question;

use crate::common::{Report, median};
use crate::within;

const POSITIONS_AT_EACH_DEPTH: usize = 10_000;

/// Random play when `slips` is false; else method play with one other move somewhere.
fn game(start: Square, end: Option<Square>, slips: bool, random: &mut fastrand::Rng) -> Route {
    let mut route = Route::verify(&Board::standard(), [start]).expect("a start");
    let mut plan = Vec::new();
    if slips {
        let tour = method::tour(start, end, Some(random.u64(..))).expect("a tour");
        let slip_at = random.usize(1..63);
        route = Route::verify(route.board(), tour[..slip_at].iter().copied()).expect("a route");
        let others: Vec<Square> =
            route.legal_moves().filter(|&square| square != tour[slip_at]).collect();
        route.push(random.choice(others).unwrap_or(tour[slip_at])).expect("a legal move");
        plan = tour;
    }
    // After its slip a player keeps to the planned order as nearly as the moves allow.
    loop {
        let mut legal: Vec<Square> = route.legal_moves().collect();
        random.shuffle(&mut legal);
        match legal
            .into_iter()
            .min_by_key(|square| plan.iter().position(|planned| planned == square))
        {
            Some(square) => route.push(square).expect("a legal move"),
            None => return route,
        }
    }
}

pub fn measure(report: &mut Report) {
    let (mut random, mut at_depth) = (fastrand::Rng::with_seed(1), [0; 63]);
    let (mut times, mut undecided, mut winnable) = (Vec::<Duration>::new(), 0, 0);
    for round in 0.. {
        if at_depth.iter().all(|&count| count == POSITIONS_AT_EACH_DEPTH) {
            break;
        }
        let start = Size::STANDARD.square_at(random.usize(..64));
        let ends: Vec<Square> =
            Size::STANDARD.squares().filter(|end| end.is_dark() != start.is_dark()).collect();
        let end = random.choice(ends).filter(|_| round % 4 < 2);
        let played = game(start, end, round % 2 == 0, &mut random);
        for (depth, count) in at_depth.iter_mut().enumerate().take(played.squares().len()) {
            if *count == POSITIONS_AT_EACH_DEPTH {
                continue;
            }
            *count += 1;
            let question = Question { route: played.prefix(depth + 1), end, every_move: false };
            let (time, outcome) = median(1, || question.decide(&Budget::untimed()));
            undecided += usize::from(matches!(outcome, Outcome::GaveUp(_)));
            winnable += usize::from(matches!(outcome, Outcome::Found(_)));
            times.push(time);
        }
    }
    times.sort();
    let work = format!("The coach on {} positions, {winnable} of them winnable", times.len());
    report.row(&work, &format!("{undecided} undecided"), "all decided", undecided == 0);
    within(report, "The coach, 99.9th percentile", times[times.len() * 999 / 1000], 1);
    within(report, "The coach, slowest", times[times.len() - 1], 50);
}

//! Whether a route can still become a tour, and how.

use super::crop::Crop;
use super::diagnose::{Position, at_the_ends};
use super::find::decide;
use super::search::{Goal, Graph, ensure_memory, search};
use super::{NoTour, Obstacle, Tour, TourRequest};
use crate::board::{Route, Square};
use crate::solver::{Budget, GaveUp, Outcome};

/// Where a tour must end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Anywhere,
    At(Square),
    /// A knight's move from the start.
    Closed,
}

/// A search's answer or its reason, unless it gave up: an [`Outcome`] that `?` can pass on.
pub(super) type Decision<Answer, Reason> = Result<Result<Answer, Reason>, GaveUp>;

pub(super) fn outcome<Answer, Reason>(
    decision: Decision<Answer, Reason>,
) -> Outcome<Answer, Reason> {
    match decision {
        Ok(Ok(answer)) => Outcome::Found(answer),
        Ok(Err(reason)) => Outcome::Impossible(reason),
        Err(why) => Outcome::GaveUp(why),
    }
}

/// The squares that complete the tour, in order.
pub fn finish(route: &Route, ending: Ending, budget: &Budget) -> Outcome<Vec<Square>, Obstacle> {
    let onward = match *route.squares() {
        [] => whole_tour(route, ending, budget),
        [start] if route.board().blocked().is_empty() && ending != Ending::At(start) => {
            whole_tour(route, ending, budget)
        }
        _ => search_on(route, ending, None, budget),
    };
    outcome(onward.and_then(|onward| match onward {
        Ok(onward) => squares_after(route, &onward, budget).map(Ok),
        Err(obstacle) => Ok(Err(obstacle)),
    }))
}

fn whole_tour(route: &Route, ending: Ending, budget: &Budget) -> Decision<Tour, Obstacle> {
    let mut request = TourRequest { from: route.first(), ..TourRequest::default() };
    match ending {
        Ending::Anywhere => {}
        Ending::At(end) => request.to = Some(end),
        Ending::Closed => request.closed = true,
    }
    Ok(decide(route.board(), request, budget)?.map_err(|reason| match reason {
        NoTour::Obstructed { obstacle, .. } => obstacle,
        reason => Obstacle::NoTour(Box::new(reason)),
    }))
}

/// The squares of `onward` but the first, if the knight is on that already.
fn squares_after(route: &Route, onward: &Tour, budget: &Budget) -> Result<Vec<Square>, GaveUp> {
    const SQUARES_BETWEEN_CHECKS: usize = 1 << 18;
    let left = route.board().open_count() - route.squares().len();
    ensure_memory(left * size_of::<Square>(), budget)?;
    let mut squares = onward.squares().skip(route.last().iter().len());
    let mut rest = Vec::with_capacity(left);
    for batch in 0..left.div_ceil(SQUARES_BETWEEN_CHECKS) {
        if batch > 0 {
            budget.check()?;
            budget.report(rest.len() as f32 / left as f32);
        }
        rest.extend(squares.by_ref().take(SQUARES_BETWEEN_CHECKS));
    }
    Ok(rest)
}

/// A way on from the knight's square, that included, for a route that has a start.
pub(super) fn search_on(
    route: &Route,
    ending: Ending,
    seed: Option<u64>,
    budget: &Budget,
) -> Decision<Tour, Obstacle> {
    let (board, visited) = (route.board(), route.squares());
    let (start, knight) = (visited[0], visited[visited.len() - 1]);
    if let Some(obstacle) = at_the_ends(route, knight, ending) {
        return Ok(Err(obstacle));
    }
    let left = board.open_count() - visited.len();
    if left == 0 {
        return Ok(Ok(Tour::with_inserts(board.size(), vec![knight], Vec::new())));
    }
    let (goal, end) = match ending {
        Ending::Anywhere => (Goal::From(knight), knight),
        Ending::At(end) => (Goal::Between(knight, end), end),
        Ending::Closed if start == knight => (Goal::CycleFrom(start), start),
        Ending::Closed => (Goal::Between(knight, start), start),
    };
    let include = |square| {
        board.is_open(square) && (!route.visits(square) || square == knight || square == end)
    };
    for crop in Crop::ever_wider(board, [visited, &[end]]) {
        let elsewhere = crop.left_out();
        let inside = left - elsewhere;
        let graph = Graph::new(board.size(), inside + 2, crop.squares(), include, budget)?;
        match Position::new(&graph, elsewhere, [start, knight], ending).obstacle(budget)? {
            // The parts of a crop may be joined outside it.
            Some(Obstacle::Split { .. }) if elsewhere > 0 => continue,
            Some(obstacle) => return Ok(Err(obstacle)),
            None => {}
        }
        if let Some(mut onward) = search(graph, goal, seed, budget)? {
            onward.truncate(inside + 1);
            if let Some(tour) = crop.fill_out(onward, seed, budget)? {
                return Ok(Ok(tour));
            }
        }
    }
    Ok(Err(Obstacle::Exhausted))
}

//! Whether a route can still become a tour, and how.

use super::diagnose::{Position, at_the_ends};
use super::search::{Goal, Graph, ensure_memory, search};
use super::{NoTour, Obstacle, TourRequest, find_tour};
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
    match *route.squares() {
        [] => whole_tour(route, ending, budget),
        [start] if route.board().blocked().is_empty() && ending != Ending::At(start) => {
            whole_tour(route, ending, budget)
        }
        _ => outcome(search_on(route, ending, None, budget)),
    }
}

fn whole_tour(route: &Route, ending: Ending, budget: &Budget) -> Outcome<Vec<Square>, Obstacle> {
    let mut request = TourRequest { from: route.first(), ..TourRequest::default() };
    match ending {
        Ending::Anywhere => {}
        Ending::At(end) => request.to = Some(end),
        Ending::Closed => request.closed = true,
    }
    match find_tour(route.board(), request, budget) {
        Outcome::Found(tour) => {
            outcome(collect(tour.squares().skip(route.squares().len()), route, budget).map(Ok))
        }
        Outcome::Impossible(NoTour::Obstructed { obstacle, .. }) => Outcome::Impossible(obstacle),
        Outcome::Impossible(reason) => Outcome::Impossible(Obstacle::NoTour(Box::new(reason))),
        Outcome::GaveUp(why) => Outcome::GaveUp(why),
    }
}

fn collect(
    mut squares: impl Iterator<Item = Square>,
    route: &Route,
    budget: &Budget,
) -> Result<Vec<Square>, GaveUp> {
    const SQUARES_BETWEEN_CHECKS: usize = 1 << 18;
    let left = route.board().open_count() - route.squares().len();
    ensure_memory(left * size_of::<Square>(), budget)?;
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

/// Finishes a route that has a start, by search alone.
pub(super) fn search_on(
    route: &Route,
    ending: Ending,
    seed: Option<u64>,
    budget: &Budget,
) -> Decision<Vec<Square>, Obstacle> {
    let (board, visited) = (route.board(), route.squares());
    let (start, knight) = (visited[0], visited[visited.len() - 1]);
    if let Some(obstacle) = at_the_ends(route, knight, ending) {
        return Ok(Err(obstacle));
    }
    let left = board.open_count() - visited.len();
    if left == 0 {
        return Ok(Ok(Vec::new()));
    }
    let (goal, kept) = match ending {
        Ending::Anywhere => (Goal::From(knight), knight),
        Ending::At(end) => (Goal::Between(knight, end), knight),
        Ending::Closed if start == knight => (Goal::CycleFrom(start), start),
        Ending::Closed => (Goal::Between(knight, start), start),
    };
    let include = |square| {
        board.is_open(square) && (!route.visits(square) || square == knight || square == kept)
    };
    let graph = Graph::new(board.size(), left + 2, include, budget)?;
    if let Some(obstacle) = Position::new(&graph, start, knight, ending).obstacle(budget)? {
        return Ok(Err(obstacle));
    }
    let Some(mut rest) = search(graph, goal, seed, budget)? else {
        return Ok(Err(Obstacle::Exhausted));
    };
    rest.remove(0);
    rest.truncate(left);
    Ok(Ok(rest))
}

//! A tour of any board, or the reason there is none: by theorem, by construction or by search.

use super::construct::Builder;
use super::crop::Crop;
use super::diagnose::smaller_part;
use super::finish::{Decision, outcome, search_on};
use super::search::{FEW_SQUARES, Goal, Graph, Pace, search};
use super::theorems::Theorems;
use super::{Ending, NoTour, Obstacle, Tour};
use crate::board::{Board, Notation, Numbering, Route, Square};
use crate::solver::{Budget, Outcome};

/// How many tours of a small board are drawn to learn whether it has only a few.
const DRAWS: u64 = 48;

/// The squares given must be open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TourRequest {
    pub from: Option<Square>,
    /// Only with `from`.
    pub to: Option<Square>,
    pub closed: bool,
    pub seed: Option<u64>,
    /// Without `from`, the tour starts on the lowest-numbered square that has one.
    pub numbering: Numbering,
}

pub fn find_tour(board: &Board, request: TourRequest, budget: &Budget) -> Outcome<Tour, NoTour> {
    outcome(decide(board, request, budget))
}

pub(super) fn decide(
    board: &Board,
    request: TourRequest,
    budget: &Budget,
) -> Decision<Tour, NoTour> {
    let finder = Finder { board, request, budget, theorems: Theorems::new(board) };
    match (finder.theorems.objection(request), request.from) {
        (Some(reason), _) => Ok(Err(reason)),
        (None, Some(from)) => finder.starting_on(from),
        (None, None) => finder.starting_lowest(),
    }
}

struct Finder<'a> {
    board: &'a Board,
    request: TourRequest,
    budget: &'a Budget,
    theorems: Theorems<'a>,
}

impl Finder<'_> {
    fn allows(&self, from: Square, to: Option<Square>) -> bool {
        self.theorems.objection(TourRequest { from: Some(from), to, ..self.request }).is_none()
    }

    fn starting_lowest(&self) -> Decision<Tour, NoTour> {
        let size = self.board.size();
        let notation = Notation { numbering: self.request.numbering, ..Notation::new(size) };
        let mut pace = Pace::new(self.budget);
        // Known once a start has failed.
        let mut dead_ends: Option<Vec<Square>> = None;
        for from in (1..=size.area()).filter_map(|number| notation.square_numbered(number)) {
            pace.step()?;
            let both_ends_are_elsewhere =
                dead_ends.as_ref().is_some_and(|ends| ends.len() == 2 && !ends.contains(&from));
            if !self.board.is_open(from)
                || both_ends_are_elsewhere
                || !self.allows(from, self.request.to)
            {
                continue;
            }
            match self.starting_on(from)? {
                Ok(tour) => return Ok(Ok(tour)),
                Err(_) if dead_ends.is_some() => self.budget.check()?,
                Err(reason) => match self.survey(reason)? {
                    Ok(found) => dead_ends = Some(found),
                    Err(reason) => return Ok(Err(reason)),
                },
            }
        }
        Ok(Err(NoTour::Exhausted { closed: self.request.closed }))
    }

    /// After one start has failed for `reason`: why all do, or else the squares with one move.
    fn survey(&self, reason: NoTour) -> Decision<Vec<Square>, NoTour> {
        let (board, closed) = (self.board, self.request.closed);
        for crop in Crop::ever_wider(board, [&[], &[]]) {
            let (count, include) = (board.open_count() - crop.left_out(), |at| board.is_open(at));
            let graph = Graph::new(board.size(), count, crop.squares(), include, self.budget)?;
            if let Some(square) = with_moves(&graph, 0).next() {
                return Ok(Err(NoTour::CutOff { square }));
            }
            let dead_ends: Vec<Square> = with_moves(&graph, 1).collect();
            if dead_ends.len() > if closed { 0 } else { 2 } {
                return Ok(Err(NoTour::DeadEnds { squares: dead_ends, closed }));
            }
            match smaller_part(&graph, vec![false; graph.len()], self.budget)? {
                Some(part) if crop.left_out() == 0 => return Ok(Err(NoTour::Split { part })),
                Some(_) => {}
                None if closed => return Ok(Err(reason)),
                None if search(graph, Goal::AnyPath, None, self.budget)?.is_some() => {
                    return Ok(Ok(dead_ends));
                }
                None => {}
            }
        }
        Ok(Err(NoTour::Exhausted { closed }))
    }

    fn starting_on(&self, from: Square) -> Decision<Tour, NoTour> {
        if let Some(tour) = self.constructed(from) {
            return Ok(Ok(tour));
        }
        let ending = match self.request {
            TourRequest { to: Some(to), .. } => Ending::At(to),
            TourRequest { closed: true, .. } => Ending::Closed,
            _ => Ending::Anywhere,
        };
        let Ok(start) = Route::verify(self.board, [from]) else {
            return Ok(Err(NoTour::CutOff { square: from }));
        };
        let searched = self.searched(&start, ending)?;
        Ok(searched.map_err(|obstacle| NoTour::Obstructed { from, ending, obstacle }))
    }

    /// When the end is free, tries the squares around the start, its own moves first.
    fn constructed(&self, from: Square) -> Option<Tour> {
        let size = self.board.size();
        if !self.board.blocked().is_empty() || size.area() <= FEW_SQUARES {
            return None;
        }
        let mut builder = Builder::new(self.request.seed);
        if let Some(to) = self.request.to {
            return builder.tour(size, from, to);
        }
        let around =
            (-4..=4).flat_map(|files| (-4..=4).filter_map(move |ranks| from.offset(files, ranks)));
        let ends = self.board.moves_from(from).chain(around.filter(|&to| size.contains(to)));
        ends.filter(|&to| self.allows(from, Some(to))).find_map(|to| builder.tour(size, from, to))
    }

    /// Where tours are few, two seeds would often draw the same one, so seeds take them in turn.
    fn searched(&self, start: &Route, ending: Ending) -> Decision<Tour, Obstacle> {
        let draw = |seed| search_on(start, ending, seed, self.budget);
        let Some(seed) = self.request.seed.filter(|_| self.board.open_count() <= FEW_SQUARES)
        else {
            return draw(self.request.seed);
        };
        let mut different: Vec<Tour> = Vec::new();
        for trial in [None].into_iter().chain((1..DRAWS).map(Some)) {
            match draw(trial)? {
                Ok(tour) if different.iter().any(|seen| seen.squares().eq(tour.squares())) => {}
                Ok(tour) => different.push(tour),
                impossible => return Ok(impossible),
            }
        }
        match different.len() as u64 {
            DRAWS => draw(Some(seed)),
            few => Ok(Ok(different.swap_remove((seed % few) as usize))),
        }
    }
}

fn with_moves(graph: &Graph, moves: usize) -> impl Iterator<Item = Square> {
    let squares = graph.nodes().zip(graph.squares());
    squares.filter(move |&(node, _)| graph.degree(node) == moves).map(|(_, &square)| square)
}

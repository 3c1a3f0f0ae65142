//! What is true of a position: whether it can be finished, how, and where it went wrong.

use std::time::Duration;

use crate::board::{Route, Square};
use crate::solver::tour::method::{self, Slip, System, same_pattern};
use crate::solver::tour::{Ending, Obstacle, TourRequest, find_tour, finish};
use crate::solver::{Budget, Outcome};

/// Up to this many squares the search always decides, and so needs no time limit.
const ALWAYS_DECIDED: usize = 64;
const TIME_FOR_ONE_SEARCH: Duration = Duration::from_millis(500);

/// A position for the coach to look at.
#[derive(Clone, Debug)]
pub struct Question {
    pub route: Route,
    pub end: Option<Square>,
    /// Whether to judge every legal move as well.
    pub every_move: bool,
}

#[derive(Clone, Debug)]
pub struct Assessment {
    pub prospect: Prospect,
    /// The first move that broke the method's rules.
    pub slip: Option<Slip>,
    /// Whether each legal move wins; a move that is not known either way is left out.
    pub moves: Vec<(Square, bool)>,
}

#[derive(Clone, Debug)]
pub enum Prospect {
    /// `rest` proves it.
    Winnable {
        rest: Vec<Square>,
        by_method: bool,
    },
    Lost {
        obstacle: Obstacle,
        rescue: Option<Rescue>,
    },
    NotKnown,
}

/// The last position known to be winnable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rescue {
    pub squares_kept: usize,
    pub instead: Square,
}

impl Question {
    /// The yes or no on its own: the rest of a tour, or what stands in the way.
    pub fn decide(&self, budget: &Budget) -> Outcome<Vec<Square>, Obstacle> {
        self.finish(&self.route, budget)
    }

    pub fn assess(&self, budget: &Budget) -> Assessment {
        let route = &self.route;
        let slip = route
            .board()
            .is_standard()
            .then(|| method::first_slip(route.squares(), self.end))
            .flatten();
        let prospect = self.prospect(budget);
        let verdict = |square| match &prospect {
            Prospect::Lost { .. } => Some(false),
            Prospect::Winnable { rest, .. } if rest.first() == Some(&square) => Some(true),
            _ => match self.finish_after(route, square, budget) {
                Outcome::Found(_) => Some(true),
                Outcome::Impossible(_) => Some(false),
                Outcome::GaveUp(_) => None,
            },
        };
        let judged = route.legal_moves().filter(|_| self.every_move);
        let moves = judged.filter_map(|square| Some((square, verdict(square)?))).collect();
        Assessment { prospect, slip, moves }
    }

    fn prospect(&self, budget: &Budget) -> Prospect {
        if self.route.first().is_none() {
            let tour = find_tour(
                self.route.board(),
                TourRequest::default(),
                &budget.slice(TIME_FOR_ONE_SEARCH),
            );
            let rest = tour.found().map(|tour| tour.squares().collect());
            return rest
                .map_or(Prospect::NotKnown, |rest| Prospect::Winnable { rest, by_method: false });
        }
        if let Some(rest) = self.by_method(&self.route) {
            return Prospect::Winnable { rest, by_method: true };
        }
        match self.decide(budget) {
            Outcome::Found(rest) => Prospect::Winnable {
                rest: self.most_natural(&self.route, rest, budget),
                by_method: false,
            },
            Outcome::Impossible(obstacle) => {
                Prospect::Lost { obstacle, rescue: self.rescue(budget) }
            }
            Outcome::GaveUp(_) => Prospect::NotKnown,
        }
    }

    fn by_method(&self, route: &Route) -> Option<Vec<Square>> {
        route.board().is_standard().then(|| method::complete(route.squares(), self.end))?
    }

    /// Swaps `rest` for one whose first move a person would think of sooner, if that wins too.
    fn most_natural(&self, route: &Route, rest: Vec<Square>, budget: &Budget) -> Vec<Square> {
        let (Some(knight), Some(&found)) = (route.last(), rest.first()) else { return rest };
        let standard = route.board().is_standard();
        let mut moves: Vec<Square> = route.legal_moves().collect();
        moves.sort_by_key(|&square| {
            let leaves = (!same_pattern(knight, square), System::of(knight) != System::of(square));
            (standard.then_some(leaves), route.free_moves_from(square).count())
        });
        let mut sooner = moves.into_iter().take_while(|&square| square != found);
        let wins = |square| {
            Some([vec![square], self.finish_after(route, square, budget).found()?].concat())
        };
        sooner.find_map(wins).unwrap_or(rest)
    }

    fn rescue(&self, budget: &Budget) -> Option<Rescue> {
        let (kept, proof) = self.last_position_with(|route| self.finish(route, budget).found())?;
        let rest = self.by_method(&kept).unwrap_or_else(|| self.most_natural(&kept, proof, budget));
        Some(Rescue { squares_kept: kept.squares().len(), instead: *rest.first()? })
    }

    /// For a route that has left the method: the last position that the method could finish.
    pub fn back_to_method(&self) -> Option<Rescue> {
        let (kept, rest) = self.last_position_with(|route| self.by_method(route))?;
        Some(Rescue { squares_kept: kept.squares().len(), instead: *rest.first()? })
    }

    /// The route itself has no way to finish. Once gone, a way never comes back, so this bisects.
    fn last_position_with(
        &self,
        way_to_finish: impl Fn(&Route) -> Option<Vec<Square>>,
    ) -> Option<(Route, Vec<Square>)> {
        let (mut good, mut bad, mut found) = (0, self.route.squares().len(), None);
        while bad - good > 1 {
            let middle = self.route.prefix((good + bad) / 2);
            match way_to_finish(&middle) {
                Some(rest) => (good, found) = (middle.squares().len(), Some((middle, rest))),
                None => bad = middle.squares().len(),
            }
        }
        found
    }

    fn finish_after(
        &self,
        route: &Route,
        square: Square,
        budget: &Budget,
    ) -> Outcome<Vec<Square>, Obstacle> {
        let squares = route.squares().iter().copied().chain([square]);
        self.finish(&Route::legal_prefix(route.board(), squares).0, budget)
    }

    fn finish(&self, route: &Route, budget: &Budget) -> Outcome<Vec<Square>, Obstacle> {
        let ending = self.end.map_or(Ending::Anywhere, Ending::At);
        if route.board().open_count() <= ALWAYS_DECIDED {
            finish(route, ending, budget)
        } else {
            finish(route, ending, &budget.slice(TIME_FOR_ONE_SEARCH))
        }
    }
}

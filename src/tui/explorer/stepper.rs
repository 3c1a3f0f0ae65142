//! The tour stepper: which route it shows, and how far through it is.

use std::time::Duration;

use num_bigint::BigUint;

use super::Picks;
use crate::board::{Route, Square};
use crate::solver::tour::{TourRequest, method};
use crate::solver::{Budget, Outcome};
use crate::tui::action::{Action, shifted};
use crate::tui::effect::{Effect, Lane};
use crate::tui::notice::Notice;
use crate::tui::task::{Pace, Task, settled};
use crate::words::{brief_count, sentence};

const MOVES_PER_SECOND: [u32; 8] = [1, 2, 3, 5, 10, 20, 50, 200];
const USUAL_SPEED: usize = 2;
/// Faster play takes several steps a frame.
const SHORTEST_FRAME: Duration = Duration::from_millis(40);
/// What a [`Shown`] tour takes while it is being built.
const BYTES_PER_SQUARE: usize = 24;
const SEARCH_TIME: Duration = Duration::from_secs(60);

pub struct Shown {
    /// Where the route came from, if not from the solver.
    pub source: Option<String>,
    pub route: Route,
    /// The end that the route was aiming for.
    pub end: Option<Square>,
    /// The same, or the end that the solver chose in order to close the tour.
    pub explained_end: Option<Square>,
    pub remark: Option<String>,
    /// For each square, 1 more than the move that lands on it; 0 when none does.
    visits: Vec<u32>,
}

#[derive(Clone, PartialEq)]
pub struct Request {
    picks: Picks,
    closed: bool,
    seed: Option<u64>,
}

pub struct Stepper {
    pub tour: Task<Request, Shown>,
    loaded: Option<Shown>,
    pub step: usize,
    pub playing: bool,
    speed: usize,
    since_step: Duration,
    closed: bool,
    seed: Option<u64>,
}

impl Shown {
    pub fn new(source: &str, route: Route, end: Option<Square>, remark: Option<String>) -> Self {
        let size = route.board().size();
        let mut visits = vec![0; size.area()];
        for (visit, &square) in (1..).zip(route.squares()) {
            visits[size.index(square)] = visit;
        }
        let source = Some(source.to_owned()).filter(|name| !name.is_empty());
        Self {
            source,
            route,
            end,
            explained_end: end,
            remark: remark.as_deref().map(sentence),
            visits,
        }
    }

    pub fn move_onto(&self, square: Square) -> Option<usize> {
        (self.visits[self.route.board().size().index(square)] as usize).checked_sub(1)
    }
}

impl Default for Stepper {
    fn default() -> Self {
        Self {
            tour: Task::default(),
            loaded: None,
            step: 0,
            playing: false,
            speed: USUAL_SPEED,
            since_step: Duration::ZERO,
            closed: false,
            seed: None,
        }
    }
}

impl Stepper {
    pub fn shown(&self) -> Option<&Shown> {
        self.loaded.as_ref().or(self.tour.value())
    }

    pub fn moves_per_second(&self) -> u32 {
        MOVES_PER_SECOND[self.speed]
    }

    pub fn answers(&self, picks: Option<&Picks>) -> bool {
        self.tour.key().is_some_and(|request| Some(&request.picks) == picks)
    }

    pub fn reset(&mut self) {
        (self.loaded, self.seed, self.step, self.playing) = (None, None, 0, false);
    }

    pub fn load(&mut self, shown: Shown) {
        self.loaded = Some(shown);
    }

    pub fn catch_up(&mut self, picks: Option<Picks>, effects: &mut Vec<Effect>) {
        let pace = Pace::quick_if(
            picks.as_ref().is_some_and(|picks| picks.board.is_standard()),
            Lane::Tour,
        );
        let request = picks.filter(|_| self.loaded.is_none());
        let request = request.map(|picks| Request { picks, closed: self.closed, seed: self.seed });
        self.tour.want(request, pace, effects, solve);
    }

    pub fn act(&mut self, action: Action) -> Option<Notice> {
        let moves = self.shown().map(|shown| shown.route.moves());
        match action {
            Action::More | Action::Less => {
                let by = if action == Action::More { 1 } else { -1 };
                self.speed = shifted(self.speed, by, MOVES_PER_SECOND.len());
            }
            Action::AnotherTour => {
                let seed = self.seed.map_or(1, |seed| seed + 1);
                self.reset();
                self.seed = Some(seed);
                return Some(Notice::plain(format!("The tour for seed {seed}")));
            }
            Action::ToggleClosed => {
                self.reset();
                self.closed ^= true;
                return Some(Notice::switched("Closed tours:", self.closed));
            }
            Action::Play => {
                if self.step == moves? {
                    self.step = 0;
                }
                (self.playing, self.since_step) = (!self.playing, Duration::ZERO);
            }
            // A page is one system on the standard board, and a quarter of any other tour.
            Action::Move(motion) => {
                self.stop_at(shifted(self.step, motion.rows((moves? + 1) / 4), moves? + 1))
            }
            Action::Row(offset) => self.stop_at(shifted(self.step, offset, moves? + 1)),
            Action::Point(square) => self.stop_at(self.shown()?.move_onto(square)?),
            _ => {}
        }
        None
    }

    fn stop_at(&mut self, step: usize) {
        (self.step, self.playing) = (step, false);
    }

    pub fn go_to(&mut self, number: &BigUint) -> Result<(), String> {
        let moves = self.shown().ok_or("there is no tour to step through")?.route.moves();
        let step = usize::try_from(number).ok().filter(|&step| step <= moves);
        self.stop_at(step.ok_or_else(|| {
            format!("there is no move {}: choose 0 to {moves}", brief_count(number))
        })?);
        Ok(())
    }

    fn step_time(&self) -> Duration {
        Duration::from_secs(1) / self.moves_per_second()
    }

    pub fn until_next_step(&self) -> Option<Duration> {
        self.playing.then(|| self.step_time().max(SHORTEST_FRAME).saturating_sub(self.since_step))
    }

    pub fn pass_time(&mut self, time: Duration) {
        let Some(moves) = self.shown().filter(|_| self.playing).map(|shown| shown.route.moves())
        else {
            return;
        };
        self.since_step += time;
        while self.step < moves && self.since_step >= self.step_time() {
            self.since_step -= self.step_time();
            self.step += 1;
        }
        self.playing = self.step < moves;
    }
}

/// When no tour joins the picks, says why and falls back on a tour from the start alone.
fn solve(Request { picks, closed, seed }: Request, budget: &Budget) -> Result<Shown, String> {
    let Picks { board, notation, start, end } = picks;
    budget.check_memory(board.size().area() * BYTES_PER_SQUARE).map_err(|why| why.to_string())?;
    let find = |to, closed| {
        let request =
            TourRequest { from: Some(start), to, closed, seed, numbering: notation.numbering };
        method::preferred_tour(&board, request, &budget.slice(SEARCH_TIME))
    };
    let (mut outcome, mut aim, mut remark) = (find(end, closed), end, None);
    if let (Outcome::Impossible(none), Some(end)) = (&outcome, end) {
        let why = if end == start {
            "a tour cannot end on its start".to_owned()
        } else {
            none.describe(notation)
        };
        remark =
            Some(format!("{} This one is from {} alone", sentence(&why), notation.name(start)));
        (outcome, aim) = (find(None, closed), None);
    }
    let tour = settled(outcome, |none| none.describe(notation))?;
    let route = Route::verify(&board, tour.squares()).map_err(|fault| fault.describe(notation))?;
    Ok(Shown {
        explained_end: aim.or(closed.then(|| tour.last())),
        ..Shown::new("", route, aim, remark)
    })
}

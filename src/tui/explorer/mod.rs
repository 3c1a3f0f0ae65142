//! The main screen's state: a board with two squares picked, their paths and their tour.

mod path_list;
mod stepper;

pub use path_list::PathList;
pub use stepper::{Shown, Stepper};

use super::action::{Action, Pane};
use super::effect::{Effect, Lane};
use super::notice::Notice;
use super::task::{Pace, Task};
use crate::board::{Board, Notation, Square};
use crate::solver::paths::Distances;
use crate::trainer::{Overlay, Overlays};

/// Up to this many squares, paths and distances take well under a millisecond.
const QUICK_AREA: usize = 1024;
/// On a larger board the tour is found only once its pane has the focus.
const EAGER_TOUR_AREA: usize = 10_000;

/// What the panes are answering. The notation is part of it because their messages name squares.
#[derive(Clone, PartialEq)]
pub struct Picks {
    pub board: Board,
    pub notation: Notation,
    pub start: Square,
    pub end: Option<Square>,
}

pub struct Explorer {
    pub board: Board,
    pub notation: Notation,
    pub cursor: Square,
    pub start: Option<Square>,
    pub end: Option<Square>,
    pub focus: Pane,
    pub overlays: Overlays,
    pub shows_distances: bool,
    pub distances: Task<(Board, Square), Distances>,
    pub paths: PathList,
    pub stepper: Stepper,
}

impl Explorer {
    pub fn new(board: Board, notation: Notation) -> Self {
        Self {
            board,
            notation,
            cursor: Square::default(),
            start: None,
            end: None,
            focus: Pane::Board,
            overlays: Overlays::default(),
            shows_distances: false,
            distances: Task::default(),
            paths: PathList::default(),
            stepper: Stepper::default(),
        }
    }

    pub fn pick_both(&mut self, start: Option<Square>, end: Option<Square>) {
        (self.start, self.end) = (start, end);
        self.cursor = end.or(start).unwrap_or(self.cursor);
        self.paths.widen();
        self.stepper.reset();
    }

    /// Keeps the picks that are still on the board.
    pub fn set_board(&mut self, board: Board) {
        let (size, last) = (board.size(), board.size().top_right());
        let start = self.start.filter(|&start| board.is_open(start));
        let end = self.end.filter(|&end| start.is_some() && board.is_open(end));
        let cursor = Square::new(self.cursor.file.min(last.file), self.cursor.rank.min(last.rank));
        (self.board, self.notation.size) = (board, size);
        self.pick_both(start, end);
        self.cursor = cursor;
    }

    /// Puts a route from a file or a game in the stepper.
    pub fn show(&mut self, shown: Shown) {
        self.set_board(shown.route.board().clone());
        self.pick_both(shown.route.first(), shown.route.last());
        self.stepper.load(shown);
        self.focus = Pane::Tour;
    }

    /// Starts whatever work the state now calls for, and collects what has finished.
    pub fn catch_up(&mut self, effects: &mut Vec<Effect>) {
        let area = self.board.size().area();
        let origin = self
            .start
            .or(Some(self.cursor))
            .filter(|&from| self.shows_distances && self.board.is_open(from));
        self.distances.want(
            origin.map(|from| (self.board.clone(), from)),
            Pace::quick_if(area <= QUICK_AREA, Lane::Distances),
            effects,
            |(board, from), _| Ok(Distances::from(&board, from)),
        );
        let picks = self.start.map(|start| Picks {
            board: self.board.clone(),
            notation: self.notation,
            start,
            end: self.end,
        });
        self.paths.catch_up(picks.clone(), self.cursor, area <= QUICK_AREA, effects);
        let wanted = area <= EAGER_TOUR_AREA
            || self.focus == Pane::Tour
            || self.stepper.answers(picks.as_ref());
        self.stepper.catch_up(picks.filter(|_| wanted), effects);
    }

    pub fn is_working(&self) -> bool {
        self.paths.is_working() || self.stepper.tour.is_running()
    }

    /// `page` is how many rows the focused pane shows.
    pub fn act(&mut self, action: Action, page: usize) -> Option<Notice> {
        const PANES: [Pane; 3] = [Pane::Board, Pane::Paths, Pane::Tour];
        match (action, self.focus) {
            (Action::NextPane, _) => self.turn_to(PANES[(self.focus as usize + 1) % 3]),
            (Action::PreviousPane, _) => self.turn_to(PANES[(self.focus as usize + 2) % 3]),
            (Action::Focus(Pane::Board), Pane::Tour) if self.stepper.shown().is_some() => {}
            (Action::Focus(pane), _) => self.turn_to(pane),
            (Action::Cancel, _) => return self.cancel(),
            (Action::Overlay(overlay), _) => {
                return toggle_overlay(&mut self.overlays, overlay, &self.board);
            }
            (Action::Distances, _) => self.shows_distances ^= true,
            (Action::Move(motion), Pane::Board) => {
                self.cursor = motion.on_board(self.cursor, self.board.size(), page)
            }
            (Action::Point(square), Pane::Board) => {
                self.cursor = square;
                return self.pick();
            }
            (Action::Accept, Pane::Board) => return self.pick(),
            (Action::Block, _) => return self.block(),
            (Action::Filter, _) if self.end.is_none() => {
                return Some(Notice::plain(
                    "Pick an end first; then the cursor chooses the square to pass through",
                ));
            }
            (_, Pane::Tour) => return self.stepper.act(action),
            _ => return self.paths.act(action, page),
        }
        None
    }

    fn turn_to(&mut self, pane: Pane) {
        self.stepper.playing &= pane == Pane::Tour;
        self.focus = pane;
    }

    fn pick(&mut self) -> Option<Notice> {
        if !self.board.is_open(self.cursor) {
            return Some(Notice::problem(format!(
                "{} is blocked: x unblocks it",
                self.notation.name(self.cursor)
            )));
        }
        match (self.start, self.end) {
            (Some(_), None) => {
                self.end = Some(self.cursor);
                self.stepper.reset();
            }
            _ => self.pick_both(Some(self.cursor), None),
        }
        None
    }

    fn block(&mut self) -> Option<Notice> {
        if [self.start, self.end].contains(&Some(self.cursor)) {
            return Some(Notice::problem(
                "The start and the end cannot be blocked: Esc clears them",
            ));
        }
        self.board.toggle_blocked(self.cursor);
        self.stepper.reset();
        None
    }

    /// Undoes one thing, the most recent kind first.
    fn cancel(&mut self) -> Option<Notice> {
        if self.paths.stop() | self.stepper.tour.stop() {
            return Some(Notice::plain("Stopped"));
        }
        if std::mem::take(&mut self.stepper.playing)
            || self.paths.widen()
            || std::mem::replace(&mut self.focus, Pane::Board) != Pane::Board
        {
            return None;
        }
        let cleared = self.end.map(|_| "End cleared").or(self.start.map(|_| "Start cleared"));
        let cursor = self.cursor;
        self.pick_both(self.start.filter(|_| self.end.is_some()), None);
        self.cursor = cursor;
        cleared.map(Notice::plain)
    }
}

pub fn toggle_overlay(overlays: &mut Overlays, overlay: Overlay, board: &Board) -> Option<Notice> {
    if overlay.needs_standard_board() && !board.is_standard() {
        return Some(Notice::plain("That overlay is for the full 8x8 board; 5 works on any board"));
    }
    overlays.toggle(overlay);
    None
}

//! One practice game.

use std::time::Duration;

use super::coach::{Assessment, Prospect, Question};
use super::{Level, Setup};
use crate::board::{Fault, Notation, Route, Square};
use crate::solver::tour::method::Situation;

#[derive(Clone, Debug)]
pub struct Game {
    /// Tells apart the games of two copies of the program.
    pub id: u32,
    pub level: Level,
    pub route: Route,
    pub given_start: bool,
    pub end: Option<Square>,
    /// Moves taken back, the next one to redo last.
    pub undone: Vec<Square>,
    pub elapsed: Duration,
    /// A hint, a rewind or the winning-move marks were used, so the time sets no record.
    pub aided: bool,
    /// `None` from each change of position until the coach has answered.
    pub assessment: Option<Assessment>,
}

impl Game {
    pub(super) fn new(setup: &Setup) -> Self {
        Self {
            id: fastrand::u32(..),
            level: setup.level,
            route: Route::legal_prefix(&setup.board, setup.start).0,
            given_start: setup.start.is_some(),
            end: setup.end,
            undone: Vec::new(),
            elapsed: Duration::ZERO,
            aided: false,
            assessment: None,
        }
    }

    /// The set-up that gives this same game again.
    pub(super) fn setup(&self) -> Setup {
        let start = self.route.first().filter(|_| self.given_start);
        Setup { board: self.route.board().clone(), start, end: self.end, ..Setup::new(self.level) }
    }

    /// What to do, in a sentence.
    pub fn goal(&self, notation: Notation) -> String {
        match (self.route.first().map(|start| notation.name(start)), self.end) {
            (None, _) => "Start anywhere, and visit every square once.".to_owned(),
            (Some(start), None) => format!("From {start}, visit every square once."),
            (Some(start), Some(end)) => {
                format!("From {start}, visit every square once, ending on {}.", notation.name(end))
            }
        }
    }

    /// Whether asking for `setup` could have given this game.
    pub fn fits(&self, setup: &Setup) -> bool {
        (self.level, self.route.board()) == (setup.level, &setup.board)
            && setup.start.is_none_or(|start| self.route.first() == Some(start))
            && setup.end.is_none_or(|end| self.end == Some(end))
            && setup.situation.is_none_or(|situation| self.situation() == Some(situation))
    }

    pub fn situation(&self) -> Option<Situation> {
        let (start, end) = (self.route.first()?, self.end?);
        self.level.draws_an_end().then(|| Situation::of(start, end))
    }

    pub fn is_won(&self) -> bool {
        self.route.is_tour() && self.end.is_none_or(|end| self.route.last() == Some(end))
    }

    pub fn is_stuck(&self) -> bool {
        self.route.first().is_some() && !self.is_won() && self.route.legal_moves().next().is_none()
    }

    /// The clock starts with the first move.
    pub fn is_under_way(&self) -> bool {
        !self.is_won() && (self.route.moves() > 0 || !self.undone.is_empty())
    }

    /// The blindfold comes off when there is nothing left to play.
    pub fn is_hidden(&self) -> bool {
        self.level == Level::Blindfold && !self.is_won() && !self.is_stuck()
    }

    pub fn prospect(&self) -> Option<&Prospect> {
        self.assessment.as_ref().map(|assessment| &assessment.prospect)
    }

    pub(super) fn question(&self, every_move: bool) -> Question {
        Question { route: self.route.clone(), end: self.end, every_move }
    }

    pub(super) fn play(&mut self, square: Square) -> Result<(), Fault> {
        self.route.push(square)?;
        if self.undone.pop() != Some(square) {
            self.undone.clear();
        }
        self.assessment = None;
        Ok(())
    }

    pub(super) fn undo(&mut self) -> Option<Square> {
        if self.route.squares().len() <= usize::from(self.given_start) {
            return None;
        }
        self.assessment = None;
        self.route.pop().inspect(|&square| self.undone.push(square))
    }
}

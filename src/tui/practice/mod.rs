//! The trainer as the full screen drives it: a menu, a cursor and a typing mode.

mod menu;

pub use menu::{Entry, Menu};

use super::action::{Action, shifted};
use super::effect::{Effect, Lane};
use super::explorer::toggle_overlay;
use super::keys::Context;
use super::notice::Notice;
use super::task::{Pace, Task};
use crate::board::{Board, Square};
use crate::trainer::coach::Assessment;
use crate::trainer::{Command, Game, Level, Plan, Setup, Subject, Tone, Trainer};
use crate::words::is_steering;

/// Longer than any square's name.
const MAX_TYPED: usize = 16;

pub struct Practice {
    pub trainer: Trainer,
    pub menu: Menu,
    pub cursor: Square,
    /// The square being typed; `Some` for as long as the typing mode lasts.
    pub typed: Option<String>,
    pub choice: usize,
    /// Which of the two a window too small for both shows.
    pub text_over_board: bool,
    pub store_problem: Option<String>,
    coach: Task<u64, Assessment>,
}

impl Practice {
    pub fn new(trainer: Trainer, store_problem: Option<String>) -> Self {
        let mut practice = Self {
            menu: Menu::new(&trainer.progress),
            trainer,
            cursor: Square::default(),
            typed: None,
            choice: 0,
            text_over_board: false,
            store_problem,
            coach: Task::default(),
        };
        practice.face_new_board();
        practice
    }

    /// Coming to the trainer takes up a saved game at once.
    pub fn open(&mut self) -> Option<Notice> {
        let resumed = self.trainer.activity.is_none() && self.begin(Plan::Resume).is_ok();
        let resumed = resumed.then(|| Notice::plain("Your game is resumed; Esc goes to the menu"));
        self.store_problem.as_ref().map(Notice::problem).or(resumed)
    }

    /// A problem is announced once; the menu goes on showing it.
    pub fn saved(&mut self, result: Result<(), String>) -> Option<Notice> {
        let known = std::mem::replace(&mut self.store_problem, result.err());
        self.store_problem.as_ref().filter(|_| known.is_none()).map(Notice::problem)
    }

    pub fn context(&self) -> Context {
        match self.trainer.course() {
            _ if self.option_count() > 0 => Context::Choice,
            _ if self.trainer.activity.is_none() => Context::Menu,
            _ if self.typed.is_some() => Context::Typing,
            Some(_) => Context::Exercise,
            None => Context::Game,
        }
    }

    /// 0 unless the question is multiple choice.
    fn option_count(&self) -> usize {
        self.trainer.course().map_or(0, |course| course.exercise.options().len())
    }

    pub fn is_blindfold(&self) -> bool {
        self.trainer.game().is_some_and(Game::is_hidden)
    }

    pub fn begin(&mut self, plan: Plan) -> Result<(), String> {
        self.trainer.begin(plan)?;
        if let Some(game) = self.trainer.game() {
            self.menu.selected = Entry::Level(game.level);
        }
        self.typed = None;
        self.face_new_board();
        Ok(())
    }

    /// Plays the selected level if it takes these squares, and otherwise the level that does.
    pub fn begin_with_squares(
        &mut self,
        board: Board,
        start: Square,
        end: Option<Square>,
    ) -> Result<(), String> {
        let level = match self.menu.selected {
            Entry::Level(level @ (Level::GivenPair | Level::Blindfold | Level::FreePlay)) => level,
            _ if end.is_some() => Level::GivenPair,
            _ => Level::GivenStart,
        };
        self.begin(Plan::Game(Setup {
            level,
            board,
            start: Some(start),
            end,
            situation: self.menu.situation,
        }))
    }

    fn face_new_board(&mut self) {
        self.cursor = self.trainer.route().and_then(|route| route.last()).unwrap_or_default();
        self.choice = 0;
        if self.is_blindfold() {
            self.typed = Some(String::new());
        }
    }

    pub fn catch_up(&mut self, effects: &mut Vec<Effect>) {
        let (revision, question) = self.trainer.question().unzip();
        self.coach.want(revision, Pace::Slow(Lane::Coach), effects, |_, budget| {
            question.map(|question| question.assess(budget)).ok_or_else(String::new)
        });
        if let Some((revision, assessment)) = revision.zip(self.coach.value().cloned()) {
            self.trainer.hear(revision, assessment);
            self.cursor = self.trainer.pointed_at.unwrap_or(self.cursor);
            // A rewind that was waiting for this answer has just raised the next question.
            return self.catch_up(effects);
        }
        let changes = self.trainer.take_unsaved();
        if !changes.is_empty() {
            effects.push(Effect::Save(changes));
        }
    }

    pub fn act(&mut self, action: Action, free_play: &Board, page: usize) -> Option<Notice> {
        if action == Action::Warnings {
            self.trainer.set_warnings(self.trainer.progress.warnings.next());
            return Some(Notice::plain(format!(
                "Warnings: {}",
                self.trainer.progress.warnings.name()
            )));
        }
        let Some(board) = self.trainer.route().map(|route| route.board().clone()) else {
            return self.act_in_menu(action, free_play, page);
        };
        let options = self.option_count();
        let typing = self.context() == Context::Typing;
        let has_text = self.typed.as_ref().is_some_and(|typed| !typed.is_empty());
        match action {
            Action::Cancel if typing => self.typed = None,
            Action::Cancel => {
                let game = self.trainer.game().map(|game| (game.is_under_way(), game.is_won()));
                self.trainer.leave();
                match game {
                    Some((true, _)) => self.menu.selected = Entry::Resume,
                    Some((_, true)) => self.menu.selected = Entry::Reopen,
                    _ => {}
                }
            }
            Action::NextPane => self.text_over_board ^= true,
            Action::Type => self.typed = Some(String::new()),
            Action::Erase if has_text => drop(self.typed.as_mut()?.pop()),
            Action::Erase => self.command(Command::Undo),
            Action::Accept if has_text => self.play_typed(),
            Action::Accept if self.trainer.is_done() => self.command(Command::Continue),
            Action::Move(_) | Action::Row(_) | Action::Train(_)
                if options > 0 && self.trainer.is_done() => {}
            Action::Accept if options > 0 => self.command(Command::Choose(self.choice)),
            Action::Accept if typing => {}
            Action::Move(motion) if options > 0 => {
                self.choice = shifted(self.choice, motion.rows(1), options)
            }
            Action::Row(offset) => {
                self.command(Command::Choose(shifted(self.choice, offset, options)))
            }
            Action::Accept | Action::Move(_) | Action::Point(_) if self.is_blindfold() => {
                self.typed = Some(String::new());
                return Some(Notice::plain("Blindfold: type the squares"));
            }
            Action::Accept => self.command(Command::Play(self.cursor)),
            Action::Move(motion) => self.cursor = motion.on_board(self.cursor, board.size(), page),
            Action::Point(square) => {
                self.cursor = square;
                self.command(Command::Play(square));
            }
            Action::Train(command) => self.command(command),
            Action::Overlay(overlay) => {
                return toggle_overlay(&mut self.trainer.overlays, overlay, &board);
            }
            Action::Marks => {
                self.trainer.toggle_marks();
                return Some(Notice::switched(
                    "Winning and losing moves:",
                    self.trainer.marks_moves(),
                ));
            }
            _ => {}
        }
        None
    }

    fn act_in_menu(&mut self, action: Action, free_play: &Board, page: usize) -> Option<Notice> {
        match action {
            Action::Move(motion) => self.menu.shift(motion.rows(page), &self.trainer),
            Action::Row(offset) if offset != 0 => self.menu.shift(offset, &self.trainer),
            Action::Accept | Action::Row(_) => {
                return self.begin(self.menu.plan(free_play)).err().map(Notice::problem);
            }
            Action::Situation => {
                self.menu.next_situation();
                if !matches!(self.menu.selected, Entry::Level(level) if level.draws_an_end()) {
                    self.menu.selected = Entry::Level(Level::GivenPair);
                }
            }
            _ => {}
        }
        None
    }

    fn command(&mut self, command: Command) {
        self.trainer.command(command);
        match command {
            Command::Choose(option) => self.choice = shifted(option, 0, self.option_count()),
            Command::Continue | Command::Restart | Command::Undo | Command::Redo => {
                self.face_new_board()
            }
            _ => self.cursor = self.trainer.pointed_at.unwrap_or(self.cursor),
        }
        if self.trainer.activity.is_none() {
            self.menu = Menu::new(&self.trainer.progress);
        } else if let Some(Subject::Lesson(lesson)) =
            self.trainer.course().map(|course| &course.subject)
        {
            self.menu.selected = Entry::Lesson(*lesson);
        }
        // With the game over, its letters should be keys again: e to export, v to step through.
        if self.trainer.game().is_some_and(Game::is_won) {
            self.typed = None;
        }
    }

    /// A square plays as soon as no further character could change it.
    pub fn type_character(&mut self, character: char) {
        let is_whole = |typed: &String| typed.ends_with(|last: char| last.is_ascii_digit());
        if character.is_ascii_alphabetic() && self.typed.as_ref().is_some_and(is_whole) {
            self.play_typed();
        }
        let (notation, typing) = (self.trainer.notation(), self.context() == Context::Typing);
        let Some(typed) = self.typed.as_mut().filter(|_| typing) else { return };
        if matches!(character, ' ' | ',' | '-') {
            return self.play_typed();
        }
        if !is_steering(character) && typed.len() < MAX_TYPED {
            typed.push(character);
        }
        if character.is_ascii_digit() && notation.parse(&format!("{typed}0")).is_err() {
            self.play_typed();
        }
    }

    fn play_typed(&mut self) {
        let Some(typed) = self.typed.as_mut().map(std::mem::take).filter(|typed| !typed.is_empty())
        else {
            return;
        };
        match self.trainer.notation().parse(&typed) {
            Ok(square) => {
                self.cursor = square;
                self.command(Command::Play(square));
            }
            Err(error) => self.trainer.remark = Some(Tone::Bad.says(error.to_string())),
        }
    }
}

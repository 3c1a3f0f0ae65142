//! The trainer's state: what is being practised, and how each command changes it. No I/O.

mod consulting;
mod playing;

use std::time::Duration;

use super::{Change, Course, Game, LESSONS, Overlays, Progress, Remark, Setup, Subject, Tone};
use crate::board::{Notation, Route, Size, Square};

/// Something to start.
#[derive(Clone, Debug)]
pub enum Plan {
    Course(Subject),
    Game(Setup),
    Resume,
    /// The game that was last finished or given up.
    Reopen,
}

#[derive(Clone, Debug)]
pub enum Activity {
    Course(Course),
    Game(Game),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play(Square),
    /// One of an exercise's options, from 0.
    Choose(usize),
    Undo,
    Redo,
    Restart,
    Hint,
    Rewind,
    /// On from a finished exercise or game.
    Continue,
}

pub struct Trainer {
    pub progress: Progress,
    /// `None` at the menu.
    pub activity: Option<Activity>,
    /// The answer to the last command.
    pub remark: Option<Remark>,
    /// The square that a hint or a rewind points at.
    pub pointed_at: Option<Square>,
    pub overlays: Overlays,
    /// Its size is ignored: see [`Self::notation`].
    pub style: Notation,
    marks_moves: bool,
    /// The last game of this run that had a move, as it was when left.
    last_game: Option<Game>,
    /// What to draw the next game from.
    setup: Option<Setup>,
    /// A hint or a rewind that waits for the coach.
    waiting: Option<Command>,
    /// Goes up whenever the coach's last answer stops applying.
    revision: u64,
    unsaved: Vec<Change>,
    random: fastrand::Rng,
}

impl Trainer {
    pub fn new(progress: Progress, style: Notation, seed: u64) -> Self {
        Self {
            progress,
            activity: None,
            remark: None,
            pointed_at: None,
            overlays: Overlays::default(),
            style,
            marks_moves: false,
            last_game: None,
            setup: None,
            waiting: None,
            revision: 0,
            unsaved: Vec::new(),
            random: fastrand::Rng::with_seed(seed),
        }
    }

    pub fn route(&self) -> Option<&Route> {
        self.activity.as_ref().map(|activity| match activity {
            Activity::Course(course) => &course.exercise.route,
            Activity::Game(game) => &game.route,
        })
    }

    pub fn game(&self) -> Option<&Game> {
        match &self.activity {
            Some(Activity::Game(game)) => Some(game),
            _ => None,
        }
    }

    pub fn ended_game(&self) -> Option<&Game> {
        self.last_game.as_ref().filter(|game| !self.progress.holds_game(game.id))
    }

    pub fn course(&self) -> Option<&Course> {
        match &self.activity {
            Some(Activity::Course(course)) => Some(course),
            _ => None,
        }
    }

    /// The learner's way of naming squares, on the board in play.
    pub fn notation(&self) -> Notation {
        Notation {
            size: self.route().map_or(Size::STANDARD, |route| route.board().size()),
            ..self.style
        }
    }

    /// Whether [`Command::Continue`] is all that is left to do.
    pub fn is_done(&self) -> bool {
        self.game().is_some_and(Game::is_won)
            || self.course().is_some_and(|course| course.exercise.done)
    }

    pub fn begin(&mut self, plan: Plan) -> Result<(), String> {
        let activity = match plan {
            Plan::Course(Subject::Rehearsal(route)) if route.moves() == 0 => {
                return Err("there is nothing to rehearse: the route has no moves".to_owned());
            }
            Plan::Course(subject) => Activity::Course(Course::new(subject, &mut self.random)),
            Plan::Resume => Activity::Game(
                self.progress.game_in_progress().ok_or("there is no game to resume")?,
            ),
            Plan::Reopen => {
                Activity::Game(self.ended_game().ok_or("no game has ended yet")?.clone())
            }
            Plan::Game(setup) => {
                let notation = Notation { size: setup.board.size(), ..self.style };
                let game = Game::new(&setup.settle(&mut self.random, notation)?);
                self.abandon_last_game();
                self.setup = Some(setup);
                Activity::Game(game)
            }
        };
        self.leave();
        self.overlays = match &activity {
            Activity::Course(course) => course.overlays(),
            Activity::Game(_) => Overlays::default(),
        };
        self.activity = Some(activity);
        Ok(())
    }

    /// Back to the menu. A game stays saved.
    pub fn leave(&mut self) {
        self.save_game();
        if let Some(game) = self.game().filter(|game| game.is_under_way() || game.is_won()) {
            self.last_game = Some(game.clone());
        }
        self.marks_moves = false;
        (self.activity, self.remark, self.pointed_at, self.waiting) = (None, None, None, None);
        self.revision += 1;
    }

    pub fn command(&mut self, command: Command) {
        (self.pointed_at, self.waiting) = (None, None);
        self.remark = match command {
            Command::Continue => return self.go_on(),
            Command::Restart => return self.restart(),
            _ if self.is_done() => return,
            _ if self.game().is_some() => self.command_game(command),
            _ => self.command_course(command),
        };
    }

    fn command_course(&mut self, command: Command) -> Option<Remark> {
        let notation = self.notation();
        let Some(Activity::Course(course)) = &mut self.activity else { return None };
        let mut remark = match command {
            Command::Play(square) => course.answer(|exercise| exercise.play(square, notation)),
            Command::Choose(option) => course.answer(|exercise| exercise.choose(option, notation)),
            Command::Hint => {
                let (remark, square) = course.exercise.hint(notation);
                self.pointed_at = square;
                remark
            }
            Command::Undo => {
                Tone::Plain.says(if course.undo() { "Taken back" } else { "Nothing to undo" })
            }
            _ => {
                Tone::Plain.says("That is for practice games; here a wrong move is simply refused")
            }
        };
        if course.is_finished() {
            let (verdict, change) = course.result();
            remark.text = format!("{} {verdict}", remark.text);
            change.into_iter().for_each(|change| self.record(change));
        }
        Some(remark)
    }

    pub fn pass_time(&mut self, time: Duration) {
        match &mut self.activity {
            Some(Activity::Game(game)) if game.is_under_way() => {
                game.elapsed = game.elapsed.saturating_add(time)
            }
            Some(Activity::Course(course)) if !course.exercise.done => course.elapsed += time,
            _ => {}
        }
    }

    /// The changes that the caller should now save.
    pub fn take_unsaved(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.unsaved)
    }

    fn go_on(&mut self) {
        if !self.is_done() {
            return;
        }
        let plan = match &mut self.activity {
            Some(Activity::Course(course)) if !course.is_finished() => {
                course.next_exercise(&mut self.random);
                if matches!(course.subject, Subject::Lesson(_)) {
                    self.overlays = course.overlays();
                }
                self.remark = None;
                return;
            }
            Some(Activity::Course(course)) => match course.subject {
                Subject::Lesson(last) if last + 1 == LESSONS.len() => return self.leave(),
                Subject::Lesson(lesson) => Plan::Course(Subject::Lesson(lesson + 1)),
                ref again => Plan::Course(again.clone()),
            },
            Some(Activity::Game(game)) => {
                let like_this =
                    Setup { board: game.route.board().clone(), ..Setup::new(game.level) };
                Plan::Game(
                    self.setup
                        .take()
                        .filter(|setup| setup.level == game.level)
                        .unwrap_or(like_this),
                )
            }
            None => return,
        };
        self.begin_again(plan);
    }

    fn restart(&mut self) {
        let (overlays, setup) = (self.overlays, self.setup.take());
        match &mut self.activity {
            Some(Activity::Game(game)) => {
                let plan = Plan::Game(game.setup());
                self.begin_again(plan);
            }
            Some(Activity::Course(course)) if !course.exercise.done => {
                while course.undo() {}
                self.remark = None;
            }
            _ => {}
        }
        (self.overlays, self.setup) = (overlays, setup);
    }

    fn begin_again(&mut self, plan: Plan) {
        if let Err(why) = self.begin(plan) {
            self.remark = Some(Tone::Bad.says(why));
        }
    }

    fn record(&mut self, change: Change) {
        self.progress.apply(&change);
        self.unsaved.push(change);
    }
}

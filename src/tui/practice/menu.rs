//! The trainer's menu.

use crate::board::Board;
use crate::solver::tour::method::Situation;
use crate::trainer::{Drill, LESSONS, Level, Plan, Progress, Setup, Subject, Trainer};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    Resume,
    Reopen,
    Lesson(usize),
    Level(Level),
    Drill(Drill),
}

pub struct Menu {
    pub selected: Entry,
    /// Narrows the pairs that levels 3 and 4 draw.
    pub situation: Option<Situation>,
}

impl Menu {
    /// Opens on what the learner should do next.
    pub fn new(progress: &Progress) -> Self {
        let lesson = LESSONS.iter().position(|lesson| !progress.lessons_done.contains(lesson.id));
        Self {
            selected: lesson.map_or(Entry::Level(Level::AnyStart), Entry::Lesson),
            situation: None,
        }
    }

    pub fn entries(trainer: &Trainer) -> Vec<Entry> {
        let resume = trainer.progress.game_in_progress().map(|_| Entry::Resume);
        let reopen = trainer.ended_game().map(|_| Entry::Reopen);
        let lessons = (0..LESSONS.len()).map(Entry::Lesson);
        resume
            .into_iter()
            .chain(reopen)
            .chain(lessons)
            .chain(Level::ALL.map(Entry::Level))
            .chain(Drill::ALL.map(Entry::Drill))
            .collect()
    }

    pub fn shift(&mut self, by: isize, trainer: &Trainer) {
        let entries = Self::entries(trainer);
        let place = entries.iter().position(|&entry| entry == self.selected).unwrap_or(0);
        self.selected = entries[crate::tui::action::shifted(place, by, entries.len())];
    }

    pub fn next_situation(&mut self) {
        self.situation = Situation::ALL.get(self.situation.map_or(0, Situation::number)).copied();
    }

    pub fn select_free_play(&mut self, when: bool) {
        if when {
            self.selected = Entry::Level(Level::FreePlay);
        }
    }

    /// Free play is on the main screen's board.
    pub fn board_for_level(&self, free_play: &Board) -> Board {
        if self.selected == Entry::Level(Level::FreePlay) {
            free_play.clone()
        } else {
            Board::standard()
        }
    }

    pub fn plan(&self, free_play: &Board) -> Plan {
        match self.selected {
            Entry::Resume => Plan::Resume,
            Entry::Reopen => Plan::Reopen,
            Entry::Lesson(lesson) => Plan::Course(Subject::Lesson(lesson)),
            Entry::Drill(drill) => Plan::Course(Subject::Drill(drill)),
            Entry::Level(level) => Plan::Game(Setup {
                board: self.board_for_level(free_play),
                situation: self.situation,
                ..Setup::new(level)
            }),
        }
    }
}

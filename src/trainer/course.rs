//! A run of exercises: a lesson, a round of a drill, or a rehearsal.

use std::time::Duration;

use super::exercise::with_squares_named;
use super::{Change, Drill, Exercise, LESSONS, Overlays, drills};
use crate::board::{Notation, Route};

#[derive(Clone, Debug)]
pub enum Subject {
    /// An index into [`LESSONS`].
    Lesson(usize),
    Drill(Drill),
    /// Has at least one move.
    Rehearsal(Route),
}

#[derive(Clone, Debug)]
pub struct Course {
    pub subject: Subject,
    pub step: usize,
    pub exercise: Exercise,
    pub elapsed: Duration,
    /// Earlier exercises that were done with no wrong answer and no hint.
    clean_before: usize,
    /// The exercise as it was first, and after each right answer since.
    earlier: Vec<Exercise>,
}

impl Subject {
    fn exercise(&self, step: usize, random: &mut fastrand::Rng) -> Exercise {
        match self {
            Self::Lesson(lesson) => (LESSONS[*lesson].pages[step].exercise)(),
            Self::Drill(drill) => drill.exercise(random),
            Self::Rehearsal(route) => drills::rehearsal(route, random),
        }
    }
}

impl Course {
    pub(super) fn new(subject: Subject, random: &mut fastrand::Rng) -> Self {
        let exercise = subject.exercise(0, random);
        Self {
            subject,
            step: 0,
            exercise,
            elapsed: Duration::ZERO,
            clean_before: 0,
            earlier: Vec::new(),
        }
    }

    pub fn steps(&self) -> usize {
        match &self.subject {
            Subject::Lesson(lesson) => LESSONS[*lesson].pages.len(),
            Subject::Drill(drill) => drill.questions(),
            Subject::Rehearsal(_) => 1,
        }
    }

    pub fn title(&self) -> String {
        match &self.subject {
            Subject::Lesson(lesson) => format!("{}. {}", lesson + 1, LESSONS[*lesson].title),
            Subject::Drill(drill) => drill.title().to_owned(),
            Subject::Rehearsal(_) => "Rehearsal".to_owned(),
        }
    }

    /// What a lesson's page teaches.
    pub fn text(&self, notation: Notation) -> Option<String> {
        let Subject::Lesson(lesson) = self.subject else { return None };
        Some(with_squares_named(LESSONS[lesson].pages[self.step].text, notation))
    }

    pub(super) fn overlays(&self) -> Overlays {
        let Subject::Lesson(lesson) = self.subject else { return Overlays::default() };
        Overlays::of(LESSONS[lesson].pages[self.step].overlays)
    }

    pub fn is_finished(&self) -> bool {
        self.exercise.done && self.step + 1 == self.steps()
    }

    fn clean_answers(&self) -> usize {
        self.clean_before + usize::from(self.exercise.clean)
    }

    pub(super) fn next_exercise(&mut self, random: &mut fastrand::Rng) {
        self.clean_before = self.clean_answers();
        self.step += 1;
        self.exercise = self.subject.exercise(self.step, random);
        self.earlier.clear();
    }

    /// Applies an answer, remembering the state before it if it changed the board.
    pub(super) fn answer<Said>(&mut self, give: impl FnOnce(&mut Exercise) -> Said) -> Said {
        let before = self.exercise.clone();
        let said = give(&mut self.exercise);
        if before.route != self.exercise.route || before.marked != self.exercise.marked {
            self.earlier.push(before);
        }
        said
    }

    /// Takes back one right answer; mistakes still count.
    pub(super) fn undo(&mut self) -> bool {
        let Some(before) = self.earlier.pop() else { return false };
        let clean = self.exercise.clean;
        self.exercise = before;
        self.exercise.clean = clean;
        true
    }

    /// What to say, and what to save, once the course is finished.
    pub(super) fn result(&self) -> (String, Option<Change>) {
        let (clean, asked) = (self.clean_answers(), self.steps());
        match self.subject {
            Subject::Lesson(lesson) => {
                ("Lesson done.".to_owned(), Some(Change::LessonDone(LESSONS[lesson].id)))
            }
            Subject::Drill(drill) => {
                let record = super::Record::of(
                    asked as u32,
                    clean as u32,
                    (clean == asked).then_some(self.elapsed),
                );
                (
                    format!("Round done: {clean} of {asked} without a slip."),
                    Some(Change::Result(drill.record_name(), record)),
                )
            }
            Subject::Rehearsal(_) if clean == asked => ("Done, without a slip.".to_owned(), None),
            Subject::Rehearsal(_) => ("Done, with a slip or a hint.".to_owned(), None),
        }
    }
}

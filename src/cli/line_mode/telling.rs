//! Puts into words what the full screen would show.

use anyhow::{Context, Result};

use super::LineMode;
use crate::trainer::{Drill, LESSONS, Level, commentary};
use crate::words::clock;

impl LineMode<'_> {
    pub(super) fn position(&self) -> Option<String> {
        let (route, notation) = (self.learner.trainer.route()?, self.learner.trainer.notation());
        Some(match route.last() {
            Some(knight) => {
                format!("Move {}: the knight is on {}.", route.moves(), notation.name(knight))
            }
            None => "The board is empty.".to_owned(),
        })
    }

    pub(super) fn report(&mut self, what: &str) -> Result<()> {
        let trainer = &mut self.learner.trainer;
        let (route, notation) =
            (trainer.route().context("nothing is being played")?.clone(), trainer.notation());
        let names = |squares: Vec<_>| {
            if squares.is_empty() { "none".to_owned() } else { notation.list(&squares) }
        };
        if what != "winning" {
            let squares = if what == "list" {
                route.squares().to_vec()
            } else {
                commentary::legal_moves(&route, notation)
            };
            return self.say(&names(squares));
        }
        trainer.game().context("that is for practice games")?;
        trainer.toggle_marks();
        self.consult_coach();
        let trainer = &mut self.learner.trainer;
        trainer.toggle_marks();
        let moves = trainer
            .game()
            .and_then(|game| game.assessment.clone())
            .map(|found| found.moves)
            .unwrap_or_default();
        let those = |wins| {
            names(moves.iter().filter(|judged| judged.1 == wins).map(|judged| judged.0).collect())
        };
        self.say(&format!("Winning: {}. Losing: {}.", those(true), those(false)))
    }

    /// Says everything that the full screen would show.
    pub(super) fn introduce(&mut self) -> Result<()> {
        let (trainer, mut lines) = (&self.learner.trainer, Vec::new());
        let Some(route) = trainer.route() else { return self.menu() };
        let notation = trainer.notation();
        if let Some(game) = trainer.game() {
            lines.push(format!(
                "{}. {} Time {}.",
                game.level.title(),
                game.goal(notation),
                clock(game.elapsed)
            ));
            lines.extend(self.position().filter(|_| route.first().is_some()));
        }
        if let Some(course) = trainer.course() {
            let exercise = &course.exercise;
            lines.push(format!("{}, {} of {}.", course.title(), course.step + 1, course.steps()));
            lines.extend(course.text(notation));
            lines.push(exercise.prompt(notation));
            lines.extend(
                (1..).zip(exercise.options()).map(|(number, option)| format!("{number}: {option}")),
            );
            lines.extend(
                (route.moves() > 0)
                    .then(|| format!("Played so far: {}.", notation.list(route.squares()))),
            );
            lines.extend(self.position().filter(|_| exercise.moves_the_knight()));
        }
        let blocked: Vec<_> = route.board().blocked().iter().collect();
        lines.extend(
            (!blocked.is_empty()).then(|| format!("Blocked: {}.", notation.list(&blocked))),
        );
        lines.iter().try_for_each(|line| self.say(line))
    }

    pub(super) fn menu(&mut self) -> Result<()> {
        let progress = self.learner.trainer.progress.clone();
        let result = |name: &str| {
            progress.records.get(name).map(|record| format!(" ({record})")).unwrap_or_default()
        };
        for (number, lesson) in (1..).zip(&LESSONS) {
            let done = if progress.lessons_done.contains(lesson.id) { " (done)" } else { "" };
            self.say(&format!("Lesson {number}: {}{done}", lesson.title))?;
        }
        for level in Level::ALL {
            self.say(&format!("{}{}", level.title(), result(&level.record_name(None))))?;
        }
        for drill in Drill::ALL {
            self.say(&format!(
                "Drill {}: {}{}",
                drill.name(),
                drill.title(),
                result(&drill.record_name())
            ))?;
        }
        self.say("Type one to begin, such as: lesson 1")
    }
}

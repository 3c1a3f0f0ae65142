//! The trainer, with no terminal.

mod coaching;
mod courses;
mod saving;

use knightwalk::board::{Notation, Size, Square};
use knightwalk::solver::Budget;
use knightwalk::trainer::{Command, Level, Plan, Progress, Setup, Trainer};

fn square(name: &str) -> Square {
    Notation::new(Size::STANDARD).parse(name).unwrap()
}

fn trainer() -> Trainer {
    Trainer::new(Progress::default(), Notation::new(Size::STANDARD), 1)
}

fn game(start: &str, end: Option<&str>) -> Trainer {
    let level = if end.is_some() { Level::GivenPair } else { Level::GivenStart };
    let mut trainer = trainer();
    trainer
        .begin(Plan::Game(Setup {
            start: Some(square(start)),
            end: end.map(square),
            ..Setup::new(level)
        }))
        .unwrap();
    trainer
}

/// Gives a command, lets the coach catch up, and returns all that was said.
fn tell(trainer: &mut Trainer, command: Command) -> String {
    trainer.command(command);
    while let Some((revision, question)) = trainer.question() {
        trainer.hear(revision, question.assess(&Budget::untimed()));
    }
    let remarks = trainer.remark.clone().into_iter().chain(trainer.warning());
    remarks.map(|remark| remark.text).collect::<Vec<_>>().join(" ")
}

fn play(trainer: &mut Trainer, squares: &str) -> String {
    squares.split(' ').map(|name| tell(trainer, Command::Play(square(name)))).last().unwrap()
}

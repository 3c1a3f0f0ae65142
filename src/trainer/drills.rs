//! Short rounds of questions, drawn at random.

use super::exercise::{Exercise, Task};
use super::level::{random_end, random_square};
use crate::board::{Board, Route, Size, Square};
use crate::solver::paths::Distances;
use crate::solver::tour::method::{Shape, Situation, System};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Drill {
    /// Name the system of a square
    System,
    /// Finish one system
    Finish,
    /// Name the situation for a start and an end
    Situation,
    /// Reach a square in the fewest moves
    Reach,
    /// Reach a square in the fewest moves, round blocked squares
    Blocked,
}

const BLOCKED_SQUARES: usize = 12;

impl Drill {
    pub const ALL: [Self; 5] =
        [Self::System, Self::Finish, Self::Situation, Self::Reach, Self::Blocked];

    pub fn title(self) -> &'static str {
        [
            "Name the system",
            "Finish one system",
            "Name the situation",
            "Fewest moves",
            "Fewest moves, blocked",
        ][self as usize]
    }

    /// What the line mode calls it.
    pub fn name(self) -> &'static str {
        ["system", "finish", "situation", "reach", "blocked"][self as usize]
    }

    pub fn record_name(self) -> String {
        format!("drill/{}", self.name())
    }

    pub fn questions(self) -> usize {
        match self {
            Self::System | Self::Situation => 10,
            Self::Reach | Self::Blocked => 5,
            Self::Finish => 3,
        }
    }

    pub(super) fn exercise(self, random: &mut fastrand::Rng) -> Exercise {
        let square = random_square(random);
        match self {
            Self::System => name_the_system(square),
            Self::Finish => Exercise::new(
                format!(
                    "From {{{square}}}, finish its system a quadrant at a time, so that the tour could go on."
                ),
                &Board::standard(),
                &[square],
                None,
                Task::Method { squares: 16 },
            ),
            Self::Situation => {
                let situation = Situation::ALL[random.u32(..3) as usize];
                name_the_situation(square, random_end(square, Some(situation), random))
            }
            Self::Reach => random_reach(0, random),
            Self::Blocked => random_reach(BLOCKED_SQUARES, random),
        }
    }
}

pub(super) fn name_the_system(square: Square) -> Exercise {
    let system = System::of(square);
    let (shape, rim) = (
        system.shape().name(),
        if system.shape() == Shape::Diamond { "in a corner or the middle" } else { "on a side" },
    );
    let task = Task::Choose {
        options: System::ALL.map(|system| system.name().to_owned()).to_vec(),
        right: system as usize,
        because: format!("{{{square}}} is in a {}.", system.name()),
        clue: format!(
            "{{{square}}} is {rim} of its quadrant, so in a {shape}. Follow its loop: is its top on the left or the right?"
        ),
    };
    Exercise::new(
        format!("Which pattern is {{{square}}} in?"),
        &Board::standard(),
        &[square],
        None,
        task,
    )
}

pub(super) fn name_the_situation(start: Square, end: Square) -> Exercise {
    let [first, last] = [start, end].map(|square| System::of(square).name());
    let because = format!("{{{start}}} is in a {first} and {{{end}}} in a {last}.");
    let task = Task::Choose {
        options: Situation::ALL.map(|situation| situation.place_of_end().to_owned()).to_vec(),
        right: Situation::of(start, end) as usize,
        clue: because.clone(),
        because,
    };
    let prompt = format!("From {{{start}}} to {{{end}}}: which situation? The end is in:");
    Exercise::new(prompt, &Board::standard(), &[start], Some(end), task)
}

pub(super) fn reach(board: &Board, start: Square, end: Square) -> Exercise {
    let prompt = format!("Take the knight from {{{start}}} to {{{end}}} in the fewest moves.");
    Exercise::new(prompt, board, &[start], Some(end), Task::Reach)
}

fn random_reach(blocked: usize, random: &mut fastrand::Rng) -> Exercise {
    loop {
        let board =
            Board::with_blocked(Size::STANDARD, (0..blocked).map(|_| random_square(random)));
        let (start, end) = (random_square(random), random_square(random));
        if board.is_open(start)
            && Distances::from(&board, start).to(end).is_some_and(|moves| moves >= 2)
        {
            return reach(&board, start, end);
        }
    }
}

/// A memorised route, from a random square of it. A closed tour goes all the way round.
pub(super) fn rehearsal(route: &Route, random: &mut fastrand::Rng) -> Exercise {
    let (before, after) = route.squares().split_at(random.u32(..route.moves() as u32) as usize);
    let (order, how_far) = if route.is_closed_tour() {
        ([after, before].concat(), "all the way round")
    } else {
        (after.to_vec(), "to its end")
    };
    let prompt = format!("Play the route from memory, from the knight's square {how_far}.");
    Exercise::new(prompt, route.board(), &after[..1], None, Task::Recite(order.into()))
}

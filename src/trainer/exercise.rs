//! One small thing to do on the board. A wrong answer is refused with the reason, so a learner
//! can never be stuck in one.

use std::sync::Arc;

use super::{Remark, Tone, advice};
use crate::board::{Board, Notation, Route, Square};
use crate::solver::paths::Distances;
use crate::solver::tour::method;
use crate::words::{counted, length};

#[derive(Clone, Debug)]
pub(super) enum Task {
    /// Find `needed` of the `right` squares. `about` says something true of a wrong one.
    Pick {
        right: Vec<Square>,
        needed: usize,
        about: fn(Square) -> String,
    },
    Choose {
        options: Vec<String>,
        right: usize,
        because: String,
        clue: String,
    },
    /// Get to the end in the fewest moves.
    Reach,
    /// Play by the method until this many squares are visited.
    Method {
        squares: usize,
    },
    /// Play these squares, of which the first is given. Shared, as undo keeps a copy a move.
    Recite(Arc<[Square]>),
}

#[derive(Clone, Debug)]
pub struct Exercise {
    /// What to do. `{a1}` stands for a square, to be named in the learner's notation.
    prompt: String,
    pub route: Route,
    pub end: Option<Square>,
    /// Squares found so far, or pointed out by the question.
    pub marked: Vec<Square>,
    pub done: bool,
    /// No wrong answer and no hint.
    pub clean: bool,
    task: Task,
}

impl Exercise {
    pub(super) fn new(
        prompt: impl Into<String>,
        board: &Board,
        played: &[Square],
        end: Option<Square>,
        task: Task,
    ) -> Self {
        let route = Route::legal_prefix(board, played.iter().copied()).0;
        Self {
            prompt: prompt.into(),
            route,
            end,
            marked: Vec::new(),
            done: false,
            clean: true,
            task,
        }
    }

    pub fn prompt(&self, notation: Notation) -> String {
        let to_go =
            self.squares_to_go().filter(|&left| left > 0).map(|left| format!(" {left} to go."));
        with_squares_named(&self.prompt, notation) + &to_go.unwrap_or_default()
    }

    /// Empty unless the answer is one of a list.
    pub fn options(&self) -> &[String] {
        match &self.task {
            Task::Choose { options, .. } => options,
            _ => &[],
        }
    }

    pub fn moves_the_knight(&self) -> bool {
        matches!(self.task, Task::Reach | Task::Method { .. } | Task::Recite(_))
    }

    /// Squares still to visit, where that gives nothing away.
    fn squares_to_go(&self) -> Option<usize> {
        match &self.task {
            Task::Method { squares } => Some(squares - self.route.squares().len()),
            Task::Recite(order) => Some(order.len() - self.route.squares().len()),
            Task::Pick { needed, .. } if *needed > 1 => Some(needed - self.marked.len()),
            _ => None,
        }
    }

    pub(super) fn choose(&mut self, option: usize, notation: Notation) -> Remark {
        match &self.task {
            Task::Choose { right, because, .. } if option == *right => {
                self.done = true;
                Tone::Good.says(format!("Correct. {}", with_squares_named(because, notation)))
            }
            Task::Choose { options, clue, .. } if option < options.len() => {
                self.clean = false;
                Tone::Bad.says(format!(
                    "Not \"{}\". {}",
                    options[option],
                    with_squares_named(clue, notation)
                ))
            }
            _ => self.wrong_kind_of_answer(),
        }
    }

    pub(super) fn play(&mut self, square: Square, notation: Notation) -> Remark {
        let name = notation.name(square);
        let verdict = match &self.task {
            Task::Choose { .. } => return self.wrong_kind_of_answer(),
            Task::Pick { .. } if self.marked.contains(&square) => {
                return Tone::Plain.says(format!("You have {name} already"));
            }
            Task::Pick { right, needed, .. } if right.contains(&square) => {
                self.marked.push(square);
                self.done = self.marked.len() == *needed;
                Ok(format!("Yes, {name}"))
            }
            Task::Pick { about, .. } => {
                Err(format!("{name} is {}", with_squares_named(&about(square), notation)))
            }
            _ => self.move_knight(square, notation),
        };
        self.clean &= verdict.is_ok();
        verdict.map_or_else(
            |why| Tone::Bad.says(format!("No: {why}")),
            |praise| Tone::Good.says(praise),
        )
    }

    fn move_knight(&mut self, square: Square, notation: Notation) -> Result<String, String> {
        let mut after = self.route.clone();
        after.push(square).map_err(|fault| fault.reason(notation))?;
        let (name, visited) = (notation.name(square), after.squares().len());
        let (praise, done) = match &self.task {
            Task::Recite(order) if order[visited - 1] != square => {
                return Err(format!("{name} is a legal move, but not the next one in this tour"));
            }
            Task::Recite(order) => (format!("Yes, {name}"), visited == order.len()),
            Task::Method { squares } => (self.by_method(&after, notation)?, visited == *squares),
            _ if Some(square) == self.end => {
                (format!("{name} in {}: the fewest", length(after.moves())), true)
            }
            _ if self.nearer_squares().contains(&square) => {
                (format!("Yes, {name} is a move nearer"), false)
            }
            _ => return Err(format!("{name} is a legal move, but it takes the knight no nearer")),
        };
        (self.route, self.done) = (after, done);
        Ok(praise)
    }

    fn by_method(&self, after: &Route, notation: Notation) -> Result<String, String> {
        let danger = advice::danger_note(after, self.end, notation);
        if let Some(slip) = method::first_slip(after.squares(), self.end) {
            return Err(slip.departure.describe(notation));
        }
        if method::complete(after.squares(), self.end).is_none() {
            return Err(format!("{}.{danger}", advice::stalled(after, self.end, notation)));
        }
        let square = after.squares()[after.moves()];
        let risky = if danger.is_empty() { "" } else { " It works here." };
        Ok(format!("{}: {}.{danger}{risky}", notation.name(square), method::place_name(square)))
    }

    fn nearer_squares(&self) -> Vec<Square> {
        let (Some(knight), Some(end)) = (self.route.last(), self.end) else { return Vec::new() };
        let distances = Distances::from(self.route.board(), end);
        self.route
            .legal_moves()
            .filter(|&square| distances.to(square) < distances.to(knight))
            .collect()
    }

    /// What to say, and the square to point at.
    pub(super) fn hint(&mut self, notation: Notation) -> (Remark, Option<Square>) {
        self.clean = false;
        let played = self.route.squares();
        let (square, why) = match &self.task {
            Task::Choose { options, right, .. } => {
                return (
                    Tone::Plain.says(format!("Hint: {}, {}", right + 1, options[*right])),
                    None,
                );
            }
            Task::Pick { right, .. } => {
                (right.iter().copied().find(|square| !self.marked.contains(square)), None)
            }
            Task::Recite(order) => (order.get(played.len()).copied(), None),
            Task::Reach => {
                (self.nearer_squares().first().copied(), Some("It is a move nearer.".to_owned()))
            }
            Task::Method { .. } => {
                let tour =
                    [played, &method::complete(played, self.end).unwrap_or_default()].concat();
                (
                    tour.get(played.len()).copied(),
                    method::reason_for(&tour, self.end, played.len(), notation),
                )
            }
        };
        let name = square.map(|square| notation.name(square)).unwrap_or_default();
        (Tone::Plain.says(format!("Hint: {name}. {}", why.unwrap_or_default()).trim_end()), square)
    }

    fn wrong_kind_of_answer(&self) -> Remark {
        Tone::Plain.says(match self.options().len() {
            0 => "Answer with a square".to_owned(),
            many => format!("Answer with the number of one of the {}", counted(many, "choice")),
        })
    }
}

/// Reads the name of a square of the standard board that is written in the source.
pub(super) fn named(name: &str) -> Square {
    Notation::new(crate::board::Size::STANDARD).parse(name).unwrap_or_default()
}

pub(super) fn with_squares_named(text: &str, notation: Notation) -> String {
    let pieces = text.split(['{', '}']).enumerate();
    pieces
        .map(
            |(place, piece)| {
                if place % 2 == 1 { notation.name(named(piece)) } else { piece.to_owned() }
            },
        )
        .collect()
}

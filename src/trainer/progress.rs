//! What a learner has done, as it is saved.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Game, Level};
use crate::board::{Board, Notation, Route, Size, Square};
use crate::words::clock;

/// Each running copy keeps its own game; the oldest go when there are more than this.
const GAMES_KEPT: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub lessons_done: BTreeSet<String>,
    pub records: BTreeMap<String, Record>,
    pub warnings: Warnings,
    /// The most recently played last.
    games: Vec<SavedGame>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub tried: u32,
    pub succeeded: u32,
    pub best_ms: Option<u64>,
}

/// When the coach speaks up unasked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Warnings {
    /// After every move
    #[default]
    Instant,
    /// Only when no move is left
    End,
    /// Never
    Off,
}

/// Saving applies changes to the file as it is then, so two running copies lose nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    LessonDone(&'static str),
    Result(String, Record),
    Warnings(Warnings),
    SaveGame(SavedGame),
    ForgetGame(u32),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    id: u32,
    level: Level,
    board: String,
    blocked: Vec<String>,
    given_start: bool,
    end: Option<String>,
    squares: Vec<String>,
    undone: Vec<String>,
    elapsed_ms: u64,
    aided: bool,
}

impl Progress {
    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::LessonDone(id) => {
                self.lessons_done.insert((*id).to_owned());
            }
            Change::Result(name, record) => {
                self.records.entry(name.clone()).or_default().add(*record)
            }
            Change::Warnings(warnings) => self.warnings = *warnings,
            Change::SaveGame(game) => {
                self.games.retain(|saved| saved.id != game.id);
                self.games.push(game.clone());
                self.games.drain(..self.games.len().saturating_sub(GAMES_KEPT));
            }
            Change::ForgetGame(id) => self.games.retain(|saved| saved.id != *id),
        }
    }

    pub fn game_in_progress(&self) -> Option<Game> {
        self.games.last()?.restore()
    }

    pub fn holds_game(&self, id: u32) -> bool {
        self.games.iter().any(|game| game.id == id)
    }

    pub(super) fn is_sound(&self) -> bool {
        self.games.iter().all(|game| game.restore().is_some())
    }
}

impl Warnings {
    pub fn next(self) -> Self {
        match self {
            Self::Instant => Self::End,
            Self::End => Self::Off,
            Self::Off => Self::Instant,
        }
    }

    pub fn name(self) -> &'static str {
        ["instant", "only at the end", "off"][self as usize]
    }
}

impl Record {
    pub fn of(tried: u32, succeeded: u32, time: Option<Duration>) -> Self {
        Self { tried, succeeded, best_ms: time.map(|time| time.as_millis() as u64) }
    }

    fn add(&mut self, other: Self) {
        self.tried = self.tried.saturating_add(other.tried);
        self.succeeded = self.succeeded.saturating_add(other.succeeded);
        self.best_ms = self.best_ms.into_iter().chain(other.best_ms).min();
    }
}

impl fmt::Display for Record {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} of {}", self.succeeded, self.tried)?;
        self.best_ms
            .map_or(Ok(()), |best| write!(out, ", best {}", clock(Duration::from_millis(best))))
    }
}

impl SavedGame {
    pub(super) fn of(game: &Game) -> Self {
        let names = |squares: &[Square]| squares.iter().map(Square::to_string).collect();
        let board = game.route.board();
        Self {
            id: game.id,
            level: game.level,
            board: board.size().to_string(),
            blocked: board.blocked().iter().map(|square| square.to_string()).collect(),
            given_start: game.given_start,
            end: game.end.map(|end| end.to_string()),
            squares: names(game.route.squares()),
            undone: names(&game.undone),
            elapsed_ms: game.elapsed.as_millis() as u64,
            aided: game.aided,
        }
    }

    /// `None` when it is not a game that could have been played.
    fn restore(&self) -> Option<Game> {
        let size: Size = self.board.parse().ok()?;
        let squares = |names: &[String]| -> Option<Vec<Square>> {
            names.iter().map(|name| Notation::new(size).parse(name).ok()).collect()
        };
        let board = Board::with_blocked(size, squares(&self.blocked)?);
        let end = squares(self.end.as_slice())?.pop();
        let playable = (self.level == Level::FreePlay || board.is_standard())
            && crate::solver::paths::check_size(&board).is_ok()
            && end.is_none_or(|end| board.is_open(end) && self.given_start)
            && !(self.given_start && self.squares.is_empty());
        playable.then_some(Game {
            id: self.id,
            level: self.level,
            route: Route::verify(&board, squares(&self.squares)?).ok()?,
            given_start: self.given_start,
            end,
            undone: squares(&self.undone)?,
            elapsed: Duration::from_millis(self.elapsed_ms),
            aided: self.aided,
            assessment: None,
        })
    }
}

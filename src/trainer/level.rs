//! The levels of practice, and the squares that a game is given.

use serde::{Deserialize, Serialize};

use crate::board::{Board, Notation, Size, Square};
use crate::solver::tour::method::Situation;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    AnyStart,
    GivenStart,
    GivenPair,
    Blindfold,
    FreePlay,
}

impl Level {
    pub const ALL: [Self; 5] =
        [Self::AnyStart, Self::GivenStart, Self::GivenPair, Self::Blindfold, Self::FreePlay];

    pub fn title(self) -> &'static str {
        [
            "Level 1: any start",
            "Level 2: a given start",
            "Level 3: start and end",
            "Level 4: blindfold",
            "Free play",
        ][self as usize]
    }

    pub fn summary(self) -> &'static str {
        match self {
            Self::AnyStart => "Start where you like and visit all 64 squares.",
            Self::GivenStart => "Visit all 64 squares from a start that you are given.",
            Self::GivenPair => "Tour from a given start to a given end, as performers do.",
            Self::Blindfold => "A given start and end, on an empty board. You type the squares.",
            Self::FreePlay => "Tour a board of any size, with or without blocked squares.",
        }
    }

    pub fn draws_an_end(self) -> bool {
        matches!(self, Self::GivenPair | Self::Blindfold)
    }

    /// The name that saved results go by.
    pub fn record_name(self, situation: Option<Situation>) -> String {
        let level = ["level-1", "level-2", "level-3", "level-4", "free-play"][self as usize];
        match situation {
            Some(situation) => format!("{level}/situation-{}", situation.number()),
            None => level.to_owned(),
        }
    }
}

/// What a learner asks for. Squares that the level needs and that are not chosen are drawn.
#[derive(Clone, Debug)]
pub struct Setup {
    pub level: Level,
    /// Used by free play only; the other levels are on the standard board.
    pub board: Board,
    pub start: Option<Square>,
    pub end: Option<Square>,
    pub situation: Option<Situation>,
}

impl Setup {
    pub fn new(level: Level) -> Self {
        Self { level, board: Board::standard(), start: None, end: None, situation: None }
    }

    /// The same request with every square settled, or why it cannot be played.
    pub(super) fn settle(
        &self,
        random: &mut fastrand::Rng,
        notation: Notation,
    ) -> Result<Self, String> {
        let mut setup = self.clone();
        if self.level != Level::FreePlay {
            setup.board = Board::standard();
        }
        if setup.board.open_count() == 0 {
            return Err("every square of this board is blocked".to_owned());
        }
        if let Some(square) =
            self.start.into_iter().chain(self.end).find(|&square| !setup.board.is_open(square))
        {
            return Err(format!("{} is blocked: choose an open square", notation.name(square)));
        }
        match self.level {
            Level::AnyStart if self.start.is_some() => {
                return Err(
                    "level 1 takes no squares: level 2 takes a start, and level 3 an end too"
                        .to_owned(),
                );
            }
            Level::GivenStart if self.end.is_some() => {
                return Err("level 2 takes only a start: level 3 takes an end too".to_owned());
            }
            Level::AnyStart => {}
            Level::FreePlay => setup.refuse_same_square()?,
            Level::GivenStart | Level::GivenPair | Level::Blindfold => {
                let start = *setup.start.get_or_insert_with(|| random_square(random));
                if self.level.draws_an_end() {
                    let end =
                        *setup.end.get_or_insert_with(|| random_end(start, self.situation, random));
                    setup.refuse_same_square()?;
                    refuse_same_colour(start, end, notation)?;
                }
            }
        }
        Ok(setup)
    }

    fn refuse_same_square(&self) -> Result<(), String> {
        match self.end {
            Some(_) if self.start == self.end => {
                Err("the start and the end must be different squares".to_owned())
            }
            _ => Ok(()),
        }
    }
}

fn refuse_same_colour(start: Square, end: Square, notation: Notation) -> Result<(), String> {
    if start.is_dark() != end.is_dark() {
        return Ok(());
    }
    Err(format!(
        "no tour joins {} and {}: both are {}, and 63 moves change colour 63 times; choose one square of each colour",
        notation.name(start),
        notation.name(end),
        start.colour_name()
    ))
}

pub(super) fn random_square(random: &mut fastrand::Rng) -> Square {
    Square::new(random.u32(..8), random.u32(..8))
}

/// Every start has ends in all three situations.
pub(super) fn random_end(
    start: Square,
    situation: Option<Situation>,
    random: &mut fastrand::Rng,
) -> Square {
    let fits = |end: &Square| {
        end.is_dark() != start.is_dark()
            && situation.is_none_or(|wanted| Situation::of(start, *end) == wanted)
    };
    let ends: Vec<Square> = Size::STANDARD.squares().filter(fits).collect();
    ends[random.u32(..ends.len() as u32) as usize]
}

//! Finds and counts paths and tours. Knows nothing of terminals or files.

mod budget;
mod frontier;
pub mod paths;
pub mod tour;

pub use budget::{Budget, GaveUp};
pub use frontier::count_tours;

/// How a search ends. Giving up is never evidence that there is no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome<Answer, Reason> {
    Found(Answer),
    Impossible(Reason),
    GaveUp(GaveUp),
}

impl<Answer, Reason> Outcome<Answer, Reason> {
    pub fn map<Other>(self, convert: impl FnOnce(Answer) -> Other) -> Outcome<Other, Reason> {
        match self {
            Self::Found(answer) => Outcome::Found(convert(answer)),
            Self::Impossible(reason) => Outcome::Impossible(reason),
            Self::GaveUp(why) => Outcome::GaveUp(why),
        }
    }

    pub fn found(self) -> Option<Answer> {
        match self {
            Self::Found(answer) => Some(answer),
            Self::Impossible(_) | Self::GaveUp(_) => None,
        }
    }
}

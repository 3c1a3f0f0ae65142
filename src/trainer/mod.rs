//! Lessons, drills, practice games and their coach. The full screen and the line mode both drive
//! one [`Trainer`].

mod advice;
pub mod coach;
pub mod commentary;
mod course;
mod drills;
mod exercise;
mod game;
mod lessons;
mod level;
mod overlays;
mod progress;
mod session;
mod store;

pub use course::{Course, Subject};
pub use drills::Drill;
pub use exercise::Exercise;
pub use game::Game;
pub use lessons::LESSONS;
pub use level::{Level, Setup};
pub use overlays::{Overlay, Overlays};
pub use progress::{Change, Progress, Record, Warnings};
pub use session::{Activity, Command, Plan, Trainer};
pub use store::{Store, StoreError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Caution,
    Bad,
}

/// Something said to the learner, in whole sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub tone: Tone,
    pub text: String,
}

impl Tone {
    pub fn says(self, text: impl AsRef<str>) -> Remark {
        Remark { tone: self, text: crate::words::sentence(text.as_ref()) }
    }
}

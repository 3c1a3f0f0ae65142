//! A message in the status line, which stays until the next key.

use crate::trainer::Tone;
use crate::words::{printable, sentence};

#[derive(Clone, Debug)]
pub struct Notice {
    pub tone: Tone,
    pub lines: Vec<String>,
    /// Text to be selected with the mouse, which is left to the terminal while this shows.
    pub offer: Option<Offer>,
}

#[derive(Clone, Debug)]
pub struct Offer {
    /// As in "the tour".
    pub what: String,
    pub text: String,
}

impl Notice {
    pub fn new(tone: Tone, message: impl AsRef<str>) -> Self {
        Self { tone, lines: vec![sentence(&printable(message.as_ref()))], offer: None }
    }

    pub fn plain(message: impl AsRef<str>) -> Self {
        Self::new(Tone::Plain, message)
    }

    pub fn problem(message: impl AsRef<str>) -> Self {
        Self::new(Tone::Bad, message)
    }

    pub fn switched(what: &str, on: bool) -> Self {
        Self::plain(format!("{what} {}", if on { "on" } else { "off" }))
    }
}

//! What the app asks the outside world to do, and what it hears back.

use std::path::PathBuf;
use std::time::Duration;

use super::notice::Notice;
use super::sharing::ExportJob;
use crate::import::{Hints, Written};
use crate::trainer::Change;

/// Searches of one kind replace one another; different kinds run side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lane {
    Paths,
    Rows,
    Count,
    Distances,
    Tour,
    Coach,
}

pub enum Effect {
    /// The work delivers its own answer; [`Event::Searched`] should follow it.
    Search(Lane, Box<dyn FnOnce() + Send>),
    Export(Box<ExportJob>),
    Open(PathBuf, Hints),
    Copy {
        what: String,
        text: String,
    },
    Save(Vec<Change>),
    Repaint,
    Suspend,
    Quit,
}

pub enum Event {
    Input(crossterm::event::Event),
    TimePassed(Duration),
    Searched,
    Notice(Notice),
    /// An export would replace these files, which this run did not write.
    WouldReplace(Box<ExportJob>, Vec<String>),
    /// An export made text that is meant for the clipboard.
    TextReady {
        what: String,
        text: String,
    },
    Opened(PathBuf, Box<Written>),
    Saved(Result<(), String>),
}

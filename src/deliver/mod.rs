//! Gets results to the person: as files, on a clipboard, or down an SSH link.

pub mod clipboard;
pub mod escapes;
pub mod fetch;
pub mod files;
mod subject;
mod surroundings;

pub use subject::{MAX_PICTURED_PATHS, PathSource, Subject};
pub use surroundings::{Multiplexer, Surroundings};

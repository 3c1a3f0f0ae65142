//! Reads routes and board maps as people write them.
//!
//! Bytes become text (`decode`), the text loses its titles and remarks (`body`), and what is left
//! is read in every form that its shape allows. Each reading is scored over its whole length, so
//! that one slip cannot make another form look likelier, and `choice` takes the best or refuses.

mod asides;
mod body;
mod choice;
mod decode;
mod digits;
mod error;
mod grid;
mod hints;
mod json;
mod line;
mod map;
mod names;
mod numbers;
mod pairs;
mod rows;
mod ruler;
mod steps;
mod table;
mod titles;
mod token;
mod written;

pub use decode::{MAX_BYTES, read_bytes};
pub use error::{ImportError, Place};
pub use hints::Hints;
pub use map::read_map;
pub use written::{Written, WrittenFault};

use body::Body;

/// The most squares, numbers, cells or lines that a written route may hold. Bounds the memory.
pub const MAX_ITEMS: usize = 5_000_000;

/// An error means unreadable or ambiguous. An illegal move is a [`Written`] with a fault.
pub fn read_route(bytes: &[u8], hints: &Hints) -> Result<Written, ImportError> {
    let (text, encoding) = decode::decode(bytes)?;
    let mut written = match json::read(&text, hints)? {
        Some(written) => written,
        None => match json::longest_array(&text) {
            Some((array, assumption)) => read_text(&array, hints, Some(assumption))?,
            None => read_text(&text, hints, None)?,
        },
    };
    written.assumptions.extend(encoding.map(|name| format!("the text is {name}")));
    Ok(written)
}

fn read_text(
    text: &str,
    hints: &Hints,
    assumption: Option<String>,
) -> Result<Written, ImportError> {
    let body = Body::find(text)?;
    let read = if body.names_its_squares() { names::read } else { choice::read_numbers };
    let mut written = read(&body, hints)?.accepted()?;
    written.assumptions.extend(body.skipped.into_iter().chain(assumption));
    Ok(written)
}

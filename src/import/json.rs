//! The JSON that `tour` and `paths` print. From other JSON, the longest array is taken.

use std::fmt;

use serde::de::{self, Deserialize, Deserializer};

use super::names::Name;
use super::steps::Steps;
use super::token::{Kind, tokens};
use super::{Hints, ImportError, MAX_ITEMS, Written};
use crate::board::Size;
use crate::words::{printable, quoted};

#[derive(serde::Deserialize)]
struct Document {
    version: Option<u64>,
    board: Option<String>,
    #[serde(default)]
    blocked: Vec<Name>,
    tour: Option<Vec<Name>>,
    paths: Option<Vec<Box<[Name]>>>,
}

/// None when the text is not an object with our keys.
pub(super) fn read(text: &str, hints: &Hints) -> Result<Option<Written>, ImportError> {
    let Some(start) = object_start(text) else { return Ok(None) };
    if text.bytes().filter(|&byte| byte == b',').count() > MAX_ITEMS {
        return Err(ImportError::TooManyItems);
    }
    let mut documents = serde_json::Deserializer::from_str(&text[start..]).into_iter::<Document>();
    let document = match documents.next() {
        Some(Ok(document)) => document,
        Some(Err(error)) if text.contains("\"version\"") || error.is_eof() => {
            // Serde repeats a misplaced string in full.
            let cause = error.to_string();
            let cause = if cause.len() > 160 { quoted(&cause) } else { printable(&cause) };
            return Err(ImportError::BadJson(cause));
        }
        _ => return Ok(None),
    };
    let others = documents.take_while(Result::is_ok).count();
    let names = match (document.version, document.tour, document.paths.as_deref()) {
        (Some(version @ (0 | 2..)), ..) => return Err(ImportError::JsonVersion(version)),
        (None, None, None) => return Ok(None),
        _ if others > 0 => return Err(ImportError::SeveralRoutes(others + 1)),
        (_, Some(tour), _) => tour,
        (_, _, Some([path])) => path.to_vec(),
        (_, _, Some(paths @ [_, _, ..])) => return Err(ImportError::SeveralRoutes(paths.len())),
        _ => Vec::new(),
    };
    if names.is_empty() {
        return Err(ImportError::JsonWithoutRoute);
    }
    let steps = Steps::plain(names);
    let (size, size_assumed) = match document.board {
        Some(size) => (size.parse::<Size>()?, None),
        None => {
            let (board, assumed) = hints.board_for(&steps.squares(Name::square))?;
            (board.size(), assumed)
        }
    };
    let on_board = |hole: Name| {
        hole.square().filter(|&square| size.contains(square)).ok_or_else(|| {
            ImportError::BadJson(format!(
                "the blocked square {} is off the {size} board",
                hole.spelt()
            ))
        })
    };
    let holes: Result<Vec<_>, _> = document.blocked.into_iter().map(on_board).collect();
    let board = hints.board(size, holes?)?;
    let form = ("squares in JSON", hints.numbering.unwrap_or_default());
    Ok(Some(steps.walk(&board, form, Name::square, Name::spelt).assuming(size_assumed).written))
}

/// Past this, another program's object is not worth the memory that a tree of it takes.
const MAX_FOREIGN_BYTES: usize = 4 << 20;

/// The longest array in another program's object, as text, and the assumption that it is the route.
pub(super) fn longest_array(text: &str) -> Option<(String, String)> {
    let object =
        Some(&text[object_start(text)?..]).filter(|object| object.len() <= MAX_FOREIGN_BYTES)?;
    let object: serde_json::Map<_, _> = serde_json::from_str(object).ok()?;
    let arrays = object.iter().filter(|(_, value)| value.is_array());
    let (key, array) =
        arrays.map(|(key, array)| (key, array.to_string())).max_by_key(|(_, array)| array.len())?;
    Some((
        array,
        format!("the route is the JSON's {}, and its other keys are skipped", quoted(key)),
    ))
}

/// The first bracket, if it opens an object. A title or a summary may stand above it.
fn object_start(text: &str) -> Option<usize> {
    let start = text.find(['{', '['])?;
    text[start..].strip_prefix('{')?.trim_start().starts_with('"').then_some(start)
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(NameVisitor)
    }
}

struct NameVisitor;

impl de::Visitor<'_> for NameVisitor {
    type Value = Name;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a square such as \"a1\"")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Name, E> {
        match tokens(text).next() {
            Some(token) if token.kind == Kind::Name && token.text == text.trim() => {
                Ok(Name::new(token.text))
            }
            _ => Err(E::custom(format_args!("{} is not a square such as a1", quoted(text)))),
        }
    }
}

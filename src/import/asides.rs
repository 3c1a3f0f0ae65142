//! Makes sure that skipping a title, a label or a closing line loses no part of a list.
//!
//! Such text may name the list's own ends, as "Tour from a1 to h8" does. Any other square in it
//! may be a move, and only the writer can say.

use super::ImportError;
use super::body::Body;
use super::token::{Kind, Token, tokens};
use crate::board::{Board, Square};

/// What the words before a square say that it is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cue {
    Start,
    End,
}

const STARTS: [&str; 6] = ["start", "starts", "started", "starting", "begin", "began"];
const ENDS: [&str; 8] = ["end", "ends", "ended", "ending", "finish", "finished", "finally", "then"];
const LINKS: [&str; 7] = ["at", "on", "from", "to", "with", "square", "position"];

/// How a kind of list spells one square: the item that some tokens start with, if they do, and
/// whether it looks like a square even without a word such as "start" before it.
pub(super) type Spelling<T> = fn(&[Token]) -> Option<(T, bool)>;

/// The most tokens that one square takes, as in `( 1 2 )`.
const LONGEST_SQUARE: usize = 4;

/// The refusal for the first skipped text that holds a square other than the ends of `items`.
pub(super) fn doubt<T: Copy + PartialEq>(
    body: &Body,
    (items, board): (&[T], &Board),
    spelling: Spelling<T>,
    locate: impl Fn(T) -> Option<Square>,
) -> Option<ImportError> {
    let (&first, &last) = items.first().zip(items.last())?;
    let closes = locate(first).zip(locate(last)).is_some_and(|(a, b)| a.is_knight_move_from(b));
    let is_stray = |cue, (item, is_evident): (T, bool)| match cue {
        Some(Cue::Start) => item != first,
        Some(Cue::End) => item != last && !(closes && item == first),
        None => {
            let is_open = locate(item).is_some_and(|square| board.is_open(square));
            is_evident && is_open && item != first && item != last
        }
    };
    let holds_stray = |text: &str| {
        let mut rest =
            tokens(text).filter(|token| !matches!(token.kind, Kind::Separator(_) | Kind::Sign));
        let (mut ahead, mut cue): (Vec<_>, _) =
            (rest.by_ref().take(LONGEST_SQUARE).collect(), None);
        while !ahead.is_empty() {
            if spelling(&ahead).is_some_and(|found| is_stray(cue, found)) {
                return true;
            }
            cue = cue_after(ahead.remove(0).text, cue);
            ahead.extend(rest.next());
        }
        false
    };
    let (line, text) = body.asides().find(|(_, text)| holds_stray(text))?;
    Some(ImportError::Ambiguous {
        cause: format!("{} names a square that may be part of the route", line.place(text)),
        remedy: "write its squares without the words, or put // before a remark".to_owned(),
    })
}

fn cue_after(word: &str, cue: Option<Cue>) -> Option<Cue> {
    let is_in = |words: &[&str]| words.iter().any(|known| known.eq_ignore_ascii_case(word));
    if is_in(&STARTS) {
        Some(Cue::Start)
    } else if is_in(&ENDS) {
        Some(Cue::End)
    } else {
        cue.filter(|_| is_in(&LINKS))
    }
}

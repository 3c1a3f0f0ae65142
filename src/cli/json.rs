//! The JSON objects that commands print. Their long arrays are streamed, never held.

use std::collections::BTreeSet;

use anyhow::Result;
use serde_json::{Value, json};

use super::exit::{self, GAVE_UP, NONE_EXISTS};
use super::output::Output;
use crate::board::{Board, Notation, Square};
use crate::words::is_steering;

const VERSION: u32 = 1;

pub struct Object(Value);

impl Object {
    pub fn new() -> Self {
        Self(json!({ "version": VERSION }))
    }

    pub fn about(board: &Board) -> Self {
        Self::new().with_board(board)
    }

    pub fn with_board(self, board: &Board) -> Self {
        self.with("board", board.size().to_string()).with("blocked", names(board.blocked().iter()))
    }

    /// A key that is set again keeps its place.
    pub fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.0[key] = value.into();
        self
    }

    pub fn without(mut self, key: &str) -> Self {
        self.0.as_object_mut().and_then(|fields| fields.shift_remove(key));
        self
    }

    /// JSON lets some characters through that a terminal would obey, so those are escaped too.
    fn text(&self) -> String {
        let text = self.0.to_string();
        let steering: BTreeSet<char> =
            text.chars().filter(|&character| is_steering(character)).collect();
        steering
            .into_iter()
            .fold(text, |text, raw| text.replace(raw, &format!("\\u{:04x}", u32::from(raw))))
    }

    pub fn put(&self, out: &mut Output) -> Result<()> {
        out.line(self.text())
    }

    /// Everything up to the value of one more key, which the caller writes, and the brace after it.
    pub fn put_open(&self, key: &str, out: &mut Output) -> Result<()> {
        let text = self.text();
        out.put(format!("{},\"{key}\":", &text[..text.len() - 1]))
    }

    /// With no answer a script still gets an object, which has the reason.
    pub fn put_reason(self, failure: &anyhow::Error, mut out: Output) -> Result<()> {
        if matches!(exit::code_for(failure), NONE_EXISTS | GAVE_UP) {
            self.with("reason", format!("{failure:#}")).put(&mut out)?;
            out.finish()?;
        }
        Ok(())
    }
}

pub fn names(squares: impl IntoIterator<Item = Square>) -> Vec<String> {
    squares.into_iter().map(|square| square.to_string()).collect()
}

/// How a sequence of squares is spelt: as the `list` format, or as a JSON array.
pub struct Spelling {
    notation: Notation,
    marks: [&'static [u8]; 3],
    scratch: Vec<u8>,
}

impl Spelling {
    pub fn list(notation: Notation) -> Self {
        Self { notation, marks: [b"", b" ", b"\n"], scratch: Vec::new() }
    }

    pub fn array(board: &Board) -> Self {
        Self {
            notation: Notation::new(board.size()),
            marks: [b"[\"", b"\",\"", b"\"]"],
            scratch: Vec::new(),
        }
    }

    /// There is at least one square.
    #[inline]
    pub fn put(&mut self, squares: impl Iterator<Item = Square>, out: &mut Output) -> Result<()> {
        const PIECE: usize = 1 << 16;
        let [mut before, between, after] = self.marks;
        self.scratch.clear();
        for square in squares {
            before.iter().for_each(|&byte| self.scratch.push(byte));
            before = between;
            self.notation.push_name(&mut self.scratch, square);
            if self.scratch.len() >= PIECE {
                out.put(&self.scratch)?;
                self.scratch.clear();
            }
        }
        self.scratch.extend_from_slice(after);
        out.put(&self.scratch)
    }
}

//! One square, and how a knight moves from it.

use std::fmt;

/// The knight's eight moves as (files, ranks), ordered so that the squares reached are sorted.
pub const KNIGHT_STEPS: [(i32, i32); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

/// Counted from 0, with a1 at the bottom left. Sorts by file, then rank; displays as algebraic.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    pub file: u32,
    pub rank: u32,
}

impl Square {
    #[inline]
    pub const fn new(file: u32, rank: u32) -> Self {
        Self { file, rank }
    }

    #[inline]
    pub const fn is_dark(self) -> bool {
        (self.file ^ self.rank) & 1 == 0
    }

    pub const fn colour_name(self) -> &'static str {
        if self.is_dark() { "dark" } else { "light" }
    }

    #[inline]
    pub fn offset(self, files: i32, ranks: i32) -> Option<Self> {
        Some(Self::new(self.file.checked_add_signed(files)?, self.rank.checked_add_signed(ranks)?))
    }

    #[inline]
    pub const fn is_knight_move_from(self, other: Self) -> bool {
        matches!((self.file.abs_diff(other.file), self.rank.abs_diff(other.rank)), (1, 2) | (2, 1))
    }
}

/// A file's letters, as in a spreadsheet: a, ..., z, aa, ab, ...
pub fn file_name(file: u32) -> String {
    let mut letters = Vec::new();
    push_file_name(&mut letters, file);
    letters.into_iter().map(char::from).collect()
}

#[inline]
pub(super) fn push_file_name(out: &mut Vec<u8>, file: u32) {
    if file >= 26 {
        push_file_name(out, file / 26 - 1);
    }
    out.push(b'a' + (file % 26) as u8);
}

impl fmt::Display for Square {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&format!("{}{}", file_name(self.file), u64::from(self.rank) + 1))
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

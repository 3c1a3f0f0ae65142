//! What the user said about the board, and the board that a list implies when they said nothing.

use super::ImportError;
use crate::board::{Board, Notation, Numbering, Size, Square};

/// Only what the user gave explicitly.
#[derive(Clone, Debug, Default)]
pub struct Hints {
    pub size: Option<Size>,
    /// As typed: a number names no square until the size is known.
    pub blocked: Vec<String>,
    pub map: Option<Board>,
    pub numbering: Option<Numbering>,
}

impl Hints {
    /// The board for work that reads no route: 8x8 unless another was given.
    pub fn given_board(&self) -> Result<Board, ImportError> {
        self.board(self.given_size().unwrap_or(Size::STANDARD), [])
    }

    pub(super) fn given_size(&self) -> Option<Size> {
        self.map.as_ref().map(Board::size).or(self.size)
    }

    /// The board for an input that has a size, and perhaps holes, of its own.
    pub(super) fn board(
        &self,
        size: Size,
        holes: impl IntoIterator<Item = Square>,
    ) -> Result<Board, ImportError> {
        if let Some(given) = self.given_size().filter(|&given| given != size) {
            return Err(ImportError::OtherSize { written: size, given });
        }
        let notation =
            Notation { size, numbering: self.numbering.unwrap_or_default(), numbers: false };
        let typed: Result<Vec<_>, _> =
            self.blocked.iter().map(|typed| notation.parse(typed)).collect();
        let mapped = self.map.iter().flat_map(|map| map.blocked().iter());
        let holes = typed.map_err(ImportError::Blocked)?.into_iter().chain(mapped).chain(holes);
        Ok(Board::with_blocked(size, holes))
    }

    /// The board for a list of squares.
    pub(super) fn board_for(&self, squares: &[Option<Square>]) -> Result<Assumed, ImportError> {
        if let Some(size) = self.given_size() {
            return Ok((self.board(size, [])?, None));
        }
        let (sure, likely) = (reach(squares, Links::All), reach(squares, Links::Any));
        let sizes = [sure, likely, self.with_named_holes(sure)].into_iter();
        let mut sizes = sizes.filter(|&sides| squares.len() > 1 && suits(squares, sides));
        if let Some(board) = sizes.find_map(|sides| self.filled_by(squares, sides)) {
            return Ok(filled_board(board));
        }
        let (files, ranks) = self.with_named_holes(likely);
        let (holes_files, holes_ranks) = self.with_named_holes((0, 0));
        match Size::new(files.max(8), ranks.max(8)) {
            Ok(size)
                if outgrows_standard(squares)
                    || holes_files.max(holes_ranks) > 8 && likely.0.max(likely.1) > 8 =>
            {
                let assumption = format!(
                    "the board is {size}, as the route leaves 8x8 (--board says otherwise)"
                );
                Ok((self.board(size, [])?, Some(assumption)))
            }
            _ => self.standard_board(squares),
        }
    }

    pub(super) fn standard_board(
        &self,
        squares: &[Option<Square>],
    ) -> Result<Assumed, ImportError> {
        let assumption =
            match squares.iter().flatten().all(|&square| Size::STANDARD.contains(square)) {
                true => "the board is 8x8",
                false => "the board is 8x8 (give --board if it is larger)",
            };
        Ok((self.board(Size::STANDARD, [])?, Some(assumption.to_owned())))
    }

    /// The board with these sides, if it has as many open squares as the list has squares.
    pub(super) fn filled_by<T: PartialEq>(&self, list: &[T], sides: (u32, u32)) -> Option<Board> {
        let returns = matches!(list, [first, _, .., last] if first == last);
        let board = self.board(Size::new(sides.0, sides.1).ok()?, []).ok()?;
        (board.open_count() == list.len() - usize::from(returns)).then_some(board)
    }

    /// Widens the sides to take in the blocked squares that were given by name.
    fn with_named_holes(&self, sides: (u32, u32)) -> (u32, u32) {
        let named = self.blocked.iter().filter(|typed| typed.trim().parse::<u32>().is_err());
        let widest = Size::new(10_000, 10_000).map(Notation::new);
        named.filter_map(|typed| widest.as_ref().ok()?.parse(typed).ok()).fold(sides, widened)
    }
}

/// A board, and the assumption made if it was not given.
pub(super) type Assumed = (Board, Option<String>);

pub(super) fn filled_board(board: Board) -> Assumed {
    let assumption = format!("the board is {}, which the route fills", board.size());
    (board, Some(assumption))
}

/// Whether a list keeps within these sides but for one slip, and by mostly legal moves.
pub(super) fn suits(squares: &[Option<Square>], (files, ranks): (u32, u32)) -> bool {
    let is_outside = |square: &&Square| square.file >= files || square.rank >= ranks;
    let moves = squares.windows(2).filter_map(|two| two[0].zip(two[1]));
    let legal_moves = moves.filter(|&(from, to)| to.is_knight_move_from(from)).count();
    squares.iter().flatten().filter(is_outside).count() <= usize::from(squares.len() >= 12)
        && legal_moves * 2 + 1 >= squares.len()
}

/// Whether a list is evidently on a board larger than 8x8, and has not just stepped off its edge:
/// it goes further out than one move can, is too long for 8x8, or fills nine tenths of its board.
pub(super) fn outgrows_standard(squares: &[Option<Square>]) -> bool {
    let (files, ranks) = reach(squares, Links::All);
    let (length, area) = (squares.len() as u64, u64::from(files) * u64::from(ranks));
    match files.max(ranks) {
        ..=8 => false,
        9 | 10 => length > 65 || files.min(ranks) < 8 && length * 10 >= area * 9,
        _ => true,
    }
}

/// Which of the moves to and from a square must be a knight's for it to count as meant.
#[derive(Clone, Copy)]
pub(super) enum Links {
    All,
    Any,
}

/// The files and ranks that the list covers from a1. A mistyped square does not widen the board.
pub(super) fn reach(squares: &[Option<Square>], needed: Links) -> (u32, u32) {
    let meant = squares.iter().enumerate().filter_map(|(index, &square)| {
        let square = square?;
        let neighbours = [index.wrapping_sub(1), index + 1].map(|index| squares.get(index));
        let mut links = neighbours.into_iter().flatten().map(|neighbour| {
            neighbour.is_some_and(|neighbour| neighbour.is_knight_move_from(square))
        });
        let linked = match needed {
            Links::All => squares.len() > 1 && links.all(|legal| legal),
            Links::Any => links.any(|legal| legal),
        };
        (linked || square == Square::default()).then_some(square)
    });
    meant.fold((0, 0), widened)
}

fn widened((files, ranks): (u32, u32), square: Square) -> (u32, u32) {
    (files.max(square.file.saturating_add(1)), ranks.max(square.rank.saturating_add(1)))
}

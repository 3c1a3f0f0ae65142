//! Squares as two digits, the file and then the rank, as in correspondence chess: `23` is b3.

use super::Hints;
use super::steps::Steps;
use super::written::Reading;
use crate::board::{Size, Square};

/// Fewer legal moves than this may be square numbers gone wrong.
const TELLING_MOVES: usize = 3;

/// None unless nearly all the digits fit the board and most of the moves are legal.
pub(super) fn read(steps: &Steps<i32>, hints: &Hints) -> Option<Reading> {
    let size = hints.given_size().unwrap_or(Size::STANDARD);
    if hints.numbering.is_some() || size.files().max(size.ranks()) > 9 {
        return None;
    }
    let from =
        |base| move |number: i32| Square::default().offset(number / 10 - base, number % 10 - base);
    let misfits = |base| {
        let fits = |number| from(base)(number).is_some_and(|square| size.contains(square));
        steps.items.iter().filter(|&&number| !fits(number)).count()
    };
    let base = [1, 0].into_iter().min_by_key(|&base| misfits(base))?;
    if misfits(base) * 20 > steps.items.len() {
        return None;
    }
    let (board, size_assumed) = hints.board_for(&steps.squares(from(base))).ok()?;
    let form = ("two-digit squares", hints.numbering.unwrap_or_default());
    let reading = steps
        .walk(&board, form, from(base), |number| format!("{number:02}"))
        .assuming(size_assumed)
        .assuming([format!("the digits are the file and the rank, and {base}{base} is a1")]);
    (reading.legal_moves >= TELLING_MOVES.max(3 * reading.illegal_moves)).then_some(reading)
}

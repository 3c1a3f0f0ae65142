//! The numbers in a text, and their reading as a list of square numbers.

use super::body::Body;
use super::choice::best_view;
use super::hints::{Assumed, Links, filled_board, outgrows_standard, reach, suits};
use super::steps::Steps;
use super::token::{Kind, Token};
use super::written::Reading;
use super::{Hints, ImportError, asides, digits};
use crate::board::{Notation, Numbering, Size, Square};

/// The kinds of mark between two numbers, one bit each. Spaces alone are no mark.
pub(super) type Gap = u8;
pub(super) const BRACKET: Gap = 1;
const LINE_END: Gap = 2;
const DASH: Gap = 4;
const COMMA: Gap = 8;
const OTHER: Gap = 16;
const SPACED: Gap = 32;

/// Every number but the move numbers.
#[derive(Default)]
pub(super) struct Numbers {
    pub values: Vec<i32>,
    /// What stands before each value.
    pub gaps: Vec<Gap>,
}

impl Numbers {
    pub fn gather(body: &Body) -> Result<Self, ImportError> {
        let (mut numbers, mut marked, mut gap) = (Self::default(), Vec::new(), 0);
        let mut ellipsis = None;
        for line in &body.lines {
            let mut end = 0;
            for token in line.tokens().take_while(|token| !line.is_comment(token)) {
                if std::mem::replace(&mut end, token.end()) < token.start && gap == COMMA {
                    gap |= SPACED;
                }
                match token.kind {
                    Kind::Number(value) => {
                        if let Some(place) = ellipsis {
                            return Err(ImportError::Elided(place));
                        }
                        numbers.values.push(value);
                        numbers.gaps.push(std::mem::take(&mut gap));
                        marked.push(token.is_marked);
                    }
                    Kind::Word | Kind::Letters | Kind::Name => {
                        return Err(ImportError::NotANumber(line.place(token.text)));
                    }
                    Kind::Ellipsis => ellipsis = Some(line.place(token.text)),

                    Kind::Open | Kind::Close => gap |= BRACKET,
                    Kind::Dash => gap |= DASH,
                    Kind::Separator(',') => gap |= COMMA,
                    _ => gap |= OTHER,
                }
            }
            gap |= LINE_END;
        }
        // NumPy ends every number with a point, and a sentence ends its last with one.
        if let Some(last) = marked.last_mut() {
            *last = false;
        }
        if marked.iter().take(3).any(|&is| is) && !marked.windows(2).any(|two| two[0] && two[1]) {
            numbers = numbers.without(|index| marked[index]);
        }
        Ok(numbers)
    }

    /// Drops a `column` of move numbers, if every row has one and `width` other numbers.
    pub fn without_counter(&self, width: usize, column: usize) -> Option<Self> {
        let rows = self.values.chunks_exact(width + 1);
        let counts_up = rows
            .clone()
            .zip(rows.clone().skip(1))
            .filter(|(row, next)| row[column] + 1 == next[column]);
        let is_counter = rows.remainder().is_empty()
            && rows.len() >= 2
            && matches!(self.values[column], 0 | 1)
            && counts_up.count() * 5 >= (rows.len() - 1) * 4;
        is_counter.then(|| self.without(|index| index % (width + 1) == column))
    }

    fn without(&self, is_dropped: impl Fn(usize) -> bool) -> Self {
        let mut kept = Self::default();
        let mut carried = 0;
        for (index, (&value, &gap)) in self.values.iter().zip(&self.gaps).enumerate() {
            if is_dropped(index) {
                carried = LINE_END;
            } else {
                kept.values.push(value);
                kept.gaps.push(gap | std::mem::take(&mut carried));
            }
        }
        kept
    }

    /// Whether the marks within each two numbers differ from all those between the twos.
    pub fn come_in_twos(&self) -> bool {
        let kinds =
            |first| self.gaps.iter().skip(first).step_by(2).fold(0_u64, |set, gap| set | 1 << gap);
        self.values.len() >= 4 && self.values.len().is_multiple_of(2) && kinds(1) & kinds(2) == 0
    }
}

pub(super) fn read(numbers: &Numbers, body: &Body, hints: &Hints) -> Result<Reading, ImportError> {
    let is_dashed = numbers.gaps.get(1).is_some_and(|gap| gap & DASH != 0);
    let is_doubled = matches!(numbers.values[..], [_, to, from, _] if to == from);
    let steps =
        Steps::new(numbers.values.clone(), numbers.come_in_twos() && (is_dashed || is_doubled));
    let mut reading = match (read_numbered(&steps, hints), digits::read(&steps, hints)) {
        (Ok(numbered), _) if numbered.is_legal() && hints.given_size().is_some() => numbered,
        (_, Some(as_digits)) => as_digits,
        (numbered, None) => numbered?,
    };
    let list = (&steps.items[..], reading.written.route.board());
    reading.doubt = asides::doubt(body, list, mentioned, |_| None);
    Ok(reading)
}

/// A number in a title, which may as well be a count or a size.
fn mentioned(tokens: &[Token]) -> Option<(i32, bool)> {
    if let Kind::Number(number) = tokens.first()?.kind { Some((number, false)) } else { None }
}

fn read_numbered(steps: &Steps<i32>, hints: &Hints) -> Result<Reading, ImportError> {
    let from_one = read_from(steps, 1, hints);
    if !steps.items.contains(&0) {
        return from_one;
    }
    match (read_from(steps, 0, hints), from_one) {
        (Ok(zero), Ok(one)) if one.legal_moves > zero.legal_moves => Ok(one),
        (Err(_), from_one) => from_one,
        (from_zero, _) => from_zero,
    }
}

/// `base` is the lowest square's number.
fn read_from(steps: &Steps<i32>, base: i32, hints: &Hints) -> Result<Reading, ImportError> {
    let numbering = hints.numbering.unwrap_or_default();
    let (board, size_assumed) = match hints.given_size() {
        Some(size) => (hints.board(size, [])?, None),
        None => implied_board(steps, base, hints)?,
    };
    let view = |numbering| {
        let notation = Notation { size: board.size(), numbering, numbers: true };
        let locate =
            |number: i32| notation.square_numbered(usize::try_from(number + 1 - base).ok()?);
        let direction = match numbering {
            Numbering::Files => "up each file from a1",
            Numbering::Reading => "along the ranks from the top left",
        };
        let is_assumed = hints.numbering.is_none() || base == 0;
        steps
            .walk(&board, ("square numbers", numbering), locate, |number| {
                format!("square {number}")
            })
            .assuming(size_assumed.clone())
            .assuming(
                is_assumed.then(|| format!("squares are numbered {direction}, which is {base}")),
            )
    };
    let others = hints.numbering.is_none().then_some(Numbering::Reading).into_iter().map(view);
    best_view(view(numbering), others, "give --numbering files or --numbering reading")
}

/// The fewest moves that can show by themselves that a list is not on 8x8.
const TELLING_MOVES: usize = 8;
/// The fewest that can put 8x8 in doubt.
const SUGGESTIVE_MOVES: usize = 4;

/// Numbers run along lines: files or ranks. A knight's move changes a number by one line and 2, or
/// by two lines and 1, so the first few moves leave only a few lengths of line to try.
fn implied_board(steps: &Steps<i32>, base: i32, hints: &Hints) -> Result<Assumed, ImportError> {
    let along = |length: u32| {
        move |number: i32| {
            u32::try_from(number - base)
                .ok()
                .map(|index| Square::new(index / length, index % length))
        }
    };
    let legal_moves = |length| {
        let squares = |two: &[i32]| along(length)(two[0]).zip(along(length)(two[1]));
        let moves = steps.items.windows(2).take(1000).filter_map(squares);
        moves.filter(|&(from, to)| to.is_knight_move_from(from)).count()
    };
    let changes = steps.items.windows(2).take(4).map(|two| two[0].abs_diff(two[1]));
    let lengths = changes.flat_map(|by| [by + 2, by.saturating_sub(2), by / 2, by / 2 + 1]);
    let best =
        lengths.filter(|&length| length > 1).max_by_key(|&length| (legal_moves(length), !length));
    let moves = (steps.items.len() - 1).min(1000);
    let is_telling = |&length: &u32| {
        let legal = legal_moves(length);
        moves >= TELLING_MOVES && legal * 4 >= moves * 3 && legal > legal_moves(8) + 2
    };
    let length = best.filter(is_telling).unwrap_or(8);

    let sides = |lines, length| match hints.numbering.unwrap_or_default() {
        Numbering::Files => (lines, length),
        Numbering::Reading => (length, lines),
    };
    let filled = |length| {
        let squares = steps.squares(along(length));
        let lines = reach(&squares, Links::All).0;
        hints
            .filled_by(&steps.items, sides(lines, length))
            .filter(|_| suits(&squares, (lines, length)))
    };
    let flawless =
        if moves == 0 { Some(1) } else { best.filter(|&best| legal_moves(best) == moves) };
    if let Some(board) = filled(length).or_else(|| filled(flawless?)) {
        return Ok(filled_board(board));
    }
    let squares = steps.squares(along(length));
    if length == 8 && !outgrows_standard(&squares) {
        let cause = if steps.items.iter().filter(|&&number| number - base >= 64).count() > 1 {
            "the square numbers go past 64, and the moves do not show the board"
        } else if flawless.is_some() && moves >= SUGGESTIVE_MOVES && legal_moves(8) * 2 < moves {
            "the square numbers are far from legal on 8x8, but legal on another board"
        } else {
            return hints.standard_board(&squares);
        };
        let remedy = "give --board, and --blocked if it has holes".into();
        return Err(ImportError::Ambiguous { cause: cause.into(), remedy });
    }
    let (files, ranks) = sides(reach(&squares, Links::Any).0, length);
    let size = Size::new(files, ranks)?;
    let assumption = format!("the board is {size}, which the moves fit (--board says otherwise)");
    Ok((hints.board(size, [])?, Some(assumption)))
}

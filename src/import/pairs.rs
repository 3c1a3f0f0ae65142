//! Lists of coordinate pairs, such as `(0, 0), (2, 1)`.

use super::body::Body;
use super::choice::best_view;
use super::numbers::{BRACKET, Numbers};
use super::steps::Steps;
use super::token::{Kind, Token};
use super::written::Reading;
use super::{Hints, ImportError, asides};
use crate::board::{Size, Square};

type Pair = [i32; 2];

/// What the two numbers of a pair count. On a full board all four are mirror images.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Axes {
    row_first: bool,
    from_top: bool,
}

const X_Y: Axes = Axes { row_first: false, from_top: false };
const ROW_COLUMN: Axes = Axes { row_first: true, from_top: true };
const ALL_AXES: [Axes; 4] =
    [X_Y, ROW_COLUMN, Axes { from_top: false, ..ROW_COLUMN }, Axes { from_top: true, ..X_Y }];

impl Axes {
    /// The order that a heading or the first pair's keys give, if any does.
    fn named_in(body: &Body) -> Option<Self> {
        keys(body).find_map(|word| Self::led_by(&word))
    }

    fn led_by(word: &str) -> Option<Self> {
        match word {
            "x" | "file" => Some(X_Y),
            "row" | "r" => Some(ROW_COLUMN),
            "rank" | "y" => Some(Self { from_top: false, ..ROW_COLUMN }),
            "col" | "column" => Some(Self { from_top: true, ..X_Y }),
            _ => None,
        }
    }

    /// The square, if rows counted from the bottom.
    fn upright(self, [first, second]: Pair, base: i32) -> Option<Square> {
        let (column, row) = if self.row_first { (second, first) } else { (first, second) };
        Square::default().offset(column - base, row - base)
    }

    fn square(self, pair: Pair, base: i32, size: Size) -> Option<Square> {
        let Square { file, rank } =
            self.upright(pair, base).filter(|&square| size.contains(square))?;
        Some(Square::new(file, if self.from_top { size.ranks() - 1 - rank } else { rank }))
    }

    fn describe(self, base: i32) -> String {
        let order = match (self.row_first, self.from_top) {
            (false, false) => "(file, rank)",
            (true, false) => "(rank, file)",
            (false, true) => "(column, row)",
            (true, true) => "(row, column)",
        };
        let corner = if self.from_top { "the top left" } else { "a1" };
        format!("pairs are {order}, and ({base}, {base}) is {corner}")
    }
}

pub(super) fn read(numbers: &Numbers, body: &Body, hints: &Hints) -> Result<Reading, ImportError> {
    let pairs = numbers.values.as_chunks().0.to_vec();
    let is_doubled = matches!(pairs[..], [_, to, from, _] if to == from) && body.lines.len() == 2;
    let steps = Steps::new(pairs, is_doubled);
    let base = base(&steps.items);
    let named = Axes::named_in(body);
    let usual = named.unwrap_or(X_Y);
    let (board, size_assumed) =
        hints.board_for(&steps.squares(|pair| usual.upright(pair, base)))?;
    let view = |axes: Axes| {
        let form = ("coordinate pairs", hints.numbering.unwrap_or_default());
        let locate = |pair| axes.square(pair, base, board.size());
        steps
            .walk(&board, form, locate, |[first, second]| format!("({first}, {second})"))
            .assuming(size_assumed.clone())
            .assuming([axes.describe(base)])
    };
    let others = ALL_AXES.into_iter().filter(|&axes| named.is_none() && axes != usual);
    let remedy = "put x,y or row,column on a line above the pairs";
    let mut reading = best_view(view(usual), others.map(view), remedy)?;
    let locate = |pair| usual.upright(pair, base);
    reading.doubt = asides::doubt(body, (&steps.items, &board), mentioned, locate);
    Ok(reading)
}

/// A pair in a title. Only brackets make it evident.
fn mentioned(tokens: &[Token]) -> Option<(Pair, bool)> {
    use Kind::{Close, Number, Open};
    match [0, 1, 2, 3].map(|index| tokens.get(index).map(|token| token.kind)) {
        [Some(Open), Some(Number(a)), Some(Number(b)), Some(Close)] => Some(([a, b], true)),
        [Some(Number(a)), Some(Number(b)), ..] => Some(([a, b], false)),
        _ => None,
    }
}

/// The words of the heading and the first line, which may name the columns.
fn keys(body: &Body) -> impl Iterator<Item = String> {
    let first_line = body.lines.first().map_or("", |line| line.text);
    [body.heading, first_line]
        .into_iter()
        .flat_map(|text| text.split(|c: char| !c.is_alphabetic()).take(40))
        .map(str::to_ascii_lowercase)
}

/// Whether the move's number is named after the coordinates, as in `x,y,step`.
pub(super) fn are_counted_last(body: &Body) -> bool {
    let is_counter = |word: &str| ["step", "move", "order", "index", "n"].contains(&word);
    let counter = keys(body).position(|word| is_counter(&word));
    let axis = keys(body).position(|word| Axes::led_by(&word).is_some());
    axis.is_some() && counter > axis
}

/// Pairs count from 0 if a 0 is among them, unless it is a lone slip in a tour counted from 1.
fn base(pairs: &[Pair]) -> i32 {
    let highest = |axis: usize| pairs.iter().map(|pair| i64::from(pair[axis])).max().unwrap_or(0);
    let spare = pairs.len() as i64 - highest(0) * highest(1);
    match pairs.iter().filter(|pair| pair.contains(&0)).count() {
        0 => 1,
        1 if pairs.len() >= 12 && matches!(spare, 0 | 1) => 1,
        _ => 0,
    }
}

/// Whether brackets hold the numbers two by two. An error if they do but for a slip.
pub(super) fn are_bracketed(numbers: &Numbers, body: &Body) -> Result<bool, ImportError> {
    let groups = || numbers.gaps.chunk_by(|_, next| next & BRACKET == 0).map(<[_]>::len);
    let (all, twos) = (groups().count(), groups().filter(|&length| length == 2).count());
    if all == 1 {
        let text = body.lines.first().map_or("", |line| line.text.trim_start());
        return Ok(twos == 1 && ["(", "[[", "[("].iter().any(|opening| text.starts_with(opening)));
    }
    if twos == all || twos * 3 < all * 2 {
        return Ok(twos == all);
    }
    for line in &body.lines {
        let mut open = None;
        for token in line.tokens() {
            match (token.kind, &mut open) {
                (Kind::Open, _) => open = Some((token.start, 0)),
                (Kind::Number(_), Some((_, count))) => *count += 1,
                (Kind::Close, &mut Some((start, 1 | 3..))) => {
                    return Err(ImportError::NotAPair(
                        line.place(&line.unlabelled()[start..token.end()]),
                    ));
                }
                (Kind::Close, _) => open = None,
                _ => {}
            }
        }
    }
    Ok(false)
}

/// The error for a line that breaks a column of pairs.
pub(super) fn odd_line(body: &Body) -> Option<ImportError> {
    let mut odd = body.lines.iter().filter(|line| line.items != 2);
    let line = odd.next().filter(|_| (odd.count() + 1) * 4 <= body.lines.len())?;
    Some(ImportError::NotAPair(line.place(line.text)))
}

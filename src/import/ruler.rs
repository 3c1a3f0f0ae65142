//! Recognises the coordinates along a grid's edge.

use super::line::Line;
use super::token::{Kind, file_number, split_name};

/// A line that labels the columns.
#[derive(Clone, Copy)]
pub(super) struct Ruler {
    pub has_letters: bool,
    pub descends: bool,
}

/// Whether labels go up (true) or down (false) one at a time, with 0 or 1 the lowest.
pub(super) fn counts(labels: &[u32]) -> Option<bool> {
    let (&first, &last) = labels.first().zip(labels.last())?;
    let step = |two: &[u32]| if first < last { two[0] + 1 == two[1] } else { two[0] == two[1] + 1 };
    (first.min(last) <= 1 && labels.windows(2).all(step)).then_some(first < last)
}

/// `a b c`, `0 1 2` or `V1 V2 V3`. No row of a route counts like that: neighbours are no move apart.
pub(super) fn ruler(line: &Line) -> Option<Ruler> {
    let (mut labels, mut has_letters) = (Vec::new(), false);
    for token in line.tokens().filter(|token| token.text.starts_with(char::is_alphanumeric)) {
        labels.push(match token.kind {
            Kind::Number(number) => number.unsigned_abs(),
            Kind::Name => split_name(token.text).1,
            _ => file_number(token.text).inspect(|_| has_letters = true)?,
        });
    }
    let ascends = counts(&labels).filter(|_| labels.len() >= if has_letters { 2 } else { 3 })?;
    Some(Ruler { has_letters, descends: !ascends })
}

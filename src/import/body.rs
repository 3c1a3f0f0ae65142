//! Finds the lines that hold the route, among titles, labels, comments and ruled lines.
//!
//! Prose is skipped only above and below the route. Within it, an unknown word is left for the
//! readers to report, since skipping it could hide a mistyped square.

use super::line::{Line, Role, classify, is_rule, remark_start};
use super::ruler::ruler;
use super::token::Kind;
use super::{ImportError, MAX_ITEMS, Place, titles};
use crate::words::{counted, quoted};

pub(super) struct Body<'a> {
    pub lines: Vec<Line<'a>>,
    /// The line above the route, which may head its columns.
    pub heading: &'a str,
    /// The lines above and below the route.
    outside: Vec<Line<'a>>,
    /// What was left out, as assumptions.
    pub skipped: Vec<String>,
}

impl<'a> Body<'a> {
    pub fn find(text: &'a str) -> Result<Self, ImportError> {
        let (mut lines, mut remark, mut items) = (Vec::new(), None, 0);
        for (text, number) in text.lines().zip(1..).filter(|(text, _)| !is_rule(text)) {
            let (text, cut) = text.split_at(remark_start(text).unwrap_or(text.len()));
            remark = remark.or(Some(cut).filter(|cut| !cut.is_empty()));
            if let Some(line) = classify(text, number) {
                items += line.items.max(1) as usize;
                lines.push(line);
            }
            if items > MAX_ITEMS {
                return Err(ImportError::TooManyItems);
            }
        }
        titles::recast(&mut lines);
        let Some((first, last)) = route_lines(&lines) else {
            let place = Place::new(1, remark.unwrap_or_default());
            return Err(match lines.first() {
                Some(line) => ImportError::NoRoute(line.place(line.text)),
                None if remark.is_some() => ImportError::NoRoute(place),
                None => ImportError::Empty,
            });
        };
        // Only the route's opening words may be a label without a colon. Others are slips.
        for (index, line) in lines.iter_mut().enumerate().skip(first) {
            if let Role::Labelled { has_sign: false, is_surely_route } = line.role
                && (index > first || !is_surely_route)
            {
                line.label = 0;
            }
        }
        let label = &lines[first].text[..lines[first].label as usize];
        let skipped = [
            skipped_lines(&lines[..first], "above"),
            label
                .contains(char::is_alphabetic)
                .then(|| format!("{} is a label", quoted(label.trim()))),
            remark.map(|text| format!("remarks such as {} are skipped", quoted(text.trim()))),
            skipped_lines(&lines[last + 1..], "below"),
        ];
        let heading = lines[..first].last().map_or("", |line| line.text);
        let below = lines.split_off(last + 1);
        let outside = lines.drain(..first).chain(below).collect();
        let skipped = skipped.into_iter().flatten().collect();
        let body = Self { lines, heading, outside, skipped };
        match body.is_a_listing() {
            true => Err(ImportError::SeveralRoutes(body.item_lines().count())),
            false => Ok(body),
        }
    }

    /// The skipped lines and labels, each with the line that it is on.
    pub fn asides(&self) -> impl Iterator<Item = (&Line<'a>, &'a str)> {
        let labelled = self.lines.iter().filter(|line| line.label > 0);
        let labels = labelled.map(|line| (line, &line.text[..line.label as usize]));
        self.outside.iter().map(|line| (line, line.text)).chain(labels)
    }

    /// Whether the squares are written like `a1`, rather than in numbers alone.
    pub fn names_its_squares(&self) -> bool {
        let (mut names, mut numbers, mut named_lines) = (0, 0, 0);
        let is_headed = matches!(&self.lines[..], [first, _, ..] if ruler(first).is_some());
        for line in &self.lines[usize::from(is_headed)..] {
            let (earlier_names, mut previous) = (names, Kind::Blank);
            for token in line.name_tokens() {
                match (std::mem::replace(&mut previous, token.kind), token.kind) {
                    (_, Kind::Name) => names += 1,
                    // A file and a rank apart, unless the letter labels a row of a grid.
                    (Kind::Letters, Kind::Number(_))
                        if line.items <= 2 || names > earlier_names =>
                    {
                        names += 1
                    }
                    (Kind::Letters, Kind::Number(_)) if has_letters_throughout(line) => names += 1,
                    (_, Kind::Number(_)) => numbers += 1,
                    _ => {}
                }
            }
            named_lines += usize::from(names > earlier_names);
        }
        names * 2 >= numbers || named_lines >= 2 && named_lines == self.item_lines().count()
    }

    fn item_lines(&self) -> impl Iterator<Item = &Line<'a>> {
        self.lines.iter().filter(|line| line.items > 0)
    }

    /// Lines that all have the same two ends are routes side by side, as `paths` prints them.
    fn is_a_listing(&self) -> bool {
        let ends = |line: &Line<'a>| {
            let mut items = line.tokens().filter(|token| token.is_item() && !token.is_marked);
            let (first, last) = (items.next()?.text, items.last()?.text);
            (first != last).then_some((first, last))
        };
        let mut lines = self.item_lines();
        let (Some(first), Some(second)) = (lines.next(), lines.next()) else { return false };
        let shared = ends(first);
        shared.is_some() && lines.chain([second]).all(|line| ends(line) == shared)
    }
}

/// Whether the second number on a line follows a letter too, as in `a 1, b 3`.
fn has_letters_throughout(line: &Line) -> bool {
    let mut kinds = line.tokens().filter(|token| token.is_item() || token.kind == Kind::Letters);
    matches!(
        [kinds.next(), kinds.next(), kinds.next(), kinds.next()]
            .map(|token| token.map(|token| token.kind)),
        [Some(Kind::Letters), Some(Kind::Number(_)), Some(Kind::Letters), Some(Kind::Number(_))]
    )
}

/// The first and last line of the route.
fn route_lines(lines: &[Line]) -> Option<(usize, usize)> {
    let span = |belongs: &dyn Fn(&Line) -> bool| {
        lines.iter().position(belongs).zip(lines.iter().rposition(belongs))
    };
    let has_sign = |line: &Line| matches!(line.role, Role::Labelled { has_sign: true, .. });
    let (first, last) = span(&|line| line.is_surely_route()).or_else(|| {
        let most = lines.iter().filter(|line| has_sign(line)).map(|line| line.items).max()?;
        span(&|line| has_sign(line) && line.items == most)
            .filter(|(first, last)| most > 1 || last - first > 1)
    })?;
    let continues = |outer: usize, edge: usize| {
        usize::from(lines.get(outer).is_some_and(|line| line.is_shaped_like(&lines[edge])))
    };
    let (first, last) =
        (first - continues(first.wrapping_sub(1), first), last + continues(last + 1, last));
    let is_frame = |line: &&Line| line.role == Role::Frame;
    let above = lines[..first].iter().rev().take_while(is_frame).count();
    let below = lines[last + 1..].iter().take_while(is_frame).count();
    Some((first - above, last + below))
}

fn skipped_lines(lines: &[Line], side: &str) -> Option<String> {
    let mut worded = lines.iter().filter(|line| line.role != Role::Frame);
    let first = quoted(worded.next()?.text.trim());
    Some(match worded.count() {
        0 => format!("the line {first} {side} the route is skipped"),
        more => format!("{first} and {} {side} the route are skipped", counted(more, "more line")),
    })
}

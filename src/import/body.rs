//! Finds the lines that hold the route, among titles, labels, comments and ruled lines.
//!
//! Prose is skipped only above and below the route. Within it, an unknown word is left for the
//! readers to report, since skipping it could hide a mistyped square.

use super::token::{Kind, Token, Tokens, split_name, tokens};
use super::{ImportError, MAX_ITEMS, Place};
use crate::words::{counted, quoted};

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub text: &'a str,
    number: u32,
    /// How many bytes at the start are a label rather than part of the route.
    label: u32,
    items: u32,
    role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Route,
    /// Words and then items: "Tour: a1 b3 c5", but also "Board size: 8".
    Labelled {
        is_surely_route: bool,
        has_sign: bool,
    },
    Prose,
    /// Brackets or empty cells alone, which matter only next to the route.
    Frame,
}

impl<'a> Line<'a> {
    pub fn unlabelled(&self) -> &'a str {
        &self.text[self.label as usize..]
    }

    pub fn tokens(&self) -> Tokens<'a> {
        tokens(self.unlabelled())
    }

    /// The column in which a token ends, in characters, given that of an earlier byte.
    pub fn column_after(&self, token: &Token, (byte, column): (usize, usize)) -> (usize, usize) {
        let end = self.label as usize + token.end();
        (end, column + self.text[byte..end].chars().count())
    }

    pub fn place(&self, text: &str) -> Place {
        Place::new(self.number as usize, text)
    }
}

pub(super) struct Body<'a> {
    pub lines: Vec<Line<'a>>,
    /// The line above the route, which may head its columns.
    pub heading: &'a str,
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
        let Some((first, last)) = route_lines(&lines) else {
            let place = Place::new(1, remark.unwrap_or_default());
            return Err(match lines.first() {
                Some(line) => ImportError::NoRoute(line.place(line.text)),
                None if remark.is_some() => ImportError::NoRoute(place),
                None => ImportError::Empty,
            });
        };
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
        lines.truncate(last + 1);
        lines.drain(..first);
        for line in lines.iter_mut().skip(1) {
            if matches!(line.role, Role::Labelled { has_sign: false, .. }) {
                line.label = 0;
            }
        }
        let body = Self { lines, heading, skipped: skipped.into_iter().flatten().collect() };
        match body.is_a_listing() {
            true => Err(ImportError::SeveralRoutes(body.item_lines().count())),
            false => Ok(body),
        }
    }

    /// Whether the squares are written like `a1`, rather than in numbers alone.
    pub fn names_its_squares(&self) -> bool {
        let (mut names, mut numbers, mut named_lines) = (0, 0, 0);
        for line in &self.lines {
            let (earlier_names, mut previous) = (names, Kind::Blank);
            for token in line.tokens().filter(|token| !matches!(token.kind, Kind::Separator(_))) {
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
    let is_sure = |line: &Line| {
        matches!(line.role, Role::Route | Role::Labelled { is_surely_route: true, .. })
    };
    let has_sign = |line: &Line| matches!(line.role, Role::Labelled { has_sign: true, .. });
    let (first, last) = span(&is_sure).or_else(|| {
        let most = lines.iter().filter(|line| has_sign(line)).map(|line| line.items).max()?;
        span(&|line| has_sign(line) && line.items == most)
            .filter(|(first, last)| most > 1 || last - first > 1)
    })?;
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

/// `+---+---+`, `|:-:|`, `├──┼──┤` or `=====`, but not a row of dashes that stand for empty cells.
fn is_rule(text: &str) -> bool {
    let is_box = |c: char| ('─'..='╿').contains(&c);
    let is_upright = |c: char| "│┃║".contains(c);
    text.chars().all(|c| c.is_whitespace() || is_box(c) || "-=_+|:*~".contains(c))
        && (text.contains(|c| is_box(c) && !is_upright(c) || "+:=~".contains(c))
            || ["---", "___", "***", "|-", "-|"].iter().any(|mark| text.contains(mark)))
}

/// Where a comment starts, or the words after a numbered square, as `tour --explain` prints them.
fn remark_start(text: &str) -> Option<usize> {
    if !text.contains(|c: char| c.is_alphabetic() || c == '%' || c == '/') {
        return None;
    }
    let is_word = |token: Token| token.kind == Kind::Word;
    let mut rest = tokens(text).filter(|token| token.kind != Kind::Separator('\t'));
    if let [Some(number), Some(square), Some(word), next] = [(); 4].map(|()| rest.next())
        && number.is_marked
        && square.is_item()
        && is_word(word)
        && word.text.chars().all(char::is_alphabetic)
        && !next.is_some_and(|next| next.is_item())
    {
        return Some(word.start);
    }
    let (mut rest, mut has_items) = (tokens(text), false);
    while let Some(token) = rest.next() {
        let opens_remark = token.text == "#" || token.text == "(" && has_items;
        if token.kind == Kind::Comment || opens_remark && rest.clone().take(2).any(is_word) {
            // What follows a bracketed remark may be more of the route.
            let is_last = || {
                rest.clone()
                    .skip_while(|token| token.kind != Kind::Close)
                    .all(|token| !token.is_item())
            };
            return (token.text != "(" || is_last()).then_some(token.start);
        }
        has_items |= token.is_item();
    }
    None
}

/// The length of the `[1]` or `[1,]` with which R starts a line of values.
fn r_index(text: &str) -> Option<usize> {
    let (index, rest) = text.trim_start().strip_prefix('[')?.split_once("] ")?;
    index.trim_end_matches(',').parse::<u32>().ok()?;
    (!rest.contains('[') && !rest.trim().is_empty()).then(|| text.len() - rest.len())
}

fn classify(text: &str, number: u32) -> Option<Line<'_>> {
    let label = r_index(text).unwrap_or(0);
    let all = || tokens(&text[label..]);
    let first = all().find(|token| !matches!(token.kind, Kind::Separator(_))).or(all().next())?;
    let (mut items, mut words, mut fillers, mut last_word, mut last) = (0, 0, 0, None, first);
    for token in all() {
        items += u32::from(token.is_item());
        words += u32::from(matches!(token.kind, Kind::Word | Kind::Letters));
        fillers += u32::from(token.kind == Kind::Filler);
        if token.kind == Kind::Word {
            last_word = Some(token);
        }
        last = token;
    }
    let line = |role| Line { text, number, label: label as u32, items, role };
    let Some(last_word) = last_word else {
        // A sheet's name, such as "Tour1", would be a square only on an enormous board.
        let is_sheet =
            items == 1 && first.kind == Kind::Name && split_name(first.text).0.len() >= 4;
        let is_heading = fillers > 0 && (items == 0 || number == 1 && last.text == ":");
        return Some(line(match items {
            _ if is_sheet || is_heading => Role::Prose,
            0 if words != 1 => Role::Frame,
            _ => Role::Route,
        }));
    };
    let opens_with_item = first.is_item() || matches!(first.kind, Kind::Open | Kind::Hole);
    if !opens_with_item && let Some(labelled) = labelled(line(Role::Prose), label + last_word.end())
    {
        return Some(labelled);
    }
    let is_count = matches!(first.kind, Kind::Number(_)) && !first.is_marked && items == 1;
    let is_prose = match opens_with_item {
        true => is_count || items == 0 || words >= 2 && words * 2 >= items,
        false => items <= 2 * words + 3,
    };
    Some(line(if is_prose { Role::Prose } else { Role::Route }))
}

/// The line as a label, which ends at or after `words_end`, followed by items.
fn labelled(line: Line<'_>, words_end: usize) -> Option<Line<'_>> {
    let sign = tokens(&line.text[words_end..]).take(12).find(|token| token.kind == Kind::Sign);
    let label = words_end + sign.map_or(0, |sign| sign.end());
    let (mut items, mut names, mut depth, mut fillers, mut last) = (0, 0, 0, 0, None);
    for token in tokens(&line.text[label..]) {
        items += u32::from(token.is_item());
        names += u32::from(token.kind == Kind::Name);
        fillers += u32::from(matches!(token.kind, Kind::Filler | Kind::Letters));
        depth += i32::from(token.kind == Kind::Open) - i32::from(token.kind == Kind::Close);
        last = Some(token.kind);
    }
    let has_sign = sign.is_some();
    // Without a sign, a word after some items is a slip in the route, not the end of a label.
    let items_in_label = line.items.saturating_sub(items);
    if items == 0 || items_in_label > if has_sign { 6 } else { 0 } {
        return None;
    }
    let runs_on = depth > 0 || last == Some(Kind::Dash);
    let is_surely_route = (has_sign || fillers == 0) && (runs_on || names >= 3 || items >= 7);
    let role = Role::Labelled { is_surely_route, has_sign };
    Some(Line { label: label as u32, items, role, ..line })
}

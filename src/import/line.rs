//! Tells what one line is: part of a route, a label and then a route, prose or a rule.

use super::Place;
use super::token::{Kind, Token, Tokens, split_name, tokens};

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub text: &'a str,
    number: u32,
    /// How many bytes at the start are a label rather than part of the route.
    pub label: u32,
    pub items: u32,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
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

    /// The tokens without separators, or a `"rank":` that parts a file from its number.
    pub fn name_tokens(&self) -> impl Iterator<Item = Token<'a>> {
        let mut follows_key = false;
        self.tokens().filter(move |token| {
            let is_key = ["rank", "row"].iter().any(|key| key.eq_ignore_ascii_case(token.text));
            let is_its_sign =
                std::mem::replace(&mut follows_key, is_key) && token.kind == Kind::Sign;
            !(is_key || is_its_sign || matches!(token.kind, Kind::Separator(_)))
        })
    }

    /// Whether a token starts a comment, if this line is part of a list rather than a grid.
    pub fn is_comment(&self, token: &Token) -> bool {
        is_lone_hash(self.unlabelled(), token)
    }

    pub fn is_surely_route(&self) -> bool {
        matches!(self.role, Role::Route | Role::Labelled { is_surely_route: true, .. })
    }

    /// The column in which a token ends, in characters, given that of an earlier byte.
    pub fn column_after(&self, token: &Token, (byte, column): (usize, usize)) -> (usize, usize) {
        let end = self.label as usize + token.end();
        (end, column + self.text[byte..end].chars().count())
    }

    /// Whether a line with words in it is laid out like the row beside it, and so is a row too.
    pub fn is_shaped_like(&self, row: &Self) -> bool {
        let mark = [',', ';', '\t', '|'].into_iter().find(|&mark| row.text.contains(mark));
        let fields = |text: &str| match mark {
            Some(mark) => text.split(mark).count(),
            None => text.split_whitespace().count(),
        };
        let has_like_items = match self.role {
            Role::Labelled { has_sign: true, .. } => {
                return self.items == row.items && self.items > 3;
            }
            _ => {
                self.items > 0 && self.items + 1 >= row.items && (mark.is_some() || self.items > 2)
            }
        };
        self.number.abs_diff(row.number) == 1
            && has_like_items
            && fields(self.text) == fields(row.text)
    }

    pub fn place(&self, text: &str) -> Place {
        Place::new(self.number as usize, text)
    }
}

/// `+---+---+`, `|:-:|`, `├──┼──┤` or `=====`, but not a row of dashes that stand for empty cells.
pub(super) fn is_rule(text: &str) -> bool {
    let is_box = |c: char| ('─'..='╿').contains(&c);
    let is_upright = |c: char| "│┃║".contains(c);
    text.chars().all(|c| c.is_whitespace() || is_box(c) || "-=_+|:*~".contains(c))
        && (text.contains(|c| is_box(c) && !is_upright(c) || "+:=~".contains(c))
            || ["---", "___", "***", "|-", "-|"].iter().any(|mark| text.contains(mark)))
}

/// A `#` that is no part of a move number (`#1`, `Move # 1`), a mate (`Nb3#`) or a cell.
fn is_lone_hash(text: &str, token: &Token) -> bool {
    if !token.text.starts_with('#') {
        return false;
    }
    let (before, after) = (&text[..token.start], &text[token.end()..]);
    let word = before.trim_end().rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    let is_mate = before.ends_with(|c: char| c.is_ascii_digit())
        && before.bytes().rev().take(8).any(|byte| byte == b'N');
    !(is_mate
        || is_damaged_cell(after)
        || after.starts_with(|c: char| c.is_ascii_digit() || ",;".contains(c))
        || ["move", "step"].iter().any(|noun| noun.eq_ignore_ascii_case(word)))
}

/// Whether what follows a `#` makes it a spreadsheet's error, such as `#REF!` or `#N/A`.
fn is_damaged_cell(after: &str) -> bool {
    matches!(after.as_bytes(), [b'A'..=b'Z', b'A'..=b'Z' | b'/', ..])
}

/// Where a comment starts, or the words after a numbered square, as `tour --explain` prints them.
pub(super) fn remark_start(text: &str) -> Option<usize> {
    if !text.contains(|c: char| c.is_alphabetic() || "%/#".contains(c)) {
        return None;
    }
    let is_word = |token: Token| token.kind == Kind::Word;
    let mut rest = tokens(text).filter(|token| !matches!(token.kind, Kind::Separator(_)));
    if let [Some(number), Some(square), Some(word), next] = [(); 4].map(|()| rest.next())
        && matches!(number.kind, Kind::Number(_))
        && (square.kind == Kind::Name || number.is_marked && square.is_item())
        && is_word(word)
        && word.text.chars().all(char::is_alphabetic)
        && !next.is_some_and(|next| next.is_item())
    {
        return Some(word.start);
    }
    let (mut rest, mut has_items, mut hash) = (tokens(text), false, None);
    while let Some(token) = rest.next() {
        // A `#` is a hole in a grid, but no grid has names or pairs after one.
        if is_lone_hash(text, &token) {
            if text[token.end()..].trim_start().starts_with(['(', '[']) {
                return Some(token.start);
            }
            hash = hash.or(Some(token.start));
        } else if hash.is_some() && token.kind == Kind::Name {
            return hash;
        }
        let is_hash = token.text == "#" && !is_damaged_cell(&text[token.end()..]);
        let opens_remark = is_hash || token.text == "(" && has_items;
        let ahead = rest.clone().filter(|next| !matches!(next.kind, Kind::Filler | Kind::Letters));
        if token.kind == Kind::Comment || opens_remark && ahead.take(2).any(is_word) {
            // What follows a bracketed remark may be more of the route.
            let is_last = || {
                let mut after = rest.clone().skip_while(|token| token.kind != Kind::Close);
                after.next().is_some() && after.all(|token| !token.is_item())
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

/// None for a line with nothing on it.
pub(super) fn classify(text: &str, number: u32) -> Option<Line<'_>> {
    let label = r_index(text).unwrap_or(0);
    let all = || tokens(&text[label..]);
    let is_content = |token: &Token| !matches!(token.kind, Kind::Separator(_) | Kind::Open);
    let first = all().find(is_content).or_else(|| all().next())?;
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
        let is_heading =
            fillers > 0 && !text.contains('[') && (items == 0 || number == 1 && last.text == ":");
        return Some(line(match items {
            _ if is_sheet || is_heading || gives_the_size(text) => Role::Prose,
            0 if words != 1 => Role::Frame,
            _ => Role::Route,
        }));
    };
    let opens_with_item = first.is_item() || first.kind == Kind::Hole;
    if !opens_with_item && let Some(labelled) = labelled(line(Role::Prose), label + last_word.end())
    {
        return Some(labelled);
    }
    let is_count = matches!(first.kind, Kind::Number(_)) && !first.is_marked && items == 1;
    let is_prose = match opens_with_item {
        // "a1 to h8: a shortest path" is a title, but "a1 oops oops" is a route gone wrong.
        true if first.kind == Kind::Name => {
            let names_ends =
                all().nth(1).is_some_and(|to| matches!(to.kind, Kind::Filler | Kind::Dash));
            names_ends && words >= 2 && all().filter(|token| token.kind == Kind::Name).count() == 2
        }
        true => is_count || items == 0 || words >= 2 && words * 2 >= items,
        false => items <= 2 * words + 3,
    };
    Some(line(if is_prose { Role::Prose } else { Role::Route }))
}

/// `N = 8` or `m=5, n=6`.
fn gives_the_size(text: &str) -> bool {
    let parts = tokens(text).filter(|token| !matches!(token.kind, Kind::Separator(_)));
    text.contains(['=', ':'])
        && parts.enumerate().all(|(index, token)| match index {
            0 | 3 => ["n", "N", "m", "M"].contains(&token.text),
            1 | 4 => token.kind == Kind::Sign,
            2 | 5 => matches!(token.kind, Kind::Number(_)),
            _ => false,
        })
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
    if items == 0 && !(has_sign && depth > 0) || items_in_label > if has_sign { 6 } else { 0 } {
        return None;
    }
    let runs_on = depth > 0 || last == Some(Kind::Dash);
    let mut label_words = line.text[..words_end].rsplit(|c: char| !c.is_alphabetic());
    let says_route = label_words.next().is_some_and(|word| {
        ["tour", "path", "route", "moves", "solution"].contains(&word.to_lowercase().as_str())
    });
    let is_announced = has_sign && says_route && fillers == 0 && items >= 2;
    let is_long = runs_on || names >= 3 || items >= 7;
    let is_surely_route = is_announced || is_long && (has_sign || fillers == 0);
    let role = Role::Labelled { is_surely_route, has_sign };
    Some(Line { label: label as u32, items, role, ..line })
}

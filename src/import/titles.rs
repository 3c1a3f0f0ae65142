//! Corrects the role of lines that only their neighbours show to be a title or part of the route.

use super::line::{Line, Role};
use super::token::{Kind, Token};

pub(super) fn recast(lines: &mut [Line]) {
    if let [first, second, below @ ..] = lines
        && first.role == Role::Route
        && (names_the_ends(first, second) || is_a_command(first, second, below))
    {
        first.role = Role::Prose;
    }
    if let Some(first) = lines.iter().position(|line| line.role == Role::Route)
        && is_a_count(&lines[first], &lines[first + 1..])
    {
        lines[first].role = Role::Prose;
    }
    if !lines.iter().any(Line::is_surely_route) {
        label_repeated_phrases(lines);
    }
}

/// "a1 to h8" above a whole route is its title, not its first move.
fn names_the_ends(line: &Line, next: &Line) -> bool {
    line.items == 2 && line.text.contains(" to ") && next.items > 3
}

/// `knightMoves([3,3],[4,3])`, with the words and the route that it printed below it.
fn is_a_command(line: &Line, next: &Line, below: &[Line]) -> bool {
    let is_call = |token: &Token| {
        token.kind == Kind::Filler && line.unlabelled()[token.end()..].starts_with('(')
    };
    line.items <= 4
        && line.tokens().filter(is_call).count() == 1
        && next.role != Role::Frame
        && !next.is_surely_route()
        && below.iter().any(Line::is_surely_route)
}

/// A lone number that gives the squares, the moves or the board's side of the names or pairs below.
fn is_a_count(line: &Line, below: &[Line]) -> bool {
    let mut tokens = line.tokens().map(|token| token.kind);
    let (Some(Kind::Number(count @ 2..)), None) = (tokens.next(), tokens.next()) else {
        return false;
    };
    let route = || below.iter().filter(|line| line.is_surely_route());
    let items = |belongs: fn(Kind) -> bool| {
        route().flat_map(Line::tokens).filter(|token| belongs(token.kind)).count() as u64
    };
    let has_pairs = route().all(|line| line.items == 2 || line.text.contains(['(', '[']));
    let squares = match items(|kind| kind == Kind::Name) {
        0 if has_pairs => items(|kind| matches!(kind, Kind::Number(_))) / 2,
        names => names,
    };
    let count = u64::from(count.unsigned_abs());
    [count, count + 1, count * count].contains(&squares)
}

/// The same words on line after line, such as "Knight moves to", are labels.
fn label_repeated_phrases(lines: &mut [Line]) {
    let is_labelled = |line: &Line| matches!(line.role, Role::Labelled { .. });
    let repeated = lines
        .windows(2)
        .find(|two| two.iter().all(is_labelled) && phrase(&two[0]) == phrase(&two[1]));
    let Some(words) = repeated.map(|two| phrase(&two[0])) else { return };
    for line in lines.iter_mut().filter(|line| line.text.starts_with(words)) {
        line.label = words.len() as u32;
        line.role = Role::Labelled { is_surely_route: true, has_sign: true };
    }
}

/// What stands before a line's first square, number or bracket.
fn phrase<'a>(line: &Line<'a>) -> &'a str {
    let first = line.tokens().find(|token| token.is_item() || token.kind == Kind::Open);
    first.map_or(line.text, |token| &line.text[..line.label as usize + token.start])
}

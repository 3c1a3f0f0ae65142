//! Puts the coach's findings into words.

use super::coach::{Assessment, Prospect, Rescue};
use super::{Remark, Tone, commentary};
use crate::board::{Notation, Route, Square};
use crate::solver::tour::method::{
    self, Departure, Quadrant, Situation, in_danger_zone, same_pattern,
};
use crate::words::{counted, listed};

/// What to say about the last move, keeping "leaves the method" apart from "loses".
pub fn warning(
    route: &Route,
    end: Option<Square>,
    assessment: &Assessment,
    notation: Notation,
) -> Option<Remark> {
    let fresh_slip = assessment.slip.filter(|slip| slip.move_number == route.moves());
    // Taking the end early loses, and is explained as that.
    let fresh_slip =
        fresh_slip.filter(|slip| !matches!(slip.departure, Departure::EndTooEarly { .. }));
    let departure = fresh_slip.map(|slip| slip.departure.describe(notation));
    let danger = danger_note(route, end, notation);
    match &assessment.prospect {
        Prospect::Lost { obstacle, rescue } => {
            let why = obstacle.describe(notation);
            Some(Tone::Bad.says(match *rescue {
                Some(Rescue { squares_kept, .. }) if squares_kept == route.moves() => {
                    let also = departure.map(|how| format!(" It also leaves the method: {how}."));
                    format!("This loses: {why}.{}{danger}", also.unwrap_or_default())
                }
                Some(Rescue { squares_kept, .. }) => format!(
                    "Lost: {why}. It could still be won before move {squares_kept} ({}).",
                    notation.name(route.squares()[squares_kept])
                ),
                None => format!("This cannot be finished: {why}."),
            }))
        }
        Prospect::Winnable { by_method: false, .. } if route.board().is_standard() => {
            let how = departure.or_else(|| {
                method_just_stalled(route, end).then(|| stalled(route, end, notation))
            })?;
            Some(Tone::Caution.says(format!(
                "This leaves the method: {how}.{danger} The tour can still be finished."
            )))
        }
        Prospect::Winnable { .. } | Prospect::NotKnown => None,
    }
}

/// Why the method cannot go on after a last move that broke none of its rules.
pub fn stalled(route: &Route, end: Option<Square>, notation: Notation) -> String {
    let [.., before, knight] = *route.squares() else { return String::new() };
    let start = route.squares()[0];
    let across = |end: Square| {
        Situation::of(start, end) == Situation::SameSystem
            && Quadrant::of(end) == Quadrant::of(start).opposite()
    };
    if end.is_some_and(across) && route.moves() <= 4 {
        return "the end's quadrant is diagonally opposite, so you will need this pattern again as a \
                bridge: keep squares of it that reach both of the other quadrants".to_owned();
    }
    if !same_pattern(before, knight) {
        return format!(
            "entered on {}, neither way round this pattern lets the rest be played in turn",
            notation.name(knight)
        );
    }
    let mut ahead = route.clone();
    while let Some(next) = ahead.legal_moves().filter(|&next| same_pattern(knight, next)).min() {
        let _ = ahead.push(next);
    }
    let keeps_to_rules =
        |next| method::first_slip(&[ahead.squares(), &[next]].concat(), end).is_none();
    let trouble = match ahead.legal_moves().any(keeps_to_rules) {
        true => "and from there the patterns that are left cannot all be played in turn",
        false => "which has no jump to a pattern that may come next",
    };
    format!("this way round ends on {}, {trouble}", notation.name(ahead.last().unwrap_or(knight)))
}

/// The last move broke no rule, but no way of keeping to the rules is left after it.
fn method_just_stalled(route: &Route, end: Option<Square>) -> bool {
    method::complete(&route.squares()[..route.moves()], end).is_some()
}

/// Names the Danger Zone squares of the pattern that the last move passed over, after a space.
pub fn danger_note(route: &Route, end: Option<Square>, notation: Notation) -> String {
    let [.., from, to] = *route.squares() else { return String::new() };
    if !route.board().is_standard() || (in_danger_zone(to) && same_pattern(from, to)) {
        return String::new();
    }
    let passed_over = route.free_moves_from(from).filter(|&square| {
        same_pattern(from, square) && in_danger_zone(square) && Some(square) != end
    });
    match listed(passed_over.map(|square| notation.name(square))) {
        names if names.is_empty() => names,
        names => format!(" You left {names}, in the Danger Zone, for later."),
    }
}

/// `rest` is a whole way to finish; its first square is the hint.
pub fn hint(
    route: &Route,
    end: Option<Square>,
    rest: &[Square],
    by_method: bool,
    notation: Notation,
) -> String {
    let tour = Route::legal_prefix(route.board(), route.squares().iter().chain(rest).copied()).0;
    let number = route.squares().len();
    let square = notation.name(rest[0]);
    if number == 0 {
        return format!("Hint: start on {square}. A whole tour can be played from there.");
    }
    if by_method || !route.board().is_standard() {
        let plan = (by_method && number == 1)
            .then(|| commentary::reason_for(&tour, end, 0, notation) + " ");
        let reason = commentary::reason_for(&tour, end, number, notation);
        return format!("{}Hint: {square}. {reason}", plan.unwrap_or_default());
    }
    let stays = route.last().is_some_and(|knight| same_pattern(knight, rest[0]));
    let why = if stays {
        "it stays in the pattern, and".to_owned()
    } else {
        format!("it has {}, and", counted(route.free_moves_from(rest[0]).count(), "onward move"))
    };
    format!(
        "Hint: {square}. The method cannot finish from here, but {} a search found a whole tour after it.",
        why
    )
}

/// `goal` completes "the last position that could be ...".
pub fn rewound(played: Square, rescue: Rescue, goal: &str, notation: Notation) -> String {
    format!(
        "Back to move {}, the last position that could be {goal}. You played {}; {} would have worked",
        rescue.squares_kept - 1,
        notation.name(played),
        notation.name(rescue.instead)
    )
}

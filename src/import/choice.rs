//! Chooses among the readings of a text that is all numbers.

use super::body::Body;
use super::numbers::{self, Numbers};
use super::table::Table;
use super::written::Reading;
use super::{Hints, ImportError, grid, pairs};
use crate::board::Notation;

type Attempt = Result<Reading, ImportError>;

/// So many legal moves settle the form, and spare a large file the other readings.
const CONCLUSIVE_MOVES: usize = 1_000;

/// Tries each form that the layout allows, the most natural first.
pub(super) fn read_numbers(body: &Body, hints: &Hints) -> Attempt {
    let table = Table::drawn(body).transpose();
    let has_gaps = matches!(&table, Some(Ok(table)) if table.has_gaps());
    let as_grid = match table.map(|table| grid::read(&table?, hints)) {
        Some(Ok(grid)) if grid.is_legal() && (has_gaps || grid.legal_moves > CONCLUSIVE_MOVES) => {
            return Ok(grid);
        }
        other => other,
    };
    let numbers = match Numbers::gather(body) {
        // A list takes a hole for a comment, and the little that it has left proves nothing.
        Ok(numbers) if numbers.values.len() > if has_gaps { 3 } else { 0 } => numbers,
        Ok(_) => return choose(Vec::from_iter(as_grid), hints),
        Err(error @ ImportError::Elided(_)) => return Err(error),
        Err(error) => return choose(vec![as_grid.unwrap_or(Err(error))], hints),
    };
    if pairs::are_bracketed(&numbers, body)? {
        let as_pairs = pairs::read(&numbers, body, hints)?;
        return match as_grid {
            Some(Ok(grid)) if grid.is_legal() && as_pairs.legal_moves < grid.legal_moves => {
                Ok(grid)
            }
            _ => Ok(as_pairs),
        };
    }

    let mut attempts = Vec::new();
    let in_twos = numbers.come_in_twos();
    let counters = if pairs::are_counted_last(body) {
        [(2, 2), (2, 0), (4, 0)]
    } else {
        [(2, 0), (4, 0), (2, 2)]
    };
    if let Some(uncounted) =
        counters.into_iter().find_map(|(width, column)| numbers.without_counter(width, column))
    {
        let attempt = pairs::read(&uncounted, body, hints);
        attempts.extend(if uncounted.come_in_twos() {
            Some(attempt)
        } else {
            if_plausible(attempt)
        });
    }
    if let Some(uncounted) = numbers.without_counter(1, 0).filter(|_| in_twos) {
        let attempt = numbers::read(&uncounted, body, hints);
        attempts.extend(if uncounted.values.len() > 3 {
            Some(attempt)
        } else {
            if_plausible(attempt)
        });
    }
    let is_small = numbers.values.iter().all(|&value| value <= 8);
    if in_twos && is_small {
        attempts.push(pairs::read(&numbers, body, hints));
    }
    if is_small {
        attempts.extend(pairs::odd_line(body).map(Err));
    }
    // Zeros or -1 all over are empty cells.
    let is_sparse = numbers.values.iter().filter(|&&value| value <= 0).count() > 2;
    let is_drawn = as_grid.is_some();
    attempts.extend(as_grid);
    if !(is_sparse && is_drawn) {
        attempts.push(numbers::read(&numbers, body, hints));
    }
    let may_pair_up = if in_twos { !is_small } else { !has_gaps && numbers.values.len() >= 6 };
    if may_pair_up && numbers.values.len().is_multiple_of(2) {
        attempts.extend(if_plausible(pairs::read(&numbers, body, hints)));
    }
    if !is_drawn {
        let tables = Table::folded(&numbers.values, hints.given_size());
        attempts.extend(tables.filter_map(|table| if_plausible(grid::read(&table, hints))));
    }
    choose(attempts, hints)
}

/// For a form that the layout does not suggest: only its moves can speak for it.
fn if_plausible(attempt: Attempt) -> Option<Attempt> {
    attempt.ok().filter(|reading| reading.is_plausible() && reading.legal_moves > 0).map(Ok)
}

/// The reading that fits best. If none fits, the most natural one reports its fault or its error.
fn choose(attempts: Vec<Attempt>, hints: &Hints) -> Attempt {
    let is_plausible = |attempt: &Attempt| attempt.as_ref().is_ok_and(Reading::is_plausible);
    if !attempts.iter().any(is_plausible) {
        let mut attempts = attempts.into_iter();
        let first = attempts.next().ok_or(ImportError::Empty)??;
        return match attempts.next() {
            Some(Ok(second)) if first.illegal_moves.min(second.illegal_moves) >= 8 => {
                Err(ImportError::Ambiguous {
                    cause: format!(
                        "it is far from legal both as {} and as {}",
                        first.written.form, second.written.form
                    ),
                    remedy: SHOW_THE_FORM.to_owned(),
                })
            }
            _ => Ok(first),
        };
    }
    let mut readings: Vec<Reading> = attempts.into_iter().flatten().collect();
    readings.sort_by(|a, b| b.fit().total_cmp(&a.fit()).then(b.is_legal().cmp(&a.is_legal())));
    let rival = readings
        .iter()
        .skip(1)
        .position(|other| other.is_legal() && other.written.route != readings[0].written.route);
    let Some(rival) = rival.map(|index| index + 1) else {
        return Ok(readings.swap_remove(0));
    };
    // A few tiny tours are tours both ways, and then the verdict is the same.
    let verdict = |index: usize| {
        let route = &readings[index].written.route;
        route.is_tour().then(|| (route.moves(), route.is_closed_tour()))
    };
    if verdict(0).is_some() && verdict(0) == verdict(rival) {
        let assumption =
            format!("it is not {}, though that is a tour too", readings[rival].written.form);
        return Ok(readings.swap_remove(0).assuming([assumption]));
    }
    let is_list = |&index: &usize| readings[index].written.form.ends_with("square numbers");
    match [0, rival].into_iter().find(is_list).filter(|_| hints.numbering.is_some()) {
        Some(index) => Ok(readings.swap_remove(index)),
        None => Err(ImportError::Ambiguous {
            cause: format!(
                "it is legal both as {} and as {}",
                readings[0].written.form, readings[rival].written.form
            ),
            remedy: format!("give --numbering if these are square numbers, or {SHOW_THE_FORM}"),
        }),
    }
}

const SHOW_THE_FORM: &str =
    "put file letters under a grid, brackets round pairs, or a list on one line";

/// Chooses among mirror images of one list, which differ only on an oblong or holed board.
pub(super) fn best_view(
    usual: Reading,
    others: impl Iterator<Item = Reading>,
    remedy: &str,
) -> Attempt {
    let Some(fault) = &usual.written.fault else { return Ok(usual) };
    let Some(other) = others.min_by_key(|other| other.illegal_moves) else { return Ok(usual) };
    // One slip spoils two moves, so only more than that shows that the other view was meant.
    let is_tour = other.is_legal() && other.written.route.is_tour();
    if is_tour || other.is_plausible() && other.illegal_moves + 2 < usual.illegal_moves {
        return Ok(other);
    }
    if !other.is_legal() {
        return Ok(usual);
    }
    let view = |reading: &Reading| reading.written.assumptions.last().cloned().unwrap_or_default();
    let fault = fault.describe(Notation::new(usual.written.route.board().size()));
    Err(ImportError::Ambiguous {
        cause: format!("it is legal if {}, but if {} then {fault}", view(&other), view(&usual)),
        remedy: remedy.to_owned(),
    })
}

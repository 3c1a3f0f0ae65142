//! Paths and counts of tours, beside graph libraries and a plain bitboard search.
//!
//! `cargo bench --bench paths [-- PART...]`. Installs the Python libraries under `target/`.

#[path = "../common/mod.rs"]
mod common;
mod counting;
mod footprint;
mod listing;
mod peers;

use std::process::ExitCode;
use std::time::Duration;

use common::{Report, is_chosen};
use knightwalk::board::{Board, Size, Square};

const A1: Square = Square::new(0, 0);

fn main() -> ExitCode {
    if footprint::run_as_child() {
        return ExitCode::SUCCESS;
    }
    let mut report = Report::start();
    for (name, part) in [
        ("all-pairs", listing::all_shortest as fn(&mut Report)),
        ("list-simple", listing::simple),
        ("first-path", listing::first_paths),
        ("by-length", counting::by_length),
        ("totals", counting::totals),
        ("estimate", counting::estimate),
        ("large-board", counting::shortest),
        ("scaling", counting::scaling),
        ("tours", counting::tours),
    ] {
        if is_chosen(name) {
            part(&mut report);
        }
    }
    report.finish()
}

fn board(files: u32, ranks: u32) -> Board {
    Board::new(Size::new(files, ranks).expect("a valid size"))
}

/// Three figures and a unit.
fn shown(time: Duration) -> String {
    let (value, unit) = match time.as_secs_f64() {
        seconds if seconds < 1.0 => (seconds * 1e3, "ms"),
        seconds => (seconds, "s"),
    };
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$} {unit}")
}

//! Large tours, beside Warnsdorff's rule and beside plainly filling an array.

#[path = "../common/mod.rs"]
mod common;
mod stream;
mod warnsdorff;

use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use common::{Report, is_chosen, median};
use fastrand::Rng;
use knightwalk::board::{Board, Route, Size, Square};
use knightwalk::solver::tour::{Tour, TourRequest, find_tour};
use knightwalk::solver::{Budget, Outcome};
use warnsdorff::Warnsdorff;

const SIDE: usize = 1000;
const AREA: usize = SIDE * SIDE;
const RUNS: usize = 41;

fn main() -> ExitCode {
    let mut report = Report::start();
    if is_chosen("construct") {
        construct(&mut report);
    }
    if is_chosen("holes") {
        holes(&mut report);
    }
    if is_chosen("stream") {
        stream::measure(&mut report);
    }
    report.finish()
}

fn square_size(side: usize) -> Size {
    Size::new(side as u32, side as u32).expect("a legal size")
}

fn closed() -> TourRequest {
    TourRequest { closed: true, ..TourRequest::default() }
}

fn find(board: &Board, request: TourRequest) -> Tour {
    find_tour(board, request, &Budget::untimed()).found().expect("there is a tour")
}

fn assert_is_tour(board: &Board, squares: impl IntoIterator<Item = Square>) {
    assert!(Route::verify(board, squares).is_ok_and(|route| route.is_tour()));
}

fn any_square(size: Size, dark: bool, random: &mut Rng) -> Square {
    std::iter::repeat_with(|| size.square_at(random.usize(..size.area())))
        .find(|square| square.is_dark() == dark)
        .expect("the draws never end")
}

fn millis(time: Duration) -> String {
    format!("{:.2} ms", time.as_secs_f64() * 1e3)
}

/// The arrays are kept, or the allocator would hand out their pages again, already touched.
fn on_fresh_memory(kept: &mut Vec<Vec<u32>>, mut write: impl FnMut(&mut [u32])) -> Duration {
    let run = || {
        let mut numbers = vec![0; AREA];
        write(black_box(&mut numbers));
        kept.push(numbers);
    };
    median(RUNS, run).0
}

fn construct(report: &mut Report) {
    let board = Board::new(square_size(SIDE));
    let number = |request: TourRequest, numbers: &mut [u32]| {
        let tour = find(&board, request);
        (0..).zip(numbers.chunks_mut(SIDE)).for_each(|(rank, line)| tour.number_rank(rank, line));
    };
    let mut random = Rng::with_seed(1);
    let mut any_ends = || {
        let [from, to] =
            [true, false].map(|dark| Some(any_square(board.size(), dark, &mut random)));
        TourRequest { from, to, ..TourRequest::default() }
    };

    let mut kept = Vec::new();
    let fill =
        on_fresh_memory(&mut kept, |numbers| (1..).zip(numbers).for_each(|(n, slot)| *slot = n));
    let fresh_closed = on_fresh_memory(&mut kept, |numbers| number(closed(), numbers));
    let fresh_ends = on_fresh_memory(&mut kept, |numbers| number(any_ends(), numbers));

    let (mut peer, mut numbers, mut squares) = (Warnsdorff::default(), vec![0; AREA], Vec::new());
    let (reused_closed, ()) = median(RUNS, || number(closed(), black_box(&mut numbers)));
    let (reused_ends, ()) = median(RUNS, || number(any_ends(), black_box(&mut numbers)));
    let (peer_numbers, visited) = median(RUNS, || {
        let numbers = black_box(&mut numbers[..]);
        peer.walk(SIDE, |at, number| numbers[at.rank as usize * SIDE + at.file as usize] = number)
    });
    assert_eq!(visited, AREA);
    let (listed, ()) = median(RUNS, || {
        squares.clear();
        find(&board, closed()).append_to(black_box(&mut squares));
    });
    assert_is_tour(&board, squares.iter().copied());
    let (peer_listed, _) = median(RUNS, || {
        squares.clear();
        peer.walk(SIDE, |square, _| squares.push(square))
    });
    assert_is_tour(&board, squares);

    for (work, ours, theirs) in
        [("numbered", reused_closed, peer_numbers), ("as a list", listed, peer_listed)]
    {
        let ratio = theirs.div_duration_f64(ours);
        report.row(
            &format!("Closed 1000x1000, {work}, reused memory"),
            &format!("{}; Warnsdorff {}: {ratio:.1}× faster", millis(ours), millis(theirs)),
            "10× faster",
            ratio >= 10.0,
        );
    }
    for (work, ours, other, theirs, most) in [
        ("Closed 1000x1000, numbered, fresh memory", fresh_closed, "fill", fill, 3.0),
        ("Start to end, numbered, fresh memory", fresh_ends, "closed", fresh_closed, 2.0),
        ("Start to end, numbered, reused memory", reused_ends, "closed", reused_closed, 2.0),
    ] {
        let ratio = ours.div_duration_f64(theirs);
        let measured = format!("{}; {other} {}: {ratio:.1}×", millis(ours), millis(theirs));
        report.row(work, &measured, &format!("within {most}×"), ratio <= most);
    }
}

/// Closed tours of boards with ten holes, five of each colour.
fn holes(report: &mut Report) {
    let mut random = Rng::with_seed(2);
    for (side, boards, limit) in [(100, 100, Some(100)), (1000, 10, None), (10_000, 3, None)] {
        let size = square_size(side);
        let time_one = |_| {
            let holes = (0..10).map(|hole| any_square(size, hole % 2 == 0, &mut random));
            let board = Board::with_blocked(size, holes);
            let started = Instant::now();
            let answer = find_tour(&board, closed(), &Budget::timed(Duration::from_secs(60)));
            let time = started.elapsed();
            match answer {
                Outcome::Found(tour) if side <= SIDE => assert_is_tour(&board, tour.squares()),
                Outcome::Found(_) | Outcome::Impossible(_) => {}
                Outcome::GaveUp(why) => panic!("{size}: {why}"),
            }
            time
        };
        let slowest = (0..boards).map(time_one).max().unwrap_or_default();
        report.row(
            &format!("Closed {size} with 10 holes, slowest of {boards} boards"),
            &millis(slowest),
            &limit.map_or("an answer".into(), |limit| format!("under {limit} ms")),
            limit.is_none_or(|limit| slowest < Duration::from_millis(limit)),
        );
    }
}

//! Peak memory, measured in a process that does one job and nothing else.

use std::hint::black_box;
use std::process::Command;

use crate::counting::{count_corners, holed, shortest_paths, total};

const JOB: &str = "KNIGHTWALK_BENCH_JOB";

/// The peak resident megabytes of a job named in [`run_as_child`]; `None` except on Linux.
pub fn peak_megabytes(job: &str, side: u32, percent_blocked: u32) -> Option<f64> {
    let mut child = Command::new(std::env::current_exe().expect("a path to this program"));
    let output = child.env(JOB, format!("{job} {side} {percent_blocked}")).output();
    let output = output.expect("this program starts again");
    assert!(output.status.success(), "the job {job} failed");
    let status = String::from_utf8_lossy(&output.stdout);
    Some(crate::common::status_figure(&status, "VmHWM:")? as f64 / 1024.0)
}

pub fn shown_megabytes(peak: Option<f64>) -> String {
    peak.map_or("memory not measured".into(), |peak| format!("{peak:.0} MB"))
}

/// Does the job and returns true, if this process was started for one.
pub fn run_as_child() -> bool {
    let Ok(job) = std::env::var(JOB) else { return false };
    let words: Vec<_> = job.split(' ').collect();
    let number = |place: usize| words[place].parse().expect("a number");
    let board = holed(number(1), number(2));
    match words[0] {
        "total" => drop(black_box(total(&board))),
        "count" => drop(black_box(count_corners(&board))),
        "paths" => drop(black_box(shortest_paths(&board))),
        other => panic!("no job is called {other}"),
    }
    print!("{}", std::fs::read_to_string("/proc/self/status").unwrap_or_default());
    true
}

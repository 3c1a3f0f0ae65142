//! The command line, as scripts see it.

mod checking;
mod hardening;
mod line_mode;
#[path = "../common/outside_tools.rs"]
mod outside_tools;
mod packaging;
mod paths;
mod tours;

use std::io::Write;
use std::process::{Command, Stdio};

use tempfile::TempDir;

struct Sandbox(TempDir);

#[derive(Debug)]
struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl Sandbox {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// Arguments are split at single spaces, so two in a row make an empty one.
    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_knightwalk"));
        command
            .args(line.split(' ').filter(|_| !line.is_empty()))
            .current_dir(self.0.path())
            .env("XDG_DATA_HOME", self.0.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn feed(&self, line: &str, input: &str) -> Ran {
        let mut child = self.command(line).spawn().unwrap();
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Ran {
            code: output.status.code().unwrap(),
            out: text(&output.stdout),
            err: text(&output.stderr),
        }
    }

    fn run(&self, line: &str) -> Ran {
        self.feed(line, "")
    }

    fn write(&self, name: &str, text: &str) {
        std::fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&std::fs::read(self.0.path().join(name)).unwrap()).into_owned()
    }

    fn file_count(&self) -> usize {
        self.0.path().read_dir().unwrap().count()
    }
}

impl Ran {
    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

fn run(line: &str) -> Ran {
    Sandbox::new().run(line)
}

#[track_caller]
fn answer(line: &str) -> String {
    let ran = run(line);
    assert_eq!(ran.code, 0, "{line}: {ran:?}");
    ran.out.trim_end().to_owned()
}

/// Expects this exit code, nothing on standard output, and one line that mentions `words`.
#[track_caller]
fn refused(line: &str, code: i32, words: &str) {
    let ran = run(line);
    assert!(
        ran.code == code
            && ran.out.is_empty()
            && ran.err.lines().count() == 1
            && ran.err.contains(words),
        "{line}: {ran:?}"
    );
}

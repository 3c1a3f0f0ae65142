//! Reads answers a line at a time, typed or piped.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use anyhow::{Context, Result, bail, ensure};

use super::exit::say;

const MAX_LINE_BYTES: u64 = 65_536;
/// Piped input that is still wrong after this many tries, such as `yes`, is never going to be right.
const PIPED_TRIES: usize = 100;

/// `None` at the end of input.
pub fn read_line() -> Result<Option<String>> {
    let mut line = Vec::new();
    let read = io::stdin()
        .lock()
        .take(MAX_LINE_BYTES)
        .read_until(b'\n', &mut line)
        .context("cannot read standard input")?;
    ensure!((read as u64) < MAX_LINE_BYTES, "a line of input is over {MAX_LINE_BYTES} bytes long");
    Ok((read > 0)
        .then(|| String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned()))
}

/// Asks until `understand` accepts the answer; `None` at the end of input.
pub fn ask<Answer>(
    question: &str,
    understand: impl Fn(&str) -> Result<Answer>,
) -> Result<Option<Answer>> {
    let typed = io::stdin().is_terminal();
    for _ in 0..if typed { usize::MAX } else { PIPED_TRIES } {
        let _ = write!(io::stderr(), "{question} ");
        let line = read_line()?;
        if !typed || line.is_none() {
            say("");
        }
        match line.as_deref().map(&understand).transpose() {
            Ok(answer) => return Ok(answer),
            Err(why) => say(format!("{why:#}")),
        }
    }
    bail!(
        "gave no usable answer in {PIPED_TRIES} lines: name the squares, as in: knightwalk export a1 h8"
    )
}

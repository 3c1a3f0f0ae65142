//! `knightwalk distance`

use anyhow::Result;

use super::exit::{NoneExists, say};
use super::options::BoardOptions;
use super::output::{Output, put_grid};
use crate::board::Square;
use crate::solver::paths::{Distances, NoPath, check_size};
use crate::words::length;

#[derive(clap::Args)]
pub struct Arguments {
    /// The start
    from: String,
    /// The end; without it, a grid with # for a blocked square and - for one out of reach
    to: Option<String>,
}

pub fn run(arguments: &Arguments, options: &BoardOptions) -> Result<()> {
    let setting = options.setting()?;
    let (board, size) = (&setting.board, setting.board.size());
    check_size(board)?;
    let (from, to) =
        (setting.square(&arguments.from)?, setting.optional_square(arguments.to.as_ref())?);
    let (distances, mut out) = (&Distances::from(board, from), Output::standard());
    let Some(to) = to else {
        let entry = |square| match distances.to(square) {
            Some(moves) => Ok(moves as u32),
            None => Err(if board.is_open(square) { b'-' } else { b'#' }),
        };
        let width = distances.farthest().to_string().len();
        put_grid(&mut out, size.ranks(), width, |rank| {
            (0..size.files()).map(move |file| entry(Square::new(file, rank)))
        })?;
        return out.finish();
    };
    let unreachable =
        || NoneExists(NoPath::unreachable(board, from, to).describe(setting.notation));
    let moves = distances.to(to).ok_or_else(unreachable)?;
    out.line(moves)?;
    out.finish()?;
    say(format!("{} {}", length(moves), setting.between(from, to)));
    Ok(())
}

//! `knightwalk paths`

mod counting;
mod listing;

use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use clap::builder::PossibleValuesParser;
use listing::{CutShort, Written};
use num_bigint::BigUint;
use serde_json::json;

use super::exit::{self, NoneExists, Undecided, say};
use super::json::Object;
use super::options::{BoardOptions, Setting, TimeLimit, from_one, whole_number};
use super::output::{Format, Output, OutputOptions};
use super::progress::watching;
use crate::board::Square;
use crate::deliver::{PathSource, Subject};
use crate::solver::paths::{self, Distances, Lengths, NoPath, ShortestPaths, SimplePaths};
use crate::solver::{GaveUp, Outcome};
use crate::words::{brief_count, counted, length};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("simple"), group = clap::ArgGroup::new("part"))]
pub struct Arguments {
    /// The start
    from: String,
    /// The end
    to: String,
    /// Print only how many there are
    #[arg(long, group = "part")]
    count: bool,
    /// Only the first N
    #[arg(long, value_name = "N", group = "part", value_parser = from_one, allow_hyphen_values = true)]
    limit: Option<BigUint>,
    /// Only the K-th, counting from 1
    #[arg(long, value_name = "K", group = "part", value_parser = from_one, allow_hyphen_values = true)]
    nth: Option<BigUint>,
    /// Not the shortest, but the simple paths (no square twice) of exactly N moves
    #[arg(long, value_name = "N", group = "simple", value_parser = whole_number, allow_hyphen_values = true)]
    moves: Option<u64>,
    /// The simple paths of at most N moves, shorter first
    #[arg(long, value_name = "N", group = "simple", value_parser = whole_number, allow_hyphen_values = true)]
    max_moves: Option<u64>,
    /// All simple paths, shorter first
    #[arg(long, group = "simple")]
    all: bool,
    /// Estimate how many simple paths there are, with a 95% interval
    #[arg(long, conflicts_with_all = ["limit", "nth"])]
    estimate: bool,
    /// Draw other samples for the estimate
    #[arg(long, value_name = "N", requires = "estimate", value_parser = whole_number, allow_hyphen_values = true)]
    seed: Option<u64>,
    /// In pictures, one arrow for each path that uses a move, not one for each move
    #[arg(long)]
    multi_arrows: bool,
    #[command(flatten)]
    time: TimeLimit,
    /// The output's format [default: list]
    #[arg(long, help_heading = "Output", ignore_case = true, value_parser = PossibleValuesParser::new(Format::FOR_PATHS))]
    format: Option<String>,
    #[command(flatten)]
    output: OutputOptions,
}

struct Job<'a> {
    arguments: &'a Arguments,
    setting: Setting,
    from: Square,
    to: Square,
    /// `None` for the shortest paths.
    lengths: Option<Lengths>,
    format: Format,
    /// What is known so far, for the JSON object.
    moves: Option<usize>,
    count: Option<BigUint>,
}

pub fn run(arguments: &Arguments, options: &BoardOptions) -> Result<()> {
    let setting = options.setting()?;
    paths::check_size(&setting.board)?;
    let (from, to) = (setting.square(&arguments.from)?, setting.square(&arguments.to)?);
    let moves = |given: Option<u64>| given.map(|moves| moves.min(u32::MAX.into()) as usize);
    let at_most = moves(arguments.max_moves).map(Lengths::AtMost);
    let lengths = moves(arguments.moves)
        .map(Lengths::Exactly)
        .or(at_most)
        .or(arguments.all.then_some(Lengths::All));
    let format = arguments.output.format(arguments.format.as_deref(), &Format::FOR_PATHS)?;
    let mut job = Job {
        arguments,
        setting,
        from,
        to,
        lengths,
        format,
        moves: moves(arguments.moves),
        count: None,
    };

    let mut out = arguments.output.open()?;
    match job.answer(&mut out) {
        Ok(summary) => out.finish().map(|()| say(summary)),
        Err(failure) if format == Format::Json && !failure.is::<CutShort>() => {
            let object = if arguments.count || arguments.estimate {
                job.object()
            } else {
                job.object().with("paths", json!([]))
            };
            object.put_reason(&failure, out).and(Err(failure))
        }
        Err(failure) => Err(failure),
    }
}

pub fn shortest_summary(count: &BigUint, moves: usize, between: &str) -> String {
    format!("{} {between}: {}", counted(brief_count(count), "shortest path"), length(moves))
}

impl Job<'_> {
    /// Writes the result, and returns a summary of it.
    fn answer(&mut self, out: &mut Output) -> Result<String> {
        let only_a_number = self.arguments.count || self.arguments.estimate;
        if let Format::Picture(format) = self.format {
            ensure!(
                !only_a_number,
                "a count is a number, not a picture: use --format list or json"
            );
            self.arguments.output.check_picture(&self.setting.board, format, None)?;
        }
        match self.lengths {
            Some(lengths) if self.arguments.estimate => self.estimate(lengths, out),
            None if self.arguments.estimate => {
                bail!(
                    "--estimate needs --all or --moves N; shortest paths are counted exactly by --count"
                )
            }
            _ if self.arguments.count => self.count(out),
            Some(lengths) => self.simple(lengths, out),
            None => self.shortest(out),
        }
    }

    fn object(&self) -> Object {
        Object::about(&self.setting.board)
            .with("from", self.from.to_string())
            .with("to", self.to.to_string())
            .with("moves", self.moves)
            .with("squares", self.moves.map(|moves| moves as u64 + 1))
            .with("count", self.count.as_ref().map(BigUint::to_string))
    }

    fn summary(&self, count: &BigUint) -> String {
        let between = self.setting.between(self.from, self.to);
        let simple = format!("{} {between}", counted(brief_count(count), "simple path"));
        match self.lengths {
            None => shortest_summary(count, self.moves.unwrap_or_default(), &between),
            Some(Lengths::Exactly(moves)) => format!("{simple}: {}", length(moves)),
            Some(Lengths::AtMost(moves)) => format!("{simple}: at most {}", length(moves)),
            Some(Lengths::All) => simple,
        }
    }

    fn shortest(&mut self, out: &mut Output) -> Result<String> {
        let (board, search) = (self.setting.board.clone(), self.arguments.time.for_search());
        let found = watching("searching", &search, || {
            ShortestPaths::between(&board, self.from, self.to, &search)
        });
        let is_text_from_the_top =
            self.arguments.nth.is_none() && !matches!(self.format, Format::Picture(_));
        if is_text_from_the_top && matches!(found, Outcome::GaveUp(GaveUp::Memory(_))) {
            return self.shortest_uncounted(out);
        }
        self.count = matches!(found, Outcome::Impossible(_)).then_some(BigUint::ZERO);
        let found = Arc::new(exit::answer(found, |none| none.describe(self.setting.notation))?);
        (self.moves, self.count) = (Some(found.moves()), Some(found.count().clone()));

        let first = self.arguments.nth.as_ref().map_or(BigUint::ZERO, |nth| nth - 1_u8);
        if first >= *found.count() {
            let (asked, all) = (brief_count(first + 1_u8), self.summary(found.count()));
            return Err(NoneExists(format!("there is no path {asked}, only {all}")).into());
        }
        let whole = Subject::Shortest { board, paths: found.clone(), through: None };
        self.write(PathSource::Shortest(found.listing(&first)), &whole, out)?;
        Ok(self.summary(found.count()))
    }

    /// On a long, thin board the counts outgrow memory, but listing needs none of them.
    fn shortest_uncounted(&mut self, out: &mut Output) -> Result<String> {
        let Setting { board, notation } = &self.setting;
        let distances = Distances::from(board, self.to);
        let none =
            || NoneExists(NoPath::unreachable(board, self.from, self.to).describe(*notation));
        let moves = *self.moves.insert(distances.to(self.from).ok_or_else(none)?);
        let mut listing = distances.paths_to_start();
        listing.restart_from(self.from);
        self.list(&mut PathSource::Shortest(listing), self.most(), out)?;
        Ok(format!(
            "shortest paths {}, not counted: {}",
            self.setting.between(self.from, self.to),
            length(moves)
        ))
    }

    /// How many paths to write at most.
    fn most(&self) -> Option<u64> {
        let limit =
            self.arguments.limit.as_ref().map(|limit| u64::try_from(limit).unwrap_or(u64::MAX));
        limit.or(self.arguments.nth.as_ref().map(|_| 1))
    }

    fn simple(&mut self, lengths: Lengths, out: &mut Output) -> Result<String> {
        let (board, from, to) = (self.setting.board.clone(), self.from, self.to);
        let budget = if self.arguments.nth.is_some() {
            self.arguments.time.for_search()
        } else {
            self.arguments.time.for_listing()
        };
        let mut stream = SimplePaths::new(&board, from, to, lengths);
        let first = self.arguments.nth.as_ref().map_or(BigUint::ZERO, |nth| nth - 1_u8);
        let exists = watching("searching", &budget, || stream.seek(&first, &budget))
            .map_err(|why| Undecided(why, ""))?;
        if !exists && first == BigUint::ZERO {
            self.count = Some(BigUint::ZERO);
            return Err(NoneExists(stream.why_none().describe(self.setting.notation)).into());
        } else if !exists {
            let asked = brief_count(first + 1_u8);
            return Err(NoneExists(format!(
                "there is no path {asked}: the listing is shorter, as --count will show"
            ))
            .into());
        }
        let listed = self.write(
            PathSource::Simple(stream.into()),
            &Subject::Simple { board, from, to, lengths },
            out,
        )?;
        let between = self.setting.between(from, to);
        Ok(match (listed, &self.arguments.nth) {
            (Written::Drawn(title), _) => format!("drawn: {title}"),
            (_, Some(nth)) => format!("simple path {} {between}", brief_count(nth)),
            (Written::All(all), _) => self.summary(&all.into()),
            (Written::Some, _) => format!("simple paths {between}, as far as the limit"),
        })
    }
}

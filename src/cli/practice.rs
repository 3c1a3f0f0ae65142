//! `knightwalk practice`

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail, ensure};
use clap::value_parser;

use super::full_screen::{self, Learner, ScreenOptions};
use super::line_mode;
use super::options::{BoardOptions, Setting, read_route, whole_number};
use crate::import::Hints;
use crate::solver::paths::check_size;
use crate::solver::tour::method::Situation;
use crate::trainer::{Drill, LESSONS, Level, Plan, Setup, Subject, Warnings};
use crate::tui::Opening;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("course").conflicts_with_all(["from", "level", "situation"]))]
pub struct Arguments {
    /// Start a game from this square
    from: Option<String>,
    /// The square that the game must end on
    to: Option<String>,
    /// Start a game: 1 any start, 2 a given start, 3 a given start and end, 4 blindfold
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=4))]
    level: Option<u8>,
    /// Draw the end from situation 1, 2 or 3 (levels 3 and 4)
    #[arg(long, value_name = "N", conflicts_with = "to", value_parser = value_parser!(u8).range(1..=3))]
    situation: Option<u8>,
    /// Start a lesson, from 1 to 10
    #[arg(long, value_name = "N", group = "course", value_parser = value_parser!(u8).range(1..=LESSONS.len() as i64))]
    lesson: Option<u8>,
    /// Start a drill
    #[arg(long, value_name = "NAME", group = "course")]
    drill: Option<Drill>,
    /// Be quizzed on a written tour, from a random square of it
    #[arg(long, value_name = "FILE", group = "course")]
    rehearse: Option<PathBuf>,
    /// When the coach speaks up unasked; the choice is remembered
    #[arg(long, value_name = "WHEN")]
    warnings: Option<Warnings>,
    /// Draw the same squares and questions every time
    #[arg(long, value_name = "N", value_parser = whole_number, allow_hyphen_values = true)]
    seed: Option<u64>,
    /// Plain lines instead of the full screen, for blindfold play and screen readers
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    screen: ScreenOptions,
}

pub fn run(arguments: Arguments, options: &BoardOptions) -> Result<u8> {
    let hints = options.hints()?;
    let setting = options.setting_from(&hints)?;
    check_size(&setting.board)?;
    let mut learner = Learner::load(&setting, arguments.seed);
    arguments.warnings.into_iter().for_each(|warnings| learner.trainer.set_warnings(warnings));
    // After a dropped link people run the same command again, and want their game back.
    let saved = learner.trainer.progress.game_in_progress().filter(|_| arguments.seed.is_none());
    let is_saved =
        |plan: &Plan| matches!((plan, &saved), (Plan::Game(setup), Some(game)) if game.fits(setup));
    if let Some(plan) = arguments.plan(&setting, &hints)?.filter(|plan| !is_saved(plan)) {
        learner.trainer.begin(plan).map_err(|why| anyhow!(why))?;
    }
    if arguments.plain {
        line_mode::run(learner, &setting).map(|()| super::exit::ANSWER)
    } else {
        full_screen::launch(arguments.screen, setting, hints, learner, Opening::Trainer)
    }
}

impl Arguments {
    /// `None` when nothing was asked for, so that a saved game is resumed.
    fn plan(&self, setting: &Setting, hints: &Hints) -> Result<Option<Plan>> {
        if let Some(path) = &self.rehearse {
            let written = read_route(path, hints)?;
            check_size(written.route.board())?;
            if let Some(fault) = written.fault {
                let notation = crate::board::Notation {
                    size: written.route.board().size(),
                    ..setting.notation
                };
                bail!("cannot rehearse '{}': {}", path.display(), fault.describe(notation));
            }
            return Ok(Some(Plan::Course(Subject::Rehearsal(written.route))));
        }
        let lesson = self.lesson.map(|number| Subject::Lesson(usize::from(number) - 1));
        if let Some(subject) = lesson.or(self.drill.map(Subject::Drill)) {
            return Ok(Some(Plan::Course(subject)));
        }
        let (start, end) = (
            setting.optional_square(self.from.as_ref())?,
            setting.optional_square(self.to.as_ref())?,
        );
        let situation = self.situation.map(|number| Situation::ALL[usize::from(number) - 1]);
        let level = match self.level {
            _ if !setting.board.is_standard() => {
                ensure!(
                    self.level.is_none() && situation.is_none(),
                    "levels need the full 8x8 board: leave out --level and --situation for free play"
                );
                Level::FreePlay
            }
            Some(number) => Level::ALL[usize::from(number) - 1],
            None if end.is_some() || situation.is_some() => Level::GivenPair,
            None if start.is_some() => Level::GivenStart,
            None => return Ok(None),
        };
        ensure!(situation.is_none() || level.draws_an_end(), "--situation needs --level 3 or 4");
        Ok(Some(Plan::Game(Setup { level, board: setting.board.clone(), start, end, situation })))
    }
}

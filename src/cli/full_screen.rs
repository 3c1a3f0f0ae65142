//! `knightwalk` with no command, and the way into the full screen for `practice`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};

use super::options::{BoardOptions, Setting, read_route};
use crate::import::Hints;
use crate::solver::paths::check_size;
use crate::trainer::{Store, Trainer};
use crate::tui::{self, App, Launch, Opening, Theme};
use crate::words::{listed, quoted};

#[derive(clap::Args, Default, PartialEq)]
#[group(id = "explore")]
pub struct Arguments {
    /// Open the full screen with this start, and this end, already picked
    #[arg(value_name = "SQUARE")]
    squares: Vec<String>,
    /// Open a written tour or path in the stepper
    #[arg(long, value_name = "FILE", conflicts_with = "squares")]
    open: Option<PathBuf>,
    #[command(flatten)]
    screen: ScreenOptions,
}

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Full screen")]
pub struct ScreenOptions {
    /// The folder to export to [default: the working directory]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Draw with plain characters only
    #[arg(long)]
    ascii: bool,
    /// Leave the mouse to the terminal
    #[arg(long)]
    no_mouse: bool,
}

/// A trainer with the learner's saved progress, and why there is none if that could not be read.
pub struct Learner {
    pub trainer: Trainer,
    pub store: Store,
    pub store_problem: Option<String>,
}

impl Learner {
    pub fn load(setting: &Setting, seed: Option<u64>) -> Self {
        let store = Store::for_user();
        let progress = store.load();
        let store_problem = progress.as_ref().err().map(ToString::to_string);
        let seed = seed.unwrap_or_else(|| fastrand::u64(..));
        Self {
            trainer: Trainer::new(progress.unwrap_or_default(), setting.notation, seed),
            store,
            store_problem,
        }
    }
}

pub fn explore(arguments: Arguments, options: &BoardOptions) -> Result<u8> {
    let hints = options.hints()?;
    let setting = options.setting_from(&hints)?;
    if let Some(word) = arguments
        .squares
        .first()
        .filter(|word| word.len() > 2 && word.chars().all(char::is_alphabetic))
    {
        let commands = listed(super::definitions().get_subcommands().map(clap::Command::get_name));
        bail!(
            "{} is neither a square, such as a1, nor a command: those are {commands}",
            quoted(word)
        );
    }
    if let Some(third) = arguments.squares.get(2) {
        bail!("{} is one square too many: give a start and an end at most", quoted(third));
    }
    let opening = match arguments.open {
        Some(path) => Opening::File(path.clone(), Box::new(read_route(&path, &hints)?)),
        None => Opening::Squares(
            setting.optional_square(arguments.squares.first())?,
            setting.optional_square(arguments.squares.get(1))?,
        ),
    };
    let learner = Learner::load(&setting, None);
    launch(arguments.screen, setting, hints, learner, opening)
}

pub fn launch(
    screen: ScreenOptions,
    setting: Setting,
    hints: Hints,
    learner: Learner,
    opening: Opening,
) -> Result<u8> {
    check_size(&setting.board)?;
    let capable = std::env::var_os("TERM").is_none_or(|terminal| terminal != "dumb");
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        "the full screen needs a terminal (with ssh or docker, add -t); without one, use the commands, \
         such as `knightwalk paths a1 h8`, `knightwalk tour` or `knightwalk practice --plain` (see --help)"
    );
    ensure!(
        capable,
        "the full screen cannot be drawn with TERM=dumb: set TERM, or use `knightwalk practice --plain`"
    );
    let app = App::new(Launch {
        board: setting.board,
        notation: setting.notation,
        hints,
        out: screen.out.unwrap_or_else(|| ".".into()),
        theme: Theme::detect(screen.ascii),
        mouse: !screen.no_mouse,
        trainer: learner.trainer,
        store_problem: learner.store_problem,
        opening,
    });
    tui::runtime::run(app, learner.store)
}

//! The trainer in plain lines, for blindfold practice and screen readers.

mod telling;

use std::io::{self, IsTerminal};
use std::time::Instant;

use anyhow::{Context, Result, anyhow, bail};
use clap::ValueEnum;

use super::full_screen::Learner;
use super::options::Setting;
use super::output::Output;
use super::questions::read_line;
use crate::board::{Board, Notation};
use crate::solver::Budget;
use crate::solver::tour::method::Situation;
use crate::trainer::{
    Change, Command, Drill, LESSONS, Level, Plan, Setup, Subject, Tone, Warnings,
};
use crate::words::{printable, quoted, sentence};

const HELP: &str = "\
Type a square to play it, or several on one line. Commands:
hint, undo, redo, rewind, restart.
moves: the legal moves. winning: which of them win. where: the position. list: the squares so far.
lesson 1 to 10. drill system, finish, situation, reach or blocked.
level 1 to 4, then squares if you wish to choose them, or the word situation and 1 to 3.
free: free play, then a size such as 6x5 and squares if you wish. resume: your saved game.
warnings instant, end or off. menu: lessons and results. help. quit.";

struct LineMode<'a> {
    learner: Learner,
    free_play: &'a Board,
    out: Output,
    unsaved: Vec<Change>,
}

pub fn run(learner: Learner, setting: &Setting) -> Result<()> {
    let mut mode = LineMode {
        learner,
        free_play: &setting.board,
        out: Output::standard(),
        unsaved: Vec::new(),
    };
    mode.say("The knightwalk trainer. Type help for the commands.")?;
    if let Some(problem) = mode.learner.store_problem.clone() {
        mode.say(&sentence(&problem))?;
    }
    if mode.learner.trainer.activity.is_none() && mode.learner.trainer.begin(Plan::Resume).is_ok() {
        mode.say("Your game is resumed.")?;
    }
    mode.introduce()?;
    loop {
        mode.save()?;
        mode.out.put(if io::stdin().is_terminal() { "> " } else { "" })?;
        mode.out.flush()?;
        let asked = Instant::now();
        let line = read_line().ok().flatten().map(|line| line.to_lowercase());
        mode.learner.trainer.pass_time(asked.elapsed());
        match line.as_deref() {
            None | Some("quit" | "q" | "exit") => break,
            Some(line) => {
                mode.obey(line).or_else(|why| mode.say(&sentence(&format!("{why:#}"))))?
            }
        }
    }
    mode.learner.trainer.leave();
    mode.save()?;
    mode.out.finish()
}

impl LineMode<'_> {
    fn say(&mut self, text: &str) -> Result<()> {
        self.out.line(printable(text))
    }

    fn save(&mut self) -> Result<()> {
        let changes = self.learner.trainer.take_unsaved();
        if changes.is_empty() {
            return Ok(());
        }
        let problem = self
            .learner
            .store
            .save_or_keep(&mut self.unsaved, changes)
            .err()
            .map(|why| why.to_string());
        match (std::mem::replace(&mut self.learner.store_problem, problem.clone()), problem) {
            (None, Some(problem)) => self.say(&sentence(&problem)),
            _ => Ok(()),
        }
    }

    fn obey(&mut self, line: &str) -> Result<()> {
        let words: Vec<&str> =
            line.split([' ', ',', '\t']).filter(|word| !word.is_empty()).collect();
        match words[..] {
            [] | ["next"] if self.learner.trainer.is_done() => self.go_on(),
            [] | ["next" | "where"] => self.introduce(),
            ["help" | "?"] => self.out.line(HELP),
            ["menu"] => self.menu(),
            ["resume"] => self.begin(Plan::Resume),
            ["lesson", number] => {
                self.begin(Plan::Course(Subject::Lesson(numbered(number, LESSONS.len())?)))
            }
            ["drill", name] => self.begin(Plan::Course(Subject::Drill(choice::<Drill>(name)?))),
            ["level", number, ref rest @ ..] => {
                self.begin_game(Level::ALL[numbered(number, 4)?], Board::standard(), rest)
            }
            ["free"] => self.begin_game(Level::FreePlay, self.free_play.clone(), &[]),
            ["free", size, ref rest @ ..] => {
                self.begin_game(Level::FreePlay, Board::new(size.parse()?), rest)
            }
            ["warnings", when] => {
                let warnings = choice::<Warnings>(when)?;
                self.learner.trainer.set_warnings(warnings);
                self.say(&format!("Warnings: {}.", warnings.name()))
            }
            _ if self.learner.trainer.activity.is_none() => {
                bail!("{} starts nothing: try lesson 1, level 1 or help", quoted(line))
            }
            ["hint" | "!"] => self.command(Command::Hint),
            ["undo"] => self.command(Command::Undo),
            ["redo"] => self.command(Command::Redo),
            ["rewind"] => self.command(Command::Rewind),
            ["restart"] => {
                self.learner.trainer.command(Command::Restart);
                self.introduce()
            }
            ["moves" | "winning" | "list"] => self.report(words[0]),
            _ => self.answer(line, &words),
        }
    }

    fn begin_game(&mut self, level: Level, board: Board, words: &[&str]) -> Result<()> {
        crate::solver::paths::check_size(&board)?;
        let (squares, situation) = match words {
            [squares @ .., "situation", number] => {
                (squares, Some(Situation::ALL[numbered(number, 3)?]))
            }
            squares => (squares, None),
        };
        anyhow::ensure!(squares.len() <= 2, "give a start and an end at most");
        let notation = Notation { size: board.size(), ..self.learner.trainer.style };
        let square = |place: usize| {
            squares.get(place).map(|typed| board.open_square(notation, typed)).transpose()
        };
        let (start, end) = (square(0)?, square(1)?);
        self.begin(Plan::Game(Setup { level, board, start, end, situation }))
    }

    fn begin(&mut self, plan: Plan) -> Result<()> {
        self.learner.trainer.begin(plan).map_err(|why| anyhow!(why))?;
        self.introduce()
    }

    fn go_on(&mut self) -> Result<()> {
        self.learner.trainer.command(Command::Continue);
        self.introduce()
    }

    /// Squares, up to the first that is refused, or one of an exercise's options.
    fn answer(&mut self, line: &str, words: &[&str]) -> Result<()> {
        let trainer = &self.learner.trainer;
        if trainer.is_done() {
            return self.say("That one is finished. Press Enter to go on.");
        }
        if let Some(options) = trainer
            .course()
            .map(|course| course.exercise.options())
            .filter(|options| !options.is_empty())
        {
            let option = options
                .iter()
                .position(|option| option == line || initials(option) == line)
                .map_or_else(|| numbered(line, options.len()), Ok)?;
            return self.command(Command::Choose(option));
        }
        for (played, word) in (1..).zip(words) {
            let is_a_word = word.chars().all(char::is_alphabetic);
            anyhow::ensure!(
                !is_a_word,
                "{} is neither a square nor a command: type help",
                quoted(word)
            );
            self.command(Command::Play(self.learner.trainer.notation().parse(word)?))?;
            let trainer = &self.learner.trainer;
            let refused = trainer.remark.as_ref().is_some_and(|remark| remark.tone == Tone::Bad);
            if (refused || trainer.is_done()) && played < words.len() {
                return self.say("The rest of that line was not played.");
            }
        }
        Ok(())
    }

    fn command(&mut self, command: Command) -> Result<()> {
        let route =
            |mode: &Self| mode.learner.trainer.game().map(|game| game.route.squares().len());
        let before = route(self);
        self.consult_coach();
        self.learner.trainer.command(command);
        let moved = before != route(self);
        self.consult_coach();
        let trainer = &self.learner.trainer;
        let mut lines: Vec<String> = self.position().filter(|_| moved).into_iter().collect();
        lines.extend(
            trainer
                .remark
                .clone()
                .into_iter()
                .chain(trainer.warning().filter(|_| moved))
                .map(|remark| remark.text),
        );
        lines.extend(trainer.is_done().then(|| "Press Enter to go on.".to_owned()));
        lines.iter().try_for_each(|line| self.say(line))
    }

    fn consult_coach(&mut self) {
        if let Some((revision, question)) = self.learner.trainer.question() {
            self.learner.trainer.hear(revision, question.assess(&Budget::untimed()));
        }
    }
}

fn initials(words: &str) -> String {
    words.split(' ').filter_map(|word| word.chars().next()).collect()
}

/// A number from 1, as an index.
fn numbered(typed: &str, highest: usize) -> Result<usize> {
    let index = typed
        .parse::<usize>()
        .ok()
        .filter(|number| (1..=highest).contains(number))
        .map(|number| number - 1);
    index.with_context(|| format!("{} is not a number from 1 to {highest}", quoted(typed)))
}

fn choice<Value: ValueEnum>(typed: &str) -> Result<Value> {
    let names = Value::value_variants()
        .iter()
        .filter_map(Value::to_possible_value)
        .map(|value| value.get_name().to_owned());
    Value::from_str(typed, true)
        .map_err(|_| anyhow!("{} is not one of {}", quoted(typed), crate::words::listed(names)))
}

//! A line of typed text, and what each kind of answer does.

use std::path::PathBuf;

use num_bigint::BigUint;

use super::App;
use super::action::{Action, Pane, Question};
use super::dialog::Dialog;
use super::effect::Effect;
use super::export_menu::ExportMenu;
use crate::board::{Board, Notation, Size, Square};
use crate::solver::paths::check_size;
use crate::words::{is_steering, quoted};

const MAX_TYPED_BYTES: usize = 4096;

pub struct Prompt {
    question: Question,
    pub label: &'static str,
    pub text: String,
    /// Why the last answer was refused.
    pub problem: Option<String>,
    /// The menu that asked for a file's name.
    pub menu: Option<Box<ExportMenu>>,
}

impl Prompt {
    pub fn insert(&mut self, character: char) {
        self.problem = None;
        if !is_steering(character) && self.text.len() < MAX_TYPED_BYTES {
            self.text.push(character);
        }
    }
}

impl App {
    pub(super) fn prompt(&self, question: Question, text: String) -> Prompt {
        let label = match (question, self.explorer.focus) {
            (Question::Squares, _) => "Start, or start and end:",
            (Question::GoTo, Pane::Board) => "Go to square:",
            (Question::GoTo, Pane::Paths) => "Go to path number:",
            (Question::GoTo, Pane::Tour) => "Go to move number:",
            (Question::BoardSize, _) => "Board size (12, or 12x5):",
            (Question::OpenFile, _) => "Open file:",
            (Question::SaveAs, _) => "Save as:",
        };
        Prompt { question, label, text, problem: None, menu: None }
    }

    pub(super) fn ask(&mut self, question: Question, text: String) {
        self.dialog = Some(Dialog::Prompt(self.prompt(question, text)));
    }

    pub(super) fn act_in_prompt(&mut self, mut prompt: Prompt, action: Action) -> Option<Dialog> {
        prompt.problem = None;
        match action {
            Action::Erase => drop(prompt.text.pop()),
            Action::EraseAll => prompt.text.clear(),
            Action::Accept if prompt.text.trim().is_empty() => return None,
            Action::Accept => prompt.problem = Some(self.answer(&prompt).err()?),
            _ => {}
        }
        Some(Dialog::Prompt(prompt))
    }

    fn answer(&mut self, prompt: &Prompt) -> Result<(), String> {
        let text = prompt.text.trim();
        match prompt.question {
            Question::Squares if self.in_trainer => {
                let board = self.practice.menu.board_for_level(&self.explorer.board);
                let (start, end) = read_squares(text, &board, self.explorer.notation)?;
                self.practice.begin_with_squares(board, start, end)?;
            }
            Question::Squares => {
                let (start, end) =
                    read_squares(text, &self.explorer.board, self.explorer.notation)?;
                self.explorer.pick_both(Some(start), end);
            }
            Question::GoTo => match self.explorer.focus {
                Pane::Board => {
                    self.explorer.cursor =
                        self.explorer.notation.parse(text).map_err(|error| error.to_string())?;
                }
                Pane::Paths => self.explorer.paths.go_to(&read_number(text)?)?,
                Pane::Tour => self.explorer.stepper.go_to(&read_number(text)?)?,
            },
            Question::BoardSize => {
                let size = text.parse::<Size>().map_err(|error| error.to_string())?;
                let board = Board::with_blocked(size, self.explorer.board.blocked().iter());
                check_size(&board).map_err(|error| error.to_string())?;
                self.explorer.set_board(board);
                self.practice.menu.select_free_play(self.in_trainer);
            }
            Question::OpenFile => {
                self.effects.push(Effect::Open(typed_path(text), self.hints.clone()))
            }
            Question::SaveAs => {
                let job =
                    prompt.menu.as_ref().map(|menu| menu.save_as(&typed_path(text))).transpose()?;
                job.into_iter().for_each(|job| self.start_export(job));
            }
        }
        Ok(())
    }
}

fn read_squares(
    text: &str,
    board: &Board,
    style: Notation,
) -> Result<(Square, Option<Square>), String> {
    let notation = Notation { size: board.size(), ..style };
    let read = |typed: &str| board.open_square(notation, typed).map_err(|error| error.to_string());
    match text.split([' ', ',', '-', '>', '→']).filter(|word| !word.is_empty()).collect::<Vec<_>>()
        [..]
    {
        [start] => Ok((read(start)?, None)),
        [start, end] => Ok((read(start)?, Some(read(end)?))),
        _ => Err(format!("{} is not one square or two: type them like a1 h8", quoted(text))),
    }
}

fn read_number(text: &str) -> Result<BigUint, String> {
    text.parse()
        .map_err(|_| format!("{} is not a whole number: type digits, such as 12", quoted(text)))
}

/// No shell has seen this text, so a leading `~/` is expanded here.
fn typed_path(text: &str) -> PathBuf {
    let at_home = text.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    at_home.unwrap_or_else(|| text.into())
}

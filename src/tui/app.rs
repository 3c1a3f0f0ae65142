//! The whole state of the interface, and how an event changes it.

use std::path::PathBuf;
use std::time::Duration;

use ratatui::buffer::Buffer;

use super::action::{Action, Pane, shifted};
use super::dialog::Dialog;
use super::effect::{Effect, Event};
use super::explorer::{Explorer, Shown};
use super::keys::Context;
use super::notice::{Notice, Offer};
use super::practice::Practice;
use super::view::{self, Theme, Viewport};
use crate::board::{Board, Notation, Numbering, Square};
use crate::export::Style;
use crate::import::{Hints, Written};
use crate::trainer::{Plan, Subject, Trainer};

/// How often a running search's progress is redrawn.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

pub struct Launch {
    pub board: Board,
    pub notation: Notation,
    /// What the command line said about boards, for files that are opened later.
    pub hints: Hints,
    pub out: PathBuf,
    pub theme: Theme,
    pub mouse: bool,
    pub trainer: Trainer,
    /// Why the trainer's progress could not be loaded.
    pub store_problem: Option<String>,
    pub opening: Opening,
}

pub enum Opening {
    Squares(Option<Square>, Option<Square>),
    File(PathBuf, Box<Written>),
    Trainer,
}

pub struct App {
    pub(super) explorer: Explorer,
    pub(super) practice: Practice,
    pub(super) in_trainer: bool,
    pub(super) dialog: Option<Dialog>,
    pub(super) notice: Option<Notice>,
    /// The last text that was copied or offered.
    pub(super) offer: Option<Offer>,
    pub(super) multi_arrows: bool,
    pub(super) picture_style: Style,
    pub(super) out: PathBuf,
    pub(super) hints: Hints,
    pub(super) theme: Theme,
    pub(super) viewport: Viewport,
    pub(super) effects: Vec<Effect>,
    mouse: bool,
}

impl App {
    /// Call [`Self::update`] once before the first frame, to start the work that it shows.
    pub fn new(launch: Launch) -> Self {
        let mut app = Self {
            explorer: Explorer::new(launch.board, launch.notation),
            practice: Practice::new(launch.trainer, launch.store_problem),
            in_trainer: false,
            dialog: None,
            notice: None,
            offer: None,
            multi_arrows: false,
            picture_style: Style::default(),
            out: launch.out,
            hints: launch.hints,
            theme: launch.theme,
            viewport: Viewport::default(),
            effects: Vec::new(),
            mouse: launch.mouse,
        };
        match launch.opening {
            Opening::Squares(start, end) => app.explorer.pick_both(start, end),
            Opening::File(path, written) => app.show_file(&path, *written),
            Opening::Trainer => app.open_trainer(),
        }
        app
    }

    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        match event {
            Event::Input(input) => self.take_input(input),
            Event::TimePassed(time) if self.in_trainer => self.practice.trainer.pass_time(time),
            Event::TimePassed(time) => self.explorer.stepper.pass_time(time),
            Event::Searched => {}
            Event::Notice(notice) => {
                self.offer = notice.offer.clone().or(self.offer.take());
                self.notice = Some(notice);
            }
            Event::WouldReplace(job, names) => {
                (self.dialog, self.notice) = (Some(Dialog::Confirm { job, names }), None)
            }
            Event::TextReady { what, text } => self.effects.push(Effect::Copy { what, text }),
            Event::Opened(path, written) => self.show_file(&path, *written),
            Event::Saved(result) => {
                self.notice = self.practice.saved(result).or(self.notice.take())
            }
        }
        self.explorer.catch_up(&mut self.effects);
        self.practice.catch_up(&mut self.effects);
        std::mem::take(&mut self.effects)
    }

    /// The last effects before the program ends: a game's clock is saved as it stands.
    pub fn close(&mut self) -> Vec<Effect> {
        self.practice.trainer.leave();
        self.update(Event::Searched)
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        let mut viewport = std::mem::take(&mut self.viewport);
        view::draw(self, &mut viewport, buffer);
        self.viewport = viewport;
    }

    /// The rows of the last frame whose text goes on in the row below.
    pub fn rows_that_run_on(&self) -> &[u16] {
        &self.viewport.rows_that_run_on
    }

    /// How soon the screen will change with no input; `None` when it is idle.
    pub fn next_wake(&self) -> Option<Duration> {
        if self.in_trainer {
            let game = self.practice.trainer.game().filter(|game| game.is_under_way())?;
            return Some(Duration::from_secs(game.elapsed.as_secs() + 1) - game.elapsed);
        }
        let progress = self.explorer.is_working().then_some(PROGRESS_INTERVAL);
        progress.into_iter().chain(self.explorer.stepper.until_next_step()).min()
    }

    /// False while text is on offer, so that the terminal's own selection works.
    pub fn wants_mouse(&self) -> bool {
        let offering = self.notice.as_ref().is_some_and(|notice| notice.offer.is_some());
        self.mouse && !offering && !matches!(self.dialog, Some(Dialog::Text { .. }))
    }

    pub(super) fn context(&self) -> Context {
        self.dialog.as_ref().map_or_else(|| self.screen_context(), Dialog::context)
    }

    fn screen_context(&self) -> Context {
        match self.explorer.focus {
            _ if self.in_trainer => self.practice.context(),
            Pane::Board => Context::Board,
            Pane::Paths => Context::Paths,
            Pane::Tour => Context::Tour,
        }
    }

    pub(super) fn notation(&self) -> Notation {
        if self.in_trainer { self.practice.trainer.notation() } else { self.explorer.notation }
    }

    pub(super) fn act(&mut self, action: Action) {
        let dismissed = self.notice.take();
        match action {
            Action::Quit => self.effects.push(Effect::Quit),
            Action::Suspend => self.effects.push(Effect::Suspend),
            Action::Repaint => self.effects.push(Effect::Repaint),
            _ if self.dialog.is_some() => self.act_in_dialog(action),
            Action::Cancel
                if dismissed
                    .is_some_and(|notice| notice.offer.is_some() || notice.lines.len() > 1) => {}
            Action::Help => self.dialog = Some(Dialog::Help { about: self.context(), scroll: 0 }),
            Action::Ask(question) => self.ask(question, String::new()),
            Action::Export | Action::ExportMenu | Action::Copy | Action::ShowText => {
                self.share(action)
            }
            Action::MultiArrows => {
                self.multi_arrows ^= true;
                self.notice = Some(Notice::switched("Multi-arrows in exports:", self.multi_arrows));
            }
            Action::Numbers => self.restyle(|style| style.numbers ^= true),
            Action::Numbering => self.restyle(|style| {
                style.numbers = true;
                style.numbering = if style.numbering == Numbering::Files {
                    Numbering::Reading
                } else {
                    Numbering::Files
                };
            }),
            Action::Trainer => self.open_trainer(),
            Action::Cancel if self.is_reviewing() => self.open_trainer(),
            Action::Rehearse => self.rehearse(),
            Action::Review => self.review(),
            Action::Cancel if self.context() == Context::Menu => self.in_trainer = false,
            _ if self.in_trainer => {
                self.notice = self.practice.act(action, &self.explorer.board, self.viewport.page)
            }
            _ => self.notice = self.explorer.act(action, self.viewport.page),
        }
    }

    fn act_in_dialog(&mut self, action: Action) {
        let Some(dialog) = self.dialog.take() else { return };
        self.dialog = match (dialog, action) {
            (Dialog::Confirm { .. }, Action::Cancel | Action::Answer(false)) => {
                self.notice = Some(Notice::plain("Nothing was written"));
                None
            }
            (_, Action::Cancel) => None,
            (Dialog::Confirm { mut job, .. }, Action::Answer(true)) => {
                job.may_replace = true;
                self.start_export(*job);
                None
            }
            (Dialog::Prompt(prompt), _) => self.act_in_prompt(prompt, action),
            (Dialog::ExportMenu(menu), _) => self.act_in_export_menu(menu, action),
            (Dialog::Text { offer, .. }, Action::Copy) => {
                self.effects.push(Effect::Copy { what: offer.what, text: offer.text });
                None
            }
            (mut dialog, Action::Move(motion)) => {
                if let Dialog::Help { scroll, .. } | Dialog::Text { scroll, .. } = &mut dialog {
                    *scroll = shifted(
                        *scroll,
                        motion.rows(self.viewport.page),
                        self.viewport.scroll_positions,
                    );
                }
                Some(dialog)
            }
            (dialog, _) => Some(dialog),
        };
    }

    fn restyle(&mut self, change: impl FnOnce(&mut Notation)) {
        let notation = &mut self.explorer.notation;
        change(notation);
        self.practice.trainer.style = *notation;
        self.notice = Some(Notice::plain(match (notation.numbers, notation.numbering) {
            (false, _) => "Square numbers off",
            (true, Numbering::Files) => {
                "Squares are numbered up the files; N counts as performers do"
            }
            (true, Numbering::Reading) => {
                "Squares are numbered as performers count, from the top left"
            }
        }));
    }

    fn open_trainer(&mut self) {
        self.in_trainer = true;
        self.explorer.stepper.playing = false;
        self.notice = self.practice.open();
    }

    fn is_reviewing(&self) -> bool {
        let shown = self.explorer.stepper.shown().filter(|_| self.context() == Context::Tour);
        shown
            .zip(self.practice.trainer.game())
            .is_some_and(|(shown, game)| shown.source.is_some() && shown.route == game.route)
    }

    fn rehearse(&mut self) {
        let Some(shown) = self.explorer.stepper.shown() else {
            self.notice = Some(Notice::plain("There is no tour to rehearse yet"));
            return;
        };
        self.notice = self
            .practice
            .begin(Plan::Course(Subject::Rehearsal(shown.route.clone())))
            .err()
            .map(Notice::problem);
        self.in_trainer = self.notice.is_none();
        self.explorer.stepper.playing = false;
    }

    fn review(&mut self) {
        match self.practice.trainer.game().filter(|game| game.route.first().is_some()) {
            Some(game) => {
                self.explorer.show(Shown::new("your game", game.route.clone(), game.end, None));
                self.in_trainer = false;
                self.notice = Some(Notice::plain("This is your game; Esc goes back to it"));
            }
            None => self.notice = Some(Notice::plain("There is nothing to step through yet")),
        }
    }

    fn show_file(&mut self, path: &std::path::Path, written: Written) {
        let notation = Notation { size: written.route.board().size(), ..self.explorer.notation };
        let fault = written.fault.map(|fault| fault.describe(notation));
        let too_large = crate::solver::paths::check_size(written.route.board()).err();
        if too_large.is_some() || written.route.first().is_none() {
            let why = too_large.map(|limit| limit.to_string()).or(fault).unwrap_or_default();
            self.notice = Some(Notice::problem(format!("cannot show '{}': {why}", path.display())));
            return;
        }
        let name = crate::words::printable(&path.file_name().unwrap_or_default().to_string_lossy());
        let remark = fault.map(|fault| format!("Shown up to its first fault: {fault}"));
        let end = crate::trainer::commentary::implied_end(&written.route);
        self.explorer.show(Shown::new(&name, written.route, end, remark));
        self.in_trainer = false;
        let read = [format!("Read as {}", written.form)].into_iter().chain(written.assumptions);
        self.notice = Some(Notice::plain(read.collect::<Vec<_>>().join("; ")));
    }
}

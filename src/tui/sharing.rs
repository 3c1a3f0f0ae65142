//! The keys that export and copy what is on screen.

use std::path::PathBuf;

use super::App;
use super::action::{Action, Pane};
use super::dialog::Dialog;
use super::effect::Effect;
use super::export_menu::ExportMenu;
use super::notice::Notice;
use crate::board::Notation;
use crate::deliver::Subject;
use crate::export::{Format, Style, View};

#[derive(Clone)]
pub struct ExportJob {
    pub subject: Subject,
    pub notation: Notation,
    pub multi_arrows: bool,
    pub style: Style,
    pub view: Option<View>,
    pub folder: PathBuf,
    pub delivery: Delivery,
    pub may_replace: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// The four files for paths, or the three for a tour.
    UsualFiles,
    File(String, Format),
    CopyText,
    Copy(Format),
    Download,
}

impl App {
    pub(super) fn share(&mut self, action: Action) {
        let done = match action {
            Action::Copy => {
                self.selection().map(|(what, text)| self.effects.push(Effect::Copy { what, text }))
            }
            Action::ShowText => {
                let offer = self
                    .offer
                    .clone()
                    .ok_or("Nothing has been copied yet: y copies a path or a tour");
                offer.map(|offer| self.dialog = Some(Dialog::Text { offer, scroll: 0 }))
            }
            Action::ExportMenu => self
                .job()
                .map(|job| self.dialog = Some(Dialog::ExportMenu(Box::new(ExportMenu::new(job))))),
            _ => self.job().map(|job| self.start_export(job)),
        };
        if let Err(why) = done {
            self.notice = Some(Notice::plain(why));
        }
    }

    pub(super) fn start_export(&mut self, job: ExportJob) {
        self.notice = Some(Notice::plain("Exporting..."));
        self.effects.push(Effect::Export(Box::new(job)));
    }

    fn job(&self) -> Result<ExportJob, &'static str> {
        let subject = self.subject()?;
        let colouring = self.picture_style.colouring.filter(|_| subject.board().is_standard());
        Ok(ExportJob {
            subject,
            notation: self.notation(),
            multi_arrows: self.multi_arrows,
            style: Style { colouring, ..self.picture_style },
            view: None,
            folder: self.out.clone(),
            delivery: Delivery::UsualFiles,
            may_replace: false,
        })
    }

    fn subject(&self) -> Result<Subject, &'static str> {
        if self.in_trainer {
            let route = self.practice.trainer.route().filter(|route| route.first().is_some());
            route.cloned().map(Subject::Route).ok_or("There is no route yet: play a square first")
        } else if self.explorer.start.is_none() {
            Err("Pick a start first: move the cursor and press Enter")
        } else if self.explorer.focus == Pane::Tour {
            let route = self.explorer.stepper.shown().map(|shown| shown.route.clone());
            route.map(Subject::Route).ok_or("There is no tour here to export or copy")
        } else {
            self.explorer.paths.subject().ok_or("There are no paths here to export or copy")
        }
    }

    /// What `y` copies: its name, and its text.
    fn selection(&self) -> Result<(String, String), &'static str> {
        let (what, squares) = match self.subject()? {
            Subject::Route(route) => {
                (if route.is_tour() { "the tour" } else { "the route" }, route.squares().to_vec())
            }
            _ => (
                "the path",
                self.explorer.paths.selected_path().ok_or("That path is still being found")?,
            ),
        };
        Ok((what.to_owned(), self.notation().list(&squares)))
    }
}

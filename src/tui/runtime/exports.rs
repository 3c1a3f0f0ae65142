//! Renders an export and takes it where it was meant to go.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, bail};

use super::Message;
use crate::deliver::clipboard::MAX_COPY_BYTES;
use crate::deliver::escapes::{self, MAX_DOWNLOAD_BYTES};
use crate::deliver::{Multiplexer, Surroundings, fetch, files};
use crate::export::{self, ExportFile, Format};
use crate::solver::Budget;
use crate::trainer::Tone;
use crate::tui::Event;
use crate::tui::notice::{Notice, Offer};
use crate::tui::sharing::{Delivery, ExportJob};
use crate::words::{counted, printable};

/// Quitting waits for an export, so the search for its paths must end.
const SEARCH_TIME: Duration = Duration::from_secs(10);

pub struct Exporter {
    surroundings: Surroundings,
    /// What this run wrote, and when. A file that has changed since is someone's work again.
    written: HashMap<PathBuf, Option<SystemTime>>,
}

impl Exporter {
    pub fn new(surroundings: Surroundings) -> Self {
        Self { surroundings, written: HashMap::new() }
    }

    pub(super) fn run(&mut self, job: Box<ExportJob>) -> Vec<Message> {
        let single = |event| vec![Message::Event(event)];
        let done = match job.delivery {
            Delivery::UsualFiles | Delivery::File(..) => self.save(job).map(single),
            Delivery::CopyText => listing(&job).map(single),
            Delivery::Copy(_) => source(&job).map(single),
            Delivery::Download => self.download(&job),
        };
        done.unwrap_or_else(|why| {
            single(Event::Notice(Notice::problem(format!("Export failed: {why:#}"))))
        })
    }

    fn save(&mut self, mut job: Box<ExportJob>) -> Result<Event> {
        job.folder =
            std::path::absolute(&job.folder).context("cannot find the working directory")?;
        let names: Vec<String> = match &job.delivery {
            Delivery::File(name, _) => vec![name.clone()],
            _ => job.subject.file_names().iter().map(|&name| name.to_owned()).collect(),
        };
        let is_foreign = |name: &&String| {
            let path = job.folder.join(name);
            path.symlink_metadata().is_ok() && self.written.get(&path) != Some(&modified(&path))
        };
        let foreign: Vec<String> = names.iter().filter(is_foreign).cloned().collect();
        if !foreign.is_empty() && !job.may_replace {
            return Ok(Event::WouldReplace(job, foreign));
        }
        let (rendered, title) = render(&job)?;
        let paths = files::write_all(&job.folder, &rendered)?;
        self.written.extend(paths.iter().map(|path| (path.clone(), modified(path))));

        let mut lines =
            vec![format!("Wrote {}. {}:", counted(paths.len(), "file"), title.replace('×', "x"))];
        lines.extend(paths.iter().map(|path| printable(&path.to_string_lossy())));
        let offer = fetch::command(&self.surroundings, &job.folder, &names).map(|text| {
            lines.push(
                "To fetch, run this on your machine (the host is a guess; Y then y copies it):"
                    .to_owned(),
            );
            Offer { what: "the fetch command".to_owned(), text }
        });
        Ok(Event::Notice(Notice { tone: Tone::Good, lines, offer }))
    }

    fn download(&self, job: &ExportJob) -> Result<Vec<Message>> {
        let (files, multiplexer) = (render(job)?.0, self.surroundings.multiplexer);
        if let Some(ExportFile { name, bytes }) =
            files.iter().find(|file| file.bytes.len() > MAX_DOWNLOAD_BYTES)
        {
            let bytes = bytes.len();
            bail!(
                "{name} is {bytes} bytes, and a download can be {MAX_DOWNLOAD_BYTES}: choose a smaller size, or export with e"
            );
        }
        let tmux = if multiplexer == Some(Multiplexer::Tmux) {
            ", and tmux needs allow-passthrough on"
        } else {
            ""
        };
        let sent = counted(files.len(), "file");
        let notice = Notice::plain(format!(
            "Sent {sent} by OSC 1337. Unconfirmed: only iTerm2 and WezTerm save them{tmux}"
        ));
        let sequences =
            files.iter().map(|file| Message::ToTerminal(escapes::download(file, multiplexer)));
        Ok(sequences.chain([Message::Event(Event::Notice(notice))]).collect())
    }
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|found| found.modified()).ok()
}

/// The files, and the title of their pictures, which says how many paths they show.
fn render(job: &ExportJob) -> Result<(Vec<ExportFile>, String)> {
    let single = match &job.delivery {
        Delivery::File(name, format) => Some((name.clone(), *format)),
        Delivery::Copy(format) => Some((format!("the .{}", format.extension()), *format)),
        _ => None,
    };
    let format = single.as_ref().map_or(Format::Png, |&(_, format)| format);
    export::check_board(job.subject.board(), format).context("this takes the command line")?;
    let scene = job.subject.scene(job.notation, job.multi_arrows, &Budget::timed(SEARCH_TIME))?;
    let files = match single {
        Some((name, _)) => {
            vec![ExportFile { name, bytes: export::render(&scene, format, job.view, job.style)? }]
        }
        None => export::render_set(&scene, job.style)?,
    };
    Ok((files, scene.caption().title))
}

fn source(job: &ExportJob) -> Result<Event> {
    let ExportFile { name, bytes } = render(job)?.0.remove(0);
    Ok(Event::TextReady { what: name, text: String::from_utf8(bytes)? })
}

fn listing(job: &ExportJob) -> Result<Event> {
    let text = job.subject.text(job.notation, MAX_COPY_BYTES, &Budget::timed(SEARCH_TIME))?;
    let too_long = || {
        format!("the list is over {MAX_COPY_BYTES} bytes: write it to a file from the command line")
    };
    Ok(Event::TextReady { what: "the list".to_owned(), text: text.with_context(too_long)? })
}

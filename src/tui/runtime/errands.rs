//! Carries out effects off the UI thread, each kind in order on a thread of its own.

use std::collections::HashMap;
use std::fs::File;
use std::path::Path;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;

use super::Message;
use super::exports::Exporter;
use crate::deliver::Surroundings;
use crate::deliver::clipboard::{Clipboard, Copied};
use crate::import::{self, Hints};
use crate::trainer::{Change, Store, Tone};
use crate::tui::effect::Lane;
use crate::tui::notice::{Notice, Offer};
use crate::tui::{Effect, Event};

type Job = Box<dyn FnOnce() -> Vec<Message> + Send>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Queue {
    Search(Lane),
    Exports,
    Saves,
    Copies,
    Reads,
}

pub(super) struct Errands {
    replies: Sender<Message>,
    queues: HashMap<Queue, (Sender<Job>, JoinHandle<()>)>,
    store: Store,
    /// Changes that are not in the file yet, kept so that a later save can try them again.
    unsaved: Arc<Mutex<Vec<Change>>>,
    exporter: Arc<Mutex<Exporter>>,
    clipboard: Arc<Mutex<Clipboard>>,
}

impl Errands {
    pub fn new(replies: Sender<Message>, store: Store) -> Self {
        let surroundings = Surroundings::detect();
        Self {
            replies,
            queues: HashMap::new(),
            store,
            unsaved: Arc::default(),
            exporter: Arc::new(Mutex::new(Exporter::new(surroundings.clone()))),
            clipboard: Arc::new(Mutex::new(Clipboard::new(surroundings))),
        }
    }

    pub fn start(&mut self, effect: Effect) {
        match effect {
            Effect::Search(lane, work) => self.queue(Queue::Search(lane), move || {
                work();
                vec![Message::Event(Event::Searched)]
            }),
            Effect::Export(job) => {
                self.queue_with(Queue::Exports, self.exporter.clone(), |exporter| exporter.run(job))
            }
            Effect::Copy { what, text } => {
                self.queue_with(Queue::Copies, self.clipboard.clone(), |clipboard| {
                    copy(clipboard, what, text)
                });
            }
            Effect::Open(path, hints) => {
                self.queue(Queue::Reads, move || vec![Message::Event(open(&path, &hints))])
            }
            Effect::Save(changes) => {
                let store = self.store.clone();
                self.queue_with(Queue::Saves, self.unsaved.clone(), move |unsaved| {
                    let saved =
                        store.save_or_keep(unsaved, changes).map_err(|error| error.to_string());
                    vec![Message::Event(Event::Saved(saved))]
                });
            }
            Effect::Repaint | Effect::Suspend | Effect::Quit => {}
        }
    }

    /// Waits for exports, saves and copies. Searches and reads are simply abandoned.
    pub fn finish(self) {
        for (queue, (jobs, thread)) in self.queues {
            drop(jobs);
            if matches!(queue, Queue::Exports | Queue::Saves | Queue::Copies) {
                let _ = thread.join();
            }
        }
    }

    fn queue_with<State: Send + 'static>(
        &mut self,
        queue: Queue,
        state: Arc<Mutex<State>>,
        job: impl FnOnce(&mut State) -> Vec<Message> + Send + 'static,
    ) {
        self.queue(queue, move || {
            state.lock().map(|mut state| job(&mut state)).unwrap_or_default()
        });
    }

    fn queue(&mut self, queue: Queue, job: impl FnOnce() -> Vec<Message> + Send + 'static) {
        let (jobs, _) = self.queues.entry(queue).or_insert_with(|| {
            let (jobs, waiting) = mpsc::channel::<Job>();
            let replies = self.replies.clone();
            let serve = move || {
                waiting
                    .into_iter()
                    .flat_map(|job| job())
                    .for_each(|reply| drop(replies.send(reply)))
            };
            (jobs, std::thread::spawn(serve))
        });
        let _ = jobs.send(Box::new(job));
    }
}

fn copy(clipboard: &mut Clipboard, what: String, text: String) -> Vec<Message> {
    let copied = clipboard.copy(&text);
    let tone = match copied {
        Copied::Desktop => Tone::Good,
        Copied::TooLong { .. } => Tone::Bad,
        _ => Tone::Plain,
    };
    let mut notice = Notice::new(tone, copied.describe(&what));
    notice.offer = Some(Offer { what, text })
        .filter(|offer| offer.text.len() <= crate::deliver::clipboard::MAX_COPY_BYTES);
    let notice = Message::Event(Event::Notice(notice));
    match copied {
        Copied::Osc52 { sequence, .. } => vec![Message::ToTerminal(sequence), notice],
        _ => vec![notice],
    }
}

fn open(path: &Path, hints: &Hints) -> Event {
    let read = || -> anyhow::Result<_> {
        anyhow::ensure!(path.metadata()?.is_file(), "it is not an ordinary file");
        Ok(import::read_route(&import::read_bytes(File::open(path)?)?, hints)?)
    };
    match read() {
        Ok(written) => Event::Opened(path.to_owned(), Box::new(written)),
        Err(why) => {
            Event::Notice(Notice::problem(format!("cannot open '{}': {why}", path.display())))
        }
    }
}

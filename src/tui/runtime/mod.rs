//! The event loop, and everything else that touches the outside world.

mod errands;
mod exports;
pub mod screen;
mod signals;
pub mod terminal;

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Instant;

use anyhow::{Context, Result};
use errands::Errands;
use screen::Screen;
use terminal::Terminal;

use super::{App, Effect, Event};
use crate::trainer::{Store, Tone};

/// A flood of input still gets a frame this often.
const MOST_MESSAGES_A_FRAME: usize = 256;

enum Message {
    Event(Event),
    /// An escape sequence, which only the loop may write, or it could land inside a frame.
    ToTerminal(Vec<u8>),
    /// The process was stopped from outside and is running again.
    #[cfg(unix)]
    Resumed,
    /// A signal, or the loss of the terminal, with the exit code that it calls for.
    End(u8),
}

/// Runs until the person quits or the terminal goes, and returns the exit code.
pub fn run(mut app: App, store: Store) -> Result<u8> {
    let (sender, messages) = mpsc::channel();
    signals::watch(sender.clone()).context("cannot listen for signals")?;
    let mut terminal = Terminal::enter().context("cannot set up the terminal")?;
    read_input(sender.clone());
    let mut errands = Errands::new(sender, store);
    let ended = serve(&mut app, &mut terminal, &messages, &mut errands);

    app.close().into_iter().for_each(|effect| errands.start(effect));
    errands.finish();
    let late: Vec<Message> = messages.try_iter().collect();
    for message in &late {
        if let Message::ToTerminal(sequence) = message {
            let _ = send(sequence);
        }
    }
    drop(terminal);
    late.into_iter().for_each(report_after_quitting);
    match ended {
        Err(_) if signals::terminal_is_gone() => Ok(signals::HANG_UP),
        ended => ended.context("cannot draw on the terminal"),
    }
}

fn serve(
    app: &mut App,
    terminal: &mut Terminal,
    messages: &Receiver<Message>,
    errands: &mut Errands,
) -> io::Result<u8> {
    let mut screen = Screen::new(io::BufWriter::with_capacity(1 << 16, io::stdout()));
    let mut next = Some(Message::Event(Event::Searched));
    let mut clock = Instant::now();
    loop {
        let mut effects =
            app.update(Event::TimePassed(std::mem::replace(&mut clock, Instant::now()).elapsed()));
        for message in next.into_iter().chain(messages.try_iter().take(MOST_MESSAGES_A_FRAME)) {
            match message {
                Message::Event(event) => {
                    // Even a resize that ends at the old size may have disturbed the screen.
                    if matches!(event, Event::Input(crossterm::event::Event::Resize(..))) {
                        screen.forget();
                    }
                    effects.extend(app.update(event));
                }
                Message::ToTerminal(sequence) => send(&sequence)?,
                #[cfg(unix)]
                Message::Resumed => {
                    terminal.take_again()?;
                    screen.forget();
                }
                Message::End(code) => {
                    effects.into_iter().for_each(|effect| errands.start(effect));
                    return Ok(code);
                }
            }
            if effects.iter().any(|effect| matches!(effect, Effect::Quit | Effect::Suspend)) {
                break;
            }
        }
        for effect in effects {
            match effect {
                Effect::Quit => return Ok(0),
                Effect::Repaint => screen.forget(),
                Effect::Suspend => {
                    if let Some(code) = terminal.suspend()? {
                        return Ok(code);
                    }
                    screen.forget();
                    clock = Instant::now();
                }
                errand => errands.start(errand),
            }
        }
        terminal.capture_mouse(app.wants_mouse())?;
        screen.draw(app, crossterm::terminal::size()?)?;
        next = match app.next_wake().map(|wait| messages.recv_timeout(wait)) {
            Some(Err(RecvTimeoutError::Timeout)) => None,
            Some(received) => received.ok(),
            None => messages.recv().ok(),
        };
    }
}

/// Never joined: on a dead terminal crossterm's reader spins and does not return.
fn read_input(sender: Sender<Message>) {
    std::thread::spawn(move || {
        while let Ok(input) = crossterm::event::read() {
            if sender.send(Message::Event(Event::Input(input))).is_err() {
                return;
            }
        }
        let _ = sender.send(Message::End(signals::HANG_UP));
    });
}

fn send(sequence: &[u8]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(sequence).and_then(|()| out.flush())
}

/// An export or a save that ended after the last frame still gets its say.
fn report_after_quitting(message: Message) {
    let lines = match message {
        Message::Event(Event::Notice(notice))
            if notice.tone == Tone::Bad || notice.lines.len() > 1 =>
        {
            notice.lines
        }
        Message::Event(Event::WouldReplace(_, names)) => {
            vec![format!("Nothing was exported: it would replace {}.", crate::words::listed(names))]
        }
        Message::Event(Event::Saved(Err(why))) => vec![crate::words::sentence(&why)],
        _ => return,
    };
    for line in lines {
        let _ = writeln!(io::stderr(), "{}", crate::words::printable(&line));
    }
}

//! The moves of a game, and what is saved and scored as it goes.

use std::time::Duration;

use super::{Activity, Command, Trainer};
use crate::trainer::progress::SavedGame;
use crate::trainer::{Change, Game, Level, Record, Remark, Tone};
use crate::words::clock;

impl Trainer {
    pub(super) fn command_game(&mut self, command: Command) -> Option<Remark> {
        let notation = self.notation();
        let Some(Activity::Game(game)) = &mut self.activity else { return None };
        let changed = match command {
            Command::Play(square) => game
                .play(square)
                .map_err(|fault| Tone::Bad.says(format!("Illegal: {}", fault.reason(notation)))),
            Command::Undo => {
                game.undo().map(drop).ok_or_else(|| Tone::Plain.says("Nothing to undo"))
            }
            Command::Redo => {
                let next = game.undone.last().copied();
                next.and_then(|square| game.play(square).ok())
                    .ok_or_else(|| Tone::Plain.says("Nothing to redo"))
            }
            Command::Hint | Command::Rewind => return self.consult(command),
            _ => return None,
        };
        if let Err(refusal) = changed {
            return Some(refusal);
        }
        game.aided |= self.marks_moves;
        self.revision += 1;
        if game.is_won() {
            let game = game.clone();
            return Some(self.win(&game));
        }
        let stuck =
            game.is_stuck().then(|| Tone::Bad.says("No move is left. Rewind, undo or restart"));
        self.save_game();
        stuck
    }

    fn win(&mut self, game: &Game) -> Remark {
        let timed = !game.aided && game.level != Level::FreePlay;
        let best = self
            .progress
            .records
            .get(&game.level.record_name(None))
            .and_then(|record| record.best_ms);
        self.end_game(game, Record::of(1, 1, timed.then_some(game.elapsed)));
        let note = match best {
            _ if game.aided => ", with the coach's help",
            Some(best) if timed && game.elapsed < Duration::from_millis(best) => ": your best time",
            _ => "",
        };
        Tone::Good.says(format!("Tour complete in {}{note}!", clock(game.elapsed)))
    }

    /// A game that is replaced by a new one counts as tried and not won. Other saved games are left
    /// alone, as another copy may be playing them.
    pub(super) fn abandon_last_game(&mut self) {
        self.leave();
        let is_saved = |game: &Game| self.progress.holds_game(game.id);
        if let Some(game) = self.last_game.clone().filter(is_saved) {
            self.end_game(&game, Record::of(1, 0, None));
        }
    }

    fn end_game(&mut self, game: &Game, record: Record) {
        self.record(Change::ForgetGame(game.id));
        self.record(Change::Result(game.level.record_name(None), record));
        if game.situation().is_some() {
            self.record(Change::Result(game.level.record_name(game.situation()), record));
        }
    }

    pub(super) fn save_game(&mut self) {
        if let Some(game) = self.game().filter(|game| game.is_under_way()) {
            self.record(Change::SaveGame(SavedGame::of(game)));
        }
    }
}

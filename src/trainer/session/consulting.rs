//! Asking the coach, which may answer later, and passing on what it says.

use super::{Activity, Command, Trainer};
use crate::trainer::coach::{Assessment, Prospect, Question};
use crate::trainer::{Change, Remark, Tone, Warnings, advice};

impl Trainer {
    /// What the coach should look at, and the revision to give [`Self::hear`] with its answer.
    pub fn question(&self) -> Option<(u64, Question)> {
        let game = self.game().filter(|game| game.assessment.is_none() && !game.is_won())?;
        Some((self.revision, game.question(self.marks_moves)))
    }

    pub fn hear(&mut self, revision: u64, assessment: Assessment) {
        if let Some(Activity::Game(game)) =
            self.activity.as_mut().filter(|_| revision == self.revision)
        {
            game.assessment = Some(assessment);
            if let Some(command) = self.waiting.take() {
                self.remark = self.consult(command);
            }
        }
    }

    /// Answers a hint or a rewind, now or when the coach has looked.
    pub(super) fn consult(&mut self, command: Command) -> Option<Remark> {
        let notation = self.notation();
        let Some(Activity::Game(game)) = &mut self.activity else { return None };
        let Some(prospect) = game.prospect().cloned() else {
            self.waiting = Some(command);
            return Some(Tone::Plain.says("The coach is looking..."));
        };
        let rescue = match (command, &prospect) {
            (Command::Rewind, Prospect::Lost { rescue, .. }) => {
                rescue.map(|rescue| (rescue, "won"))
            }
            (Command::Rewind, Prospect::Winnable { by_method: false, .. }) => game
                .question(false)
                .back_to_method()
                .map(|rescue| (rescue, "finished by the method")),
            _ => None,
        };
        game.aided = true;
        let remark = match (rescue, prospect) {
            (Some((rescue, goal)), _) => {
                let played = game.route.squares()[rescue.squares_kept];
                while game.route.squares().len() > rescue.squares_kept && game.undo().is_some() {}
                self.revision += 1;
                self.pointed_at = Some(rescue.instead);
                Tone::Plain.says(advice::rewound(played, rescue, goal, notation))
            }
            (_, Prospect::NotKnown) => {
                Tone::Caution.says("Not known: the coach found neither a tour nor a proof of none")
            }
            (_, Prospect::Winnable { rest, by_method }) if command == Command::Hint => {
                self.pointed_at = Some(*rest.first()?);
                Tone::Plain.says(advice::hint(&game.route, game.end, &rest, by_method, notation))
            }
            (_, Prospect::Winnable { .. }) => {
                Tone::Good.says("No need to rewind: this position can still be won")
            }
            (_, Prospect::Lost { obstacle, rescue }) => {
                let next = if rescue.is_some() {
                    "Rewind to go back"
                } else {
                    "Try another start or board"
                };
                let already_said = self.warning().is_some();
                let why = if already_said {
                    String::new()
                } else {
                    format!(": {}", obstacle.describe(notation))
                };
                Tone::Bad.says(format!("No move wins{why}. {next}"))
            }
        };
        self.save_game();
        Some(remark)
    }

    /// The coach's findings, when the warnings setting lets it volunteer them.
    pub fn volunteered(&self) -> Option<&Assessment> {
        let game = self.game()?;
        game.assessment.as_ref().filter(|_| match self.progress.warnings {
            Warnings::Instant => true,
            Warnings::End => game.is_stuck(),
            Warnings::Off => false,
        })
    }

    pub fn warning(&self) -> Option<Remark> {
        let game = self.game().filter(|game| game.route.first().is_some())?;
        advice::warning(&game.route, game.end, self.volunteered()?, self.notation())
    }

    pub fn set_warnings(&mut self, warnings: Warnings) {
        self.record(Change::Warnings(warnings));
    }

    pub fn marks_moves(&self) -> bool {
        self.marks_moves
    }

    pub fn toggle_marks(&mut self) {
        self.marks_moves ^= true;
        if let Some(Activity::Game(game)) = self.activity.as_mut().filter(|_| self.marks_moves) {
            (game.assessment, game.aided) = (None, true);
            self.revision += 1;
        }
    }
}

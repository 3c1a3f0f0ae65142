//! Turns keys, clicks and pastes into actions.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use super::App;
use super::action::{Action, Motion, Pane, Question};
use super::dialog::Dialog;
use super::keys::{Context, Key};

/// Enough for a tour of a large board, typed out.
const MAX_PASTE_CHARACTERS: usize = 65_536;

impl App {
    pub(super) fn take_input(&mut self, input: Event) {
        match input {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.take_key(key),
            Event::Mouse(mouse) => self.take_mouse(mouse),
            Event::Paste(text) => self.take_paste(&text),
            _ => {}
        }
    }

    fn take_key(&mut self, event: KeyEvent) {
        let (control, alt) = (
            event.modifiers.contains(KeyModifiers::CONTROL),
            event.modifiers.contains(KeyModifiers::ALT),
        );
        // Esc and a key that arrive together look like Alt and that key.
        if alt && !control {
            self.act(Action::Cancel);
        }
        let key = match event.code {
            KeyCode::Char('j') if control => Key::Plain(KeyCode::Enter),
            // Windows reports AltGr, which types ordinary characters, as Ctrl with Alt.
            KeyCode::Char(character) if control && !alt => {
                Key::Ctrl(character.to_ascii_lowercase())
            }
            code => Key::Plain(code),
        };
        match (self.context().action_for(key), key) {
            (Some(action), _) => self.act(action),
            (None, Key::Plain(KeyCode::Char(character))) => self.take_text(character),
            (None, _) => {}
        }
    }

    fn take_text(&mut self, character: char) {
        match &mut self.dialog {
            Some(Dialog::Prompt(prompt)) => prompt.insert(character),
            None if self.in_trainer && self.practice.typed.is_some() => {
                self.notice = None;
                self.practice.type_character(character);
            }
            _ => {}
        }
    }

    /// Pasted text is only ever text: it triggers no shortcut.
    fn take_paste(&mut self, text: &str) {
        match self.context() {
            Context::Board | Context::Paths | Context::Tour => {
                self.act(Action::Ask(Question::Squares))
            }
            Context::Game | Context::Exercise => self.act(Action::Type),
            _ => {}
        }
        for character in text.trim().chars().take(MAX_PASTE_CHARACTERS) {
            self.take_text(if character.is_whitespace() { ' ' } else { character });
        }
    }

    fn take_mouse(&mut self, event: MouseEvent) {
        let under = self.viewport.actions_at(Position::new(event.column, event.row));
        let pane = under.iter().copied().find(|action| matches!(action, Action::Focus(_)));
        let scroll = |motion| {
            let list = pane.filter(|&pane| pane != Action::Focus(Pane::Board));
            list.into_iter().chain([Action::Move(motion)]).collect()
        };
        let actions: Vec<Action> = match event.kind {
            MouseEventKind::Down(MouseButton::Left) => under,
            MouseEventKind::ScrollUp => scroll(Motion::Up),
            MouseEventKind::ScrollDown => scroll(Motion::Down),
            _ => return,
        };
        actions.into_iter().for_each(|action| self.act(action));
    }
}

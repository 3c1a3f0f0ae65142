//! Colours and symbols. Text keeps the terminal's own colours and the board sets both of its own,
//! so the screen reads on dark and light themes alike.

use ratatui::style::{Color, Modifier, Style};
use ratatui::symbols::border;

use super::cell::{Ground, Mark};
use crate::trainer::Tone;

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    /// When false no colour is ever set: crossterm would turn each into a reset of bold and reverse.
    pub colour: bool,
    pub ascii: bool,
}

const BLACK: u8 = 16;
const WHITE: u8 = 231;

const fn ascii_border(corner: &'static str, across: &'static str) -> border::Set<'static> {
    border::Set {
        top_left: corner,
        top_right: corner,
        bottom_left: corner,
        bottom_right: corner,
        vertical_left: "|",
        vertical_right: "|",
        horizontal_top: across,
        horizontal_bottom: across,
    }
}

impl Theme {
    pub fn detect(ascii: bool) -> Self {
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
            .into_iter()
            .find_map(variable)
            .unwrap_or_default()
            .to_lowercase();
        // A locale with no character set says nothing about the terminal, least of all over SSH.
        let other_charset = locale.contains('.') && !locale.contains("utf");
        let terminal = variable("TERM").unwrap_or_default();
        let hardware = terminal.starts_with("vt");
        Self {
            colour: variable("NO_COLOR").is_none() && !hardware,
            ascii: ascii || other_charset || hardware || terminal == "linux",
        }
    }

    pub(super) fn symbol(self, unicode: &'static str, ascii: &'static str) -> &'static str {
        if self.ascii { ascii } else { unicode }
    }

    pub(super) fn knight(self) -> &'static str {
        self.symbol("♞", "N")
    }

    pub(super) fn legal_move(self) -> &'static str {
        self.symbol("●", "o")
    }

    pub(super) fn other_path(self) -> &'static str {
        self.symbol("·", ":")
    }

    pub(super) fn arrow(self) -> &'static str {
        self.symbol("→", "->")
    }

    pub(super) fn border(self, focused: bool) -> border::Set<'static> {
        match (self.ascii, focused) {
            (true, true) => ascii_border("#", "="),
            (true, false) => ascii_border("+", "-"),
            (false, true) => border::THICK,
            (false, false) => border::ROUNDED,
        }
    }

    fn ink(self, colour: u8) -> Style {
        if self.colour { Style::new().fg(Color::Indexed(colour)) } else { Style::new() }
    }

    fn ink_on(self, ink: u8, paper: u8) -> Style {
        if self.colour { self.ink(ink).bg(Color::Indexed(paper)) } else { Style::new() }
    }

    pub(super) fn unstyled(self) -> Style {
        Style::new().fg(Color::Reset)
    }

    pub(super) fn strong(self) -> Style {
        Style::new().add_modifier(Modifier::BOLD)
    }

    pub(super) fn accent(self) -> Style {
        self.ink(32).add_modifier(Modifier::BOLD)
    }

    pub(super) fn faint(self) -> Style {
        self.ink(244)
    }

    pub(super) fn selected(self, focused: bool) -> Style {
        if focused { self.strong().add_modifier(Modifier::REVERSED) } else { self.strong() }
    }

    pub(super) fn tone(self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => Style::new(),
            Tone::Good => self.ink(29),
            Tone::Caution => self.ink(166),
            Tone::Bad => self.ink(167).add_modifier(Modifier::BOLD),
        }
    }

    /// A square's style, and the character that fills it where there is no colour to do so.
    pub(super) fn square(self, ground: Ground, dark: bool, cursor: bool) -> (Style, &'static str) {
        let shades = match ground {
            Ground::Plain => [187, 137],
            Ground::Visited => [152, 109],
            Ground::System(system) => {
                [[153, 117], [223, 216], [157, 114], [225, 219]][system as usize]
            }
            Ground::Danger => [217, 174],
            Ground::Blocked => [238, 238],
        };
        let style = match ground {
            _ if cursor && !self.colour => Style::new().add_modifier(Modifier::REVERSED),
            _ if cursor => self.ink_on(BLACK, 220),
            Ground::Blocked => self.ink_on(250, shades[0]),
            _ => self.ink_on(BLACK, shades[usize::from(dark)]),
        };
        let fill = match ground {
            Ground::Blocked if !self.colour => "#",
            _ if dark && !self.colour && !cursor => self.symbol("░", "."),
            _ => " ",
        };
        (style, fill)
    }

    /// An underline tells a square's number from a note beside it.
    pub(super) fn square_number(self, has_note: bool) -> Style {
        if has_note { Style::new().add_modifier(Modifier::UNDERLINED) } else { Style::new() }
    }

    /// Laid over the square's own style.
    pub(super) fn mark(self, mark: Mark) -> Style {
        let chip = |paper| self.ink_on(WHITE, paper).add_modifier(Modifier::BOLD);
        match mark {
            Mark::Faint | Mark::Plain => Style::new(),
            Mark::Path => chip(25),
            Mark::Start | Mark::Winning => chip(22),
            Mark::End | Mark::Losing => chip(124),
            Mark::Knight => chip(BLACK),
        }
    }
}

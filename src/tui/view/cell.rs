//! What one square of the board shows, and the marks that every board shares.

use super::Theme;
use crate::board::{Board, Notation, Square};
use crate::solver::tour::method::{System, in_danger_zone};
use crate::trainer::{Overlay, Overlays};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ground {
    #[default]
    Plain,
    Visited,
    System(System),
    Danger,
    Blocked,
}

/// How the main text stands out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mark {
    /// Gives way to a note in a cell that has no room for both.
    #[default]
    Faint,
    Plain,
    Path,
    Start,
    End,
    Knight,
    Winning,
    Losing,
}

#[derive(Clone, Debug, Default)]
pub struct Cell {
    pub ground: Ground,
    pub mark: Mark,
    pub main: String,
    pub left_note: String,
    pub right_note: String,
    pub holds_knight: bool,
}

/// A position as any board draws it: a knight, where it may go, and the teaching overlays.
pub struct Position<'a> {
    pub board: &'a Board,
    pub notation: Notation,
    pub overlays: Overlays,
    pub start: Option<Square>,
    pub end: Option<Square>,
    pub knight: Option<Square>,
    pub shows_moves: bool,
    /// The square whose system the system overlay shows.
    pub system_of: Square,
    /// The move that landed on a square, for the squares visited so far.
    pub move_onto: &'a dyn Fn(Square) -> Option<usize>,
    pub theme: Theme,
}

impl Cell {
    pub fn show(&mut self, mark: Mark, main: impl ToString) {
        (self.mark, self.main) = (mark, main.to_string());
    }
}

impl Position<'_> {
    pub fn shows(&self, overlay: Overlay) -> bool {
        self.overlays.shows(overlay)
            && (self.board.is_standard() || !overlay.needs_standard_board())
    }

    pub fn is_legal_move(&self, square: Square) -> bool {
        let in_reach = self.knight.is_some_and(|knight| knight.is_knight_move_from(square));
        self.shows_moves
            && in_reach
            && self.board.is_open(square)
            && (self.move_onto)(square).is_none()
    }

    pub fn cell(&self, square: Square) -> Cell {
        let mut cell = Cell::default();
        if !self.board.is_open(square) {
            cell.ground = Ground::Blocked;
            cell.show(Mark::Plain, "#");
            return cell;
        }
        self.lay_overlays(square, &mut cell);
        if let Some(number) = (self.move_onto)(square) {
            cell.ground = Ground::Visited;
            // Numbered from 1, like a printed tour.
            cell.show(Mark::Plain, number + 1);
        } else if self.is_legal_move(square) && self.shows(Overlay::OnwardMoves) {
            let onward =
                self.board.moves_from(square).filter(|&next| (self.move_onto)(next).is_none());
            let onward = onward.filter(|&next| Some(next) != self.knight).count();
            cell.show(Mark::Path, format!("{}{onward}", self.theme.legal_move()));
        } else if self.is_legal_move(square) {
            cell.show(Mark::Plain, self.theme.legal_move());
        }
        self.mark_ends(square, &mut cell);
        cell
    }

    /// Puts the start, the end and the knight on top of whatever else the cell shows.
    pub fn mark_ends(&self, square: Square, cell: &mut Cell) {
        cell.holds_knight = self.knight == Some(square);
        let knight = if cell.holds_knight { self.theme.knight() } else { "" };
        match (self.start == Some(square), self.end == Some(square)) {
            (true, true) => cell.show(Mark::Start, format!("S{knight}E")),
            (true, false) => cell.show(Mark::Start, format!("S{knight}")),
            (false, true) if cell.holds_knight => cell.show(Mark::End, format!("E{knight}")),
            (false, true) if cell.mark == Mark::Faint => cell.show(Mark::End, "E"),
            (false, true) => cell.show(Mark::End, format!("E{}", cell.main)),
            (false, false) if cell.holds_knight => cell.show(Mark::Knight, knight),
            (false, false) => {}
        }
    }

    fn lay_overlays(&self, square: Square, cell: &mut Cell) {
        let system = System::of(square);
        let in_focus = self.shows(Overlay::System) && system == System::of(self.system_of);
        if in_focus || self.shows(Overlay::Patterns) {
            cell.right_note = system.initials().to_owned();
        }
        if in_focus || (self.shows(Overlay::Patterns) && !self.shows(Overlay::System)) {
            cell.ground = Ground::System(system);
        }
        if self.shows(Overlay::DangerZone) && in_danger_zone(square) {
            cell.right_note.push('!');
            if cell.ground == Ground::Plain {
                cell.ground = Ground::Danger;
            }
        }
        if self.notation.numbers {
            cell.left_note = self.notation.name(square);
        }
    }

    /// What the overlays' marks mean.
    pub fn legend(&self) -> Vec<String> {
        let mut legend = Vec::new();
        if self.shows(Overlay::Patterns) || self.shows(Overlay::System) {
            legend.extend(["L/R left/right".to_owned(), "D/S diamond/square".to_owned()]);
        }
        if self.shows(Overlay::DangerZone) {
            legend.push("! Danger Zone".to_owned());
        }
        if self.shows_moves && self.shows(Overlay::OnwardMoves) {
            legend.push(format!("{}3 onward moves", self.theme.legal_move()));
        } else if self.shows_moves && self.knight.is_some() {
            legend.push(format!("{} legal move", self.theme.legal_move()));
        }
        legend
    }
}

//! What a key or a click asks for.

use crate::board::Square;
use crate::trainer::{Command, Overlay};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Motion),
    Accept,
    Cancel,
    Erase,
    EraseAll,
    Answer(bool),
    Ask(Question),
    NextPane,
    PreviousPane,
    Focus(Pane),
    /// A click on a square.
    Point(Square),
    /// A click on a row of a list, counted from the selected row.
    Row(isize),
    More,
    Less,
    Play,
    AnotherTour,
    ToggleClosed,
    Rehearse,
    Block,
    Filter,
    Crossings,
    Distances,
    Numbers,
    Numbering,
    Overlay(Overlay),
    MultiArrows,
    Export,
    ExportMenu,
    Copy,
    ShowText,
    Trainer,
    Train(Command),
    Type,
    Marks,
    Warnings,
    Situation,
    Review,
    Help,
    Repaint,
    Suspend,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pane {
    Board,
    Paths,
    Tour,
}

/// What a prompt asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Squares,
    GoTo,
    BoardSize,
    OpenFile,
    SaveAs,
}

impl Motion {
    /// How far this goes down a list whose page is `page` rows; the ends are as far as can be.
    pub fn rows(self, page: usize) -> isize {
        match self {
            Self::Up | Self::Left => -1,
            Self::Down | Self::Right => 1,
            Self::PageUp => -(page.max(1) as isize),
            Self::PageDown => page.max(1) as isize,
            Self::Home => isize::MIN,
            Self::End => isize::MAX,
        }
    }

    /// Where this takes a cursor, which stops at the edges. `page` is the ranks on screen.
    pub fn on_board(self, cursor: Square, size: crate::board::Size, page: usize) -> Square {
        let slide =
            |line: u32, by: isize, lines: u32| shifted(line as usize, by, lines as usize) as u32;
        match self {
            Self::Left | Self::Right | Self::Home | Self::End => {
                Square { file: slide(cursor.file, self.rows(page), size.files()), ..cursor }
            }
            _ => Square { rank: slide(cursor.rank, -self.rows(page), size.ranks()), ..cursor },
        }
    }
}

/// `place` moved by `by`, kept within a list of `length`.
pub fn shifted(place: usize, by: isize, length: usize) -> usize {
    place.saturating_add_signed(by).min(length.saturating_sub(1))
}

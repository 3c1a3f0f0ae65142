//! The themes' colours. Meaning runs from blue to orange, which colour-blind readers tell apart.

use crate::export::Theme;
use crate::export::picture::Colour;
use crate::solver::tour::method::System;

pub struct Palette {
    pub ink: Colour,
    /// For words of less weight.
    pub muted: Colour,
    /// For frames and background lines.
    pub faint: Colour,
    pub light_square: Colour,
    pub dark_square: Colour,
    pub blocked: Colour,
    pub danger: Colour,
    pub start: Colour,
    /// The knight graph's moves.
    pub moves: Colour,
    /// From the first move to the last.
    ramp: &'static [u32],
    /// Cool for the diamonds and warm for the squares, in the order of [`System::ALL`].
    systems: [Colour; 4],
}

const SCREEN: Palette = Palette {
    ink: Colour::hex(0x1f2430),
    muted: Colour::hex(0x565d6b),
    faint: Colour::hex(0xb4ae9f),
    light_square: Colour::hex(0xf8f5ee),
    dark_square: Colour::hex(0xe2dbca),
    blocked: Colour::hex(0x737985),
    danger: Colour::hex(0xd55e00),
    start: Colour::hex(0x00795b),
    moves: Colour::hex(0x3f6aa6),
    ramp: &[0x15256b, 0x1b7fd0, 0x6a3db8, 0xb52f80, 0xd9503c, 0xe5900a],
    systems: [
        Colour::hex(0x124a9c),
        Colour::hex(0x2f9fd6),
        Colour::hex(0xe08a00),
        Colour::hex(0xa32a62),
    ],
};

const BLACK: Colour = Colour::hex(0);
const GREY: Colour = Colour::hex(0x858585);

const PRINT: Palette = Palette {
    ink: BLACK,
    muted: Colour::hex(0x333333),
    faint: Colour::hex(0xaaaaaa),
    light_square: Colour::WHITE,
    dark_square: Colour::hex(0xeeeeee),
    blocked: Colour::hex(0x555555),
    danger: GREY,
    start: BLACK,
    moves: Colour::hex(0x444444),
    ramp: &[0x000000, 0x858585],
    systems: [BLACK, BLACK, GREY, GREY],
};

impl Palette {
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Screen => &SCREEN,
            Theme::Print => &PRINT,
        }
    }

    /// The colour of move `number`, from 1, out of `moves`.
    pub fn progress(&self, number: usize, moves: usize) -> Colour {
        let share = number.saturating_sub(1) as f32 / moves.saturating_sub(1).max(1) as f32;
        let along = share.min(1.0) * (self.ramp.len() - 1) as f32;
        let stop = (along as usize).min(self.ramp.len() - 2);
        Colour::hex(self.ramp[stop]).mixed(Colour::hex(self.ramp[stop + 1]), along - stop as f32)
    }

    pub fn system(&self, system: System) -> Colour {
        self.systems[system as usize]
    }
}

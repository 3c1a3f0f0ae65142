//! The themes' colours. Those that carry meaning differ in lightness as well as in hue.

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
    ramp: [Colour; 4],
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
    ramp: [
        Colour::hex(0x1b3a8c),
        Colour::hex(0x7335a5),
        Colour::hex(0xc0407a),
        Colour::hex(0xe07d14),
    ],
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
    ramp: [BLACK, Colour::hex(0x2c2c2c), Colour::hex(0x585858), GREY],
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
        let along = share.min(1.0) * 3.0;
        let stop = (along as usize).min(2);
        self.ramp[stop].mixed(self.ramp[stop + 1], along - stop as f32)
    }

    pub fn system(&self, system: System) -> Colour {
        self.systems[system as usize]
    }
}

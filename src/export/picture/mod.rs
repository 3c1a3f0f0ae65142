//! A finished layout: a list of primitives, painted in order on white. The y axis points down.

pub mod font;
mod geometry;

use std::ops::Range;

pub use geometry::{Outline, PIECES_PER_CURVE, Point, Rect, Segment};

use font::Face;

#[derive(Clone, Debug)]
pub struct Picture {
    pub title: String,
    pub width: f32,
    pub height: f32,
    pub shapes: Vec<Shape>,
    /// The shapes that each frame of an animation adds. All others are there from the start.
    pub frames: Vec<Range<usize>>,
}

#[derive(Clone, Debug)]
pub enum Shape {
    /// Filled by the even-odd rule.
    Area(Outline, Colour),
    /// With round ends and corners.
    Line(Outline, Pen),
    Disc {
        centre: Point,
        radius: f32,
        colour: Colour,
    },
    Text(Text),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub colour: Colour,
    pub width: f32,
    pub dashed: bool,
}

#[derive(Clone, Debug)]
pub struct Text {
    pub words: String,
    /// The left end of the baseline.
    pub origin: Point,
    pub face: Face,
    pub size: f32,
    pub colour: Colour,
}

impl Shape {
    /// A rectangle that holds all of the shape's ink.
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Area(outline, _) => outline.bounds(),
            Self::Line(outline, pen) => outline.bounds().grown(pen.width / 2.0),
            Self::Disc { centre, radius, .. } => Rect::at(*centre).grown(*radius),
            Self::Text(text) => text.bounds(),
        }
    }
}

impl Colour {
    pub const WHITE: Self = Self::hex(0xffffff);

    pub const fn hex(rgb: u32) -> Self {
        Self([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8])
    }

    /// This colour at a share of 0, and the other at 1.
    pub fn mixed(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * share).round() as u8
        }))
    }

    pub fn fractions(self) -> [f32; 3] {
        self.0.map(|channel| f32::from(channel) / 255.0)
    }
}

impl Pen {
    pub const fn solid(colour: Colour, width: f32) -> Self {
        Self { colour, width, dashed: false }
    }

    /// The lengths of a dash and of a gap.
    pub fn dashes(self) -> Option<[f32; 2]> {
        self.dashed.then_some([self.width * 2.0, self.width * 2.5])
    }
}

impl Text {
    /// Each glyph, with its distance from the origin in font units.
    pub fn glyphs(&self) -> impl Iterator<Item = (&'static font::Glyph, f32)> + '_ {
        self.words.chars().scan(0.0, |offset, character| {
            let glyph = self.face.glyph(character);
            Some((glyph, std::mem::replace(offset, *offset + glyph.advance)))
        })
    }

    pub fn bounds(&self) -> Rect {
        let scale = self.size / font::UNITS_PER_EM;
        let corners = self.glyphs().flat_map(|(glyph, offset)| {
            let place = move |at: Point| Point::new(at.x + offset, -at.y) * scale + self.origin;
            glyph.outline.points().map(place)
        });
        Rect::around(corners)
    }
}

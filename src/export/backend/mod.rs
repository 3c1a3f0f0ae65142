//! One module for each file format. They draw a picture's primitives and decide nothing.

mod canvas;
pub mod gif;
pub mod pdf;
pub mod png;
pub mod ps;
pub mod svg;

use std::collections::BTreeMap;
use std::fmt;

use super::picture::font::{Face, Glyph};
use super::picture::{Picture, Point, Shape};

/// As wide as A4 and as tall as Letter, in points: what fits this fits both.
const PAPER: Point = Point::new(595.0, 792.0);

/// A number to two decimal places, without trailing zeros.
struct Short(f32);

impl fmt::Display for Short {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hundredths = (self.0 * 100.0).round() as i64;
        let sign = if hundredths < 0 { "-" } else { "" };
        match (hundredths.abs() / 100, hundredths.abs() % 100) {
            (whole, 0) => write!(out, "{sign}{whole}"),
            (whole, part) if part % 10 == 0 => write!(out, "{sign}{whole}.{}", part / 10),
            (whole, part) => write!(out, "{sign}{whole}.{part:02}"),
        }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", Short(self.x), Short(self.y))
    }
}

/// The glyphs that a file has to define, by face and character code.
fn glyphs_used(picture: &Picture) -> BTreeMap<(Face, u8), &'static Glyph> {
    let mut used = BTreeMap::new();
    for shape in &picture.shapes {
        if let Shape::Text(text) = shape {
            used.extend(text.glyphs().map(|(glyph, _)| ((text.face, glyph.code), glyph)));
        }
    }
    used
}

/// The picture's height when it is `width` pixels wide.
fn pixels_tall(picture: &Picture, width: u32) -> u32 {
    (picture.height * width as f32 / picture.width).round() as u32
}

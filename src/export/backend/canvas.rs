//! Paints primitives as anti-aliased pixels, for PNG and GIF.

use tiny_skia::{
    FillRule, IntSize, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash,
    Transform,
};

use super::pixels_tall;
use crate::export::picture::font::UNITS_PER_EM;
use crate::export::picture::{Colour, Outline, Picture, Segment, Shape};
use crate::export::{ExportError, MAX_PIXELS, require};

pub struct Canvas {
    pub pixmap: Pixmap,
    /// Pixels for each unit of the picture.
    pub scale: f32,
}

/// A buffer whose failure to fit in memory is an error rather than an abort.
pub fn buffer(length: usize, byte: u8) -> Result<Vec<u8>, ExportError> {
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(length).map_err(|_| ExportError::OutOfMemory)?;
    bytes.resize(length, byte);
    Ok(bytes)
}

impl Canvas {
    /// A white canvas in the picture's proportions.
    pub fn blank(picture: &Picture, width: u32) -> Result<Self, ExportError> {
        let height = pixels_tall(picture, width);
        let pixels = u64::from(width) * u64::from(height);
        require(pixels <= MAX_PIXELS, ExportError::TooManyPixels(width, height))?;
        let white = buffer(pixels as usize * 4, u8::MAX)?;
        let pixmap = IntSize::from_wh(width, height)
            .and_then(|size| Pixmap::from_vec(white, size))
            .expect("the width is checked, and every picture has a caption's height");
        Ok(Self { pixmap, scale: width as f32 / picture.width })
    }

    pub fn paint(&mut self, shapes: &[Shape]) {
        let place = Transform::from_scale(self.scale, self.scale);
        for shape in shapes {
            match shape {
                Shape::Area(outline, colour) => self.fill(path(outline), *colour, place),
                Shape::Disc { centre, radius, colour } => {
                    self.fill(
                        PathBuilder::from_circle(centre.x, centre.y, *radius),
                        *colour,
                        place,
                    );
                }
                Shape::Line(outline, pen) => {
                    let stroke = Stroke {
                        width: pen.width,
                        line_cap: LineCap::Round,
                        line_join: LineJoin::Round,
                        dash: pen.dashes().and_then(|dashes| StrokeDash::new(dashes.into(), 0.0)),
                        ..Stroke::default()
                    };
                    if let Some(path) = path(outline) {
                        self.pixmap.stroke_path(&path, &paint(pen.colour), &stroke, place, None);
                    }
                }
                Shape::Text(text) => {
                    let scale = text.size / UNITS_PER_EM;
                    let place =
                        place.pre_translate(text.origin.x, text.origin.y).pre_scale(scale, -scale);
                    for (glyph, offset) in text.glyphs() {
                        self.fill(
                            path(&glyph.outline),
                            text.colour,
                            place.pre_translate(offset, 0.0),
                        );
                    }
                }
            }
        }
    }

    /// Red, green, blue and an alpha that is always full, row by row from the top.
    pub fn pixels(&self) -> &[[u8; 4]] {
        self.pixmap.data().as_chunks().0
    }

    fn fill(&mut self, path: Option<Path>, colour: Colour, place: Transform) {
        if let Some(path) = path {
            self.pixmap.fill_path(&path, &paint(colour), FillRule::EvenOdd, place, None);
        }
    }
}

fn paint(Colour([red, green, blue]): Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

/// `None` for an empty outline, such as a space's.
fn path(outline: &Outline) -> Option<Path> {
    let mut path = PathBuilder::new();
    for segment in &outline.0 {
        match *segment {
            Segment::Move(to) => path.move_to(to.x, to.y),
            Segment::Line(to) => path.line_to(to.x, to.y),
            Segment::Curve([one, two, to]) => path.cubic_to(one.x, one.y, two.x, two.y, to.x, to.y),
            Segment::Close => path.close(),
        }
    }
    path.finish()
}

//! Animated GIF. All frames share one palette, and each holds only the pixels that changed.

use std::cmp::Reverse;
use std::ops::Range;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use rustc_hash::FxHashMap;

use super::canvas::{Canvas, buffer};
use crate::export::ExportError;
use crate::export::picture::{Picture, Rect, Shape};

/// The palette entry that leaves a pixel as it was.
const UNCHANGED: u8 = u8::MAX;
/// Times are in hundredths of a second.
const WHOLE_ANIMATION: usize = 1600;
const SLOWEST_FRAME: usize = 50;
const FINAL_PAUSE: u16 = 400;

type Pixel = [u8; 4];

impl From<EncodingError> for ExportError {
    fn from(error: EncodingError) -> Self {
        Self::Encoding(error.to_string())
    }
}

pub fn write(picture: &Picture, width: u32) -> Result<Vec<u8>, ExportError> {
    let Picture { shapes, frames, .. } = picture;
    let mut palette = Palette::of(picture, width)?;
    let mut canvas = Canvas::blank(picture, width)?;
    canvas.paint(&shapes[..frames.first().map_or(0, |frame| frame.start)]);
    canvas.paint(&shapes[frames.last().map_or(0, |frame| frame.end)..]);

    let (width, height) = (width as usize, canvas.pixmap.height() as usize);
    let mut encoder = Encoder::new(Vec::new(), width as u16, height as u16, &palette.table())?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut shown = buffer(width * height, UNCHANGED)?;
    let delay = (WHOLE_ANIMATION / frames.len().max(1)).min(SLOWEST_FRAME) as u16;
    for (index, frame) in frames.iter().enumerate() {
        let added = &shapes[frame.clone()];
        canvas.paint(added);
        let (columns, rows) =
            if index == 0 { (0..width, 0..height) } else { reach(added, &canvas) };
        let mut changes = Vec::with_capacity(columns.len() * rows.len());
        for row in rows.clone() {
            let span = row * width + columns.start..row * width + columns.end;
            for (&pixel, shown) in canvas.pixels()[span.clone()].iter().zip(&mut shown[span]) {
                let entry = palette.nearest(pixel);
                changes.push(if std::mem::replace(shown, entry) == entry {
                    UNCHANGED
                } else {
                    entry
                });
            }
        }
        encoder.write_frame(&Frame {
            delay: if index + 1 == frames.len() { FINAL_PAUSE } else { delay },
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: columns.start as u16,
            top: rows.start as u16,
            width: columns.len() as u16,
            height: rows.len() as u16,
            buffer: changes.into(),
            ..Frame::default()
        })?;
    }
    Ok(encoder.into_inner()?)
}

/// The columns and rows of pixels that the shapes can touch.
fn reach(shapes: &[Shape], canvas: &Canvas) -> (Range<usize>, Range<usize>) {
    let corners = shapes.iter().flat_map(|shape| shape.bounds().corners());
    let Rect { min, max } = Rect::around(corners.map(|corner| corner * canvas.scale)).grown(2.0);
    let within = |from: f32, to: f32, side: u32| from as usize..(to as usize).min(side as usize);
    (within(min.x, max.x, canvas.pixmap.width()), within(min.y, max.y, canvas.pixmap.height()))
}

struct Palette {
    colours: Vec<Pixel>,
    known: FxHashMap<Pixel, u8>,
    /// Most pixels repeat the one before.
    latest: (Pixel, u8),
}

impl Palette {
    /// The finished picture's commonest colours, then ever closer shades until the table is full.
    fn of(picture: &Picture, width: u32) -> Result<Self, ExportError> {
        const COMMONEST: usize = 32;
        let mut canvas = Canvas::blank(picture, width)?;
        canvas.paint(&picture.shapes);
        let mut counts: FxHashMap<Pixel, usize> = FxHashMap::default();
        for run in canvas.pixels().chunk_by(|one, next| one == next) {
            *counts.entry(run[0]).or_default() += run.len();
        }
        let mut by_count: Vec<_> = counts.into_iter().collect();
        by_count.sort_unstable_by_key(|&(pixel, count)| (Reverse(count), pixel));
        let mut colours: Vec<_> =
            by_count.iter().take(COMMONEST).map(|&(pixel, _)| pixel).collect();
        for gap in [40, 24, 16, 8, 0] {
            for &(pixel, _) in &by_count {
                let has_room = colours.len() < usize::from(UNCHANGED);
                if has_room && colours.iter().all(|&taken| difference(taken, pixel) > gap * gap) {
                    colours.push(pixel);
                }
            }
        }
        Ok(Self { latest: (colours[0], 0), colours, known: FxHashMap::default() })
    }

    fn table(&self) -> Vec<u8> {
        let mut table: Vec<u8> =
            self.colours.iter().flat_map(|pixel| &pixel[..3]).copied().collect();
        table.resize(256 * 3, 0);
        table
    }

    fn nearest(&mut self, pixel: Pixel) -> u8 {
        if pixel != self.latest.0 {
            let search = || {
                let entries = self.colours.iter().zip(0..=u8::MAX);
                entries
                    .min_by_key(|&(&colour, _)| difference(colour, pixel))
                    .map_or(0, |best| best.1)
            };
            self.latest = (pixel, *self.known.entry(pixel).or_insert_with(search));
        }
        self.latest.1
    }
}

/// The square of the distance between two colours.
fn difference(one: Pixel, other: Pixel) -> u32 {
    one.into_iter().zip(other).map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
}

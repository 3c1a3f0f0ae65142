//! The marker that stands for a square. The start is a solid disc and the end a solid square, so
//! that they stand out without colour.

use super::page::{Font, Page};
use crate::board::Square;
use crate::export::picture::font::Face;
use crate::export::picture::{Colour, Point, Rect};

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Start,
    End,
    StartAndEnd,
    Step { ring: Colour, fill: Colour },
}

#[derive(Clone, Copy)]
pub struct Marker {
    pub rect: Rect,
    pub corner: f32,
    pub role: Role,
}

/// The sizes of the words in markers, which are the same all over a picture.
#[derive(Clone, Copy)]
pub struct Lettering {
    pub label: f32,
    /// For a second, smaller line, where that is legible.
    pub note: Option<f32>,
}

impl Role {
    /// A hollow marker, unless the square is the start or the end.
    pub fn of(square: Square, (start, end): (Square, Square), ring: Colour) -> Self {
        match (square == start, square == end) {
            (true, true) => Self::StartAndEnd,
            (true, false) => Self::Start,
            (false, true) => Self::End,
            (false, false) => Self::hollow(ring),
        }
    }

    pub fn hollow(ring: Colour) -> Self {
        Self::Step { ring, fill: Colour::WHITE }
    }

    /// "start" or "end".
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::Start | Self::StartAndEnd => Some("start"),
            Self::End => Some("end"),
            Self::Step { .. } => None,
        }
    }
}

impl Lettering {
    /// What fits a disc; `None` when the widest of the labels would be too small to read.
    pub fn for_discs(page: &Page, radius: f32, widest: f32) -> Option<Self> {
        let label = radius * (1.56 / widest).min(0.86);
        let note = Some(radius * 0.38).filter(|&note| page.is_legible(note * 0.75));
        let label = if note.is_some() { label.min(radius * 0.74) } else { label };
        page.is_legible(label).then_some(Self { label, note })
    }
}

/// The width of the widest label, in ems.
pub fn widest(labels: impl IntoIterator<Item = String>) -> f32 {
    labels.into_iter().map(|label| Face::Bold.width(&label)).fold(0.0, f32::max)
}

impl Marker {
    /// A disc, or for the end a square that a knight's move leaves at the same distance.
    pub fn round(centre: Point, radius: f32, role: Role) -> Self {
        let (half, corner) = if role == Role::End { (0.89, 0.26) } else { (1.0, 1.0) };
        Self { rect: Rect::at(centre).grown(radius * half), corner: radius * corner, role }
    }

    /// How far the round corners take the sides in at this height.
    pub fn inset_at(self, y: f32) -> f32 {
        let into_corner =
            (self.corner - (y - self.rect.min.y).min(self.rect.max.y - y)).clamp(0.0, self.corner);
        self.corner - (self.corner * self.corner - into_corner * into_corner).sqrt()
    }

    pub fn draw(self, page: &mut Page) {
        let Self { rect, corner, role } = self;
        let half_width = (rect.max.x - rect.min.x) / 2.0;
        let rim = (half_width * 0.09).min(2.0);
        let inner = (rect.grown(-rim), (corner - rim).max(0.0));
        match role {
            Role::Start => page.rounded(rect, corner, page.palette.start),
            Role::End => page.rounded(rect, corner, page.palette.ink),
            Role::StartAndEnd => {
                page.rounded(rect.grown(rim * 1.5), half_width * 0.26, page.palette.ink);
                page.rounded(rect, corner, Colour::WHITE);
                page.rounded(inner.0, inner.1, page.palette.start);
            }
            Role::Step { ring, fill } => {
                page.rounded(rect, corner, ring);
                page.rounded(inner.0, inner.1, fill);
            }
        }
    }

    /// The note is left out where the lettering has no room for one.
    pub fn draw_labelled(self, page: &mut Page, lettering: Lettering, label: &str, note: &str) {
        self.draw(page);
        let (ink, muted) = match self.role {
            Role::Step { .. } => (page.palette.ink, page.palette.muted),
            _ => (Colour::WHITE, Colour::WHITE),
        };
        let mut centre = self.rect.centre();
        if let Some(size) = lettering.note.filter(|_| !note.is_empty()) {
            let font = Font::regular(size, muted).fitted(note, size * 3.5);
            page.centred_text(note, centre + Point::new(0.0, size * 1.05), font);
            centre.y -= size * 0.6;
        }
        page.centred_text(label, centre, Font::bold(lettering.label, ink));
    }
}

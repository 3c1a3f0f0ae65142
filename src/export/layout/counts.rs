//! Draws arrows, and writes each thick one's count in a tag on its shaft.
//!
//! A tag goes where it is farthest from every other arrow. Where all places are crossed, it
//! covers the other lines. It never touches a marker, an arrowhead or another tag, and is left out
//! if it would have to.

use super::arrow::Arrow;
use super::legend::{Legend, Symbol};
use super::page::{Font, Page};
use crate::export::picture::{Colour, PIECES_PER_CURVE, Point, Rect};

/// A straight piece with round ends: the outline of everything that a tag avoids.
#[derive(Clone, Copy)]
struct Capsule {
    ends: [Point; 2],
    radius: f32,
}

#[derive(Default)]
pub struct CountedArrows {
    arrows: Vec<(Arrow, Option<usize>)>,
    /// What a tag must not touch.
    solids: Vec<Capsule>,
}

impl CountedArrows {
    pub fn push(&mut self, arrow: Arrow, count: Option<usize>) {
        let [tip, one, other] = arrow.head;
        self.solids.extend([one, other].map(|barb| Capsule { ends: [tip, barb], radius: 0.0 }));
        self.arrows.push((arrow, count));
    }

    pub fn avoid(&mut self, marker: Rect) {
        self.solids.push(Capsule::within(marker));
    }

    /// `size` is the largest size of the digits.
    pub fn draw(mut self, page: &mut Page, legend: &mut Legend, size: f32) {
        for (arrow, _) in &self.arrows {
            arrow.draw(page);
        }
        let mut counted: Vec<(usize, usize)> = (self.arrows.iter().enumerate())
            .filter_map(|(index, (_, count))| Some((index, (*count)?)))
            .collect();
        counted.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        let mut written = 0;
        if !counted.is_empty() && page.is_legible(size) {
            let shafts: Vec<_> = self.arrows.iter().map(|(arrow, _)| Shaft::of(arrow)).collect();
            for &(index, count) in &counted {
                written += usize::from(self.tag(page, &shafts, index, &count.to_string(), size));
            }
        }
        if written > 0 {
            legend.key(Symbol::Counted, "n paths use this move");
        }
        if written < counted.len() {
            legend.note(
                "A thicker arrow stands for more paths; counts that do not fit are left out.",
            );
        }
    }

    /// Whether there was room.
    fn tag(
        &mut self,
        page: &mut Page,
        shafts: &[Shaft],
        own: usize,
        count: &str,
        size: f32,
    ) -> bool {
        let spots = shafts[own].spots(size / 6.0);
        let reach = Rect::around(spots.iter().copied()).grown(size * count.len() as f32);
        let is_near = |capsule: &&Capsule| capsule.bounds().overlaps(reach);
        let solids: Vec<Capsule> = self.solids.iter().filter(is_near).copied().collect();
        let others = (shafts.iter().enumerate())
            .filter(|&(index, shaft)| index != own && shaft.bounds.overlaps(reach));
        let lines: Vec<Capsule> =
            others.flat_map(|(_, shaft)| &shaft.pieces).filter(is_near).copied().collect();

        let mut best = None;
        for size in [1.0, 0.88, 0.76].map(|share| size * share) {
            let tag_at = |centre| Capsule::within(tag_rect(centre, count, size));
            let score = |(index, &centre): (usize, &Point)| {
                let off_middle = (index as f32 / spots.len() as f32 - 0.5).abs();
                let room = tag_at(centre).room_among(&lines);
                (room.min(size / 4.0) - off_middle * size / 20.0, room, centre, size)
            };
            let is_free =
                |&(_, &centre): &(usize, &Point)| tag_at(centre).room_among(&solids) > 0.0;
            if page.is_legible(size) && best.is_none_or(|(_, room, _, _)| room < 0.0) {
                let scores = spots.iter().enumerate().filter(is_free).map(score);
                best = scores.max_by(|one, other| one.0.total_cmp(&other.0));
            }
        }
        let Some((_, _, centre, size)) = best else { return false };
        draw_tag(page, centre, count, size, self.arrows[own].0.pen.colour);
        self.avoid(tag_rect(centre, count, size));
        true
    }
}

pub fn draw_tag(page: &mut Page, centre: Point, count: &str, size: f32, colour: Colour) {
    let rect = tag_rect(centre, count, size);
    let (radius, rim) = ((rect.max.y - rect.min.y) / 2.0, size / 10.0);
    page.rounded(rect, radius, colour);
    page.rounded(rect.grown(-rim), radius - rim, Colour::WHITE);
    page.centred_text(count, centre, Font::bold(size, page.palette.ink));
}

fn tag_rect(centre: Point, count: &str, size: f32) -> Rect {
    let half_width = size * (0.35 * count.len() as f32 + 0.28).max(0.7);
    Rect::centred(centre, Point::new(half_width, size * 0.7))
}

struct Shaft {
    pieces: Vec<Capsule>,
    bounds: Rect,
}

impl Shaft {
    fn of(arrow: &Arrow) -> Self {
        let radius = arrow.pen.width / 2.0;
        let pieces = arrow.shaft.pieces().into_iter().map(|ends| Capsule { ends, radius });
        Self { pieces: pieces.collect(), bounds: arrow.shaft.bounds().grown(radius) }
    }

    /// Points no more than `step` apart along its last bend, which is all of a short arrow.
    fn spots(&self, step: f32) -> Vec<Point> {
        let along = |&Capsule { ends: [from, to], .. }| {
            let steps = (from.distance(to) / step).ceil() as usize;
            (0..steps).map(move |index| from.towards(to, index as f32 / steps as f32))
        };
        self.pieces.iter().rev().take(PIECES_PER_CURVE.into()).flat_map(along).collect()
    }
}

impl Capsule {
    /// Fills a rectangle's length and breadth.
    fn within(rect: Rect) -> Self {
        let size = rect.max - rect.min;
        let radius = size.x.min(size.y) / 2.0;
        let core = rect.grown(-radius);
        Self { ends: [core.min, core.max], radius }
    }

    fn bounds(self) -> Rect {
        Rect::around(self.ends).grown(self.radius)
    }

    /// The gap to the nearest of the others, which is negative when they overlap. It is measured
    /// from three points, which is close enough for something as stubby as a tag.
    fn room_among(self, others: &[Self]) -> f32 {
        let [from, to] = self.ends;
        let gaps = others.iter().flat_map(|other| {
            [from, from.towards(to, 0.5), to]
                .map(|at| at.distance_to_line(other.ends) - other.radius)
        });
        gaps.fold(f32::INFINITY, f32::min) - self.radius
    }
}

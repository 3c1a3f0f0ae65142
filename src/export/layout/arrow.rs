//! A line with a head.

use super::page::Page;
use crate::export::picture::{Outline, Pen, Point, Segment};

/// An arrowhead's length over its width.
const HEAD_SHAPE: f32 = 1.25;

#[derive(Clone)]
pub struct Arrow {
    pub shaft: Outline,
    pub head: [Point; 3],
    pub pen: Pen,
}

impl Arrow {
    pub fn straight(from: Point, tip: Point, pen: Pen, head_width: f32) -> Self {
        let head = head(tip, from.heading(tip), head_width);
        Self { shaft: Outline::through([from, head[1].towards(head[2], 0.5)]), head, pen }
    }

    /// Leaves and arrives level. The points are the ends of its bends, with a straight stretch
    /// between one bend and the next.
    pub fn winding(points: &[Point], pen: Pen, head_width: f32) -> Self {
        let (first, tip) = (points[0], points[points.len() - 1]);
        let head = head(tip, Point::new((tip.x - first.x).signum(), 0.0), head_width);
        let mut shaft = Outline::default();
        for &[from, to] in points.as_chunks().0 {
            let to = if to == tip { head[1].towards(head[2], 0.5) } else { to };
            let pull = Point::new((to.x - from.x) * 0.24, 0.0);
            shaft.0.push(if from == first { Segment::Move(from) } else { Segment::Line(from) });
            shaft.0.push(Segment::Curve([from + pull, to - pull, to]));
        }
        Self { shaft, head, pen }
    }

    pub fn draw(&self, page: &mut Page) {
        page.line(self.shaft.clone(), self.pen);
        page.area(Outline::polygon(self.head), self.pen.colour);
    }
}

/// The tip, then the two barbs.
fn head(tip: Point, heading: Point, width: f32) -> [Point; 3] {
    let (base, across) = (tip - heading * (width * HEAD_SHAPE), heading.turned() * (width / 2.0));
    [tip, base + across, base - across]
}

//! Paths from left to right, with a column of squares for each move.
//!
//! Arrows bend only in the gaps between columns, so none can cross a box. A long, thin graph is
//! wrapped into rows, each of which starts with the column that ended the one before.

mod columns;
mod plan;

use std::ops::RangeInclusive;

use super::arrow::Arrow;
use super::bundle::{Bundle, FEW, bundles};
use super::counts::CountedArrows;
use super::legend::Legend;
use super::marker::{Lettering, Marker, Role, widest};
use super::page::{Font, INNER_WIDTH, MARGIN, Page, TALLEST_FIGURE, WIDTH};
use super::paths_board::{describe_colours, is_in_step, layer_colour};
use crate::export::ExportError;
use crate::export::picture::{Outline, Pen, Point, Rect};
use crate::scene::{Paths, Scene};
use columns::Columns;
use plan::{LANE, Plan, widths};

/// Lengths before scaling.
const LABEL_SIZE: f32 = 15.0;
const HEADING_HEIGHT: f32 = 30.0;
const NARROWEST_GAP: f32 = 44.0;
const WIDEST_GAP: f32 = 150.0;
const LARGEST_SCALE: f32 = 1.3;
/// A single row is kept at this scale or more, even if wrapping would allow a larger one.
const WRAP_BELOW: f32 = 0.5;

pub fn draw(page: &mut Page, scene: &Scene, paths: &Paths) -> Result<(), ExportError> {
    let graph = &paths.graph;
    let columns = Columns::of(graph)?;
    let bundles = bundles(paths, |_| FEW);
    let plan = Plan::new(&columns, &bundles, graph.moves.node_count());
    let names = graph.moves.node_weights().map(|stop| scene.notation.name(stop.square));
    let box_width = (widest(names) * LABEL_SIZE + 14.0).max(40.0);
    let figure = Figure { scene, paths, columns, bundles, plan, box_width };

    page.caption(&scene.caption());
    let mut legend = Legend::with_ends(scene.notation, (graph.from, graph.to), "end");
    describe_colours(page, &mut legend, paths);
    if !is_in_step(paths) {
        legend.note("Each square is in the column of the earliest move that lands on it.");
    }
    let (per_row, scale) = figure.fit();
    if page.is_legible(LABEL_SIZE * scale) {
        figure.draw_rows(page, &mut legend, per_row, scale);
    } else {
        figure.draw_overview(page);
        legend.note("Each column is one move. The squares are too many to name.");
    }
    legend.draw(page);
    Ok(())
}

struct Figure<'a> {
    scene: &'a Scene,
    paths: &'a Paths,
    columns: Columns,
    bundles: Vec<Bundle>,
    plan: Plan,
    box_width: f32,
}

/// Where a run of columns is on the page.
struct Row {
    columns: RangeInclusive<usize>,
    /// The top of the first column's middle line.
    origin: Point,
    step: f32,
    scale: f32,
}

impl Row {
    fn point(&self, column: usize, height: f32) -> Point {
        let across = (column - self.columns.start()) as f32 * self.step;
        self.origin + Point::new(across, height * self.scale)
    }
}

impl Figure<'_> {
    fn last_column(&self) -> usize {
        self.columns.order.len() - 1
    }

    /// How many gaps between columns go in one row, and the scale that this allows.
    fn fit(&self) -> (usize, f32) {
        let gaps = self.last_column().max(1);
        // Arrows in a tall graph climb far, and need wide gaps if they are to be told apart.
        let gap = (self.plan.height / 10.0).clamp(NARROWEST_GAP, WIDEST_GAP);
        let scale = |per_row: usize| {
            let width = self.box_width + per_row as f32 * (self.box_width + gap);
            let height = gaps.div_ceil(per_row) as f32 * (self.plan.height + HEADING_HEIGHT * 1.5);
            (INNER_WIDTH / width).min(TALLEST_FIGURE * 0.85 / height).min(LARGEST_SCALE)
        };
        // An arrow that skips columns could not be followed from one row to the next.
        if scale(gaps) >= WRAP_BELOW || !is_in_step(self.paths) {
            return (gaps, scale(gaps));
        }
        let fits = (1..=gaps).map(|rows| gaps.div_ceil(rows)).rev().map(|n| (n, scale(n)));
        fits.max_by(|one, other| one.1.min(0.8).total_cmp(&other.1.min(0.8))).unwrap_or((1, 1.0))
    }

    fn draw_rows(&self, page: &mut Page, legend: &mut Legend, per_row: usize, scale: f32) {
        let (last, box_width) = (self.last_column(), self.box_width * scale);
        let step = ((INNER_WIDTH - box_width) / per_row as f32).min(box_width + WIDEST_GAP);
        let left = (WIDTH - step * per_row.min(last) as f32) / 2.0;
        let mut arrows = CountedArrows::default();
        let mut rows = Vec::new();
        for first in (0..last.max(1)).step_by(per_row) {
            page.y += HEADING_HEIGHT * scale * if first == 0 { 1.0 } else { 1.5 };
            let columns = first..=(first + per_row).min(last);
            let row = Row { columns, origin: Point::new(left, page.y), step, scale };
            page.y += self.plan.height * scale;
            self.add_arrows(page, &row, &mut arrows);
            rows.push(row);
        }
        let boxes: Vec<_> = rows.iter().flat_map(|row| self.boxes(page, row)).collect();
        for (marker, _) in &boxes {
            arrows.avoid(marker.rect);
        }
        arrows.draw(page, legend, 11.0 * scale);
        for (marker, name) in boxes {
            marker.draw_labelled(
                page,
                Lettering { label: LABEL_SIZE * scale, note: None },
                &name,
                "",
            );
        }
        for row in &rows {
            self.draw_headings(page, row);
        }
        if rows.len() > 1 {
            legend.note("Each row starts with the column that ends the row above.");
        }
    }

    fn draw_headings(&self, page: &mut Page, row: &Row) {
        let font = Font::regular(14.0 * row.scale, page.palette.muted);
        let font = font.fitted(&format!("move {}", self.last_column()), row.step * 0.85);
        for column in row.columns.clone() {
            let heading = if column == 0 { "start".to_owned() } else { format!("move {column}") };
            page.centred_text(&heading, row.point(column, -HEADING_HEIGHT / 2.0), font);
        }
    }

    fn boxes(&self, page: &Page, row: &Row) -> Vec<(Marker, String)> {
        let graph = &self.paths.graph;
        let stops = graph.moves.node_weights().enumerate();
        let stops = stops.filter(|(_, stop)| row.columns.contains(&stop.layer));
        let boxes = stops.map(|(slot, stop)| {
            let ring = layer_colour(page, self.paths, stop.layer);
            let role = Role::of(stop.square, (graph.from, graph.to), ring);
            let centre = row.point(stop.layer, self.plan.middles[slot]);
            let mut half = Point::new(self.box_width, self.plan.heights[slot]) * (row.scale / 2.0);
            let mut corner = 6.0 * row.scale;
            if role.name().is_some() {
                half.y = half.y.max(half.x.min(20.0 * row.scale));
            }
            if matches!(role, Role::Start | Role::StartAndEnd) {
                corner = half.x.min(half.y);
            }
            let marker = Marker { rect: Rect::centred(centre, half), corner, role };
            (marker, self.scene.notation.name(stop.square))
        });
        boxes.collect()
    }

    fn add_arrows(&self, page: &Page, row: &Row, arrows: &mut CountedArrows) {
        let Columns { chains, column_of, .. } = &self.columns;
        for ((chain, &bundle), ports) in chains.iter().zip(&self.bundles).zip(&self.plan.ports) {
            let last = chain.len() - 1;
            let (tail, head) = (column_of[chain[0]], column_of[chain[last]]);
            if !row.columns.contains(&tail) || !row.columns.contains(&head) {
                continue;
            }
            let onward = self.box_width * row.scale * if tail < head { 0.5 } else { -0.5 };
            let mut points = vec![row.point(tail, ports[0]) + Point::new(onward, 0.0)];
            for &slot in &chain[1..last] {
                let middle = row.point(column_of[slot], self.plan.middles[slot]);
                points.extend([-onward, onward].map(|x| middle + Point::new(x, 0.0)));
            }
            points.push(row.point(head, ports[1]) - Point::new(onward, 0.0));

            let (width, head_width) = widths(bundle);
            let pen = Pen::solid(layer_colour(page, self.paths, head), width * row.scale);
            for lane in bundle.lanes() {
                let aside = Point::new(0.0, lane * LANE * row.scale);
                let points: Vec<Point> = points.iter().map(|&point| point + aside).collect();
                let mut arrow = Arrow::winding(&points, pen, head_width * row.scale);
                if tail == 0 {
                    // The start is round, so its arrows begin under it, though short of its label.
                    arrow.lengthen_tail(Point::new(-5.0 * row.scale, 0.0));
                }
                arrows.push(arrow, bundle.count());
            }
        }
    }

    /// Only the shape of a graph that is too large for boxes.
    fn draw_overview(&self, page: &mut Page) {
        let Columns { chains, column_of, order, .. } = &self.columns;
        let height = (self.plan.height / 4.0).clamp(20.0, 560.0);
        let row = Row {
            columns: 0..=self.last_column(),
            origin: Point::new(MARGIN, page.y),
            step: INNER_WIDTH / self.last_column().max(1) as f32,
            scale: height / self.plan.height,
        };
        let point = |slot: usize| row.point(column_of[slot], self.plan.middles[slot]);
        let tallest = order.iter().map(Vec::len).max().unwrap_or(1) as f32;
        let width = (height / tallest / 12.0).clamp(page.pixel * 0.5, 1.0);
        for chain in chains {
            let colour = layer_colour(page, self.paths, column_of[chain[chain.len() - 1]]);
            page.line(
                Outline::through(chain.iter().copied().map(point)),
                Pen::solid(colour, width),
            );
        }
        let graph = &self.paths.graph;
        for (slot, stop) in graph.moves.node_weights().enumerate() {
            let role = Role::of(stop.square, (graph.from, graph.to), page.palette.ink);
            if role.name().is_some() {
                Marker::round(point(slot), 8.0, role).draw(page);
            }
        }
        page.y += height;
    }
}

//! Paths from left to right, with a column of squares for each move.
//!
//! Arrows bend only in the gaps between columns, so none can cross a box. A long, thin graph is
//! wrapped into rows, each of which starts with the column that ended the one before.

mod columns;
mod plan;

use std::ops::RangeInclusive;

use petgraph::graph::NodeIndex;

use super::arrow::Arrow;
use super::bundle::{Bundle, FEW, bundles};
use super::counts::CountedArrows;
use super::legend::Legend;
use super::marker::{Lettering, Marker, Role, widest};
use super::page::{Font, INNER_WIDTH, MARGIN, Page, TALLEST_FIGURE, WIDTH};
use super::paths_board::{describe_moves, is_in_step, layer_colour};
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
/// How many times larger wrapping must make the graph to be worth it.
const WRAP_GAIN: f32 = 1.4;
/// No more rows are added once this scale is reached.
const AMPLE_SCALE: f32 = 0.8;

pub fn draw(page: &mut Page, scene: &Scene, paths: &Paths) -> Result<(), ExportError> {
    let graph = &paths.graph;
    let columns = Columns::of(graph)?;
    let bundles = bundles(paths, |_| FEW);
    let plan = Plan::new(&columns, &bundles, graph.moves.node_count());
    let names = graph.moves.node_weights().map(|stop| scene.notation.name(stop.square));
    let box_width = (widest(names) * LABEL_SIZE + 12.0).max(34.0);
    let figure = Figure { scene, paths, columns, bundles, plan, box_width };

    page.caption(&scene.caption());
    let mut legend = Legend::with_ends(scene.notation, (graph.from, graph.to), "end");
    let (per_row, scale) = figure.fit();
    let has_boxes = page.is_legible(LABEL_SIZE * scale);
    describe_moves(page, &mut legend, paths, has_boxes);
    if !is_in_step(paths) {
        legend.note("Each square is in the column of the earliest move that lands on it.");
    }
    if has_boxes {
        figure.draw_rows(page, &mut legend, per_row, scale);
    } else {
        figure.draw_overview(page);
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
    /// How far across the page each of them is.
    middles: Vec<f32>,
    top: f32,
    scale: f32,
}

impl Row {
    fn point(&self, column: usize, height: f32) -> Point {
        Point::new(self.middles[column - self.columns.start()], self.top + height * self.scale)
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
        let gap = (self.plan.height / 10.0).clamp(NARROWEST_GAP, WIDEST_GAP / 2.0);
        let scale = |per_row: usize| {
            let width = self.box_width + per_row as f32 * (self.box_width + gap);
            let height = gaps.div_ceil(per_row) as f32 * (self.plan.height + HEADING_HEIGHT * 1.5);
            (INNER_WIDTH / width).min(TALLEST_FIGURE * 0.85 / height).min(LARGEST_SCALE)
        };
        if scale(gaps) >= WRAP_BELOW {
            return (gaps, scale(gaps));
        }
        let fits = (1..=gaps).map(|rows| gaps.div_ceil(rows)).rev().map(|n| (n, scale(n)));
        let fits = fits.filter(|&(_, wrapped)| wrapped >= scale(gaps) * WRAP_GAIN);
        let worth = |&(_, scale): &(usize, f32)| scale.min(AMPLE_SCALE);
        fits.max_by(|one, other| worth(one).total_cmp(&worth(other))).unwrap_or((gaps, scale(gaps)))
    }

    /// In a single row, the gaps that more arrows cross get more of the width.
    fn column_middles(&self, gaps: usize, scale: f32) -> Vec<f32> {
        let is_wrapped = gaps < self.last_column();
        let weight =
            |gap| if is_wrapped { 1.0 } else { (self.columns.links_after(gap) as f32).sqrt() };
        let weights: Vec<f32> = (0..gaps).map(weight).collect();
        let least = (self.box_width + NARROWEST_GAP * 0.75) * scale;
        let spare = INNER_WIDTH - self.box_width * scale - least * gaps as f32;
        let share = spare / weights.iter().sum::<f32>();
        let mut middles = vec![0.0];
        for (gap, weight) in weights.into_iter().enumerate() {
            middles.push(middles[gap] + least + (weight * share).min(WIDEST_GAP));
        }
        let left = (WIDTH - middles[gaps]) / 2.0;
        middles.into_iter().map(|middle| left + middle).collect()
    }

    fn draw_rows(&self, page: &mut Page, legend: &mut Legend, per_row: usize, scale: f32) {
        let last = self.last_column();
        let middles = self.column_middles(per_row.min(last), scale);
        let mut arrows = CountedArrows::default();
        let mut rows = Vec::new();
        for first in (0..last.max(1)).step_by(per_row) {
            page.y += HEADING_HEIGHT * scale * if first == 0 { 1.0 } else { 1.5 };
            let columns = first..=(first + per_row).min(last);
            let row = Row { columns, middles: middles.clone(), top: page.y, scale };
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
            legend.note(
                "Each row starts with the column that ends the row above, in the same order.",
            );
        }
    }

    fn draw_headings(&self, page: &mut Page, row: &Row) {
        let font = Font::regular(14.0 * row.scale.max(0.65), page.palette.muted);
        let steps = row.middles.windows(2).map(|pair| pair[1] - pair[0]);
        let room = steps.fold(INNER_WIDTH, f32::min) * 0.85;
        let font = font.fitted(&format!("move {}", self.last_column()), room);
        for column in row.columns.clone() {
            let heading = if column == 0 { "start".to_owned() } else { format!("move {column}") };
            page.centred_text(&heading, row.point(column, -HEADING_HEIGHT / 2.0), font);
        }
    }

    /// The box of one of the graph's nodes.
    fn marker(&self, page: &Page, row: &Row, slot: usize) -> Marker {
        let graph = &self.paths.graph;
        let stop = graph.moves[NodeIndex::new(slot)];
        let ring = layer_colour(page, self.paths, stop.layer);
        let role = Role::of(stop.square, (graph.from, graph.to), ring);
        let centre = row.point(stop.layer, self.plan.middles[slot]);
        let mut half = Point::new(self.box_width, self.plan.heights[slot]) * (row.scale / 2.0);
        if role.name().is_some() {
            half.y = half.y.max(half.x.min(17.0 * row.scale));
        }
        let corner = if stop.layer == 0 { half.x.min(half.y) } else { 6.0 * row.scale };
        Marker { rect: Rect::centred(centre, half), corner, role }
    }

    fn boxes(&self, page: &Page, row: &Row) -> Vec<(Marker, String)> {
        let stops = self.paths.graph.moves.node_weights().enumerate();
        stops
            .filter(|(_, stop)| row.columns.contains(&stop.layer))
            .map(|(slot, stop)| {
                (self.marker(page, row, slot), self.scene.notation.name(stop.square))
            })
            .collect()
    }

    /// An arrow that runs past the end of the row stops there, and goes on in the next.
    fn add_arrows(&self, page: &Page, row: &Row, arrows: &mut CountedArrows) {
        let Columns { chains, column_of, .. } = &self.columns;
        for ((chain, &bundle), ports) in chains.iter().zip(&self.bundles).zip(&self.plan.ports) {
            let (tail, head) = (chain[0], chain[chain.len() - 1]);
            let onward = if column_of[tail] < column_of[head] { 1.0 } else { -1.0 };
            let to_side = Point::new(onward * self.box_width * row.scale / 2.0, 0.0);
            let in_row =
                || chain.iter().copied().filter(|&slot| row.columns.contains(&column_of[slot]));
            let sides = in_row().flat_map(|slot| {
                let port = [tail, head].iter().position(|&end| end == slot).map(|end| ports[end]);
                let middle = row.point(column_of[slot], port.unwrap_or(self.plan.middles[slot]));
                [middle - to_side, middle + to_side]
            });
            let sides: Vec<Point> = sides.collect();
            let [_, bends @ .., _] = &sides[..] else { continue };
            if bends.is_empty() {
                continue;
            }

            let tail_box = (in_row().next() == Some(tail)).then(|| self.marker(page, row, tail));
            let count = bundle.count().filter(|_| in_row().next_back() == Some(head));
            let (width, head_width) = widths(bundle);
            let pen =
                Pen::solid(layer_colour(page, self.paths, column_of[head]), width * row.scale);
            for lane in bundle.lanes() {
                let aside = Point::new(0.0, lane * LANE * row.scale);
                let mut points: Vec<Point> = bends.iter().map(|&point| point + aside).collect();
                points[0].x -= onward * tail_box.map_or(0.0, |marker| marker.inset_at(points[0].y));
                arrows.push(Arrow::winding(&points, pen, head_width * row.scale), count);
            }
        }
    }

    /// Only the shape of a graph that is too large for boxes.
    fn draw_overview(&self, page: &mut Page) {
        let Columns { chains, column_of, order, .. } = &self.columns;
        let height = self.plan.height.min(560.0);
        let step = INNER_WIDTH / self.last_column().max(1) as f32;
        let row = Row {
            columns: 0..=self.last_column(),
            middles: (0..order.len()).map(|column| MARGIN + step * column as f32).collect(),
            top: page.y,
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

//! Paths as arrows over the chessboard.

use std::ops::Range;

use petgraph::graph::EdgeIndex;
use petgraph::visit::EdgeRef;

use super::arrow::Arrow;
use super::bundle::{Bundle, FEW, bundles};
use super::counts::CountedArrows;
use super::grid::{Grid, STEP_RADIUS, Window};
use super::legend::{Legend, Symbol};
use super::marker::{Lettering, Role, widest};
use super::page::Page;
use crate::board::Size;
use crate::export::picture::{Colour, Outline, Pen, Rect};
use crate::scene::{Paths, Scene};
use crate::solver::paths::{PathGraph, Stop};

/// A board up to this many squares a side is always shown whole.
const WHOLE_SIDE: u32 = 24;
/// The distance between parallel arrows, in squares.
const LANE: f32 = 0.07;
/// Arrowheads need squares of this many pixels.
const ARROW_PIXELS: f32 = 20.0;

pub fn draw(page: &mut Page, scene: &Scene, paths: &Paths) {
    let (graph, notation) = (&paths.graph, scene.notation);
    let ends = (graph.from, graph.to);
    page.caption(&scene.caption());
    let grid = Grid::place(page, window(scene.board.size(), graph));
    let mut legend = Legend::with_ends(notation, ends, "end");
    grid.draw_board(page, &scene.board, &mut legend);
    if grid.window != Window::whole(scene.board.size()) {
        legend.note("Only the part of the board round the paths is shown.");
    }
    let names = graph.moves.node_weights().map(|stop| notation.name(stop.square));
    let lettering = Lettering::for_discs(page, grid.cell * STEP_RADIUS, widest(names));
    let figure = Figure { grid, paths, lettering };
    let has_arrows = figure.grid.cell >= ARROW_PIXELS * page.pixel;
    describe_moves(page, &mut legend, paths, has_arrows);
    if has_arrows {
        figure.arrows(page).draw(page, &mut legend, figure.grid.cell * 0.125);
        figure.draw_markers(page, scene);
    } else {
        figure.draw_lines(page);
    }
    if lettering.is_none() {
        figure.grid.draw_beacons(page, ends);
    }
    legend.draw(page);
}

/// The colour of the moves that land in a layer. A longer path may make a move at any time, so
/// only shortest paths have a colour for each.
pub fn layer_colour(page: &Page, paths: &Paths, layer: usize) -> Colour {
    let moves = paths.graph.most_moves;
    if is_in_step(paths) { page.palette.progress(layer, moves) } else { page.palette.moves }
}

pub fn describe_moves(page: &Page, legend: &mut Legend, paths: &Paths, has_arrows: bool) {
    if is_in_step(paths) {
        legend.ramp(paths.graph.most_moves);
    }
    if !has_arrows {
        legend.note(
            "Each line is a move that some path makes. There is no room for arrows or names.",
        );
    } else if paths.multi_arrows && paths.graph.most_moves > 0 {
        legend.key(Symbol::Arrow { colour: page.palette.muted, dashed: false }, "one path");
    } else if !is_in_step(paths) {
        legend.key(Symbol::Arrow { colour: page.palette.moves, dashed: false }, "a move of a path");
    }
}

/// Whether every square is reached on the same move by all the paths that cross it.
pub fn is_in_step(paths: &Paths) -> bool {
    paths.are_shortest() || paths.graph.paths == 1_u8.into()
}

/// The whole board, unless it is large and the paths keep to a small part of it.
fn window(size: Size, graph: &PathGraph) -> Window {
    let squares = || graph.moves.node_weights().map(|stop| stop.square);
    let around = |used: Vec<u32>, side: u32| -> Range<u32> {
        let (low, high) = (used.iter().min().unwrap_or(&0), used.iter().max().unwrap_or(&0));
        low.saturating_sub(2)..(high + 3).min(side)
    };
    let files = around(squares().map(|square| square.file).collect(), size.files());
    let ranks = around(squares().map(|square| square.rank).collect(), size.ranks());
    let longest = size.files().max(size.ranks());
    let is_small_part = files.len().max(ranks.len()) * 3 <= longest as usize * 2;
    if longest > WHOLE_SIDE && is_small_part {
        Window { files, ranks }
    } else {
        Window::whole(size)
    }
}

struct Figure<'a> {
    grid: Grid,
    paths: &'a Paths,
    lettering: Option<Lettering>,
}

impl Figure<'_> {
    fn role(&self, page: &Page, stop: Stop) -> Role {
        let ends = (self.paths.graph.from, self.paths.graph.to);
        Role::of(stop.square, ends, layer_colour(page, self.paths, stop.layer))
    }

    fn arrows(&self, page: &Page) -> CountedArrows {
        let (grid, moves) = (&self.grid, &self.paths.graph.moves);
        let is_two_way = |edge| {
            let ends = moves.edge_endpoints(EdgeIndex::new(edge));
            ends.is_some_and(|(from, to)| moves.contains_edge(to, from))
        };
        let bundles = bundles(self.paths, |edge| if is_two_way(edge) { 1 } else { FEW });
        // Small squares get heavier lines, which would otherwise fade away.
        let unit = grid.cell * (60.0 / grid.cell).sqrt().clamp(1.0, 1.8);
        let mut arrows = CountedArrows::default();
        for (edge, bundle) in moves.edge_references().zip(bundles) {
            let stops = [moves[edge.source()], moves[edge.target()]];
            let [from, to] = stops.map(|stop| grid.centre(stop.square));
            let [leave, arrive] = stops.map(|stop| match self.lettering {
                Some(_) => grid.radius(self.role(page, stop)),
                None => grid.cell * 0.15,
            });
            let two_way = is_two_way(edge.id().index());
            let (width, head) = match bundle {
                Bundle::Single if !two_way => (unit * 0.021, unit * 0.105),
                Bundle::Single => (unit * 0.016, unit * 0.09),
                Bundle::Apart(_) => (grid.cell * 0.014, grid.cell * LANE),
                Bundle::Thick { weight, .. } => {
                    let extra = grid.cell * weight * if two_way { 0.03 } else { 0.075 };
                    (grid.cell * 0.018 + extra, grid.cell * 0.09 + extra * 1.5)
                }
            };
            let pen = Pen::solid(layer_colour(page, self.paths, stops[1].layer), width);
            let heading = from.heading(to);
            for lane in bundle.lanes() {
                let aside = (lane + if two_way { 0.7 } else { 0.0 }) * LANE * grid.cell;
                let rim = |radius: f32| heading * (radius * radius - aside * aside).sqrt();
                let [from, to] = [from, to].map(|centre| centre + heading.turned() * aside);
                let arrow = Arrow::straight(from + rim(leave), to - rim(arrive), pen, head);
                arrows.push(arrow, bundle.count());
            }
        }
        for &stop in moves.node_weights() {
            arrows.avoid(grid.marker(stop.square, self.role(page, stop)).rect);
        }
        arrows
    }

    fn draw_markers(&self, page: &mut Page, scene: &Scene) {
        let in_step = is_in_step(self.paths);
        for &stop in self.paths.graph.moves.node_weights() {
            let role = self.role(page, stop);
            let marker = self.grid.marker(stop.square, role);
            if let Some(lettering) = self.lettering {
                let note = match role.name() {
                    Some(name) => name.to_owned(),
                    None if in_step => format!("move {}", stop.layer),
                    None => String::new(),
                };
                marker.draw_labelled(page, lettering, &scene.notation.name(stop.square), &note);
            } else {
                let radius = self.grid.cell * 0.15;
                let dot = Rect::at(marker.rect.centre()).grown(radius);
                page.rounded(dot, radius, layer_colour(page, self.paths, stop.layer));
            }
        }
    }

    fn draw_lines(&self, page: &mut Page) {
        let (grid, moves) = (&self.grid, &self.paths.graph.moves);
        let is_one_path = self.paths.graph.paths == 1_u8.into();
        let width = if is_one_path { 1.5 } else { (grid.cell * 0.11).max(page.pixel * 0.7) };
        for edge in moves.edge_references() {
            let stops = [moves[edge.source()], moves[edge.target()]];
            let pen = Pen::solid(layer_colour(page, self.paths, stops[1].layer), width);
            page.line(Outline::through(stops.map(|stop| grid.centre(stop.square))), pen);
        }
    }
}

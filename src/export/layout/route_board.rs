//! A tour or an unfinished game over the chessboard, drawn in the order of its moves.

use std::ops::Range;

use super::arrow::Arrow;
use super::grid::{Grid, STEP_RADIUS, Window};
use super::knight_graph::{draw_mesh, draw_moves_between};
use super::legend::{Legend, Symbol, system_role};
use super::marker::{Lettering, Role, widest};
use super::page::Page;
use crate::board::{Route, Square};
use crate::export::picture::{Outline, Pen};
use crate::export::{Colouring, MAX_FRAMES};
use crate::scene::Scene;
use crate::solver::tour::method::System;

#[derive(Clone, Copy)]
pub struct Options {
    pub colouring: Option<Colouring>,
    /// Whether all the other moves show faintly underneath.
    pub over_graph: bool,
    pub animated: bool,
}

pub fn draw(
    page: &mut Page,
    scene: &Scene,
    route: &Route,
    ends: (Square, Square),
    options: Options,
) {
    let board = &scene.board;
    let moves_per_frame = route.moves().div_ceil(MAX_FRAMES - 1).max(1);
    let mut caption = scene.caption();
    if options.animated && moves_per_frame > 1 {
        caption.details.push(format!("{moves_per_frame} moves a frame"));
    }
    page.caption(&caption);
    let grid = Grid::place(page, Window::whole(board.size()));
    let widest = widest([route.squares().len().to_string()]);
    let lettering = Lettering::for_discs(page, grid.cell * STEP_RADIUS, widest);
    let by_system = options.colouring.map_or(board.is_standard(), |it| it == Colouring::System);
    let figure = Figure { scene, route, ends, grid, lettering, by_system };
    let mut legend = figure.legend(page);
    figure.grid.draw_board(page, board, &mut legend);
    if options.over_graph {
        figure.draw_other_moves(page, &mut legend);
    }

    page.animate(|page| figure.draw_visit(page, 0));
    for first in (1..=route.moves()).step_by(moves_per_frame) {
        let visits = first..(first + moves_per_frame).min(route.squares().len());
        page.animate(|page| figure.draw_moves(page, visits));
    }
    legend.draw(page);
}

struct Figure<'a> {
    scene: &'a Scene,
    route: &'a Route,
    ends: (Square, Square),
    grid: Grid,
    lettering: Option<Lettering>,
    by_system: bool,
}

impl Figure<'_> {
    fn end_name(&self) -> &'static str {
        if self.route.is_tour() { "end" } else { "knight" }
    }

    fn legend(&self, page: &Page) -> Legend {
        let mut legend = Legend::with_ends(self.scene.notation, self.ends, self.end_name());
        let arrow = |dashed| Symbol::Arrow { colour: page.palette.ink, dashed };
        if self.route.is_closed_tour() {
            legend.key(arrow(true), "closing move");
        }
        if self.by_system {
            legend.key(arrow(false), "change of system");
            for system in System::ALL {
                legend.key(Symbol::System(system), system.name());
            }
        } else {
            legend.ramp(self.route.moves());
        }
        legend
    }

    fn draw_other_moves(&self, page: &mut Page, legend: &mut Legend) {
        let (grid, board, colour) = (&self.grid, &self.scene.board, page.palette.faint);
        legend.key(Symbol::Line(colour), "other moves");
        if self.lettering.is_none() {
            return draw_mesh(page, grid, board, colour);
        }
        let role = |square| Role::of(square, self.ends, colour);
        draw_moves_between(page, grid, board, colour, |square| grid.radius(role(square)));
        for square in board.squares() {
            grid.marker(square, Role::hollow(colour)).draw(page);
        }
    }

    /// The moves that land on these visits, and after the last of all, the closing move.
    fn draw_moves(&self, page: &mut Page, visits: Range<usize>) {
        let (squares, is_last) = (self.route.squares(), visits.end > self.route.moves());
        if self.lettering.is_some() {
            for visit in visits {
                self.draw_move(page, squares[visit - 1], squares[visit], self.pen(page, visit));
                self.draw_visit(page, visit);
            }
        } else {
            let run = squares[visits.start - 1..visits.end].iter().map(|&at| self.grid.centre(at));
            let width = (self.grid.cell * 0.15).min(2.2).max(page.pixel * 0.5);
            page.line(Outline::through(run), Pen { width, ..self.pen(page, visits.start) });
        }
        if is_last && self.route.is_closed_tour() {
            let pen = Pen { colour: page.palette.ink, width: self.grid.cell * 0.022, dashed: true };
            self.draw_move(page, self.ends.1, self.ends.0, pen);
        }
        if is_last && self.lettering.is_none() {
            self.grid.draw_beacons(page, self.ends);
        }
    }

    /// For the move that lands on this visit.
    fn pen(&self, page: &Page, visit: usize) -> Pen {
        let (palette, cell) = (page.palette, self.grid.cell);
        let [from, to] = [visit - 1, visit].map(|visit| System::of(self.route.squares()[visit]));
        if !self.by_system {
            let width = cell * 0.036 * (60.0 / cell).sqrt().clamp(1.0, 1.8);
            Pen::solid(palette.progress(visit, self.route.moves()), width)
        } else if from == to {
            Pen::solid(palette.system(to), cell * 0.04)
        } else {
            Pen::solid(palette.ink, cell * 0.016)
        }
    }

    fn draw_move(&self, page: &mut Page, from: Square, to: Square, pen: Pen) {
        let [leave, arrive] =
            [from, to].map(|at| self.grid.radius(Role::of(at, self.ends, pen.colour)));
        let [from, to] = [from, to].map(|square| self.grid.centre(square));
        let (heading, head) = (from.heading(to), self.grid.cell * 0.08 + pen.width * 1.7);
        // The round end of the line must not reach into a marker that is drawn already.
        let from = from + heading * (leave + pen.width * 0.3);
        Arrow::straight(from, to - heading * arrive, pen, head).draw(page);
    }

    fn draw_visit(&self, page: &mut Page, visit: usize) {
        let square = self.route.squares()[visit];
        let system = System::of(square);
        let role =
            match Role::of(square, self.ends, page.palette.progress(visit, self.route.moves())) {
                Role::Step { .. } if self.by_system => system_role(page, system),
                role => role,
            };
        let Some(lettering) = self.lettering else {
            return self.grid.draw_beacon(page, square, role);
        };
        let notation = self.scene.notation;
        let note = match role {
            Role::Start | Role::StartAndEnd => "start".to_owned(),
            Role::End => self.end_name().to_owned(),
            _ if !self.by_system => notation.name(square),
            _ if notation.numbers => format!("{} {}", notation.name(square), system.initials()),
            _ => system.initials().to_owned(),
        };
        let label = (visit + 1).to_string();
        self.grid.marker(square, role).draw_labelled(page, lettering, &label, &note);
    }
}

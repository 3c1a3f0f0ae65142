//! Every move on the board.

use super::grid::{Grid, STEP_RADIUS, Window};
use super::legend::{Legend, Symbol};
use super::marker::{Lettering, Role, widest};
use super::page::Page;
use crate::board::{Board, KNIGHT_STEPS, Square};
use crate::export::picture::{Colour, Outline, Pen};
use crate::scene::Scene;

pub fn draw(page: &mut Page, scene: &Scene, ends: (Square, Square)) {
    let Scene { board, notation, .. } = scene;
    let palette = page.palette;
    page.caption(&scene.knight_graph_caption());
    let grid = Grid::place(page, Window::whole(board.size()));
    let widest = widest(board.squares().map(|square| notation.name(square)));
    let lettering = Lettering::for_discs(page, grid.cell * STEP_RADIUS, widest);
    let mut legend = Legend::with_ends(*notation, ends, "end");
    legend.key(Symbol::Line(palette.moves), "a move");
    grid.draw_holes(page, board, &mut legend);

    if let Some(lettering) = lettering {
        let dark = Role::Step { ring: palette.ink, fill: palette.moves.mixed(Colour::WHITE, 0.72) };
        let light = Role::hollow(palette.ink);
        let role = |square: Square| match Role::of(square, ends, palette.ink) {
            Role::Step { .. } if square.is_dark() => dark,
            role => role,
        };
        draw_moves_between(page, &grid, board, palette.moves, |square| grid.radius(role(square)));
        for square in board.squares() {
            let (name, note) = (notation.name(square), role(square).name().unwrap_or_default());
            grid.marker(square, role(square)).draw_labelled(page, lettering, &name, note);
        }
        legend.key(Symbol::Marker(dark), "dark square");
        legend.key(Symbol::Marker(light), "light square");
    } else {
        draw_mesh(page, &grid, board, palette.moves);
        grid.draw_coordinates(page);
        grid.draw_beacons(page, ends);
    }
    legend.draw(page);
}

/// A line for each move, from the edge of one marker to the edge of the other.
pub fn draw_moves_between(
    page: &mut Page,
    grid: &Grid,
    board: &Board,
    colour: Colour,
    radius: impl Fn(Square) -> f32,
) {
    let pen = Pen::solid(colour, (grid.cell * 0.017).max(page.pixel));
    for (one, other, ()) in board.knight_graph().all_edges() {
        let (from, to) = (grid.centre(one), grid.centre(other));
        let heading = from.heading(to);
        page.line(
            Outline::through([from + heading * radius(one), to - heading * radius(other)]),
            pen,
        );
    }
}

/// With no markers in the way, a run of moves in one direction is a single line.
pub fn draw_mesh(page: &mut Page, grid: &Grid, board: &Board, colour: Colour) {
    let pen = Pen::solid(colour, grid.cell * 0.04);
    for &(files, ranks) in &KNIGHT_STEPS[4..] {
        let step = |square: Square, way: i32| {
            square.offset(files * way, ranks * way).filter(|&next| board.is_open(next))
        };
        for first in board.squares().filter(|&square| step(square, -1).is_none()) {
            if let Some(last) = std::iter::successors(step(first, 1), |&at| step(at, 1)).last() {
                page.line(Outline::through([grid.centre(first), grid.centre(last)]), pen);
            }
        }
    }
}

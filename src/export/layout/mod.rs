//! Places a scene on a picture, one module for each view.
//!
//! On a board, a knight's move passes the centres of two other squares at 1/√5, or 0.447, of a
//! square. Markers and arrows are sized to keep within that, so no line touches a label.

mod arrow;
mod bundle;
mod counts;
mod grid;
mod knight_graph;
mod layers;
mod legend;
mod marker;
mod page;
mod palette;
mod paths_board;
mod route_board;
mod worksheet;

use super::picture::Picture;
use super::{ExportError, Style, View};
use crate::scene::{Scene, Subject};
use page::Page;

/// `animated` lets the caption say how many moves each frame adds.
pub fn lay_out(
    scene: &Scene,
    view: View,
    style: Style,
    animated: bool,
) -> Result<Picture, ExportError> {
    let ends = scene.ends().ok_or(ExportError::EmptyRoute)?;
    let mut page = Page::new(style);
    match (&scene.subject, view) {
        (_, View::Worksheet) => worksheet::draw(&mut page, scene, ends),
        (Subject::Paths(paths), View::Layers) => layers::draw(&mut page, scene, paths)?,
        (Subject::Paths(paths), View::Board) => paths_board::draw(&mut page, scene, paths),
        (Subject::Paths(_), View::Graph) => knight_graph::draw(&mut page, scene, ends),
        (Subject::Route(_), View::Layers) => return Err(ExportError::RouteInLayers),
        (Subject::Route(route), View::Board | View::Graph) => {
            let over_graph = view == View::Graph;
            let options = route_board::Options { colouring: style.colouring, over_graph, animated };
            route_board::draw(&mut page, scene, route, ends, options);
        }
    }
    Ok(page.finish())
}

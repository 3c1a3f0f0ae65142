//! Turns a scene into the bytes of a file.
//!
//! A `layout` places the scene on a [`picture::Picture`] of a few primitives, and a `backend`
//! only draws those. A .dot file needs no geometry, so it is written from the scene itself.

mod backend;
mod dot;
mod layout;
mod limits;
mod options;
pub mod picture;

use std::panic::resume_unwind;
use std::thread;

pub use layout::lay_out;
pub use limits::*;
pub use options::{Colouring, DEFAULT_WIDTH, Format, Style, Theme, View};

use crate::scene::{Scene, Subject};

pub const PATH_FILES: [&str; 4] = [
    "shortest_paths.dot",
    "shortest_paths.ps",
    "knight_graph.png",
    "shortest_paths_chessboard.png",
];
const PATH_CONTENTS: [(Format, View); 4] = [
    (Format::Dot, View::Layers),
    (Format::Ps, View::Layers),
    (Format::Png, View::Graph),
    (Format::Png, View::Board),
];

pub const ROUTE_FILES: [&str; 3] = ["tour.dot", "tour.ps", "tour.png"];
const ROUTE_CONTENTS: [(Format, View); 3] =
    [(Format::Dot, View::Board), (Format::Ps, View::Board), (Format::Png, View::Board)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExportFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

pub fn render(
    scene: &Scene,
    format: Format,
    view: Option<View>,
    style: Style,
) -> Result<Vec<u8>, ExportError> {
    let view = view.unwrap_or(format.usual_view(matches!(scene.subject, Subject::Route(_))));
    check_scene(scene, format, view, style)?;
    let picture = || lay_out(scene, view, style, format == Format::Gif);
    let width = style.pixels_wide();
    match format {
        Format::Dot => dot::write(scene, view).map(String::into_bytes),
        Format::Ps => Ok(backend::ps::write(&picture()?).into_bytes()),
        Format::Svg => Ok(backend::svg::write(&picture()?, width).into_bytes()),
        Format::Pdf => Ok(backend::pdf::write(&picture()?)),
        Format::Png => backend::png::write(&picture()?, width),
        Format::Gif => backend::gif::write(&picture()?, width),
    }
}

/// The four files for paths, or the three for a route: all of them, or an error.
pub fn render_set(scene: &Scene, style: Style) -> Result<Vec<ExportFile>, ExportError> {
    let (names, contents): (&[&str], &[_]) = match scene.subject {
        Subject::Paths(_) => (&PATH_FILES, &PATH_CONTENTS),
        Subject::Route(_) => (&ROUTE_FILES, &ROUTE_CONTENTS),
    };
    for &(format, view) in contents {
        check_scene(scene, format, view, style)?;
    }
    let file = |index: usize| -> Result<ExportFile, ExportError> {
        let (format, view) = contents[index];
        let bytes = render(scene, format, Some(view), style)?;
        Ok(ExportFile { name: names[index].to_owned(), bytes })
    };
    // The last file is about half of the work, so it gets a thread of its own if one can be had.
    let last = names.len() - 1;
    thread::scope(|scope| {
        let helper = thread::Builder::new().spawn_scoped(scope, || file(last));
        let mut files = (0..last).map(file).collect::<Result<Vec<_>, _>>()?;
        files.push(match helper {
            Ok(helper) => helper.join().unwrap_or_else(|panic| resume_unwind(panic))?,
            Err(_) => file(last)?,
        });
        Ok(files)
    })
}

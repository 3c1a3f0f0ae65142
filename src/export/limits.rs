//! What is refused, and why. Every check is cheap, so that a hopeless picture fails at once.

use num_bigint::BigUint;

use super::{Colouring, Format, Style, View};
use crate::board::{Board, Size};
use crate::scene::{Scene, Subject};
use crate::words::brief_count;

/// The longest side of a board in a picture: three pixels a square at the default width.
pub const MAX_PICTURE_SIDE: u32 = 500;
/// The longest side of a board whose squares are large enough to write in.
pub const MAX_WORKSHEET_SIDE: u32 = 20;
/// The most squares on a board that is written as a graph.
pub const MAX_DOT_AREA: usize = 4_000_000;
/// The most squares that the paths in one picture or graph may cross.
pub const MAX_PATH_SQUARES: usize = 50_000;
/// The most arrows in one picture or graph, with each parallel arrow counted.
pub const MAX_ARROWS: usize = 1_000_000;
/// The most arrows in the layers, with a long one counted once for each column that it reaches.
pub const MAX_LAYER_LINKS: usize = 300_000;
pub const MIN_WIDTH: u32 = 400;
pub const MAX_WIDTH: u32 = 6000;
pub const MAX_GIF_WIDTH: u32 = 2000;
/// The largest canvas, which takes four bytes a pixel.
pub const MAX_PIXELS: u64 = 48_000_000;
/// A longer route is drawn several moves a frame.
pub const MAX_FRAMES: usize = 150;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExportError {
    #[error(
        "the {0} board is too large to draw: the limit is {MAX_PICTURE_SIDE} squares a side; \
         use a smaller board, or text such as --format list"
    )]
    BoardTooLarge(Size),
    #[error(
        "the {0} board is too large for a .dot graph: the limit is {MAX_DOT_AREA} squares; \
         use a smaller board, or text such as --format list"
    )]
    BoardTooLargeForDot(Size),
    #[error(
        "the {0} board is too large to fill in by hand: a worksheet's limit is \
         {MAX_WORKSHEET_SIDE} squares a side; use a smaller board, or --picture board"
    )]
    BoardTooLargeForWorksheet(Size),
    #[error(
        "the paths cross {0} squares, too many to draw: the limit is {MAX_PATH_SQUARES}; \
         pick closer squares, or draw a few paths with --limit"
    )]
    TooManySquares(usize),
    #[error(
        "multi-arrows would need {} arrows: the limit is {MAX_ARROWS}; \
         leave out --multi-arrows, or draw fewer paths with --limit", brief_count(.0)
    )]
    TooManyMultiArrows(BigUint),
    #[error(
        "the graph would have {0} moves: the limit is {MAX_ARROWS}; \
         use a smaller board, or text such as --format list"
    )]
    TooManyMoves(usize),
    #[error(
        "the layers would need {0} lines: the limit is {MAX_LAYER_LINKS}; \
         use --picture board, or draw fewer paths with --limit"
    )]
    TooManyLinks(usize),
    #[error(
        "the {} picture cannot be {width} pixels wide: give --size from {MIN_WIDTH} to {most}",
        .format.extension()
    )]
    Width { format: Format, width: u32, most: u32 },
    #[error(
        "a picture of {0}x{1} pixels is too large: the limit is {MAX_PIXELS} pixels; \
         give a smaller --size, or use --format svg"
    )]
    TooManyPixels(u32, u32),
    #[error(
        "there is not enough memory for the picture: give a smaller --size, or use --format svg"
    )]
    OutOfMemory,
    #[error("a gif draws a tour move by move: for paths or a worksheet, use --format png")]
    NothingToAnimate,
    #[error("a worksheet is a page, not a graph: use --format pdf, ps, png or svg")]
    WorksheetAsDot,
    #[error("layers show a set of paths: for a tour, use --picture board, graph or worksheet")]
    RouteInLayers,
    #[error("only a tour of the full 8x8 board is coloured by system: use --colour progress")]
    NoSystems,
    #[error("the route has no squares yet: make a move first")]
    EmptyRoute,
    #[error("the picture could not be encoded: {0}")]
    Encoding(String),
}

pub fn check_board(board: &Board, format: Format) -> Result<(), ExportError> {
    let size = board.size();
    match format {
        Format::Dot if size.area() > MAX_DOT_AREA => Err(ExportError::BoardTooLargeForDot(size)),
        Format::Dot => Ok(()),
        _ if longest_side(size) > MAX_PICTURE_SIDE => Err(ExportError::BoardTooLarge(size)),
        _ => Ok(()),
    }
}

pub fn check_path_squares(squares_on_paths: usize) -> Result<(), ExportError> {
    require(squares_on_paths <= MAX_PATH_SQUARES, ExportError::TooManySquares(squares_on_paths))
}

/// Everything that can be refused before there is a scene, and so before any solving.
pub fn check_options(
    board: &Board,
    format: Format,
    view: Option<View>,
    style: Style,
) -> Result<(), ExportError> {
    check_board(board, format)?;
    let (width, size) = (style.pixels_wide(), board.size());
    let most = if format == Format::Gif { MAX_GIF_WIDTH } else { MAX_WIDTH };
    require((MIN_WIDTH..=most).contains(&width), ExportError::Width { format, width, most })?;
    if view == Some(View::Worksheet) {
        require(format != Format::Dot, ExportError::WorksheetAsDot)?;
        require(format != Format::Gif, ExportError::NothingToAnimate)?;
        let fits = longest_side(size) <= MAX_WORKSHEET_SIDE;
        require(fits, ExportError::BoardTooLargeForWorksheet(size))?;
    }
    let by_system = style.colouring == Some(Colouring::System);
    require(!by_system || board.is_standard(), ExportError::NoSystems)
}

pub(super) fn check_scene(
    scene: &Scene,
    format: Format,
    view: View,
    style: Style,
) -> Result<(), ExportError> {
    check_options(&scene.board, format, Some(view), style)?;
    match &scene.subject {
        Subject::Paths(paths) => {
            require(format != Format::Gif, ExportError::NothingToAnimate)?;
            require(style.colouring != Some(Colouring::System), ExportError::NoSystems)?;
            check_path_squares(paths.graph.moves.node_count())?;
            if paths.multi_arrows && matches!(view, View::Layers | View::Board) {
                let arrows: BigUint = paths.graph.moves.edge_weights().sum();
                require(arrows <= MAX_ARROWS.into(), ExportError::TooManyMultiArrows(arrows))?;
            }
            Ok(())
        }
        Subject::Route(route) => {
            require(view != View::Layers, ExportError::RouteInLayers)?;
            require(!route.squares().is_empty(), ExportError::EmptyRoute)?;
            check_moves(route.moves())
        }
    }
}

pub(super) fn check_moves(moves: usize) -> Result<(), ExportError> {
    require(moves <= MAX_ARROWS, ExportError::TooManyMoves(moves))
}

pub(super) fn require(holds: bool, otherwise: ExportError) -> Result<(), ExportError> {
    if holds { Ok(()) } else { Err(otherwise) }
}

fn longest_side(size: Size) -> u32 {
    size.files().max(size.ranks())
}

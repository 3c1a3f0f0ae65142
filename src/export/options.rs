//! The choices that a person makes about a picture. The comments on the variants are their help.

use clap::ValueEnum;

/// A picture's width in pixels when none is given.
pub const DEFAULT_WIDTH: u32 = 1600;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// A graph for Graphviz
    Dot,
    /// One page of PostScript, for A4 or Letter paper
    Ps,
    /// A picture in pixels, for slides and chat
    Png,
    /// A vector picture, for the web
    Svg,
    /// A vector picture, for papers and printing
    Pdf,
    /// A tour drawn move by move
    Gif,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum View {
    /// The paths in columns, one for each move
    Layers,
    /// Arrows over the chessboard
    Board,
    /// Every knight's move on the board
    Graph,
    /// A page of exercises to print
    Worksheet,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Theme {
    /// In colours that colour-blind readers can tell apart
    #[default]
    Screen,
    /// In black and white, with little ink
    Print,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Colouring {
    /// By the four systems of diamonds and squares (8x8 only)
    System,
    /// From the first move to the last
    Progress,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub theme: Theme,
    /// For routes. `None` is by system on the standard board, and otherwise by progress.
    pub colouring: Option<Colouring>,
    /// In pixels. It also decides, in every format, which labels are too small to keep.
    pub width: Option<u32>,
}

impl Format {
    /// Paths are layered in .dot and PostScript, and all else is on the board.
    pub fn usual_view(self, of_route: bool) -> View {
        if matches!(self, Self::Dot | Self::Ps) && !of_route { View::Layers } else { View::Board }
    }

    pub const fn extension(self) -> &'static str {
        match self {
            Self::Dot => "dot",
            Self::Ps => "ps",
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Pdf => "pdf",
            Self::Gif => "gif",
        }
    }

    pub const fn is_binary(self) -> bool {
        matches!(self, Self::Png | Self::Pdf | Self::Gif)
    }
}

impl Style {
    pub fn pixels_wide(self) -> u32 {
        self.width.unwrap_or(DEFAULT_WIDTH)
    }
}

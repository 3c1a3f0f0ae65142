//! The parallel arrows of one move: a few are drawn apart, and many as one thick arrow.

use crate::scene::Paths;

/// The most parallel arrows that are drawn apart.
pub const FEW: usize = 3;

#[derive(Clone, Copy)]
pub enum Bundle {
    /// Without multi-arrows, every move has one.
    Single,
    Apart(usize),
    /// `weight` runs up to 1, for the most used move.
    Thick {
        count: usize,
        weight: f32,
    },
}

/// The bundle of each move, in the order of the graph's edges.
pub fn bundles(paths: &Paths, most_apart: impl Fn(usize) -> usize) -> Vec<Bundle> {
    let counts = || paths.graph.moves.edge_weights().map(|uses| paths.arrows_for(uses));
    let most = counts().max().unwrap_or(1);
    let bundle = |(edge, count)| match count {
        _ if most == 1 => Bundle::Single,
        _ if count <= most_apart(edge) => Bundle::Apart(count),
        _ => Bundle::Thick { count, weight: (count as f32 / most as f32).sqrt() },
    };
    counts().enumerate().map(bundle).collect()
}

impl Bundle {
    /// Each arrow's place across the bundle, in lanes from its middle.
    pub fn lanes(self) -> impl ExactSizeIterator<Item = f32> {
        let lanes = if let Self::Apart(lanes) = self { lanes } else { 1 };
        (0..lanes).map(move |lane| lane as f32 - (lanes - 1) as f32 / 2.0)
    }

    pub fn count(self) -> Option<usize> {
        if let Self::Thick { count, .. } = self { Some(count) } else { None }
    }
}

//! The moves that a set of paths uses, as the exporters read them.

use std::collections::{BTreeMap, BTreeSet};

use num_bigint::BigUint;
use petgraph::graph::DiGraph;

use crate::board::Square;

/// A square that some path visits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    pub square: Square,
    /// The earliest move on which a path lands here; 0 is the start.
    pub layer: usize,
}

/// One node per square and one edge per directed move, weighted by how many paths use the move.
#[derive(Clone, Debug)]
pub struct PathGraph {
    pub from: Square,
    pub to: Square,
    pub paths: BigUint,
    pub fewest_moves: usize,
    pub most_moves: usize,
    /// Nodes are in the order of their squares, and edges in the order of their ends.
    pub moves: DiGraph<Stop, BigUint>,
}

/// Gathers the moves of paths that share a start and an end, without keeping the paths.
#[derive(Default)]
pub struct PathUnion {
    ends: Option<(Square, Square)>,
    paths: u64,
    lengths: BTreeSet<usize>,
    layers: BTreeMap<Square, usize>,
    uses: BTreeMap<(Square, Square), u64>,
}

impl PathUnion {
    pub fn add(&mut self, path: &[Square]) {
        self.ends = path.first().copied().zip(path.last().copied());
        self.paths += 1;
        self.lengths.insert(path.len().saturating_sub(1));
        for (layer, &square) in path.iter().enumerate() {
            let earliest = self.layers.entry(square).or_insert(layer);
            *earliest = layer.min(*earliest);
        }
        for step in path.windows(2) {
            *self.uses.entry((step[0], step[1])).or_default() += 1;
        }
    }

    pub fn square_count(&self) -> usize {
        self.layers.len()
    }

    /// `None` when no path was added.
    pub fn graph(self) -> Option<PathGraph> {
        let mut moves = DiGraph::new();
        let add = |(square, layer)| (square, moves.add_node(Stop { square, layer }));
        let nodes: BTreeMap<_, _> = self.layers.into_iter().map(add).collect();
        for ((from, to), paths) in self.uses {
            moves.add_edge(nodes[&from], nodes[&to], paths.into());
        }
        let (from, to) = self.ends?;
        let (fewest_moves, most_moves) = (*self.lengths.first()?, *self.lengths.last()?);
        Some(PathGraph { from, to, paths: self.paths.into(), fewest_moves, most_moves, moves })
    }
}

impl<Path: AsRef<[Square]>> FromIterator<Path> for PathUnion {
    fn from_iter<Paths: IntoIterator<Item = Path>>(paths: Paths) -> Self {
        let mut union = Self::default();
        paths.into_iter().for_each(|path| union.add(path.as_ref()));
        union
    }
}

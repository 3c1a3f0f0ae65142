//! The moves that a set of paths uses, as the exporters read them.

use std::collections::BTreeMap;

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

impl PathGraph {
    /// The union of paths that share a start and an end; `None` when there are none.
    pub fn union(paths: &[Vec<Square>]) -> Option<Self> {
        let mut layers: BTreeMap<Square, usize> = BTreeMap::new();
        let mut uses: BTreeMap<(Square, Square), u64> = BTreeMap::new();
        for path in paths {
            for (layer, &square) in path.iter().enumerate() {
                layers
                    .entry(square)
                    .and_modify(|earliest| *earliest = layer.min(*earliest))
                    .or_insert(layer);
            }
            for step in path.windows(2) {
                *uses.entry((step[0], step[1])).or_default() += 1;
            }
        }
        let mut moves = DiGraph::new();
        let nodes: BTreeMap<_, _> = layers
            .into_iter()
            .map(|(square, layer)| (square, moves.add_node(Stop { square, layer })))
            .collect();
        for ((from, to), paths) in uses {
            moves.add_edge(nodes[&from], nodes[&to], paths.into());
        }
        let lengths = || paths.iter().map(|path| path.len().saturating_sub(1));
        Some(Self {
            from: *paths.first()?.first()?,
            to: *paths.first()?.last()?,
            paths: paths.len().into(),
            fewest_moves: lengths().min()?,
            most_moves: lengths().max()?,
            moves,
        })
    }
}

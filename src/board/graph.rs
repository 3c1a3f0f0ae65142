//! The knight graph: a node for each open square and an edge for each move.

use petgraph::graphmap::UnGraphMap;

use super::{Board, Square};

pub type KnightGraph = UnGraphMap<Square, ()>;

impl Board {
    /// Takes memory for every move, so the solvers use [`Board::moves_from`] on large boards.
    pub fn knight_graph(&self) -> KnightGraph {
        let mut graph = KnightGraph::new();
        for square in self.squares() {
            graph.add_node(square);
            for earlier in self.moves_from(square).filter(|&target| target < square) {
                graph.add_edge(earlier, square, ());
            }
        }
        graph
    }
}

#[cfg(test)]
mod tests {
    use crate::board::{Board, Size};

    #[test]
    fn edge_counts_follow_the_known_formula() {
        assert_eq!(Board::standard().knight_graph().edge_count(), 168);
        for (m, n) in (2..12).flat_map(|m| (2..12).map(move |n| (m, n))) {
            let graph = Board::new(Size::new(m, n).unwrap()).knight_graph();
            assert_eq!(graph.edge_count() as u32, 4 * m * n + 8 - 6 * (m + n));
        }
    }
}

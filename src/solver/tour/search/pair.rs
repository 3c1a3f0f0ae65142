//! The up to two moves that a cycle uses at one node.

use super::graph::{NO_NODE, Node};

/// Fills from the front.
#[derive(Clone, Copy)]
pub struct Pair(pub [Node; 2]);

impl Pair {
    pub const EMPTY: Self = Self([NO_NODE; 2]);

    #[inline]
    pub fn is_full(self) -> bool {
        self.0[1] != NO_NODE
    }

    #[inline]
    pub fn has(self, node: Node) -> bool {
        (self.0[0] == node) | (self.0[1] == node)
    }

    /// The one that is not `node`.
    #[inline]
    pub fn other(self, node: Node) -> Node {
        if self.0[0] == node { self.0[1] } else { self.0[0] }
    }

    #[inline]
    pub fn add(&mut self, node: Node) {
        self.0 = [node, self.0[0]];
    }

    #[inline]
    pub fn remove(&mut self, node: Node) {
        self.0 = [self.other(node), NO_NODE];
    }
}

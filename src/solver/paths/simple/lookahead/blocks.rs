//! The nodes that share a loop with one edge: its biconnected component, by Tarjan's method.

use super::Effort;
use super::puzzle::{Halt, Node};

const UNVISITED: u32 = 0;
/// Visited, and found to hang on the rest by a single node.
const CUT_OFF: u32 = u32::MAX;

#[derive(Clone, Debug, Default)]
pub(super) struct Blocks {
    /// By node: when the search came to it, from 1.
    arrival: Vec<u32>,
    /// Visited and not cut off, in order of arrival.
    kept: Vec<Node>,
}

impl Blocks {
    pub fn find<Onward: Iterator<Item = Node>>(
        &mut self,
        nodes: usize,
        edge: [Node; 2],
        onward: impl Fn(Node) -> Onward,
        effort: &mut Effort,
    ) -> Result<(), Halt> {
        self.arrival.clear();
        self.arrival.resize(nodes, UNVISITED);
        self.kept.clear();
        self.arrive(edge[0]);
        // Each entry: its arrival, the earliest arrival that its subtree touches, and its edges.
        let mut stack = Vec::with_capacity(nodes);
        stack.push((self.arrive(edge[1]), u32::MAX, onward(edge[1])));
        while let Some((arrival, earliest, edges)) = stack.last_mut() {
            let fresh = edges.find(|&next| {
                let seen = self.arrival[next as usize];
                *earliest = if seen == UNVISITED { *earliest } else { seen.min(*earliest) };
                seen == UNVISITED
            });
            if let Some(next) = fresh {
                effort.spend()?;
                stack.push((self.arrive(next), u32::MAX, onward(next)));
                continue;
            }
            let (arrival, earliest) = (*arrival, *earliest);
            stack.pop();
            match stack.last_mut() {
                Some(parent) if earliest < parent.0 => parent.1 = parent.1.min(earliest),
                Some(_) => {
                    let subtree = self.kept.drain(arrival as usize - 1..);
                    subtree.for_each(|node| self.arrival[node as usize] = CUT_OFF);
                }
                None => {}
            }
        }
        Ok(())
    }

    pub fn contains(&self, node: Node) -> bool {
        !matches!(self.arrival[node as usize], UNVISITED | CUT_OFF)
    }

    fn arrive(&mut self, node: Node) -> u32 {
        self.kept.push(node);
        self.arrival[node as usize] = self.kept.len() as u32;
        self.kept.len() as u32
    }
}

//! Settles the moves that are in every cover or in none.
//!
//! One cover becomes another by swapping along cycles of unused and used moves in turn. So a move
//! can change only if both its ends are in one strongly connected component of the graph whose
//! arrows are those swaps (Régin's rule for matchings). This finds every argument that counts
//! squares, such as the one that rules out closed tours on boards four squares wide.

use super::Search;
use super::graph::Node;
use crate::solver::GaveUp;

const UNSEEN: u32 = 0;

impl Search<'_> {
    /// False when no cycle is left.
    pub(super) fn prune(&mut self) -> Result<bool, GaveUp> {
        let component = self.swap_components()?;
        let mut in_every_cover = Vec::new();
        // Helpers go first, as a long list is cheap to shorten only from its own side.
        for node in self.graph.nodes().rev() {
            self.pace.step()?;
            for place in (0..self.graph.degree(node)).rev() {
                let target = self.graph.neighbours(node)[place];
                if target > node || component[node as usize] == component[target as usize] {
                    continue;
                }
                if !self.cover[node as usize].has(target) {
                    self.drop_move(node, target);
                } else if !self.is_fixed(node, target) {
                    in_every_cover.push((node, target));
                }
            }
        }
        for (one, other) in in_every_cover {
            self.pace.step()?;
            if !(self.graph.joins(one, other) && self.fix_move(one, other)) {
                return Ok(false);
            }
        }
        let reached = self.graph.flood(0, &mut vec![false; self.graph.len()], &mut self.pace)?;
        Ok(reached.len() == self.graph.len())
    }

    /// Tarjan's algorithm, without recursion. A finished node's mark is its component, counted
    /// down from the top so that it never passes for a low link.
    fn swap_components(&mut self) -> Result<Vec<u32>, GaveUp> {
        let mut marks = vec![UNSEEN; self.graph.len()];
        let (mut seen, mut component) = (0, u32::MAX);
        let mut unfinished: Vec<Node> = Vec::with_capacity(marks.len());
        // A node, when it was first seen, and how many of its arrows have been followed.
        let mut path: Vec<(Node, u32, u32)> = Vec::with_capacity(marks.len());
        for root in self.graph.nodes() {
            let mut entering = Some(root).filter(|&root| marks[root as usize] == UNSEEN);
            loop {
                self.pace.step()?;
                if let Some(node) = entering.take() {
                    seen += 1;
                    marks[node as usize] = seen;
                    unfinished.push(node);
                    path.push((node, seen, 0));
                }
                let Some(&mut (node, order, ref mut followed)) = path.last_mut() else { break };
                let cover = self.cover[node as usize];
                let (targets, barred) = match self.is_seeker(node) {
                    true => (self.graph.neighbours(node), cover),
                    false => (&cover.0[..], self.fixed[node as usize]),
                };
                for &target in &targets[*followed as usize..] {
                    if !barred.has(target) {
                        if marks[target as usize] == UNSEEN {
                            entering = Some(target);
                            break;
                        }
                        marks[node as usize] = marks[node as usize].min(marks[target as usize]);
                    }
                    *followed += 1;
                }
                if entering.is_some() {
                    continue;
                }
                path.pop();
                if marks[node as usize] == order {
                    while let Some(member) = unfinished.pop() {
                        marks[member as usize] = component;
                        if member == node {
                            break;
                        }
                    }
                    component -= 1;
                }
            }
        }
        Ok(marks)
    }
}

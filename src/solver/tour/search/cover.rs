//! The cover: two moves at every node, which therefore form loops.
//!
//! Moves join dark to light, so finding a cover is a matching problem. A greedy walk makes most of
//! one and augmenting paths make the rest, or prove that there is none.

use super::Search;
use super::graph::{NO_NODE, Node};
use crate::solver::GaveUp;

/// How far apart the walk scores two nodes that differ by one onward move.
pub const SCORE_PER_MOVE: u32 = 16;

impl Search<'_> {
    #[inline]
    pub(super) fn link(&mut self, one: Node, other: Node) {
        self.cover[one as usize].add(other);
        self.cover[other as usize].add(one);
    }

    #[inline]
    pub(super) fn unlink(&mut self, one: Node, other: Node) {
        self.cover[one as usize].remove(other);
        self.cover[other as usize].remove(one);
    }

    /// Takes a move out of the cover, and notes the gap to be filled.
    pub(super) fn uncover(&mut self, one: Node, other: Node) {
        self.unlink(one, other);
        self.gaps.push(if self.is_seeker(one) { one } else { other });
    }

    /// Both nodes have at most one fixed move, so each has another to give up.
    pub(super) fn force_into_cover(&mut self, one: Node, other: Node) {
        if self.cover[one as usize].has(other) {
            return;
        }
        for node in [one, other] {
            let cover = self.cover[node as usize];
            if cover.is_full() {
                self.uncover(node, cover.other(self.fixed[node as usize].0[0]));
            }
        }
        self.link(one, other);
    }

    /// Walks by Warnsdorff's rule, starting afresh when stuck. Each score is blurred by a random
    /// number below `blur`.
    pub(super) fn sketch_cover(&mut self, blur: u32) -> Result<(), GaveUp> {
        // A visited node keeps a score this high however many of its neighbours are visited.
        const VISITED: u32 = 3 << 29;
        let is_visited = |score: u32| score >= 1 << 30;
        let first_score = |node: Node| match self.fixed[node as usize].is_full() {
            true => VISITED,
            false => self.graph.degree(node) as u32 * SCORE_PER_MOVE + self.random.u32(..blur),
        };
        let mut scores: Vec<u32> = self.graph.nodes().map(first_score).collect();
        for origin in self.graph.nodes().rev() {
            let mut entered = origin;
            while !is_visited(scores[entered as usize]) {
                self.pace.step()?;
                let node = self.far_end[entered as usize];
                scores[entered as usize] = VISITED;
                scores[node as usize] = VISITED;
                if node != entered {
                    for &neighbour in self.graph.neighbours(entered) {
                        scores[neighbour as usize] -= SCORE_PER_MOVE;
                    }
                }
                let mut best = u64::from(VISITED) << 32;
                for &neighbour in self.graph.neighbours(node) {
                    let score = &mut scores[neighbour as usize];
                    *score -= SCORE_PER_MOVE;
                    best = best.min(u64::from(*score) << 32 | u64::from(neighbour));
                }
                if !is_visited((best >> 32) as u32) {
                    entered = best as Node;
                    self.link(node, entered);
                }
            }
        }
        let has_gap = |&node: &Node| self.is_seeker(node) && !self.cover[node as usize].is_full();
        self.gaps = self.graph.nodes().rev().filter(has_gap).collect();
        Ok(())
    }

    /// False when the moves that are left hold no cover.
    pub(super) fn complete_cover(&mut self) -> Result<bool, GaveUp> {
        while let Some(&node) = self.gaps.last() {
            if self.cover[node as usize].is_full() {
                self.gaps.pop();
            } else if !self.augment(node)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Augmenting paths leave nodes of this colour by unused moves, and the others by used ones.
    #[inline]
    pub(super) fn is_seeker(&self, node: Node) -> bool {
        self.graph.is_dark(node) == self.seekers_are_dark
    }

    /// Gives `origin` one more move, by the shortest chain of swaps.
    fn augment(&mut self, origin: Node) -> Result<bool, GaveUp> {
        self.queue.push(origin);
        self.came_from[origin as usize] = origin;
        let found = self.nearest_vacancy()?;
        if let Some((mut seeker, mut target)) = found {
            while seeker != origin {
                let given_up = self.came_from[seeker as usize];
                self.unlink(seeker, given_up);
                self.link(seeker, target);
                (seeker, target) = (self.came_from[given_up as usize], given_up);
            }
            self.link(origin, target);
        }
        for seeker in self.queue.drain(..) {
            let through = std::mem::replace(&mut self.came_from[seeker as usize], NO_NODE);
            self.came_from[through as usize] = NO_NODE;
        }
        Ok(found.is_some())
    }

    /// Searches breadth first for an unused move onto a node that has room for it.
    fn nearest_vacancy(&mut self) -> Result<Option<(Node, Node)>, GaveUp> {
        let mut done = 0;
        while let Some(&seeker) = self.queue.get(done) {
            self.pace.step()?;
            done += 1;
            let used = self.cover[seeker as usize];
            for &target in self.graph.neighbours(seeker) {
                if used.has(target) || self.came_from[target as usize] != NO_NODE {
                    continue;
                }
                let holders = self.cover[target as usize];
                if !holders.is_full() {
                    return Ok(Some((seeker, target)));
                }
                for holder in holders.0 {
                    if self.came_from[holder as usize] == NO_NODE && !self.is_fixed(target, holder)
                    {
                        self.came_from[target as usize] = seeker;
                        self.came_from[holder as usize] = target;
                        self.queue.push(holder);
                    }
                }
            }
        }
        Ok(None)
    }
}

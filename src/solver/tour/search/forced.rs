//! Moves that must be used or cannot be, and what follows from them.
//!
//! A node with two moves left uses both; a node with two fixed moves drops the rest; and no chain
//! of fixed moves may close before it holds every node.

use super::Search;
use super::graph::Node;
use crate::solver::GaveUp;

/// One step to undo when the search backs up.
#[derive(Clone, Copy)]
pub enum Change {
    Dropped(Node, Node),
    /// The move, and the ends of the chain that it made.
    Fixed([Node; 2], [Node; 2]),
}

impl Search<'_> {
    #[inline]
    pub(super) fn is_fixed(&self, one: Node, other: Node) -> bool {
        self.fixed[one as usize].has(other)
    }

    pub(super) fn drop_move(&mut self, one: Node, other: Node) {
        self.graph.remove(one, other);
        self.trail.push(Change::Dropped(one, other));
        if self.cover[one as usize].has(other) {
            self.uncover(one, other);
        }
        for node in [one, other] {
            if self.graph.degree(node) <= 2 {
                self.pending.push(node);
            }
        }
    }

    /// False when no cycle can use the move.
    pub(super) fn fix_move(&mut self, one: Node, other: Node) -> bool {
        if self.is_fixed(one, other) {
            return true;
        }
        let ends = [self.far_end[one as usize], self.far_end[other as usize]];
        let unfixed = self.graph.len() - self.fixed_count;
        let closes_early = ends[0] == other && unfixed > 1;
        if closes_early || [one, other].iter().any(|&node| self.fixed[node as usize].is_full()) {
            return false;
        }
        self.force_into_cover(one, other);
        self.trail.push(Change::Fixed([one, other], ends));
        self.fixed_count += 1;
        for (node, partner) in [(one, other), (other, one)] {
            self.fixed[node as usize].add(partner);
            if self.fixed[node as usize].is_full() && self.graph.degree(node) > 2 {
                self.pending.push(node);
            }
        }
        self.far_end[ends[0] as usize] = ends[1];
        self.far_end[ends[1] as usize] = ends[0];
        if unfixed > 2 && ends != [one, other] && self.graph.joins(ends[0], ends[1]) {
            self.drop_move(ends[0], ends[1]);
        }
        true
    }

    /// Draws every consequence of the changes so far. False on a contradiction.
    pub(super) fn propagate(&mut self) -> Result<bool, GaveUp> {
        while let Some(node) = self.pending.pop() {
            self.pace.step()?;
            match *self.graph.neighbours(node) {
                [] | [_] => return Ok(false),
                [first, second] => {
                    if !(self.fix_move(node, first)
                        && self.graph.degree(node) == 2
                        && self.fix_move(node, second))
                    {
                        return Ok(false);
                    }
                }
                _ => {
                    for place in (0..self.graph.degree(node)).rev() {
                        let target = self.graph.neighbours(node)[place];
                        if !self.is_fixed(node, target) {
                            self.drop_move(node, target);
                        }
                    }
                }
            }
        }
        Ok(true)
    }

    /// Goes back to when the trail was `length` long. The cover stays: it is still a good guess.
    pub(super) fn undo_to(&mut self, length: usize) {
        self.pending.clear();
        for change in self.trail.drain(length..).rev() {
            match change {
                Change::Dropped(one, other) => self.graph.restore(one, other),
                Change::Fixed([one, other], ends) => {
                    self.fixed_count -= 1;
                    self.fixed[one as usize].remove(other);
                    self.fixed[other as usize].remove(one);
                    self.far_end[ends[0] as usize] = one;
                    self.far_end[ends[1] as usize] = other;
                }
            }
        }
    }
}

//! Joins the loops of a cover.
//!
//! Where a move of one loop runs beside a move of another, trading the two for the two moves that
//! cross between them makes one loop.

use super::Search;
use super::graph::{NO_NODE, Node};
use crate::solver::GaveUp;

/// Which loop each node is on, as a union-find over the loops first traced.
#[derive(Default)]
pub struct Loops {
    traced_on: Vec<u32>,
    traced: Vec<Loop>,
    count: usize,
}

#[derive(Clone, Copy)]
struct Loop {
    joined_to: u32,
    len: u32,
    member: Node,
}

impl Loops {
    #[inline]
    fn of(&self, node: Node) -> usize {
        let mut index = self.traced_on[node as usize] as usize;
        while self.traced[index].joined_to as usize != index {
            index = self.traced[index].joined_to as usize;
        }
        index
    }

    fn join(&mut self, one: usize, other: usize) {
        let one_is_shorter = self.traced[one].len < self.traced[other].len;
        let (short, long) = if one_is_shorter { (one, other) } else { (other, one) };
        self.traced[short].joined_to = long as u32;
        self.traced[long].len += self.traced[short].len;
        self.count -= 1;
    }

    pub fn count(&self) -> usize {
        self.count
    }

    fn whole(&self) -> impl Iterator<Item = Loop> {
        (0..)
            .zip(&self.traced)
            .filter(|(index, found)| found.joined_to == *index)
            .map(|(_, &found)| found)
    }

    /// A node on the shortest loop.
    pub fn shortest(&self) -> Option<Node> {
        self.whole().min_by_key(|found| found.len).map(|found| found.member)
    }
}

impl Search<'_> {
    /// The nodes of a loop in order, from `start` and away from `behind`.
    pub(super) fn round_loop(&self, start: Node, behind: Node) -> impl Iterator<Item = Node> {
        let step = move |&(behind, node): &(Node, Node)| {
            Some((node, self.cover[node as usize].other(behind))).filter(|&(_, next)| next != start)
        };
        std::iter::successors(Some((behind, start)), step).map(|(_, node)| node)
    }

    /// True when one loop is left.
    pub(super) fn join_loops(&mut self) -> Result<bool, GaveUp> {
        self.trace_loops()?;
        loop {
            let before = self.loops.count;
            for node in self.graph.nodes() {
                if self.loops.count == 1 {
                    return Ok(true);
                }
                self.pace.step()?;
                // Every trade touches a loop that holds at most half of the nodes.
                let own = self.loops.of(node);
                if self.loops.traced[own].len as usize * 2 <= self.graph.len() {
                    self.trade_at(node, own);
                }
            }
            if self.loops.count == before {
                return Ok(false);
            }
        }
    }

    fn trace_loops(&mut self) -> Result<(), GaveUp> {
        let Loops { traced_on, traced, count } = &mut self.loops;
        traced.clear();
        traced_on.clear();
        traced_on.resize(self.graph.len(), u32::MAX);
        for member in self.graph.nodes() {
            let (index, mut len) = (traced.len() as u32, 0);
            let (mut behind, mut node) = (NO_NODE, member);
            while traced_on[node as usize] == u32::MAX {
                self.pace.step()?;
                traced_on[node as usize] = index;
                len += 1;
                (behind, node) = (node, self.cover[node as usize].other(behind));
            }
            if len > 0 {
                traced.push(Loop { joined_to: index, len, member });
            }
        }
        *count = traced.len();
        Ok(())
    }

    fn trade_at(&mut self, node: Node, own: usize) {
        let loose = |node: Node| {
            let fixed = self.fixed[node as usize];
            self.cover[node as usize].0.into_iter().filter(move |&mate| !fixed.has(mate))
        };
        let mut outside = self.exits(node, own);
        let trade = outside.find_map(|across| {
            loose(node).find_map(|mate| {
                let beside = loose(across).find(|&beside| self.graph.joins(mate, beside))?;
                Some((mate, across, beside))
            })
        });
        drop(outside);
        if let Some((mate, across, beside)) = trade {
            self.unlink(node, mate);
            self.unlink(across, beside);
            self.link(node, across);
            self.link(mate, beside);
            self.loops.join(own, self.loops.of(across));
        }
    }

    fn exits(&self, node: Node, own: usize) -> impl Iterator<Item = Node> {
        self.graph.neighbours(node).iter().copied().filter(move |&next| self.loops.of(next) != own)
    }

    /// Bends the cover through a move out of every loop, and commits to none of those moves.
    pub(super) fn shake_loops(&mut self) -> Result<(), GaveUp> {
        let members: Vec<Node> = self.loops.whole().map(|found| found.member).collect();
        let ways: Vec<_> = members.into_iter().filter_map(|member| self.way_out(member)).collect();
        let settled = self.trail.len();
        for (one, other) in ways {
            let before = self.trail.len();
            if self.graph.joins(one, other)
                && !(self.fix_move(one, other) && self.propagate()? && self.complete_cover()?)
            {
                self.undo_to(before);
                self.complete_cover()?;
            }
        }
        self.undo_to(settled);
        Ok(())
    }

    /// A move out of the member's loop, between nodes with few choices, which settles the most.
    pub(super) fn way_out(&mut self, member: Node) -> Option<(Node, Node)> {
        let own = self.loops.of(member);
        let mut random = self.random.fork();
        let choices = |node: Node| {
            self.graph.degree(node) - usize::from(self.fixed[node as usize].0[0] != NO_NODE)
        };
        self.round_loop(member, NO_NODE)
            .flat_map(|node| self.exits(node, own).map(move |outside| (node, outside)))
            .min_by_key(|&(node, outside)| {
                (choices(node) + choices(outside)) * 4 + random.usize(..8)
            })
    }
}

//! The squares still to be toured and the moves between them, as lists that shrink and grow back.

use super::pace::{Pace, ensure_memory};
use crate::board::{KNIGHT_STEPS, Size, Square};
use crate::solver::{Budget, GaveUp};

pub type Node = u32;
pub const NO_NODE: Node = Node::MAX;

/// Eight moves, and a link to a helper for each end of the tour.
const SLOTS: usize = 10;
/// The most helpers that a search adds.
const HELPERS: usize = 4;
/// What the graph and a search over it may need for each square.
const BYTES_PER_SQUARE: usize = 200;

/// The first nodes are squares, in order. Any after them are helpers, which are on no board.
pub struct Graph {
    squares: Vec<Square>,
    lists: Vec<List>,
    targets: Vec<Node>,
}

#[derive(Clone, Copy)]
struct List {
    start: u32,
    len: u32,
    dark: bool,
}

impl Graph {
    /// The graph of the at most `count` squares that `include` accepts, by file and then rank.
    pub fn new(
        size: Size,
        count: usize,
        in_order: impl Iterator<Item = Square>,
        include: impl Fn(Square) -> bool,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        // Node numbers from 1, for the files in reach of the current one. A margin of two squares
        // saves testing each move against the edges.
        const FILES_HELD: usize = 8;
        let height = size.ranks() as usize + 4;
        let place = |square: Square, (files, ranks): (i32, i32)| {
            let file = square.file.wrapping_add_signed(files) as usize % FILES_HELD;
            file * height + (square.rank + 2).wrapping_add_signed(ranks) as usize
        };
        ensure_memory(count.saturating_mul(BYTES_PER_SQUARE), budget)?;
        let mut numbers: Vec<Node> = vec![0; FILES_HELD * height];

        let mut pace = Pace::new(budget);
        let mut squares = Vec::with_capacity(count);
        for square in in_order {
            pace.step()?;
            if include(square) {
                squares.push(square);
            }
        }
        let mut lists = Vec::with_capacity(count + HELPERS);
        let mut targets = Vec::with_capacity(count * (SLOTS + 2) + HELPERS * SLOTS);
        let mut held = 0..0;
        for &square in &squares {
            pace.step()?;
            while held.start < held.end && squares[held.start].file + 2 < square.file {
                numbers[place(squares[held.start], (0, 0))] = 0;
                held.start += 1;
            }
            while let Some(&next) =
                squares.get(held.end).filter(|next| next.file <= square.file + 2)
            {
                held.end += 1;
                numbers[place(next, (0, 0))] = held.end as Node;
            }
            let (mut slots, mut len) = ([NO_NODE; SLOTS], 0);
            for step in KNIGHT_STEPS {
                let number = numbers[place(square, step)];
                slots[len] = number.wrapping_sub(1);
                len += usize::from(number != 0);
            }
            lists.push(List {
                start: targets.len() as u32,
                len: len as u32,
                dark: square.is_dark(),
            });
            targets.extend(slots);
        }
        Ok(Self { squares, lists, targets })
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.lists.len()
    }

    #[inline]
    pub fn nodes(&self) -> std::ops::Range<Node> {
        0..self.len() as Node
    }

    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    pub fn node_at(&self, square: Square) -> Node {
        self.squares.partition_point(|&earlier| earlier < square) as Node
    }

    #[inline]
    pub fn is_dark(&self, node: Node) -> bool {
        self.lists[node as usize].dark
    }

    /// How many more nodes are dark than light.
    pub fn dark_surplus(&self) -> isize {
        self.lists.iter().map(|list| if list.dark { 1 } else { -1 }).sum()
    }

    #[inline]
    pub fn degree(&self, node: Node) -> usize {
        self.lists[node as usize].len as usize
    }

    #[inline]
    pub fn neighbours(&self, node: Node) -> &[Node] {
        let List { start, len, .. } = self.lists[node as usize];
        &self.targets[start as usize..][..len as usize]
    }

    #[inline]
    pub fn joins(&self, one: Node, other: Node) -> bool {
        let (short, long) = if self.degree(one) > SLOTS { (other, one) } else { (one, other) };
        self.neighbours(short).contains(&long)
    }

    /// A new node joined to `neighbours`, with room for one more.
    pub fn add_helper(&mut self, dark: bool, neighbours: &[Node]) -> Node {
        let helper = self.len() as Node;
        for &neighbour in neighbours {
            let list = &mut self.lists[neighbour as usize];
            self.targets[(list.start + list.len) as usize] = helper;
            list.len += 1;
        }
        let (start, len) = (self.targets.len() as u32, neighbours.len() as u32);
        self.lists.push(List { start, len, dark });
        self.targets.extend(neighbours);
        self.targets.push(NO_NODE);
        helper
    }

    /// Parks the move just past the end of both lists, where [`Self::restore`] finds it.
    #[inline]
    pub fn remove(&mut self, one: Node, other: Node) {
        for (node, target) in [(one, other), (other, one)] {
            let list = &mut self.lists[node as usize];
            let live = &mut self.targets[list.start as usize..][..list.len as usize];
            if let Some(place) = live.iter().rposition(|&seen| seen == target) {
                live.swap(place, live.len() - 1);
                list.len -= 1;
            }
        }
    }

    /// Undoes the latest removal that is not yet undone.
    #[inline]
    pub fn restore(&mut self, one: Node, other: Node) {
        self.lists[one as usize].len += 1;
        self.lists[other as usize].len += 1;
    }

    /// Marks every node that can be reached from `origin` without crossing a marked one, and
    /// lists them.
    pub fn flood(
        &self,
        origin: Node,
        marked: &mut [bool],
        pace: &mut Pace,
    ) -> Result<Vec<Node>, GaveUp> {
        let mut reached = Vec::with_capacity(self.len());
        reached.push(origin);
        marked[origin as usize] = true;
        let mut done = 0;
        while let Some(&node) = reached.get(done) {
            pace.step()?;
            done += 1;
            for &next in self.neighbours(node) {
                if !std::mem::replace(&mut marked[next as usize], true) {
                    reached.push(next);
                }
            }
        }
        Ok(reached)
    }
}

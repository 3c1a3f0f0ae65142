//! Which squares and moves a path of an exact length may still use, and which it must.
//!
//! An imaginary move joins the path's two ends, so the task is one loop. The rules:
//! - a square is used with exactly two moves, or skipped;
//! - no loop closes before it has the full length;
//! - the length fixes how many squares of each colour are used;
//! - a square behind a bottleneck of one square cannot be on the loop.

use super::Effort;
use super::blocks::Blocks;
use crate::solver::paths::grid::Moves;

/// The ends of the path are nodes 0 and 1.
pub(super) type Node = u32;
pub(super) const NO_NODE: Node = Node::MAX;

/// Why drawing conclusions stopped.
#[derive(Clone, Copy, Debug)]
pub(super) enum Halt {
    /// With the node where it showed.
    Contradiction(Node),
    Solved,
    Tired,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Choice {
    Square(Node),
    Move(Node, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fate {
    Undecided,
    Used,
    Skipped,
}

#[derive(Clone, Copy, Debug)]
struct State {
    /// The moves neither taken nor ruled out, one bit each.
    open: u8,
    /// How many more moves the square takes if it is used.
    lacking: u8,
    fate: Fate,
    /// 0 for the colour of node 0.
    colour: u8,
    /// The far end of the piece of loop that ends here; itself while no move is taken.
    far_end: Node,
}

/// Squares are counted by colour.
#[derive(Clone, Copy, Debug, Default)]
struct Totals {
    used: [usize; 2],
    not_skipped: [usize; 2],
    moves_taken: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Checkpoint(usize, Totals);

#[derive(Clone, Debug, Default)]
pub(super) struct Puzzle {
    /// By node and step.
    links: Vec<[Node; 8]>,
    states: Vec<State>,
    totals: Totals,
    moves: usize,
    undo_log: Vec<(Node, State)>,
    /// Changed since the rules were last applied to them.
    changed: Vec<Node>,
    blocks: Blocks,
}

/// The steps are listed so that this is the way back.
fn reverse(step: usize) -> usize {
    7 - step
}

impl Puzzle {
    pub fn clear(&mut self) {
        self.links.clear();
        self.states.clear();
        self.undo_log.clear();
        self.changed.clear();
        (self.totals, self.moves) = (Totals::default(), 0);
    }

    pub fn add(&mut self, colour: usize) {
        let node = self.states.len() as Node;
        let (lacking, fate, far_end) =
            if node < 2 { (1, Fate::Used, 1 - node) } else { (2, Fate::Undecided, node) };
        self.states.push(State { open: 0, lacking, fate, colour: colour as u8, far_end });
        self.links.push([NO_NODE; 8]);
        self.changed.push(node);
        self.totals.not_skipped[colour] += 1;
        self.totals.used[colour] += usize::from(fate == Fate::Used);
    }

    pub fn link(&mut self, node: Node, step: usize, other: Node) {
        for (node, step, other) in [(node, step, other), (other, reverse(step), node)] {
            self.links[node as usize][step] = other;
            self.states[node as usize].open |= 1 << step;
        }
    }

    pub fn aim_for(&mut self, moves: usize) {
        self.moves = moves;
    }

    /// How many squares are not skipped: of the start's colour, and of the other.
    pub fn usable(&self) -> [usize; 2] {
        self.totals.not_skipped
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint(self.undo_log.len(), self.totals)
    }

    pub fn restore(&mut self, Checkpoint(logged, totals): Checkpoint) {
        for (node, state) in self.undo_log.drain(logged..).rev() {
            self.states[node as usize] = state;
        }
        self.changed.clear();
        self.totals = totals;
    }

    /// Roughly how many ways there are to settle a square; `None` once it is settled.
    pub fn options(&self, node: Node) -> Option<u32> {
        let state = self.states[node as usize];
        let spare = state.open.count_ones().checked_sub(state.lacking.into())?;
        (state.open != 0).then(|| spare + 1 + u32::from(state.fate == Fate::Undecided))
    }

    pub fn choice_at(&self, node: Node) -> Choice {
        let state = self.states[node as usize];
        let tightest = Moves(state.open).min_by_key(|&step| self.options(self.target(node, step)));
        match tightest {
            Some(step) if state.fate == Fate::Used => Choice::Move(node, step),
            _ => Choice::Square(node),
        }
    }

    pub fn take(&mut self, choice: Choice) -> Result<(), Halt> {
        match choice {
            Choice::Square(node) => self.use_square(node),
            Choice::Move(node, step) => return self.take_move(node, step),
        }
        Ok(())
    }

    pub fn refuse(&mut self, choice: Choice) -> Result<(), Halt> {
        match choice {
            Choice::Square(node) => return self.skip(node),
            Choice::Move(node, step) => self.close_move(node, step),
        }
        Ok(())
    }

    /// Applies every rule until nothing more follows.
    pub fn draw_conclusions(&mut self, effort: &mut Effort) -> Result<(), Halt> {
        loop {
            while let Some(node) = self.changed.pop() {
                effort.spend()?;
                self.settle(node)?;
            }
            self.balance_colours()?;
            if self.changed.is_empty() {
                self.drop_dead_ends(effort)?;
                if self.changed.is_empty() {
                    return Ok(());
                }
            }
        }
    }

    /// Skips the squares that no loop through the pieces so far can include.
    pub fn drop_dead_ends(&mut self, effort: &mut Effort) -> Result<(), Halt> {
        let Self { links, states, blocks, .. } = self;
        let root = states.iter().position(|state| state.lacking == 1).unwrap_or_default();
        // A piece of the loop counts as one move between its ends.
        let onward = |node: Node| {
            let (State { open, far_end, .. }, links) =
                (states[node as usize], &links[node as usize]);
            Moves(open).map(|step| links[step]).chain([far_end])
        };
        blocks.find(states.len(), [root as Node, states[root].far_end], onward, effort)?;
        for node in 0..self.states.len() as Node {
            if self.states[node as usize].lacking > 0 && !self.blocks.contains(node) {
                self.skip(node)?;
            }
        }
        Ok(())
    }

    fn settle(&mut self, node: Node) -> Result<(), Halt> {
        let State { open, lacking, fate, .. } = self.states[node as usize];
        if lacking == 0 {
            return Ok(());
        }
        match open.count_ones().cmp(&lacking.into()) {
            std::cmp::Ordering::Less => self.skip(node),
            std::cmp::Ordering::Equal if fate == Fate::Used => {
                self.take_move(node, open.trailing_zeros() as usize)
            }
            _ => Ok(()),
        }
    }

    fn balance_colours(&mut self) -> Result<(), Halt> {
        for (colour, wanted) in [self.moves / 2 + 1, self.moves.div_ceil(2)].into_iter().enumerate()
        {
            let (used, not_skipped) = (self.totals.used[colour], self.totals.not_skipped[colour]);
            if !(used..=not_skipped).contains(&wanted) {
                return Err(Halt::Contradiction(self.undo_log.last().map_or(0, |&(node, _)| node)));
            }
            if used == not_skipped || (wanted != used && wanted != not_skipped) {
                continue;
            }
            for node in 0..self.states.len() as Node {
                let state = self.states[node as usize];
                if state.fate == Fate::Undecided && usize::from(state.colour) == colour {
                    if wanted == used { self.skip(node)? } else { self.use_square(node) }
                }
            }
        }
        Ok(())
    }

    fn target(&self, node: Node, step: usize) -> Node {
        self.links[node as usize][step]
    }

    fn edit(&mut self, node: Node) -> &mut State {
        self.undo_log.push((node, self.states[node as usize]));
        self.changed.push(node);
        &mut self.states[node as usize]
    }

    fn use_square(&mut self, node: Node) {
        let State { fate, colour, .. } = self.states[node as usize];
        if fate == Fate::Undecided {
            self.edit(node).fate = Fate::Used;
            self.totals.used[usize::from(colour)] += 1;
        }
    }

    fn skip(&mut self, node: Node) -> Result<(), Halt> {
        let state = self.edit(node);
        if state.fate == Fate::Used {
            return Err(Halt::Contradiction(node));
        }
        (state.fate, state.lacking) = (Fate::Skipped, 0);
        let colour = usize::from(state.colour);
        self.totals.not_skipped[colour] -= 1;
        self.close_all_moves(node);
        Ok(())
    }

    fn close_move(&mut self, node: Node, step: usize) {
        self.edit(node).open &= !(1 << step);
        self.edit(self.target(node, step)).open &= !(1 << reverse(step));
    }

    fn close_all_moves(&mut self, node: Node) {
        Moves(self.states[node as usize].open).for_each(|step| self.close_move(node, step));
    }

    fn take_move(&mut self, node: Node, step: usize) -> Result<(), Halt> {
        let pair = [node, self.target(node, step)];
        let [one_end, other_end] = pair.map(|node| self.states[node as usize].far_end);
        self.close_move(node, step);
        for node in pair {
            self.use_square(node);
            self.edit(node).lacking -= 1;
            if self.states[node as usize].lacking == 0 {
                self.close_all_moves(node);
            }
        }
        self.edit(one_end).far_end = other_end;
        self.edit(other_end).far_end = one_end;
        self.totals.moves_taken += 1;
        let mut open = Moves(self.states[one_end as usize].open);
        if let Some(closing) = open.find(|&step| self.target(one_end, step) == other_end) {
            let used = self.totals.used.iter().sum::<usize>();
            if self.totals.moves_taken + 1 == self.moves && used == self.moves + 1 {
                return Err(Halt::Solved);
            }
            self.close_move(one_end, closing);
        }
        Ok(())
    }
}

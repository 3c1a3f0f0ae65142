//! The exact search for a route through every square of a graph.
//!
//! Helper nodes tie the route's two ends together, so that every question is about one cycle
//! through all nodes. The search keeps a cover of the nodes by loops, and joins those loops where
//! it can. When some will not join, it branches on a move out of the shortest: the cycle either
//! uses that move or does not. Restarts keep the cover and allow ever more failures, so the search
//! leaves a bad guess early and is still exhaustive.

mod cover;
mod forced;
mod graph;
mod loops;
mod pace;
mod pair;
mod prune;

use cover::SCORE_PER_MOVE;
use forced::Change;
use graph::NO_NODE;
pub use graph::{Graph, Node};
use loops::Loops;
pub use pace::{Pace, ensure_memory};
use pair::Pair;

use crate::board::Square;
use crate::solver::{Budget, GaveUp};

const FAILURES_BEFORE_FIRST_RESTART: u64 = 8;
/// Each guess costs a pass over the graph, so this many loops are first shaken all at once.
const MANY_LOOPS: usize = 24;
/// Up to this many squares, Warnsdorff's rule leaves so few ties that a seed must overrule it.
pub const FEW_SQUARES: usize = 64;

/// The route wanted. Its given squares are in the graph, and differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    AnyPath,
    From(Square),
    Between(Square, Square),
    CycleFrom(Square),
}

/// All of the graph's squares in order, or `None` when it is proved that there is no such route.
pub fn search(
    mut graph: Graph,
    goal: Goal,
    seed: Option<u64>,
    budget: &Budget,
) -> Result<Option<Vec<Square>>, GaveUp> {
    let count = graph.squares().len();
    if count < 2 {
        return Ok((!matches!(goal, Goal::CycleFrom(_))).then(|| graph.squares().to_vec()));
    }
    let (start, behind, end) = tie_ends(&mut graph, goal);
    if graph.dark_surplus() != 0 {
        return Ok(None);
    }
    let mut search = Search::new(graph, end, seed, budget);
    let blur = SCORE_PER_MOVE * if seed.is_some() && count <= FEW_SQUARES { 4 } else { 1 };
    if !search.run(blur)? {
        return Ok(None);
    }
    // A cycle can be read in either direction, and the seed chooses.
    let behind = match behind {
        NO_NODE => search.cover[start as usize].0[search.random.usize(..2)],
        helper => helper,
    };
    let squares = search.graph.squares();
    let mut route = Vec::with_capacity(count);
    for node in search.round_loop(start, behind) {
        route.extend(squares.get(node as usize));
    }
    Ok(Some(route))
}

/// Adds the helpers. Returns the route's first node, the helper before it, and its last node.
fn tie_ends(graph: &mut Graph, goal: Goal) -> (Node, Node, Node) {
    let count = graph.len() as Node;
    // An end that is free is a helper joined to every square of the colour it must have.
    let free_end = |graph: &mut Graph, dark: bool, except: Node| {
        let fits = |&node: &Node| graph.is_dark(node) == dark && node != except;
        let choices: Vec<Node> = (0..count).filter(fits).collect();
        graph.add_helper(!dark, &choices)
    };
    let ends_dark = |starts_dark: bool| starts_dark == (count % 2 == 1);
    let (start, end) = match goal {
        Goal::CycleFrom(from) => return (graph.node_at(from), NO_NODE, 0),
        Goal::Between(from, to) => (graph.node_at(from), graph.node_at(to)),
        Goal::From(from) => {
            let start = graph.node_at(from);
            (start, free_end(graph, ends_dark(from.is_dark()), start))
        }
        Goal::AnyPath => {
            let dark = graph.dark_surplus() >= 0;
            (free_end(graph, dark, NO_NODE), free_end(graph, ends_dark(dark), NO_NODE))
        }
    };
    let dark = graph.is_dark(start);
    let tail = if graph.is_dark(end) == dark { end } else { graph.add_helper(dark, &[end]) };
    (start, graph.add_helper(!dark, &[start, tail]), end)
}

struct Search<'a> {
    /// The moves not yet dropped.
    graph: Graph,
    fixed: Vec<Pair>,
    fixed_count: usize,
    /// For the end of a chain of fixed moves, its other end.
    far_end: Vec<Node>,
    trail: Vec<Change>,
    /// Nodes down to two moves, or up to two fixed ones, whose consequences are not yet drawn.
    pending: Vec<Node>,
    /// Holds every fixed move and no dropped one.
    cover: Vec<Pair>,
    seekers_are_dark: bool,
    /// Includes every seeker that has fewer than two moves in the cover.
    gaps: Vec<Node>,
    queue: Vec<Node>,
    came_from: Vec<Node>,
    loops: Loops,
    random: fastrand::Rng,
    pace: Pace<'a>,
}

impl<'a> Search<'a> {
    fn new(graph: Graph, end: Node, seed: Option<u64>, budget: &'a Budget) -> Self {
        let count = graph.len();
        let mut pending = Vec::with_capacity(count);
        pending.extend(graph.nodes().filter(|&node| graph.degree(node) <= 2));
        Self {
            fixed: vec![Pair::EMPTY; count],
            fixed_count: 0,
            far_end: graph.nodes().collect(),
            trail: Vec::with_capacity(count),
            pending,
            cover: vec![Pair::EMPTY; count],
            // A free end has a very long list, which is never read unless it is a seeker.
            seekers_are_dark: !graph.is_dark(end),
            gaps: Vec::new(),
            queue: Vec::with_capacity(count),
            came_from: vec![NO_NODE; count],
            loops: Loops::default(),
            random: fastrand::Rng::with_seed(seed.map_or(0, |seed| !seed)),
            pace: Pace::new(budget),
            graph,
        }
    }

    /// True when the cover has become one cycle, and false when there is none.
    fn run(&mut self, blur: u32) -> Result<bool, GaveUp> {
        if !self.propagate()? {
            return Ok(false);
        }
        self.sketch_cover(blur)?;
        // Each move guessed, with the length of the trail before it.
        let mut guesses: Vec<(usize, Node, Node)> = Vec::new();
        let (mut failures, mut patience) = (0, FAILURES_BEFORE_FIRST_RESTART);
        let mut next_restart = patience;
        let mut loops_when_shaken = usize::MAX;
        loop {
            if self.propagate()? && self.complete_cover()? {
                if self.join_loops()? {
                    return Ok(true);
                }
                if (MANY_LOOPS..loops_when_shaken).contains(&self.loops.count()) {
                    loops_when_shaken = self.loops.count();
                    self.shake_loops()?;
                    continue;
                }
                // Pruning is dear, and most searches end before their first failure.
                let settled = self.trail.len();
                if failures == 0 || self.prune()? {
                    if self.trail.len() > settled {
                        continue;
                    }
                    if let Some((one, other)) =
                        self.loops.shortest().and_then(|member| self.way_out(member))
                    {
                        guesses.push((settled, one, other));
                        if self.fix_move(one, other) {
                            continue;
                        }
                    }
                }
            }
            let Some((before, one, other)) = guesses.pop() else { return Ok(false) };
            failures += 1;
            if let Some(&(root, ..)) = guesses.first().filter(|_| failures >= next_restart) {
                self.undo_to(root);
                guesses.clear();
                patience += patience / 4;
                next_restart = failures + patience;
            } else {
                self.undo_to(before);
                self.drop_move(one, other);
            }
        }
    }
}

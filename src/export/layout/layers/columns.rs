//! The path graph as columns, ordered so that few arrows cross (Sugiyama's method).
//!
//! An arrow that spans several columns gets a slot of its own in each one that it passes, so all
//! links join neighbouring columns. Slots are sorted by the mean place of their neighbours, and
//! then moved one by one while that removes crossings. Small graphs keep the best of many starts.

use petgraph::visit::EdgeRef;

use crate::export::{ExportError, MAX_LAYER_LINKS, require};
use crate::solver::paths::PathGraph;

/// Roughly how many links are worth ordering, over all starts.
const EFFORT: usize = 3000;
const MOST_STARTS: usize = 16;
const SWEEPS: usize = 6;
const MOST_SIFTS: usize = 8;

/// Slots are numbered with the graph's nodes first.
pub struct Columns {
    /// The slots of each column, from the top.
    pub order: Vec<Vec<usize>>,
    pub column_of: Vec<usize>,
    /// For each edge of the graph, the slots from its tail to its head.
    pub chains: Vec<Vec<usize>>,
    /// For each slot, those that it is linked to on its left and on its right.
    neighbours: Vec<[Vec<usize>; 2]>,
    /// Each slot's place in its column.
    place: Vec<usize>,
}

impl Columns {
    pub fn of(graph: &PathGraph) -> Result<Self, ExportError> {
        let mut columns = Self::unordered(graph)?;
        let links = columns.chains.iter().map(|chain| chain.len() - 1).sum::<usize>();
        let mut random = fastrand::Rng::with_seed(1);
        let reach = if links <= EFFORT { usize::MAX } else { 1 };
        columns.untangle(reach);
        let mut best = None;
        for _ in 0..(EFFORT / links.max(1)).min(MOST_STARTS) {
            let crossings = columns.crossings();
            if best.as_ref().is_none_or(|(fewest, _)| crossings < *fewest) {
                best = Some((crossings, columns.order.clone()));
            }
            for column in &mut columns.order {
                column.sort_by_cached_key(|_| random.u32(..));
            }
            columns.untangle(reach);
        }
        if let Some((_, order)) = best {
            columns.order = order;
        }
        Ok(columns)
    }

    /// How many links join this column to the next.
    pub fn links_after(&self, column: usize) -> usize {
        self.order[column].iter().map(|&slot| self.neighbours[slot][1].len()).sum()
    }

    /// Starts from the squares' order across the line from the start to the end.
    fn unordered(graph: &PathGraph) -> Result<Self, ExportError> {
        let moves = &graph.moves;
        let mut column_of: Vec<usize> = moves.node_weights().map(|stop| stop.layer).collect();
        let ends = || {
            moves
                .edge_references()
                .map(|edge| [edge.source(), edge.target()].map(|node| node.index()))
        };
        let links = ends().map(|[from, to]| column_of[from].abs_diff(column_of[to])).sum();
        require(links <= MAX_LAYER_LINKS, ExportError::TooManyLinks(links))?;

        let files = i64::from(graph.to.file) - i64::from(graph.from.file);
        let ranks = i64::from(graph.to.rank) - i64::from(graph.from.rank);
        let mut across: Vec<i64> = (moves.node_weights())
            .map(|stop| i64::from(stop.square.file) * ranks - i64::from(stop.square.rank) * files)
            .collect();
        let mut chains = Vec::new();
        for [from, to] in ends() {
            let (first, last) = (column_of[from], column_of[to]);
            let mut chain = vec![from];
            for step in 1..first.abs_diff(last) {
                chain.push(column_of.len());
                column_of.push(if first < last { first + step } else { first - step });
                across.push(across[from].midpoint(across[to]));
            }
            chain.push(to);
            chains.push(chain);
        }

        let mut neighbours = vec![[Vec::new(), Vec::new()]; column_of.len()];
        for link in chains.iter().flat_map(|chain| chain.windows(2)) {
            let goes_right = column_of[link[0]] < column_of[link[1]];
            neighbours[link[0]][usize::from(goes_right)].push(link[1]);
            neighbours[link[1]][usize::from(!goes_right)].push(link[0]);
        }
        let mut order = vec![Vec::new(); column_of.iter().max().map_or(0, |last| last + 1)];
        for (slot, &column) in column_of.iter().enumerate() {
            order[column].push(slot);
        }
        for column in &mut order {
            column.sort_by_key(|&slot| across[slot]);
        }
        Ok(Self { order, place: vec![0; column_of.len()], column_of, chains, neighbours })
    }

    /// `reach` is how many places a slot may move at once.
    fn untangle(&mut self, reach: usize) {
        let count = self.order.len();
        (0..count).for_each(|column| self.renumber(column));
        for _ in 0..SWEEPS {
            (1..count).for_each(|column| self.sort_by_neighbours(column, 0));
            (0..count - 1).rev().for_each(|column| self.sort_by_neighbours(column, 1));
        }
        for _ in 0..MOST_SIFTS {
            if (0..count).map(|column| self.sift(column, reach)).sum::<isize>() == 0 {
                break;
            }
        }
    }

    fn renumber(&mut self, column: usize) {
        for (place, &slot) in self.order[column].iter().enumerate() {
            self.place[slot] = place;
        }
    }

    fn sort_by_neighbours(&mut self, column: usize, side: usize) {
        let Self { order, neighbours, place, .. } = self;
        order[column].sort_by_cached_key(|&slot| {
            let linked = &neighbours[slot][side];
            let total: usize = linked.iter().map(|&other| place[other]).sum();
            (total * 1024).checked_div(linked.len()).unwrap_or(place[slot] * 1024)
        });
        self.renumber(column);
    }

    /// Moves each slot to the best place within reach. Returns how many crossings that removed.
    fn sift(&mut self, column: usize, reach: usize) -> isize {
        let mut removed = 0;
        for place in 0..self.order[column].len() {
            let slots = &self.order[column];
            let (mut most, mut best) = (0, place);
            let mut scan = |others: &mut dyn Iterator<Item = usize>| {
                let mut gain = 0;
                for other in others.take(reach) {
                    let (upper, lower) = (slots[place.min(other)], slots[place.max(other)]);
                    gain += self.crossings_between(upper, lower) as isize;
                    gain -= self.crossings_between(lower, upper) as isize;
                    if gain > most {
                        (most, best) = (gain, other);
                    }
                }
            };
            scan(&mut (0..place).rev());
            scan(&mut (place + 1..slots.len()));
            if best < place {
                self.order[column][best..=place].rotate_right(1);
            } else {
                self.order[column][place..=best].rotate_left(1);
            }
            removed += most;
        }
        self.renumber(column);
        removed
    }

    fn crossings_between(&self, upper: usize, lower: usize) -> usize {
        let sides = self.neighbours[upper].iter().zip(&self.neighbours[lower]);
        let pairs = sides.flat_map(|(ups, lows)| {
            ups.iter().flat_map(move |up| lows.iter().map(move |low| (*up, *low)))
        });
        pairs.filter(|&(up, low)| self.place[up] > self.place[low]).count()
    }

    /// Each crossing is counted from both of its sides.
    fn crossings(&self) -> usize {
        let mut crossings = 0;
        for column in &self.order {
            for (place, &upper) in column.iter().enumerate() {
                let lowers = column[place + 1..].iter();
                crossings +=
                    lowers.map(|&lower| self.crossings_between(upper, lower)).sum::<usize>();
            }
        }
        crossings
    }
}

//! The order in which a sweep settles the squares, and where each sits in the frontier meanwhile.

use super::state::MAX_SLOTS;
use crate::board::{KNIGHT_STEPS, Square};
use crate::solver::Budget;

/// The counts alone grow too long to add up in reasonable time on a board larger than this.
pub(super) const MAX_SWEPT_SQUARES: usize = 200_000;

/// A square, by its place in [`Plan::squares`].
pub(super) type Turn = usize;

#[derive(Clone, Debug)]
pub struct Plan {
    /// In the order they are settled.
    pub(super) squares: Vec<Square>,
    /// By turn, sorted.
    pub(super) neighbours: Vec<Vec<Turn>>,
    /// The most squares in the frontier at once.
    pub(super) width: usize,
}

/// By a square's place in the sorted list, those of its neighbours.
type Graph = Vec<Vec<usize>>;

/// An order of the squares, and what a sweep in that order would cost.
struct Order {
    places: Vec<usize>,
    width: usize,
    rough_states: f64,
}

impl Plan {
    /// For these sorted squares; `None` when every frontier is too wide.
    pub fn new(squares: &[Square], budget: &Budget) -> Option<Self> {
        let graph = graph(squares)?;
        let order = Order::straight(squares, &graph)?.improved(&graph, budget);
        let turns = inverse(&order.places);
        let neighbours = order.places.iter().map(|&place| {
            let mut neighbours: Vec<_> = graph[place].iter().map(|&other| turns[other]).collect();
            neighbours.sort_unstable();
            neighbours
        });
        Some(Self {
            squares: order.places.iter().map(|&place| squares[place]).collect(),
            neighbours: neighbours.collect(),
            width: order.width,
        })
    }

    /// A quick guess at how many states a sweep of these sorted squares would visit.
    pub fn rough_states(squares: &[Square]) -> Option<f64> {
        Some(Order::straight(squares, &graph(squares)?)?.rough_states)
    }
}

fn graph(squares: &[Square]) -> Option<Graph> {
    let neighbours = |square: &Square| {
        let targets = KNIGHT_STEPS.iter().filter_map(|&(files, ranks)| square.offset(files, ranks));
        targets.filter_map(|target| squares.binary_search(&target).ok()).collect()
    };
    (squares.len() <= MAX_SWEPT_SQUARES).then(|| squares.iter().map(neighbours).collect())
}

fn inverse(order: &[usize]) -> Vec<usize> {
    let mut inverse = vec![0; order.len()];
    order.iter().enumerate().for_each(|(turn, &place)| inverse[place] = turn);
    inverse
}

impl Order {
    fn new(places: Vec<usize>, graph: &Graph) -> Self {
        // A frontier square multiplies the states by more, the more moves it has on both sides.
        let spread = |behind: usize, ahead: usize| match (behind, ahead) {
            (0, _) | (_, 0) => 1.0,
            (1, 1) => 1.8,
            (1, _) | (_, 1) => 2.2,
            (2, _) | (_, 2) => 2.9,
            _ => 3.2,
        };
        let (mut behind, mut is_settled) = (vec![0; places.len()], vec![false; places.len()]);
        let (mut states, mut rough_states, mut frontier, mut width) = (1.0_f64, 0.0, 0, 0);
        for &place in &places {
            is_settled[place] = true;
            frontier -= usize::from(behind[place] > 0);
            states /= spread(behind[place], graph[place].len() - behind[place]);
            for &other in graph[place].iter().filter(|&&other| !is_settled[other]) {
                let ahead = graph[other].len() - behind[other];
                frontier += usize::from(behind[other] == 0);
                states *= spread(behind[other] + 1, ahead - 1) / spread(behind[other], ahead);
                behind[other] += 1;
            }
            width = width.max(frontier);
            rough_states += states;
        }
        Self { places, width, rough_states }
    }

    /// The better of going file by file and rank by rank.
    fn straight(squares: &[Square], graph: &Graph) -> Option<Self> {
        let by_file: Vec<_> = (0..squares.len()).collect();
        let mut by_rank = by_file.clone();
        by_rank.sort_by_key(|&place| squares[place].rank);
        let orders = [by_file, by_rank].map(|places| Self::new(places, graph));
        let narrow = orders.into_iter().filter(|order| order.width <= MAX_SLOTS);
        narrow.min_by(|one, other| one.rough_states.total_cmp(&other.rough_states))
    }

    /// Moves squares about at random, for a small share of the time that the sweep would take,
    /// and keeps the changes that help or hurt little.
    fn improved(self, graph: &Graph, budget: &Budget) -> Self {
        const MAX_REORDERED: usize = 400;
        const MAX_SQUARES_EXAMINED: f64 = 4e6;
        let (count, widest) = (self.places.len(), self.width);
        let examined = (self.rough_states / 8.0).min(MAX_SQUARES_EXAMINED);
        // A long board would get too few tries for each square to gain from them.
        let tries =
            if (2..=MAX_REORDERED).contains(&count) { examined as usize / count } else { 0 };
        let mut rng = fastrand::Rng::with_seed(0);
        let (mut current, mut best) = (Self::new(self.places.clone(), graph), self);
        for attempt in (0..tries).take_while(|_| budget.check().is_ok()) {
            let mut places = current.places.clone();
            let from = rng.u32(..count as u32) as usize;
            let to = rng.u32(..4 * widest as u32 + 1) as usize + from;
            let moved = places.remove(from);
            places.insert(to.saturating_sub(2 * widest).min(count - 1), moved);
            let next = Self::new(places, graph);
            let tolerance = 1.0 + 0.1 * (1.0 - attempt as f64 / tries as f64) * rng.f64();
            if next.width <= widest && next.rough_states <= current.rough_states * tolerance {
                if next.rough_states < best.rough_states {
                    best = Self { places: next.places.clone(), ..next };
                }
                current = next;
            }
        }
        best
    }
}

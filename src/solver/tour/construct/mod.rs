//! Builds a tour between two squares of a full rectangle, in time linear in its sides.
//!
//! The board is cut into slabs. The tour crosses those from the start's to the end's one after
//! another. Each slab beyond them is a detour: a move along its neighbour's border is replaced by a
//! step across, a route through the whole slab, and a step back. So every slab is a smaller problem
//! of the same kind, which is cut again the other way or solved by search. Nearly all slabs pose
//! the same few problems, and each is solved once.

mod layout;

use std::collections::hash_map::Entry;
use std::sync::Arc;

use layout::{Axis, Layout, Region};
use rustc_hash::FxHashMap;

use super::plan::{Piece, Slab, Stretch, Tour};
use super::search::{Goal, Graph, search};
use super::theorems::is_inner;
use crate::board::{Board, Size, Square};
use crate::solver::Budget;

/// A board with no side this long is too small to cut.
pub const SHORTEST_CUT_SIDE: u32 = 12;

pub struct Builder {
    seed: Option<u64>,
    pieces: FxHashMap<(Region, Square, Square), Option<Arc<Piece>>>,
    /// Each search is of a small block, and so needs no limit.
    budget: Budget,
}

/// A slab's piece, and how many of the squares of the piece it hangs from come before it.
type Hanging = (Arc<Piece>, usize);

impl Builder {
    pub fn new(seed: Option<u64>) -> Self {
        Self { seed, pieces: FxHashMap::default(), budget: Budget::untimed() }
    }

    /// `None` proves nothing: the board may be too small to cut, or have no such tour.
    pub fn tour(&mut self, size: Size, from: Square, to: Square) -> Option<Tour> {
        match (size.files(), size.ranks()) {
            (4, _) => self.four_wide(size, Axis::Up, from, to),
            (_, 4) => self.four_wide(size, Axis::Right, from, to),
            _ => self.cut_up(Region { size, half: None }, from, to),
        }
    }

    /// Every tour of a board four wide covers one half, makes a single move between inner squares,
    /// and covers the other. The halves are built apart.
    fn four_wide(&mut self, size: Size, axis: Axis, from: Square, to: Square) -> Option<Tour> {
        let [early, late] = [from, to].map(|end| Region { size, half: Some(end.is_dark()) });
        let middle = axis.length(size) / 2;
        let exit = [1, 2].map(|across| axis.square(middle, across));
        let exit = exit.into_iter().find(|&exit| early.includes(exit))?;
        let entry = Board::new(size).moves_from(exit).find(|&entry| is_inner(size, entry))?;
        let halves = [self.cut_up(early, from, exit)?, self.cut_up(late, entry, to)?];
        let mut squares = Vec::with_capacity(size.area());
        halves.iter().for_each(|half| half.append_to(&mut squares));
        Some(Tour::whole(size, squares))
    }

    fn piece(&mut self, region: Region, from: Square, to: Square) -> Option<Arc<Piece>> {
        if !region.colours_allow(from, to) {
            return None;
        }
        if let Some(known) = self.pieces.get(&(region, from, to)) {
            return known.clone();
        }
        let piece =
            self.route(region, from, to).map(|squares| Arc::new(Piece::new(region.size, squares)));
        self.pieces.insert((region, from, to), piece.clone());
        piece
    }

    fn route(&mut self, region: Region, from: Square, to: Square) -> Option<Vec<Square>> {
        if let Some(reverse) = self.pieces.get(&(region, to, from)) {
            return Some(reverse.as_ref()?.squares.iter().rev().copied().collect());
        }
        if let Some(tour) = self.cut_up(region, from, to) {
            let mut squares = Vec::new();
            tour.append_to(&mut squares);
            return Some(squares);
        }
        let include = |square| region.includes(square);
        let graph = Graph::new(region.size, region.size.area(), include, &self.budget).ok()?;
        search(graph, Goal::Between(from, to), self.seed, &self.budget).ok()?
    }

    fn cut_up(&mut self, region: Region, from: Square, to: Square) -> Option<Tour> {
        let layout = Layout::new(region, from, to)?;
        let (first, last) = (layout.slab_of(from), layout.slab_of(to));
        let (low, high) = (first.min(last), first.max(last));
        let mut order: Vec<usize> = (low..=high).collect();
        if first > last {
            order.reverse();
        }
        let mut chain =
            self.chain(&layout, &order, layout.inside(first, from), layout.inside(last, to))?;
        if first > last {
            chain.reverse();
        }
        let below: Vec<usize> = (0..=low).rev().collect();
        let above: Vec<usize> = (high..layout.slab_count()).collect();
        let hung_below = self.detours(&layout, &below, chain.first()?)?;
        let hung_above = self.detours(&layout, &above, chain.last()?)?;

        let mut stretches = Vec::with_capacity(2 * layout.slab_count());
        for slab in order {
            let mut sides = [(&below, &hung_below), (&above, &hung_above)];
            sides.sort_by_key(|(_, hung)| hung.first().map(|&(_, after)| after));
            let mut done = 0;
            for (slabs, hung) in sides.into_iter().filter(|(slabs, _)| slabs[0] == slab) {
                done = out_and_back(slabs, hung, done, &mut stretches);
            }
            stretches.push(Stretch { slab, squares: done..chain[slab - low].squares.len() });
        }
        let pieces = hung_below.into_iter().rev().map(|(piece, _)| piece);
        let pieces = pieces.chain(chain).chain(hung_above.into_iter().map(|(piece, _)| piece));
        let slabs = pieces.enumerate().map(|(slab, piece)| Slab::new(piece, layout.origin(slab)));
        Some(Tour::assemble(slabs.collect(), stretches))
    }

    /// Routes through `slabs` in turn, with the same move across every cut.
    fn chain(
        &mut self,
        layout: &Layout,
        slabs: &[usize],
        from: Square,
        to: Square,
    ) -> Option<Vec<Arc<Piece>>> {
        let &[first, ref middle @ .., last] = slabs else {
            return Some(vec![self.piece(layout.slab(slabs[0])?, from, to)?]);
        };
        layout.crossings(first, slabs[1]).find_map(|(exit, entry)| {
            let mut pieces = vec![self.piece(layout.slab(first)?, from, exit)?];
            // The slabs in the middle are all alike, but the first and last may be longer.
            let moved = |square: Square, like: [usize; 2], slab: usize, neighbour: usize| {
                let depth = layout.axis.along(square) - layout.border(like[0], like[1]).start;
                let along = layout.border(slab, neighbour).start + depth;
                layout.axis.square(along, layout.axis.across(square))
            };
            if let Some(&slab) = middle.first() {
                let exit = moved(exit, [first, slab], slab, last);
                let piece = self.piece(layout.slab(slab)?, entry, exit)?;
                pieces.extend(std::iter::repeat_n(piece, middle.len()));
            }
            let entry = moved(entry, [slabs[1], first], last, first);
            pieces.push(self.piece(layout.slab(last)?, entry, to)?);
            Some(pieces)
        })
    }

    /// Hangs each of `slabs` after the first, whose piece is `root`, from the one before it.
    fn detours(
        &mut self,
        layout: &Layout,
        slabs: &[usize],
        root: &Arc<Piece>,
    ) -> Option<Vec<Hanging>> {
        let mut hung: Vec<Hanging> = Vec::with_capacity(slabs.len());
        let mut known: FxHashMap<*const Piece, Hanging> = FxHashMap::default();
        for pair in slabs.windows(2) {
            let host = hung.last().map_or(root, |(piece, _)| piece);
            let hanging = match known.entry(Arc::as_ptr(host)) {
                Entry::Occupied(entry) => entry.into_mut(),
                Entry::Vacant(entry) => entry.insert(self.hang(layout, pair[0], host, pair[1])?),
            };
            hung.push(hanging.clone());
        }
        Some(hung)
    }

    fn hang(&mut self, layout: &Layout, slab: usize, host: &Piece, next: usize) -> Option<Hanging> {
        let (axis, border, region) = (layout.axis, layout.border(slab, next), layout.slab(next)?);
        let squares = &host.squares;
        let ends = |after: usize| [squares[after - 1], squares[after]];
        let mut along_border: Vec<usize> = (1..squares.len())
            .filter(|&after| ends(after).iter().all(|&end| border.contains(&axis.along(end))))
            .collect();
        // Nearly every route makes the same move at its corner, so taking that one repeats pieces.
        let from_corner = |end: Square| {
            axis.across(end) * 2 + u32::from((axis.along(end) == border.start) == (next > slab))
        };
        while let Some(nearest) = (0..along_border.len())
            .min_by_key(|&place| ends(along_border[place]).map(from_corner).into_iter().min())
        {
            let after = along_border.swap_remove(nearest);
            let [leave, rejoin] = ends(after);
            let mut routes = layout.moves_into(slab, leave, next).flat_map(|entry| {
                layout.moves_into(slab, rejoin, next).map(move |exit| (entry, exit))
            });
            if let Some(piece) = routes.find_map(|(entry, exit)| self.piece(region, entry, exit)) {
                return Some((piece, after));
            }
        }
        None
    }
}

/// Walks the first of `slabs` from its square `done` to its detour, then out through the others
/// and back. Returns how many of that first slab's squares are then done.
fn out_and_back(
    slabs: &[usize],
    hung: &[Hanging],
    done: usize,
    stretches: &mut Vec<Stretch>,
) -> usize {
    let Some(&(_, leaves_after)) = hung.first() else { return done };
    stretches.push(Stretch { slab: slabs[0], squares: done..leaves_after });
    let turn = |depth: usize| hung.get(depth + 1).map_or(0, |&(_, after)| after);
    for (depth, &slab) in slabs[1..hung.len()].iter().enumerate() {
        stretches.push(Stretch { slab, squares: 0..turn(depth) });
    }
    for (depth, (piece, _)) in hung.iter().enumerate().rev() {
        stretches
            .push(Stretch { slab: slabs[depth + 1], squares: turn(depth)..piece.squares.len() });
    }
    leaves_after
}

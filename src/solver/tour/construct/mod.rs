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

    /// `None` proves nothing, though it has only been seen where there is no such tour.
    pub fn tour(&mut self, size: Size, from: Square, to: Square) -> Option<Tour> {
        let region = Region { size, half: None };
        match (size.files(), size.ranks()) {
            (4, _) => self.four_wide(size, Axis::Up, from, to),
            (_, 4) => self.four_wide(size, Axis::Right, from, to),
            _ => self.region_tour(region, from, to),
        }
    }

    fn region_tour(&mut self, region: Region, from: Square, to: Square) -> Option<Tour> {
        match Layout::new(region, from, to) {
            Some(layout) => self.cut_up(&layout, from, to),
            None => self.piece(region, from, to).map(Tour::of_piece),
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
        let halves = [self.region_tour(early, from, exit)?, self.region_tour(late, entry, to)?];
        let mut squares = Vec::with_capacity(size.area());
        halves.iter().for_each(|half| half.append_to(&mut squares));
        Some(Tour::of_piece(Arc::new(Piece::new(size, squares))))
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
        if let Some(tour) =
            Layout::new(region, from, to).and_then(|layout| self.cut_up(&layout, from, to))
        {
            let mut squares = Vec::new();
            tour.append_to(&mut squares);
            return Some(squares);
        }
        let (size, include) = (region.size, |square| region.includes(square));
        let graph = Graph::new(size, size.area(), size.squares(), include, &self.budget).ok()?;
        search(graph, Goal::Between(from, to), self.seed, &self.budget).ok()?
    }

    fn cut_up(&mut self, layout: &Layout, from: Square, to: Square) -> Option<Tour> {
        let (first, last) = (layout.slab_of(from), layout.slab_of(to));
        let (low, high) = (first.min(last), first.max(last));
        let mut order: Vec<usize> = (low..=high).collect();
        if first > last {
            order.reverse();
        }
        let mut chain =
            self.chain(layout, &order, layout.inside(first, from), layout.inside(last, to))?;
        if first > last {
            chain.reverse();
        }
        let below: Vec<usize> = (0..=low).rev().collect();
        let above: Vec<usize> = (high..layout.slab_count()).collect();
        let hung_below = self.detours(layout, &below, chain.first()?)?;
        let hung_above = self.detours(layout, &above, chain.last()?)?;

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
        // The slabs in the middle are all alike, and every cut offers the same moves.
        let into_last = layout.crossings(slabs[middle.len()], last);
        layout.crossings(first, slabs[1]).zip(into_last).find_map(|(early, late)| {
            let mut pieces = vec![self.piece(layout.slab(first)?, from, early.0)?];
            if let Some(&slab) = middle.first() {
                let piece = self.piece(layout.slab(slab)?, early.1, late.0)?;
                pieces.extend(std::iter::repeat_n(piece, middle.len()));
            }
            pieces.push(self.piece(layout.slab(last)?, late.1, to)?);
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
        let on_border = |square: Square| border.contains(&axis.along(square));
        // Nearly every route makes the same move at its corner, so taking that one repeats pieces.
        let corner = axis.square(if next > slab { border.end - 1 } else { 0 }, 0);
        let mut steps: Vec<(usize, &[Square])> = (1..)
            .zip(host.squares.windows(2))
            .filter(|(_, step)| on_border(step[0]) && on_border(step[1]))
            .collect();
        if let Some(place) = steps.iter().position(|(_, step)| step.contains(&corner)) {
            steps.swap(0, place);
        }
        steps.into_iter().find_map(|(after, step)| {
            let exits =
                |entry| layout.moves_into(slab, step[1], next).map(move |exit| (entry, exit));
            let mut ends = layout.moves_into(slab, step[0], next).flat_map(exits);
            Some((ends.find_map(|(entry, exit)| self.piece(region, entry, exit))?, after))
        })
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

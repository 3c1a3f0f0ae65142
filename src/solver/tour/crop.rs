//! Crops a large board to the part that needs searching.
//!
//! Only the squares round holes, visited squares and the two ends are irregular. A crop keeps
//! those and a corridor that joins them, along which the tour evens out their colours:
//!
//! ```text
//! ....###...........
//! ....#o#...........    o  an irregular square
//! ....##########....    #  the crop
//! ...........#o#....    .  plain rectangles
//! ...........###....
//! ```
//!
//! What is left is plain rectangles with an even number of squares. Each is toured by construction
//! and becomes a detour from the route that the search finds through the crop.

use std::ops::Range;

use super::construct::Builder;
use super::plan::{Insert, Tour};
use super::search::Pace;
use crate::board::{Board, Size, Square};
use crate::solver::{Budget, GaveUp};

/// Up to this many squares, searching the whole board takes about a millisecond.
const SMALL_AREA: usize = 4096;
/// A board on which more than one square in this many is irregular has little to crop.
const SQUARES_PER_IRREGULAR: usize = 64;
/// So far from a crop's edge, no irregular square can combine with it into a false obstacle.
const LEAST_MARGIN: u32 = 8;
/// Any two squares of different colours are joined by a tour of a rectangle this wide.
const LEAST_SIDE: u32 = 6;
/// A route is all but sure to make a move along an edge this long.
const LEAST_GAP: u32 = 24;

pub struct Crop {
    size: Size,
    /// From left to right.
    kept: Vec<Area>,
}

struct Area {
    files: Range<u32>,
    ranks: Range<u32>,
}

impl Crop {
    /// Crops round the holes and `marked` for as long as they save much, and then the whole board.
    pub fn ever_wider(board: &Board, marked: [&[Square]; 2]) -> impl Iterator<Item = Self> + use<> {
        let size = board.size();
        let count = board.blocked().len() + marked[0].len() + marked[1].len();
        let mut irregular = Vec::new();
        if size.area() > SMALL_AREA.max(count * SQUARES_PER_IRREGULAR)
            && size.files().min(size.ranks()) >= LEAST_SIDE
        {
            irregular.extend(board.blocked().iter().chain(marked.concat()));
            irregular.sort();
        }
        let whole = Area { files: 0..size.files(), ranks: 0..size.ranks() };
        std::iter::successors(Some(LEAST_MARGIN), |margin| margin.checked_mul(2))
            .map_while(move |margin| Self::new(size, &irregular, margin))
            .take_while(move |crop| crop.area() <= size.area() / 2)
            .chain([Self { size, kept: vec![whole] }])
    }

    fn new(size: Size, irregular: &[Square], margin: u32) -> Option<Self> {
        let mut ranks: Vec<u32> = irregular.iter().map(|square| square.rank).collect();
        let middle = ranks.len().checked_sub(1)? / 2;
        let corridor = widen(*ranks.select_nth_unstable(middle).1, margin, size.ranks());
        let mut kept: Vec<Area> = Vec::new();
        for square in irregular {
            let files = widen(square.file, margin, size.files());
            let ranks = spanning(&widen(square.rank, margin, size.ranks()), &corridor);
            match kept.last_mut() {
                Some(last) if files.start < last.files.end + LEAST_GAP => {
                    last.files.end = files.end;
                    last.ranks = spanning(&last.ranks, &ranks);
                }
                Some(last) => {
                    let gap = Area { files: last.files.end..files.start, ranks: corridor.clone() };
                    kept.extend([gap, Area { files, ranks }]);
                }
                None => kept.push(Area { files, ranks }),
            }
        }
        Some(Self { size, kept })
    }

    fn area(&self) -> usize {
        self.kept.iter().map(|area| area.files.len() * area.ranks.len()).sum()
    }

    /// How many squares are left out. Half are of each colour.
    pub fn left_out(&self) -> usize {
        self.size.area() - self.area()
    }

    /// By file and then rank.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        let file = |area: &Area, file| area.ranks.clone().map(move |rank| Square::new(file, rank));
        self.kept.iter().flat_map(move |area| area.files.clone().flat_map(move |at| file(area, at)))
    }

    /// The plain rectangle that holds the square, if one does, with a number of its own.
    fn plain_at(&self, square: Square) -> Option<(usize, Area)> {
        let (files, ranks) = (self.size.files(), self.size.ranks());
        let place = self.kept.partition_point(|area| area.files.end <= square.file);
        let (side, files, ranks) = match self.kept.get(place) {
            None => (0, self.kept.last()?.files.end..files, 0..ranks),
            Some(area) if square.file < area.files.start => (0, 0..area.files.start, 0..ranks),
            Some(area) if area.ranks.contains(&square.rank) => return None,
            Some(area) if square.rank < area.ranks.start => {
                (1, area.files.clone(), 0..area.ranks.start)
            }
            Some(area) => (2, area.files.clone(), area.ranks.end..ranks),
        };
        Some((place * 3 + side, Area { files, ranks }))
    }

    /// Turns a route through the crop into one through the whole board. `None` when it passes some
    /// rectangle without a move along its edge.
    pub fn fill_out(
        &self,
        route: Vec<Square>,
        seed: Option<u64>,
        budget: &Budget,
    ) -> Result<Option<Tour>, GaveUp> {
        let mut missing = self.left_out();
        let mut inserts = Vec::new();
        if missing > 0 {
            let (plain, mut pace) = (Board::new(self.size), Pace::new(budget));
            let mut builder = Builder::new(seed);
            let mut is_toured = vec![false; self.kept.len() * 3 + 1];
            for (after, step) in (1..).zip(route.windows(2)) {
                pace.step()?;
                for entry in plain.moves_from(step[0]) {
                    let untoured = self.plain_at(entry).filter(|&(number, _)| !is_toured[number]);
                    let Some((number, area)) = untoured else { continue };
                    let exit = plain.moves_from(step[1]).find(|&exit| area.contains(exit));
                    if let Some(tour) = exit.and_then(|exit| area.tour(entry, exit, &mut builder)) {
                        budget.check()?;
                        is_toured[number] = true;
                        missing -= area.files.len() * area.ranks.len();
                        inserts.push(Insert { after, origin: area.origin(), tour });
                        break;
                    }
                }
            }
        }
        Ok((missing == 0).then(|| Tour::with_inserts(self.size, route, inserts)))
    }
}

impl Area {
    fn origin(&self) -> Square {
        Square::new(self.files.start, self.ranks.start)
    }

    fn contains(&self, square: Square) -> bool {
        self.files.contains(&square.file) && self.ranks.contains(&square.rank)
    }

    fn tour(&self, entry: Square, exit: Square, builder: &mut Builder) -> Option<Tour> {
        let size = Size::new(self.files.len() as u32, self.ranks.len() as u32).ok()?;
        let inside =
            |at: Square| Square::new(at.file - self.files.start, at.rank - self.ranks.start);
        builder.tour(size, inside(entry), inside(exit))
    }
}

/// The lines round `line` that leave, on each side, none or an even number that can be toured.
fn widen(line: u32, margin: u32, length: u32) -> Range<u32> {
    let spare = |lines: u32| {
        Some(lines.saturating_sub(margin) / 2 * 2).filter(|&spare| spare >= LEAST_SIDE)
    };
    spare(line).unwrap_or(0)..length - spare(length - 1 - line).unwrap_or(0)
}

fn spanning(one: &Range<u32>, other: &Range<u32>) -> Range<u32> {
    one.start.min(other.start)..one.end.max(other.end)
}

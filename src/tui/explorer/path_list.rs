//! The list of paths. It never holds more than a screenful or two of them.

use std::sync::Arc;

use num_bigint::BigUint;

use super::Picks;
use crate::board::{Board, Notation, Square};
use crate::deliver::Subject;
use crate::solver::paths::{Lengths, ShortestPaths, SimplePaths, count_simple};
use crate::solver::{Budget, GaveUp};
use crate::tui::action::{Action, Motion};
use crate::tui::effect::{Effect, Lane};
use crate::tui::notice::Notice;
use crate::tui::task::{Pace, State, Task, settled};
use crate::words::{brief_count, length};

/// Longer paths are fetched in windows of three blocks, with the selection in the middle one.
const BLOCK: usize = 64;
/// A count that nobody asked for outright should not crowd a shared machine.
const COUNT_MEMORY: usize = 512 << 20;

/// The picks, with the cursor standing in for the end until one is picked.
#[derive(Clone, PartialEq)]
pub struct Ends {
    board: Board,
    notation: Notation,
    start: Square,
    end: Square,
}

#[derive(Clone, PartialEq)]
pub struct Query {
    ends: Ends,
    pub through: Option<Square>,
    with_crossings: bool,
}

/// Some consecutive longer paths.
#[derive(Clone, Default)]
struct Window {
    first: BigUint,
    paths: Arc<Vec<Vec<Square>>>,
}

#[derive(Default)]
pub struct PathList {
    pub shortest: Task<Query, Arc<ShortestPaths>>,
    pub count: Task<(Ends, usize), BigUint>,
    fetch: Task<(Ends, usize, BigUint), Window>,
    /// The last window fetched, which stays on screen while the next is on its way.
    window: Window,
    pub selected: BigUint,
    /// How many moves longer than the shortest the listed paths are. Colours make it even.
    extra_moves: usize,
    filtered: bool,
    pub shows_crossings: bool,
}

impl PathList {
    pub fn catch_up(
        &mut self,
        picks: Option<Picks>,
        cursor: Square,
        quick: bool,
        effects: &mut Vec<Effect>,
    ) {
        let through = Some(cursor).filter(|_| self.filtered);
        let query = picks.map(|Picks { board, notation, start, end }| {
            let ends = Ends { board, notation, start, end: end.unwrap_or(cursor) };
            Query { ends, through, with_crossings: self.shows_crossings }
        });
        let listed = |query: &Query| {
            (query.ends.board.clone(), query.ends.start, query.ends.end, query.through)
        };
        if query.as_ref().map(listed) != self.shortest.key().map(listed) {
            self.rewind();
        }
        self.shortest.want(query, Pace::quick_if(quick, Lane::Paths), effects, solve);

        let longer = self.shortest.key().map(|query| query.ends.clone()).zip(self.longer_moves());
        self.count.want(longer.clone(), Pace::Slow(Lane::Count), effects, count);
        let first = (&self.selected / BLOCK).max(1_u8.into()) * BLOCK - BLOCK;
        self.fetch.want(
            longer.map(|(ends, moves)| (ends, moves, first)),
            Pace::Slow(Lane::Rows),
            effects,
            fetch,
        );
        if let Some(window) = self.fetch.value() {
            self.window = window.clone();
        }
    }

    /// The length of the listed paths, when they are not the shortest.
    pub fn longer_moves(&self) -> Option<usize> {
        self.shortest
            .value()
            .filter(|_| self.extra_moves > 0)
            .map(|paths| paths.moves() + self.extra_moves)
    }

    /// The shortest paths, when they are what is listed.
    pub fn listed_shortest(&self) -> Option<&ShortestPaths> {
        self.shortest.value().filter(|_| self.extra_moves == 0).map(Arc::as_ref)
    }

    pub fn total(&self) -> Option<&BigUint> {
        self.listed_shortest().map(ShortestPaths::count).or(self.count.value())
    }

    /// Why the longer paths are not on screen.
    pub fn fetch_status(&self) -> Option<String> {
        match &self.fetch.state {
            State::Running(running) => Some(running.describe("searching")),
            State::Failed(why) => Some(why.clone()),
            _ => None,
        }
    }

    /// Up to `most` paths from row `first`, as far as they are to hand.
    pub fn rows(&self, first: &BigUint, most: usize) -> Vec<Vec<Square>> {
        if let Some(paths) = self.listed_shortest() {
            let mut listing = paths.listing(first);
            return (0..most).map_while(|_| listing.next_path().map(<[Square]>::to_vec)).collect();
        }
        let Window { first: held, paths } = &self.window;
        let skipped = (first >= held).then(|| usize::try_from(first - held).ok()).flatten();
        paths.iter().skip(skipped.unwrap_or(usize::MAX)).take(most).cloned().collect()
    }

    pub fn selected_path(&self) -> Option<Vec<Square>> {
        self.rows(&self.selected, 1).pop()
    }

    /// The longer paths that are to hand, which stand in for the rest on the board.
    pub fn nearby_paths(&self) -> &[Vec<Square>] {
        &self.window.paths
    }

    pub fn subject(&self) -> Option<Subject> {
        let (paths, query) = (self.shortest.value()?, self.shortest.key()?);
        let board = query.ends.board.clone();
        Some(match self.longer_moves() {
            None => Subject::Shortest { board, paths: paths.clone(), through: query.through },
            Some(_) if self.window.paths.is_empty() => return None,
            Some(moves) => Subject::Simple {
                board,
                from: paths.from(),
                to: paths.to(),
                lengths: Lengths::Exactly(moves),
            },
        })
    }

    pub fn is_working(&self) -> bool {
        self.shortest.is_running() || self.count.is_running() || self.fetch.is_running()
    }

    pub fn stop(&mut self) -> bool {
        self.shortest.stop() | self.count.stop() | self.fetch.stop()
    }

    /// Back to all the shortest paths. True when that changes the list.
    pub fn widen(&mut self) -> bool {
        let narrowed =
            std::mem::take(&mut self.filtered) | (std::mem::take(&mut self.extra_moves) > 0);
        if narrowed {
            self.rewind();
        }
        narrowed
    }

    fn rewind(&mut self) {
        (self.selected, self.window) = Default::default();
    }

    pub fn act(&mut self, action: Action, page: usize) -> Option<Notice> {
        match action {
            Action::Move(Motion::Home) => self.selected = BigUint::ZERO,
            Action::Move(Motion::End) => {
                self.selected = self.last_known()?;
                return self
                    .total()
                    .is_none()
                    .then(|| Notice::plain("The last path is known once the count is"));
            }
            Action::Move(motion) => self.shift(motion.rows(page)),
            Action::Row(offset) => self.shift(offset),
            Action::More => return self.lengthen(),
            Action::Less if self.extra_moves == 0 => {
                return Some(Notice::plain("No paths are shorter than these"));
            }
            Action::Less => {
                self.extra_moves -= 2;
                self.rewind();
            }
            Action::Filter | Action::Crossings if self.extra_moves > 0 => {
                return Some(Notice::plain(
                    "That works on the shortest paths: - goes back to them",
                ));
            }
            Action::Filter => {
                self.filtered ^= true;
                return Some(Notice::switched("Only paths through the cursor:", self.filtered));
            }
            Action::Crossings => self.shows_crossings ^= true,
            _ => {}
        }
        None
    }

    fn lengthen(&mut self) -> Option<Notice> {
        let Some((paths, query)) = self.shortest.value().zip(self.shortest.key()) else {
            return Some(Notice::plain("There are no paths here to lengthen"));
        };
        let (moves, squares) =
            (paths.moves() + self.extra_moves + 2, query.ends.board.open_count());
        if moves >= squares {
            return Some(Notice::plain(format!(
                "The board has no room for a path of {}",
                length(moves)
            )));
        }
        (self.extra_moves, self.filtered) = (self.extra_moves + 2, false);
        self.rewind();
        None
    }

    fn last_known(&self) -> Option<BigUint> {
        let known =
            self.total().cloned().unwrap_or_else(|| &self.window.first + self.window.paths.len());
        (known > BigUint::ZERO).then(|| known - 1_u8)
    }

    fn shift(&mut self, by: isize) {
        let distance = BigUint::from(by.unsigned_abs());
        self.selected = match self.last_known() {
            Some(last) if by >= 0 => last.min(&self.selected + distance),
            _ => &self.selected - distance.min(self.selected.clone()),
        };
    }

    /// `number` counts from 1, as the list does.
    pub fn go_to(&mut self, number: &BigUint) -> Result<(), String> {
        let rows = self.last_known().ok_or("there are no paths to go to")? + 1_u8;
        if *number == BigUint::ZERO || *number > rows {
            let (number, rows) = (brief_count(number), brief_count(rows));
            return Err(match self.total() {
                Some(_) => format!("there is no path {number}: choose 1 to {rows}"),
                None => format!(
                    "until the paths are counted, choose 1 to {rows}; `knightwalk paths --nth` goes further"
                ),
            });
        }
        self.selected = number - 1_u8;
        Ok(())
    }
}

fn solve(query: Query, budget: &Budget) -> Result<Arc<ShortestPaths>, String> {
    let Ends { board, notation, start, end } = query.ends;
    let gave_up = |why: GaveUp| why.to_string();
    if !board.is_open(end) {
        return Err(format!("{} is blocked", notation.name(end)));
    }
    let mut paths = settled(ShortestPaths::between(&board, start, end, budget), |none| {
        none.describe(notation)
    })?;
    if let Some(square) = query.through {
        let crossing = paths.through(square, budget).map_err(gave_up)?;
        paths = crossing
            .ok_or_else(|| format!("no shortest path crosses {}", notation.name(square)))?;
    }
    if query.with_crossings {
        paths.prepare_crossings(budget).map_err(gave_up)?;
    }
    Ok(Arc::new(paths))
}

fn count((ends, moves): (Ends, usize), budget: &Budget) -> Result<BigUint, String> {
    let budget = budget.clone().with_memory_limit(COUNT_MEMORY.min(budget.memory_limit()));
    count_simple(&ends.board, ends.start, ends.end, Lengths::Exactly(moves), &budget)
        .map_err(|why| why.to_string())
}

fn fetch((ends, moves, first): (Ends, usize, BigUint), budget: &Budget) -> Result<Window, String> {
    let mut stream = SimplePaths::new(&ends.board, ends.start, ends.end, Lengths::Exactly(moves));
    let mut paths = Vec::new();
    if !stream.seek(&first, budget).map_err(|why| why.to_string())? {
        return Err(stream.why_none().describe(ends.notation));
    }
    while paths.len() < 3 * BLOCK
        && let Some(path) = stream.next_path(budget).map_err(|why| why.to_string())?
    {
        paths.push(path.to_vec());
    }
    Ok(Window { first, paths: Arc::new(paths) })
}

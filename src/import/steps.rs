//! A list of squares in any spelling, and the walk that finds its first fault.

use super::written::Reading;
use super::{Written, WrittenFault};
use crate::board::{Board, Numbering, Route, Square};

pub(super) struct Steps<T> {
    /// The start, then where each move lands.
    pub items: Vec<T>,
    from_to: bool,
    /// The first from-to move that starts somewhere else than the last one ended, and where.
    disjoint: Option<(usize, T)>,
}

impl<T: Copy + PartialEq> Steps<T> {
    pub fn plain(items: Vec<T>) -> Self {
        Self { items, from_to: false, disjoint: None }
    }

    /// Reads from-to moves if the layout says so (`in_twos`), or if most squares are doubled.
    pub fn new(items: Vec<T>, in_twos: bool) -> Self {
        let doubled = items.windows(2).filter(|two| two[0] == two[1]).count();
        let joints = items.len().saturating_sub(1) / 2;
        if !(in_twos && joints > 0 || doubled >= 2 && doubled * 2 > joints) {
            return Self::plain(items);
        }
        let disjoint = (1..=joints)
            .find(|joint| items[2 * joint - 1] != items[2 * joint])
            .map(|joint| (joint + 1, items[2 * joint]));
        let landings = items.iter().skip(1).step_by(2);
        let items = items.iter().take(1).chain(landings).copied().collect();
        Self { items, from_to: true, disjoint }
    }

    pub fn squares(&self, locate: impl Fn(T) -> Option<Square>) -> Vec<Option<Square>> {
        self.items.iter().copied().map(locate).collect()
    }

    /// `noun` says what the items are; `spell` writes one that `locate` finds no square for.
    pub fn walk(
        &self,
        board: &Board,
        (noun, numbering): (&str, Numbering),
        locate: impl Fn(T) -> Option<Square>,
        spell: impl Fn(T) -> String,
    ) -> Reading {
        let square_of = |item, move_number| {
            locate(item)
                .ok_or_else(|| WrittenFault::NoSuchSquare { move_number, written: spell(item) })
        };
        let (mut route, mut returns_to_start) = (Route::empty(board), false);
        let mut step = |move_number: usize, item: Option<T>| {
            if let Some((_, from)) = self.disjoint.filter(|&(number, _)| number == move_number) {
                let (from, knight) =
                    (square_of(from, move_number)?, route.last().unwrap_or_default());
                return Err(WrittenFault::Disjoint { move_number, from, knight });
            }
            let Some(item) = item else { return Ok(()) };
            let square = square_of(item, move_number)?;
            if move_number + 1 == self.items.len()
                && route.first() == Some(square)
                && route.last().is_some_and(|last| last.is_knight_move_from(square))
            {
                returns_to_start = true;
                return Ok(());
            }
            route.push(square).map_err(WrittenFault::Move)
        };
        // One step past the end, where a from-to move may have lost its other half.
        let fault = (0..=self.items.len())
            .find_map(|number| step(number, self.items.get(number).copied()).err());

        let open = |item| locate(item).filter(|&square| board.is_open(square));
        let legal = |two: &&[T]| {
            open(two[0]).zip(open(two[1])).is_some_and(|(from, to)| to.is_knight_move_from(from))
        };
        let legal_moves = self.items.windows(2).filter(legal).count();
        let form = match self.from_to {
            true => format!("from-to moves between {noun}"),
            false => format!("a list of {noun}"),
        };
        let returns_to_start = returns_to_start && fault.is_none();
        Reading {
            written: Written {
                route,
                fault,
                returns_to_start,
                form,
                assumptions: Vec::new(),
                numbering,
            },
            legal_moves,
            illegal_moves: self.items.len().saturating_sub(1) - legal_moves,
            doubt: None,
        }
    }
}

//! Follows a route that someone played through the method's rules.

use super::order::Order;
use super::rules::{Departure, Position};
use crate::board::Square;

/// The first move that leaves the method.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    pub move_number: usize,
    pub departure: Departure,
}

/// A route read against one order of systems.
pub(super) struct Reading {
    pub order: Order,
    /// One for each square before the slip.
    pub positions: Vec<Position>,
    pub slip: Option<Slip>,
}

/// `squares` is a legal route on the standard board.
pub(super) fn readings(squares: &[Square], end: Option<Square>) -> impl Iterator<Item = Reading> {
    let orders = squares.first().into_iter().flat_map(move |&start| Order::all(start, end));
    orders.map(|order| {
        let mut positions = vec![Position::start(squares[0])];
        let slip = squares.iter().enumerate().skip(1).find_map(|(move_number, &square)| {
            let next = positions[move_number - 1].advance(square, &order);
            next.map(|position| positions.push(position))
                .err()
                .map(|departure| Slip { move_number, departure })
        });
        Reading { order, positions, slip }
    })
}

/// The reading under which the route keeps to the method longest.
pub(super) fn kindest_reading(squares: &[Square], end: Option<Square>) -> Option<Reading> {
    readings(squares, end).max_by_key(|reading| reading.positions.len())
}

/// `None` when a legal route on the standard board follows the method as far as it goes.
pub fn first_slip(squares: &[Square], end: Option<Square>) -> Option<Slip> {
    kindest_reading(squares, end)?.slip
}

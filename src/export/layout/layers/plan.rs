//! The heights of everything in the layers, before they are scaled to the page.
//!
//! Each arrow has a port of its own on the side of a box, so that no two heads overlap.

use super::columns::Columns;
use crate::export::layout::bundle::Bundle;

/// The distance between parallel arrows.
pub const LANE: f32 = 5.5;
const SMALLEST_BOX: f32 = 26.0;
const BOX_GAP: f32 = 9.0;
/// A short column spreads out, but leaves no more than this between two slots.
const WIDEST_GAP: f32 = 70.0;

pub struct Plan {
    pub height: f32,
    /// The middle of each slot.
    pub middles: Vec<f32>,
    pub heights: Vec<f32>,
    /// For each edge, the heights at which it leaves its tail and meets its head.
    pub ports: Vec<[f32; 2]>,
}

/// The widths of a bundle's lines and of their heads.
pub fn widths(bundle: Bundle) -> (f32, f32) {
    match bundle {
        Bundle::Single => (1.3, 6.5),
        Bundle::Apart(_) => (1.1, LANE - 0.5),
        Bundle::Thick { weight, .. } => (1.4 + 5.0 * weight, 6.5 + 7.0 * weight),
    }
}

fn breadth(bundle: Bundle) -> f32 {
    widths(bundle).1 + (bundle.lanes().len() - 1) as f32 * LANE + 1.0
}

impl Plan {
    pub fn new(columns: &Columns, bundles: &[Bundle], boxes: usize) -> Self {
        let Columns { order, column_of, chains, .. } = columns;
        // For each side of each box: the slot that a port leads to, its edge, and which end it is.
        let mut sides = vec![[Vec::new(), Vec::new()]; boxes];
        let mut heights = vec![0.0; column_of.len()];
        for (edge, chain) in chains.iter().enumerate() {
            let last = chain.len() - 1;
            for (end, (slot, next)) in [(0, 1), (last, last - 1)].into_iter().enumerate() {
                let side = usize::from(column_of[chain[next]] > column_of[chain[slot]]);
                sides[chain[slot]][side].push((chain[next], edge, end));
            }
            for &slot in &chain[1..last] {
                heights[slot] = breadth(bundles[edge]);
            }
        }
        let side_breadth = |side: &[(usize, usize, usize)]| -> f32 {
            side.iter().map(|&(_, edge, _)| breadth(bundles[edge])).sum()
        };
        for (height, [left, right]) in heights.iter_mut().zip(&sides) {
            *height = (side_breadth(left).max(side_breadth(right)) + 6.0).max(SMALLEST_BOX);
        }

        let gap = |slot: usize| if slot < boxes { BOX_GAP } else { 0.0 };
        let packed =
            |column: &Vec<usize>| column.iter().map(|&slot| heights[slot] + gap(slot)).sum();
        let height = order.iter().map(packed).fold(0.0, f32::max);
        let mut middles = vec![0.0; column_of.len()];
        for column in order {
            let count = column.len() as f32;
            let spread = ((height - packed(column)) / (count + 1.0)).min(WIDEST_GAP);
            let mut top = (height - packed(column) - spread * count) / 2.0;
            for &slot in column {
                let room = heights[slot] + gap(slot) + spread;
                middles[slot] = top + room / 2.0;
                top += room;
            }
        }

        let mut ports = vec![[0.0; 2]; chains.len()];
        for (slot, both) in sides.iter_mut().enumerate() {
            for side in both {
                side.sort_by(|one, other| middles[one.0].total_cmp(&middles[other.0]));
                let mut top = middles[slot] - side_breadth(side) / 2.0;
                for &(_, edge, end) in side.iter() {
                    ports[edge][end] = top + breadth(bundles[edge]) / 2.0;
                    top += breadth(bundles[edge]);
                }
            }
        }
        Self { height, middles, heights, ports }
    }
}

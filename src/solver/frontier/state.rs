//! A state of the frontier, packed into one integer: a code for each slot, then a small counter.

use std::hash::Hash;
use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

/// What a frontier square has so far. From [`FIRST_MATE`] on: one move, on a piece of path whose
/// other end is in the slot that the code names.
pub(super) type Code = u32;
/// No move yet. Also the code of a slot that is not in use.
pub(super) const BARE: Code = 0;
/// Takes no more moves.
pub(super) const FULL: Code = 1;
/// Needs one more move, and its piece leads back to an end of the whole path.
pub(super) const TAIL: Code = 2;
pub(super) const FIRST_MATE: Code = 3;

pub(super) const MAX_SLOTS: usize = u128::SLOTS;

#[inline]
pub(super) fn mate_in(slot: u32) -> Code {
    FIRST_MATE + slot
}

pub(super) trait State:
    Copy
    + Eq
    + Hash
    + From<u32>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const CODE_BITS: u32;
    const SLOTS: usize;
    const COUNTER_SHIFT: u32 = Self::CODE_BITS * Self::SLOTS as u32;
    const MAX_COUNTER: usize = (1 << (8 * size_of::<Self>() as u32 - Self::COUNTER_SHIFT)) - 1;

    fn low_bits(self) -> u32;

    fn ones(self) -> u32;

    /// Quicker than counting the ones.
    fn has_two(self) -> bool;

    #[inline]
    fn code(self, slot: u32) -> Code {
        (self >> (slot * Self::CODE_BITS)).low_bits() & ((1 << Self::CODE_BITS) - 1)
    }

    #[inline]
    fn with_code(self, slot: u32, code: Code) -> Self {
        let place = |bits: u32| Self::from(bits) << (slot * Self::CODE_BITS);
        self & !place((1 << Self::CODE_BITS) - 1) | place(code)
    }

    #[inline]
    fn counter(self) -> u32 {
        (self >> Self::COUNTER_SHIFT).low_bits()
    }

    #[inline]
    fn with_counter(self, counter: u32) -> Self {
        self & !(!Self::from(0) << Self::COUNTER_SHIFT) | Self::from(counter) << Self::COUNTER_SHIFT
    }

    /// [`FULL`] in the given slots, and [`BARE`] in the others: a set of slots.
    fn marking(slots: impl Iterator<Item = u32>) -> Self {
        slots.fold(Self::from(0), |state, slot| state.with_code(slot, FULL))
    }

    /// Those of `slots` that hold the end of a piece of path.
    #[inline]
    fn ends_among(self, slots: Self) -> Self {
        (1..Self::CODE_BITS).fold(Self::from(0), |high, bit| high | self >> bit) & slots
    }

    #[inline]
    fn full_among(self, slots: Self) -> Self {
        self & slots & !self.ends_among(slots)
    }
}

macro_rules! state {
    ($integer:ty, $code_bits:expr, $slots:expr) => {
        impl State for $integer {
            const CODE_BITS: u32 = $code_bits;
            const SLOTS: usize = $slots;

            #[inline]
            fn low_bits(self) -> u32 {
                self as u32
            }

            #[inline]
            fn ones(self) -> u32 {
                self.count_ones()
            }

            #[inline]
            fn has_two(self) -> bool {
                self & self.wrapping_sub(1) != 0
            }
        }
    };
}

// A board with a side of 6 needs 13 slots, and one with a side of 10 needs 21.
state!(u64, 4, 13);
state!(u128, 5, 22);

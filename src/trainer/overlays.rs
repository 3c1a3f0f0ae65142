//! The teaching aids that can be laid over the board.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Quadrants,
    Patterns,
    System,
    DangerZone,
    OnwardMoves,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Overlays([bool; 5]);

impl Overlay {
    /// All but Warnsdorff's counts belong to the 8x8 method.
    pub fn needs_standard_board(self) -> bool {
        self != Self::OnwardMoves
    }
}

impl Overlays {
    pub fn of(shown: &[Overlay]) -> Self {
        let mut overlays = Self::default();
        shown.iter().for_each(|&overlay| overlays.toggle(overlay));
        overlays
    }

    pub fn shows(self, overlay: Overlay) -> bool {
        self.0[overlay as usize]
    }

    pub fn toggle(&mut self, overlay: Overlay) {
        self.0[overlay as usize] ^= true;
    }
}

//! What to show: marks, arrows and captions. No pixels, no cells.

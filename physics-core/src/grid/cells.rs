//! Which cell a point is in.

use crate::Rect;
use glam::DVec2;

/// A few circles in a large area get larger cells, so that empty ones cannot fill the memory.
const MOST_CELLS_PER_CIRCLE: usize = 4;
/// Cells are this much wider than asked for, so that rounding cannot put a whole cell between two
/// circles that overlap.
const SAFETY: f64 = 1.000_001;

/// An area cut into cells, which are numbered row by row.
///
/// There is a spare column on the left, one on the right and a spare row on top. They stay empty,
/// so a search can look at the neighbours of a cell without asking whether it is at the edge.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cells {
    origin: DVec2,
    cells_per_metre: DVec2,
    /// The last column and row that are in use, counted from 0 and without the spare ones.
    last_column: u32,
    last_row: u32,
}

impl Cells {
    /// Cells at least `width` wide and high, for this many `circles`.
    pub fn new(area: Rect, width: f64, circles: usize) -> Self {
        let most_along_a_side = (MOST_CELLS_PER_CIRCLE * circles).isqrt() as f64;
        let size = (area.size() / most_along_a_side).max(DVec2::splat(width * SAFETY));
        let last = area.size() / size;
        Self {
            origin: area.min,
            cells_per_metre: 1.0 / size,
            last_column: last.x as u32,
            last_row: last.y as u32,
        }
    }

    /// The number of the cell that holds `point`, or of the nearest one if it is outside.
    pub fn number_at(self, point: DVec2) -> u32 {
        let place = (point - self.origin) * self.cells_per_metre;
        // `as u32` rounds down, and turns a negative number into 0.
        let column = (place.x as u32).min(self.last_column);
        let row = (place.y as u32).min(self.last_row);
        row * self.columns() + column + 1
    }

    /// The cells in a row, with the spare ones. Add this to a cell's number for the cell above.
    pub fn columns(self) -> u32 {
        self.last_column + 3
    }

    /// All cells, with the spare ones.
    pub fn count(self) -> usize {
        self.columns() as usize * (self.last_row as usize + 2)
    }
}

//! Finding the circles that overlap without testing every pair.
//!
//! Cut the plane into cells as wide as the widest circle. Two circles can then only overlap if
//! their centres are in the same cell or in cells that touch. Cells are numbered row by row:
//!
//! ```text
//!     10  11  12  13  14
//!      5   6   7   8   9
//!      0   1   2   3   4
//! ```
//!
//! A circle in cell 7 is tested against those in 7 and 8, and those in 11, 12 and 13. The other
//! neighbours, 1, 2, 3 and 6, have had their turn already. With the circles sorted by cell, each of
//! the two groups is one unbroken run of the list.

use crate::{Circle, Rect};
use glam::DVec2;

const MOST_CELLS_PER_CIRCLE: usize = 4;

/// A uniform grid
#[derive(Clone, Debug)]
pub struct Grid {
    area: Rect,
    columns: usize,
    unsorted: Vec<u32>,
    entries: Vec<Entry>,
    starts: Vec<u32>,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    circle: Circle,
    index: u32,
    cell: u32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pair {
    pub first: u32,
    pub second: u32,
}

impl Grid {
    /// A grid over `area`.
    pub fn new(area: Rect) -> Self {
        Self { area, columns: 0, unsorted: vec![], entries: vec![], starts: vec![] }
    }

    /// Calls `visit` with the indices of each two circles that overlap, the lower first.
    pub fn for_each_overlap(&mut self, circles: &[Circle], mut visit: impl FnMut(usize, usize)) {
        self.sort(circles.iter().copied());
        let mut pairs = vec![];
        self.find_pairs(&mut pairs);
        for pair in pairs {
            let a = self.entries[pair.first as usize].index as usize;
            let b = self.entries[pair.second as usize].index as usize;
            visit(a.min(b), a.max(b));
        }
    }

    pub(crate) fn sort(&mut self, circles: impl ExactSizeIterator<Item = Circle> + Clone) {
        let widest = 2.0 * circles.clone().map(|circle| circle.radius).fold(0.0, f64::max);
        let most = (MOST_CELLS_PER_CIRCLE * circles.len()).isqrt() as f64;
        let cell_size = (self.area.size() / most).max(DVec2::splat(widest * 1.000001));
        let last = (self.area.size() / cell_size).floor().max(DVec2::ZERO);
        self.columns = last.x as usize + 3;
        let cells = self.columns * (last.y as usize + 2);
        let scale = 1.0 / cell_size;
        self.starts.clear();
        self.starts.resize(cells + 1, 0);
        self.unsorted.clear();
        for circle in circles.clone() {
            let place = ((circle.centre - self.area.min) * scale).min(last);
            let cell = place.y as u32 * self.columns as u32 + place.x as u32 + 1;
            self.unsorted.push(cell);
            self.starts[cell as usize] += 1;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        let blank = Entry { circle: Circle::new(DVec2::ZERO, 0.0), index: 0, cell: 0 };
        self.entries.resize(circles.len(), blank);
        for (index, (circle, &cell)) in circles.zip(&self.unsorted).enumerate() {
            self.starts[cell as usize] -= 1;
            self.entries[self.starts[cell as usize] as usize] =
                Entry { circle, index: index as u32, cell };
        }
    }

    pub(crate) fn order(&self) -> impl Iterator<Item = usize> {
        self.entries.iter().map(|entry| entry.index as usize)
    }

    pub(crate) fn find_pairs(&self, pairs: &mut Vec<Pair>) -> u64 {
        pairs.clear();
        let mut tested = 0;
        for (first, entry) in self.entries.iter().enumerate() {
            let first = first as u32;
            let cell = entry.cell as usize;
            let above = cell + self.columns;
            for run in
                [first + 1..self.starts[cell + 2], self.starts[above - 1]..self.starts[above + 2]]
            {
                for second in run {
                    tested += 1;
                    if entry.circle.overlaps(self.entries[second as usize].circle) {
                        pairs.push(Pair { first, second });
                    }
                }
            }
        }
        tested
    }
}

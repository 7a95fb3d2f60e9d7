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
//! A circle in cell 7 is tested against those in 7 and 8, and against those in 11, 12 and 13. The
//! other neighbours, 1, 2, 3 and 6, have had their turn already. With the circles sorted by cell,
//! each of the two groups is one unbroken *run* of the list.

mod cells;

use crate::{Circle, Rect};
use cells::Cells;
use glam::{DVec2, dvec2};
use std::ops::Range;

/// A uniform grid: it finds the overlapping pairs among n circles in a time that grows like n,
/// where testing every pair grows like n².
///
/// The answer is exact for any circles. It comes quickly if most of them are inside the grid's
/// area and none is many times wider than the rest. Memory grows with n, not with the area.
///
/// ```
/// use physics_core::{Circle, Grid, Rect, dvec2};
///
/// let circles = [
///     Circle::new(dvec2(10.0, 10.0), 2.0),
///     Circle::new(dvec2(50.0, 70.0), 1.0),
///     Circle::new(dvec2(12.0, 11.0), 1.0),
/// ];
/// let mut grid = Grid::new(Rect::new(dvec2(0.0, 0.0), dvec2(100.0, 100.0)));
/// let mut pairs = Vec::new();
/// grid.for_each_overlap(&circles, |first, second| pairs.push([first, second]));
/// assert_eq!(pairs, [[0, 2]]);
/// ```
#[derive(Clone, Debug)]
pub struct Grid {
    area: Rect,
    /// Centres no further apart than this are *close*.
    reach: f64,
    cells: Cells,
    /// The cell of each centre, in the order in which they were given.
    homes: Vec<u32>,
    /// The centres, sorted by cell.
    entries: Vec<Entry>,
    /// Cell c holds the entries from `starts[c]` up to `starts[c + 1]`.
    starts: Vec<u32>,
}

/// Numbers are `u32` here, not `usize`, because the less memory a search reads, the quicker it is.
#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    centre: DVec2,
    /// Its place among the centres as they were given.
    index: u32,
    cell: u32,
}

impl Grid {
    /// A grid for circles that are mostly inside `area`. Those outside are still found: they count
    /// as being in the nearest cell. Keep the grid from step to step, and it reuses its memory.
    pub fn new(area: Rect) -> Self {
        let cells = Cells::new(area, 0.0, 0);
        Self { area, reach: 0.0, cells, homes: vec![], entries: vec![], starts: vec![] }
    }

    /// Calls `visit` once for each two circles that [overlap](Circle::overlaps), with their indices
    /// in `circles`, the lower first. The pairs come in no particular order.
    pub fn for_each_overlap(&mut self, circles: &[Circle], mut visit: impl FnMut(usize, usize)) {
        let widest = 2.0 * circles.iter().map(|circle| circle.radius).fold(0.0, f64::max);
        self.fill(circles.iter().map(|circle| circle.centre), widest);
        self.search_neighbours(|a, b| {
            if circles[a].overlaps(circles[b]) {
                visit(a.min(b), a.max(b));
            }
        });
    }

    /// Sorts `centres` into cells at least `reach` wide, with a counting sort.
    pub(crate) fn fill(
        &mut self,
        centres: impl ExactSizeIterator<Item = DVec2> + Clone,
        reach: f64,
    ) {
        let cells = Cells::new(self.area, reach, centres.len());
        self.cells = cells;
        self.reach = reach;
        self.homes.clear();
        self.homes.extend(centres.clone().map(|centre| cells.number_at(centre)));

        // Count the centres in each cell.
        self.starts.clear();
        self.starts.resize(cells.count() + 1, 0);
        for &cell in &self.homes {
            self.starts[cell as usize] += 1;
        }

        // A running total of the counts says where each cell ends.
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }

        // Fill each cell from its end backwards. That leaves its mark at its start.
        self.entries.resize(centres.len(), Entry::default());
        for (index, (centre, &cell)) in centres.zip(&self.homes).enumerate() {
            let start = &mut self.starts[cell as usize];
            *start -= 1;
            self.entries[*start as usize] = Entry { centre, index: index as u32, cell };
        }
    }

    /// Calls `visit` with the indices of each two close centres. Returns how many pairs it had to
    /// consider: those in the same cell or in cells that touch.
    pub(crate) fn search_neighbours(&self, mut visit: impl FnMut(usize, usize)) -> u64 {
        let mut tested = 0;
        for (place, entry) in self.entries.iter().enumerate() {
            let above = self.run_above(entry);
            let beside = self.run_beside(place, entry);
            tested += beside.len() + above.len();
            if !self.is_plainly_alone(entry, &beside, &above) {
                for run in [beside, above] {
                    self.search_run(entry, run, &mut visit);
                }
            }
        }
        tested as u64
    }

    /// The slow way to the same pairs in the same order: test each centre against every later one.
    pub(crate) fn search_all_pairs(&self, mut visit: impl FnMut(usize, usize)) -> u64 {
        let mut tested = 0;
        for (place, entry) in self.entries.iter().enumerate() {
            let later = place + 1..self.entries.len();
            tested += later.len() as u64;
            self.search_run(entry, later, &mut visit);
        }
        tested
    }

    /// Calls `visit` with the index of each centre within `distance` of `point`.
    pub(crate) fn for_each_near(&self, point: DVec2, distance: f64, mut visit: impl FnMut(usize)) {
        let region = Rect::new(point, point).grown(distance);
        let bottom_left = self.cells.number_at(region.min);
        let bottom_right = self.cells.number_at(dvec2(region.max.x, region.min.y));
        let top_right = self.cells.number_at(region.max);
        let width = bottom_right - bottom_left;
        let mut left = bottom_left;
        while left <= top_right {
            for entry in &self.entries[self.run(left, left + width)] {
                if entry.centre.distance_squared(point) <= distance * distance {
                    visit(entry.index as usize);
                }
            }
            left += self.cells.columns();
        }
    }

    /// The indices of the centres, cell by cell.
    pub(crate) fn order(&self) -> impl Iterator<Item = usize> {
        self.entries.iter().map(|entry| entry.index as usize)
    }

    /// The entries after the one at `place` in its own cell, and those in the cell to its right.
    #[inline]
    fn run_beside(&self, place: usize, entry: &Entry) -> Range<usize> {
        place + 1..self.run(entry.cell, entry.cell + 1).end
    }

    /// The entries in the three cells above that of `entry`.
    #[inline]
    fn run_above(&self, entry: &Entry) -> Range<usize> {
        let above = entry.cell + self.cells.columns();
        self.run(above - 1, above + 1)
    }

    /// Where the entries of the cells from `first` to `last` are.
    fn run(&self, first: u32, last: u32) -> Range<usize> {
        self.starts[first as usize] as usize..self.starts[last as usize + 1] as usize
    }

    /// Calls `visit` for each entry in `run` that is close to `entry`.
    fn search_run(&self, entry: &Entry, run: Range<usize>, visit: &mut impl FnMut(usize, usize)) {
        for other in &self.entries[run] {
            if self.are_close(entry, other) {
                visit(entry.index as usize, other.index as usize);
            }
        }
    }

    fn are_close(&self, a: &Entry, b: &Entry) -> bool {
        a.centre.distance_squared(b.centre) <= self.reach * self.reach
    }

    /// A short cut, since most centres are close to none. The search finds the same without it.
    #[inline]
    fn is_plainly_alone(&self, entry: &Entry, beside: &Range<usize>, above: &Range<usize>) -> bool {
        self.is_clear(entry, beside, 2) && self.is_clear(entry, above, 3)
    }

    /// A quick look at `run`. True means that nothing in it is close to `entry`; false, look again.
    ///
    /// A processor guesses when a loop will end, and each wrong guess costs as much as several
    /// tests. Runs are short but of random length, so it is quicker always to test `count` entries,
    /// even if that looks past the end of the run. `&=` joins the answers without a branch.
    #[inline]
    fn is_clear(&self, entry: &Entry, run: &Range<usize>, count: usize) -> bool {
        let Some(others) = self.entries.get(run.start..run.start + count) else { return false };
        let mut clear = run.end <= run.start + count;
        for other in others {
            clear &= !self.are_close(entry, other);
        }
        clear
    }
}

//! Where the discs of a gas start: as far from each other as a simple pattern allows.

use glam::{DVec2, dvec2};

/// Points in the square from (0, 0) to (1, 1).
pub(super) struct Layout {
    spots: Vec<DVec2>,
    /// No two spots are closer than this.
    spacing: f64,
}

impl Layout {
    /// A layout of `count` spots.
    pub fn new(count: usize) -> Self {
        // Up to four discs fit a tight box in only one way.
        let (spots, spacing) = match count {
            1 => (vec![dvec2(0.5, 0.5)], f64::INFINITY),
            2 => (vec![DVec2::ZERO, DVec2::ONE], 2.0_f64.sqrt()),
            3 => (vec![DVec2::ZERO, dvec2(1.0, 0.268), dvec2(0.268, 1.0)], 1.035),
            4 => (vec![DVec2::ZERO, DVec2::X, DVec2::Y, DVec2::ONE], 1.0),
            _ => {
                let board = Chessboard::roomiest(count);
                (board.black_squares(count), board.spacing())
            }
        };
        Self { spots, spacing }
    }

    /// The side of the smallest box in which discs of this `diameter` start apart.
    pub fn smallest_side(&self, diameter: f64) -> f64 {
        let hair = 1e-9; // so that rounding cannot make them overlap
        diameter + diameter / self.spacing + hair
    }

    /// The spots stretched over a box, leaving half a spacing free along each wall.
    pub fn positions(&self, side: f64) -> impl Iterator<Item = DVec2> {
        let stretch = side / (1.0 + self.spacing);
        let border = (side - stretch) / 2.0;
        self.spots.iter().map(move |spot| border + spot * stretch)
    }
}

/// Discs stand on the black squares only, so each row sits in the gaps of the row below.
#[derive(Clone, Copy)]
struct Chessboard {
    columns: usize,
    rows: usize,
}

impl Chessboard {
    /// Of the boards with `count` black squares or a few more, the one with the widest spacing.
    fn roomiest(count: usize) -> Self {
        let with_rows = |rows| Self { columns: (2 * count - 1).div_ceil(rows), rows };
        let mut best = with_rows(2);
        for rows in 3..count {
            if with_rows(rows).spacing() > best.spacing() {
                best = with_rows(rows);
            }
        }
        best
    }

    /// From one column to the next, and from one row to the next.
    fn pitch(self) -> DVec2 {
        1.0 / dvec2((self.columns - 1) as f64, (self.rows - 1) as f64)
    }

    /// The nearest black square is one step along a diagonal, or two along a row or column.
    fn spacing(self) -> f64 {
        self.pitch().length().min(2.0 * self.pitch().min_element())
    }

    fn black_squares(self, count: usize) -> Vec<DVec2> {
        let mut spots = Vec::new();
        for row in 0..self.rows {
            for column in (row % 2..self.columns).step_by(2) {
                spots.push(dvec2(column as f64, row as f64) * self.pitch());
            }
        }
        spots.truncate(count);
        spots
    }
}

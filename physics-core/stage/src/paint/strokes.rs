//! Smooth lines: straight, dashed, round and with arrow heads.

use super::canvas::{Canvas, Coverage};
use crate::Color;
use physics_core::{DVec2, Rect, dvec2};
use std::f64::consts::TAU;

/// In points along the line.
#[derive(Clone, Copy, PartialEq)]
pub struct Dash {
    pub on: f64,
    pub off: f64,
}

impl Dash {
    pub const SOLID: Self = Self { on: 1e9, off: 0.0 };
    pub const DASHED: Self = Self { on: 5.0, off: 5.0 };
    pub const DOTTED: Self = Self { on: 1.0, off: 4.0 };
}

#[derive(Clone, Copy)]
pub struct Pen {
    pub width: f64,
    pub color: Color,
    pub dash: Dash,
}

impl Pen {
    pub fn solid(width: f64, color: Color) -> Self {
        Self { width, color, dash: Dash::SOLID }
    }
}

impl Canvas {
    pub fn line(&mut self, from: DVec2, to: DVec2, pen: Pen) {
        self.path(&[from, to], pen);
    }

    /// A line through `points`.
    pub fn path(&mut self, points: &[DVec2], pen: Pen) {
        let scale = self.surface.scale;
        let dash = Dash { on: pen.dash.on * scale, off: pen.dash.off * scale };
        let pen = Pen { width: pen.width * scale, dash, ..pen };
        let mut travelled = 0.0;
        for piece in corners(points.iter().map(|&point| point * scale)).windows(2) {
            if let Some([start, end]) =
                clipped(piece[0], piece[1], self.clip().grown(pen.width + 1.0))
            {
                self.dashes(start, end, pen, travelled);
                travelled += start.distance(end);
            }
        }
    }

    pub fn ring(&mut self, centre: DVec2, radius: f64, pen: Pen) {
        let sides = (6.0 * radius.sqrt()).clamp(16.0, 200.0) as u32;
        let corner =
            |index| centre + radius * DVec2::from_angle(TAU * f64::from(index) / f64::from(sides));
        self.path(&(0..=sides).map(corner).collect::<Vec<_>>(), pen);
    }

    pub fn outline(&mut self, rect: Rect, pen: Pen) {
        let Rect { min, max } = rect;
        self.path(&[min, dvec2(max.x, min.y), max, dvec2(min.x, max.y), min], pen);
    }

    /// Fills what is inside `corners` or within `radius` of a side.
    pub fn polygon(&mut self, corners: &[DVec2], radius: f64, color: Color) {
        let closed: Vec<DVec2> = corners.iter().chain(corners.first()).copied().collect();
        let outline: Vec<DVec2> =
            closed.iter().map(|&corner| corner * self.surface.scale).collect();
        let Some(&first) = outline.first() else { return };
        let bounds = outline.iter().fold(Rect::new(first, first), |rect, &at| rect.including(at));
        let mut crossings = Vec::new();
        for y in self.rows(bounds.min.y, bounds.max.y) {
            // Along a row, each side that is crossed leads in or out.
            let middle = y as f64 + 0.5;
            crossings.clear();
            for side in
                outline.windows(2).filter(|side| (side[0].y < middle) != (side[1].y < middle))
            {
                let along = side[1] - side[0];
                crossings.push(side[0].x + along.x * (middle - side[0].y) / along.y);
            }
            crossings.sort_by(f64::total_cmp);
            for inside in crossings.chunks_exact(2) {
                self.fill_row(y, self.columns(inside[0], inside[1]), color);
            }
        }
        self.path(&closed, Pen::solid((2.0 * radius).max(1.0), color));
    }

    pub fn arrow(&mut self, from: DVec2, tip: DVec2, pen: Pen) {
        let back = (from - tip).normalize_or_zero() * from.distance(tip).min(8.0);
        self.line(from, tip, pen);
        let head = [tip + back + 0.55 * back.perp(), tip, tip + back - 0.55 * back.perp()];
        self.path(&head, Pen { dash: Dash::SOLID, ..pen });
    }

    /// The dashes of one straight piece, which begins `travelled` pixels into the pattern.
    fn dashes(&mut self, from: DVec2, to: DVec2, pen: Pen, travelled: f64) {
        let (length, direction) = (from.distance(to), (to - from).normalize_or_zero());
        let period = pen.dash.on + pen.dash.off;
        let mut start = (travelled / period).floor() * period - travelled;
        while start < length {
            let end = (start + pen.dash.on).min(length);
            if end - start.max(0.0) > 1e-6 {
                self.stroke(from + direction * start.max(0.0), from + direction * end, pen);
            }
            start += period;
        }
    }

    /// Colours each pixel by its distance from the piece, row by row.
    fn stroke(&mut self, from: DVec2, to: DVec2, pen: Pen) {
        let (reach, along) = (pen.width / 2.0 + 0.5, to - from);
        if pen.width > 4.0 && (along.x == 0.0 || along.y == 0.0) {
            // A thick wall is mostly solid, and far quicker to fill.
            return self.rounded(Rect::new(from, from).including(to), pen.width / 2.0, pen.color);
        }
        let per_length_squared = 1.0 / along.length_squared().max(1e-12);
        let per_row = if along.y.abs() < 1e-6 { 1e6 } else { 1.0 / along.y };
        let x_at = |y: f64| from.x + along.x * ((y - from.y) * per_row).clamp(0.0, 1.0);
        for y in self.rows(from.y.min(to.y) - reach, from.y.max(to.y) + reach) {
            let middle = y as f64 + 0.5;
            let (a, b) = (x_at(middle - reach), x_at(middle + reach));
            let columns = self.columns(a.min(b) - reach, a.max(b) + reach);
            let mut offset = dvec2(columns.start as f64 + 0.5, middle) - from;
            for pixel in self.row(y, columns) {
                let share = (offset.dot(along) * per_length_squared).clamp(0.0, 1.0);
                Coverage::of(reach - offset.distance(share * along)).paint(pixel, pen.color);
                offset.x += 1.0;
            }
        }
    }
}

/// `points` without those that lie on a straight stretch, to within a fraction of a pixel.
fn corners(points: impl Iterator<Item = DVec2>) -> Vec<DVec2> {
    let mut corners: Vec<DVec2> = Vec::new();
    let mut heading = DVec2::ZERO;
    for point in points {
        match corners.as_mut_slice() {
            [.., start, end]
                if heading.perp_dot(point - *start).abs() < 0.3
                    && heading.dot(point - *end) >= 0.0 =>
            {
                *end = point
            }
            [.., end] if *end == point => {}
            [.., end] => {
                heading = (point - *end).normalize_or(DVec2::X);
                corners.push(point);
            }
            [] => corners.push(point),
        }
    }
    corners
}

/// The part of a line that is inside `area`.
fn clipped(from: DVec2, to: DVec2, area: Rect) -> Option<[DVec2; 2]> {
    if area.contains(from) && area.contains(to) {
        return Some([from, to]);
    }
    let along = to - from;
    let (at_min, at_max) = ((area.min - from) / along, (area.max - from) / along);
    let enters = at_min.min(at_max).max_element().max(0.0);
    let leaves = at_min.max(at_max).min_element().min(1.0);
    let point = |share: f64| area.nearest(from + share * along);
    (along.is_finite() && enters <= leaves).then(|| [point(enters), point(leaves)])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paint::{Size, Surface};

    #[test]
    fn a_polygon_covers_its_area_even_if_it_is_dented_or_partly_outside() {
        let dented = [[10.0, 10.0], [90.0, 10.0], [90.0, 90.0], [50.0, 30.0], [10.0, 90.0]];
        let huge = [[-1e9, 50.0], [1e9, 50.0], [0.0, 1e9]];
        let rail = [[30.0, 50.0], [70.0, 50.0]];
        for (corners, radius, area) in [
            (&dented[..], 0.0, 4000.0),
            (&huge, 0.0, 5000.0),
            (&rail, 10.0, 1114.0),
            (&[], 0.0, 0.0),
        ] {
            let mut canvas =
                Canvas::new(Surface { size: Size { width: 200, height: 200 }, scale: 2.0 });
            let corners: Vec<DVec2> = corners.iter().map(|&corner| corner.into()).collect();
            canvas.polygon(&corners, radius, Color::WHITE);
            let covered: f64 =
                canvas.pixels.iter().map(|pixel| f64::from(pixel & 255) / 255.0 / 4.0).sum();
            assert!((covered - area).abs() <= 0.06 * area, "{covered} for {area}");
        }
    }
}

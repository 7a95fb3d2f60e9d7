//! Graph paper, with its title, its legend and its cursor.

use super::layout::{cut_bottom, cut_left, cut_right, cut_top};
use super::strokes::{Dash, Pen};
use super::text::Align;
use super::{Brush, theme};
use crate::number::brief;
use crate::ticks;
use physics_core::{DVec2, Rect, dvec2};
use std::ops::Range;

pub const EXACT_PEN: Pen = Pen { width: 1.3, color: theme::INK, dash: Dash::DOTTED };

/// No axis is shorter than this, so that the specks which rounding leaves lie flat.
const LEAST_SPAN: f64 = 1e-6;

/// The `values` that fill a part of the `screen`.
pub struct Paper {
    pub screen: Rect,
    pub values: Rect,
    /// The distance between the numbers on the y axis.
    y_step: f64,
    /// Whether y stands for a power of ten.
    is_logarithmic: bool,
}

impl Paper {
    /// Paper that spans `across`, and holds all `heights`.
    pub fn fitted(
        mut area: Rect,
        across: Range<f64>,
        heights: impl Iterator<Item = f64>,
        is_logarithmic: bool,
    ) -> Self {
        cut_left(&mut area, 44.0);
        cut_bottom(&mut area, 16.0);
        // With zero on the axis, a level curve looks level and its rounding errors stay small.
        let (mut low, mut high) = if is_logarithmic { (1e300, -1e300) } else { (0.0, 0.0) };
        for height in heights {
            (low, high) = (height.min(low).max(-1e300), height.max(high).min(1e300));
        }
        if high - low < LEAST_SPAN {
            low = high.clamp(-20.0, 0.0);
            high = low + 1.0;
        }
        let rows = (area.size().y / 16.0).floor().clamp(3.0, 7.0);
        let y_step = ticks::step((high - low) / rows).max(if is_logarithmic { 1.0 } else { 0.0 });
        // The ends move in jumps, so that the paper does not creep while a curve grows.
        let jump = if is_logarithmic { 1.0 } else { y_step / 2.0 };
        let low = (low / jump + 0.02).floor() * jump;
        let high = (high / jump + 0.02).ceil() * jump;
        let values = Rect::new(dvec2(across.start, low), dvec2(across.end, high));
        Self { screen: area, values, y_step, is_logarithmic }
    }

    pub fn to_screen(&self, point: DVec2) -> DVec2 {
        let share = (point - self.values.min) / self.values.size();
        self.screen.min + dvec2(share.x, 1.0 - share.y) * self.screen.size()
    }

    /// The x that `pointer` is at, if it is on the paper.
    pub fn x_under(&self, pointer: Option<DVec2>) -> Option<f64> {
        let pointer = pointer.filter(|&pointer| self.screen.contains(pointer))?;
        let share = (pointer.x - self.screen.min.x) / self.screen.size().x;
        Some(self.values.min.x + share * self.values.size().x)
    }

    /// The value that a height on this paper stands for.
    pub fn value_at(&self, y: f64) -> f64 {
        if self.is_logarithmic { 10_f64.powf(y) } else { y }
    }

    /// Draws the paper, its lines and its numbers.
    pub(super) fn rule(&self, brush: &mut Brush, x_name: &str) {
        let (Rect { min, max }, values) = (self.screen, self.values);
        brush.canvas.rect(self.screen, theme::BACKDROP);
        for tick in ticks::between(values.min.y, values.max.y, self.y_step) {
            let y = self.to_screen(dvec2(0.0, tick)).y;
            brush.canvas.hairline(dvec2(min.x, y), dvec2(max.x, y), theme::RAISED);
            let area = Rect::new(dvec2(min.x - 50.0, y - 6.0), dvec2(min.x - 5.0, y + 6.0));
            brush.text(area, Align::Right, theme::SMALL, &brief(self.value_at(tick), 3));
        }
        let under = Rect::new(dvec2(min.x, max.y + 4.0), max + dvec2(0.0, 16.0));
        let taken = brush.text(under, Align::Right, theme::SMALL, x_name);
        let numbers = (self.screen.size().x / 56.0).floor().max(5.0);
        for tick in
            ticks::between(values.min.x, values.max.x, ticks::step(values.size().x / numbers))
        {
            let x = self.to_screen(dvec2(tick, 0.0)).x;
            if x < max.x - taken - 16.0 {
                let area = Rect::new(under.min.with_x(x - 24.0), under.max.with_x(x + 24.0));
                brush.text(area, Align::Centre, theme::SMALL, &brief(tick, 6));
            }
        }
    }

    /// A curve, in which `None` is a gap.
    pub(super) fn draw(&self, brush: &mut Brush, points: &[Option<DVec2>], pen: Pen) {
        for stretch in points.split(Option::is_none) {
            let points: Vec<DVec2> =
                stretch.iter().flatten().map(|&point| self.to_screen(point)).collect();
            brush.canvas.path(&points, pen);
        }
    }

    pub(super) fn upright(&self, brush: &mut Brush, x: f64, color: crate::Color) {
        let x = self.to_screen(dvec2(x, 0.0)).x;
        brush.canvas.hairline(self.screen.min.with_x(x), self.screen.max.with_x(x), color);
    }

    /// Marks `x`, and writes `lines` beside it, on the side that has more room.
    pub(super) fn cursor(&self, brush: &mut Brush, x: f64, lines: &[String]) {
        self.upright(brush, x, theme::MUTED);
        let style = theme::SMALL.colored(theme::INK);
        let widths = lines.iter().map(|line| brush.fonts.width(line, style));
        let size = dvec2(widths.fold(0.0, f64::max) + 1.0, 13.0 * lines.len() as f64);
        let x = self.to_screen(dvec2(x, 0.0)).x;
        let left = if x < self.screen.centre().x { x + 10.0 } else { x - 10.0 - size.x };
        let corner = dvec2(left.min(self.screen.max.x - size.x), self.screen.min.y + 2.0);
        let mut rest = Rect::new(corner, corner + size);
        brush.canvas.rounded_rect(rest.grown(4.0), 4.0, theme::RAISED);
        for line in lines {
            brush.text(cut_top(&mut rest, 13.0), Align::Left, style, line);
        }
    }
}

/// Writes the title across the top of `area`, and returns the room that is left beside it.
pub(super) fn title(brush: &mut Brush, area: &mut Rect, title: &str) -> Rect {
    cut_top(area, 7.0);
    let mut row = cut_top(area, 18.0);
    cut_top(area, 7.0);
    let width = brush.text(row, Align::Left, theme::SMALL.colored(theme::INK), title);
    cut_left(&mut row, width + 4.0);
    row
}

/// Fills `room` from the right.
pub(super) fn legend_entry(brush: &mut Brush, room: &mut Rect, name: &str, pen: Pen) {
    let width = brush.fonts.width(name, theme::SMALL);
    if room.size().x >= width + 22.0 {
        brush.text(cut_right(room, width), Align::Right, theme::SMALL, name);
        let middle = cut_right(room, 26.0).centre();
        let dash = Dash { on: 0.6 * pen.dash.on, off: pen.dash.off.min(4.0) };
        brush.canvas.line(middle - dvec2(7.0, 0.0), middle + dvec2(10.0, 0.0), Pen { dash, ..pen });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many points of a paper 100 high lie between the lowest and the highest of `heights`.
    fn spread(heights: [f64; 2]) -> f64 {
        let area = Rect::new(DVec2::ZERO, dvec2(300.0, 116.0));
        let paper = Paper::fitted(area, 0.0..5.0, heights.into_iter(), false);
        let [low, high] = heights.map(|height| paper.to_screen(dvec2(0.0, height)).y);
        low - high
    }

    #[test]
    fn rounding_noise_lies_flat_but_a_small_error_fills_the_paper() {
        assert!(spread([-1e-14, 3e-14]) < 0.01 && spread([0.0, 2e-9]) < 0.01);
        assert!(spread([-1e-5, 3e-5]) > 70.0);
    }
}

//! Plots against time, and histograms.

use super::canvas::flatten;
use super::layout::{cut_bottom, cut_left, cut_right, cut_top};
use super::strokes::{Dash, Pen};
use super::text::Align;
use super::{Brush, Showing, theme, ticks};
use crate::frame::{Histogram, Line};
use crate::lab::History;
use crate::number::brief;
use crate::{Color, Plot};
use physics_core::{DVec2, Rect, dvec2};

const EXACT_PEN: Pen = Pen { width: 1.3, color: theme::INK, dash: Dash::DOTTED };

/// A curve and how it is drawn. `None` is a gap.
struct Curve {
    points: Vec<Option<DVec2>>,
    pen: Pen,
}

/// A piece of graph paper: the `values` that fill a part of the `screen`.
struct Paper {
    screen: Rect,
    values: Rect,
    /// The distance between the numbers on the y axis.
    y_step: f64,
}

pub(super) fn plot(
    brush: &mut Brush,
    mut area: Rect,
    plot: &Plot,
    showing: Showing,
    with_exact: bool,
) {
    let now = showing.frame.time();
    let times = showing.history.plot_times(now);
    let read = |history: &History, line: &Line| {
        let mut points = history.curve(plot.title, line.name, times.clone());
        if plot.is_logarithmic {
            for point in &mut points {
                *point =
                    point.filter(|point| point.y > 0.0).map(|point| point.with_y(point.y.log10()));
            }
        }
        points
    };
    let mut legend = title(brush, &mut area, plot.title, plot.unit);
    let (mut curves, mut faint) = (Vec::new(), Vec::new());
    for (index, line) in
        plot.lines.iter().enumerate().rev().filter(|(_, line)| with_exact || !line.is_exact)
    {
        let own = Pen {
            width: 1.6,
            color: theme::CURVE_COLORS[index % 4],
            dash: theme::CURVE_DASHES[index % 4],
        };
        let pen = if line.is_exact { EXACT_PEN } else { own };
        let curve = Curve { points: read(showing.history, line), pen };
        if plot.lines.len() > 1 && curve.points.iter().any(Option::is_some) {
            legend_entry(brush, &mut legend, line.name, pen);
        }
        curves.push(curve);
        if let Some(previous) = showing.previous.filter(|_| !line.is_exact) {
            let color = flatten(pen.color.faded(0.35), theme::BACKDROP);
            faint.push(Curve { points: read(previous, line), pen: Pen { color, ..pen } });
        }
    }
    curves.extend(faint);

    let heights =
        curves.iter().flat_map(|curve| curve.points.iter().flatten().map(|point| point.y));
    let paper = Paper::fitted(area, times.start, times.end, heights, plot.is_logarithmic);
    paper.rule(brush, "t (s)", plot.is_logarithmic);
    brush.canvas.clip_to(paper.screen.grown(2.0));
    for curve in curves.iter().rev() {
        paper.draw(brush, curve);
    }
    let x = paper.to_screen(dvec2(now, 0.0)).x;
    let cursor = Rect::new(dvec2(x - 0.5, paper.screen.min.y), dvec2(x + 0.5, paper.screen.max.y));
    brush.canvas.rect(cursor, theme::WARNING.faded(0.8));
    brush.canvas.unclip();
}

pub(super) fn histogram(brush: &mut Brush, mut area: Rect, histogram: &Histogram) {
    let mut legend = title(brush, &mut area, histogram.title, "% in each bar");
    let pen = Pen::solid(1.6, theme::INK);
    legend_entry(brush, &mut legend, "theory", pen);
    // The axis follows theory, so that it stands still while the bars settle.
    let heights =
        histogram.exact.iter().map(|height| 1.4 * height).filter(|height| height.is_finite());
    let paper = Paper::fitted(area, 0.0, histogram.limit, heights, false);
    paper.rule(brush, histogram.unit, false);
    brush.canvas.clip_to(paper.screen);
    let width = histogram.limit / histogram.bars.len() as f64;
    let mut points = Vec::new();
    for (index, (&bar, &exact)) in histogram.bars.iter().zip(&histogram.exact).enumerate() {
        let left = index as f64 * width;
        let (top_left, foot) =
            (paper.to_screen(dvec2(left, bar)), paper.to_screen(dvec2(left + width, 0.0)));
        brush.canvas.rect(Rect::new(top_left, foot - dvec2(1.0, 0.0)), Color::BLUE);
        points.push(Some(dvec2(left + width / 2.0, exact)));
    }
    paper.draw(brush, &Curve { points, pen });
    brush.canvas.unclip();
}

/// Writes the title across the top of `area`, and returns the room that is left beside it.
fn title(brush: &mut Brush, area: &mut Rect, title: &str, unit: &str) -> Rect {
    cut_top(area, 7.0);
    let mut row = cut_top(area, 18.0);
    cut_top(area, 7.0);
    let text = if unit.is_empty() { title.to_owned() } else { format!("{title} ({unit})") };
    let width = brush.text(row, Align::Left, theme::SMALL.colored(theme::INK), &text);
    cut_left(&mut row, width + 4.0);
    row
}

/// Fills `room` from the right.
fn legend_entry(brush: &mut Brush, room: &mut Rect, name: &str, pen: Pen) {
    let width = brush.fonts.width(name, theme::SMALL);
    if room.size().x >= width + 22.0 {
        brush.text(cut_right(room, width), Align::Right, theme::SMALL, name);
        let middle = cut_right(room, 26.0).centre();
        let dash = Dash { on: 0.6 * pen.dash.on, off: pen.dash.off.min(4.0) };
        brush.canvas.line(middle - dvec2(7.0, 0.0), middle + dvec2(10.0, 0.0), Pen { dash, ..pen });
    }
}

impl Paper {
    /// Paper from `left` to `right` that holds all `heights`.
    fn fitted(
        mut area: Rect,
        left: f64,
        right: f64,
        heights: impl Iterator<Item = f64>,
        logarithmic: bool,
    ) -> Self {
        cut_left(&mut area, 44.0);
        cut_bottom(&mut area, 16.0);
        // With zero on the axis, a level curve looks level and its rounding errors stay small.
        let (mut low, mut high) = if logarithmic { (1e300, -1e300) } else { (0.0, 0.0) };
        for height in heights {
            (low, high) = (height.min(low).max(-1e300), height.max(high).min(1e300));
        }
        if high - low < 1e-18 {
            low = high.clamp(-20.0, 0.0);
            high = low + 1.0;
        }
        let rows = (area.size().y / 16.0).floor().clamp(3.0, 7.0);
        let y_step = ticks::step((high - low) / rows).max(if logarithmic { 1.0 } else { 0.0 });
        // The ends move in jumps, so that the paper does not creep while a curve grows.
        let jump = if logarithmic { 1.0 } else { y_step / 2.0 };
        let low = (low / jump + 0.02).floor() * jump;
        let high = (high / jump + 0.02).ceil() * jump;
        Self { screen: area, values: Rect::new(dvec2(left, low), dvec2(right, high)), y_step }
    }

    fn to_screen(&self, point: DVec2) -> DVec2 {
        let share = (point - self.values.min) / self.values.size();
        self.screen.min + dvec2(share.x, 1.0 - share.y) * self.screen.size()
    }

    /// Draws the paper, its lines and its numbers.
    fn rule(&self, brush: &mut Brush, x_name: &str, logarithmic: bool) {
        let (Rect { min, max }, values) = (self.screen, self.values);
        brush.canvas.rect(self.screen, theme::BACKDROP);
        for tick in ticks::between(values.min.y, values.max.y, self.y_step) {
            let y = self.to_screen(dvec2(0.0, tick)).y;
            brush
                .canvas
                .rect(Rect::new(dvec2(min.x, y - 0.5), dvec2(max.x, y + 0.5)), theme::RAISED);
            let text = brief(if logarithmic { 10_f64.powf(tick) } else { tick }, 3);
            let area = Rect::new(dvec2(min.x - 50.0, y - 6.0), dvec2(min.x - 5.0, y + 6.0));
            brush.text(area, Align::Right, theme::SMALL, &text);
        }
        let below = |x: f64| Rect::new(dvec2(x - 24.0, max.y + 4.0), dvec2(x + 24.0, max.y + 16.0));
        for tick in ticks::between(values.min.x, values.max.x, ticks::step(values.size().x / 5.0)) {
            let x = self.to_screen(dvec2(tick, 0.0)).x;
            if x < max.x - 40.0 {
                brush.text(below(x), Align::Centre, theme::SMALL, &brief(tick, 6));
            }
        }
        brush.text(below(max.x - 24.0), Align::Right, theme::SMALL, x_name);
    }

    fn draw(&self, brush: &mut Brush, curve: &Curve) {
        for stretch in curve.points.split(Option::is_none) {
            let points: Vec<DVec2> =
                stretch.iter().flatten().map(|&point| self.to_screen(point)).collect();
            brush.canvas.path(&points, curve.pen);
        }
    }
}

//! Plots against time, and histograms.

use super::canvas::flatten;
use super::paper::{EXACT_PEN, Paper, legend_entry, title};
use super::strokes::Pen;
use super::{Brush, Showing, Status, theme};
use crate::frame::{Histogram, Line};
use crate::lab::History;
use crate::number::{SPECK, brief, heading, six_digits, with_unit};
use crate::{Color, Plot};
use physics_core::{DVec2, Rect, dvec2};

struct Curve {
    name: &'static str,
    /// `None` is a gap.
    points: Vec<Option<DVec2>>,
    pen: Pen,
}

pub(super) fn plot(
    brush: &mut Brush,
    mut area: Rect,
    plot: &Plot,
    showing: Showing,
    status: &Status,
) {
    let now = showing.frame.time();
    let times = showing.history.plot_times(now);
    let read = |history: &History, line: &Line, pen: Pen| {
        let mut points = history.curve(plot.title, line.name, times.clone());
        if plot.is_logarithmic {
            for point in &mut points {
                let positive = point.filter(|point| point.y > 0.0);
                *point = positive.map(|point| point.with_y(point.y.max(SPECK).log10()));
            }
        }
        Curve { name: line.name, points, pen }
    };
    let mut legend = title(brush, &mut area, &heading(plot.title, plot.unit));
    let (mut curves, mut faint) = (Vec::new(), Vec::new());
    for (index, line) in plot.lines.iter().enumerate().rev() {
        if line.is_exact && !status.overlays.ghost {
            continue;
        }
        let own = Pen {
            width: 1.6,
            color: theme::CURVE_COLORS[index % 4],
            dash: theme::CURVE_DASHES[index % 4],
        };
        let pen = if line.is_exact { EXACT_PEN } else { own };
        let curve = read(showing.history, line, pen);
        if plot.lines.len() > 1 && curve.points.iter().any(Option::is_some) {
            legend_entry(brush, &mut legend, line.name, pen);
        }
        curves.push(curve);
        if let Some(previous) = showing.previous.filter(|_| !line.is_exact) {
            let color = flatten(pen.color.faded(0.35), theme::BACKDROP);
            faint.push(read(previous, line, Pen { color, ..pen }));
        }
    }

    let all = || curves.iter().chain(&faint);
    let heights = all().flat_map(|curve| curve.points.iter().flatten().map(|point| point.y));
    let paper = Paper::fitted(area, times.clone(), heights, plot.is_logarithmic);
    paper.rule(brush, "t (s)");
    brush.canvas.clip_to(paper.screen.grown(2.0));
    for curve in all().rev() {
        paper.draw(brush, &curve.points, curve.pen);
    }
    paper.upright(brush, now, theme::WARNING.faded(0.8));
    brush.canvas.unclip();
    if let Some(time) = paper.x_under(status.tools.pointer) {
        cursor(brush, &paper, time, &curves, plot.unit);
    }
}

/// Reads all curves at the sample that is nearest to `time`.
fn cursor(brush: &mut Brush, paper: &Paper, time: f64, curves: &[Curve], unit: &str) {
    let times = curves.iter().flat_map(|curve| curve.points.iter().flatten().map(|point| point.x));
    let Some(time) = times.min_by(|a, b| (a - time).abs().total_cmp(&(b - time).abs())) else {
        return;
    };
    let mut lines = vec![format!("t = {} s", brief(time, 5))];
    for curve in curves.iter().rev() {
        if let Some(&point) = curve.points.iter().flatten().find(|point| point.x == time) {
            brush.canvas.disc(paper.to_screen(point), 3.0, curve.pen.color);
            let value = six_digits(paper.value_at(point.y));
            lines.push(format!("{}: {}", curve.name, with_unit(&value, unit)));
        }
    }
    paper.cursor(brush, time, &lines);
}

pub(super) fn histogram(brush: &mut Brush, mut area: Rect, histogram: &Histogram, status: &Status) {
    let mut legend = title(brush, &mut area, &heading(histogram.title, "% in each bar"));
    let pen = Pen::solid(1.6, theme::INK);
    if !histogram.exact.is_empty() {
        legend_entry(brush, &mut legend, "theory", pen);
    }
    let paper = Paper::fitted(area, 0.0..histogram.limit, [histogram.top].into_iter(), false);
    paper.rule(brush, histogram.unit);
    brush.canvas.clip_to(paper.screen);
    let width = histogram.limit / histogram.bars.len() as f64;
    for (index, &bar) in histogram.bars.iter().enumerate() {
        let left = index as f64 * width;
        let (top_left, foot) =
            (paper.to_screen(dvec2(left, bar)), paper.to_screen(dvec2(left + width, 0.0)));
        brush.canvas.rect(Rect::new(top_left, foot - dvec2(1.0, 0.0)), Color::BLUE);
    }
    let middle = |index: usize| (index as f64 + 0.5) * width;
    let exact = histogram.exact.iter().enumerate();
    let points: Vec<_> = exact.map(|(index, &height)| Some(dvec2(middle(index), height))).collect();
    paper.draw(brush, &points, pen);
    brush.canvas.unclip();

    let Some(x) = paper.x_under(status.tools.pointer) else { return };
    let index = ((x / width) as usize).min(histogram.bars.len() - 1);
    let place = with_unit(&brief(middle(index), 4), histogram.unit);
    let mut lines = vec![format!("around {place}: {:.1}%", histogram.bars[index])];
    lines.extend(histogram.exact.get(index).map(|exact| format!("theory: {exact:.1}%")));
    paper.cursor(brush, middle(index), &lines);
}

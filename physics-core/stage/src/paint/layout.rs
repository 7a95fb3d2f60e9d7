//! Where everything is in the window, in points. Painting and clicking both ask here.

use super::Surface;
use physics_core::{DVec2, Rect, dvec2};

/// The least room for the panel beside the picture, and for the panel under it.
pub const SMALLEST_WIDE: DVec2 = dvec2(960.0, 600.0);
pub const SMALLEST_TALL: DVec2 = dvec2(360.0, 1120.0);
pub const LEGEND_HEIGHT: f64 = 28.0;
pub const PADDING: f64 = 14.0;
pub const HEADING_HEIGHT: f64 = 28.0;
const PANEL_WIDTH: f64 = 350.0;

pub struct Slider {
    pub row: Rect,
    pub name: Rect,
    pub track: Rect,
    pub value: Rect,
}

pub struct Layout {
    pub whole: Rect,
    /// Whether the panel is under the picture.
    pub is_tall: bool,
    pub top: Rect,
    /// The legend, the picture and the pad together. The trials take their place.
    pub middle: Rect,
    pub legend: Rect,
    pub picture: Rect,
    /// For keys on the screen. It has no height unless the screen is for fingers.
    pub pad: Rect,
    pub hint: Rect,
    pub bottom: Rect,
    pub time_bar: Rect,
    /// The buttons under the time bar.
    switches: Rect,
    /// The strip that holds the buttons for experiments.
    pub tools: Rect,
    pub panel: Rect,
    slider_height: f64,
}

impl Layout {
    pub fn new(surface: Surface, for_fingers: bool) -> Self {
        let whole = surface.points();
        let is_tall = whole.size().x < SMALLEST_WIDE.x - 0.5;
        let is_roomy = is_tall && for_fingers;
        let mut rest = whole;
        let (panel, tools);
        if is_tall {
            panel = cut_bottom(&mut rest, if is_roomy { 740.0 } else { 600.0 });
            tools = cut_bottom(&mut rest, if is_roomy { 46.0 } else { 36.0 });
        } else {
            let mut side = cut_right(&mut rest, PANEL_WIDTH);
            tools = cut_bottom(&mut side, 36.0);
            panel = side;
        }
        let top = cut_top(&mut rest, if is_roomy { 48.0 } else { 40.0 });
        let bottom = cut_bottom(&mut rest, if is_roomy { 70.0 } else { 52.0 });
        let hint = cut_bottom(&mut rest, if is_tall { 62.0 } else { 46.0 });
        let middle = rest;
        let legend = cut_top(&mut rest, LEGEND_HEIGHT);
        let pad = cut_bottom(&mut rest, if for_fingers { 56.0 } else { 0.0 });
        let mut under = inset(bottom, PADDING);
        let time_bar = cut_top(&mut under, if is_roomy { 28.0 } else { 16.0 });
        cut_top(&mut under, 4.0);
        cut_bottom(&mut under, if is_roomy { 4.0 } else { 8.0 });
        Self {
            whole,
            is_tall,
            top,
            middle,
            legend,
            picture: rest,
            pad,
            hint,
            bottom,
            time_bar,
            switches: under,
            tools,
            panel,
            slider_height: if is_roomy { 34.0 } else { 22.0 },
        }
    }

    /// The tab of scene `index` of `count`, at the right end of the top bar.
    pub fn tab(&self, index: usize, count: usize) -> Rect {
        let for_title = if self.top.size().x < 560.0 { 2.0 * PADDING - 4.0 } else { 120.0 };
        let width = ((self.top.size().x - for_title) / count as f64).min(124.0).floor();
        let left = self.top.max.x - PADDING + 4.0 - (count - index) as f64 * width;
        Rect::new(dvec2(left, 7.0), dvec2(left + width - 4.0, self.top.max.y - 7.0))
    }

    /// One of the five buttons under the time bar. If there is room, the first stands apart.
    pub fn switch(&self, index: usize) -> Rect {
        const WIDTHS: [f64; 5] = [98.0, 82.0, 76.0, 82.0, 64.0];
        let mut row = self.switches;
        if self.is_tall {
            return share(row, index, WIDTHS.len());
        } else if index == 0 {
            return cut_left(&mut row, WIDTHS[0]);
        }
        for later in &WIDTHS[index + 1..] {
            cut_right(&mut row, later + 4.0);
        }
        cut_right(&mut row, WIDTHS[index])
    }

    pub fn slider(&self, index: usize) -> Slider {
        let top = self.panel.min.y + HEADING_HEIGHT + index as f64 * self.slider_height;
        let corner = dvec2(self.panel.min.x + PADDING, top);
        let row = Rect::new(corner, dvec2(self.panel.max.x - PADDING, top + self.slider_height));
        let mut track = row;
        let name = cut_left(&mut track, 90.0);
        let mut value = cut_right(&mut track, 106.0);
        cut_top(&mut value, 1.0);
        cut_bottom(&mut value, 1.0);
        cut_right(&mut track, 12.0);
        Slider { row, name, track, value }
    }
}

/// Piece `index` of `row`, when it is cut into `count` with gaps between them.
pub fn share(row: Rect, index: usize, count: usize) -> Rect {
    let pitch = (row.size().x + 4.0) / count as f64;
    let left = (row.min.x + index as f64 * pitch).round();
    Rect::new(row.min.with_x(left), row.max.with_x(left + pitch.round() - 4.0))
}

/// Takes a strip off the top of `rect` and returns it.
pub fn cut_top(rect: &mut Rect, height: f64) -> Rect {
    let strip = Rect::new(rect.min, dvec2(rect.max.x, rect.min.y + height));
    rect.min.y += height;
    strip
}

pub fn cut_bottom(rect: &mut Rect, height: f64) -> Rect {
    rect.max.y -= height;
    Rect::new(dvec2(rect.min.x, rect.max.y), rect.max + dvec2(0.0, height))
}

pub fn cut_left(rect: &mut Rect, width: f64) -> Rect {
    let strip = Rect::new(rect.min, dvec2(rect.min.x + width, rect.max.y));
    rect.min.x += width;
    strip
}

pub fn cut_right(rect: &mut Rect, width: f64) -> Rect {
    rect.max.x -= width;
    Rect::new(dvec2(rect.max.x, rect.min.y), rect.max + dvec2(width, 0.0))
}

/// `rect` without a margin at its left and right.
pub fn inset(rect: Rect, margin: f64) -> Rect {
    Rect::new(rect.min + dvec2(margin, 0.0), rect.max - dvec2(margin, 0.0))
}

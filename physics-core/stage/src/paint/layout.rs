//! Where everything is in the window. Painting and clicking both ask here.

use physics_core::{Rect, dvec2};
use std::fmt;

pub const LEGEND_HEIGHT: f64 = 28.0;
pub const PADDING: f64 = 14.0;
pub const HEADING_HEIGHT: f64 = 28.0;
const PANEL_WIDTH: f64 = 350.0;
const SLIDER_HEIGHT: f64 = 22.0;

/// In screen pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    /// Fits a screen or projector of 1024 x 768, with its task bar and the title.
    pub const DEFAULT: Self = Self { width: 1024, height: 650 };
    pub const SMALLEST: Self = Self { width: 960, height: 600 };
    pub const LARGEST: Self = Self { width: 3840, height: 2160 };

    pub fn clamped(self) -> Self {
        Self {
            width: self.width.clamp(Self::SMALLEST.width, Self::LARGEST.width),
            height: self.height.clamp(Self::SMALLEST.height, Self::LARGEST.height),
        }
    }

    /// The size to paint for a window of this size. One that is too small or too large gets a
    /// picture of the same shape, which is then scaled.
    pub fn to_paint(self) -> Self {
        let window = self.rect().size().max(dvec2(1.0, 1.0));
        let grow = (Self::SMALLEST.rect().size() / window).max_element();
        let shrink = (Self::LARGEST.rect().size() / window).min_element();
        let size = (window * shrink.min(1.0).max(grow)).round();
        Self { width: size.x as usize, height: size.y as usize }.clamped()
    }

    /// The size of the picture with its legend, in a window of this size.
    pub fn of_scene(self) -> Self {
        let size = Layout::new(self).picture.size();
        Self { width: size.x as usize, height: (size.y + LEGEND_HEIGHT) as usize }
    }

    pub fn rect(self) -> Rect {
        Rect::new(dvec2(0.0, 0.0), dvec2(self.width as f64, self.height as f64))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}x{}", self.width, self.height)
    }
}

/// The buttons along the bottom. Each does what its key does.
#[derive(Clone, Copy, PartialEq)]
pub enum Button {
    Pause,
    Arrows,
    Trails,
    Ghost,
    Help,
}

impl Button {
    pub const ALL: [Self; 5] = [Self::Pause, Self::Arrows, Self::Trails, Self::Ghost, Self::Help];

    pub fn key(self) -> char {
        match self {
            Self::Pause => ' ',
            Self::Arrows => 'v',
            Self::Trails => 't',
            Self::Ghost => 'g',
            Self::Help => 'h',
        }
    }
}

pub struct Slider {
    pub row: Rect,
    pub name: Rect,
    pub track: Rect,
    pub value: Rect,
}

pub struct Layout {
    pub top: Rect,
    pub legend: Rect,
    pub picture: Rect,
    pub hint: Rect,
    pub bottom: Rect,
    pub time_bar: Rect,
    pub panel: Rect,
}

impl Layout {
    pub fn new(size: Size) -> Self {
        let mut rest = size.rect();
        let panel = cut_right(&mut rest, PANEL_WIDTH);
        let top = cut_top(&mut rest, 40.0);
        let legend = cut_top(&mut rest, LEGEND_HEIGHT);
        let bottom = cut_bottom(&mut rest, 52.0);
        let hint = cut_bottom(&mut rest, 46.0);
        let time_bar = Rect::new(
            bottom.min + dvec2(PADDING, 0.0),
            dvec2(bottom.max.x - PADDING, bottom.min.y + 16.0),
        );
        Self { top, legend, picture: rest, hint, bottom, time_bar, panel }
    }

    /// The tab of scene `index` of `count`, at the right end of the top bar.
    pub fn tab(&self, index: usize, count: usize) -> Rect {
        let width = ((self.top.size().x - 120.0) / count as f64).min(124.0).floor();
        let left = self.top.max.x - PADDING + 4.0 - (count - index) as f64 * width;
        Rect::new(dvec2(left, 7.0), dvec2(left + width - 4.0, 33.0))
    }

    pub fn button(&self, button: Button) -> Rect {
        let right = self.bottom.max.x - PADDING;
        let (left, width) = match button {
            Button::Pause => (PADDING, 98.0),
            Button::Arrows => (right - 316.0, 82.0),
            Button::Trails => (right - 230.0, 76.0),
            Button::Ghost => (right - 150.0, 82.0),
            Button::Help => (right - 64.0, 64.0),
        };
        let corner = dvec2(left, self.bottom.min.y + 20.0);
        Rect::new(corner, corner + dvec2(width, 24.0))
    }

    pub fn slider(&self, index: usize) -> Slider {
        let top = self.panel.min.y + HEADING_HEIGHT + index as f64 * SLIDER_HEIGHT;
        let corner = dvec2(self.panel.min.x + PADDING, top);
        let row = Rect::new(corner, dvec2(self.panel.max.x - PADDING, top + SLIDER_HEIGHT));
        let mut track = row;
        let name = cut_left(&mut track, 90.0);
        let value = cut_right(&mut track, 106.0);
        cut_right(&mut track, 12.0);
        Slider { row, name, track, value }
    }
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

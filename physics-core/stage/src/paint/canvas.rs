//! Pixels, and filled shapes with smooth edges.

use super::Size;
use crate::Color;
use physics_core::{DVec2, Rect, dvec2};
use std::ops::Range;

pub struct Canvas {
    pub size: Size,
    /// 0x00RRGGBB, row by row from the top.
    pub pixels: Vec<u32>,
    /// Nothing is drawn outside this.
    clip: Rect,
}

impl Canvas {
    pub fn new(size: Size) -> Self {
        Self { size, pixels: vec![0; size.width * size.height], clip: size.rect() }
    }

    pub fn clip(&self) -> Rect {
        self.clip
    }

    pub fn clip_to(&mut self, area: Rect) {
        let whole = self.size.rect();
        self.clip = Rect::new(whole.nearest(area.min.round()), whole.nearest(area.max.round()));
    }

    pub fn unclip(&mut self) {
        self.clip = self.size.rect();
    }

    /// The visible columns whose middles are between two x.
    pub(super) fn columns(&self, from: f64, to: f64) -> Range<usize> {
        visible(from, to, self.clip.min.x, self.clip.max.x)
    }

    /// The visible rows whose middles are between two y.
    pub(super) fn rows(&self, from: f64, to: f64) -> Range<usize> {
        visible(from, to, self.clip.min.y, self.clip.max.y)
    }

    /// Lays `color` over the share `coverage` of a visible pixel. Beyond 0 and 1 it is all or nothing.
    pub(super) fn cover(&mut self, x: usize, y: usize, color: Color, coverage: f64) {
        if coverage > 0.0 {
            // Eight shades are enough for an edge, and animations pack far smaller with few colours.
            let eighths = (coverage.min(1.0) * 8.0 + 0.5) as u32;
            let pixel = &mut self.pixels[y * self.size.width + x];
            *pixel = blend(*pixel, color.rgb, eighths * u32::from(color.alpha) / 8);
        }
    }

    fn fill_row(&mut self, y: usize, columns: Range<usize>, color: Color) {
        let row = &mut self.pixels[y * self.size.width..][columns];
        if color.alpha == u8::MAX {
            row.fill(color.rgb);
        } else {
            row.iter_mut().for_each(|pixel| *pixel = blend(*pixel, color.rgb, color.alpha.into()));
        }
    }

    /// A rectangle with sharp edges, on whole pixels.
    pub fn rect(&mut self, rect: Rect, color: Color) {
        let columns = self.columns(rect.min.x, rect.max.x);
        for y in self.rows(rect.min.y, rect.max.y) {
            self.fill_row(y, columns.clone(), color);
        }
    }

    pub fn disc(&mut self, centre: DVec2, radius: f64, color: Color) {
        self.rounded(Rect::new(centre, centre), radius, color);
    }

    pub fn rounded_rect(&mut self, rect: Rect, radius: f64, color: Color) {
        self.rounded(rect.grown(-radius), radius, color);
    }

    /// Fills everything within `radius` of `core`. Only the rim needs a distance worked out.
    fn rounded(&mut self, core: Rect, radius: f64, color: Color) {
        let (outer, inner) = (radius + 0.5, (radius - 0.5).max(0.0));
        for y in self.rows(core.min.y - outer, core.max.y + outer) {
            let middle = y as f64 + 0.5;
            let above = (core.min.y - middle).max(middle - core.max.y).max(0.0);
            let half_chord = |radius: f64| (radius * radius - above * above).max(0.0).sqrt();
            let all = self.columns(core.min.x - half_chord(outer), core.max.x + half_chord(outer));
            let mut solid = all.end..all.end;
            if inner - above > 2.0 {
                solid =
                    self.columns(core.min.x - half_chord(inner), core.max.x + half_chord(inner));
                self.fill_row(y, solid.clone(), color);
            }
            for x in (all.start..solid.start).chain(solid.end..all.end) {
                let point = dvec2(x as f64 + 0.5, middle);
                self.cover(x, y, color, outer - point.distance(core.nearest(point)));
            }
        }
    }
}

fn visible(from: f64, to: f64, low: f64, high: f64) -> Range<usize> {
    if from.is_nan() || to.is_nan() {
        return 0..0;
    }
    let index = |edge: f64| (edge.max(low).min(high) + 0.5) as u32 as usize;
    index(from)..index(to.max(from))
}

/// Mixes two pixels; `alpha` runs to 255. Red and blue are far enough apart to share one product.
fn blend(below: u32, above: u32, alpha: u32) -> u32 {
    let weight = alpha + alpha / 128; // 0 to 256
    let mix = |mask: u32| (((below & mask) * (256 - weight) + (above & mask) * weight) >> 8) & mask;
    mix(0xff00ff) | mix(0x00ff00)
}

/// The solid colour that `color` gives on `background`. Lines drawn in it may cross themselves
/// without getting darker.
pub fn flatten(color: Color, background: Color) -> Color {
    Color { rgb: blend(background.rgb, color.rgb, color.alpha.into()), alpha: u8::MAX }
}

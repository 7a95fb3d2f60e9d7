//! Pixels, and filled shapes with smooth edges.

use super::{Size, Surface};
use crate::Color;
use physics_core::{DVec2, Rect, dvec2};
use std::ops::Range;

/// Shapes are given in points. Rows, columns and the clip are in pixels.
#[derive(Clone)]
pub struct Canvas {
    pub surface: Surface,
    /// 0x00RRGGBB, row by row from the top.
    pub pixels: Vec<u32>,
    /// Nothing is drawn outside this.
    clip: Rect,
}

impl Default for Canvas {
    fn default() -> Self {
        Self::new(Surface { size: Size { width: 0, height: 0 }, scale: 1.0 })
    }
}

impl Canvas {
    pub fn new(surface: Surface) -> Self {
        let Size { width, height } = surface.size;
        Self { surface, pixels: vec![0; width * height], clip: surface.size.rect() }
    }

    #[inline]
    pub fn to_pixels(&self, area: Rect) -> Rect {
        Rect::new(area.min * self.surface.scale, area.max * self.surface.scale)
    }

    pub fn clip(&self) -> Rect {
        self.clip
    }

    pub fn clip_to(&mut self, area: Rect) {
        let (whole, area) = (self.surface.size.rect(), self.to_pixels(area));
        self.clip = Rect::new(whole.nearest(area.min.round()), whole.nearest(area.max.round()));
    }

    pub fn unclip(&mut self) {
        self.clip = self.surface.size.rect();
    }

    /// The visible columns whose middles are between two x.
    #[inline]
    pub(super) fn columns(&self, from: f64, to: f64) -> Range<usize> {
        visible(from, to, self.clip.min.x, self.clip.max.x)
    }

    /// The visible rows whose middles are between two y.
    #[inline]
    pub(super) fn rows(&self, from: f64, to: f64) -> Range<usize> {
        visible(from, to, self.clip.min.y, self.clip.max.y)
    }

    /// Some visible pixels of one row.
    #[inline]
    pub(super) fn row(&mut self, y: usize, columns: Range<usize>) -> &mut [u32] {
        &mut self.pixels[y * self.surface.size.width..][columns]
    }

    pub(super) fn fill_row(&mut self, y: usize, columns: Range<usize>, color: Color) {
        let row = self.row(y, columns);
        if color.alpha == u8::MAX {
            row.fill(color.rgb);
        } else {
            row.iter_mut().for_each(|pixel| *pixel = blend(*pixel, color.rgb, color.alpha.into()));
        }
    }

    /// Paints `size` pixels from `corner` on, each as much as `shades` says, row by row.
    pub(super) fn shade(&mut self, corner: DVec2, size: DVec2, shades: &[Coverage], color: Color) {
        let columns = self.columns(corner.x, corner.x + size.x);
        let rows = self.rows(corner.y, corner.y + size.y);
        // Start at the first pixel that is not clipped away.
        let hidden = dvec2(columns.start as f64, rows.start as f64) - corner;
        let visible = shades.get((hidden.y * size.x + hidden.x) as usize..).unwrap_or_default();
        for (y, shades) in rows.zip(visible.chunks((size.x as usize).max(1))) {
            for (pixel, coverage) in self.row(y, columns.clone()).iter_mut().zip(shades) {
                coverage.paint(pixel, color);
            }
        }
    }

    /// A rectangle with sharp edges, on whole pixels.
    pub fn rect(&mut self, rect: Rect, color: Color) {
        self.fill(self.to_pixels(rect), color);
    }

    /// A level or upright line, as near to a point wide as whole pixels allow.
    pub fn hairline(&mut self, from: DVec2, to: DVec2, color: Color) {
        let line = self.to_pixels(Rect::new(from, to));
        let across = if from.x == to.x { DVec2::X } else { DVec2::Y };
        let half = across * self.surface.scale.round().max(1.0) / 2.0;
        self.fill(Rect::new(line.min - half, line.max + half), color);
    }

    fn fill(&mut self, rect: Rect, color: Color) {
        let columns = self.columns(rect.min.x, rect.max.x);
        for y in self.rows(rect.min.y, rect.max.y) {
            self.fill_row(y, columns.clone(), color);
        }
    }

    pub fn disc(&mut self, centre: DVec2, radius: f64, color: Color) {
        let scale = self.surface.scale;
        self.rounded(Rect::new(centre * scale, centre * scale), radius * scale, color);
    }

    pub fn rounded_rect(&mut self, rect: Rect, radius: f64, color: Color) {
        self.rounded(self.to_pixels(rect.grown(-radius)), radius * self.surface.scale, color);
    }

    /// Fills all within `radius` of `core`, in pixels. Only the rim needs a distance worked out.
    pub(super) fn rounded(&mut self, core: Rect, radius: f64, color: Color) {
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
            for rim in [all.start..solid.start, solid.end..all.end] {
                let mut x = rim.start as f64 + 0.5;
                for pixel in self.row(y, rim) {
                    let beside = (core.min.x - x).max(x - core.max.x).max(0.0);
                    Coverage::of(outer - (beside * beside + above * above).sqrt())
                        .paint(pixel, color);
                    x += 1.0;
                }
            }
        }
    }
}

/// The share of a pixel that a shape covers, in eighths. That is enough for a smooth edge, and
/// animations pack far smaller with few colours.
#[derive(Clone, Copy, Default)]
pub struct Coverage(u8);

impl Coverage {
    /// Beyond 0 and 1 it is nothing or all.
    #[inline]
    pub fn of(share: f64) -> Self {
        Self(((share * 8.0 + 0.5) as u8).min(8))
    }

    #[inline(always)]
    pub fn paint(self, pixel: &mut u32, color: Color) {
        *pixel = blend(*pixel, color.rgb, u32::from(self.0) * u32::from(color.alpha) / 8);
    }
}

#[inline]
fn visible(from: f64, to: f64, low: f64, high: f64) -> Range<usize> {
    if from.is_nan() || to.is_nan() {
        return 0..0;
    }
    let index = |edge: f64| (edge.max(low).min(high) + 0.5) as u32 as usize;
    index(from)..index(to.max(from))
}

/// Mixes two pixels; `alpha` runs to 255. Red and blue are far enough apart to share one product.
#[inline]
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

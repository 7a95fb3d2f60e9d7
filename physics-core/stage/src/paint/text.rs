//! Text, from glyphs that are drawn once and kept.

use super::Brush;
use super::canvas::Coverage;
use crate::Color;
use ab_glyph::{Font, FontRef, InvalidFont, PxScale, point};
use physics_core::{DVec2, Rect, dvec2};
use std::collections::HashMap;

/// Each glyph is kept at this many offsets within a pixel, so that letters are evenly spaced.
const OFFSETS: f64 = 3.0;

#[derive(Clone, Copy)]
pub struct Style {
    /// In points to the em.
    pub size: u16,
    pub bold: bool,
    pub color: Color,
}

impl Style {
    pub const fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }

    pub fn line_height(self) -> f64 {
        f64::from(self.size) + 5.0
    }
}

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct GlyphKey {
    letter: char,
    size: u16,
    bold: bool,
    offset: u8,
}

#[derive(Default)]
struct Glyph {
    /// In pixels, as are the others.
    advance: f64,
    /// From the pen to the top-left pixel.
    corner: DVec2,
    size: DVec2,
    coverage: Vec<Coverage>,
}

pub struct Fonts {
    regular: FontRef<'static>,
    bold: FontRef<'static>,
    /// Pixels to a point, for all of the glyphs that are kept.
    scale: f64,
    glyphs: HashMap<GlyphKey, Glyph>,
}

impl Fonts {
    pub fn new(regular: &'static [u8], bold: &'static [u8]) -> Result<Self, InvalidFont> {
        let (regular, bold) = (FontRef::try_from_slice(regular)?, FontRef::try_from_slice(bold)?);
        Ok(Self { regular, bold, scale: 1.0, glyphs: HashMap::new() })
    }

    /// A web page brings its own, cut down to the letters that it needs.
    #[cfg(not(target_family = "wasm"))]
    pub fn built_in() -> Self {
        Self::new(dejavu::sans::regular(), dejavu::sans::bold())
            .expect("the built-in font is valid")
    }

    pub(super) fn set_scale(&mut self, scale: f64) {
        if std::mem::replace(&mut self.scale, scale) != scale {
            self.glyphs.clear();
        }
    }

    pub fn width(&mut self, text: &str, style: Style) -> f64 {
        text.chars().map(|letter| self.glyph(letter, style, 0).advance).sum::<f64>() / self.scale
    }

    /// Breaks `text` between words into lines that fit `width`.
    pub fn wrap(&mut self, text: &str, style: Style, width: f64) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        let mut used = 0.0;
        for word in text.split(' ') {
            used += self.width(" ", style) + self.width(word, style);
            match lines.last_mut() {
                Some(line) if used <= width => *line += &format!(" {word}"),
                _ => {
                    lines.push(word.to_owned());
                    used = self.width(word, style);
                }
            }
        }
        lines
    }

    fn glyph(&mut self, letter: char, style: Style, offset: u8) -> &Glyph {
        let font = if style.bold { &self.bold } else { &self.regular };
        let key = GlyphKey { letter, size: style.size, bold: style.bold, offset };
        self.glyphs.entry(key).or_insert_with(|| draw_glyph(font, key, self.scale))
    }
}

fn draw_glyph(font: &FontRef, key: GlyphKey, scale: f64) -> Glyph {
    let per_unit = f32::from(key.size) * scale as f32 / font.units_per_em().unwrap_or(2048.0);
    let id = font.glyph_id(key.letter);
    let mut glyph =
        Glyph { advance: (font.h_advance_unscaled(id) * per_unit).into(), ..Glyph::default() };
    let scale = PxScale::from(font.height_unscaled() * per_unit);
    let pen = point(f32::from(key.offset) / OFFSETS as f32, 0.0);
    if let Some(outline) = font.outline_glyph(id.with_scale_and_position(scale, pen)) {
        let bounds = outline.px_bounds();
        glyph.corner = dvec2(bounds.min.x.into(), bounds.min.y.into());
        glyph.size = dvec2(bounds.width().into(), bounds.height().into());
        glyph.coverage = vec![Coverage::default(); glyph.size.element_product() as usize];
        // A little extra contrast keeps thin stems sharp.
        outline.draw(|x, y, coverage| {
            glyph.coverage[(y * bounds.width() as u32 + x) as usize] =
                Coverage::of(1.2 * f64::from(coverage) - 0.05);
        });
    }
    glyph
}

impl Brush<'_> {
    /// Text whose baseline begins at `start`.
    pub(super) fn text_at(&mut self, start: DVec2, style: Style, text: &str) {
        let mut pen = (start * self.fonts.scale).round();
        for letter in text.chars() {
            let glyph = self.fonts.glyph(letter, style, ((pen.x - pen.x.floor()) * OFFSETS) as u8);
            self.canvas.shade(pen.floor() + glyph.corner, glyph.size, &glyph.coverage, style.color);
            pen.x += glyph.advance;
        }
    }

    /// One line, halfway up `area`. If it is too wide, it is set a little smaller, and at last cut
    /// short. Returns its width.
    pub(super) fn text(&mut self, area: Rect, align: Align, mut style: Style, text: &str) -> f64 {
        let mut text = text.to_owned();
        let mut width = self.fonts.width(&text, style);
        while width > area.size().x + 0.5 && text.chars().count() > 1 {
            if style.size > 10 {
                style.size -= 1;
            } else {
                text = text.chars().take(text.chars().count() - 2).chain(['…']).collect();
            }
            width = self.fonts.width(&text, style);
        }
        let left = match align {
            Align::Left => area.min.x,
            Align::Centre => area.centre().x - width / 2.0,
            Align::Right => area.max.x - width,
        };
        self.text_at(dvec2(left, area.centre().y + 0.36 * f64::from(style.size)), style, &text);
        width
    }

    /// Several lines, together halfway up `area`, set smaller if they would not fit.
    pub(super) fn paragraph(&mut self, area: Rect, mut style: Style, text: &str) {
        let mut lines = self.fonts.wrap(text, style, area.size().x);
        while lines.len() as f64 * style.line_height() > area.size().y && style.size > 10 {
            style.size -= 1;
            lines = self.fonts.wrap(text, style, area.size().x);
        }
        let mut top =
            area.min.y.max(area.centre().y - lines.len() as f64 * style.line_height() / 2.0);
        for line in lines {
            let row =
                Rect::new(dvec2(area.min.x, top), dvec2(area.max.x, top + style.line_height()));
            self.text(row, Align::Left, style, &line);
            top = row.max.y;
        }
    }
}

//! Small text in the picture, placed so that no two pieces overlap.

use super::text::Align;
use super::{Brush, theme};
use crate::Color;
use physics_core::{DVec2, Rect, dvec2};

pub struct Labels {
    area: Rect,
    background: Color,
    taken: Vec<Rect>,
}

impl Labels {
    pub fn new(area: Rect, background: Color) -> Self {
        Self { area, background, taken: Vec::new() }
    }

    pub fn keep_clear(&mut self, rect: Rect) {
        self.taken.push(rect);
    }

    /// Writes `text` at the first free place around `thing`, or not at all.
    pub(super) fn place(&mut self, brush: &mut Brush, thing: Rect, text: &str) {
        if !self.area.grown(1.0).contains(thing.centre()) {
            return;
        }
        let style = theme::BODY.colored(theme::ink_on(self.background));
        let half = dvec2(brush.fonts.width(text, style) + 8.0, style.line_height()) / 2.0;
        let sides = [[1, 0], [0, -1], [-1, 0], [0, 1], [1, -1], [-1, -1], [1, 1], [-1, 1]];
        for distance in [3.0, 22.0, 44.0] {
            let reach = thing.size() / 2.0 + half + distance;
            for [right, down] in sides {
                let centre = (thing.centre() + reach * dvec2(right.into(), down.into())).round();
                let rect = Rect::new(centre - half, centre + half);
                if self.is_free(rect) {
                    brush.canvas.rounded_rect(rect, 4.0, self.background.faded(0.8));
                    brush.text(rect, Align::Centre, style, text);
                    self.taken.push(rect);
                    return;
                }
            }
        }
    }

    fn is_free(&self, rect: Rect) -> bool {
        let inside = self.area.contains(rect.min) && self.area.contains(rect.max);
        inside && !self.taken.iter().any(|taken| taken.overlaps(rect))
    }
}

/// The square that reaches `reach` from `point`.
pub fn around(point: DVec2, reach: f64) -> Rect {
    Rect::new(point, point).grown(reach)
}

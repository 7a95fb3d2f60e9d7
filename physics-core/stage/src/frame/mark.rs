//! Everything in the picture that is not a body.

use crate::{Color, Frame, Sprite};
use physics_core::{Circle, DVec2, Rect};

#[derive(Clone)]
pub(crate) struct Mark {
    pub kind: MarkKind,
    pub from: DVec2,
    pub to: DVec2,
    pub color: Color,
}

#[derive(Clone)]
pub(crate) enum MarkKind {
    Rect,
    Disc { radius: f64 },
    Sprite(&'static Sprite),
    Line { width: f64 },
    Dashed,
    Arrow,
    Caption { text: String, size: f64 },
    Label(String),
}

impl Mark {
    pub(super) fn ease_from(&mut self, before: &Mark, share: f64) {
        if std::mem::discriminant(&self.kind) == std::mem::discriminant(&before.kind) {
            self.from = before.from.lerp(self.from, share);
            self.to = before.to.lerp(self.to, share);
        }
    }
}

impl Frame {
    /// A filled rectangle, behind the bodies.
    pub fn rect(&mut self, rect: Rect, color: Color) {
        self.mark(MarkKind::Rect, rect.min, rect.max, color);
    }

    /// A filled circle, behind the bodies.
    pub fn disc(&mut self, circle: Circle, color: Color) {
        self.mark(MarkKind::Disc { radius: circle.radius }, circle.centre, circle.centre, color);
    }

    /// A picture with its top-left corner at `corner`, behind the bodies.
    pub fn sprite(&mut self, corner: DVec2, sprite: &'static Sprite) {
        self.mark(MarkKind::Sprite(sprite), corner, corner, Color::WHITE);
    }

    /// A line, `width` screen pixels wide.
    pub fn line(&mut self, from: DVec2, to: DVec2, width: f64, color: Color) {
        self.mark(MarkKind::Line { width }, from, to, color);
    }

    /// A thin dashed line.
    pub fn dashed(&mut self, from: DVec2, to: DVec2, color: Color) {
        self.mark(MarkKind::Dashed, from, to, color);
    }

    /// An arrow.
    pub fn arrow(&mut self, from: DVec2, to: DVec2, color: Color) {
        self.mark(MarkKind::Arrow, from, to, color);
    }

    /// Text that belongs to the world: `size` units high, with its baseline starting at `start`.
    pub fn caption(&mut self, start: DVec2, size: f64, color: Color, text: impl Into<String>) {
        self.mark(MarkKind::Caption { text: text.into(), size }, start, start, color);
    }

    /// Small text beside `point`. It gives way to other text, and is left out if there is no room.
    pub fn label(&mut self, point: DVec2, text: impl Into<String>) {
        self.mark(MarkKind::Label(text.into()), point, point, Color::BLACK);
    }

    fn mark(&mut self, kind: MarkKind, from: DVec2, to: DVec2, color: Color) {
        self.marks.push(Mark { kind, from, to, color });
    }
}

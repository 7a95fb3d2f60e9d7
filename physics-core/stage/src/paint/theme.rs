//! The one palette and type scale.

use super::strokes::Dash;
use super::text::Style;
use crate::Color;

pub const BACKDROP: Color = Color::rgb(17, 20, 27);
pub const PANEL: Color = Color::rgb(27, 32, 42);
pub const RAISED: Color = Color::rgb(46, 54, 70);
pub const INK: Color = Color::rgb(232, 236, 243);
pub const MUTED: Color = Color::rgb(158, 169, 187);
pub const ACCENT: Color = Color::rgb(112, 178, 255);
pub const WARNING: Color = Color::rgb(255, 205, 102);
pub const DARK_INK: Color = Color::rgb(32, 38, 50);
pub const VELOCITY: Color = Color::rgb(20, 160, 100);
pub const FORCE: Color = Color::rgb(200, 80, 190);

pub const TITLE: Style = Style { size: 16, bold: true, color: INK };
pub const BODY: Style = Style { size: 13, bold: false, color: INK };
pub const SMALL: Style = Style { size: 11, bold: false, color: MUTED };
pub const HEADING: Style = Style { size: 11, bold: true, color: MUTED };

/// The curves of a plot differ in both colour and dash.
pub const CURVE_COLORS: [Color; 4] = [Color::BLUE, Color::ORANGE, Color::GREEN, Color::PINK];
pub const CURVE_DASHES: [Dash; 4] = [
    Dash::SOLID,
    Dash { on: 10.0, off: 5.0 },
    Dash { on: 4.0, off: 5.0 },
    Dash { on: 20.0, off: 5.0 },
];

/// For the dots of trials, of which there may be more sets.
pub const SERIES_COLORS: [Color; 7] =
    [Color::BLUE, Color::ORANGE, Color::GREEN, Color::PINK, WARNING, Color::RED, Color::GREY];

/// The ink that can be read on `background`.
pub fn ink_on(background: Color) -> Color {
    if background.is_dark() { INK } else { DARK_INK }
}

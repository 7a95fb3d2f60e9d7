//! Colours.

/// Red, green and blue, and how much of what is behind it covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color {
    /// 0x00RRGGBB, as the window wants it.
    pub(crate) rgb: u32,
    /// From 0, invisible, to 255.
    pub(crate) alpha: u8,
}

impl Color {
    /// The colour of a plot's first line.
    pub const BLUE: Self = Self::rgb(66, 148, 240);
    /// The colour of a plot's second line.
    pub const ORANGE: Self = Self::rgb(242, 150, 48);
    /// The colour of a plot's third line.
    pub const GREEN: Self = Self::rgb(52, 184, 132);
    /// The colour of a plot's fourth line.
    pub const PINK: Self = Self::rgb(222, 108, 186);
    /// For hits and faults.
    pub const RED: Self = Self::rgb(226, 58, 58);
    /// For ground, walls and guide lines.
    pub const GREY: Self = Self::rgb(134, 144, 160);
    /// Black.
    pub const BLACK: Self = Self::rgb(0, 0, 0);
    /// White.
    pub const WHITE: Self = Self::rgb(255, 255, 255);

    /// A solid colour.
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self { rgb: u32::from_be_bytes([0, red, green, blue]), alpha: 255 }
    }

    /// The same colour, see-through: `opacity` runs from 0, invisible, to 1.
    pub const fn faded(self, opacity: f64) -> Self {
        Self { alpha: (self.alpha as f64 * opacity) as u8, ..self }
    }

    pub(crate) fn is_dark(self) -> bool {
        let [_, red, green, blue] = self.rgb.to_be_bytes().map(u32::from);
        2 * red + 5 * green + blue < 8 * 128
    }
}

//! The list of keys.

use super::layout::{cut_left, cut_top};
use super::text::Align;
use super::{Brush, theme};
use physics_core::{Rect, dvec2};

const KEYS: [[&str; 2]; 13] = [
    ["1 to 9", "choose a scene and play its demonstration"],
    ["Space", "pause or play"],
    [".  and  ,", "one step on or back; hold to scrub"],
    ["-  and  +", "slower or faster, from 0.1× to 4×"],
    ["R", "restart, without any inputs"],
    ["V", "velocity (solid) and force (dashed) arrows"],
    ["T", "trails"],
    ["G", "the ghost: the exact answer and the error"],
    ["P", "save a picture in the current folder"],
    ["H", "show or hide these keys"],
    ["Q or Esc", "quit"],
    ["slider", "drag it, or click its number and type"],
    ["time bar", "drag it to any moment already played"],
];

pub(super) fn paint(brush: &mut Brush, picture: Rect) {
    let half = dvec2(200.0, 12.0 * KEYS.len() as f64 + 16.0);
    let mut rest = Rect::new(picture.centre().round() - half, picture.centre().round() + half);
    brush.canvas.rounded_rect(rest.grown(19.0), 9.0, theme::RAISED);
    brush.canvas.rounded_rect(rest.grown(18.0), 8.0, theme::BACKDROP);
    brush.text(cut_top(&mut rest, 32.0), Align::Left, theme::TITLE, "Keys");
    for [key, meaning] in KEYS {
        let mut row = cut_top(&mut rest, 24.0);
        brush.text(cut_left(&mut row, 90.0), Align::Left, theme::BODY.colored(theme::ACCENT), key);
        brush.text(row, Align::Left, theme::BODY, meaning);
    }
}

//! The bars above and below the picture.

use super::layout::{PADDING, cut_left, cut_right, inset};
use super::text::Align;
use super::{Brush, Button, Layout, Overlays, Showing, Status, overlays, theme};
use crate::number::significant;
use physics_core::{Rect, dvec2};

pub(super) fn tabs(brush: &mut Brush, layout: &Layout, showing: Showing) {
    let scenes = &showing.lesson.scenes;
    brush.canvas.rect(layout.top, theme::BACKDROP);
    let mut title = inset(layout.top, PADDING);
    title.max.x = layout.tab(0, scenes.len()).min.x - 8.0;
    brush.text(title, Align::Left, theme::TITLE, showing.lesson.title);
    for (index, scene) in scenes.iter().enumerate() {
        let chosen = scene.about.name == showing.experiment.scene.about.name;
        button(
            brush,
            layout.tab(index, scenes.len()),
            &format!("{} {}", index + 1, scene.about.name),
            chosen,
        );
    }
}

/// The time, the keys that are held, and how far the bodies are from their ghosts.
pub(super) fn legend(brush: &mut Brush, area: Rect, showing: Showing, shown: Overlays) {
    let frame = showing.frame;
    brush.canvas.rect(area, theme::PANEL);
    let mut rest = inset(area, PADDING);
    let mut clock = format!("t = {:.2} s", frame.time());
    if !showing.held.is_empty() {
        let keys: Vec<String> = showing.held.iter().map(|key| key.to_string()).collect();
        clock = format!("[{}]   {clock}", keys.join(" + "));
    }
    let width = brush.text(rest, Align::Right, theme::BODY, &clock);
    cut_right(&mut rest, width + 12.0);

    let Some(error) = frame.ghost_error().filter(|_| shown.ghost) else { return };
    let symbol = cut_left(&mut rest, 22.0);
    brush.canvas.ring(symbol.centre() - dvec2(4.0, 0.0), 6.7, overlays::ghost_pen(theme::INK));
    let text =
        format!("exact answer; error {} {}", significant(error, 3), frame.view.length_unit());
    let width = brush.text(rest, Align::Left, theme::BODY, &text);
    cut_left(&mut rest, width.max(215.0) + 12.0);
    let mended_by = showing.experiment.scene.about.mended_by;
    if let Some(index) = mended_by.and_then(|name| showing.lesson.position(name)) {
        let text = format!("Press {} for the fix", index + 1);
        brush.text(rest, Align::Left, theme::BODY.colored(theme::WARNING), &text);
    }
}

pub(super) fn hint(brush: &mut Brush, area: Rect, showing: Showing, status: &Status) {
    brush.canvas.rect(area, theme::BACKDROP);
    let (text, color) = match &status.message {
        Some(message) if message.is_problem => (message.text.as_str(), theme::WARNING),
        Some(message) => (message.text.as_str(), theme::ACCENT),
        None => (showing.experiment.scene.about.hint, theme::INK),
    };
    brush.paragraph(inset(area, PADDING), theme::BODY.colored(color), text);
}

pub(super) fn controls(brush: &mut Brush, layout: &Layout, status: &Status) {
    brush.canvas.rect(layout.bottom, theme::BACKDROP);
    track(brush, layout.time_bar, status.progress);
    let switch = |text: &str, on: bool| (format!("{text} {}", if on { "●" } else { "○" }), on);
    for which in Button::ALL {
        let (text, on) = match which {
            Button::Pause if status.paused => ("Space: play".to_owned(), true),
            Button::Pause => ("Space: pause".to_owned(), false),
            Button::Arrows => switch("V arrows", status.overlays.arrows),
            Button::Trails => switch("T trails", status.overlays.trails),
            Button::Ghost => switch("G ghost", status.overlays.ghost),
            Button::Help => ("H keys".to_owned(), status.help),
        };
        button(brush, layout.button(which), &text, on);
    }
    let (left, right) = (layout.button(Button::Pause), layout.button(Button::Arrows));
    let between = Rect::new(dvec2(left.max.x, left.min.y), dvec2(right.min.x, right.max.y));
    brush.text(inset(between, 10.0), Align::Left, theme::BODY.colored(theme::MUTED), &status.pace);
}

/// A bar with a knob at `share` of its length.
pub(super) fn track(brush: &mut Brush, area: Rect, share: f64) {
    let middle = area.centre().y;
    let knob = dvec2(area.min.x + share * area.size().x, middle);
    let up_to = |x: f64| Rect::new(dvec2(area.min.x, middle - 2.0), dvec2(x, middle + 2.0));
    brush.canvas.rect(up_to(area.max.x), theme::RAISED);
    brush.canvas.rect(up_to(knob.x), theme::ACCENT.faded(0.6));
    brush.canvas.disc(knob, 6.0, theme::ACCENT);
}

fn button(brush: &mut Brush, area: Rect, text: &str, on: bool) {
    brush.canvas.rounded_rect(area, 5.0, if on { theme::RAISED } else { theme::PANEL });
    if on {
        let underline = Rect::new(dvec2(area.min.x, area.max.y - 2.0), area.max);
        brush.canvas.rect(inset(underline, 5.0), theme::ACCENT);
    }
    let color = if on { theme::INK } else { theme::MUTED };
    brush.text(inset(area, 4.0), Align::Centre, theme::BODY.colored(color), text);
}

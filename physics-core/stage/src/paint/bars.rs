//! The bars above and below the picture, and the look of a button.

use super::controls::{Control, Role};
use super::layout::{PADDING, cut_left, cut_right, inset};
use super::text::Align;
use super::{Brush, Layout, Message, Overlays, Showing, Status, overlays, theme};
use crate::number::significant;
use physics_core::{Rect, dvec2};

pub(super) fn title(brush: &mut Brush, layout: &Layout, showing: Showing) {
    brush.canvas.rect(layout.top, theme::BACKDROP);
    let mut title = inset(layout.top, PADDING);
    title.max.x = layout.tab(0, showing.lesson.scenes.len()).min.x - 8.0;
    if title.size().x > 60.0 {
        brush.text(title, Align::Left, theme::TITLE, showing.lesson.title);
    }
}

/// The time, the keys that are held, and how far the bodies are from their ghosts.
pub(super) fn legend(brush: &mut Brush, area: Rect, showing: Showing, shown: Overlays) {
    let frame = showing.frame;
    brush.canvas.rect(area, theme::PANEL);
    let mut rest = inset(area, PADDING);
    let mut clock = format!("t = {:.2} s", frame.time());
    if !showing.input.held.is_empty() {
        let keys: Vec<String> = showing.input.held.iter().map(|key| key.to_string()).collect();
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
    let mended_by = showing.experiment.scene.about.mended_by.filter(|_| rest.size().x > 90.0);
    if let Some(index) = mended_by.and_then(|name| showing.lesson.position(name)) {
        let text = format!("Press {} for the fix", index + 1);
        brush.text(rest, Align::Left, theme::BODY.colored(theme::WARNING), &text);
    }
}

/// The hint, the time bar, and the ground for the buttons.
pub(super) fn bottom(brush: &mut Brush, layout: &Layout, showing: Showing, status: &Status) {
    for area in [layout.hint, layout.bottom, layout.tools] {
        brush.canvas.rect(area, theme::BACKDROP);
    }
    let color = match &status.message {
        Some(message) if message.is_problem => theme::WARNING,
        Some(_) => theme::ACCENT,
        None => theme::INK,
    };
    brush.paragraph(inset(layout.hint, PADDING), theme::BODY.colored(color), status.hint(showing));
    track(brush, layout.time_bar, status.progress);
    if !layout.is_tall {
        let between =
            Rect::new(layout.switch(0).max, layout.switch(0).max).including(layout.switch(1).min);
        brush.text(
            inset(between, 10.0),
            Align::Left,
            theme::BODY.colored(theme::MUTED),
            &status.pace,
        );
    }
}

/// Says again why a value was refused, over its slider, where the hint is a long way off.
pub(super) fn refusal(brush: &mut Brush, layout: &Layout, status: &Status) {
    let Some(Message { text, slider: Some(index), .. }) = &status.message else { return };
    if layout.is_tall {
        let row = layout.slider(*index).row;
        let area = Rect::new(row.min - dvec2(0.0, 46.0), row.max.with_y(row.min.y - 2.0));
        brush.canvas.rounded_rect(area, 6.0, theme::WARNING);
        brush.paragraph(inset(area, 8.0), theme::BODY.colored(theme::DARK_INK), text);
    }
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

/// Draws `control` if it is a button or a key.
pub(super) fn button(brush: &mut Brush, control: &Control) {
    let (Role::Button(_) | Role::Key(_)) = control.role else { return };
    let (area, on) = (control.area, control.on == Some(true));
    brush.canvas.rounded_rect(area, 5.0, if on { theme::RAISED } else { theme::PANEL });
    if on {
        let underline = Rect::new(dvec2(area.min.x, area.max.y - 2.0), area.max);
        brush.canvas.rect(inset(underline, 5.0), theme::ACCENT);
    }
    let color = if on { theme::INK } else { theme::MUTED };
    brush.text(inset(area, 3.0), Align::Centre, theme::BODY.colored(color), &control.label);
}

pub(super) fn menu(brush: &mut Brush, items: &[Control]) {
    let (Some(first), Some(last)) = (items.first(), items.last()) else { return };
    let all = Rect::new(first.area.min, last.area.max);
    brush.canvas.rounded_rect(all.grown(6.0), 9.0, theme::MUTED);
    brush.canvas.rounded_rect(all.grown(5.0), 8.0, theme::BACKDROP);
    for item in items {
        brush.canvas.rounded_rect(item.area, 5.0, theme::RAISED);
        brush.text(inset(item.area, 8.0), Align::Left, theme::BODY, &item.label);
    }
}

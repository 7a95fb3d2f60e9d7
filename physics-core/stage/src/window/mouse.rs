//! minifb's mouse, as events. It can only be polled.

use crate::app::Event;
use crate::paint::Size;
use minifb::{MouseButton, MouseMode, Window};
use physics_core::{DVec2, dvec2};
use std::time::{Duration, Instant};

/// A new window is put in its place within this time, which is no move of the pointer.
const SETTLING: Duration = Duration::from_millis(250);

pub struct Mouse {
    opened: Instant,
    pointer: Option<DVec2>,
    /// What minifb last said of the button.
    seemed_down: bool,
    /// Whether a `ButtonUp` is still owed.
    is_down: bool,
}

impl Mouse {
    pub fn new() -> Self {
        Self { opened: Instant::now(), pointer: None, seemed_down: false, is_down: false }
    }

    /// Adds what has changed since the last call, in a window of this `size`.
    pub(super) fn poll(&mut self, window: &Window, size: Size, events: &mut Vec<Event>) {
        let Some((x, y)) = window.get_mouse_pos(MouseMode::Pass) else { return };
        let pointer = dvec2(x.into(), y.into());
        let has_moved = self.pointer.replace(pointer).is_some_and(|before| before != pointer);
        if has_moved && self.opened.elapsed() > SETTLING {
            events.push(Event::PointerMoved(pointer));
        }

        let seems_down = window.get_mouse_down(MouseButton::Left);
        let is_outside = !size.rect().contains(pointer);
        if seems_down && !self.seemed_down {
            self.is_down = true;
            events.push(Event::ButtonDown(pointer));
        } else if self.is_down && (!seems_down || (is_outside && was_let_go_unseen())) {
            self.is_down = false;
            events.push(Event::ButtonUp);
        }
        self.seemed_down = seems_down;
    }
}

/// On Windows minifb does not hear of a button that is let go outside the window, so we ask the
/// system. That knows the buttons by their place, and a left-handed user's is the right one.
#[cfg(windows)]
fn was_let_go_unseen() -> bool {
    !winput::Vk::MouseLeft.is_down() && !winput::Vk::MouseRight.is_down()
}

#[cfg(not(windows))]
fn was_let_go_unseen() -> bool {
    false
}

//! The real window. With `keyboard`, this is all that knows minifb.

use super::Event;
use super::keyboard::Keyboard;
use crate::error::Error;
use crate::paint::{Canvas, Size};
use minifb::{MouseButton, MouseMode, ScaleMode, Window, WindowOptions};
use physics_core::{DVec2, dvec2};

pub struct Screen {
    window: Window,
    keyboard: Keyboard,
    size: Size,
    pointer: Option<DVec2>,
    button_down: bool,
    focused: bool,
}

impl Screen {
    pub fn open(title: &str, size: Size) -> Result<Self, Error> {
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::UpperLeft,
            ..WindowOptions::default()
        };
        let mut window = Window::new(title, size.width, size.height, options)
            .map_err(|cause| explain(&cause.to_string()))?;
        window.set_target_fps(0); // we keep the time ourselves
        let keyboard = Keyboard::listen_to(&mut window);
        Ok(Self { window, keyboard, size, pointer: None, button_down: false, focused: false })
    }

    pub fn is_open(&self) -> bool {
        self.window.is_open()
    }

    /// Shows `picture`, if there is one, and returns what the user has done since the last call.
    pub(super) fn update(&mut self, picture: Option<&Canvas>) -> Vec<Event> {
        let needs_scaling = self.size.to_paint() != self.size;
        let scaled = picture.filter(|_| needs_scaling).map(|picture| picture.scaled_to(self.size));
        let shown = scaled.as_ref().or(picture).is_some_and(|Canvas { pixels, size, .. }| {
            self.window.update_with_buffer(pixels, size.width, size.height).is_ok()
        });
        if !shown {
            self.window.update();
        }
        let mut events = self.keyboard.take_events();

        let (width, height) = self.window.get_size();
        if (Size { width, height }) != self.size {
            self.size = Size { width, height };
            events.push(Event::Resized(self.size.to_paint()));
        }
        if let Some((x, y)) = self.window.get_mouse_pos(MouseMode::Pass) {
            let stretch =
                self.size.to_paint().rect().size() / self.size.rect().size().max(DVec2::ONE);
            let pointer = dvec2(x.into(), y.into()) * stretch;
            // A pointer that merely lies where the window opens has not moved.
            if self.pointer.replace(pointer).is_some_and(|before| before != pointer) {
                events.push(Event::PointerMoved(pointer));
            }
            if self.window.get_mouse_down(MouseButton::Left) != self.button_down {
                self.button_down = !self.button_down;
                events.push(if self.button_down {
                    Event::ButtonDown(pointer)
                } else {
                    Event::ButtonUp
                });
            }
        }
        if self.focused && !self.window.is_active() {
            self.keyboard.forget_held_keys();
            events.push(Event::FocusLost);
        }
        self.focused = self.window.is_active();
        events
    }
}

/// Turns minifb's reason into one that says what to do.
fn explain(cause: &str) -> Error {
    let advice = if cause.contains("load Xlib") {
        "the X11 library is missing. Install the package libx11-6 (libX11 on Fedora)".to_owned()
    } else if cause.contains("load XCursor") {
        "the Xcursor library is missing. Install the package libxcursor1 (libXcursor on Fedora)"
            .to_owned()
    } else if cause.contains("XOpenDisplay") {
        "there is no display. Start the lesson from a desktop, where DISPLAY is set".to_owned()
    } else {
        format!("{cause}. Check your display")
    };
    Error::Failed(format!(
        "Cannot open a window: {advice}, or run without one by adding --headless."
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_library_names_its_package() {
        for (cause, package) in
            [("failed to load Xlib: x", "libx11-6"), ("failed to load XCursor: x", "libxcursor1")]
        {
            let sentence = explain(cause).to_string();
            assert!(sentence.contains(package) && sentence.contains("--headless"), "{sentence}");
        }
    }
}

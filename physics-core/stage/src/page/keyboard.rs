//! A browser's keys, as events.

use super::controls;
use crate::app::{Event, layouts};
use crate::{About, Key};

const COMMANDS: &str = "123456789 .,-_+=rvtgph";

/// `None` for a key that is left to the browser.
pub fn event(name: &str, down: bool, repeat: bool, about: &About) -> Option<Event> {
    let arrows = [Key::Left, Key::Right, Key::Up, Key::Down];
    if let Some(key) = arrows.into_iter().find(|&key| controls::name(key) == name) {
        return Some(Event::Arrow { key, down });
    } else if name == "Escape" && down {
        return Some(Event::Escape);
    }
    let letter = layouts::meaning(name.parse().ok()?, None);
    let event = if down { Event::Typed { letter, repeat } } else { Event::Lifted(letter) };
    (COMMANDS.contains(letter) || about.letters.contains(&letter)).then_some(event)
}

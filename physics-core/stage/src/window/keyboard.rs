//! minifb's keys, as events. Polling misses short taps, so this listens to its callback.

use super::Event;
use crate::Key;
use minifb::{InputCallback, Key as Physical, Window};
use std::cell::RefCell;
use std::rc::Rc;

/// A key that is down, and the character that it gave.
struct Held {
    key: Physical,
    letter: Option<char>,
}

#[derive(Default)]
struct State {
    events: Vec<Event>,
    held: Vec<Held>,
    /// The key that has just gone down. A character that comes next is its character.
    latest: Option<Physical>,
}

/// One copy is given to minifb to fill, and one is kept to read.
#[derive(Clone, Default)]
pub struct Keyboard {
    state: Rc<RefCell<State>>,
}

impl Keyboard {
    pub fn listen_to(window: &mut Window) -> Self {
        let keyboard = Self::default();
        window.set_input_callback(Box::new(keyboard.clone()));
        keyboard
    }

    pub(super) fn take_events(&self) -> Vec<Event> {
        let mut state = self.state.borrow_mut();
        state.latest = None;
        std::mem::take(&mut state.events)
    }

    /// Keys that go up while another window has the focus are never reported.
    pub fn forget_held_keys(&self) {
        self.state.borrow_mut().held.clear();
    }
}

impl InputCallback for Keyboard {
    fn set_key_state(&mut self, key: Physical, down: bool) {
        let state = &mut *self.state.borrow_mut();
        let place = state.held.iter().position(|held| held.key == key);
        let is_modifier =
            matches!(key, Physical::LeftShift | Physical::RightShift | Physical::RightAlt);
        state.latest = (down && !is_modifier).then_some(key);
        match place {
            None if down => state.held.push(Held { key, letter: None }),
            Some(place) if !down => {
                state.events.extend(state.held.remove(place).letter.map(Event::Lifted))
            }
            _ if key == Physical::Backspace => {} // it repeats while it is held
            _ => return,
        }
        let arrow = |key| Some(Event::Arrow { key, down });
        state.events.extend(match key {
            Physical::Left => arrow(Key::Left),
            Physical::Right => arrow(Key::Right),
            Physical::Up => arrow(Key::Up),
            Physical::Down => arrow(Key::Down),
            Physical::Enter | Physical::NumPadEnter if down => Some(Event::Enter),
            Physical::Backspace if down => Some(Event::Backspace),
            Physical::Escape if down => Some(Event::Escape),
            _ => None,
        });
    }

    fn add_char(&mut self, code: u32) {
        let Some(letter) = char::from_u32(code).filter(|letter| !letter.is_control()) else {
            return;
        };
        let letter = letter.to_ascii_lowercase();
        let state = &mut *self.state.borrow_mut();
        let key = state.latest.take();
        match state.held.iter_mut().find(|held| Some(held.key) == key) {
            Some(held) => {
                state.events.push(Event::Typed { letter, repeat: held.letter.is_some() });
                held.letter.get_or_insert(letter);
            }
            // minifb has no name for this layout's key, so we will not hear it go up.
            None => {
                state.events.extend([Event::Typed { letter, repeat: false }, Event::Lifted(letter)])
            }
        }
    }
}

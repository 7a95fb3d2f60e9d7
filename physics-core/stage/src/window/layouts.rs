//! What a key means on keyboards other than the American one.

use minifb::Key as Physical;

/// The Russian keys, and the American ones in the same places.
const RUSSIAN: &str = "йцукенгшщзфывапролдячсмитьбю";
const AMERICAN: &str = "qwertyuiopasdfghjklzxcvbnm,.";

/// A character that a command or a number can use stands for itself. Any other counts as the
/// American character in its key's place: Russian й is Q, and French & is 1.
pub fn meaning(typed: char, key: Option<Physical>) -> char {
    let typed = typed.to_lowercase().next().unwrap_or(typed);
    if typed.is_ascii_alphanumeric() || " .,-+=_".contains(typed) {
        return typed;
    }
    // On X11 minifb has no name for a key that gives a Russian letter.
    let in_russian = || AMERICAN.chars().nth(RUSSIAN.chars().position(|letter| letter == typed)?);
    key.and_then(american).or_else(in_russian).unwrap_or(typed)
}

fn american(key: Physical) -> Option<char> {
    match key {
        Physical::Comma => Some(','),
        Physical::Period => Some('.'),
        // minifb numbers its keys from 0 to 9 and on from A to Z, like the digits of base 36.
        _ => char::from_digit(key as u32, 36),
    }
}

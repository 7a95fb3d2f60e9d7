//! What a key means on keyboards other than the American one.

/// The Russian keys, and the American ones in the same places.
const RUSSIAN: &str = "йцукенгшщзфывапролдячсмитьбю";
const AMERICAN: &str = "qwertyuiopasdfghjklzxcvbnm,.";

/// A character that a command or a number can use stands for itself. Any other counts as the
/// `american` character in its key's place: Russian й is Q, and French & is 1.
pub fn meaning(typed: char, american: Option<char>) -> char {
    let typed = typed.to_lowercase().next().unwrap_or(typed);
    if typed.is_ascii_alphanumeric() || " .,-+=_".contains(typed) {
        return typed;
    }
    // On X11 minifb has no name for a key that gives a Russian letter.
    let in_russian = || AMERICAN.chars().nth(RUSSIAN.chars().position(|letter| letter == typed)?);
    american.or_else(in_russian).unwrap_or(typed)
}

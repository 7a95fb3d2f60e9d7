//! From bytes to text, however an editor saved them.

/// Reads UTF-8, UTF-16 or Latin-1, and gives text whose lines all end in `\n`.
pub fn text(bytes: &[u8]) -> String {
    // Without a byte order mark, UTF-16 gives itself away: half of a digit or a `#` is zero.
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        _ => utf8_or_latin1(bytes),
    };
    let invisible = ['\u{feff}', '\u{200b}', '\u{1a}']; // byte order mark, zero-width space, Ctrl-Z
    text.replace(invisible, " ").replace("\r\n", "\n").replace('\r', "\n")
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    // Half a unit at the end becomes a replacement character, so a cut file is not misread.
    let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xfffd, unit));
    String::from_utf16_lossy(&units.collect::<Vec<u16>>())
}

fn utf8_or_latin1(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|&byte| char::from(byte)));
    }
    text
}

//! Text as people save it, and text that is safe to show them again.

/// The most bytes in a position, a list of moves or a deck.
pub const MAX_FILE_BYTES: usize = 1 << 20;

/// The most characters of a user's text that a message repeats.
const MAX_QUOTED: usize = 40;

/// The most characters of a message that another library wrote, and that may repeat a user's text.
const MAX_MESSAGE: usize = 300;

/// Reads a file's bytes as text with plain line ends and spaces, whatever its encoding.
///
/// # Errors
/// If it is over the size limit.
pub fn decode(bytes: &[u8]) -> Result<String, String> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(format!("the text is too large: the limit is {} MiB", MAX_FILE_BYTES >> 20));
    }
    Ok(decode_any_size(bytes))
}

/// The same for a caller that has a size limit of its own.
pub fn decode_any_size(bytes: &[u8]) -> String {
    let text = match bytes {
        [0xFF, 0xFE, 0, 0, ..] => from_utf32(bytes, u32::from_le_bytes),
        [0, 0, 0xFE, 0xFF, ..] => from_utf32(bytes, u32::from_be_bytes),
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => from_utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => from_utf16(bytes, u16::from_be_bytes),
        _ => from_utf8_or_latin1(bytes),
    };
    let text: String =
        text.replace("\r\r\n", "\n").replace("\r\n", "\n").chars().filter_map(plain_character).collect();
    // The fences of a Markdown code block, which come along from a forum or a chat, become comments.
    text.split_inclusive('\n')
        .flat_map(|line| [if line.trim_start().starts_with("```") { "#" } else { "" }, line])
        .collect()
}

/// Decodes UTF-16 in the byte order that `unit` reads.
fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    char::decode_utf16(units).map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// Decodes UTF-32 in the byte order that `unit` reads.
fn from_utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> String {
    let units = bytes.as_chunks().0.iter().map(|&quad| unit(quad));
    units.map(|unit| char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// Decodes UTF-8, and takes any byte that does not fit for Latin-1, as older Windows editors write.
fn from_utf8_or_latin1(bytes: &[u8]) -> String {
    let pieces = bytes.utf8_chunks();
    pieces
        .flat_map(|piece| piece.valid().chars().chain(piece.invalid().iter().map(|&b| char::from(b))))
        .collect()
}

/// What a character stands for, given that editors and phones swap some and slip others in.
fn plain_character(character: char) -> Option<char> {
    match character {
        '\n' | '\r' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '“' | '”' => Some('"'),
        // Byte-order marks, the end-of-file mark of DOS, zero-width marks and emoji selectors.
        '\u{FEFF}' | '\u{1A}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FE0E}' | '\u{FE0F}' => None,
        space if space.is_whitespace() => Some(' '),
        other => Some(other),
    }
}

/// Whether a terminal might act on this character, or reorder text because of it.
pub fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// At most `limit` characters of `text`, with the unprintable ones spelled out.
fn clipped(text: &str, limit: usize) -> String {
    let spell = |c: char| if is_unprintable(c) { c.escape_default().to_string() } else { c.to_string() };
    let ellipsis = text.chars().nth(limit).map(|_| "...".to_owned());
    text.chars().take(limit).map(spell).chain(ellipsis).collect()
}

/// Text from outside, made fit for one line of a terminal.
pub fn printable(text: &str) -> String {
    clipped(text, MAX_MESSAGE)
}

/// A short piece of a user's text, in quotes, for a message.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", clipped(text, MAX_QUOTED))
}

/// A count and its noun: `1 card`, `2 cards`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Words with a capital first letter.
pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A line without its comment and outer spaces.
pub fn uncommented(line: &str) -> &str {
    let end = [line.find('#'), line.find("//")].into_iter().flatten().min();
    line[..end.unwrap_or(line.len())].trim()
}

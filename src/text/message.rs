//! Pieces of messages: text from outside made safe to print, counts and capitals.

/// The most characters of a user's text that a message repeats.
const MAX_QUOTED: usize = 40;

/// The most characters of a name, or of another library's message that may repeat a user's text.
const MAX_PRINTABLE: usize = 300;

/// The words for the first places in a row, as many as there are piles in any game.
pub(crate) const ORDINALS: [&str; 10] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

/// Text from outside, made safe for one line of a terminal: control characters are escaped, and a long
/// text is cut short with `...`.
///
/// ```
/// assert_eq!(patience::text::printable("two\nlines"), r"two\nlines");
/// ```
pub fn printable(text: &str) -> String {
    clipped(text, MAX_PRINTABLE)
}

/// The start of a user's text in double quotes, as safe to print as [`printable`] makes it.
pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", clipped(text, MAX_QUOTED))
}

/// A count and its noun, which takes an `s` in the plural: `1 card`, `2 cards`.
pub fn counted(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// The words with a capital first letter, to start a sentence.
pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    }
}

/// Whether a terminal might act on this character, or reorder text because of it.
pub(crate) fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// At most `limit` characters of `text`, with the unprintable ones escaped.
fn clipped(text: &str, limit: usize) -> String {
    let mut shown = String::new();
    let mut characters = text.chars();
    // The limit counts the characters of the text, however long their escapes are.
    for character in characters.by_ref().take(limit) {
        if is_unprintable(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    if characters.next().is_some() {
        shown.push_str("...");
    }
    shown
}

//! Cleaning up text that a person typed or pasted, so that the readers of formats see only plain text.

use super::decode::{MAX_FILE_BYTES, TextError, decode};

/// Reads a whole position, list of moves or deck file as cleaned-up text.
pub(crate) fn read_typed(bytes: &[u8]) -> Result<String, TextError> {
    check_size(bytes)?;
    Ok(clean_up(&decode(bytes)?))
}

/// Refuses more than [`MAX_FILE_BYTES`].
pub(crate) fn check_size(bytes: &[u8]) -> Result<(), TextError> {
    if bytes.len() > MAX_FILE_BYTES { Err(TextError::TooLarge) } else { Ok(()) }
}

/// The text with plain line ends, quotes and spaces, and without invisible marks.
pub(crate) fn clean_up(text: &str) -> String {
    clean_up_with_tabs(text).replace('\t', " ")
}

/// The same with its tabs left in, as they part the cells of rows from a spreadsheet.
pub(crate) fn clean_up_with_tabs(text: &str) -> String {
    let plain: String = with_line_feeds(text).chars().filter_map(plain_character).collect();
    let mut cleaned = String::with_capacity(plain.len());
    // The fences of a Markdown code block, which come along from a forum or a chat, become comments.
    for line in plain.split_inclusive('\n') {
        if line.trim_start().starts_with("```") {
            cleaned.push('#');
        }
        cleaned.push_str(line);
    }
    cleaned
}

/// The text with each line end as one line feed. CR CR LF is what converting a Windows file twice leaves.
pub(super) fn with_line_feeds(text: &str) -> String {
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

/// The plain character that an editor or a phone replaced with this one, or `None` if it slipped this one in.
fn plain_character(character: char) -> Option<char> {
    match character {
        '\n' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\t' => Some('\t'),
        '“' | '”' => Some('"'),
        // Byte-order marks, the end-of-file mark of DOS, zero-width marks and emoji selectors.
        '\u{FEFF}' | '\u{1A}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FE0E}' | '\u{FE0F}' => None,
        space if space.is_whitespace() => Some(' '),
        other => Some(other),
    }
}

/// A line without its `#` or `//` comment and its outer spaces.
pub(crate) fn uncommented(line: &str) -> &str {
    let comment_start = [line.find('#'), line.find("//")].into_iter().flatten().min();
    line[..comment_start.unwrap_or(line.len())].trim()
}

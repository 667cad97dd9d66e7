//! Turning bytes into text. Every file and stream comes through [`LineDecoder`].

use std::io;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Decoder;

/// The most bytes in a position, a list of moves, a deck file, or one line of a stream.
pub const MAX_FILE_BYTES: usize = 1 << 20;

/// Why bytes could not be read as text.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TextError {
    /// There are more than [`MAX_FILE_BYTES`].
    #[error("the text is too large: the limit is {} MiB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    /// They are UTF-32, or UTF-16 without a byte-order mark, or no text at all.
    #[error("it has zero bytes, as UTF-32 and UTF-16 without a byte-order mark do: save it as UTF-8")]
    UnsupportedEncoding,
    /// The stream failed.
    #[error("cannot read it: {0}")]
    Io(#[from] io::Error),
}

/// Reads bytes as text: UTF-8 with or without a byte-order mark, UTF-16 with one, or Latin-1
/// (Windows-1252). The mark is removed, and nothing else is changed. There is no limit on size.
///
/// ```
/// use patience::text::decode;
///
/// assert_eq!(decode(b"caf\xC3\xA9")?, "café");
/// assert_eq!(decode(b"caf\xE9")?, "café");
/// assert_eq!(decode(b"\xFF\xFEc\0a\0f\0\xE9\0")?, "café");
/// # Ok::<(), patience::text::TextError>(())
/// ```
///
/// # Errors
/// If the bytes are UTF-32, or UTF-16 without a byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<String, TextError> {
    let mut decoder = LineDecoder::default();
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').map(|line| decoder.decode(line));
    // A line of one character is too short to tell by itself.
    check_for_zeros(lines.collect::<Result<_, _>>()?)
}

/// Decodes a file one line at a time, so that it reads alike whole and as a stream.
#[derive(Debug, Default)]
pub(super) struct LineDecoder {
    /// The decoder of a UTF-16 file. It lasts from line to line, as only the first has the byte-order mark.
    utf16: Option<Decoder>,
}

impl LineDecoder {
    /// Decodes the bytes up to and including the next line feed, or up to the end of the file.
    pub(super) fn decode(&mut self, line: &[u8]) -> Result<String, TextError> {
        let is_last = !line.ends_with(b"\n");
        let mut decoder = self.utf16.take().unwrap_or_else(|| decoder_for(line));
        let room = decoder.max_utf8_buffer_length(line.len()).ok_or(TextError::TooLarge)?;
        let mut text = String::with_capacity(room);
        // With that much room, one call takes the whole line.
        let _ = decoder.decode_to_string(line, &mut text, is_last);
        if !is_last && !decoder.encoding().is_ascii_compatible() {
            self.utf16 = Some(decoder);
        }
        check_for_zeros(text)
    }
}

/// Refuses a text with zeros between its characters, as UTF-16 and UTF-32 have when read as anything else.
/// One stray zero, which Ctrl-Space types, does not count, nor do those that a power cut leaves at a file's end.
fn check_for_zeros(text: String) -> Result<String, TextError> {
    let has_zeros = text.as_bytes().windows(3).any(|bytes| matches!(bytes, [0, 1..=u8::MAX, 0]));
    if has_zeros { Err(TextError::UnsupportedEncoding) } else { Ok(text) }
}

/// A decoder for the encoding that `chardetng` finds in `line`. It obeys a byte-order mark before that.
fn decoder_for(line: &[u8]) -> Decoder {
    /// The country that the detector is told to expect, so that it prefers Latin-1 to other old encodings.
    const WESTERN_EUROPE: &[u8] = b"fr";
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(line, true);
    detector.guess(Some(WESTERN_EUROPE), Utf8Detection::Allow).new_decoder()
}

//! Reading text as people save it, and showing it to them again safely.
//!
//! - [`decode()`] turns a file's bytes into text, and [`Lines`] does the same for a stream.
//! - [`printable`] makes text from outside safe to put in a message.
//! - [`counted`] and [`capitalised`] help to word one.

mod decode;
mod lines;
mod message;
mod typed;

pub use decode::{MAX_FILE_BYTES, TextError, decode};
pub use lines::Lines;
pub(crate) use message::{ORDINALS, is_unprintable, quoted};
pub use message::{capitalised, counted, printable};
pub(crate) use typed::{check_size, clean_up, clean_up_with_tabs, read_typed, uncommented};

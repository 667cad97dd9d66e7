//! What the command needs of the operating system: files, streams, time and randomness.

pub mod counter;
pub mod data_dir;
pub mod host;
pub mod input;
pub mod interrupt;
pub mod output;
pub mod tty;

//! Where saves, results and settings are put, in what format, and what can go wrong with that.

mod backend;
pub(super) mod format;
mod warning;
mod write_queue;

pub use backend::{MAX_STORED_BYTES, MemoryStorage, Storage};
pub use warning::{Fault, Loss, Warning};
pub(super) use write_queue::{Replacement, WriteQueue};

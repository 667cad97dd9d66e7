//! Files of [survey results](patience::results): reading them back, and counting them.

mod reader;
mod tally;

pub use reader::Reader;
pub use tally::{Totals, Z};

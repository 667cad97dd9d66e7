//! Survey results: the stored line, reading it back, and counting it.
//!
//! People keep these files, so every release reads every earlier format.

mod experiment;
mod figures;
mod finding;
mod origin;
mod reader;
mod record;
mod tally;

pub use experiment::Experiment;
pub use figures::Figures;
pub use finding::{Ending, Finding, final_score};
pub use origin::{DealKey, Origin};
pub use reader::Reader;
pub use record::Record;
pub use tally::{Totals, Z};

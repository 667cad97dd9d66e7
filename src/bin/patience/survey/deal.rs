//! One deal of a survey, by its number or from a file.

use patience::DealId;

use super::deal_file::FileDeal;
use crate::failure::Outcome;

/// A deal that is still to be laid out, which is a worker's job.
pub enum SurveyDeal {
    /// A deal of `--deals`, or a numbered one of `--retry`.
    Numbered(DealId),
    /// A deal of `--file`.
    InFile(FileDeal),
}

impl SurveyDeal {
    /// Its number, or its file and line, for a message.
    pub fn place(&self) -> String {
        match self {
            Self::Numbered(number) => format!("deal {number}"),
            Self::InFile(deal) => deal.place(),
        }
    }
}

/// A survey's deals in order, never all held at once.
pub type Deals = Box<dyn Iterator<Item = Outcome<SurveyDeal>> + Send>;

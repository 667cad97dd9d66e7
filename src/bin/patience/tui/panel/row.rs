//! The rows of which a panel is made.

/// One row of a panel, before it is wrapped to the panel's width.
#[derive(Clone, Debug)]
pub enum Row {
    /// A paragraph.
    Text(String),
    /// A paragraph that may name cards, which are then written as they are on the board.
    Sentence(String),
    /// A line in bold, over a group of rows.
    Heading(&'static str),
    /// An entry of the help, in two columns.
    Definition {
        /// The keys, on the left.
        term: &'static str,
        /// What they do, on the right.
        meaning: &'static str,
    },
    /// Something that can be selected, in two columns.
    Choice {
        /// The key that activates it.
        key: char,
        /// Its name, shown after the key.
        name: String,
        /// Its description or its present value, on the right.
        detail: String,
    },
}

impl Row {
    /// An empty line.
    pub const BLANK: Self = Self::Text(String::new());

    /// The key that activates the row, if it is a choice.
    pub fn key(&self) -> Option<char> {
        match self {
            Self::Choice { key, .. } => Some(*key),
            Self::Text(_) | Self::Sentence(_) | Self::Heading(_) | Self::Definition { .. } => None,
        }
    }
}

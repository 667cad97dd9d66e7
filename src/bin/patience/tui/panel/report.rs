//! The report of a post-mortem: the fair analysis, and then the review that knows the hidden cards.

use patience::session::Session;
use patience::wording::{self, MoveStyle};

use super::row::Row;

/// The rows for what the session's post-mortem has found so far.
pub fn rows(session: &Session) -> Vec<Row> {
    let Some(post_mortem) = session.post_mortem() else { return Vec::new() };
    let mut lines = Vec::new();
    if let Some(analysis) = post_mortem.analysis() {
        lines.extend(wording::analysis(post_mortem.playthrough(), analysis, MoveStyle::Words));
    }
    let second_part = wording::second_part(post_mortem, MoveStyle::Words);
    if !second_part.is_empty() {
        lines.push(String::new());
        lines.extend(second_part);
    }
    // The progress comes first, where it is in view however long the report grows.
    wording::progress(post_mortem).into_iter().chain(lines).map(Row::Sentence).collect()
}

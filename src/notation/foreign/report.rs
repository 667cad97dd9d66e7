//! What Klondike-Solver, KSolve and MinimalKlondike print after a deal: a result, a replay and moves.

use super::solver_moves;

/// How a result starts if the number of its moves comes next.
const SOLVED: [&str; 2] = ["Minimal solution in ", "Solved in "];

/// How the other results start.
const OTHER_RESULTS: [&str; 3] = ["Impossible. Max cards", "Unknown. Max cards", "(Deal Result:"];

/// The results of KSolve that are a whole line.
const BARE_RESULTS: [&str; 3] = ["Unsolvable.", "Impossible.", "Too big."];

/// Whether a line is a solver's result, which ends the deal above it.
pub(in crate::notation) fn is_result(line: &str) -> bool {
    let counts_moves = |start| {
        let rest: Option<&str> = line.strip_prefix(start);
        rest.is_some_and(|rest| {
            rest.trim_start_matches(|sign: char| sign.is_ascii_digit()).starts_with(" moves")
        })
    };
    SOLVED.into_iter().any(counts_moves)
        || OTHER_RESULTS.iter().any(|start| line.starts_with(start))
        || BARE_RESULTS.contains(&line)
}

/// Whether a line is the row of dashes between two steps of a replay.
fn is_rule(line: &str) -> bool {
    line.starts_with("-----") && line.bytes().all(|byte| byte == b'-')
}

/// What a line after a result is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::notation) enum ReportLine {
    /// Moves in the compact form, as `DR2 W5`.
    CompactMoves,
    /// A move of the replay, as a sentence.
    Sentence,
    /// A board of the replay, a time, or anything else that can be passed over.
    Other,
}

/// Follows the lines after a result, up to the next deal.
#[derive(Debug, Default)]
pub(in crate::notation) struct Report {
    /// Whether a step of the replay is open, so that a board is no new deal.
    is_in_step: bool,
}

impl Report {
    /// What the next line is, unless it belongs to the report no more.
    pub(in crate::notation) fn read(&mut self, line: &str) -> Option<ReportLine> {
        if is_rule(line) {
            self.is_in_step = false;
            Some(ReportLine::Other)
        } else if is_sentence(line) {
            self.is_in_step = true;
            Some(ReportLine::Sentence)
        } else if self.is_in_step || line.is_empty() || line.starts_with("Took ") || line.starts_with("Done ")
        {
            Some(ReportLine::Other)
        } else {
            solver_moves::is_compact(line).then_some(ReportLine::CompactMoves)
        }
    }
}

/// Whether a line is a move of a replay. KSolve numbers them.
fn is_sentence(line: &str) -> bool {
    let sentence = line.trim_start_matches(|sign: char| sign.is_ascii_digit() || ": ".contains(sign));
    ["Move ", "Draw ", "Recycle "].iter().any(|verb| sentence.starts_with(verb))
        && sentence.contains(" from ")
}

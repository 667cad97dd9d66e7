//! Graphs in text.

use crate::coach::Analysis;

/// A cell filled by so many eighths, from the bottom.
const BLOCKS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// The same in ASCII.
const ASCII_BLOCKS: [char; 9] = [' ', '_', '_', '.', '.', '-', '=', '#', '#'];

/// The columns of a graph on a page of text.
const PAGE_COLUMNS: usize = 70;
/// What stands to the left of each of its lines: the chance at the top of that line.
const ROW_LABELS: [&str; 8] = ["100%", "", "75%", "", "50%", "", "25%", ""];

/// One line of the graph of some `shares` from 0 to 1. The graph has so many `rows`, counted from the bottom.
pub(super) fn bars(shares: impl Iterator<Item = f64>, row: usize, rows: usize, ascii: bool) -> String {
    let blocks = if ascii { ASCII_BLOCKS } else { BLOCKS };
    let cell = |share: f64| {
        let eighths = (share * 8.0 * rows as f64).ceil() as usize;
        blocks[eighths.saturating_sub(8 * row).min(8)]
    };
    shares.map(cell).collect()
}

/// The graph of an analysis for a page of text, with the chances to its left and the moves under it.
pub fn labelled_graph(analysis: &Analysis, ascii: bool) -> Vec<String> {
    let graph = TextGraph::new(analysis, PAGE_COLUMNS);
    let labelled = |(label, line): (&str, String)| format!("{label:>4} |{line}").trim_end().to_owned();
    let mut lines: Vec<String> =
        ROW_LABELS.into_iter().zip(graph.lines(ROW_LABELS.len(), ascii)).map(labelled).collect();
    let last_move = format!("move {}", graph.chances.len() - 1);
    lines.push(format!("     +{}", graph.marks(None).replace(' ', "-")));
    lines.push(format!("      start{last_move:>width$}", width = PAGE_COLUMNS - "start".len()));
    lines
}

/// The chances of a game as columns of text, from its start on the left to its end on the right.
#[derive(Clone, Debug)]
pub struct TextGraph {
    /// The chance at the start and after each move.
    chances: Vec<f64>,
    /// How many moves came before each mistake.
    mistakes: Vec<usize>,
    /// How many columns it has, which is at least 2.
    width: usize,
}

impl TextGraph {
    /// The graph of an analysis, in so many columns.
    pub fn new(analysis: &Analysis, width: usize) -> Self {
        let mistakes = analysis.mistakes().iter().map(|mistake| mistake.number() - 1).collect();
        Self { chances: analysis.chances(), mistakes, width: width.max(2) }
    }

    /// Its lines from the top, for a graph of this height. They use block characters, unless they are to be `ascii`.
    pub fn lines(&self, height: usize, ascii: bool) -> Vec<String> {
        let shares = || (0..self.width).map(|column| self.chances[self.moves_nearest(column)]);
        (0..height).rev().map(|row| bars(shares(), row, height, ascii)).collect()
    }

    /// The line to go under it, with `!` at each mistake, and `^` at the position after so many moves if one is given.
    pub fn marks(&self, shown: Option<usize>) -> String {
        let mut marks = vec![' '; self.width];
        let mistakes = self.mistakes.iter().map(|&moves| (moves, '!'));
        // A later mark covers an earlier one.
        for (moves, mark) in mistakes.chain(shown.map(|moves| (moves, '^'))) {
            marks[self.column_of(moves)] = mark;
        }
        marks.into_iter().collect()
    }

    /// How many moves lead to the position that a column stands for: that of its mistake, if it has one.
    pub fn moves_at(&self, column: usize) -> usize {
        let mistake = self.mistakes.iter().copied().find(|&moves| self.column_of(moves) == column);
        mistake.unwrap_or_else(|| self.moves_nearest(column))
    }

    /// How many moves lead to the position that is nearest to a column.
    fn moves_nearest(&self, column: usize) -> usize {
        rescaled(column, self.width - 1, self.chances.len() - 1)
    }

    /// The column of the position after so many moves.
    fn column_of(&self, moves: usize) -> usize {
        rescaled(moves, self.chances.len() - 1, self.width - 1)
    }
}

/// A number from 0 to `from` as the nearest from 0 to `to`.
fn rescaled(number: usize, from: usize, to: usize) -> usize {
    (number.min(from) * to + from / 2).checked_div(from).unwrap_or(0)
}

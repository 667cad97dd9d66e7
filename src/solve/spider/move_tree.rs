//! The lines that lead to the positions of a search.

use crate::engine::spider::PackedMove;

/// A line of a [`MoveTree`], as one more than the index of its last move.
pub(super) type LineId = u32;

/// The line of no moves.
pub(super) const EMPTY_LINE: LineId = 0;

/// Lines that share their beginnings. Each entry is a move, and the line before it.
#[derive(Debug, Default)]
pub(super) struct MoveTree(Vec<(LineId, PackedMove)>);

impl MoveTree {
    /// The line of `line` and then `mv`.
    #[inline]
    pub(super) fn extend(&mut self, line: LineId, mv: PackedMove) -> LineId {
        self.0.push((line, mv));
        self.0.len() as LineId
    }

    /// The moves of a line, first to last.
    pub(super) fn moves(&self, mut line: LineId) -> Vec<PackedMove> {
        let mut moves = Vec::new();
        // From the last move back to the first.
        while line != EMPTY_LINE {
            let (before, mv) = self.0[line as usize - 1];
            moves.push(mv);
            line = before;
        }
        moves.reverse();
        moves
    }

    /// A line, and each of its beginnings.
    #[cfg(feature = "tools")]
    pub(super) fn beginnings(&self, line: LineId) -> impl Iterator<Item = LineId> {
        std::iter::successors(Some(line), |&line| Some(self.0.get((line as usize).checked_sub(1)?)?.0))
    }

    /// How many bytes its moves take.
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }
}

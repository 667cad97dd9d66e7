//! Finding the move that lost a game.
//!
//! A win from one position is a win from all before it, and a loss is a loss in all after it. So the moves
//! are bisected, under ever larger limits, until the last win and the first loss are neighbours.

use super::{Spelling, Table};
use crate::rules::Move;
use crate::solve::{Limits, SolveError, Verdict, solve};
use crate::text::counted;

/// The nodes for each position in the first round.
const FIRST_NODES: u64 = 20_000;
/// How many times larger each round's limit is. Positions that no bisection visits get the limit before.
const GROWTH: u64 = 6;

/// What is proved about the positions of a game, each known by the number of moves before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// How many moves were made.
    moves: usize,
    /// The last position that is known to be winnable, and its winning line.
    last_won: Option<(usize, Vec<Move>)>,
    /// The first position that is known to be lost.
    first_lost: Option<usize>,
}

impl Review {
    /// Reviews a table's moves. The node limit is for each search, and the stop signal for them all.
    ///
    /// # Errors
    /// If the game has unknown cards.
    pub fn of(table: &Table, limits: &Limits) -> Result<Self, SolveError> {
        let mut review = Self::proved(table.moves().len(), None, None);
        let mut nodes = FIRST_NODES;
        // More nodes help only if some search has used up those that it had.
        loop {
            let mut round = Round { table, limits, review: &mut review, tried: Vec::new(), ran_out: false };
            round.run(nodes.min(limits.node_limit()))?;
            if !round.ran_out
                || review.open().is_empty()
                || nodes >= limits.node_limit()
                || limits.is_stopped()
            {
                return Ok(review);
            }
            nodes = nodes.saturating_mul(GROWTH);
        }
    }

    /// The review of so many moves that has these results.
    pub(super) fn proved(
        moves: usize,
        last_won: Option<(usize, Vec<Move>)>,
        first_lost: Option<usize>,
    ) -> Self {
        Self { moves, last_won, first_lost }
    }

    /// The verdict before the moves.
    pub fn start(&self) -> Verdict {
        self.verdict_after(0)
    }

    /// The verdict after them.
    pub fn verdict(&self) -> Verdict {
        self.verdict_after(self.moves)
    }

    /// The move, counted from 1, that is proved to have lost a winnable game.
    pub fn lost_at(&self) -> Option<usize> {
        self.first_lost.filter(|&lost| self.last_won().is_some_and(|(won, _)| won + 1 == lost))
    }

    /// A move in its place that keeps the win.
    pub fn instead(&self) -> Option<Move> {
        self.lost_at().and(self.last_won()?.1.first().copied())
    }

    /// The moves, counted from 1, after which the solver could not tell.
    pub fn undecided(&self) -> Vec<usize> {
        self.open().filter(|&moves| moves > 0).collect()
    }

    /// The last position that is known to be winnable, and its winning line.
    pub(super) fn last_won(&self) -> Option<(usize, &[Move])> {
        self.last_won.as_ref().map(|(moves, line)| (*moves, &line[..]))
    }

    /// The first position that is known to be lost.
    pub(super) fn first_lost(&self) -> Option<usize> {
        self.first_lost
    }

    /// The position to go back to for a win, unless it is the last.
    pub fn way_back(&self) -> Option<usize> {
        self.last_won().map(|(moves, _)| moves).filter(|&moves| moves < self.moves)
    }

    /// The findings about a table's moves, a sentence to a line.
    pub fn in_words(&self, table: &Table, spelling: Spelling) -> Vec<String> {
        let describe = |moves: usize, mv: Move| spelling.described(table.position_after(moves), mv);
        let blamed =
            self.lost_at().and_then(|lost| Some((lost, table.moves().nth(lost - 1)?, self.instead()?)));
        match (blamed, self.start(), self.verdict()) {
            (Some((lost, played, instead)), ..) => vec![
                format!("Move {lost} of {} lost the game: {}.", self.moves, describe(lost - 1, played)),
                format!("This would have kept the win: {}.", describe(lost - 1, instead)),
            ],
            _ if table.position().is_won() => vec!["The game is won.".into()],
            (_, Verdict::Lost, _) => vec!["The game was lost from the start: no move is to blame.".into()],
            (.., Verdict::Winnable) => vec!["The game can still be won: no move has lost it.".into()],
            _ => self.doubts(),
        }
    }

    /// What is known when some positions are undecided.
    fn doubts(&self) -> Vec<String> {
        let when =
            |moves: usize| if moves == 0 { "at the start".to_owned() } else { format!("after move {moves}") };
        let won = self.last_won().map(|(moves, _)| format!("The game could still be won {}.", when(moves)));
        let lost = self.first_lost.map(|moves| format!("It was lost {}.", when(moves)));
        let span = match (self.open().start, self.open().end - 1) {
            (first, last) if first == last => format!("the position {}", when(first)),
            (first, last) => {
                format!("{}, from {} to {}", counted(last - first + 1, "position"), when(first), when(last))
            }
        };
        let doubt =
            format!("The solver could not decide {}, so no move is blamed.", span.replace("from at", "from"));
        won.into_iter().chain(lost).chain([doubt]).collect()
    }

    /// The positions that are undecided.
    fn open(&self) -> std::ops::Range<usize> {
        self.last_won().map_or(0, |(moves, _)| moves + 1)..self.first_lost.unwrap_or(self.moves + 1)
    }

    /// The verdict after so many moves.
    fn verdict_after(&self, moves: usize) -> Verdict {
        match self.open() {
            open if moves < open.start => Verdict::Winnable,
            open if moves < open.end => Verdict::Unknown,
            _ => Verdict::Lost,
        }
    }
}

/// The searches under one node limit.
struct Round<'a> {
    /// The game.
    table: &'a Table,
    /// The limits of the whole review.
    limits: &'a Limits,
    /// What is proved so far.
    review: &'a mut Review,
    /// The positions that stayed undecided in this round.
    tried: Vec<usize>,
    /// Whether a search has used up its nodes.
    ran_out: bool,
}

impl Round<'_> {
    /// Tries the last position, closes in from both sides, and then gives the rest a shorter look.
    fn run(&mut self, nodes: u64) -> Result<(), SolveError> {
        self.try_position(self.review.moves, nodes)?;
        // Each search halves the untried stretch next to the last win, or else that next to the first loss.
        while let Some(middle) = self.next_middle().filter(|_| !self.limits.is_stopped()) {
            self.try_position(middle, nodes)?;
        }
        self.review.open().rev().try_for_each(|moves| self.try_position(moves, nodes / GROWTH))
    }

    /// The middle of the untried positions at either end of the undecided ones.
    fn next_middle(&self) -> Option<usize> {
        let open = self.review.open();
        let tried = self.tried.iter().copied().filter(|moves| open.contains(moves));
        let early = open.start..tried.clone().min().unwrap_or(open.end);
        let late = tried.max().map_or(open.start, |moves| moves + 1)..open.end;
        [early, late].into_iter().find(|span| !span.is_empty()).map(|span| span.start.midpoint(span.end - 1))
    }

    /// Searches the position after so many moves, unless it has been decided or tried.
    fn try_position(&mut self, moves: usize, nodes: u64) -> Result<(), SolveError> {
        if !self.review.open().contains(&moves) || self.tried.contains(&moves) {
            return Ok(());
        }
        let solution = solve(self.table.position_after(moves), &self.limits.clone().nodes(nodes))?;
        match solution.verdict() {
            Verdict::Winnable => self.review.last_won = Some((moves, solution.moves().to_vec())),
            Verdict::Lost => self.review.first_lost = Some(moves),
            Verdict::Unknown => self.tried.push(moves),
        }
        self.ran_out |= solution.verdict() == Verdict::Unknown && solution.nodes() >= nodes / 2;
        Ok(())
    }
}

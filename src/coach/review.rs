//! Finding the move that lost a game, with every card known.
//!
//! A win from one position is a win from all before it, and a loss is a loss in all after it. So the search
//! closes in from both ends, under ever larger limits, until the last win and the first loss are neighbours.

use std::ops::Range;

use crate::rules::{Move, Position, Replay};
use crate::solve::{Limits, SolveError, Verdict, shorter_win, solve};

/// The nodes for each position in the first round.
const FIRST_NODES: u64 = 20_000;
/// How many times larger each round's limit is than the one before.
const GROWTH: u64 = 3;

/// What is proved about the positions of a game, from [`Playthrough::review`](crate::session::Playthrough::review).
///
/// A position is numbered by the moves made before it, so the first is 0.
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
    /// Reviews a game's `positions`: the first, and the one after each move.
    pub(crate) fn search(positions: &[&Position], limits: &Limits) -> Result<Self, SolveError> {
        let mut review = Self::new(positions.len() - 1, None, None);
        let mut nodes = FIRST_NODES;
        // Each round searches the undecided positions again, with more nodes.
        loop {
            let mut round =
                Round { positions, limits, review: &mut review, tried: Vec::new(), ran_out: false };
            round.run(nodes.min(limits.node_limit()))?;
            let needs_more_nodes = round.ran_out && !review.undecided_positions().is_empty();
            let may_have_more = nodes < limits.node_limit() && !limits.is_stopped();
            if !(needs_more_nodes && may_have_more) {
                return review.with_short_line(positions, limits);
            }
            nodes = nodes.saturating_mul(GROWTH);
        }
    }

    /// The same review, with a way back that is short enough to follow. Its first move stays, as that is what
    /// differs from the player's.
    fn with_short_line(mut self, positions: &[&Position], limits: &Limits) -> Result<Self, SolveError> {
        if let Some((moves, line)) = self.last_won.as_mut().filter(|(moves, _)| *moves < self.moves)
            && let Some((&first, rest)) = line.split_first()
            && let Ok(after) = Replay::new(positions[*moves].clone(), &[first])
        {
            let (rest, _nodes) = shorter_win(after.end(), rest.to_vec(), limits)?;
            line.splice(1.., rest);
        }
        Ok(self)
    }

    /// The review of so many moves, from what a search has proved.
    pub(crate) fn new(moves: usize, last_won: Option<(usize, Vec<Move>)>, first_lost: Option<usize>) -> Self {
        Self { moves, last_won, first_lost }
    }

    /// The verdict before the moves.
    pub fn start_verdict(&self) -> Verdict {
        self.verdict_after(0)
    }

    /// The verdict after them.
    pub fn verdict(&self) -> Verdict {
        self.verdict_after(self.moves)
    }

    /// The move, counted from 1, that is proved to have lost a winnable game.
    pub fn lost_at(&self) -> Option<usize> {
        let (last_won, _) = self.last_won()?;
        self.first_lost.filter(|&first_lost| first_lost == last_won + 1)
    }

    /// A move that keeps the win, in place of the one that [lost](Self::lost_at) it.
    pub fn instead(&self) -> Option<Move> {
        self.lost_at()?;
        let (_, line) = self.last_won()?;
        line.first().copied()
    }

    /// The moves, counted from 1, after which the solver could not tell.
    pub fn undecided(&self) -> Vec<usize> {
        self.undecided_positions().filter(|&moves| moves > 0).collect()
    }

    /// The position to go back to for a win: the last that is known to be winnable, unless it is the current one.
    pub fn way_back(&self) -> Option<usize> {
        self.way_back_with_line().map(|(moves, _)| moves)
    }

    /// The same, with its winning line.
    pub(crate) fn way_back_with_line(&self) -> Option<(usize, &[Move])> {
        self.last_won().filter(|&(last_won, _)| last_won < self.moves)
    }

    /// The last position that is known to be winnable, and its winning line.
    pub fn last_won(&self) -> Option<(usize, &[Move])> {
        self.last_won.as_ref().map(|(moves, line)| (*moves, &line[..]))
    }

    /// The first position that is known to be lost.
    pub fn first_lost(&self) -> Option<usize> {
        self.first_lost
    }

    /// The positions between the last known win and the first known loss.
    pub fn undecided_positions(&self) -> Range<usize> {
        let start = self.last_won().map_or(0, |(moves, _)| moves + 1);
        let end = self.first_lost.unwrap_or(self.moves + 1);
        start..end
    }

    /// The verdict after so many moves.
    fn verdict_after(&self, moves: usize) -> Verdict {
        let undecided = self.undecided_positions();
        if moves < undecided.start {
            Verdict::Winnable
        } else if moves < undecided.end {
            Verdict::Unknown
        } else {
            Verdict::Lost
        }
    }
}

/// The searches under one node limit.
struct Round<'a> {
    /// The game's positions, each at its number.
    positions: &'a [&'a Position],
    /// The limits of the whole review.
    limits: &'a Limits,
    /// What is proved so far.
    review: &'a mut Review,
    /// The positions that stayed undecided in this round.
    tried: Vec<usize>,
    /// Whether a search has used up its nodes, so that more of them might help.
    ran_out: bool,
}

impl Round<'_> {
    /// Closes in from both sides, and then gives the rest a shorter look.
    fn run(&mut self, nodes: u64) -> Result<(), SolveError> {
        self.gallop(nodes, |undecided, stride| undecided.end.saturating_sub(stride).max(undecided.start))?;
        self.gallop(nodes, |undecided, stride| (undecided.start + stride).min(undecided.end) - 1)?;
        let passed_over = self.review.undecided_positions();
        let parts =
            if nodes < self.limits.node_limit() { GROWTH.max(passed_over.len() as u64) } else { GROWTH };
        // Those in between are unlikely to be easier. Until the last round, they share the nodes of one search.
        for moves in passed_over.rev() {
            self.try_position(moves, nodes / parts)?;
        }
        Ok(())
    }

    /// Closes in from one side, on which `reach` finds the undecided position that is so many strides in. A search
    /// that fails costs far more than one that succeeds, so this starts with the nearest.
    fn gallop(&mut self, nodes: u64, reach: fn(Range<usize>, usize) -> usize) -> Result<(), SolveError> {
        let mut stride = 1;
        // The stride doubles after a verdict, and starts again after a failure further in.
        while !self.review.undecided_positions().is_empty() && !self.limits.is_stopped() {
            let moves = reach(self.review.undecided_positions(), stride);
            self.try_position(moves, nodes)?;
            stride = match (self.tried.contains(&moves), stride) {
                (false, _) => stride.saturating_mul(2).min(self.positions.len()),
                (true, 1) => break,
                (true, _) => 1,
            };
        }
        Ok(())
    }

    /// Decides a position that is one move from a decided one, if that move can be taken straight back.
    fn try_taking_back(&mut self, moves: usize) {
        let take_back = |later: usize| {
            let leads_back = |&mv: &Move| {
                Replay::new(self.positions[later].clone(), &[mv])
                    .is_ok_and(|after| after.end() == self.positions[later - 1])
            };
            self.positions[later].legal_moves().into_iter().find(leads_back)
        };
        if self.review.first_lost == Some(moves + 1) && take_back(moves + 1).is_some() {
            self.review.first_lost = Some(moves);
        } else if let Some((last_won, line)) = self.review.last_won()
            && last_won + 1 == moves
            && let Some(mv) = take_back(moves)
        {
            self.take_win(moves, &[&[mv], line].concat());
        }
    }

    /// Takes in a winning `line` from the position after so many moves, and follows it as far as the player did.
    fn take_win(&mut self, mut moves: usize, mut line: &[Move]) {
        // The positions are compared, as one move can be typed in two ways.
        while let Some((&mv, rest)) = line.split_first()
            && let Some(&next) = self.positions.get(moves + 1)
        {
            let mut position = self.positions[moves].clone();
            if position.play(mv).is_err() || position != *next {
                break;
            }
            moves += 1;
            line = rest;
        }
        self.review.last_won = Some((moves, line.to_vec()));
    }

    /// Searches the position after so many moves, unless it has been decided or tried.
    fn try_position(&mut self, moves: usize, nodes: u64) -> Result<(), SolveError> {
        // A search gives a more natural line, if it is quick.
        if nodes > FIRST_NODES {
            self.try_taking_back(moves);
        }
        if !self.review.undecided_positions().contains(&moves) || self.tried.contains(&moves) {
            return Ok(());
        }
        let solution = solve(self.positions[moves], &self.limits.clone().nodes(nodes))?;
        match solution.verdict() {
            Verdict::Winnable => self.take_win(moves, solution.moves()),
            Verdict::Lost => self.review.first_lost = Some(moves),
            Verdict::Unknown => {
                self.tried.push(moves);
                self.ran_out |= solution.nodes() >= nodes / 2;
            }
        }
        Ok(())
    }
}

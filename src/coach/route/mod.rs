//! The way on in a game that is played on another table. `docs/following.md` explains it.
//!
//! A *route* may first go back, and then runs to the next unknown card or to the win. With undo every route does, so
//! a game has no more routes than unknown cards, and one.

mod expert;
mod known;
mod line;
mod looks;
mod sampling;

use serde::{Deserialize, Serialize};

pub(super) use expert::{sees_all_that_is_known, with_stock_seen};
pub(crate) use line::{Line, WayBack};

use crate::rules::{Move, Place, Position};
use crate::solve::Limits;

/// How many nodes one in a Spider ending counts as. There the solver tries a quick proof at each, and that takes time.
const ENDING_NODE_COST: u64 = 6;

/// What some [`Directions`](crate::session::Directions) are for, or why there are none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Aim {
    /// They win the game.
    Win,
    /// They show an unknown card that lies at this place.
    Uncover(Place),
    /// They get on with the game, and show no unknown card.
    GoOn,
    /// They save what money is left in a game that cannot be won.
    SaveMoney,
    /// There are none. It is proved that no moves win: from the first position if the other table can undo, and
    /// else from here.
    NoWin,
    /// There are none, as nothing was found to try.
    NothingLeft,
}

/// How far to go back, and what to play from there.
#[derive(Clone, Debug)]
pub(crate) struct Route {
    /// How many of the moves so far stand.
    kept: usize,
    /// The moves after those. Only the last may show an unknown card.
    moves: Vec<Move>,
    /// What they are for.
    aim: Aim,
    /// The share of the ways tried on which the solver won after them, if the route was chosen by that.
    share_won: Option<f32>,
}

impl Route {
    /// The route from the end of a `line`. It depends on the known cards alone. Of the `limits`, only the memory and
    /// the stop signal count.
    pub(crate) fn find(line: &Line<'_>, limits: &Limits) -> Self {
        if !line.end().has_unknown_cards() {
            return known::route(line, limits);
        }
        if line.can_go_back() {
            return looks::at_next_row(line)
                .or_else(|| sampling::route(line, limits))
                .unwrap_or_else(|| looks::last_resort(line, limits));
        }
        if expert::sees_all_that_is_known(line.end()) {
            return expert::route(line);
        }
        sampling::route(line, limits).unwrap_or_else(|| expert::route(line))
    }

    /// How many of the moves so far stand.
    pub(crate) fn kept(&self) -> usize {
        self.kept
    }

    /// The moves after those. Only the last may show an unknown card.
    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// What they are for.
    pub(crate) fn aim(&self) -> Aim {
        self.aim
    }

    /// The share of the ways tried on which the solver won after its moves, if the solver chose them.
    pub(crate) fn share_won(&self) -> Option<f32> {
        self.share_won
    }

    /// The route that keeps so many moves of a `line`, and then makes `moves` up to the first that shows an unknown
    /// card. It does not take back a move only to make it again.
    fn new(line: &Line<'_>, kept: usize, moves: &[Move]) -> Self {
        let (moves, aim) = up_to_unknown(line.position(kept), moves);
        let repeated = line.moves()[kept..].iter().zip(&moves).take_while(|(old, new)| old == new).count();
        Self { kept: kept + repeated, moves: moves[repeated..].to_vec(), aim, share_won: None }
    }

    /// No route, for this reason.
    fn none(line: &Line<'_>, aim: Aim) -> Self {
        Self { kept: line.len(), moves: Vec::new(), aim, share_won: None }
    }

    /// Whether it ends in a new card or the win, so that following such routes cannot go round in a circle.
    fn makes_progress(&self) -> bool {
        matches!(self.aim, Aim::Win | Aim::Uncover(_))
    }

    /// How many things the player has to do.
    fn steps(&self, line: &Line<'_>) -> usize {
        line.steps_back_to(self.kept) + self.moves.len()
    }
}

/// These `limits`, with as many nodes as take the time of so many usual `nodes` from a `position`.
fn within(limits: &Limits, position: &Position, nodes: u64) -> Limits {
    let is_spider_ending = position.view().rows_left() == Some(0);
    limits.clone().nodes(if is_spider_ending { nodes / ENDING_NODE_COST } else { nodes })
}

/// `moves` as a person would type them, up to the first that shows an unknown card, and what they come to.
fn up_to_unknown(start: &Position, moves: &[Move]) -> (Vec<Move>, Aim) {
    let mut position = start.clone();
    let (played, shows_unknown) = position.play_until_unknown(moves.iter().copied());
    let showings = if shows_unknown { position.showings(played.last().copied()) } else { Vec::new() };
    let aim = match showings.into_iter().find(|showing| showing.is_unknown()) {
        Some(showing) => Aim::Uncover(showing.source()),
        None if position.is_won() => Aim::Win,
        None => Aim::GoOn,
    };
    (played, aim)
}

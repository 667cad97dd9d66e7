//! The basic strategy for Spider.

use std::cmp::Reverse;

use super::piles;
use crate::cards::Card;
use crate::rules::{Move, View};

/// The run at the top of a pile.
#[derive(Clone, Copy, Debug)]
struct Run {
    /// The pile.
    pile: usize,
    /// The number of cards.
    len: usize,
    /// The highest card.
    head: Card,
    /// The face-up card under it.
    under: Option<Card>,
    /// Whether it is the whole pile.
    is_alone: bool,
}

impl Run {
    /// The run of a pile that has cards.
    fn of(view: &View<'_>, pile: usize) -> Option<Self> {
        let (cards, len) = (view.face_up(pile), view.suited_run(pile));
        let (head, under) = (*cards.iter().take(len).last()?, cards.iter().nth(len).copied());
        Some(Self { pile, len, head, under, is_alone: under.is_none() && view.face_down_len(pile) == 0 })
    }

    /// Whether it lies on a card one rank higher.
    fn is_placed(&self) -> bool {
        self.under.is_some_and(|under| self.head.rank().is_just_below(under.rank()))
    }
}

/// Moves whole runs to better places, and deals when there are none.
#[derive(Clone, Debug, Default)]
pub(super) struct Strategy {
    /// Whether it is filling empty piles so as to deal, and so must not move those cards back.
    is_filling: bool,
}

impl Strategy {
    /// The first move on the list that can be made.
    pub(super) fn choose(&mut self, view: &View<'_>) -> Option<Move> {
        let mut runs: Vec<Run> = piles(view, true).filter_map(|pile| Run::of(view, pile)).collect();
        runs.sort_by_key(|run| Reverse(run.head.rank().index()));
        let home = piles(view, true).map(Move::PileToFoundation).find(|&mv| view.is_legal(mv));
        home.or_else(|| improve(view, &runs).filter(|_| !self.is_filling)).or_else(|| {
            self.is_filling = view.stock_len() > 0 && !view.is_legal(Move::Deal);
            if self.is_filling { fill(view, &runs) } else { view.is_legal(Move::Deal).then_some(Move::Deal) }
        })
    }
}

/// A run onto its own suit; else one that is not placed onto any card; else such a run to an empty pile.
fn improve(view: &View<'_>, runs: &[Run]) -> Option<Move> {
    let onto = |run: &Run, suits: fn(Card, Card) -> bool| {
        let takes = |&to: &usize| view.face_up(to).front().is_some_and(|&top| suits(run.head, top));
        Some(Move::PileToPile(run.pile, piles(view, true).find(takes)?))
    };
    let mut unplaced = runs.iter().filter(|run| !run.is_placed());
    runs.iter()
        .find_map(|run| onto(run, Card::is_just_below))
        .or_else(|| {
            unplaced.clone().find_map(|run| onto(run, |head, top| head.rank().is_just_below(top.rank())))
        })
        .or_else(|| {
            Some(Move::PileToPile(unplaced.find(|run| !run.is_alone)?.pile, piles(view, false).next()?))
        })
}

/// To an empty pile: a run that lies on a card, or else one card of a run.
fn fill(view: &View<'_>, runs: &[Run]) -> Option<Move> {
    let to = piles(view, false).next()?;
    let whole = runs.iter().find(|run| !run.is_alone).map(|run| Move::PileToPile(run.pile, to));
    whole.or_else(|| runs.iter().find(|run| run.len > 1).map(|run| Move::CardsToPile(run.pile, to, 1)))
}

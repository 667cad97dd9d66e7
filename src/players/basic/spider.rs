//! The basic strategy for Spider.

use std::cmp::Reverse;

use super::piles::{empty_piles, filled_piles, send_home};
use crate::cards::Card;
use crate::rules::{Move, View};

/// The run at the top of a pile.
#[derive(Clone, Copy, Debug)]
struct TopRun {
    /// The number of its pile.
    pile: usize,
    /// How many cards it has.
    len: usize,
    /// Its highest card, which decides where it may go.
    head: Card,
    /// The face-up card under it, if there is one.
    under: Option<Card>,
    /// Whether it is the whole pile.
    is_alone: bool,
}

impl TopRun {
    /// The run of a pile that has cards.
    fn of(view: &View<'_>, pile: usize) -> Option<Self> {
        let cards = view.face_up(pile);
        let len = view.suited_run(pile);
        let head = *cards.iter().take(len).last()?;
        let under = cards.iter().nth(len).copied();
        Some(Self { pile, len, head, under, is_alone: under.is_none() && view.face_down_len(pile) == 0 })
    }

    /// Whether it lies on a card one rank higher.
    fn is_placed(&self) -> bool {
        self.under.is_some_and(|under| fits_any_suit(self.head, under))
    }

    /// Its move to the leftmost top card that `fits` its head.
    fn move_onto(&self, view: &View<'_>, fits: fn(Card, Card) -> bool) -> Option<Move> {
        let takes = |&to: &usize| view.face_up(to).front().is_some_and(|&top| fits(self.head, top));
        Some(Move::PileToPile(self.pile, filled_piles(view).find(takes)?))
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
        if let Some(mv) = send_home(view) {
            return Some(mv);
        }
        let mut runs: Vec<TopRun> = filled_piles(view).filter_map(|pile| TopRun::of(view, pile)).collect();
        runs.sort_by_key(|run| Reverse(run.head.rank().index()));
        if !self.is_filling
            && let Some(mv) = improve(view, &runs)
        {
            return Some(mv);
        }
        let may_deal = view.is_legal(Move::Deal);
        self.is_filling = view.stock_len() > 0 && !may_deal;
        if self.is_filling { fill(view, &runs) } else { may_deal.then_some(Move::Deal) }
    }
}

/// Whether `card` is one rank below `onto`.
fn fits_any_suit(card: Card, onto: Card) -> bool {
    card.rank().is_just_below(onto.rank())
}

/// A run onto its own suit; else one that is not placed onto any card; else such a run to an empty pile.
fn improve(view: &View<'_>, runs: &[TopRun]) -> Option<Move> {
    if let Some(mv) = runs.iter().find_map(|run| run.move_onto(view, Card::is_just_below)) {
        return Some(mv);
    }
    let unplaced = || runs.iter().filter(|run| !run.is_placed());
    if let Some(mv) = unplaced().find_map(|run| run.move_onto(view, fits_any_suit)) {
        return Some(mv);
    }
    let run = unplaced().find(|run| !run.is_alone)?;
    Some(Move::PileToPile(run.pile, empty_piles(view).next()?))
}

/// To an empty pile: a run that lies on a card, or else one card of a run.
fn fill(view: &View<'_>, runs: &[TopRun]) -> Option<Move> {
    let to = empty_piles(view).next()?;
    if let Some(run) = runs.iter().find(|run| !run.is_alone) {
        return Some(Move::PileToPile(run.pile, to));
    }
    let run = runs.iter().find(|run| run.len > 1)?;
    Some(Move::CardsToPile(run.pile, to, 1))
}

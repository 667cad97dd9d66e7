//! A relaxation: an easier game, so that a position which is lost in it is lost in the real game too.
//!
//! Only its *solid* cards keep all the rules. The others are *ghosts*, which are freed as soon as they can be, and
//! then need no place. `docs/klondike-solver.md` argues that every real win survives.

use crate::engine::klondike::bitboard::{self, Cards, DECK, within};
use crate::engine::klondike::leads::{LEADS, ceiling};
use crate::engine::klondike::{
    Deal, State, Tableau, leads_that_free_on, push_without_take_backs, reachable_leads_on,
};

/// The rules of one relaxation of a deal.
#[derive(Clone, Copy, Debug)]
pub(super) struct Relaxation<'a> {
    /// Where the cards were dealt.
    deal: &'a Deal,
    /// The cards that are not solid.
    ghosts: Cards,
}

impl<'a> Relaxation<'a> {
    /// The game in which only these cards are `solid`.
    #[inline]
    pub(super) fn new(deal: &'a Deal, solid: Cards) -> Self {
        Self { deal, ghosts: DECK & !solid }
    }

    /// The cards that keep all the rules.
    #[inline]
    pub(super) fn solid(self) -> Cards {
        DECK ^ self.ghosts
    }

    /// The stock cards that may be reached from a state. A ghost that is free may still be in the row.
    #[inline]
    pub(super) fn reach(self, state: &State) -> Cards {
        self.deal.stock().reach_with_optional(state.free, state.free & self.ghosts, state.cursor)
    }

    /// A state of this game or of the real one, once every ghost and every safe card is free that can be. The
    /// `choices` are in reach, whatever its cursor says. Also gives the choices then.
    #[inline]
    pub(super) fn settled(self, mut state: State, mut choices: Cards) -> (State, Cards) {
        let stock = self.deal.stock();
        if stock.is_endless() {
            state.cursor = 0;
        }
        let mut taken_at_last_look = None;
        // The cheaper ways of getting further are tried first.
        loop {
            let placeable = self.placeable(&state);
            let ghosts = bitboard::each(placeable & self.ghosts & (state.tops | choices));
            let with_place: Cards = ghosts.filter(|&ghost| self.has_place(&state, ghost)).sum();
            if let cards @ 1.. = with_place | self.deal.all_forced(&state) {
                state = self.deal.all_freed(&state, cards);
                continue;
            }
            let taken = state.free & stock.cards();
            if !within(placeable & stock.cards(), choices) && taken_at_last_look.replace(taken) != Some(taken)
            {
                choices |= self.reach(&state);
                continue;
            }
            let leads = reachable_leads_on(state.tableau().excusing(self.excused(&state)), &state);
            if std::mem::replace(&mut state.leads, leads) == leads {
                return (state, choices & !state.free);
            }
        }
    }

    /// The solid cards that are worth trying to free in a settled state with these `choices`.
    #[inline]
    pub(super) fn candidates(self, state: &State, choices: Cards) -> Cards {
        (state.tops | choices) & self.placeable(state) & self.solid()
    }

    /// Pushes the states in which the solid `card` has been freed. Any other such state is no better.
    #[inline]
    pub(super) fn push_successors(self, state: &State, card: Cards, out: &mut Vec<State>) {
        let tableau = self.tableau_freeing(state, card);
        if !self.deal.takes_back() {
            push_without_take_backs(self.deal, tableau, state, card, out);
        } else if let leads @ 1.. = leads_that_free_on(tableau, state, card) {
            out.push(State { leads, ..self.deal.freed(state, card) });
        }
    }

    /// The cards that may find a place.
    #[inline]
    fn placeable(self, state: &State) -> Cards {
        state.tableau().excusing(self.excused(state)).placeable(state.most_home()) & !state.free
    }

    /// Whether `card`, which is a top or in reach, can be freed.
    #[inline]
    fn has_place(self, state: &State, card: Cards) -> bool {
        let tableau = self.tableau_freeing(state, card);
        let highest = |lead| tableau.highest(ceiling(state.most_home(), card, lead), lead);
        let mut leads = (0..).zip(LEADS).filter(|(number, _)| state.leads >> number & 1 == 1);
        leads.any(|(_, lead)| highest(lead).is_some_and(|home| within(state.floor, home)))
    }

    /// The tableau while `card` is being freed. Even a ghost needs a place at that moment.
    #[inline]
    fn tableau_freeing(self, state: &State, card: Cards) -> Tableau {
        self.deal.tableau_freeing(state, card).excusing(self.excused(state))
    }

    /// The free cards that need no place: the ghosts, and the safe cards, which are freed as ghosts are.
    #[inline]
    fn excused(self, state: &State) -> Cards {
        let most_home = state.most_home();
        self.ghosts & state.free | most_home & bitboard::safe(most_home)
    }
}

//! From a position of the rules to a deal and a state.

use super::bitboard::{self, Cards};
use super::deal::Deal;
use super::leads::{ANY_LEAD, leads_of};
use super::state::State;
use super::stock::Stock;
use super::successors::reachable_leads;
use crate::cards::Pile;
use crate::engine::klondike_any::{has_only_runs, talon_of};
use crate::rules::{KlondikeRules, Position, View};

/// Whether bitboards can hold a position: it has the standard deck, the usual moves, and piles that are runs.
pub(crate) fn can_pack(view: &View<'_>, rules: KlondikeRules) -> bool {
    view.game().deck().is_standard()
        && !rules.whole_runs_only
        && !rules.any_fills_empty
        && has_only_runs(view)
}

/// The deal and the first state of a position that [`can_pack`] accepts, and that has no unknown cards.
pub(crate) fn pack(position: &Position, rules: KlondikeRules) -> (Deal, State) {
    debug_assert!(can_pack(&position.view(), rules) && !position.has_unknown_cards());
    let talon = talon_of(position);
    let redeals = rules.redeals_after(position.pass(), talon.len());
    let stock = Stock::new(talon.into_iter().map(bitboard::bit), rules.draw, redeals.is_none());
    let mut deal = Deal::new(stock, rules.take_back);
    let home = cards_home(position);
    let mut state = State {
        free: home,
        tops: 0,
        floor: if rules.take_back { 0 } else { home },
        gaps: 0,
        leads: ANY_LEAD,
        cursor: position.waste().len() as u8,
        redeals: redeals.unwrap_or(0) as u8,
    };
    // A pile's lowest face-up card is its column's top, and the cards on that are free.
    for pile in position.piles() {
        let cards = cards_of(pile);
        let (dealt, run) = cards.split_at(cards.len().min(pile.face_down().len() + 1));
        deal.add_column(dealt);
        state.tops |= dealt.last().unwrap_or(&0);
        state.free |= run.iter().sum::<Cards>();
        state.gaps += u8::from(dealt.is_empty());
    }
    if rules.take_back {
        state.leads = reachable_leads(&State { leads: leads_of(home), ..state });
    }
    (deal, state)
}

/// The cards on a position's foundations.
pub(crate) fn cards_home(position: &Position) -> Cards {
    position.foundations().iter().flat_map(|home| home.cards()).map(|&card| bitboard::bit(card)).sum()
}

/// A pile's cards, face down and face up, bottom card first.
pub(super) fn cards_of(pile: &Pile) -> Vec<Cards> {
    let top_first = pile.face_up().iter().chain(pile.face_down().iter().flatten());
    let mut cards: Vec<Cards> = top_first.map(|&card| bitboard::bit(card)).collect();
    cards.reverse();
    cards
}

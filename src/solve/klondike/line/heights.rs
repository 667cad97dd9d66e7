//! When each card goes home: as soon as it can stay there, so that few cards have to come back.

use std::ops::Range;

use crate::engine::klondike::bitboard::{self, Cards, DECK, within};
use crate::engine::klondike::leads::{LEADS, LeadSet, ceiling, leads_of, led_by};
use crate::engine::klondike::{Deal, State, Tableau, leads_that_free, reachable_leads};

/// The move that frees one card of a win.
struct Freeing {
    /// The card that is freed.
    card: Cards,
    /// The tableau during the move.
    tableau: Tableau,
    /// The most that can be home before the move.
    most_home: Cards,
    /// The state after the move. Its leads are those under which the move can be made.
    after: State,
}

/// One possibility for the foundations during a move.
#[derive(Clone, Copy)]
struct HeightsCandidate {
    /// The cards that are home during the move.
    home: Cards,
    /// The index of the candidate for the next move that this one leads to.
    next: usize,
}

impl Freeing {
    /// The leads under which the move can be made, each as a set of one and as its lanes.
    fn leads(&self) -> impl Iterator<Item = (LeadSet, Cards)> {
        (0..).map(|number| 1 << number).zip(LEADS).filter(|(bit, _)| self.after.leads & bit != 0)
    }

    /// The most that can be home during the move, of the cards in `limit`.
    fn highest(&self, limit: Cards, lead: Cards) -> Option<Cards> {
        self.tableau.highest(ceiling(self.most_home & limit, self.card & limit, lead), lead)
    }

    /// Heights for this move when the next move's, `next`, are too low for it, so that cards must come back
    /// in between. They are as near to `next` as the move allows.
    fn lowest_above(&self, next: Cards) -> Option<Cards> {
        let next_leads = leads_of(next & self.after.free);
        let connects = |leads| reachable_leads(&State { leads, ..self.after }) & next_leads != 0;
        let usable = self.leads().filter(|&(bit, _)| connects(bit));
        let lowered = usable.filter_map(|(_, lead)| self.lowered_towards(next, lead));
        lowered.min_by_key(|home| (home & !next).count_ones())
    }

    /// The highest heights for this move under `lead`, lowered towards `next` for as long as the cards fit.
    fn lowered_towards(&self, next: Cards, lead: Cards) -> Option<Cards> {
        let lower = |&home: &Cards| {
            let mut surplus = bitboard::each(bitboard::home_tops(home) & !next);
            surplus.find_map(|card| self.tableau.highest(led_by(home ^ card, lead), lead))
        };
        std::iter::successors(self.highest(DECK, lead), lower).last()
    }

    /// Appends the candidates for this move. `next` indexes those for the next move, which end the list.
    fn push_candidates(&self, candidates: &mut Vec<HeightsCandidate>, next: Range<usize>) {
        debug_assert_eq!(next.end, candidates.len());
        // Each candidate of the next move is a limit, below which no card has to come back.
        for index in next.clone() {
            // Keep each lead's result unless another is at least as high in every suit.
            for (_, lead) in self.leads() {
                let Some(home) = self.highest(candidates[index].home, lead) else { continue };
                if !candidates[next.end..].iter().any(|other| within(home, other.home)) {
                    candidates.extract_if(next.end.., |other| within(other.home, home)).for_each(drop);
                    candidates.push(HeightsCandidate { home, next: index });
                }
            }
        }
        // If none is low enough, take the one way after which the fewest cards come back.
        if candidates.len() == next.end {
            let above = |next: usize| {
                Some(HeightsCandidate { home: self.lowest_above(candidates[next].home)?, next })
            };
            let coming_back =
                |found: &HeightsCandidate| (found.home & !candidates[found.next].home).count_ones();
            if let Some(best) = next.filter_map(above).min_by_key(coming_back) {
                candidates.push(best);
            }
        }
    }
}

/// The moves that free the winning `cards`, from `start` with `home` on the foundations.
fn freeings(deal: &Deal, start: &State, home: Cards, cards: &[Cards]) -> Vec<Freeing> {
    let mut state = State { leads: leads_of(home), ..*start };
    let mut freeings = Vec::with_capacity(cards.len());
    // Replay the win, and note the leads under which each move can be made.
    for &card in cards {
        state.leads = reachable_leads(&state);
        let tableau = deal.tableau_freeing(&state, card);
        let after = State { leads: leads_that_free(deal, &state, card), ..deal.freed(&state, card) };
        freeings.push(Freeing { card, tableau, most_home: state.most_home(), after });
        state = after;
    }
    freeings
}

/// What is home while each of the winning `cards` is freed. If they can be freed in this order without taking
/// any card back, none is. After the last, `end_home` is to be home.
pub(super) fn schedule(
    deal: &Deal,
    start: &State,
    home: Cards,
    cards: &[Cards],
    end_home: Cards,
) -> Vec<Cards> {
    let mut candidates = vec![HeightsCandidate { home: end_home, next: 0 }];
    let mut latest = 0..1;
    // From the last move back, find the highest heights that the later moves need not come down from.
    for freeing in freeings(deal, start, home, cards).iter().rev() {
        freeing.push_candidates(&mut candidates, latest.clone());
        latest = latest.end..candidates.len();
    }
    let first = latest.min_by_key(|&index| (home & !candidates[index].home).count_ones());
    let chosen = std::iter::successors(first, |&index| Some(candidates[index].next));
    chosen.take(cards.len()).map(|index| candidates[index].home).collect()
}

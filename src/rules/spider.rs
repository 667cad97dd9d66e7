//! The moves of Spider.

use super::refusal::RefusalReason;
use super::{Family, Layout, Move, SpiderRules};
use crate::cards::{Card, Deck, Pile};

impl SpiderRules {
    /// Checks a move whose piles exist, and says how many cards it takes from a pile.
    pub(super) fn check(self, layout: &Layout, deck: &Deck, mv: Move) -> Result<usize, RefusalReason> {
        match mv {
            Move::Deal => self.check_deal(layout).map(|()| 0),
            Move::PileToPile(from, to) | Move::CardsToPile(from, to, _) => match layout.piles[to].top() {
                Some(target) => check_onto_card(&layout.piles[from], from, target, mv.count()),
                None => self.check_onto_empty(&layout.piles[from], from, mv.count()),
            },
            Move::PileToFoundation(_) if self.suits_leave => Err(RefusalReason::SuitsLeaveByThemselves),
            Move::PileToFoundation(from) if layout.has_whole_suit(deck, from) => {
                Ok(layout.piles[from].suited_run())
            }
            Move::PileToFoundation(from) => Err(RefusalReason::NoWholeSuit(from)),
            Move::WasteToPile(_) | Move::WasteToFoundation => Err(RefusalReason::NoWaste),
            Move::FoundationToPile(..) => Err(RefusalReason::NoTakeBack),
        }
    }

    /// The empty pile that holds up a deal, given the first empty pile and a way to count the cards in all
    /// the piles. This is the one statement of when a row may be dealt, for the engine too.
    ///
    /// The strict rule wants every pile filled first, unless there are too few cards to fill them all.
    #[inline]
    pub(crate) fn pile_blocking_deal(
        self,
        first_empty: Option<usize>,
        cards_in_piles: impl FnOnce() -> usize,
    ) -> Option<usize> {
        first_empty.filter(|_| !self.deals_on_empty && cards_in_piles() >= Family::Spider.piles())
    }

    /// The fewest cards of a run of `run_len` that may go to an empty pile. The most is the whole run.
    #[inline]
    pub(crate) fn fewest_onto_empty(self, run_len: usize) -> usize {
        if self.longest_run_only { run_len } else { 1 }
    }

    /// Checks that a row may be dealt.
    fn check_deal(self, layout: &Layout) -> Result<(), RefusalReason> {
        if layout.stock.is_empty() {
            return Err(RefusalReason::NoRowsLeft);
        }
        let first_empty = layout.piles.iter().position(Pile::is_empty);
        match self.pile_blocking_deal(first_empty, || layout.piles.iter().map(Pile::len).sum()) {
            Some(empty) => Err(RefusalReason::EmptyPileBlocksDeal(empty)),
            None => Ok(()),
        }
    }

    /// How many cards of `pile`, which is number `from`, go to an empty pile.
    fn check_onto_empty(
        self,
        pile: &Pile,
        from: usize,
        count: Option<usize>,
    ) -> Result<usize, RefusalReason> {
        let longest = pile.suited_run();
        match count.unwrap_or(longest) {
            count if count > longest => Err(RefusalReason::TooFewMove(from, longest)),
            count if count < self.fewest_onto_empty(longest) => Err(RefusalReason::LongestRunOnly(longest)),
            count => Ok(count),
        }
    }
}

/// How many cards of `pile`, which is number `from`, go onto `target`.
fn check_onto_card(
    pile: &Pile,
    from: usize,
    target: Card,
    count: Option<usize>,
) -> Result<usize, RefusalReason> {
    let longest = pile.suited_run();
    let run = pile.face_up().iter().take(longest).copied();
    let fitting =
        run.clone().position(|card| card.rank().is_just_below(target.rank())).map(|index| index + 1);
    let Some((top, bottom)) = pile.top().zip(run.clone().take(count.unwrap_or(longest)).last()) else {
        return Err(RefusalReason::EmptyPile(from));
    };
    match (fitting, count) {
        (_, Some(count)) if count > longest => Err(RefusalReason::TooFewMove(from, longest)),
        (Some(fitting), Some(count)) if fitting != count => Err(RefusalReason::WrongCount(fitting, target)),
        (Some(fitting), _) => Ok(fitting),
        (None, None) if longest > 1 => Err(RefusalReason::NoPartFits(bottom, top, target)),
        (None, _) => Err(RefusalReason::NeedsRank(bottom, target)),
    }
}

impl Layout {
    /// Carries out a legal move other than one from pile to pile.
    pub(super) fn apply_in_spider(&mut self, mv: Move) -> Result<(), RefusalReason> {
        if let Move::PileToFoundation(from) = mv {
            self.send_suit_home(from);
            return Ok(());
        }
        // The only other move deals a card to each pile, from the left.
        for pile in &mut self.piles {
            pile.push(self.stock.front().copied().flatten().ok_or(RefusalReason::ShowsUnknown)?);
            self.stock.pop_front();
        }
        Ok(())
    }

    /// Whether a whole suit lies as one run at the top of a pile.
    pub(super) fn has_whole_suit(&self, deck: &Deck, pile: usize) -> bool {
        let pile = &self.piles[pile];
        pile.top()
            .is_some_and(|top| top.rank().index() == 0 && pile.suited_run() == deck.suit_len(top.suit()))
    }

    /// Moves the whole suit at the top of a pile to the first empty foundation of that suit.
    pub(super) fn send_suit_home(&mut self, pile: usize) {
        let pile = &mut self.piles[pile];
        let suit = pile.top().map(Card::suit);
        let mut free = self.foundations.iter_mut().filter(|foundation| foundation.cards.is_empty());
        if let Some(foundation) = free.find(|foundation| Some(foundation.suit()) == suit) {
            foundation.cards = pile.lift(pile.suited_run());
        }
    }
}

//! The moves of Klondike.

use super::refusal::RefusalReason;
use super::{Foundation, KlondikeRules, Layout, Move};
use crate::cards::{Card, Deck, Pile, Suit};

/// Whether `card` may lie on `target` in a pile: it is one rank lower, and of another colour.
#[inline]
pub(crate) fn builds_on(deck: &Deck, card: Card, target: Card) -> bool {
    card.rank().is_just_below(target.rank()) && !deck.same_colour(card.suit(), target.suit())
}

impl KlondikeRules {
    /// Whether `card` may go on a pile that has this `top` card, or none.
    #[inline]
    pub(crate) fn fits(self, deck: &Deck, card: Card, top: Option<Card>) -> bool {
        match top {
            Some(top) => builds_on(deck, card, top),
            None => self.any_fills_empty || card.rank() == deck.highest_rank(),
        }
    }

    /// Checks a move whose piles exist, and says how many cards it takes from a pile.
    pub(super) fn check(self, layout: &Layout, deck: &Deck, mv: Move) -> Result<usize, RefusalReason> {
        let card = match mv {
            Move::Deal => return self.check_draw(layout).map(|()| 0),
            Move::PileToPile(from, to) | Move::CardsToPile(from, to, _) => {
                return self.check_run(deck, &layout.piles[from], from, &layout.piles[to], mv.count());
            }
            Move::PileToFoundation(from) => layout.piles[from].top().ok_or(RefusalReason::EmptyPile(from))?,
            Move::WasteToPile(_) | Move::WasteToFoundation => {
                layout.waste_top().ok_or(RefusalReason::EmptyWaste)?
            }
            Move::FoundationToPile(..) if !self.take_back => return Err(RefusalReason::NoTakeBack),
            Move::FoundationToPile(suit, _) => {
                let top = last_started(&layout.foundations, suit)
                    .and_then(|index| layout.foundations[index].cards.front());
                *top.ok_or(RefusalReason::EmptyFoundation)?
            }
        };
        match mv.target() {
            Some(to) => self.check_fit(deck, card, &layout.piles[to])?,
            None if foundation_for(&layout.foundations, card).is_none() => {
                return Err(RefusalReason::NotNextInSuit(card));
            }
            None => {}
        }
        Ok(1)
    }

    /// Checks that cards can be drawn, or the waste turned over.
    fn check_draw(self, layout: &Layout) -> Result<(), RefusalReason> {
        if !layout.stock.is_empty() {
            Ok(())
        } else if layout.waste.is_empty() {
            Err(RefusalReason::NothingToDraw)
        } else if self.allows_pass_after(layout.pass) {
            Ok(())
        } else {
            Err(RefusalReason::NoPassesLeft)
        }
    }

    /// Checks that `card` may go on `target`, and says why not if it may not.
    fn check_fit(self, deck: &Deck, card: Card, target: &Pile) -> Result<(), RefusalReason> {
        match target.top() {
            top if self.fits(deck, card, top) => Ok(()),
            None => Err(RefusalReason::EmptyNeedsHighest(card)),
            Some(top) if card.rank().is_just_below(top.rank()) => Err(RefusalReason::SameColour(card, top)),
            Some(top) => Err(RefusalReason::NeedsRank(card, top)),
        }
    }

    /// How many cards of `pile`, which is number `from`, go onto `target`.
    fn check_run(
        self,
        deck: &Deck,
        pile: &Pile,
        from: usize,
        target: &Pile,
        count: Option<usize>,
    ) -> Result<usize, RefusalReason> {
        let run = pile.face_up();
        match count.or(self.whole_runs_only.then_some(run.len())) {
            Some(count) if count < run.len() && self.whole_runs_only => {
                Err(RefusalReason::WholeRunOnly(run.len()))
            }
            Some(count) => {
                let lowest = run.iter().nth(count - 1).ok_or(RefusalReason::TooFewMove(from, run.len()))?;
                self.check_fit(deck, *lowest, target).map(|()| count)
            }
            None => self
                .most_that_fit(deck, pile, target)
                .ok_or_else(|| self.why_none_fits(deck, pile, from, target)),
        }
    }

    /// How many cards of `pile` go onto `target` in a move without a count, if any can.
    #[inline]
    pub(super) fn most_that_fit(self, deck: &Deck, pile: &Pile, target: &Pile) -> Option<usize> {
        let top = target.top();
        let fitting = (1..).zip(pile.face_up()).filter(|&(_, &card)| self.fits(deck, card, top));
        let most = fitting.last().map(|(count, _)| count);
        most.filter(|&count| !self.whole_runs_only || count == pile.face_up().len())
    }

    /// The most helpful reason why no part of `pile`, which is number `from`, goes onto `target`.
    fn why_none_fits(self, deck: &Deck, pile: &Pile, from: usize, target: &Pile) -> RefusalReason {
        let cards = pile.face_up().iter().copied();
        let reasons = cards.clone().filter_map(|card| self.check_fit(deck, card, target).err());
        let near_miss = reasons.clone().find(|reason| matches!(reason, RefusalReason::SameColour(..)));
        match (cards.last(), pile.top(), target.top()) {
            (Some(bottom), Some(top), Some(onto)) if bottom != top && near_miss.is_none() => {
                RefusalReason::NoPartFits(bottom, top, onto)
            }
            _ => near_miss.or(reasons.last()).unwrap_or(RefusalReason::EmptyPile(from)),
        }
    }
}

impl Layout {
    /// Carries out a legal move other than one from pile to pile.
    pub(super) fn apply_in_klondike(&mut self, rules: KlondikeRules, mv: Move) -> Result<(), RefusalReason> {
        let card = match mv {
            Move::Deal => return self.draw(rules.draw),
            Move::WasteToPile(_) | Move::WasteToFoundation => self.waste.pop_front().flatten(),
            Move::FoundationToPile(suit, _) => last_started(&self.foundations, suit)
                .and_then(|index| self.foundations[index].cards.pop_front()),
            Move::PileToFoundation(from) | Move::PileToPile(from, _) | Move::CardsToPile(from, ..) => {
                self.piles[from].lift(1).pop_front()
            }
        };
        let card = card.ok_or(RefusalReason::ShowsUnknown)?;
        if let Some(to) = mv.target() {
            self.piles[to].push(card);
        } else if let Some(index) = foundation_for(&self.foundations, card) {
            self.foundations[index].cards.push_front(card);
        }
        if self.waste.front() == Some(&None) { Err(RefusalReason::ShowsUnknown) } else { Ok(()) }
    }

    /// Draws up to `count` cards, or turns the waste over if the stock is empty.
    fn draw(&mut self, count: usize) -> Result<(), RefusalReason> {
        if self.stock.is_empty() {
            std::mem::swap(&mut self.stock, &mut self.waste);
            self.stock.reverse();
            self.pass = self.pass.saturating_add(1);
            return Ok(());
        }
        let first_unknown = self.stock.iter().take(count).position(Option::is_none);
        let mut drawn = self.stock.remove_first(first_unknown.unwrap_or(count));
        drawn.reverse();
        self.waste.prepend(drawn);
        first_unknown.map_or(Ok(()), |_| Err(RefusalReason::ShowsUnknown))
    }

    /// The card of the waste that can be played.
    fn waste_top(&self) -> Option<Card> {
        self.waste.front().copied().flatten()
    }
}

/// The first foundation that takes `card`.
pub(crate) fn foundation_for(foundations: &[Foundation], card: Card) -> Option<usize> {
    let takes = |home: &Foundation| home.suit() == card.suit() && home.cards.len() == card.rank().index();
    foundations.iter().position(takes)
}

/// The last foundation of a suit that has cards, which is the one that gives a card back.
pub(crate) fn last_started(foundations: &[Foundation], suit: Suit) -> Option<usize> {
    foundations.iter().rposition(|home| home.suit() == suit && !home.cards.is_empty())
}

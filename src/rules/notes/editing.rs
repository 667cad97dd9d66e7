//! Copying a game in progress, card by card. Every card that is not placed counts as being in the stock.

use super::Notes;
use crate::cards::Card;
use crate::rules::{Foundation, Place, RefusalReason};

/// A method that fails may leave the notes half changed, so it is tried on a copy.
impl Notes {
    /// Lays a card on a place, where it takes the place of a top card that has no name. A foundation gets the
    /// rest of the suit so far too. In the stock, it names the first unknown card.
    pub(crate) fn put(&mut self, place: Place, card: Card) -> Result<(), RefusalReason> {
        if let Place::Foundation(_) = place {
            return self.put_home(card);
        }
        self.position().check_name(card)?;
        let cards = self.cards_at(place).ok_or(RefusalReason::NoSuchMove)?;
        let unnamed = match place {
            Place::Stock => {
                Some(cards.iter().position(Option::is_none).ok_or(RefusalReason::EveryCardPlaced)?)
            }
            _ => cards.len().checked_sub(1).filter(|&top| cards[top].is_none()),
        };
        match unnamed {
            Some(height) => cards[height] = Some(card),
            None => {
                cards.push(Some(card));
                self.take_from_stock()?;
            }
        }
        Ok(())
    }

    /// Takes the last card that was laid on a place off again. A pile's only face-up card is turned face down.
    pub(crate) fn take(&mut self, place: Place) -> Result<(), RefusalReason> {
        if let Place::Foundation(index) = place {
            return self.clear_home(index);
        }
        let face_down = if let Place::Pile(pile) = place { self.face_down.get(pile).copied() } else { None };
        let cards = self.cards_at(place).ok_or(RefusalReason::NothingPicked)?;
        let last = cards.iter().rposition(Option::is_some).ok_or(RefusalReason::NothingPicked)?;
        match place {
            Place::Pile(pile) if face_down >= Some(last) => {
                cards[last] = None;
                self.face_down[pile] = cards.len();
            }
            Place::Stock => cards[last] = None,
            _ => {
                cards.remove(last);
                self.stock.push(None);
            }
        }
        Ok(())
    }

    /// Puts one more unknown card at the bottom of a pile or the waste. At the stock, it counts one more pass.
    pub(crate) fn count_one_more(&mut self, place: Place) -> Result<(), RefusalReason> {
        match place {
            Place::Stock
                if self.game.klondike_rules().is_some_and(|rules| rules.allows_pass_after(self.pass)) =>
            {
                self.pass = self.pass.saturating_add(1);
                return Ok(());
            }
            Place::Stock => return Err(RefusalReason::NothingToCount),
            _ => self.cards_at(place).ok_or(RefusalReason::NothingToCount)?.insert(0, None),
        }
        if let Place::Pile(pile) = place {
            self.face_down[pile] += 1;
        }
        self.take_from_stock()
    }

    /// The opposite of [`count_one_more`](Self::count_one_more).
    pub(crate) fn count_one_fewer(&mut self, place: Place) -> Result<(), RefusalReason> {
        match place {
            Place::Stock if self.pass > 1 => self.pass -= 1,
            Place::Pile(pile) if self.face_down.get(pile) > Some(&0) => {
                self.face_down[pile] -= 1;
                self.piles[pile].remove(0);
                self.stock.push(None);
            }
            Place::Waste if self.waste.first() == Some(&None) => {
                self.waste.remove(0);
                self.stock.push(None);
            }
            _ => return Err(RefusalReason::NothingToCount),
        }
        Ok(())
    }

    /// Makes `top` the top card of a foundation. Where a suit goes home whole, any of its cards stands for it.
    pub(super) fn put_home(&mut self, top: Card) -> Result<(), RefusalReason> {
        let of_suit = |home: &Foundation| home.suit() == top.suit();
        let foundations = self.foundations();
        let has_free_one = foundations.iter().any(|home| of_suit(home) && home.cards().is_empty());
        if !self.game.sends_whole_suits()
            && !has_free_one
            && let Some(index) = foundations.iter().rposition(of_suit)
        {
            self.clear_home(index)?;
        }
        let mut cards: Vec<Card> = self.game.deck().cards_of(top.suit()).collect();
        if !self.game.sends_whole_suits() {
            cards.truncate(top.rank().index() + 1);
            cards.reverse();
        }
        let position = self.position();
        // Each of its cards must still be free to place.
        for &card in &cards {
            position.check_name(card)?;
            self.take_from_stock()?;
        }
        self.homes.push(Foundation::new(top.suit(), cards.into()));
        Ok(())
    }

    /// Takes all the cards off the foundation with this index in the position.
    fn clear_home(&mut self, index: usize) -> Result<(), RefusalReason> {
        let foundations = self.foundations();
        let started = self.homes.iter().position(|home| foundations.get(index) == Some(home));
        let home = self.homes.remove(started.ok_or(RefusalReason::NothingPicked)?);
        self.stock.extend(home.cards().iter().map(|_| None));
        Ok(())
    }

    /// Takes an unknown card out of the stock, to make up for one that was placed.
    pub(super) fn take_from_stock(&mut self) -> Result<(), RefusalReason> {
        let unknown = self.stock.iter().rposition(Option::is_none).ok_or(RefusalReason::EveryCardPlaced)?;
        self.stock.remove(unknown);
        Ok(())
    }
}

//! Answering a followed game's question with a card, whole or a letter at a time.

use super::{FollowedGame, Mode};
use crate::cards::Card;
use crate::rules::Place;
use crate::session::notice::Rejection;

impl FollowedGame {
    /// Answers the open [question](Self::question) with one card or more. For the cards that a move shows, they
    /// come in the order in which they show, and may be fewer than are wanted.
    ///
    /// # Errors
    /// If nothing is asked, or a card cannot be the answer. Of the cards that a move shows, none is then taken.
    pub fn name(&mut self, cards: &[Card]) -> Result<(), Rejection> {
        self.typed.clear();
        if self.mode != Mode::Playing {
            return cards.iter().try_for_each(|&card| self.name_outside_play(card));
        }
        self.question().ok_or(Rejection::NoQuestion)?;
        let named = self.last_position().match_names(self.pending, cards)?;
        self.learn(&named);
        Ok(())
    }

    /// Whether a card could answer the open question. A picker greys the others.
    pub fn could_be(&self, card: Card) -> bool {
        let is_placed = || !self.shown.spots_of(Some(card)).is_empty();
        match self.mode {
            Mode::FindingWrongCard | Mode::FindingCopy(_) => is_placed(),
            Mode::Renaming(spot, _) => self.could_rename(spot, card),
            Mode::Editing(place @ Place::Foundation(_)) => self.notes_on_show().put(place, card).is_ok(),
            Mode::Editing(_) | Mode::Playing => self.shown.check_name(card).is_ok(),
        }
    }

    /// The first letters of a card's name, while it is being typed.
    pub fn typed(&self) -> &str {
        &self.typed
    }

    /// Whether [`type_letter`](Self::type_letter) has a use for this key now. If not, it is free for a command.
    pub fn takes_letter(&self, letter: char) -> bool {
        match self.mode {
            Mode::FindingCopy(_) => letter.is_ascii_digit(),
            _ => {
                self.question().is_some()
                    && (!self.typed.is_empty() || self.starts_a_card(&letter.to_string()))
            }
        }
    }

    /// Takes one key of a card's name, as `7`, `h` or `1`, `0`, `s` spell one. The last key names the card. Where a
    /// copy is to be pointed at, a digit names its pile.
    ///
    /// # Errors
    /// If no card's name starts so, or the card cannot be the answer. What was typed is then dropped.
    pub fn type_letter(&mut self, letter: char) -> Result<(), Rejection> {
        if let (Mode::FindingCopy(_), Some(pile)) = (self.mode, letter.to_digit(10)) {
            return self.point_at(Place::Pile(pile as usize), 1);
        }
        let typed = format!("{}{}", std::mem::take(&mut self.typed), letter.to_ascii_uppercase());
        if let Some(card) = self.game().deck().parse(&typed) {
            return self.name(&[card]);
        }
        if !self.starts_a_card(&typed) {
            return Err(Rejection::NoSuchCard);
        }
        self.typed = typed;
        Ok(())
    }

    /// Drops what has been typed of a card's name, and says whether there was anything.
    pub fn clear_typed(&mut self) -> bool {
        !std::mem::take(&mut self.typed).is_empty()
    }

    /// Takes in the names of unknown cards, each after its card's number, and plays on as far as they allow.
    pub(super) fn learn(&mut self, named: &[(usize, Card)]) {
        self.moves_dropped = 0;
        self.before_change = None;
        if let Some(&(_, last)) = named.last() {
            self.last_named = Some(last);
            let unknown = self.first_position().spots_of(None);
            self.just_named.extend(named.iter().map(|&(number, _)| unknown[number]));
            self.notes.name_unknown(named);
            self.replay(&[]);
        }
        self.settle();
    }

    /// Answers a question of editing or correcting.
    fn name_outside_play(&mut self, card: Card) -> Result<(), Rejection> {
        match self.mode {
            Mode::Playing => Err(Rejection::NoQuestion),
            Mode::Editing(place) => self.edit_notes(|notes| notes.put(place, card)),
            Mode::FindingWrongCard | Mode::FindingCopy(_) => self.find_wrong_card(card),
            Mode::Renaming(spot, to_swap) => self.rename(spot, card, to_swap == Some(card)),
        }
    }

    /// Whether the code of some rank starts with these letters, in either case.
    fn starts_a_card(&self, letters: &str) -> bool {
        let deck = self.game().deck();
        let letters = letters.to_ascii_uppercase();
        deck.ranks()
            .any(|rank| deck.rank_code(rank).starts_with(&letters) || deck.short_rank_code(rank) == letters)
    }
}

//! Cards that go home without a choice, because no win needs them on the table.

use super::puzzle::only;
use super::table::{PILES, Source, Step, Table, Target};
use crate::cards::{Card, Rank, Suit};

impl Table<'_> {
    /// Sends safe cards home until none is left, telling `record` of each.
    pub(super) fn send_safe_cards_home(&mut self, record: &mut impl FnMut(Step)) {
        // With copies, a card sent home can bar the take-back of another foundation's card.
        if self.puzzle().deck().copies() > 1 && self.puzzle().rules().take_back {
            return;
        }
        // One card at home may uncover the next, or make it safe.
        while let Some(step) = self.safe_pile_card().or_else(|| self.safe_reserve_card()) {
            self.play(step);
            record(step);
        }
    }

    /// The step home of a safe card on top of a pile.
    fn safe_pile_card(&self) -> Option<Step> {
        (0..PILES).find_map(|pile| {
            let card = self.top(pile).filter(|&card| self.goes_home(card) && self.is_safe(card))?;
            Some(Step(card, Source::Pile(pile, self.face_up(pile).len() - 1), Target::Home))
        })
    }

    /// The step home of a safe card of the reserve. In any other talon, taking a card changes which
    /// others can be reached, so none is safe.
    fn safe_reserve_card(&self) -> Option<Step> {
        let puzzle = self.puzzle();
        puzzle.deck().suits().filter(|_| puzzle.has_reserve()).find_map(|suit| {
            let card = puzzle.deck().card(suit, Rank::new(self.lowest_height(suit)))?;
            let slot = self.talon().find(puzzle, card).filter(|_| self.is_safe(card))?;
            Some(Step(card, Source::Talon(slot), Target::Home))
        })
    }

    /// Whether all that could come to lie on `card`, directly or not, is at home, or could go there
    /// instead. Only the cards of a run can follow each other home, so other piles get no such slack.
    fn is_safe(&self, card: Card) -> bool {
        let (puzzle, rank) = (self.puzzle(), card.rank().index());
        let slack = usize::from(puzzle.has_only_runs());
        let others = puzzle.other_colours(only(card.suit()));
        let is_ready = |suit: Suit| {
            let lag = slack + usize::from(others & only(suit) == 0);
            self.lowest_height(suit) >= rank.saturating_sub(lag).min(puzzle.deck().suit_len(suit))
        };
        self.lowest_height(card.suit()) == rank && puzzle.deck().suits().all(is_ready)
    }

    /// How many ranks of a suit are at home in every copy.
    fn lowest_height(&self, suit: Suit) -> usize {
        self.heights(suit).last().copied().unwrap_or(0)
    }
}

//! Correcting a card that was named wrongly.

use super::{FollowedGame, Mode};
use crate::cards::Card;
use crate::rules::{Place, Refusal, Spot};
use crate::session::notice::Rejection;

impl FollowedGame {
    /// Starts to correct a name. It asks which card is wrong, and then what that card is. The moves that still
    /// stand are kept.
    ///
    /// # Errors
    /// While the table is being edited, if it cannot be left as it is.
    pub fn correct(&mut self) -> Result<(), Rejection> {
        self.play_on()?;
        self.mode = Mode::FindingWrongCard;
        Ok(())
    }

    /// Points at the card `depth` from the top of a place, where the top one is 1. In a correction that is the wrong
    /// card, or the [one to swap it with](Self::card_to_swap). In editing, the place is the next to be edited.
    ///
    /// # Errors
    /// If no question is open that takes it, or no card that is known lies there.
    pub fn point_at(&mut self, place: Place, depth: usize) -> Result<(), Rejection> {
        self.typed.clear();
        let spot = match self.mode {
            Mode::Playing if self.question().is_some() => return Err(Rejection::QuestionOpen),
            Mode::Playing => return Err(Rejection::NoQuestion),
            Mode::Editing(_) => {
                self.mode = Mode::Editing(place);
                return Ok(());
            }
            Mode::FindingCopy(card) => {
                self.shown.spots_of(Some(card)).into_iter().rfind(|spot| spot.place() == place)
            }
            Mode::FindingWrongCard | Mode::Renaming(..) => {
                let face_up = self.view().cards_at(place).len();
                let len = self.shown.cards_by_height(place).len();
                (1..=face_up).contains(&depth).then(|| Spot::new(place, len - depth))
            }
        };
        let spot = spot.ok_or(Rejection::NoSuchNamedCard)?;
        match self.mode {
            Mode::Renaming(wrong, Some(card)) if self.shown.card_at(spot) == Some(card) => {
                self.exchange(wrong, card, Some(spot))
            }
            _ => self.start_renaming(spot),
        }
    }

    /// The card that was just refused, and would change places with the wrong one if it were pointed at. If it has
    /// only one copy, it can also be named again.
    pub fn card_to_swap(&self) -> Option<Card> {
        if let Mode::Renaming(_, card) = self.mode { card } else { None }
    }

    /// How many moves the last correction took back, until the next move.
    pub fn moves_dropped(&self) -> usize {
        self.moves_dropped
    }

    /// Takes `card` for the one that is wrong.
    pub(super) fn find_wrong_card(&mut self, card: Card) -> Result<(), Rejection> {
        let mut spots = self.shown.spots_of(Some(card));
        spots.retain(|&spot| self.origin(spot).is_some());
        match spots[..] {
            [] if self.could_be(card) => Err(Rejection::NotCorrectable),
            [] => Err(Rejection::NoSuchNamedCard),
            [only] => self.start_renaming(only),
            _ => {
                self.mode = Mode::FindingCopy(card);
                Ok(())
            }
        }
    }

    /// Whether the card at a spot could really be `card`.
    pub(super) fn could_rename(&self, spot: Spot, card: Card) -> bool {
        let mut notes = self.notes.clone();
        self.origin(spot).is_some_and(|origin| notes.set(origin, None))
            && notes.position().check_name(card).is_ok()
    }

    /// Makes the card at a spot `card`. If every copy of that lies elsewhere, it is refused, unless there is only one
    /// and the player `swaps` the two.
    pub(super) fn rename(&mut self, spot: Spot, card: Card, swaps: bool) -> Result<(), Rejection> {
        if self.could_rename(spot, card) {
            return self.exchange(spot, card, None);
        }
        let doubles = self.shown.spots_of(Some(card));
        if swaps && let [double] = doubles[..] {
            return self.exchange(spot, card, Some(double));
        }
        let can_swap = doubles.iter().any(|&double| self.origin(double).is_some());
        self.mode = Mode::Renaming(spot, can_swap.then_some(card));
        let reason = self.shown.check_name(card).err().ok_or(Rejection::NotCorrectable)?;
        Err(Refusal::new(reason, self.game().deck().clone()).into())
    }

    /// Puts `card` at a spot, and the card that was there at the spot of any `double`. Then it plays the game again.
    fn exchange(&mut self, spot: Spot, card: Card, double: Option<Spot>) -> Result<(), Rejection> {
        let (origin, old) =
            self.origin(spot).zip(self.shown.card_at(spot)).ok_or(Rejection::NotCorrectable)?;
        let before = self.clone();
        if let Some(double) = double {
            self.notes.set(self.origin(double).ok_or(Rejection::NotCorrectable)?, Some(old));
        }
        self.notes.set(origin, Some(card));
        self.mode = Mode::Playing;
        self.directions = None;
        self.moves_dropped = self.replay(&[old, card]);
        self.before_change = (self.moves_dropped > 0).then(|| Box::new(before));
        self.just_named.clear();
        self.last_named = None;
        self.still_known = None;
        self.settle();
        Ok(())
    }

    /// Asks what the card at a spot really is.
    fn start_renaming(&mut self, spot: Spot) -> Result<(), Rejection> {
        self.origin(spot).ok_or(Rejection::NotCorrectable)?;
        self.mode = Mode::Renaming(spot, None);
        Ok(())
    }

    /// Where the card at a spot of the position on show lay in the first position, unless that was on a foundation.
    fn origin(&self, mut spot: Spot) -> Option<Spot> {
        if let Some(mv) = self.pending {
            spot = spot.before(self.last_position(), mv, &self.shown)?;
        }
        // Back through the moves, from the last.
        for (&mv, pair) in self.moves.iter().zip(self.positions.windows(2)).rev() {
            spot = spot.before(&pair[0], mv, &pair[1])?;
        }
        Some(spot).filter(|spot| !matches!(spot.place(), Place::Foundation(_)))
    }
}

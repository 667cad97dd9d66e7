//! Positions with unknown cards: which cards those can be, which a move shows, and naming them.
//!
//! An unknown card never moves past another, so it is told by its *number*: its place among the unknown ones. That
//! is the same in every position of a game.

use super::{Move, MoveKind, Notes, Place, Position, Refusal, RefusalReason, Spot};
use crate::cards::{Card, Suit};
use crate::sorting::Arrange;

/// A card that a move brings into sight.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Showing {
    /// Where it lies before the move.
    spot: Spot,
    /// Where it shows.
    place: Place,
    /// Which card it is, if that is known.
    card: Option<Card>,
}

impl Showing {
    /// Where it lies before the move.
    pub(crate) fn source(self) -> Place {
        self.spot.place()
    }

    /// Where it shows.
    pub(crate) fn place(self) -> Place {
        self.place
    }

    /// Whether the position does not say which card it is.
    pub(crate) fn is_unknown(self) -> bool {
        self.card.is_none()
    }
}

impl Position {
    /// The game's cards that the position does not name, in the deck's order.
    pub fn missing_cards(&self) -> Vec<Card> {
        let deck = self.game().deck();
        let mut missing: Vec<Card> =
            self.foundations().iter().flat_map(|home| deck.cards_of(home.suit())).collect();
        missing.arrange_by(Card::cmp);
        // Each card that is named accounts for one copy.
        for card in self.spots().filter_map(|(_, card)| card) {
            if let Ok(index) = missing.binary_search(&card) {
                missing.remove(index);
            }
        }
        missing
    }

    /// The same position, with its unknown cards named if they can lie in only one way.
    pub fn deduced(&self) -> Self {
        if !self.has_unknown_cards() {
            return self.clone();
        }
        let missing = self.missing_cards();
        if missing.windows(2).all(|pair| pair[0] == pair[1]) { self.filled(&missing) } else { self.clone() }
    }

    /// The same position with these cards for its unknown ones, in the order of their numbers.
    pub(crate) fn filled(&self, cards: &[Card]) -> Self {
        self.with_names(&cards.iter().copied().enumerate().collect::<Vec<_>>())
    }

    /// The same position with these unknown cards named. Each name comes after its card's number.
    pub(crate) fn with_names(&self, names: &[(usize, Card)]) -> Self {
        let mut notes = Notes::of(self);
        notes.name_unknown(names);
        notes.position()
    }

    /// Checks that an unknown card could be `card`.
    pub(crate) fn check_name(&self, card: Card) -> Result<(), RefusalReason> {
        let game = self.game();
        let mut suits: Vec<Suit> = self.spots().filter_map(|(_, card)| Some(card?.suit())).collect();
        suits.push(card.suit());
        let suits = game.suits_in_play(&suits).ok_or(RefusalReason::SuitNotInPlay(card))?;
        let copies = game.foundation_suits(&suits).iter().filter(|&&suit| suit == card.suit()).count();
        let mut places: Vec<Place> = self.spots_of(Some(card)).into_iter().map(Spot::place).collect();
        if places.len() < copies {
            return Ok(());
        }
        places.dedup();
        match places[..] {
            [] => Err(RefusalReason::SuitNotInPlay(card)),
            [first, ..] => Err(RefusalReason::AlreadyPlaced(card, first, places.get(1).copied())),
        }
    }

    /// The cards that a legal move shows, in order, as far as it gets before an unknown card must be named. With no
    /// move, they are the top cards that wait for a name.
    pub(crate) fn showings(&self, mv: Option<Move>) -> Vec<Showing> {
        let showing = |spot, place| Showing { spot, place, card: self.card_at(spot) };
        let from_stock =
            |count: usize| (0..count.min(self.stock().len())).map(|at| Spot::new(Place::Stock, at));
        let details = mv.and_then(|mv| self.view().details(mv));
        let after = self.half_played(mv);
        let mut shown: Vec<Showing> = match details.as_ref().map(|details| (details.kind(), details.source()))
        {
            Some((MoveKind::Draw, _)) => {
                from_stock(self.game().draw().unwrap_or(0)).map(|spot| showing(spot, Place::Waste)).collect()
            }
            Some((MoveKind::DealRow, _)) => {
                from_stock(self.piles().len()).map(|spot| showing(spot, Place::Pile(spot.height()))).collect()
            }
            _ => Vec::new(),
        };
        let uncovers_waste = details.is_some_and(|details| details.source() == Place::Waste);
        if let Some(top) = after.waste().front()
            && (uncovers_waste || top.is_none())
        {
            shown.push(showing(Spot::new(Place::Waste, after.waste().len() - 1), Place::Waste));
        }
        shown.extend(self.spots_turned_up(mv, &after).into_iter().map(|spot| showing(spot, spot.place())));
        shown
    }

    /// The face-down cards that have turned up `after` a move, or wait to: first in the pile that it leaves.
    fn spots_turned_up(&self, mv: Option<Move>, after: &Self) -> Vec<Spot> {
        let mut piles: Vec<usize> = (0..self.piles().len()).collect();
        piles.arrange_by_key(|&pile| Some(pile) != mv.and_then(Move::source));
        let turned_up = |pile: usize| {
            let now = &after.piles()[pile];
            let still_down = now.face_down().len().saturating_sub(now.face_up().is_empty().into());
            let heights = (still_down..self.piles()[pile].face_down().len()).rev();
            heights.map(move |height| Spot::new(Place::Pile(pile), height))
        };
        piles.into_iter().flat_map(turned_up).collect()
    }

    /// Gives `names` to the unknown cards that a move shows, and returns each after its card's number. They may
    /// be too few. They may also list every card that shows, the known ones too.
    pub(crate) fn match_names(
        &self,
        mv: Option<Move>,
        names: &[Card],
    ) -> Result<Vec<(usize, Card)>, Refusal> {
        let refusal = |reason| Refusal::new(reason, self.game().deck().clone());
        mv.map_or(Ok(0), |mv| self.check(mv)).map_err(refusal)?;
        let unknown = self.spots_of(None);
        let mut named = Vec::new();
        // A name may complete a suit, which then leaves and shows one more card.
        for card in without_known(&self.showings(mv), names).map_err(refusal)? {
            let position = self.with_names(&named);
            let next = position.showings(mv).into_iter().find(|showing| showing.is_unknown());
            let number = next.and_then(|next| unknown.iter().position(|&spot| spot == next.spot));
            let number = number.ok_or_else(|| refusal(RefusalReason::NameLeftOver(card)))?;
            position.half_played(mv).check_name(card).map_err(refusal)?;
            named.push((number, card));
        }
        Ok(named)
    }

    /// The same for a move that is to be played now. Cards that can only be one need no name.
    ///
    /// # Errors
    /// If the move is refused, a name cannot be right, or a card is left without one.
    pub(crate) fn names_to_play(&self, mv: Move, names: &[Card]) -> Result<Vec<(usize, Card)>, Refusal> {
        let mut named = self.match_names(Some(mv), names)?;
        let mut position = self.with_names(&named);
        if position.play(mv).is_err() {
            position.deduced().play(mv)?;
            let unnamed =
                (0..self.spots_of(None).len()).filter(|&number| named.iter().all(|name| name.0 != number));
            let deduced: Vec<_> = unnamed.zip(position.missing_cards()).collect();
            named.extend(deduced);
        }
        Ok(named)
    }

    /// Plays a move that may show unknown cards, given their `names` in the order in which they show. Cards that
    /// can only be one need no name, and known cards may be listed too if all are.
    ///
    /// ```
    /// use patience::{Game, Move, notation};
    ///
    /// let game: Game = "klondike-3".parse()?;
    /// let mut position = notation::parse_position(&game, "0: 9C\n1: X 4D\n2: X X KS\n3: X X X 2H\n\
    ///     4: X X X X JD\n5: X X X X X 7C\n6: X X X X X X 5S")?.into_position();
    /// assert!(position.play(Move::Deal).is_err());
    /// position.play_naming(Move::Deal, &notation::read_cards(game.deck(), "2C 9D 8H")?)?;
    /// position.play(Move::WasteToPile(0))?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the move is refused, a name cannot be right, or a card is left without one. The position is then unchanged.
    pub fn play_naming(&mut self, mv: Move, names: &[Card]) -> Result<(), Refusal> {
        if names.is_empty() && self.play(mv).is_ok() {
            return Ok(());
        }
        *self = self.with_names(&self.names_to_play(mv, names)?);
        self.play(mv)
    }
}

/// The `names` of the unknown cards among those `shown`. If every card has a name, the known ones must agree.
fn without_known(shown: &[Showing], names: &[Card]) -> Result<Vec<Card>, RefusalReason> {
    if names.len() < shown.len() && shown.iter().any(|showing| showing.is_unknown()) {
        return Ok(names.to_vec());
    }
    let mut of_unknown = Vec::new();
    // Names beyond the cards that show are left for the caller to place.
    for (index, &name) in names.iter().enumerate() {
        match shown.get(index).and_then(|showing| showing.card) {
            Some(card) if card != name => return Err(RefusalReason::ShowsAnother(card, name)),
            Some(_) => {}
            None => of_unknown.push(name),
        }
    }
    Ok(of_unknown)
}

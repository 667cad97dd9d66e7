//! What is to be said for a plan, as against a worse one.

use crate::cards::Card;
use crate::coach::hint::PlayedMove;
use crate::rules::{MoveDetails, MoveKind, Place};

/// What a plan does that a worse one does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Merit {
    /// It ends with so many piles empty.
    LeavesEmptyPiles(usize),
    /// It lays the second card on the first, which the worse move covers or sends home.
    UsesPlace(Card, Card),
    /// It leaves free the place that the worse move takes, where the second card can go too, and so turn up a
    /// card. That place is the first card, or with `None` an empty pile.
    KeepsPlaceFor(Option<Card>, Card),
    /// It only draws, in a game whose stock comes round again and again.
    LooksFirst,
    /// It fills an empty pile with this card.
    FillsPileWith(Card),
    /// It does not send this card home.
    KeepsInPlay(Card),
    /// It plays this card from the waste.
    PlaysFromStock(Card),
    /// It does not play this card from the waste.
    LeavesInStock(Card),
    /// It lays the first card on the second, which is of its own suit.
    JoinsSuit(Card, Card),
    /// It turns up a card in a pile that has more face down, which is this many.
    DigsDeeper(usize),
    /// It sends this card home.
    SendsHome(Card),
    /// It lays the first card on the second.
    Builds(Card, Card),
}

impl Merit {
    /// The most telling thing that the `better` plan does and the `worse` does not. `blamed` is among the latter.
    pub(super) fn of(blamed: &PlayedMove, worse: &[PlayedMove], better: &[PlayedMove]) -> Option<Self> {
        let own: Vec<&PlayedMove> = better.iter().filter(|one| !one.is_among(worse)).collect();
        let from_stock = |card: &Card| worse.iter().all(|one| one.card_from_waste() != Some(*card));
        let only_draws = better.iter().all(|one| one.details().source() == Place::Stock);
        Self::of_room(worse, better)
            .filter(|_| !only_draws)
            .or_else(|| own.iter().find_map(|one| Self::of_rival(blamed, one)))
            .or_else(|| Self::of_waiting(blamed, better))
            .or_else(|| Self::of_restraint(blamed, better))
            .or_else(|| {
                better
                    .iter()
                    .filter_map(PlayedMove::card_from_waste)
                    .find(from_stock)
                    .map(Self::PlaysFromStock)
            })
            .or_else(|| {
                own.iter()
                    .filter_map(|one| Self::of_move(one))
                    .find(|merit| matches!(merit, Self::JoinsSuit(..)))
            })
            .or_else(|| Self::of_depth(worse, better))
            .or_else(|| own.iter().find_map(|one| Self::of_move(one)))
            .or_else(|| better.iter().find_map(Self::of_move))
    }

    /// More empty piles at the end. A dealt row would cover them, so a plan that deals has none.
    fn of_room(worse: &[PlayedMove], better: &[PlayedMove]) -> Option<Self> {
        let room = |last: &PlayedMove| match last.details().kind() {
            MoveKind::DealRow => 0,
            MoveKind::Carry | MoveKind::Draw | MoveKind::TurnWasteOver => last.after().empty_piles(),
        };
        let empty = room(better.last()?);
        (empty > room(worse.last()?)).then_some(Self::LeavesEmptyPiles(empty))
    }

    /// A `rival` move that has a use for the place which the `blamed` one takes, or takes away.
    fn of_rival(blamed: &PlayedMove, rival: &PlayedMove) -> Option<Self> {
        let (ours, theirs) = (blamed.details(), rival.details());
        let (&card, &other) =
            ours.cards().first().zip(theirs.cards().first()).filter(|(one, other)| one != other)?;
        match (ours.target(), theirs.target(), theirs.onto()) {
            (Place::Foundation(_), _, Some(onto)) if onto == card => Some(Self::UsesPlace(onto, other)),
            (Place::Pile(_), Place::Pile(_), None) if ours.onto().is_none() => {
                Some(Self::FillsPileWith(other))
            }
            (place, same, Some(onto)) if place == same && ours.onto() == Some(onto) => {
                Some(Self::UsesPlace(onto, other))
            }
            _ => None,
        }
    }

    /// What is gained by a `better` plan that only draws: the choice is left open between the `blamed` move and another
    /// for the same place, of which the one from the deepest pile is named.
    fn of_waiting(blamed: &PlayedMove, better: &[PlayedMove]) -> Option<Self> {
        let view = blamed.before().view();
        let taken = blamed.details();
        if !view.game().has_waste() || better.iter().any(|one| one.details().kind() == MoveKind::Carry) {
            return None;
        }
        let competes = |other: &MoveDetails| {
            let is_onto_pile = [other, taken].iter().all(|one| matches!(one.target(), Place::Pile(_)));
            is_onto_pile && other.onto() == taken.onto() && other.cards()[0] != taken.cards()[0]
        };
        let depth = |other: &MoveDetails| match other.source() {
            Place::Pile(pile) if other.cards().len() == view.face_up(pile).len() => view.face_down_len(pile),
            _ => 0,
        };
        let rivals = view.legal_moves().into_iter().filter_map(|mv| view.details(mv)).filter(competes);
        match rivals.max_by_key(depth).filter(|rival| depth(rival) > 0) {
            Some(rival) => Some(Self::KeepsPlaceFor(rival.onto(), rival.cards()[0])),
            None => view.game().passes().is_none().then_some(Self::LooksFirst),
        }
    }

    /// A card that the `blamed` move plays from the waste or sends home, and the `better` plan does not.
    fn of_restraint(blamed: &PlayedMove, better: &[PlayedMove]) -> Option<Self> {
        let goes_home = |one: &PlayedMove| matches!(one.details().target(), Place::Foundation(_));
        let card = *blamed.details().cards().first()?;
        let mut its_moves = better.iter().filter(|one| one.details().cards().contains(&card));
        if blamed.card_from_waste().is_some() {
            its_moves.all(|one| one.card_from_waste().is_none()).then_some(Self::LeavesInStock(card))
        } else {
            (goes_home(blamed) && !its_moves.any(goes_home)).then_some(Self::KeepsInPlay(card))
        }
    }

    /// A card turned up in a deeper pile.
    fn of_depth(worse: &[PlayedMove], better: &[PlayedMove]) -> Option<Self> {
        let depth = better.last()?.depth_turned_up()?;
        (depth > worse.last()?.depth_turned_up()?).then_some(Self::DigsDeeper(depth))
    }

    /// What one move of cards does by itself.
    fn of_move(played: &PlayedMove) -> Option<Self> {
        let details = played.details();
        let card = *details.cards().first()?;
        Some(match (details.target(), details.onto()) {
            (Place::Foundation(_), _) => Self::SendsHome(card),
            (_, None) => Self::FillsPileWith(card),
            (_, Some(onto)) if onto.suit() == card.suit() => Self::JoinsSuit(card, onto),
            (_, Some(onto)) => Self::Builds(card, onto),
        })
    }
}

//! Moves as a hand makes them: cards are picked up in one place and put down in another.

use serde::{Deserialize, Serialize};

use crate::cards::{Card, Suit};
use crate::rules::{Family, Move, View, foundation_for, last_started};

/// Somewhere on the table that cards lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    /// The stock.
    Stock,
    /// The waste.
    Waste,
    /// The foundation at this place in the row.
    Foundation(usize),
    /// The pile of this number.
    Pile(usize),
}

impl Place {
    /// The cards that show there, or have shown, top card first.
    pub fn cards(self, view: &View<'_>) -> Vec<Card> {
        match self {
            Self::Waste => view.waste().iter().map_while(|&card| card).collect(),
            Self::Foundation(index) => {
                view.foundations().get(index).into_iter().flat_map(|home| home.cards()).copied().collect()
            }
            Self::Pile(pile) if pile < view.pile_count() => view.face_up(pile).iter().copied().collect(),
            Self::Stock | Self::Pile(_) => Vec::new(),
        }
    }

    /// The foundation that a card of the suit with this letter would come back from.
    pub fn of_suit(view: &View<'_>, letter: char) -> Option<Self> {
        Some(Self::last_started(view, view.game().deck().parse_suit(letter)?))
    }

    /// The last foundation of a suit that has cards, or else its first.
    fn last_started(view: &View<'_>, suit: Suit) -> Self {
        let first = || view.foundations().iter().position(|home| home.suit() == suit);
        Self::Foundation(last_started(view.foundations(), suit).or_else(first).unwrap_or(0))
    }

    /// The most cards that can be picked up there together.
    pub fn most_lifted(self, view: &View<'_>) -> usize {
        let showing = self.cards(view).len();
        match (self, view.game().klondike_rules()) {
            (Self::Pile(pile), None) if showing > 0 => view.suited_run(pile),
            (Self::Pile(_), _) => showing,
            (Self::Waste, _) => showing.min(1),
            (_, rules) => showing.min(rules.is_some_and(|rules| rules.take_back).into()),
        }
    }
}

/// The cards that a player has picked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grip {
    /// Where they lie.
    place: Place,
    /// How many they are, from the top; or else as many as fit.
    count: Option<usize>,
}

impl Grip {
    /// Picks up so many cards, or as many as will fit.
    ///
    /// # Errors
    /// With the reason, if they cannot move at all.
    pub fn new(view: &View<'_>, place: Place, count: Option<usize>) -> Result<Self, String> {
        let (most, showing, wanted) = (place.most_lifted(view), place.cards(view).len(), count.unwrap_or(1));
        let grip = Self { place, count };
        match place {
            _ if (1..=most).contains(&wanted) => Ok(grip),
            _ if wanted == 0 => Err("a move takes at least one card".into()),
            Place::Pile(_) if showing > 0 && wanted > showing => Err("that card lies face down".into()),
            Place::Pile(_) if showing > 0 => Err("only a run of one suit, in order, moves together".into()),
            Place::Waste if showing > 0 => Err("only the top card of the waste can be played".into()),
            _ => Err(grip.refusal(view, Place::Pile(usize::from(place == Place::Pile(0))))),
        }
    }

    /// Where the cards lie.
    pub fn place(self) -> Place {
        self.place
    }

    /// How many cards it holds, at most.
    pub fn len(self, view: &View<'_>) -> usize {
        self.count.unwrap_or_else(|| self.place.most_lifted(view))
    }

    /// The card under the others that it holds.
    pub(super) fn card(self, view: &View<'_>) -> Option<Card> {
        self.place.cards(view).get(self.len(view).checked_sub(1)?).copied()
    }

    /// What is held and where it could go, as a sentence.
    pub fn in_words(self, view: &View<'_>) -> String {
        let name = |place| if let Place::Pile(pile) = place { pile.to_string() } else { "f".to_owned() };
        let targets: Vec<String> = self.targets(view).into_iter().map(name).collect();
        let card =
            self.card(view).map(|card| card.on_board(view.game().deck()).to_string()).unwrap_or_default();
        let others = Some(self.len(view).saturating_sub(1)).filter(|&others| others > 0);
        let others = others.map(|others| format!(" and {others} more")).unwrap_or_default();
        match targets.is_empty() {
            true => format!("Holding {card}{others}. Nothing takes it."),
            false => format!("Holding {card}{others}. It can go on {}.", targets.join(" or ")),
        }
    }

    /// The move that puts the cards down there, or else in the best place.
    ///
    /// # Errors
    /// With the reason, if there is none.
    pub fn put_down(self, view: &View<'_>, target: Option<Place>) -> Result<Move, String> {
        target.map_or_else(|| self.best_move(view), |target| self.move_to(view, target))
    }

    /// The move that puts the cards down there.
    ///
    /// # Errors
    /// With the reason, if the rules refuse it.
    pub fn move_to(self, view: &View<'_>, target: Place) -> Result<Move, String> {
        self.legal_move(view, target).ok_or_else(|| self.refusal(view, target))
    }

    /// Every place that takes the cards.
    pub fn targets(self, view: &View<'_>) -> Vec<Place> {
        let home = self.legal_move(view, Place::Foundation(0)).map(|mv| ends_of(view, mv).1);
        let piles =
            (0..view.pile_count()).map(Place::Pile).filter(|&pile| self.legal_move(view, pile).is_some());
        home.into_iter().chain(piles).collect()
    }

    /// The move that a click on the cards most likely means: home, else onto their own suit, else onto any
    /// card, else to an empty pile. Among equals it takes the next to the right, so clicks go round them.
    ///
    /// # Errors
    /// If the cards go nowhere.
    pub fn best_move(self, view: &View<'_>) -> Result<Move, String> {
        let from = if let Place::Pile(from) = self.place { from + 1 } else { 0 };
        let worth = |&mv: &Move| {
            let (grip, Place::Pile(to)) = ends_of(view, mv) else { return (usize::MAX, 0) };
            let is_suited =
                view.face_up(to).front().zip(grip.card(view)).map(|(top, card)| top.suit() == card.suit());
            let kind = is_suited.map_or(0, |is_suited| if is_suited { 2 + view.suited_run(to) } else { 1 });
            (kind, view.pile_count() - (to + view.pile_count() - from) % view.pile_count())
        };
        let moves = self.targets(view).into_iter().filter_map(|target| self.legal_move(view, target));
        moves.max_by_key(worth).ok_or_else(|| match self.card(view) {
            Some(card) => format!("{} has nowhere to go", card.on_board(view.game().deck())),
            None => "there is no card to move".into(),
        })
    }

    /// The move that puts the cards down there, if the rules allow it.
    fn legal_move(self, view: &View<'_>, target: Place) -> Option<Move> {
        let mv = self.attempt(view, target).filter(|&mv| view.is_legal(mv))?;
        // Only one card goes home in Klondike, and it must be the one that was picked up.
        let is_one_of_many = matches!(mv, Move::PileToFoundation(_)) && self.count > Some(1);
        (!is_one_of_many || view.game().family() == Family::Spider).then(|| view.plainly(mv))
    }

    /// The move that would put the cards down there, if the game has such a move.
    fn attempt(self, view: &View<'_>, target: Place) -> Option<Move> {
        Some(match (self.place, target) {
            (Place::Pile(from), Place::Pile(to)) => {
                self.count.map_or(Move::PileToPile(from, to), |count| Move::CardsToPile(from, to, count))
            }
            (Place::Pile(from), Place::Foundation(_)) => Move::PileToFoundation(from),
            (Place::Waste, Place::Pile(to)) => Move::WasteToPile(to),
            (Place::Waste, Place::Foundation(_)) => Move::WasteToFoundation,
            (Place::Foundation(index), Place::Pile(to)) => {
                Move::FoundationToPile(view.foundations().get(index)?.suit(), to)
            }
            _ => return None,
        })
    }

    /// Why the cards cannot be put down there.
    fn refusal(self, view: &View<'_>, target: Place) -> String {
        match self.attempt(view, target).map(|mv| view.masked().play(mv)) {
            Some(Err(refusal)) => refusal.to_string(),
            Some(Ok(())) => "cards go to a foundation one at a time".into(),
            None => "cards cannot go there".into(),
        }
    }
}

/// What a legal move picks up, and where it puts it down.
pub fn ends_of(view: &View<'_>, mv: Move) -> (Grip, Place) {
    let place = match mv {
        Move::Deal => return (Grip { place: Place::Stock, count: Some(1) }, Place::Stock),
        Move::FoundationToPile(suit, _) => Place::last_started(view, suit),
        _ => mv.source().map_or(Place::Waste, Place::Pile),
    };
    let grip = Grip { place, count: Some(view.cards_moved(mv)) };
    // A whole Spider suit goes where its top card, the lowest, would.
    let takes = |&top: &Card| foundation_for(view.foundations(), top);
    let home = || Place::Foundation(place.cards(view).first().and_then(takes).unwrap_or(0));
    (grip, mv.target().map_or_else(home, Place::Pile))
}

/// The cards of the waste that lie fanned out, as many as one draw, bottom card first.
pub fn fanned(view: &View<'_>) -> Vec<Card> {
    Place::Waste.cards(view).into_iter().take(view.game().draw().unwrap_or(0)).rev().collect()
}

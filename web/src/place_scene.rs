//! The part of a scene that describes each place and the cards that show there.

use patience::{Card, Deck, Place, Suit, View, faces};
use serde::Serialize;
use ts_rs::TS;

use crate::speech;

/// The colours that the style sheet has for suits.
const INKS: [&str; 4] = ["black", "red", "blue", "orange"];

/// One place, and what lies there.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PlaceScene {
    /// Which place it is.
    place: Place,
    /// How many cards lie face down. A stock that deals rows counts its rows.
    face_down: usize,
    /// The face-up cards that are drawn, from the bottom up.
    cards: Vec<CardFace>,
    /// How many of the top cards can be picked up together.
    movable: usize,
    /// How many of the top cards are fanned out, if it is the waste.
    fanned: Option<usize>,
    /// The most that can be, if it is the waste.
    draw: Option<usize>,
    /// Its suit, if it is a foundation.
    suit: Option<SuitLabel>,
}

/// What is printed on a face-up card.
#[derive(Serialize, TS)]
pub struct CardFace {
    /// Its name for a screen reader: `queen of spades`.
    name: String,
    /// The code of its rank: `Q`.
    rank: String,
    /// The code of its suit: `S`.
    suit: char,
    /// The name of its colour in the style sheet.
    ink: &'static str,
    /// Each pip's column, from -1 to 1, and row, from -6 to 6, if the rank is a number.
    pips: Option<Vec<(i8, i8)>>,
}

/// How a foundation's suit is drawn and named.
#[derive(Serialize, TS)]
struct SuitLabel {
    /// Its letter, which names its drawing and its key: `H`.
    code: char,
    /// Its name for a screen reader: `hearts`.
    name: String,
}

/// The stock, the waste if the game has one, the foundations and the piles.
pub fn all(view: View<'_>, four_colours: bool) -> Vec<PlaceScene> {
    let builder = PlaceBuilder { view, four_colours };
    let mut places = vec![builder.stock()];
    if view.game().has_waste() {
        places.push(builder.waste());
    }
    let foundations = view.foundations().iter().enumerate();
    places.extend(foundations.map(|(index, foundation)| builder.foundation(index, foundation.suit())));
    places.extend((0..view.pile_count()).map(|pile| builder.pile(pile)));
    places
}

/// Describes the places of one view.
struct PlaceBuilder<'a> {
    /// What the player may see.
    view: View<'a>,
    /// Whether each suit has a colour of its own.
    four_colours: bool,
}

impl PlaceBuilder<'_> {
    /// The stock, which shows no card.
    fn stock(&self) -> PlaceScene {
        let face_down = self.view.rows_left().unwrap_or(self.view.stock_len());
        PlaceScene { face_down, ..self.place(Place::Stock, &[]) }
    }

    /// The waste's fanned cards, and one more that lies ready under them.
    fn waste(&self) -> PlaceScene {
        let fanned = self.view.fanned_waste().len();
        let mut cards = self.view.cards_at(Place::Waste);
        cards.truncate(fanned + 1);
        PlaceScene { fanned: Some(fanned), draw: self.view.game().draw(), ..self.place(Place::Waste, &cards) }
    }

    /// The foundation with this index, which is for this suit.
    fn foundation(&self, index: usize, suit: Suit) -> PlaceScene {
        let place = Place::Foundation(index);
        let mut cards = self.view.cards_at(place);
        // A suit that went home whole is turned round, to show its highest card.
        if self.view.game().sends_whole_suits() {
            cards.reverse();
        }
        let deck = self.view.game().deck();
        let label = SuitLabel { code: deck.suit_code(suit), name: deck.suit_name(suit).to_lowercase() };
        PlaceScene { suit: Some(label), ..self.place(place, &cards) }
    }

    /// The pile with this number.
    fn pile(&self, pile: usize) -> PlaceScene {
        let place = Place::Pile(pile);
        PlaceScene {
            face_down: self.view.face_down_len(pile),
            ..self.place(place, &self.view.cards_at(place))
        }
    }

    /// A place that has only these face-up cards, given top card first.
    fn place(&self, place: Place, cards: &[Card]) -> PlaceScene {
        PlaceScene {
            place,
            face_down: 0,
            cards: cards
                .iter()
                .rev()
                .map(|&card| face(self.view.game().deck(), card, self.four_colours))
                .collect(),
            movable: self.view.movable_at(place),
            fanned: None,
            draw: None,
            suit: None,
        }
    }
}

/// What is printed on a card, in two colours or in four.
pub fn face(deck: &Deck, card: Card, four_colours: bool) -> CardFace {
    CardFace {
        name: speech::spoken_name(deck, card),
        rank: deck.rank_code(card.rank()).to_owned(),
        suit: deck.suit_code(card.suit()),
        ink: INKS[faces::suit_ink(deck, card.suit(), four_colours, &INKS)],
        pips: faces::pips(deck, card),
    }
}

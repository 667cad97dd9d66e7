//! All that the page shows. The cards come from a view, so no hidden one can reach it.

use patience::internal::{Place, Sitting, Table, ends_of, fanned, pips, suit_ink};
use patience::{Card, Family, Move, Suit, View};
use serde_json::{Value, json};

use crate::{link, speech};

/// The inks that the style sheet has.
const INKS: [&str; 4] = ["black", "red", "blue", "orange"];

/// The table and what is said about it, after these warnings.
pub fn of(sitting: &Sitting, warnings: &[String]) -> Value {
    let view = sitting.table().map(Table::view);
    let said = |words: &String| speech::message(view, words);
    let review = sitting.review().zip(sitting.review_in_words()).map(|(review, lines)| {
        let lines: Vec<_> = lines.iter().map(|line| said(line)[0].clone()).collect();
        json!({ "lines": lines, "canGoBack": review.way_back().is_some() })
    });
    let messages: Vec<_> =
        sitting.messages(warnings, None).iter().map(|(tone, words)| (*tone, said(words))).collect();
    json!({
        "round": sitting.round(),
        "table": sitting.table().map(|table| Painter::new(sitting, table).table(sitting, table)),
        "figures": sitting.figures(),
        "messages": messages,
        "victory": sitting.victory(),
        "isLost": sitting.is_known_lost(),
        "isSolving": sitting.is_solving(),
        "isWaiting": sitting.waiting_for().is_some(),
        "isWatching": sitting.is_watching(),
        "doubt": sitting.doubt(),
        "review": review,
        "pause": sitting.pause(),
        "ticket": sitting.ticket(),
        "settings": sitting.settings(),
    })
}

/// Describes the cards of one view.
struct Painter<'a> {
    /// The view.
    view: View<'a>,
    /// The ink of each suit.
    inks: Vec<&'static str>,
}

impl<'a> Painter<'a> {
    /// The painter for a sitting's table.
    fn new(sitting: &Sitting, table: &'a Table) -> Self {
        let (deck, own) = (table.game().deck(), sitting.settings().four_colours());
        Self {
            view: table.view(),
            inks: deck.suits().map(|suit| INKS[suit_ink(deck, suit, own, &INKS)]).collect(),
        }
    }

    /// The game and its cards.
    fn table(&self, sitting: &Sitting, table: &Table) -> Value {
        let view = &self.view;
        let advice = sitting.advice().map(|mv| ends_of(view, mv));
        json!({
            "game": view.game().name(),
            "title": table.title(),
            "link": link::write(table),
            "moves": table.moves().len(),
            "lastMove": speech::last_move(table),
            "canRedo": table.can_redo(),
            "canDeal": view.is_legal(Move::Deal),
            "advice": advice.map(|(grip, to)| json!({ "place": grip.place(), "count": grip.len(view), "targets": [to] })),
            "stacks": self.stacks(),
        })
    }

    /// Every place, with what lies there.
    fn stacks(&self) -> Vec<Value> {
        let (view, has_waste) = (&self.view, self.view.game().family() == Family::Klondike);
        let bottom_first = |place: Place| place.cards(view).into_iter().rev().collect::<Vec<_>>();
        let deals = if has_waste { view.stock_len() } else { view.stock_len() / view.pile_count() };
        let mut stacks = vec![self.stack(Place::Stock, deals, &[], None)];
        // One more card than is fanned lies ready under the others.
        let (waste, fan) = (bottom_first(Place::Waste), fanned(view).len());
        let mut shown = self.stack(Place::Waste, 0, &waste[waste.len().saturating_sub(fan + 1)..], None);
        shown["fan"] = fan.into();
        stacks.extend(has_waste.then_some(shown));
        // A finished Spider suit shows its highest card.
        for (index, home) in view.foundations().iter().enumerate() {
            let place = Place::Foundation(index);
            let cards = if has_waste { bottom_first(place) } else { place.cards(view) };
            stacks.push(self.stack(place, 0, &cards, Some(home.suit())));
        }
        let pile = |pile| {
            self.stack(Place::Pile(pile), view.face_down_len(pile), &bottom_first(Place::Pile(pile)), None)
        };
        stacks.into_iter().chain((0..view.pile_count()).map(pile)).collect()
    }

    /// One place: how many cards lie face down, those that show, and how many of them can be picked up.
    fn stack(&self, place: Place, down: usize, cards: &[Card], suit: Option<Suit>) -> Value {
        let deck = self.view.game().deck();
        let suit = suit
            .map(|suit| json!({ "code": deck.suit_code(suit), "name": deck.suit_name(suit).to_lowercase() }));
        let cards: Vec<Value> = cards.iter().map(|&card| self.card(card)).collect();
        json!({ "place": place, "down": down, "cards": cards, "lifts": place.most_lifted(&self.view), "suit": suit })
    }

    /// What is printed on a card.
    fn card(&self, card: Card) -> Value {
        let deck = self.view.game().deck();
        json!({
            "name": speech::name(deck, card),
            "rank": deck.rank_code(card.rank()),
            "suit": deck.suit_code(card.suit()),
            "ink": self.inks[card.suit().index()],
            "pips": pips(deck, card),
        })
    }
}

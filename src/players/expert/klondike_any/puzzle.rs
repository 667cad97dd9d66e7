//! What stays the same through a game of Klondike with any deck: the rules, and how the cards relate.

use crate::cards::{Card, Deck};
use crate::players::expert::talon::Code;
use crate::rules::{KlondikeRules, builds_on};

/// The rules and the deck. A card's code is its place among the deck's different cards, suit by suit.
#[derive(Debug)]
pub(super) struct Puzzle {
    /// The rules.
    rules: KlondikeRules,
    /// The deck.
    deck: Deck,
    /// The different cards.
    cards: Vec<Card>,
    /// The code of each suit's lowest card, and then the number of codes.
    starts: Vec<Code>,
    /// The cards that each can lie on.
    parents: Vec<Vec<Code>>,
}

impl Puzzle {
    /// The puzzle of these rules and this deck.
    pub(super) fn new(rules: KlondikeRules, deck: &Deck) -> Self {
        let cards: Vec<Card> = deck.suits().flat_map(|suit| deck.cards_of(suit)).collect();
        let lowest = (0..).zip(&cards).filter(|(_, card)| card.rank().index() == 0).map(|(code, _)| code);
        let starts: Vec<Code> = lowest.chain([cards.len() as Code]).collect();
        let parents_of = |&card: &Card| {
            let above = starts.iter().map(|start| start + card.rank().index() as Code + 1);
            let is_parent = |(suit, code): &(usize, Code)| {
                cards
                    .get(usize::from(*code))
                    .is_some_and(|&on| on.suit().index() == *suit && builds_on(deck, card, on))
            };
            above.enumerate().filter(is_parent).map(|(_, code)| code).collect()
        };
        let parents = cards.iter().map(parents_of).collect();
        Self { rules, deck: deck.clone(), cards, starts, parents }
    }

    /// The rules.
    #[inline]
    pub(super) fn rules(&self) -> KlondikeRules {
        self.rules
    }

    /// The deck.
    #[inline]
    pub(super) fn deck(&self) -> &Deck {
        &self.deck
    }

    /// How many different cards there are.
    #[inline]
    pub(super) fn codes(&self) -> usize {
        self.cards.len()
    }

    /// The codes of each suit.
    #[inline]
    pub(super) fn suits(&self) -> impl Iterator<Item = std::ops::Range<usize>> {
        self.starts.windows(2).map(|pair| pair[0].into()..pair[1].into())
    }

    /// A card's code.
    #[inline]
    pub(super) fn code(&self, card: Card) -> Code {
        self.starts[card.suit().index()] + card.rank().index() as Code
    }

    /// The card with a code.
    #[inline]
    pub(super) fn card(&self, code: Code) -> Card {
        self.cards[usize::from(code)]
    }

    /// The rank of a code, from 0.
    #[inline]
    pub(super) fn rank(&self, code: Code) -> usize {
        self.card(code).rank().index()
    }

    /// The cards that one can lie on.
    #[inline]
    pub(super) fn parents(&self, code: Code) -> &[Code] {
        &self.parents[usize::from(code)]
    }

    /// Whether a card may go on a pile with this top card, or with none.
    #[inline]
    pub(super) fn fits(&self, code: Code, top: Option<Code>) -> bool {
        match top {
            Some(top) => self.parents(code).contains(&top),
            None => self.rules.any_fills_empty || self.card(code).rank() == self.deck.highest_rank(),
        }
    }

    /// Whether a foundation takes a card, when this many copies of each are `home`.
    #[inline]
    pub(super) fn goes_home(&self, code: Code, home: &[u16]) -> bool {
        self.rank(code) == 0 || home[usize::from(code) - 1] > home[usize::from(code)]
    }

    /// Whether nothing can need to lie on a card: the other colours are home up to the rank below it,
    /// and its own colour up to the rank below that.
    #[inline]
    pub(super) fn is_safe(&self, code: Code, home: &[u16]) -> bool {
        let card = self.card(code);
        self.suits().zip(self.deck.suits()).all(|(codes, suit)| {
            let lag = usize::from(suit != card.suit() && self.deck.same_colour(suit, card.suit()));
            let needed = card.rank().index().saturating_sub(lag).min(codes.len());
            needed == 0 || usize::from(home[codes.start + needed - 1]) == self.deck.copies()
        })
    }
}

//! What stays the same throughout one search.

use crate::cards::{Card, Deck, Pile, Suit};
use crate::rules::{KlondikeRules, Position, builds_on};

/// Some of a deck's suits, one bit each. A suit's code is a letter, so they all fit.
pub(super) type Suits = u32;

/// The set of just this suit.
pub(super) fn only(suit: Suit) -> Suits {
    1 << suit.index()
}

/// The rules, the deck, and the order of the cards that are not yet in play.
pub(super) struct Puzzle {
    /// The rules, without a limit on passes that could never be reached.
    rules: KlondikeRules,
    /// The deck.
    deck: Deck,
    /// For each suit, the suits of the other colours.
    other_colours: Vec<Suits>,
    /// Each pile's face-down cards, bottom card first.
    face_down: Vec<Vec<Card>>,
    /// The waste and then the stock, in the order of drawing. An index into it is a *slot*.
    talon: Vec<Card>,
    /// For each rank and, within it, each suit, the slots that hold that card.
    slots: Vec<Vec<usize>>,
    /// Whether every pile's face-up cards are a run, as they then always will be.
    has_only_runs: bool,
}

impl Puzzle {
    /// The puzzle of winning from `start`, which has no unknown cards.
    pub(super) fn new(start: &Position, rules: KlondikeRules) -> Self {
        let deck = start.game().deck().clone();
        let mut talon = bottom_first(start.waste().iter().flatten());
        talon.extend(start.stock().iter().flatten());
        let mut slots = vec![Vec::new(); deck.ranks().len() * deck.suits().len()];
        talon.iter().enumerate().for_each(|(slot, &card)| slots[number(&deck, card)].push(slot));
        // No card takes more than one turning-over to reach, so a pass for each is as good as no limit.
        let passes = rules.passes.filter(|limit| (limit.saturating_sub(start.pass()) as usize) < talon.len());
        let others = |suit| deck.suits().filter(|&other| !deck.same_colour(suit, other)).map(only).sum();
        let is_run = |pile: &Pile| {
            pile.face_up()
                .iter()
                .zip(pile.face_up().iter().skip(1))
                .all(|(&card, &on)| builds_on(&deck, card, on))
        };
        Self {
            rules: KlondikeRules { passes, ..rules },
            other_colours: deck.suits().map(others).collect(),
            face_down: start
                .piles()
                .iter()
                .map(|pile| bottom_first(pile.face_down().iter().flatten()))
                .collect(),
            has_only_runs: start.piles().iter().all(is_run),
            talon,
            slots,
            deck,
        }
    }

    /// The rules.
    pub(super) fn rules(&self) -> KlondikeRules {
        self.rules
    }

    /// The deck.
    pub(super) fn deck(&self) -> &Deck {
        &self.deck
    }

    /// The cards that lay face down in a pile at the start, bottom card first.
    pub(super) fn face_down(&self, pile: usize) -> &[Card] {
        &self.face_down[pile]
    }

    /// The card in each slot of the talon.
    pub(super) fn talon(&self) -> &[Card] {
        &self.talon
    }

    /// The slots that held `card` at the start.
    pub(super) fn slots_of(&self, card: Card) -> &[usize] {
        &self.slots[number(&self.deck, card)]
    }

    /// Whether the face-up cards of every pile are a run.
    pub(super) fn has_only_runs(&self) -> bool {
        self.has_only_runs
    }

    /// Whether the talon is a *reserve*: any of its cards can be had at any time, at no cost.
    pub(super) fn has_reserve(&self) -> bool {
        self.rules.draw == 1 && self.rules.passes.is_none()
    }

    /// The suits that differ in colour from at least one of `suits`.
    pub(super) fn other_colours(&self, suits: Suits) -> Suits {
        match self.other_colours.get(suits.trailing_zeros() as usize) {
            None => 0,
            Some(&others) if suits & others == 0 => others,
            Some(_) => Suits::MAX,
        }
    }

    /// Whether `card` may go on a pile that has this `top` card, or none.
    pub(super) fn fits(&self, card: Card, top: Option<Card>) -> bool {
        match top {
            Some(top) => builds_on(&self.deck, card, top),
            None => self.rules.any_fills_empty || card.rank() == self.deck.highest_rank(),
        }
    }
}

/// The cards of a list that has its top card first, in the other order.
pub(super) fn bottom_first<'a>(cards: impl Iterator<Item = &'a Card>) -> Vec<Card> {
    let mut cards: Vec<Card> = cards.copied().collect();
    cards.reverse();
    cards
}

/// A number for each card, which its copies share.
fn number(deck: &Deck, card: Card) -> usize {
    card.rank().index() * deck.suits().len() + card.suit().index()
}

//! Where the cards lie, before they are made a position.

use super::{Foundation, Game, RuleSet};
use crate::cards::{Card, Pile};
use crate::list::List;

/// Every card's place. Lists have their top card, or the first to be drawn, at the head.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Layout {
    /// The piles, from the left.
    pub(crate) piles: Vec<Pile>,
    /// The foundations, in the deck's order of suits, and the fullest first within a suit.
    pub(crate) foundations: Vec<Foundation>,
    /// The cards still to be dealt or drawn.
    pub(crate) stock: List<Option<Card>>,
    /// The cards drawn and not played.
    pub(crate) waste: List<Option<Card>>,
    /// Which pass through the stock this is, from 1.
    pub(crate) pass: u32,
}

impl Layout {
    /// Deals `cards`, one to each pile that `receivers` names in turn. Only the last card of each
    /// pile lies face up, and the cards left over are the stock.
    pub(crate) fn dealt(game: &Game, cards: &[Card], receivers: &[usize]) -> Self {
        let mut piles = vec![List::new(); game.piles()];
        // Every card is laid face down; making a position of the layout turns the top ones up.
        for (&card, &pile) in cards.iter().zip(receivers) {
            piles[pile].push_front(Some(card));
        }
        let suits: Vec<_> =
            game.deck().suits().filter(|&suit| cards.iter().any(|c| c.suit() == suit)).collect();
        Self {
            piles: piles.into_iter().map(|cards| Pile::new(List::new(), cards)).collect(),
            foundations: game
                .foundation_suits(&suits)
                .into_iter()
                .map(|suit| Foundation::new(suit, List::new()))
                .collect(),
            stock: cards[receivers.len()..].iter().map(|&card| Some(card)).collect(),
            waste: List::new(),
            pass: 1,
        }
    }

    /// The piles that receive the first of `total` cards when they are dealt row by row from the left.
    pub(crate) fn rows(rules: RuleSet, total: usize) -> Vec<usize> {
        let piles = rules.family().piles();
        match rules {
            RuleSet::Klondike(_) => (0..piles).flat_map(|first| first..piles).collect(),
            RuleSet::Spider(spider) => {
                let face_down = (0..piles).cycle().take(piles * spider.depth + total % piles);
                face_down.chain(0..piles).collect()
            }
        }
    }

    /// The cards that a player cannot see all of: the face-down ones, the stock and the waste.
    pub(crate) fn covered(&self) -> impl Iterator<Item = Option<Card>> {
        self.piles.iter().flat_map(Pile::face_down).chain(&self.stock).chain(&self.waste).copied()
    }
}

//! Progress that cannot be undone by playing on.

use crate::cards::{Card, Pile};
use crate::rules::{Family, Game, KlondikeRules, Position, RuleSet, builds_on};

/// The counts of a position that only ever change for good. Once a move changes one, no earlier position
/// can come round again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::coach) struct Milestone {
    /// The cards that lie face down or have never been drawn.
    unseen: usize,
    /// The cards in the stock and the waste.
    undealt: usize,
    /// The face-up cards that lie on one that they do not fit.
    misfits: usize,
    /// How far the foundations are built with cards that will not come back.
    home: usize,
    /// The size of the stock, where drawing gives up cards that will not come round again.
    stock_if_draws_count: Option<usize>,
}

impl Milestone {
    /// How far a position has come.
    pub(in crate::coach) fn of(position: &Position) -> Self {
        let (home, draws_count) = match position.game().rules() {
            RuleSet::Spider(_) => (position.cards_home(), false),
            RuleSet::Klondike(rules) => (home_for_good(position, rules), !stock_comes_round(position, rules)),
        };
        Self {
            unseen: position.view().unseen_len(),
            undealt: position.stock().len() + position.waste().len(),
            misfits: position.piles().iter().map(|pile| misfits(position.game(), pile)).sum(),
            home,
            stock_if_draws_count: draws_count.then(|| position.stock().len()),
        }
    }
}

/// How many face-up cards of a pile lie on one that they do not fit.
fn misfits(game: &Game, pile: &Pile) -> usize {
    let fits = |card: Card, under: Card| match game.family() {
        Family::Spider => card.rank().is_just_below(under.rank()),
        Family::Klondike => builds_on(game.deck(), card, under),
    };
    let cards = pile.face_up().iter();
    let pairs = cards.clone().zip(cards.skip(1));
    pairs.filter(|&(&card, &under)| !fits(card, under)).count()
}

/// The cards at home, or, where cards may come back, the height of the lowest unfinished foundation,
/// from which no plan takes one.
fn home_for_good(position: &Position, rules: KlondikeRules) -> usize {
    if !rules.take_back {
        return position.cards_home();
    }
    let deck = position.game().deck();
    let unfinished =
        position.foundations().iter().filter(|home| home.cards().len() < deck.suit_len(home.suit()));
    unfinished.map(|home| home.cards().len()).min().unwrap_or(usize::MAX)
}

/// Whether drawing gives nothing up, as the next pass shows the same cards.
fn stock_comes_round(position: &Position, rules: KlondikeRules) -> bool {
    let waste = position.waste().len();
    let stock = position.stock().len();
    let has_passes_to_spare = rules.redeals_after(position.pass(), waste + stock).is_none();
    has_passes_to_spare && (waste.is_multiple_of(rules.draw) || stock == 0)
}

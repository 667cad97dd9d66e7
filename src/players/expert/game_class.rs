//! Which net plays which game.

use super::game_model::GameModel;
use super::klondike::Klondike;
use super::klondike_any::KlondikeAny;
use super::net::NetLayout;
use super::spider::SpiderModel;
use crate::engine::klondike::can_pack;
use crate::rules::{KlondikeRules, RuleSet, SpiderRules, View};

/// A node takes longer with more cards. It counts as one more against the effort for each this many.
const CARDS_PER_NODE: usize = 130;
/// The same for [`GameClass::KlondikeAny`] and for Vegas, whose nodes are slower.
const CARDS_PER_SLOW_NODE: usize = 20;
/// What a node counts as in standard Klondike, whose judge takes about as long as its searches.
const JUDGED_NODE_WEIGHT: u64 = 2;

/// A set of games that share a net.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameClass {
    /// Spider on a double pack of one suit.
    SpiderOneSuit,
    /// Spider on a double pack of two suits, or on the deck as it is.
    SpiderTwoSuits,
    /// Spider on a double pack of three or more suits.
    SpiderFourSuits,
    /// Klondike with the standard cards, drawing one at a time for ever.
    KlondikeDrawOne,
    /// The same, drawing more.
    KlondikeDrawMore,
    /// Klondike with the standard cards and limited passes, played to win.
    KlondikeLimitedPasses,
    /// The same for money, drawing one at a time.
    VegasDrawOne,
    /// The same for money, drawing more.
    VegasDrawMore,
    /// Any other Klondike.
    KlondikeAny,
}

impl GameClass {
    /// How many classes there are.
    pub(super) const COUNT: usize = Self::KlondikeAny as usize + 1;

    /// The class of a view's game.
    pub(super) fn of(view: &View<'_>) -> Self {
        match view.game().rules() {
            RuleSet::Spider(rules) => Self::of_spider(rules),
            RuleSet::Klondike(rules) => Self::of_klondike(view, rules),
        }
    }

    /// The class of a Spider game.
    fn of_spider(rules: SpiderRules) -> Self {
        match rules.suits {
            Some(1) => Self::SpiderOneSuit,
            Some(3..) => Self::SpiderFourSuits,
            Some(_) | None => Self::SpiderTwoSuits,
        }
    }

    /// The class of a Klondike game. A limit on passes counts only if it can still bite.
    fn of_klondike(view: &View<'_>, rules: KlondikeRules) -> Self {
        if !can_pack(view, rules) {
            return Self::KlondikeAny;
        }
        let redeals = rules.redeals_after(view.pass(), view.stock_len() + view.waste().len());
        Self::of_packed(rules, redeals.is_some())
    }

    /// The class of a Klondike game that bitboards can hold.
    pub(super) fn of_packed(rules: KlondikeRules, can_limit_bite: bool) -> Self {
        if can_limit_bite {
            match (rules.for_money, rules.draw) {
                (false, _) => Self::KlondikeLimitedPasses,
                (true, 1) => Self::VegasDrawOne,
                (true, _) => Self::VegasDrawMore,
            }
        } else if rules.draw == 1 {
            Self::KlondikeDrawOne
        } else {
            Self::KlondikeDrawMore
        }
    }

    /// How much of the effort one node of this game uses up, so that a plan takes about as long in any game.
    pub(super) fn node_weight(self, view: &View<'_>) -> u64 {
        if self == Self::KlondikeAny || self.is_for_money() {
            return view.card_count().div_ceil(CARDS_PER_SLOW_NODE) as u64;
        }
        if self.has_endless_passes() {
            return JUDGED_NODE_WEIGHT;
        }
        view.card_count().div_ceil(CARDS_PER_NODE) as u64
    }

    /// Whether it is Klondike with the standard cards and no limit on passes that can bite. Once its stock has been
    /// seen, every plan shows one card.
    pub(super) fn has_endless_passes(self) -> bool {
        matches!(self, Self::KlondikeDrawOne | Self::KlondikeDrawMore)
    }

    /// Whether its net tells the share of the cards that will go home, and not the chance of winning.
    pub(super) fn is_for_money(self) -> bool {
        matches!(self, Self::VegasDrawOne | Self::VegasDrawMore)
    }

    /// The rows of its net.
    pub(super) fn layout(self) -> NetLayout {
        match self {
            Self::SpiderOneSuit | Self::SpiderTwoSuits | Self::SpiderFourSuits => SpiderModel::LAYOUT,
            Self::KlondikeDrawOne
            | Self::KlondikeDrawMore
            | Self::KlondikeLimitedPasses
            | Self::VegasDrawOne
            | Self::VegasDrawMore => Klondike::LAYOUT,
            Self::KlondikeAny => KlondikeAny::LAYOUT,
        }
    }
}

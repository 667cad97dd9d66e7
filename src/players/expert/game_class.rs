//! Which net plays which game.

use std::sync::OnceLock;

use super::game_model::GameModel;
use super::klondike::Klondike;
use super::klondike_any::KlondikeAny;
use super::net::{Layout, Net};
use super::spider::SpiderModel;
use crate::engine::klondike::can_pack;
use crate::rules::{KlondikeRules, RuleSet, SpiderRules, View};

/// A node takes longer with more cards. It counts as one more against the effort for each this many.
const CARDS_PER_NODE: usize = 130;
/// The same for [`GameClass::KlondikeAny`], whose nodes are slower.
const KLONDIKE_ANY_CARDS_PER_NODE: usize = 20;

/// A set of games that share a net.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum GameClass {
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
    const COUNT: usize = Self::KlondikeAny as usize + 1;

    /// The class of a view's game.
    pub(super) fn of(view: &View<'_>) -> Self {
        match view.game().rules() {
            RuleSet::Spider(rules) => Self::of_spider(rules),
            RuleSet::Klondike(rules) => Self::of_klondike(view, rules),
        }
    }

    /// The class of a Spider game.
    pub(super) fn of_spider(rules: SpiderRules) -> Self {
        match rules.suits {
            Some(1) => Self::SpiderOneSuit,
            Some(3..) => Self::SpiderFourSuits,
            Some(_) | None => Self::SpiderTwoSuits,
        }
    }

    /// The class of a Klondike game. A limit on passes counts only if it can still bite.
    fn of_klondike(view: &View<'_>, rules: KlondikeRules) -> Self {
        if !can_pack(view, rules) {
            Self::KlondikeAny
        } else if rules.redeals_after(view.pass(), view.stock_len() + view.waste().len()).is_some() {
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
        let per_node = if self == Self::KlondikeAny { KLONDIKE_ANY_CARDS_PER_NODE } else { CARDS_PER_NODE };
        view.card_count().div_ceil(per_node) as u64
    }

    /// Whether its net tells the share of the cards that will go home, and not the chance of winning.
    pub(super) fn is_for_money(self) -> bool {
        matches!(self, Self::VegasDrawOne | Self::VegasDrawMore)
    }

    /// The rows of its net.
    pub(super) fn layout(self) -> Layout {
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

    /// The built-in net.
    pub(super) fn net(self) -> &'static Net {
        /// Each class's net, once it has been needed.
        static NETS: [OnceLock<Net>; GameClass::COUNT] = [const { OnceLock::new() }; GameClass::COUNT];
        let read =
            || Net::from_bytes(self.layout(), self.net_file()).expect("a test reads every built-in net");
        NETS[self as usize].get_or_init(read)
    }

    /// The bytes of the built-in net, as `cargo tools train` wrote them.
    fn net_file(self) -> &'static [u8] {
        match self {
            Self::SpiderOneSuit => include_bytes!("nets/spider-1.net"),
            Self::SpiderTwoSuits => include_bytes!("nets/spider-2.net"),
            Self::SpiderFourSuits => include_bytes!("nets/spider-4.net"),
            Self::KlondikeDrawOne => include_bytes!("nets/klondike-1.net"),
            Self::KlondikeDrawMore => include_bytes!("nets/klondike-3.net"),
            Self::KlondikeLimitedPasses => include_bytes!("nets/klondike-passes.net"),
            Self::VegasDrawOne => include_bytes!("nets/vegas-1.net"),
            Self::VegasDrawMore => include_bytes!("nets/vegas-3.net"),
            Self::KlondikeAny => include_bytes!("nets/klondike-any.net"),
        }
    }
}

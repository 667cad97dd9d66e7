//! Which model and which net play a game.

use std::sync::OnceLock;

use super::net::Net;
use crate::engine::klondike::can_pack;
use crate::rules::{RuleSet, View};

/// The bytes of each kind's net, as `examples/train_expert.rs` wrote them.
const NETS: [&[u8]; 7] = [
    include_bytes!("nets/spider-4.net"),
    include_bytes!("nets/spider-2.net"),
    include_bytes!("nets/spider-1.net"),
    include_bytes!("nets/klondike-1.net"),
    include_bytes!("nets/klondike-3.net"),
    include_bytes!("nets/vegas.net"),
    include_bytes!("nets/klondike-basic.net"),
];

/// The most cards of a game in which a node counts as one.
const CARDS_A_NODE: usize = 130;
/// The same for the general model.
const GENERAL_CARDS_A_NODE: usize = 20;

/// The games that share a net.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum GameClass {
    /// Spider on a double pack of three or more suits.
    HardSpider,
    /// Spider on a double pack of two suits, or on the deck as it is.
    EasySpider,
    /// Spider on a double pack of one suit.
    OneSuit,
    /// Klondike with the standard cards, drawing one at a time for ever.
    DrawOne,
    /// The same, drawing more.
    DrawMore,
    /// The same, with limited passes.
    Limited,
    /// Any other Klondike.
    General,
}

impl GameClass {
    /// The kind of a view's game.
    pub(super) fn of(view: &View<'_>) -> Self {
        match view.game().rules() {
            RuleSet::Spider(rules) if rules.suits.is_some_and(|suits| suits > 2) => Self::HardSpider,
            RuleSet::Spider(rules) if rules.suits == Some(1) => Self::OneSuit,
            RuleSet::Spider(_) => Self::EasySpider,
            RuleSet::Klondike(rules) if !can_pack(view, rules) => Self::General,
            RuleSet::Klondike(rules)
                if rules.redeals_after(view.pass(), view.stock_len() + view.waste().len()).is_some() =>
            {
                Self::Limited
            }
            RuleSet::Klondike(rules) if rules.draw == 1 => Self::DrawOne,
            RuleSet::Klondike(_) => Self::DrawMore,
        }
    }

    /// How many nodes one of this game counts as. Those of the general model and of large decks take longer.
    pub(super) fn node_weight(self, view: &View<'_>) -> u64 {
        let cards: usize =
            view.foundations().iter().map(|home| view.game().deck().suit_len(home.suit())).sum();
        cards.div_ceil(if self == Self::General { GENERAL_CARDS_A_NODE } else { CARDS_A_NODE }) as u64
    }

    /// The built-in net.
    pub(super) fn net(self) -> &'static Net {
        /// Each net, once it has been needed.
        static UNPACKED: [OnceLock<Net>; NETS.len()] = [const { OnceLock::new() }; NETS.len()];
        UNPACKED[self as usize].get_or_init(|| Net::from_bytes(NETS[self as usize]))
    }
}

//! Where the nets are kept. They are built in, except in our page's WebAssembly, which is handed those that a
//! game needs.

use std::sync::OnceLock;

use super::game_class::GameClass;
use super::net::Net;

/// Each class's net, once it has been read.
static NETS: [OnceLock<Net>; GameClass::COUNT] = [const { OnceLock::new() }; GameClass::COUNT];

/// States once which file in `nets/` each class has.
macro_rules! net_files {
    ($($class:ident => $name:literal,)*) => {
        impl GameClass {
            /// Every class, with the name of its net.
            #[cfg(feature = "_supplied_nets")]
            const NET_NAMES: [(Self, &str); Self::COUNT] = [$((Self::$class, $name)),*];

            /// The bytes of the built-in net, as `cargo tools train` wrote them.
            #[cfg(not(all(feature = "_supplied_nets", target_family = "wasm")))]
            fn net_file(self) -> &'static [u8] {
                match self {
                    $(Self::$class => include_bytes!(concat!("nets/", $name, ".net")),)*
                }
            }
        }
    };
}

net_files! {
    SpiderOneSuit => "spider-1",
    SpiderTwoSuits => "spider-2",
    SpiderFourSuits => "spider-4",
    KlondikeDrawOne => "klondike-1",
    KlondikeDrawMore => "klondike-3",
    KlondikeLimitedPasses => "klondike-passes",
    VegasDrawOne => "vegas-1",
    VegasDrawMore => "vegas-3",
    KlondikeAny => "klondike-any",
}

impl GameClass {
    /// The built-in net.
    #[cfg(not(all(feature = "_supplied_nets", target_family = "wasm")))]
    pub(super) fn net(self) -> &'static Net {
        let read =
            || Net::from_bytes(self.layout(), self.net_file()).expect("a test reads every built-in net");
        NETS[self as usize].get_or_init(read)
    }

    /// The net that the page has supplied.
    #[cfg(all(feature = "_supplied_nets", target_family = "wasm"))]
    pub(super) fn net(self) -> &'static Net {
        NETS[self as usize].get().expect("the page searches only in jobs, and refuses one that lacks a net")
    }
}

/// What only `web/` needs. It is no part of the public API.
#[cfg(feature = "_supplied_nets")]
#[doc(hidden)]
impl super::ExpertPlayer {
    /// The names of the nets that it may need from `view` to the end of the game.
    pub fn net_names(view: &crate::View<'_>) -> Vec<&'static str> {
        let classes = GameClass::reachable_from(view);
        let needed = GameClass::NET_NAMES.into_iter().filter(|(class, _)| classes.contains(class));
        needed.map(|(_, name)| name).collect()
    }

    /// Whether the net of this name has been read.
    pub fn has_net(name: &str) -> bool {
        class_with_net(name).is_some_and(|class| NETS[class as usize].get().is_some())
    }

    /// Reads the file of the net of this name. A net that has been read already stays.
    ///
    /// # Errors
    /// If no net has this name, or the file is not such a net.
    pub fn supply_net(name: &str, file: &[u8]) -> Result<(), Box<dyn std::error::Error>> {
        let class = class_with_net(name).ok_or("no net has this name")?;
        let net = Net::from_bytes(class.layout(), file)?;
        NETS[class as usize].get_or_init(|| net);
        Ok(())
    }
}

/// The class whose net has this name.
#[cfg(feature = "_supplied_nets")]
fn class_with_net(name: &str) -> Option<GameClass> {
    GameClass::NET_NAMES.into_iter().find(|&(_, known)| known == name).map(|(class, _)| class)
}

#[cfg(any(test, feature = "_supplied_nets"))]
impl GameClass {
    /// Every class that a game may have, now or after any moves from `view`. One may be listed twice.
    fn reachable_from(view: &crate::View<'_>) -> Vec<Self> {
        let class = Self::of(view);
        let mut classes = vec![class];
        let crate::rules::RuleSet::Klondike(rules) = view.game().rules() else { return classes };
        // Piles that are no runs may become runs, but a deck and its rules stay as they are.
        if class == Self::KlondikeAny && crate::engine::klondike_any::has_only_runs(view) {
            return classes;
        }
        // A limit on passes starts to bite as they are used up, and stops as the stock is.
        if rules.passes.is_some() {
            classes.push(Self::of_packed(rules, true));
        }
        if rules.allows_pass_after(view.pass()) {
            classes.push(Self::of_packed(rules, false));
        }
        classes
    }
}

#[cfg(test)]
mod tests {
    use super::GameClass;
    use crate::session::game_of_key;
    use crate::{BasicPlayer, DealId, Move, Position, play_out};

    /// Plays `moves`, checks that none leads to a class that was not foreseen, and says whether the class changed.
    fn changes_class(mut position: Position, moves: &[Move]) -> bool {
        let first = GameClass::of(&position.view());
        let mut has_changed = false;
        for &mv in moves {
            let before = GameClass::reachable_from(&position.view());
            position.play(mv).unwrap();
            let after = GameClass::reachable_from(&position.view());
            assert!(after.iter().all(|class| before.contains(class)), "{before:?} led to {after:?}");
            has_changed |= GameClass::of(&position.view()) != first;
        }
        has_changed
    }

    /// A deal of the game that a link would name so.
    fn deal(key: &str, number: u64) -> Position {
        DealId::from(number).deal(&game_of_key(key).unwrap()).unwrap()
    }

    #[test]
    fn every_class_of_a_game_is_foreseen() {
        let mut changes = 0;
        for key in ["vegas-1", "vegas-3", "klondike-1+passes-9", "klondike-3+passes-2", "klondike-basic"] {
            for number in 1..=5 {
                let game = play_out(&mut BasicPlayer::new(), deal(key, number)).unwrap();
                changes += usize::from(changes_class(deal(key, number), game.moves()));
            }
        }
        assert!(changes > 0);
        // Three passes of 24 cards bring a limit within reach.
        assert!(changes_class(deal("klondike-3+passes-27", 1), &[Move::Deal; 27]));
    }
}

//! Choosing the model for a game.

/// Calls a function that is generic over the [`GameModel`](super::game_model::GameModel) with the model for
/// a view's game. The game's rules are passed before the other arguments.
macro_rules! with_model {
    ($view:expr, $function:ident($($argument:expr),*)) => {{
        use $crate::players::expert::game_class::GameClass;
        use $crate::players::expert::{klondike_any::KlondikeAny, klondike::Klondike, spider::SpiderModel};
        use $crate::rules::{RuleSet, View};
        let view: &View<'_> = $view;
        match view.game().rules() {
            RuleSet::Spider(rules) => $function::<SpiderModel<'_>>(rules, $($argument),*),
            RuleSet::Klondike(rules) if GameClass::of(view) == GameClass::KlondikeAny => {
                $function::<KlondikeAny<'_>>(rules, $($argument),*)
            }
            RuleSet::Klondike(rules) => $function::<Klondike<'_>>(rules, $($argument),*),
        }
    }};
}
pub(super) use with_model;

//! A game's rules and moves in a few lines, for any front end to show.

use crate::cards::Suit;
use crate::rules::{Game, KlondikeRules, Move, RuleSet, SpiderRules};

/// The game that a newcomer is offered first, as most people know it.
pub const FIRST_GAME: &str = "klondike-1";

/// The rules of `game`, a sentence to a line.
pub fn rules_in_brief(game: &Game) -> Vec<String> {
    match game.rules() {
        RuleSet::Spider(rules) => spider(rules).map(str::to_owned).into(),
        RuleSet::Klondike(rules) => klondike(rules, game.deck().rank_name(game.deck().highest_rank())).into(),
    }
}

/// An example of each kind of move that `game` has, and what it means.
pub fn moves_in_brief(game: &Game) -> Vec<(Move, &'static str)> {
    let between_piles = (true, Move::PileToPile(3, 5), "from pile 3 to pile 5");
    let counted = |wanted| (wanted, Move::CardsToPile(3, 5, 2), "the same, exactly two cards");
    let home = |wanted| (wanted, Move::PileToFoundation(3), "from pile 3 to a foundation");
    let kinds = match game.rules() {
        RuleSet::Spider(rules) => {
            vec![
                between_piles,
                counted(!rules.longest_run_only),
                home(!rules.suits_leave),
                (true, Move::Deal, "deal a row"),
            ]
        }
        RuleSet::Klondike(rules) => vec![
            between_piles,
            home(true),
            (true, Move::WasteToPile(5), "from the waste to pile 5"),
            (true, Move::WasteToFoundation, "from the waste to a foundation"),
            (
                rules.take_back,
                Move::FoundationToPile(Suit::new(0), 5),
                "back from that suit's foundation to pile 5",
            ),
            (true, Move::Deal, "draw, or turn the waste over"),
        ],
    };
    kinds.into_iter().filter(|&(in_game, ..)| in_game).map(|(_, mv, meaning)| (mv, meaning)).collect()
}

/// The one of two sentences that holds.
fn either(condition: bool, yes: &'static str, no: &'static str) -> &'static str {
    if condition { yes } else { no }
}

/// The rules of a Spider game.
fn spider(rules: SpiderRules) -> [&'static str; 5] {
    [
        "Build each suit into one run, from its highest card down to its lowest.",
        "A card goes on any card one rank higher. A run of one suit moves together.",
        either(
            rules.longest_run_only,
            "An empty pile takes the longest run.",
            "An empty pile takes any run.",
        ),
        either(
            rules.deals_on_empty,
            "You may deal a row at any time.",
            "Fill every pile before you deal a row.",
        ),
        either(
            rules.suits_leave,
            "A whole suit leaves by itself.",
            "Send each whole suit to its foundation.",
        ),
    ]
}

/// The rules of a Klondike game whose highest rank has this name.
fn klondike(rules: KlondikeRules, highest: &str) -> [String; 6] {
    let passes = rules.passes.map_or_else(|| "no limit".into(), |passes| passes.to_string());
    let filler = if rules.any_fills_empty {
        "any card or run".into()
    } else {
        format!("only the highest rank ({highest})")
    };
    [
        "Build each suit on its foundation, from its lowest card up.".into(),
        "On the piles, a card goes on a card one rank higher and of another colour.".into(),
        either(
            rules.whole_runs_only,
            "A pile's face-up cards move only all together.",
            "Any upper part of a run moves.",
        )
        .into(),
        format!("An empty pile takes {filler}."),
        format!("Cards are drawn {} at a time. Passes through the stock: {passes}.", rules.draw),
        either(rules.take_back, "A card may come back from a foundation.", "Cards stay on the foundations.")
            .into(),
    ]
}

//! A game's rules and moves in a few lines, for any front end to show.

use crate::cards::Suit;
use crate::rules::{Game, KlondikeRules, Move, RuleSet, SpiderRules};

/// The rules of `game`, a sentence to a line.
pub fn rules_in_brief(game: &Game) -> Vec<String> {
    let deck = game.deck();
    match game.rules() {
        RuleSet::Spider(rules) => spider_rules(rules),
        RuleSet::Klondike(rules) => klondike_rules(rules, deck.rank_name(deck.highest_rank())),
    }
}

/// What sets `game` apart from the others, for a menu that gives its [title](Game::title).
pub fn game_in_brief(game: &Game) -> &'static str {
    match game.rules() {
        RuleSet::Spider(SpiderRules { suits: None, .. }) => "you send each finished suit home",
        RuleSet::Spider(SpiderRules { suits: Some(1), .. }) => "the easiest Spider",
        RuleSet::Spider(SpiderRules { suits: Some(2), .. }) => "takes some planning",
        RuleSet::Spider(_) => "the hardest game here",
        RuleSet::Klondike(rules) if rules.whole_runs_only => "any card fills an empty pile",
        RuleSet::Klondike(rules) if rules.for_money && rules.passes == Some(1) => {
            "for a stake, with one pass"
        }
        RuleSet::Klondike(rules) if rules.for_money => "for a stake, with three passes",
        RuleSet::Klondike(rules) if rules.draw == 1 => "the classic solitaire",
        RuleSet::Klondike(_) => "harder: only the top card drawn plays",
    }
}

/// The point of `game` in one sentence, for a newcomer.
pub fn how_to_play(game: &Game) -> &'static str {
    match game.rules() {
        RuleSet::Spider(_) => "Build down, and clear each suit as one whole run.",
        RuleSet::Klondike(_) => "Build down in alternate colours, and send every card home.",
    }
}

/// An example of each kind of move that `game` has, and what it means.
pub fn moves_in_brief(game: &Game) -> Vec<(Move, &'static str)> {
    let to_foundation = (Move::PileToFoundation(3), "from pile 3 to a foundation");
    let mut moves = vec![(Move::PileToPile(3, 5), "from pile 3 to pile 5")];
    match game.rules() {
        RuleSet::Spider(rules) => {
            if !rules.longest_run_only {
                moves.push((Move::CardsToPile(3, 5, 2), "the same, exactly two cards"));
            }
            if !rules.suits_leave {
                moves.push(to_foundation);
            }
            moves.push((Move::Deal, "deal a row"));
        }
        RuleSet::Klondike(rules) => {
            moves.push(to_foundation);
            moves.push((Move::WasteToPile(5), "from the waste to pile 5"));
            moves.push((Move::WasteToFoundation, "from the waste to a foundation"));
            if rules.take_back {
                moves.push((
                    Move::FoundationToPile(Suit::new(0), 5),
                    "back from that suit's foundation to pile 5",
                ));
            }
            moves.push((Move::Deal, "draw, or turn the waste over"));
        }
    }
    moves
}

/// The rules of a Spider game.
fn spider_rules(rules: SpiderRules) -> Vec<String> {
    let filler = if rules.longest_run_only { "the longest run" } else { "any run" };
    let dealing = if rules.deals_on_empty {
        "You may deal a row at any time."
    } else {
        "Fill every pile before you deal a row."
    };
    let leaving = if rules.suits_leave {
        "A whole suit leaves by itself."
    } else {
        "Send each whole suit to its foundation."
    };
    vec![
        "Build each suit into one run, from its highest card down to its lowest.".into(),
        "A card goes on any card one rank higher. A run of one suit moves together.".into(),
        format!("An empty pile takes {filler}."),
        dealing.into(),
        leaving.into(),
    ]
}

/// The rules of a Klondike game whose highest rank has this name.
fn klondike_rules(rules: KlondikeRules, highest: &str) -> Vec<String> {
    let moving = if rules.whole_runs_only {
        "A pile's face-up cards move only all together."
    } else {
        "Any upper part of a run moves."
    };
    let filler = if rules.any_fills_empty {
        "any card or run".into()
    } else {
        format!("only the highest rank ({highest})")
    };
    let passes = rules.passes.map_or_else(|| "no limit".into(), |passes| passes.to_string());
    let taking_back = if rules.take_back {
        "A card may come back from a foundation."
    } else {
        "Cards stay on the foundations."
    };
    vec![
        "Build each suit on its foundation, from its lowest card up.".into(),
        "On the piles, a card goes on a card one rank higher and of another colour.".into(),
        moving.into(),
        format!("An empty pile takes {filler}."),
        format!("Cards are drawn {} at a time. Passes through the stock: {passes}.", rules.draw),
        taking_back.into(),
    ]
}

//! What players call a game.

use super::{Game, RuleSet};

/// The numbers that are written as words, from one.
const SMALL_NUMBERS: [&str; 9] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

impl Game {
    /// The game and its options as a heading or a menu says them: `Klondike, draw three, two passes`. The exact words
    /// may change between releases, and do not tell one deck from another.
    pub fn title(&self) -> String {
        let mut parts: Vec<String> = Vec::new();
        match self.rules() {
            RuleSet::Spider(rules) => {
                parts.push("Spider".into());
                parts.push(rules.suits.map_or("one deck".into(), |suits| so_many(suits, "suit", "suits")));
                parts.extend((!self.options().is_empty()).then(|| "relaxed".into()));
            }
            RuleSet::Klondike(rules) if rules.whole_runs_only => parts.push("Klondike, whole runs".into()),
            RuleSet::Klondike(rules) => {
                parts.push(if rules.for_money { "Vegas" } else { "Klondike" }.into());
                parts.push(format!("draw {}", in_words(rules.draw)));
                let passes = rules.passes.filter(|_| !rules.for_money);
                parts.extend(passes.map(|passes| so_many(passes as usize, "pass", "passes")));
                parts.extend((!rules.take_back).then(|| "no taking back".into()));
            }
        }
        parts.join(", ")
    }
}

/// A count and the noun that goes with it: `one suit`, `two suits`.
fn so_many(count: usize, one: &str, several: &str) -> String {
    format!("{} {}", in_words(count), if count == 1 { one } else { several })
}

/// A number as a word if it is small, and else in digits.
fn in_words(number: usize) -> String {
    SMALL_NUMBERS.get(number.wrapping_sub(1)).map_or_else(|| number.to_string(), |&word| word.to_owned())
}

//! A game: a rule set, its options and a deck.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::rule_set::{Family, KlondikeRules, RuleSet, SpiderRules};
use crate::cards::{Card, Deck, Suit};
use crate::text::quoted;

/// The games that a menu offers, and how they differ.
const CATALOGUE: [(&str, &str); 9] = [
    ("spider-basic", "one deck; you send each finished suit home yourself"),
    ("spider-1", "104 cards in one suit: the easiest"),
    ("spider-2", "104 cards in two suits"),
    ("spider-4", "104 cards in four suits: the hardest"),
    ("klondike-basic", "draw one; only whole runs move, and any card fills a gap"),
    ("klondike-1", "draw one, with unlimited passes"),
    ("klondike-3", "draw three, with unlimited passes (klondike-N draws N)"),
    ("vegas-1", "Klondike for a stake: draw one, one pass"),
    ("vegas-3", "Klondike for a stake: draw three, three passes"),
];

/// Why a game's name, option or deck was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct GameError(String);

impl GameError {
    /// The error for an `option`, as a link writes it, that a game cannot have.
    pub(crate) fn of_link(game: &Game, option: &str) -> Self {
        Self(format!("{} cannot be played with {}", game.title(), quoted(option)))
    }
}

/// The name, rules and deck of a [`Game`], which its clones share.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Definition {
    /// The game's name, in lower case.
    name: String,
    /// Its rules, with the options applied.
    rules: RuleSet,
    /// The suits, colours and ranks that it is played with.
    deck: Deck,
}

/// The rules and the deck of a game. Cloning is cheap.
///
/// ```
/// use patience::Game;
///
/// let game = "Klondike-3".parse::<Game>()?.with_passes(3)?;
/// assert_eq!(game.name(), "klondike-3");
/// assert!(game.relaxed().is_err(), "that option is Spider's");
/// # Ok::<(), patience::GameError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game(Arc<Definition>);

impl Game {
    /// The usual games' names, each with a line on how it differs from the others.
    pub fn catalogue() -> impl Iterator<Item = (&'static str, &'static str)> {
        CATALOGUE.into_iter()
    }

    /// The same game with another deck.
    ///
    /// # Errors
    /// If the deck is too small for the layout, or its suits cannot make up this Spider pack.
    pub fn with_deck(&self, deck: Deck) -> Result<Self, GameError> {
        let suits = deck.suits().len();
        if let RuleSet::Spider(SpiderRules { suits: Some(wanted), .. }) = self.rules()
            && (wanted > suits || !(2 * suits).is_multiple_of(wanted))
        {
            let name = self.name();
            let cause = format!("{name} repeats the deck's last {wanted} suits to make twice its suits");
            return Err(GameError(format!("{cause}, and a deck of {suits} does not divide that way")));
        }
        let game = Self(Arc::new(Definition { deck, ..Definition::clone(&self.0) }));
        let have = game.cards().len();
        let need = game.rules().fewest_cards();
        if have < need {
            let name = self.name();
            return Err(GameError(format!(
                "the deck is too small: {name} lays out {need} cards and gets {have}"
            )));
        }
        Ok(game)
    }

    /// The same Spider game, but a row may be dealt while a pile is empty.
    ///
    /// # Errors
    /// Unless the game is `spider-1`, `spider-2` or `spider-4`.
    pub fn relaxed(&self) -> Result<Self, GameError> {
        match self.rules() {
            RuleSet::Spider(rules) if rules.suits.is_some() => {
                Ok(self.with_rules(RuleSet::Spider(SpiderRules { deals_on_empty: true, ..rules })))
            }
            _ => Err(self.not_an_option("--relaxed", "spider-1, spider-2 and spider-4")),
        }
    }

    /// The same Klondike game, but no card comes back from a foundation.
    ///
    /// # Errors
    /// Unless the game is `klondike-N` or `vegas-N`.
    pub fn without_take_back(&self) -> Result<Self, GameError> {
        match self.rules() {
            RuleSet::Klondike(rules) if !rules.whole_runs_only => {
                Ok(self.with_rules(RuleSet::Klondike(KlondikeRules { take_back: false, ..rules })))
            }
            _ => Err(self.not_an_option("--no-take-back", "klondike-N and vegas-N")),
        }
    }

    /// The same Klondike game, with at most this many passes through the stock.
    ///
    /// # Errors
    /// Unless the game is `klondike-N` and `passes` is at least 1.
    pub fn with_passes(&self, passes: u32) -> Result<Self, GameError> {
        match self.rules() {
            _ if passes == 0 => Err(GameError("--passes must be at least 1".into())),
            RuleSet::Klondike(rules) if !rules.whole_runs_only && !rules.for_money => {
                Ok(self.with_rules(RuleSet::Klondike(KlondikeRules { passes: Some(passes), ..rules })))
            }
            _ => Err(self.not_an_option("--passes", "klondike-N")),
        }
    }

    /// The game's name, without its options.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// Whether it is Spider or Klondike.
    pub fn family(&self) -> Family {
        self.rules().family()
    }

    /// How many piles the game has.
    pub fn piles(&self) -> usize {
        self.family().piles()
    }

    /// Whether the stock is drawn to a waste. If not, it is dealt onto the piles, a row at a time.
    pub fn has_waste(&self) -> bool {
        match self.rules() {
            RuleSet::Spider(_) => false,
            RuleSet::Klondike(_) => true,
        }
    }

    /// Whether a suit goes to its foundation whole, as one run. If not, it is built there card by card.
    pub fn sends_whole_suits(&self) -> bool {
        match self.rules() {
            RuleSet::Spider(_) => true,
            RuleSet::Klondike(_) => false,
        }
    }

    /// The deck that it is played with.
    pub fn deck(&self) -> &Deck {
        &self.0.deck
    }

    /// How many cards Klondike draws at a time; `None` for Spider.
    pub fn draw(&self) -> Option<usize> {
        self.klondike_rules().map(|rules| rules.draw)
    }

    /// The most passes through a Klondike stock, if there is a limit.
    pub fn passes(&self) -> Option<u32> {
        self.klondike_rules()?.passes
    }

    /// Every card of a deal in the project's own numbering, suit by suit, before the shuffle.
    pub fn cards(&self) -> Vec<Card> {
        let suits = self.foundation_suits(&self.usual_suits());
        suits.into_iter().flat_map(|suit| self.deck().cards_of(suit)).collect()
    }

    /// The rules, with the options applied.
    pub(crate) fn rules(&self) -> RuleSet {
        self.0.rules
    }

    /// The rules, if they are Klondike's.
    pub(crate) fn klondike_rules(&self) -> Option<KlondikeRules> {
        match self.rules() {
            RuleSet::Klondike(rules) => Some(rules),
            RuleSet::Spider(_) => None,
        }
    }

    /// The rules, if they are Spider's.
    #[cfg(any(test, feature = "tools"))]
    pub(crate) fn spider_rules(&self) -> Option<SpiderRules> {
        match self.rules() {
            RuleSet::Spider(rules) => Some(rules),
            RuleSet::Klondike(_) => None,
        }
    }

    /// Whether it is Spider on the deck as it is, which other programs do not play.
    pub(crate) fn is_one_deck_spider(&self) -> bool {
        matches!(self.rules(), RuleSet::Spider(SpiderRules { suits: None, .. }))
    }

    /// The options that make this game differ from the one of its name, as they are typed.
    /// Survey results store these words, so their spelling and order are fixed.
    pub fn options(&self) -> Vec<String> {
        let mut options = Vec::new();
        match (self.rules(), RuleSet::named(self.name())) {
            (RuleSet::Spider(now), Some(RuleSet::Spider(usual))) if now != usual => {
                options.push("--relaxed".into())
            }
            (RuleSet::Klondike(now), Some(RuleSet::Klondike(usual))) => {
                if now.take_back != usual.take_back {
                    options.push("--no-take-back".into());
                }
                if let Some(passes) = now.passes.filter(|_| now.passes != usual.passes) {
                    options.push(format!("--passes {passes}"));
                }
            }
            (RuleSet::Spider(_) | RuleSet::Klondike(_), _) => {}
        }
        options
    }

    /// The same game with one of the [`options`](Self::options).
    pub(crate) fn with_option(&self, option: &str) -> Result<Self, GameError> {
        match (option, option.strip_prefix("--passes ").map(str::parse)) {
            ("--relaxed", _) => self.relaxed(),
            ("--no-take-back", _) => self.without_take_back(),
            (_, Some(Ok(passes))) => self.with_passes(passes),
            _ => Err(GameError(format!("{} is not an option of any game", quoted(option)))),
        }
    }

    /// Whether it is scored as a stake and winnings.
    pub fn is_for_money(&self) -> bool {
        self.klondike_rules().is_some_and(|rules| rules.for_money)
    }

    /// The suits that our own deals are played in, each once.
    pub(crate) fn usual_suits(&self) -> Vec<Suit> {
        let all = self.deck().suits();
        match self.rules() {
            RuleSet::Spider(SpiderRules { suits: Some(count), .. }) => {
                all.clone().skip(all.len() - count).collect()
            }
            _ => all.collect(),
        }
    }

    /// The suits that a position is played in: those that it has `shown`, and the usual ones for the rest. There are
    /// none if it shows too many.
    pub(crate) fn suits_in_play(&self, shown: &[Suit]) -> Option<Vec<Suit>> {
        let usual = self.usual_suits();
        let mut suits: Vec<Suit> = self.deck().suits().filter(|suit| shown.contains(suit)).collect();
        let unseen = usual.iter().rev().filter(|suit| !shown.contains(suit));
        suits.extend(unseen.take(usual.len().checked_sub(suits.len())?));
        Some(suits)
    }

    /// The suit of each foundation, in the deck's order, when the game is played in these `suits`.
    pub(crate) fn foundation_suits(&self, suits: &[Suit]) -> Vec<Suit> {
        let repeats = match self.rules() {
            RuleSet::Spider(SpiderRules { suits: Some(count), .. }) => 2 * self.deck().suits().len() / count,
            _ => 1,
        };
        let in_play = self.deck().suits().filter(|suit| suits.contains(suit));
        in_play.flat_map(|suit| std::iter::repeat_n(suit, repeats * self.deck().copies())).collect()
    }

    /// The same name and deck under other rules.
    fn with_rules(&self, rules: RuleSet) -> Self {
        Self(Arc::new(Definition { rules, ..Definition::clone(&self.0) }))
    }

    /// The error for an option that only other `games` take.
    fn not_an_option(&self, option: &str, games: &str) -> GameError {
        GameError(format!("{option} does not apply to {}: it is for {games}", self.name()))
    }
}

/// Answers a name that is no game with the games that may have been meant.
fn no_such_game(name: &str) -> GameError {
    let is_family = ["spider", "klondike", "vegas"].contains(&name);
    let meant =
        |game: &str| !is_family || game.starts_with(name) || name == "klondike" && game.starts_with("vegas");
    let choices = Game::catalogue().filter(|(game, _)| meant(game));
    let lines: String = choices.map(|(game, summary)| format!("\n  {game:<15} {summary}")).collect();
    let problem = if is_family { "is a family of games" } else { "is not a game" };
    GameError(format!("{} {problem}; choose one of these:{lines}", quoted(name)))
}

impl FromStr for Game {
    type Err = GameError;

    /// Reads a game's name, in any letter case. The game has the standard deck and no options.
    fn from_str(name: &str) -> Result<Self, GameError> {
        let name = name.trim().to_ascii_lowercase();
        let rules = RuleSet::named(&name).ok_or_else(|| no_such_game(&name))?;
        Ok(Self(Arc::new(Definition { name, rules, deck: Deck::standard() })))
    }
}

impl fmt::Display for Game {
    /// Writes the name and the options, as they are typed.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())?;
        self.options().iter().try_for_each(|option| write!(f, " {option}"))
    }
}

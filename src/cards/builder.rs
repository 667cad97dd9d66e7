//! Describing a deck, and checking that the description makes sense.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Deck;
use super::deck::{DeckData, RankData, SuitData};
use crate::text::{is_unprintable, quoted};

/// The most characters in the name of a suit, a rank or a colour.
const MAX_NAME: usize = 40;

/// Signs that mean something else in a position or a move, and so cannot stand for a suit.
const RESERVED_SIGNS: &str = "_()<>[]{}|#,;:?\"'\\=";

/// Why a deck was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct DeckError(pub(super) String);

/// Refuses the deck with `reason` unless `condition` holds.
fn require(condition: bool, reason: impl FnOnce() -> String) -> Result<(), DeckError> {
    if condition { Ok(()) } else { Err(DeckError(reason())) }
}

/// Checks that a name is short and safe to print.
fn checked_name(name: &str) -> Result<String, DeckError> {
    let name = name.trim();
    let fits = (1..=MAX_NAME).contains(&name.chars().count()) && !name.contains(is_unprintable);
    require(fits, || format!("the name {} must have 1 to {MAX_NAME} printable characters", quoted(name)))?;
    Ok(name.to_owned())
}

/// The description of one suit, for [`DeckBuilder::suit`].
#[derive(Clone, Debug)]
#[must_use]
pub struct SuitBuilder {
    /// The letter that stands for the suit.
    code: char,
    /// Any word. Suits with the same word have one colour.
    colour: String,
    /// Its name, such as `Hearts`. The code serves if there is none.
    name: Option<String>,
    /// A sign that may be written for the code, such as `♥`.
    symbol: Option<char>,
    /// The code of its highest rank, if it stops short of the deck's.
    top: Option<String>,
}

impl SuitBuilder {
    /// A suit with one capital letter as its code and any word as its colour.
    pub fn new(code: char, colour: impl Into<String>) -> Self {
        Self { code, colour: colour.into(), name: None, symbol: None, top: None }
    }

    /// Gives the suit a name, such as `Hearts`. Without one, its code is its name.
    pub fn name(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// Gives the suit a sign, which may be written in place of its code.
    pub fn symbol(self, symbol: char) -> Self {
        Self { symbol: Some(symbol), ..self }
    }

    /// Stops the suit at this rank, short of the deck's highest.
    pub fn top(self, rank: impl Into<String>) -> Self {
        Self { top: Some(rank.into()), ..self }
    }

    /// Checks the suit against the deck's ranks and the suits before it.
    fn build(&self, ranks: &[RankData], earlier: &[SuitData]) -> Result<SuitData, DeckError> {
        self.check_signs(earlier)?;
        let code = self.code;
        let colour = checked_name(&self.colour)?.to_lowercase();
        let len = self.len_among(ranks)?;
        let reads_as_unknown = code == 'X' && ranks[..len].iter().any(|rank| rank.code == "X");
        require(!reads_as_unknown, || "the card XX would read like X, an unknown card".into())?;
        let colour_index = earlier.iter().position(|suit| suit.colour == colour).unwrap_or(earlier.len());
        let name = checked_name(self.name.as_deref().unwrap_or(&code.to_string()))?;
        Ok(SuitData { code, name, symbol: self.symbol, colour, colour_index, len })
    }

    /// How many of `ranks` the suit has: all of them, unless it stops at a lower one.
    fn len_among(&self, ranks: &[RankData]) -> Result<usize, DeckError> {
        let Some(top) = &self.top else { return Ok(ranks.len()) };
        match ranks.iter().position(|rank| rank.code.eq_ignore_ascii_case(top)) {
            Some(index) => Ok(index + 1),
            None => {
                let code = self.code;
                Err(DeckError(format!("suit {code} stops at {}, which is not one of the ranks", quoted(top))))
            }
        }
    }

    /// Checks that the code and the symbol can stand for this suit and for no other.
    fn check_signs(&self, earlier: &[SuitData]) -> Result<(), DeckError> {
        let code = self.code;
        let shown = |sign: char| quoted(&sign.to_string());
        require(code.is_ascii_uppercase(), || {
            format!("the suit code {} is not a capital letter", shown(code))
        })?;
        // Each sign must be visible, and free of other meanings.
        for sign in [Some(code), self.symbol].into_iter().flatten() {
            let usable = !(is_unprintable(sign) || sign.is_whitespace() || sign.is_ascii_digit());
            require(usable && !RESERVED_SIGNS.contains(sign), || {
                format!("suit {code} cannot have {} as its symbol", shown(sign))
            })?;
            let mut taken = earlier.iter().flat_map(|suit| [Some(suit.code), suit.symbol]).flatten();
            require(!taken.any(|other| other.eq_ignore_ascii_case(&sign)), || {
                format!("two suits are written {}, so their cards would read alike", shown(sign))
            })?;
        }
        Ok(())
    }
}

/// The description of a deck, begun with [`Deck::builder`].
///
/// ```
/// use patience::{Deck, SuitBuilder};
///
/// let deck = Deck::builder(["A", "2", "3", "4"])
///     .rank_name("A", "Ace")
///     .suit(SuitBuilder::new('C', "black"))
///     .suit(SuitBuilder::new('M', "blue").name("Moons").top("3"))
///     .copies(2)
///     .build()?;
/// assert_eq!(deck.size(), 14);
/// # Ok::<(), patience::DeckError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct DeckBuilder {
    /// The ranks' codes, lowest first.
    ranks: Vec<String>,
    /// Names for ranks, by code.
    rank_names: BTreeMap<String, String>,
    /// The suits, in order.
    suits: Vec<SuitBuilder>,
    /// How many times each card occurs.
    copies: usize,
}

impl Deck {
    /// Starts a deck that has these ranks, lowest first. It has one copy of each card, and no suits yet.
    pub fn builder(ranks: impl IntoIterator<Item = impl Into<String>>) -> DeckBuilder {
        let ranks = ranks.into_iter().map(Into::into).collect();
        DeckBuilder { ranks, rank_names: BTreeMap::new(), suits: Vec::new(), copies: 1 }
    }
}

impl DeckBuilder {
    /// Names the rank that has this code.
    pub fn rank_name(mut self, code: impl Into<String>, name: impl Into<String>) -> Self {
        self.rank_names.insert(code.into().to_ascii_uppercase(), name.into());
        self
    }

    /// Adds a suit after the others.
    pub fn suit(mut self, suit: SuitBuilder) -> Self {
        self.suits.push(suit);
        self
    }

    /// Sets how many times each card occurs.
    pub fn copies(self, copies: usize) -> Self {
        Self { copies, ..self }
    }

    /// Makes the deck.
    ///
    /// # Errors
    /// If it has no cards or more than 1,000, a code or name is malformed, or two cards would read alike.
    pub fn build(&self) -> Result<Deck, DeckError> {
        let limit = Deck::MAX_CARDS;
        let too_large = || format!("a deck may have at most {limit} cards");
        require(self.ranks.len() <= limit && self.copies <= limit, too_large)?;
        require(self.copies > 0, || "copies must be at least 1".into())?;
        require(!self.suits.is_empty(), || "a deck needs at least one suit".into())?;
        let ranks = self.checked_ranks()?;
        let mut suits = Vec::new();
        // Each suit is checked against those before it.
        for suit in &self.suits {
            suits.push(suit.build(&ranks, &suits)?);
        }
        let deck = Deck(Arc::new(DeckData { suits, ranks, copies: self.copies }));
        require(deck.size() <= limit, || format!("{}; this one has {}", too_large(), deck.size()))?;
        Ok(deck)
    }

    /// The ranks with their names, if they are well formed and distinct.
    fn checked_ranks(&self) -> Result<Vec<RankData>, DeckError> {
        require(!self.ranks.is_empty(), || "a deck needs at least one rank".into())?;
        if let Some(stray) = self.rank_names.keys().find(|code| !self.ranks.contains(code)) {
            return Err(DeckError(format!("{} is given a name but is not one of the ranks", quoted(stray))));
        }
        (0..self.ranks.len()).map(|index| self.checked_rank(index)).collect()
    }

    /// The rank at `index` with its name, if its code is well formed and no earlier rank has it.
    fn checked_rank(&self, index: usize) -> Result<RankData, DeckError> {
        let code = &self.ranks[index];
        let is_plain = code.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit());
        require(is_plain && (1..=3).contains(&code.len()), || {
            format!("the rank {} is not one to three capitals or digits", quoted(code))
        })?;
        require(!self.ranks[..index].contains(code), || {
            format!("the rank {code} appears twice, so two cards would read alike")
        })?;
        let name = checked_name(self.rank_names.get(code).unwrap_or(code))?;
        Ok(RankData { code: code.clone(), name })
    }
}

//! A deck as a TOML file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Deck, DeckError, Suit, SuitBuilder};
use crate::text::{self, printable, quoted};

/// A rank as people write it in TOML: `"7"` or plain `7`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged, expecting = "a rank must be written like \"A\" or \"10\"")]
enum RankText {
    /// A code in quotes, such as `"A"`.
    Text(String),
    /// A bare number, such as `7`.
    Number(u32),
}

impl From<RankText> for String {
    fn from(rank: RankText) -> Self {
        match rank {
            RankText::Text(text) => text.trim().to_owned(),
            RankText::Number(number) => number.to_string(),
        }
    }
}

/// The whole file. A saved game holds the same keys.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DeckFile {
    /// The ranks, lowest first.
    ranks: Vec<RankText>,
    /// How many times each card occurs: once, if this is left out.
    copies: Option<usize>,
    /// Names for ranks, by code.
    #[serde(default)]
    rank_names: BTreeMap<String, String>,
    /// The suits, in order.
    suits: Vec<SuitEntry>,
}

impl DeckFile {
    /// The file that describes `deck`.
    pub(crate) fn of(deck: &Deck) -> Self {
        let named = |rank| (deck.rank_code(rank).to_owned(), deck.rank_name(rank).to_owned());
        Self {
            ranks: deck.ranks().map(|rank| RankText::Text(deck.rank_code(rank).to_owned())).collect(),
            copies: Some(deck.copies()),
            rank_names: deck.ranks().map(named).filter(|(code, name)| code != name).collect(),
            suits: deck.suits().map(|suit| SuitEntry::of(deck, suit)).collect(),
        }
    }

    /// Checks the description, and makes its deck.
    pub(crate) fn into_deck(self) -> Result<Deck, DeckError> {
        let mut builder = Deck::builder(self.ranks).copies(self.copies.unwrap_or(1));
        // The builder checks that each name belongs to a rank.
        for (code, name) in self.rank_names {
            builder = builder.rank_name(code, name);
        }
        // The suits keep the order of the file.
        for suit in self.suits {
            builder = builder.suit(suit.into_builder()?);
        }
        builder.build()
    }
}

/// One `[[suits]]` table.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SuitEntry {
    /// The capital letter that stands for the suit.
    code: String,
    /// Any word. Suits with the same word have one colour.
    #[serde(alias = "color")]
    colour: String,
    /// Its name, such as `Moons`.
    name: Option<String>,
    /// One character that may be written for the code, such as `☾`.
    symbol: Option<String>,
    /// Its highest rank, if it stops short of the deck's.
    top: Option<RankText>,
}

impl SuitEntry {
    /// The entry for one of a deck's suits.
    fn of(deck: &Deck, suit: Suit) -> Self {
        Self {
            code: deck.suit_code(suit).into(),
            colour: deck.colour(suit).to_owned(),
            name: Some(deck.suit_name(suit).to_owned()),
            symbol: deck.suit_symbol(suit).map(String::from),
            top: deck.cards_of(suit).next_back().map(|top| RankText::Text(deck.rank_code(top.rank()).into())),
        }
    }

    /// The suit that this entry describes.
    fn into_builder(self) -> Result<SuitBuilder, DeckError> {
        let one_character = |text: &str, what: &str| {
            let refusal = |_| DeckError(format!("the suit {what} {} is not one character", quoted(text)));
            text.trim().parse::<char>().map_err(refusal)
        };
        let mut suit = SuitBuilder::new(one_character(&self.code, "code")?, self.colour);
        if let Some(name) = self.name {
            suit = suit.name(name);
        }
        if let Some(symbol) = self.symbol {
            suit = suit.symbol(one_character(&symbol, "symbol")?);
        }
        if let Some(top) = self.top {
            suit = suit.top(top);
        }
        Ok(suit)
    }
}

/// Parses the TOML after any title, and names the line of a fault.
fn parse(text: &str) -> Result<DeckFile, DeckError> {
    // TOML starts at a key or a table. A line of `=` alone is the underline of a title.
    let is_toml =
        |line: &&str| line.trim_matches([' ', '=']).contains('=') || line.trim_start().starts_with('[');
    let titles = text.lines().map(text::uncommented).take_while(|line| !is_toml(line)).count();
    let body = text.lines().skip(titles).collect::<Vec<_>>().join("\n");
    toml::from_str(&body).map_err(|error| {
        let before = error.span().and_then(|span| body.get(..span.start)).unwrap_or_default();
        let line = titles + before.matches('\n').count() + 1;
        DeckError(format!("line {line}: {}", printable(error.message())))
    })
}

impl Deck {
    /// Reads a deck file, in any encoding that [`text::decode`] reads.
    ///
    /// ```
    /// let file = "ranks = ['A', '2']\n[[suits]]\ncode = 'M'\ncolour = 'blue'";
    /// assert_eq!(patience::Deck::from_toml(file)?.size(), 2);
    /// # Ok::<(), patience::DeckError>(())
    /// ```
    ///
    /// # Errors
    /// If the file is not such TOML, is over 1 MiB, or describes no valid deck.
    pub fn from_toml(file: impl AsRef<[u8]>) -> Result<Self, DeckError> {
        let text = text::read_typed(file.as_ref()).map_err(|error| DeckError(error.to_string()))?;
        parse(&text)?.into_deck()
    }
}

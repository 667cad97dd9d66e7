//! The name of one deal: a numbering and a number.

use std::fmt;
use std::str::FromStr;

use ethnum::U256;

use super::scheme::Scheme;
use super::{greenfelt, klondike_solver, ksolve, microsoft, patience, pysol, solvitaire};
use crate::cards::Card;
use crate::rules::{Game, Layout, Position};
use crate::text::quoted;

/// Every numbering, ours first. A new one goes last, as deals sort in this order and a retry is written so.
static SCHEMES: [Scheme; 7] = [
    patience::SCHEME,
    solvitaire::SCHEME,
    pysol::SCHEME,
    greenfelt::SCHEME,
    klondike_solver::SCHEME,
    microsoft::SCHEME,
    ksolve::SCHEME,
];

/// Why a deal's number or link was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct DealError(pub(super) String);

impl DealError {
    /// A refusal for this `cause`, in words for the user.
    pub(crate) fn new(cause: impl fmt::Display) -> Self {
        Self(cause.to_string())
    }
}

/// A deal's number, such as `patience:7` or `solvitaire:17`. It gives the same cards in every release.
///
/// ```
/// use patience::{DealId, Game};
///
/// let game: Game = "klondike-3".parse()?;
/// let position = "solvitaire:17".parse::<DealId>()?.deal(&game)?;
/// assert_eq!(position.piles()[0].top(), game.deck().parse("4S"));
/// assert_eq!(DealId::from(7).to_string(), "patience:7");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DealId {
    /// The numbering's place in [`SCHEMES`].
    scheme: usize,
    /// The number, which is within the numbering's range.
    pub(super) number: U256,
}

impl DealId {
    /// Lays out this deal.
    ///
    /// # Errors
    /// If the numbering does not deal this game, or this deck.
    pub fn deal(&self, game: &Game) -> Result<Position, DealError> {
        let cards = self.shuffled(game)?;
        let pile_order = (self.scheme().pile_order)(game, cards.len());
        let layout = Layout::dealt(game, &cards, &pile_order);
        Ok(Position::new(game, layout).expect("a deal names every card"))
    }

    /// The cards as they lie before the shuffle.
    ///
    /// # Errors
    /// As for [`deal`](Self::deal).
    pub fn unshuffled(&self, game: &Game) -> Result<Vec<Card>, DealError> {
        let scheme = self.scheme();
        if let Some(limit) = scheme.covers.excludes(game) {
            let refusal = format!("{} numbers do not deal this {}", scheme.noun, game.name());
            return Err(DealError(format!("{refusal}: they are for {limit} only")));
        }
        Ok((scheme.unshuffled)(game, self.number))
    }

    /// The cards after the shuffle, in the order in which they are dealt.
    ///
    /// # Errors
    /// As for [`deal`](Self::deal).
    pub fn shuffled(&self, game: &Game) -> Result<Vec<Card>, DealError> {
        let mut cards = self.unshuffled(game)?;
        (self.scheme().shuffle)(&mut cards, self.number);
        Ok(cards)
    }

    /// What a player calls it: `deal 7`, `Green Felt deal 815`.
    pub(crate) fn title(&self) -> String {
        format!("{} {}", self.scheme().noun, self.number)
    }

    /// The deal of the same numbering whose number `digits` gives.
    pub(super) fn with_digits(&self, digits: &str) -> Result<Self, DealError> {
        let Scheme { noun, first, last, .. } = self.scheme();
        let digits = digits.trim();
        let range = || format!("{noun} numbers run from {first} to {last}");
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(DealError(format!("{} is not a deal number: {}", quoted(digits), range())));
        }
        match digits.parse() {
            Ok(number) if (*first..=*last).contains(&number) => Ok(self.with_number(number)),
            _ => Err(DealError(format!("{} is out of range: {}", quoted(digits), range()))),
        }
    }

    /// The same numbering's deal with a number that the caller knows to be in range.
    pub(super) fn with_number(&self, number: U256) -> Self {
        Self { number, ..*self }
    }

    /// How far this number is past `earlier`, unless that is a later one or of another numbering.
    pub(super) fn distance_from(&self, earlier: Self) -> Option<U256> {
        if self.scheme == earlier.scheme { self.number.checked_sub(earlier.number) } else { None }
    }

    /// How the number is turned into a deal.
    fn scheme(&self) -> &'static Scheme {
        &SCHEMES[self.scheme]
    }
}

impl From<u64> for DealId {
    /// The deal with this number in the project's own numbering.
    fn from(number: u64) -> Self {
        Self { scheme: 0, number: number.into() }
    }
}

impl FromStr for DealId {
    type Err = DealError;

    /// Reads `SCHEME:N`, or a bare `N` of the project's own numbering.
    fn from_str(text: &str) -> Result<Self, DealError> {
        if text.contains('/') {
            let advice = "a link cannot be used here; give a number such as 7 or greenfelt:815";
            return Err(DealError(format!("{} is not a deal number: {advice}", quoted(text))));
        }
        let (name, digits) = text.split_once(':').unwrap_or((SCHEMES[0].name, text));
        let scheme = SCHEMES.iter().position(|scheme| scheme.name.eq_ignore_ascii_case(name.trim()));
        let scheme = scheme.ok_or_else(|| {
            let names = SCHEMES.each_ref().map(|scheme| scheme.name).join(", ");
            let fault = format!("{} is not a deal number, such as 7 or greenfelt:815", quoted(text));
            DealError(format!("{fault}; choose what comes before the colon from: {names}"))
        })?;
        Self { scheme, number: U256::ZERO }.with_digits(digits)
    }
}

impl fmt::Display for DealId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.scheme().name, self.number)
    }
}

impl fmt::Debug for DealId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "DealId({self})")
    }
}

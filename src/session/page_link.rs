//! The part of the page's address that names a game and a deal: `klondike-3/greenfelt:815`.

use std::fmt;
use std::str::FromStr;

use percent_encoding::percent_decode_str;

use super::playthrough::Playthrough;
use super::rules_key::{game_of_key, rules_key};
use crate::deals::{DealError, DealId};
use crate::rules::Game;

/// What a link to the web page names: a game with its options, and perhaps a deal. It is written as the part
/// of the address after `#`, and read from that part or from the whole address.
///
/// ```
/// use patience::session::PageLink;
///
/// let link: PageLink = "https://example.org/cards/#Klondike-3+passes-2/7".parse()?;
/// assert_eq!(link.to_string(), "klondike-3+passes-2/patience:7");
/// # Ok::<(), patience::DealError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PageLink {
    /// The rules to play by.
    game: Game,
    /// The deal to play. Without one, the page opens the game in progress.
    deal: Option<DealId>,
}

impl PageLink {
    /// The link to a playthrough's game, with its deal if that has a number.
    pub fn to(playthrough: &Playthrough) -> Self {
        Self { game: playthrough.game().clone(), deal: playthrough.deal_id() }
    }

    /// The rules to play by.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The deal to play, if the link names one.
    pub fn deal(&self) -> Option<DealId> {
        self.deal
    }
}

impl FromStr for PageLink {
    type Err = DealError;

    fn from_str(address: &str) -> Result<Self, DealError> {
        let fragment = address.split_once('#').map_or(address, |(_, fragment)| fragment);
        let decoded = percent_decode_str(fragment).decode_utf8_lossy();
        // Some sites add parameters of their own to a link that is shared through them.
        let link = decoded.split(['?', '&']).next().unwrap_or_default().trim_matches(['/', ' ']);
        let (rules, deal) = match link.split_once('/') {
            Some((rules, deal)) => (rules, Some(deal)),
            None => (link, None),
        };
        let game = game_of_key(rules).map_err(DealError::new)?;
        Ok(Self { game, deal: deal.map(str::parse).transpose()? })
    }
}

impl fmt::Display for PageLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&rules_key(&self.game))?;
        match self.deal {
            Some(deal) => write!(f, "/{deal}"),
            None => Ok(()),
        }
    }
}

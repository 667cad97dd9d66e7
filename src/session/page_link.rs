//! The part of the page's address that names a game and a deal, `klondike-3/greenfelt:815`, or a position.

use std::fmt;
use std::str::FromStr;

use percent_encoding::percent_decode_str;

use super::playthrough::Playthrough;
use super::rules_key::{game_of_key, rules_key};
use crate::deals::{DealError, DealId};
use crate::notation::{Format, parse_position, write_position};
use crate::rules::{Game, Position};

/// What stands in place of a deal in the link to the game that is being followed.
const FOLLOWED: &str = "follow";

/// The signs of the text board, each with the one that a link has for it.
const BOARD_SIGNS: [(&str, &str); 4] = [(": ", "="), (":", "="), (" ", "."), ("\n", ",")];

/// What a link names besides its game.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Subject {
    /// Nothing, so the page opens the game in progress.
    InProgress,
    /// A numbered deal.
    Deal(DealId),
    /// A position, card by card.
    Position(Position),
    /// The game on another table that is saved in the browser.
    Followed,
}

/// What a link to the web page names: a game with its options, and perhaps a deal or a position. It is written as
/// the part of the address after `#`, and read from that part or from the whole address.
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
    /// What to open under them.
    subject: Subject,
}

impl PageLink {
    /// The link to a playthrough's game, with its deal if that has a number.
    pub fn to(playthrough: &Playthrough) -> Self {
        Self {
            game: playthrough.game().clone(),
            subject: playthrough.deal_id().map_or(Subject::InProgress, Subject::Deal),
        }
    }

    /// The link that holds a position, with every card that it names. The page has only the standard deck.
    pub fn to_position(position: &Position) -> Self {
        Self { game: position.game().clone(), subject: Subject::Position(position.clone()) }
    }

    /// The link to the game that is being followed under these rules, in the browser that opens it.
    pub fn to_followed(game: &Game) -> Self {
        Self { game: game.clone(), subject: Subject::Followed }
    }

    /// The rules to play by.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The deal to play, if the link names one.
    pub fn deal(&self) -> Option<DealId> {
        if let Subject::Deal(deal) = self.subject { Some(deal) } else { None }
    }

    /// The position to start from, if the link holds one.
    pub fn position(&self) -> Option<&Position> {
        if let Subject::Position(position) = &self.subject { Some(position) } else { None }
    }

    /// Whether it is the link to a followed game.
    pub fn is_to_followed(&self) -> bool {
        self.subject == Subject::Followed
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
        let subject = match deal {
            None => Subject::InProgress,
            Some(FOLLOWED) => Subject::Followed,
            Some(board) if board.contains('=') => {
                let text = board.replace('=', ": ").replace('.', " ").replace(',', "\n");
                Subject::Position(parse_position(&game, &text).map_err(DealError::new)?.into_position())
            }
            Some(deal) => Subject::Deal(deal.parse()?),
        };
        Ok(Self { game, subject })
    }
}

impl fmt::Display for PageLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&rules_key(&self.game))?;
        match &self.subject {
            Subject::InProgress => Ok(()),
            Subject::Deal(deal) => write!(f, "/{deal}"),
            Subject::Followed => write!(f, "/{FOLLOWED}"),
            Subject::Position(position) => {
                let board = write_position(position, Format::Text).unwrap_or_default();
                let in_link = |text: String, &(sign, other): &(&str, &str)| text.replace(sign, other);
                write!(f, "/{}", BOARD_SIGNS.iter().fold(board.trim_end().to_owned(), in_link))
            }
        }
    }
}

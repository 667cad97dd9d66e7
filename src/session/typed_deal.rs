//! A deal as a player types or pastes it: a number, a link or a deck string.

use super::page_link::PageLink;
use super::playthrough::Playthrough;
use super::rules_key::rules_key;
use crate::deals::{DealError, DealId, GreenFeltLink};
use crate::notation::{Format, parse_position, write_position};
use crate::rules::Game;
use crate::text::{clean_up, quoted};

/// What a chat, a forum or a sentence puts before a link.
const OPENING_MARKS: [char; 7] = ['<', '(', '[', '"', '\'', '`', ' '];

/// What they put after one.
const CLOSING_MARKS: [char; 11] = ['>', ')', ']', '"', '\'', '`', ' ', '.', ',', ';', '!'];

/// What other solvers write before a deck string and its colon.
const DECK_LABEL: &str = "Deal";

/// The fewest digits that are taken for a deck string, and not for a number that is out of range.
const FEWEST_DECK_DIGITS: usize = 30;

/// The deal that a player's text names. That is a [number](DealId), a link to a game of Green Felt or to
/// [our page](PageLink), or the deck string of Klondike-Solver and MinimalKlondike. A link is never followed.
///
/// ```
/// use patience::session::TypedDeal;
///
/// let deal = TypedDeal::read(&"klondike-1".parse()?, "https://greenfelt.net/klondike3?game=815")?;
/// assert_eq!(deal.playthrough().deal_name(), Some("greenfelt:815"));
/// assert!(deal.warnings()[0].starts_with("the link is for a draw of 3"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct TypedDeal {
    /// The game, before its first move.
    playthrough: Playthrough,
    /// Where the text asks for other rules than the game's, in words for the user.
    warnings: Vec<String>,
}

impl TypedDeal {
    /// Deals `game` as `text` says. The game decides the rules, whatever a link asks for.
    ///
    /// # Errors
    /// If the text names no deal, or one whose cards are not this game's.
    pub fn read(game: &Game, text: &str) -> Result<Self, DealError> {
        let text = clean_up(text).replace('\n', " ");
        let not_a_number = match text.parse() {
            Ok(number) => return Self::numbered(game, number, None),
            Err(error) => error,
        };
        let text = without_marks(&text);
        if text.contains(['/', '#', '?']) {
            return Self::of_link(game, text);
        }
        match deck_digits(text)? {
            Some(digits) => Self::of_deck_string(game, &digits),
            None => Err(not_a_number),
        }
    }

    /// The game, before its first move.
    pub fn playthrough(&self) -> &Playthrough {
        &self.playthrough
    }

    /// Takes the game, and drops the warnings.
    pub fn into_playthrough(self) -> Playthrough {
        self.playthrough
    }

    /// Where the text asks for other rules than the game's.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The deal with this `number`, and perhaps a warning.
    fn numbered(game: &Game, number: DealId, warning: Option<String>) -> Result<Self, DealError> {
        Ok(Self { playthrough: Playthrough::dealt(game, number)?, warnings: Vec::from_iter(warning) })
    }

    /// The deal of a link to Green Felt or to our page.
    fn of_link(game: &Game, link: &str) -> Result<Self, DealError> {
        if let Some(link) = GreenFeltLink::read(link)? {
            return Self::numbered(game, link.deal(), draw_warning(game, link.draw()));
        }
        match link.parse() {
            Ok(link) => Self::of_page_link(game, &link),
            Err(cause) if link.contains('#') => {
                Err(DealError::new(format_args!("this link names no deal after its #: {cause}")))
            }
            Err(_) => Err(DealError::new(format_args!(
                "{} is not a link to a deal, such as greenfelt.net/klondike?game=815 or one to our page that \
                 ends in #klondike-3/7",
                quoted(link)
            ))),
        }
    }

    /// The deal of a link to our page, whose game must have the same cards as `game`.
    fn of_page_link(game: &Game, link: &PageLink) -> Result<Self, DealError> {
        let theirs = link.game();
        if link.deal().is_none() && link.position().is_none() {
            let example = rules_key(theirs);
            let cause = format!(
                "this link names {} but no deal, as one that ends in #{example}/7 does",
                theirs.title()
            );
            return Err(DealError::new(cause));
        }
        if !theirs.deals_like(game) {
            let deck = if game.deck().is_standard() { "" } else { " on this deck" };
            let cause =
                format!("this link is for {}, and {}{deck} deals other cards", theirs.title(), game.title());
            return Err(DealError::new(cause));
        }
        let is_other_game = theirs.to_string() != game.to_string();
        let warning = is_other_game
            .then(|| format!("the link is for {}, but {} is what is played", theirs.title(), game.title()));
        if let Some(number) = link.deal() {
            return Self::numbered(game, number, warning);
        }
        let board = link.position().and_then(|position| write_position(position, Format::Text).ok());
        let loaded = parse_position(game, &board.unwrap_or_default()).map_err(DealError::new)?;
        Ok(Self {
            playthrough: Playthrough::loaded(loaded.into_position(), None),
            warnings: Vec::from_iter(warning),
        })
    }

    /// The deal of a deck string. It counts as set up, as a position from a file does.
    fn of_deck_string(game: &Game, digits: &str) -> Result<Self, DealError> {
        let loaded = parse_position(game, digits).map_err(|error| {
            let error = error.to_string();
            // The lines after the first show a board, which is no example of a deal.
            let cause = error.lines().next().unwrap_or_default();
            let is_seed = format!("microsoft:{digits}").parse::<DealId>().is_ok();
            let advice = if is_seed { "; for a seed of Microsoft's, put microsoft: before it" } else { "" };
            // The digits are no file, so their line has no number.
            DealError::new(format_args!("{}{advice}", cause.trim_start_matches("line 1: ")))
        })?;
        let playthrough = Playthrough::loaded(loaded.position().clone(), None);
        Ok(Self { playthrough, warnings: loaded.warnings().to_vec() })
    }
}

/// The text without the brackets, quotes and stops around it, or the words of a Markdown or Slack link.
fn without_marks(text: &str) -> &str {
    let text = text.split_once("](").map_or(text, |(_, link)| link);
    let text = text.split_once('|').map_or(text, |(link, _)| link);
    text.trim_start_matches(OPENING_MARKS).trim_end_matches(CLOSING_MARKS)
}

/// The digits of `text`, if it is meant as a deck string.
fn deck_digits(text: &str) -> Result<Option<String>, DealError> {
    let joined = text.replace([' ', '"', '\''], "");
    let labelled = joined.split_once(':').filter(|(label, _)| label.eq_ignore_ascii_case(DECK_LABEL));
    let after_label = labelled.map(|(_, digits)| digits);
    let digits = after_label.unwrap_or(&joined);
    if digits.bytes().take_while(u8::is_ascii_digit).count() < FEWEST_DECK_DIGITS {
        return match after_label {
            Some(digits) => Err(DealError::new(format_args!(
                "{} is no deck string, which has three digits for each card; give a deal's number without \
                 \"{DECK_LABEL}:\"",
                quoted(digits)
            ))),
            None => Ok(None),
        };
    }
    match digits.matches(|sign: char| !sign.is_ascii_digit()).next() {
        Some(sign) => {
            Err(DealError::new(format_args!("the deck string has {}, which is no digit", quoted(sign))))
        }
        None => Ok(Some(digits.to_owned())),
    }
}

/// The warning that a link is for a draw of `theirs`, if `game` has another.
fn draw_warning(game: &Game, theirs: usize) -> Option<String> {
    let ours = game.draw().filter(|&ours| ours != theirs)?;
    Some(format!("the link is for a draw of {theirs}, but this game draws {ours}, and that is what counts"))
}

//! Reading a position, whatever its format.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::check::to_position;
use super::draft::Draft;
use super::error::Location;
use super::foreign::{digits, pysol, sigoden, solvitaire};
use super::lines::labelled;
use super::split::{DealText, Deals};
use super::{NotationError, board_reader, json, json_text};
use crate::rules::{Game, Position};
use crate::text;

/// A position that was read, and what else its file said.
#[derive(Clone, Debug)]
pub struct Loaded {
    /// The cards, checked against the game's.
    position: Position,
    /// The name that the file gives its deal.
    deal: Option<String>,
    /// Where the file disagrees with the game, in words for the user.
    warnings: Vec<String>,
}

impl Loaded {
    /// The position that the file describes.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Takes the position, and drops the deal's name and the warnings.
    pub fn into_position(self) -> Position {
        self.position
    }

    /// The name that the file gives its deal. It is not checked against the cards.
    pub fn deal(&self) -> Option<&str> {
        self.deal.as_deref()
    }

    /// Where the file disagrees with the game in a way that does not stop it being played.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}

/// Reads one position of `game` from a file's bytes. The format is told from the content, and the encoding
/// may be any that [`text::decode`] reads.
///
/// # Errors
/// If the file is in no known format, is over 1 MiB, holds several deals, or does not have exactly
/// the game's cards.
pub fn read_position(game: &Game, file: impl AsRef<[u8]>) -> Result<Loaded, NotationError> {
    read_only_deal(game, &text::read_typed(file.as_ref())?)
}

/// Reads one position of `game` from a string, as [`read_position`] does from bytes. A program that uses
/// only this one is smaller, as it needs no tables of encodings.
///
/// # Errors
/// As for [`read_position`].
pub fn parse_position(game: &Game, text: &str) -> Result<Loaded, NotationError> {
    text::check_size(text.as_bytes())?;
    read_only_deal(game, &text::clean_up(text))
}

/// Reads cleaned-up text, which must hold exactly one deal.
fn read_only_deal(game: &Game, text: &str) -> Result<Loaded, NotationError> {
    let mut deals = Deals::new(text.lines().map(Ok));
    let first = deals.next().expect("a text without deals yields an error")?;
    let second = deals.next().transpose()?;
    // A fault in the first deal, such as a deck string cut in two, is reported before a second deal is.
    let loaded = first.read(game)?;
    match second {
        None => Ok(loaded),
        Some(second) => {
            let cause = "a second deal starts here; a file of several deals is for `patience survey --file`";
            Err(Location::Line(second.first_line).error(cause))
        }
    }
}

/// The warning that a file is for another draw than the game's, if it is.
fn draw_warning(game: &Game, draft: &Draft) -> Option<String> {
    let theirs = draft.draw?;
    let ours = game.draw()?;
    if theirs == ours {
        return None;
    }
    Some(format!(
        "the file is for a draw of {theirs}, but {} draws {ours}, and that is what counts",
        game.name()
    ))
}

impl DealText {
    /// Reads this deal as a position of `game`.
    ///
    /// # Errors
    /// If it is malformed, or does not have exactly the game's cards.
    pub fn read(&self, game: &Game) -> Result<Loaded, NotationError> {
        if let Some(number) = digits::game_number(&self.text) {
            let place = Location::Line(self.first_line);
            let deal = digits::numbered_deal(number, place)?;
            let position = deal.deal(game).map_err(|error| place.error(error))?;
            return Ok(Loaded { position, deal: Some(deal.to_string()), warnings: Vec::new() });
        }
        let mut draft = self.to_draft(game)?;
        draft.hide_face_up_opening(game);
        let position = to_position(game, &draft)?;
        let warnings = Vec::from_iter(draw_warning(game, &draft));
        Ok(Loaded { position, deal: draft.deal, warnings })
    }

    /// Reads the cards, in the format that the text shows.
    fn to_draft(&self, game: &Game) -> Result<Draft, NotationError> {
        if self.text.trim_start().starts_with('{') {
            return self.json_to_draft(game);
        }
        let lines = self.lines();
        let labels: Vec<String> = lines.iter().filter_map(|(_, line)| Some(labelled(line)?.0)).collect();
        if let Some(digits) = digits::deck_string(&self.text) {
            digits::read(game, &digits, Location::Line(self.first_line))
        } else if labels.iter().any(|label| sigoden::is_label(label)) {
            sigoden::read(game, &lines)
        } else if labels.iter().any(|label| pysol::is_label(label)) {
            pysol::read(game, &lines)
        } else {
            board_reader::read(game, &lines)
        }
    }

    /// Reads the cards of our JSON or of Solvitaire's.
    fn json_to_draft(&self, game: &Game) -> Result<Draft, NotationError> {
        let text = self.text.trim_end();
        let line = self.first_line;
        let refuse = |cause| Err(Location::Line(line).error(cause));
        match json_text::parse::<JsonKeys>(text, line)? {
            JsonKeys { ours: Some(_), solvitaire: None } => {
                json_text::parse::<json::JsonInput>(text, line)?.into_draft(game.deck())
            }
            JsonKeys { ours: None, solvitaire: Some(_) } if text.contains("\"##\"") => refuse(
                "this is the output of Solvitaire's --deal-only, which hides the face-down cards as ##",
            ),
            JsonKeys { ours: None, solvitaire: Some(_) } => {
                json_text::parse::<solvitaire::Input>(text, line)?.into_draft(game)
            }
            _ => refuse("a JSON position has either the key \"tableau\" or Solvitaire's \"tableau piles\""),
        }
    }
}

/// The keys that tell the two kinds of JSON apart.
#[derive(Deserialize)]
struct JsonKeys {
    /// Our key for the piles.
    #[serde(rename = "tableau")]
    ours: Option<IgnoredAny>,
    /// Solvitaire's key for the piles.
    #[serde(rename = "tableau piles")]
    solvitaire: Option<IgnoredAny>,
}

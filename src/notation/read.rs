//! Reading a position, whatever its format.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::check::to_position;
use super::deal_text::{DealKind, DealText};
use super::draft::Draft;
use super::error::Location;
use super::example::with_example;
use super::foreign::{digits, minimal, sigoden, solvitaire};
use super::lines::Line;
use super::split::Deals;
use super::typed::Title;
use super::{NotationError, json, json_text, reachable, typed};
use crate::rules::{Game, Position};
use crate::text;

/// A position that was read, and what else its file said.
#[derive(Clone, Debug)]
pub struct Loaded {
    /// The cards, checked against the game's.
    position: Position,
    /// The name that the file gives its deal.
    deal: Option<String>,
    /// What may be a slip in the file, and then how it was read, in words for the user.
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

    /// What the user should be told, though the position can be played: that no game could reach it, that the
    /// file is for another draw, or how something was read that the file leaves unsaid. The gravest come first.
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
    text::check_size(file.as_ref())?;
    read_only_deal(game, &text::decode(file.as_ref())?)
}

/// Reads one position of `game` from a string, as [`read_position`] does from bytes. A program that uses
/// only this one is smaller, as it needs no tables of encodings.
///
/// # Errors
/// As for [`read_position`].
pub fn parse_position(game: &Game, text: &str) -> Result<Loaded, NotationError> {
    text::check_size(text.as_bytes())?;
    read_only_deal(game, text)
}

/// Reads a text that must hold exactly one deal.
fn read_only_deal(game: &Game, text: &str) -> Result<Loaded, NotationError> {
    let text = text::clean_up_with_tabs(text);
    let mut deals = Deals::new(text.lines().map(Ok));
    let first = deals.next().expect("a text without deals yields an error");
    let first = first.map_err(|error| with_example(game, &error))?;
    let second = deals.next();
    // A fault in the first deal, such as a deck string cut in two, is reported before a second deal is.
    let loaded = first.read(game)?;
    match second.transpose()? {
        None => Ok(loaded),
        Some(second) => {
            let cause = "a second deal starts here; a file of several deals is for `patience survey --file`";
            Err(Location::Line(second.first_line()).error(cause))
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

/// What the user is told of a draft, whatever its cards.
fn remarks(game: &Game, draft: &Draft) -> Vec<String> {
    draw_warning(game, draft).into_iter().chain(draft.notes.iter().cloned()).collect()
}

/// Reads the lines that stand above a deal as `titles`, and then the deal.
fn with_titles<'a>(
    game: &Game,
    titles: impl Iterator<Item = Line<'a>>,
    read: impl FnOnce() -> Result<Draft, NotationError>,
) -> Result<Draft, NotationError> {
    let titles: Vec<Title> = titles.map(|line| Title::read(game.deck(), line)).collect::<Result<_, _>>()?;
    let mut draft = read()?;
    // A title may name the draw.
    for title in titles {
        title.add_to(&mut draft);
    }
    Ok(draft)
}

/// Reads lines that are neither JSON nor a deck string.
fn board_to_draft(game: &Game, lines: &[Line<'_>]) -> Result<Draft, NotationError> {
    if let Some(start) = lines.iter().position(|(_, line)| minimal::is_first_line(line)) {
        let (titles, diagram) = lines.split_at(start);
        return with_titles(game, titles.iter().copied(), || minimal::read(game, diagram));
    }
    if let Some(draft) = sigoden::read(game, lines) {
        return draft;
    }
    let mut draft = typed::read(game, lines)?;
    draft.note(sigoden::note_other_direction(lines, &draft));
    Ok(draft)
}

impl DealText {
    /// Reads this deal as a position of `game`.
    ///
    /// # Errors
    /// If it is malformed, or does not have exactly the game's cards.
    pub fn read(&self, game: &Game) -> Result<Loaded, NotationError> {
        let loaded = self.load(game);
        match self.kind() {
            DealKind::Board | DealKind::Digits => loaded.map_err(|error| with_example(game, &error)),
            DealKind::Json | DealKind::Numbered => loaded,
        }
    }

    /// Reads the position, in the format that the text shows.
    fn load(&self, game: &Game) -> Result<Loaded, NotationError> {
        let mut draft = match self.kind() {
            DealKind::Numbered => return self.load_numbered(game),
            DealKind::Board => board_to_draft(game, &self.lines())?,
            DealKind::Json => with_titles(game, self.titles(), || self.json_to_draft(game))?,
            DealKind::Digits => with_titles(game, self.titles(), || digits::read(game, &self.body_lines()))?,
        };
        draft.hide_face_up_opening(game);
        let position = to_position(game, &draft)?;
        let mut warnings = reachable::warnings(&position, &draft);
        warnings.extend(remarks(game, &draft));
        Ok(Loaded { position, deal: draft.deal, warnings })
    }

    /// Deals the position that a line such as `Game: 5` names.
    fn load_numbered(&self, game: &Game) -> Result<Loaded, NotationError> {
        let titles = with_titles(game, self.titles(), || Ok(Draft::default()))?;
        let place = Location::Line(self.first_line());
        let deal = digits::numbered_deal(self.body().trim(), place)?;
        let position = deal.deal(game).map_err(|error| place.error(error))?;
        Ok(Loaded { position, deal: Some(deal.to_string()), warnings: remarks(game, &titles) })
    }

    /// Reads the cards of our JSON or of Solvitaire's.
    fn json_to_draft(&self, game: &Game) -> Result<Draft, NotationError> {
        let text = &self.body().trim_end().replace('\t', " ");
        let line = self.first_line();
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

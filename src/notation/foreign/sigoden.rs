//! The text of sigoden's Klondike solver.

use crate::cards::{Card, Deck};
use crate::list::List;
use crate::notation::NotationError;
use crate::notation::draft::{Draft, DraftStock, Entry};
use crate::notation::error::Location;
use crate::notation::lines::{Line, labelled, set_once};
use crate::notation::typed::Title;
use crate::rules::{Family, Game, Position};
use crate::text::{quoted, uncommented};

/// The most characters in a card's name.
const LONGEST_CARD: usize = 4;

/// The number in a label such as `tableau3`.
fn numbered(label: &str, word: &str) -> Option<usize> {
    label.strip_prefix(word)?.parse().ok()
}

/// Whether a line with this label shows that a board is in this format.
pub(in crate::notation) fn is_label(label: &str) -> bool {
    numbered(label, "tableau").or(numbered(label, "foundation")).is_some() || label == "drawcount"
}

/// Reads a position, unless the lines only have labels like this format's and are a person's own board.
///
/// It matters, as this format alone lists the stock with the first card drawn last.
pub(in crate::notation) fn read(game: &Game, lines: &[Line<'_>]) -> Option<Result<Draft, NotationError>> {
    if !lines.iter().any(|(_, line)| line.trim_start().get(..4).is_some_and(starts_like_label)) {
        return None;
    }
    let lines: Vec<Line<'_>> = lines.iter().map(|&(number, line)| (number, uncommented(line))).collect();
    let rows: Vec<(String, &str)> = lines.iter().filter_map(|(_, line)| labelled(line)).collect();
    let piles = || rows.iter().filter(|(label, _)| numbered(label, "tableau").is_some()).map(|(_, row)| *row);
    let has_symbols = piles().all(|row| row.is_empty() || !row.is_ascii());
    let is_exact = has_symbols && !has_spaced_label(&lines) && piles().next().is_some();
    let has_draw = rows.iter().any(|(label, _)| label == "drawcount");
    let has_bar = piles().any(|row| row.contains('|'));
    if !is_exact && !has_draw && !has_bar {
        return None;
    }
    let lists_stock = rows.iter().any(|(label, row)| label == "stock" && !row.is_ascii());
    let mut reader = Reader { piles: vec![None; Family::Klondike.piles()], ..Reader::default() };
    let read = lines.iter().try_for_each(|&line| reader.read_line(game, line));
    match read {
        // Only a person leaves the stock out while cards are missing.
        Ok(()) => Some(reader.finish(is_exact && (has_bar || has_draw)))
            .filter(|draft| is_exact || is_whole(game, draft))
            .map(Ok),
        Err(error) => (is_exact && lists_stock).then_some(Err(error)),
    }
}

/// Whether four letters start `Tableau` or `DrawCount`, one of which every such file has.
fn starts_like_label(start: &str) -> bool {
    start.eq_ignore_ascii_case("tabl") || start.eq_ignore_ascii_case("draw")
}

/// Whether a line has a space in its label, as `Tableau 1:` has and that program's never have.
fn has_spaced_label(lines: &[Line<'_>]) -> bool {
    lines.iter().any(|(_, line)| {
        line.get(.."tableau ".len()).is_some_and(|start| start.eq_ignore_ascii_case("tableau "))
    })
}

/// Whether a draft lists a stock, or needs none.
fn is_whole(game: &Game, draft: &Draft) -> bool {
    matches!(&draft.stock, DraftStock::Cards(cards) if !cards.is_empty())
        || draft.entries().count() >= game.cards().len()
}

/// The note for a board that has this format's labels, but was read as a person's with its stock the other way.
pub(in crate::notation) fn note_other_direction(lines: &[Line<'_>], draft: &Draft) -> Option<String> {
    let DraftStock::Cards(stock) = &draft.stock else { return None };
    let is_pile = |line| labelled(line).is_some_and(|(label, _)| numbered(&label, "tableau").is_some());
    let is_in_doubt = draft.first_pile > 0
        && stock.iter().any(|entry| entry.card.is_some() && !entry.face_down)
        && lines.iter().any(|(_, line)| is_pile(line));
    is_in_doubt.then(|| "the stock is read with the first card drawn first, unlike in sigoden's text".into())
}

/// A position, as far as it has been read.
#[derive(Default)]
struct Reader {
    /// Each pile, once its line has come.
    piles: Vec<Option<Vec<Entry>>>,
    /// The stock as it is written, once its line has come.
    stock: Option<Vec<Entry>>,
    /// The waste, once its line has come.
    waste: Option<Vec<Entry>>,
    /// The draw count, once its line has come.
    draw: Option<usize>,
    /// The foundations, and what the titles say.
    draft: Draft,
}

impl Reader {
    /// Reads one line. That program skips a line that it does not know, and so do we if it is a title.
    fn read_line(&mut self, game: &Game, (line_number, line): Line<'_>) -> Result<(), NotationError> {
        let deck = game.deck();
        let (label, row) = labelled(line).unwrap_or_default();
        let place = Location::Line(line_number);
        let cards = || packed_cards(deck, &row.replace('|', ""), false, place);
        if let Some(number) = numbered(&label, "tableau") {
            let Some(slot) = number.checked_sub(1).and_then(|pile| self.piles.get_mut(pile)) else {
                return Err(place.error(format!("there is no Tableau{number}: they are 1 to 7")));
            };
            set_once(slot, pile_cards(deck, row, place)?, &format!("Tableau{number}"), place)
        } else if numbered(&label, "foundation").is_some() {
            self.draft.foundations.extend(cards()?.last().map(|top| top.with_cards_under(game)));
            Ok(())
        } else if label == "stock" {
            set_once(&mut self.stock, cards()?, "the stock", place)
        } else if label == "waste" {
            set_once(&mut self.waste, cards()?, "the waste", place)
        } else if label == "drawcount" {
            let draw =
                row.parse().map_err(|_| place.error(format!("{} is not a draw count", quoted(row))))?;
            set_once(&mut self.draw, draw, "the draw count", place)
        } else {
            Title::read(deck, (line_number, line)).map(|title| title.add_to(&mut self.draft))
        }
    }

    /// The position. Unless it is exactly as that program writes it, a note says which way the stock runs.
    fn finish(mut self, is_exact: bool) -> Draft {
        let stock: Vec<Entry> = self.stock.into_iter().flatten().rev().collect();
        if !is_exact && stock.len() > 1 {
            self.draft.note(Some("this is read as sigoden's text, whose stock is drawn from its end".into()));
        }
        Draft {
            piles: self.piles.into_iter().map(Option::unwrap_or_default).collect(),
            stock: DraftStock::Cards(stock),
            waste: self.waste.unwrap_or_default(),
            draw: self.draw.or(self.draft.draw).or(Some(1)),
            first_pile: 1,
            ..self.draft
        }
    }
}

/// Reads a pile: the face-down cards, a bar, and the face-up ones.
fn pile_cards(deck: &Deck, row: &str, place: Location) -> Result<Vec<Entry>, NotationError> {
    let (down, up) = row.split_once('|').unwrap_or((row, ""));
    Ok([packed_cards(deck, down, true, place)?, packed_cards(deck, up, false, place)?].concat())
}

/// Reads cards that may be written with nothing between them, as in `K♠Q♥`.
fn packed_cards(
    deck: &Deck,
    row: &str,
    face_down: bool,
    place: Location,
) -> Result<Vec<Entry>, NotationError> {
    let mut entries = Vec::new();
    let mut word = String::new();
    // Characters are gathered until they name a card.
    for sign in row.chars().filter(|sign| !" \t,".contains(*sign)) {
        word.push(sign);
        if deck.parse(&word).is_some() || word.chars().count() == LONGEST_CARD {
            entries.push(Entry::read(deck, &word, face_down, place)?);
            word.clear();
        }
    }
    if word.is_empty() {
        Ok(entries)
    } else {
        Err(place.error(format!("{} is not a card of this deck", quoted(&word))))
    }
}

/// Writes a Klondike position, or says what the format lacks.
pub(in crate::notation) fn write(position: &Position) -> Result<String, &'static str> {
    let draw = position.game().draw().filter(|draw| [1, 3].contains(draw));
    let draw = draw.ok_or("it is for Klondike with a draw of 1 or 3")?;
    let mut lines = Vec::new();
    // The format leaves out the line of whatever is empty.
    for (label, cards) in [("Stock", position.stock()), ("Waste", position.waste())] {
        if !cards.is_empty() {
            lines.push(format!("{label}: {}", packed_names(cards)));
        }
    }
    // A foundation is given by its top card.
    for (number, foundation) in (1..).zip(position.foundations()) {
        if let Some(&top) = foundation.cards().front() {
            lines.push(format!("Foundation{number}: {}", name(top)));
        }
    }
    // A bar parts a pile's face-down cards from its face-up ones.
    for (number, pile) in (1..).zip(position.piles()) {
        if !pile.is_empty() {
            let face_down = packed_names(pile.face_down());
            lines.push(format!("Tableau{number}: {face_down}|{}", packed_names(pile.face_up())));
        }
    }
    lines.push(format!("DrawCount: {draw}"));
    Ok(lines.join("\n") + "\n")
}

/// A list's cards with nothing between them, bottom card first.
fn packed_names<C: Copy + Into<Option<Card>>>(cards: &List<C>) -> String {
    cards.iter_reversed().filter_map(|&card| card.into()).map(name).collect()
}

/// A standard card as one character for its rank and one for its suit.
fn name(card: Card) -> String {
    let deck = Deck::standard();
    deck.short_rank_code(card.rank()).chars().chain(deck.suit_symbol(card.suit())).collect()
}

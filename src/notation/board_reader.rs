//! Reading the line-by-line board as a position.

use super::NotationError;
use super::draft::{Draft, DraftStock, Entry, no_such_pile};
use super::error::Location;
use super::lines::{Line, cards_in_row, labelled, set_once};
use crate::rules::Game;
use crate::text::quoted;

/// Whether a line of the board may start with this label: a pile's number, a suit, or one of our words.
pub(super) fn is_label(label: &str) -> bool {
    let is_pile = (1..=2).contains(&label.len()) && label.bytes().all(|byte| byte.is_ascii_digit());
    let is_suit = label.chars().count() == 1;
    is_pile || is_suit || ["stock", "waste", "pass"].contains(&label)
}

/// Reads a board, whose lines may come in any order.
pub(super) fn read(game: &Game, lines: &[Line<'_>]) -> Result<Draft, NotationError> {
    let mut reader = BoardReader::new(game);
    // The first line at fault ends the reading.
    for &(number, line) in lines {
        reader.read_line(line, Location::Line(number))?;
    }
    reader.finish()
}

/// A board, as far as it has been read.
struct BoardReader<'a> {
    /// Gives the deck and the number of piles.
    game: &'a Game,
    /// Each pile, once its line has come.
    piles: Vec<Option<Vec<Entry>>>,
    /// The foundations, in the order of their lines.
    foundations: Vec<Vec<Entry>>,
    /// The stock, once its line has come.
    stock: Option<DraftStock>,
    /// The waste, once its line has come.
    waste: Option<Vec<Entry>>,
    /// The pass and its line, once that has come.
    pass: Option<(u32, Location)>,
}

impl<'a> BoardReader<'a> {
    /// A reader that has seen no line yet.
    fn new(game: &'a Game) -> Self {
        let piles = vec![None; game.piles()];
        Self { game, piles, foundations: Vec::new(), stock: None, waste: None, pass: None }
    }

    /// Reads one line, as its label says.
    fn read_line(&mut self, line: &str, place: Location) -> Result<(), NotationError> {
        let not_a_line =
            || place.error(format!("{} is not a line of a board, such as \"3: X X H_7\"", quoted(line)));
        let (label, row) = labelled(line).ok_or_else(not_a_line)?;
        let cards = || cards_in_row(self.game.deck(), row, place);
        match label.as_str() {
            // The prompt comes along when a board is copied from a game.
            "move" => Ok(()),
            "stock" => self.set_stock(row, place),
            "waste" => set_once(&mut self.waste, cards()?, "the waste", place),
            "pass" => self.set_pass(row, place),
            _ => match (label.parse::<usize>(), label.parse::<char>()) {
                (Ok(pile), _) => self.set_pile(pile, cards()?, place),
                (_, Ok(sign)) => self.add_foundation(sign, cards()?, place),
                _ => Err(not_a_line()),
            },
        }
    }

    /// The draft, if every pile has had its line.
    fn finish(self) -> Result<Draft, NotationError> {
        if let Some(pile) = self.piles.iter().position(Option::is_none) {
            let name = self.game.name();
            let advice =
                format!("{name} has {} piles, and an empty one is written \"{pile}:\"", self.piles.len());
            return Err(NotationError(format!("pile {pile} has no line: {advice}")));
        }
        Ok(Draft {
            piles: self.piles.into_iter().flatten().collect(),
            foundations: self.foundations,
            stock: self.stock.unwrap_or(DraftStock::TheRest),
            waste: self.waste.unwrap_or_default(),
            pass: self.pass,
            ..Draft::default()
        })
    }

    /// Reads the stock, which is a count or its cards.
    fn set_stock(&mut self, row: &str, place: Location) -> Result<(), NotationError> {
        let stock = match row.parse() {
            Ok(count) => DraftStock::Unknown(count, place),
            Err(_) => DraftStock::Cards(cards_in_row(self.game.deck(), row, place)?),
        };
        set_once(&mut self.stock, stock, "the stock", place)
    }

    /// Reads the number of the pass.
    fn set_pass(&mut self, row: &str, place: Location) -> Result<(), NotationError> {
        let Ok(pass) = row.parse() else {
            return Err(place.error(format!("{} is not a pass's number", quoted(row))));
        };
        set_once(&mut self.pass, (pass, place), "the pass", place)
    }

    /// Keeps a pile's cards.
    fn set_pile(&mut self, pile: usize, cards: Vec<Entry>, place: Location) -> Result<(), NotationError> {
        let Some(slot) = self.piles.get_mut(pile) else {
            return Err(place.error(no_such_pile(self.game, pile)));
        };
        set_once(slot, cards, &format!("pile {pile}"), place)
    }

    /// Keeps the foundation of the suit that `sign` names. Its top card may stand for all of it.
    fn add_foundation(
        &mut self,
        sign: char,
        cards: Vec<Entry>,
        place: Location,
    ) -> Result<(), NotationError> {
        let deck = self.game.deck();
        let Some(suit) = deck.parse_suit(sign) else {
            return Err(place.error(format!("the deck has no suit {}", quoted(&sign.to_string()))));
        };
        if let Some(stray) = cards.iter().filter_map(|entry| entry.card).find(|card| card.suit() != suit) {
            let card = stray.display(deck);
            return Err(
                place.error(format!("{card} cannot lie on the foundation of {}", deck.suit_code(suit)))
            );
        }
        self.foundations.push(match cards[..] {
            [top] => top.with_cards_under(self.game),
            _ => cards,
        });
        Ok(())
    }
}

//! Reading the stock, as its cards or its size, and the waste.

use std::iter::repeat_n;

use super::labels::{Label, StockName};
use super::spots::{self, Spot, TOO_MANY};
use super::statements::Statement;
use super::style::Style;
use super::token::{Kind, Order, Token};
use crate::notation::NotationError;
use crate::notation::dealt::Dealt;
use crate::notation::draft::{Draft, DraftStock, Entry};
use crate::rules::Game;
use crate::text::counted;

/// The words for what Spider's stock is dealt in.
const ROW_WORDS: [&str; 4] = ["row", "rows", "deal", "deals"];

/// The words for a stock of which nothing is said.
const UNKNOWN_WORDS: [&str; 5] = ["?", "unknown", "hidden", "rest", "full"];

/// Which end some tokens say is written first.
pub(super) fn order(tokens: &[Token<'_>]) -> Option<Order> {
    tokens.iter().find_map(|token| match token.kind {
        Kind::Order(order) => Some(order),
        _ => None,
    })
}

/// The cards of some tokens, as they are written.
fn cards<'a>(style: &Style, tokens: &[Token<'a>]) -> Result<Vec<Spot<'a>>, NotationError> {
    spots::without_gaps(&spots::read(style, tokens)?)
}

/// Reads the waste, bottom card first. It is written in the `usual` order unless it names another.
/// With a size, as in `9S (7 cards)` or `(7): 9S`, the cards that it does not name are unknown.
pub(super) fn waste(style: &Style, tokens: &[Token<'_>], usual: Order) -> Result<Vec<Entry>, NotationError> {
    let is_size = |at: &usize| {
        let has_unit = tokens.get(at + 1).is_some_and(|unit| unit.is_one_of(&["card", "cards"]));
        tokens[*at].number().is_some() && (has_unit || tokens.len() == 1)
    };
    let (in_label, rest) = spots::count_in_label(tokens).unzip();
    let mut listed = rest.unwrap_or(tokens).to_vec();
    let size = in_label.or_else(|| (0..tokens.len()).find(is_size).map(|at| listed.remove(at)));
    let mut waste = spots::stacked(&cards(style, &listed)?, order(tokens).unwrap_or(usual));
    if let Some(size) = size {
        let unknown =
            size.number().and_then(|len| len.checked_sub(waste.len())).filter(|&len| len < TOO_MANY);
        let unknown = unknown.ok_or_else(|| size.place().error("the waste's size does not fit its cards"))?;
        waste.splice(..0, repeat_n(Entry { card: None, face_down: true, place: size.place() }, unknown));
    }
    Ok(waste)
}

/// Puts unknown cards under a waste of which only the cards that show are written, as a phone has it. That takes a
/// stock that is counted, and room among the cards that were dealt there.
pub(super) fn fill_waste(game: &Game, dealt: &Dealt, draft: &mut Draft) {
    let (DraftStock::Unknown(stock, _), Some(&lowest)) = (&draft.stock, draft.waste.first()) else { return };
    let missing = dealt.total().saturating_sub(draft.entries().count()).saturating_sub(*stock);
    let only_shows = lowest.card.is_some() && Some(draft.waste.len()) <= game.draw();
    if missing > 0 && only_shows && stock + draft.waste.len() + missing <= dealt.stock_len() {
        draft.waste.splice(..0, repeat_n(Entry { card: None, face_down: true, ..lowest }, missing));
        let cards = counted(missing, "card");
        draft.note(Some(format!("the board lacks {cards}, taken to lie unseen at the bottom of the waste")));
    }
}

/// Reads the stock from `tokens`, which are those of its `statement` or the end of them.
pub(super) fn read(
    game: &Game,
    style: &Style,
    statement: &Statement<'_>,
    tokens: &[Token<'_>],
) -> Result<DraftStock, NotationError> {
    let (size, rest) = size(game, statement, tokens);
    let mut words = rest.iter().filter(|token| !token.is_filler() && !token.is_sign("()."));
    let is_unknown =
        |word: &Token<'_>| word.is_one_of(&UNKNOWN_WORDS) && !matches!(word.kind, Kind::Hidden(_));
    if words.next().is_some_and(is_unknown) && words.next().is_none() {
        return Ok(size.map_or(DraftStock::TheRest, |size| DraftStock::Unknown(size, statement.place())));
    }
    let mut entries = spots::entries(&cards(style, rest)?);
    if order(tokens) == Some(Order::BottomFirst) {
        entries.reverse();
    }
    match size {
        Some(size) if entries.is_empty() => Ok(DraftStock::Unknown(size, statement.place())),
        Some(size) if size != entries.len() => {
            let cause = format!(
                "the stock is said to have {}, but it lists {}",
                counted(size, "card"),
                entries.len()
            );
            Err(statement.place().error(cause))
        }
        _ => Ok(DraftStock::Cards(entries)),
    }
}

/// The number of cards that `tokens` start with, as in `24`, `(24 cards)` or `5 rows`, and the tokens after it.
fn size<'t, 'a>(
    game: &Game,
    statement: &Statement<'_>,
    tokens: &'t [Token<'a>],
) -> (Option<usize>, &'t [Token<'a>]) {
    let at = usize::from(tokens.first().is_some_and(|token| token.is_sign("([")));
    let Some(count) = tokens.get(at).and_then(Token::number) else { return (None, tokens) };
    let is_rows = |token: &Token<'_>| !game.has_waste() && token.is_one_of(&ROW_WORDS);
    let is_unit = |token: &&Token<'_>| token.is_filler() || token.is_sign(")]") || is_rows(token);
    let after = &tokens[at + 1..];
    let (units, rest) = after.split_at(after.iter().take_while(is_unit).count());
    // Fewer cards than a row cannot be Spider's stock, so a bare 5 is five rows.
    let is_too_few = count < game.piles() && !units.iter().any(|unit| unit.is_one_of(&["card", "cards"]));
    let names_rows = statement.label == Label::Stock(StockName::Rows) || units.iter().any(is_rows);
    let counts_rows = !game.has_waste() && (names_rows || is_too_few);
    (Some(if counts_rows { count.saturating_mul(game.piles()) } else { count }), rest)
}

//! Reading the foundations: `2H AS`, `H-2 S-A`, `Hearts: 2`, `H: AH 2H`.

use std::iter::repeat_n;

use super::labels::Label;
use super::spots::TOO_MANY;
use super::statements::Statement;
use super::token::{Kind, Token};
use crate::cards::{Card, Deck, Rank, Suit};
use crate::notation::NotationError;
use crate::notation::draft::{Entry, foundation_order};
use crate::rules::Game;
use crate::text::quoted;

/// The words that may stand among the foundations and add nothing to them.
const ASIDES: [&str; 7] = ["suit", "suits", "foundation", "foundations", "yet", "all", "to"];

/// The cards of a statement, as far as it has been read.
struct Reader<'a> {
    /// Gives the deck, and how a suit gets home.
    game: &'a Game,
    /// Whether the statement starts with a suit, so that each card must be of the suit named before it.
    is_by_suit: bool,
    /// The suit of one-suit Spider, in which a number can count the finished suits.
    only_suit: Option<Suit>,
    /// The suit that was named last.
    suit: Option<Suit>,
    /// The cards so far.
    cards: Vec<Card>,
}

/// The foundations that a statement gives, each bottom card first. `shown` is the suit of a card on the board.
pub(super) fn read(
    game: &Game,
    statement: &Statement<'_>,
    shown: Option<Suit>,
) -> Result<Vec<Vec<Entry>>, NotationError> {
    let is_by_suit = statement.label == Label::Suit;
    let only_suit = shown.filter(|_| game.usual_suits().len() == 1);
    let mut reader = Reader { game, is_by_suit, only_suit, suit: None, cards: Vec::new() };
    let tokens = &statement.tokens;
    // A suit may be followed by its cards, its ranks or a number.
    for (at, token) in tokens.iter().enumerate().filter(|&(at, _)| !starts_range(game, &tokens[at..])) {
        reader.push(token, at > 0 && !tokens[at - 1].is_card(), tokens.get(at + 1))?;
    }
    let mut foundations = Vec::new();
    // Cards of one suit that stand together are one foundation, or the tops of several.
    for cards in reader.cards.chunk_by(|one, other| one.suit() == other.suit()) {
        foundations.extend(of_one_suit(game, statement, cards)?);
    }
    Ok(foundations)
}

impl Reader<'_> {
    /// Reads one token, which `next` follows. If it may be the value of the suit before it, a rank is no suit.
    fn push(
        &mut self,
        token: &Token<'_>,
        may_be_value: bool,
        next: Option<&Token<'_>>,
    ) -> Result<(), NotationError> {
        let deck = self.game.deck();
        let is_label = next.is_some_and(|next| next.is_sign(":"));
        let is_rank = may_be_value
            && self.suit.is_some()
            && token.rank(deck).is_some()
            && !next.is_some_and(|next| next.is_sign("-"));
        match token.kind {
            Kind::Word | Kind::Marks(..) if is_label && token.text.chars().count() == 1 => {
                self.suit = Some(suit_of(deck, token)?)
            }
            Kind::Suit(suit) if !is_rank => self.push_suit(suit, next),
            Kind::Card(card) => self.push_card(token, card)?,
            Kind::Marks('[', _) => {}
            Kind::Marks(..) | Kind::Hidden(_) => {
                return Err(token.place().error("a card on a foundation cannot be unknown"));
            }
            _ if token.is_sign(":-=.()[]<>|/&") || token.means_empty() || token.is_filler() => {}
            _ if token.is_one_of(&ASIDES) || is_empty_suit(deck, token) => {}
            _ => self.push_height(token)?,
        }
        Ok(())
    }

    /// Notes a suit. In a list of Spider's finished suits, its name alone stands for one.
    fn push_suit(&mut self, suit: Suit, next: Option<&Token<'_>>) {
        self.suit = Some(suit);
        let stands_alone = next.is_none_or(|next| matches!(next.kind, Kind::Suit(_)) || next.is_filler());
        if self.game.sends_whole_suits() && !self.is_by_suit && stands_alone {
            self.cards.extend(self.game.deck().cards_of(suit).next());
        }
    }

    /// Adds a card that is written out.
    fn push_card(&mut self, token: &Token<'_>, card: Card) -> Result<(), NotationError> {
        let deck = self.game.deck();
        if let Some(suit) = self.suit.filter(|&suit| self.is_by_suit && suit != card.suit()) {
            let cause =
                format!("{} cannot lie on the foundation of {}", card.display(deck), deck.suit_code(suit));
            return Err(token.place().error(cause));
        }
        self.cards.push(card);
        Ok(())
    }

    /// Adds what a rank or a number says of the suit before it. In Spider, a number counts finished suits.
    fn push_height(&mut self, token: &Token<'_>) -> Result<(), NotationError> {
        let deck = self.game.deck();
        let rank = token.rank(deck);
        let count = token.number().filter(|_| rank.is_none() || self.game.sends_whole_suits());
        if count == Some(0) {
            return Ok(());
        }
        let finished =
            count.filter(|&count| self.game.sends_whole_suits() && count < TOO_MANY / deck.ranks().len());
        let suit =
            self.suit.or(self.only_suit.filter(|_| finished.is_some())).ok_or_else(|| token.not_a_card())?;
        if let Some(finished) = finished {
            let is_end = |rank: Rank| rank.index() == 0 || rank.index() + 1 == deck.suit_len(suit);
            if finished > 1 && rank.is_some_and(is_end) {
                return Err(token
                    .place()
                    .error(format!("{finished} could be a rank or a count: name the card")));
            }
            self.cards.extend(deck.cards_of(suit).take(1).flat_map(|lowest| repeat_n(lowest, finished)));
            return Ok(());
        }
        let counted = || deck.ranks().nth(count? - 1).filter(|_| counts_like_ranks(deck));
        let card = rank.or_else(counted).and_then(|rank| deck.card(suit, rank));
        self.cards.push(card.ok_or_else(|| token.not_a_card())?);
        Ok(())
    }
}

/// Whether `tokens` start with a range such as `AH-3H` or `ace to 3`, of which only the end matters.
fn starts_range(game: &Game, tokens: &[Token<'_>]) -> bool {
    let [first, sign, last, ..] = tokens else { return false };
    let is_span = sign.is_one_of(&["to"]) || (sign.is_sign("-") && first.touches(sign) && sign.touches(last));
    is_span
        && match (first.kind, last.kind) {
            (Kind::Card(first), Kind::Card(last)) => {
                first != last && foundation_order(game, last.suit())[0] == first
            }
            (Kind::Word, Kind::Word) => {
                game.has_waste() && first.rank(game.deck()).is_some_and(|rank| rank.index() == 0)
            }
            _ => false,
        }
}

/// Whether a token is a suit and a zero, as `H0` is.
fn is_empty_suit(deck: &Deck, token: &Token<'_>) -> bool {
    token.text.strip_suffix('0').and_then(|suit| deck.parse_suit(suit.parse().ok()?)).is_some()
}

/// The suit whose code or symbol a token is.
fn suit_of(deck: &Deck, token: &Token<'_>) -> Result<Suit, NotationError> {
    let suit = token.text.parse().ok().and_then(|sign| deck.parse_suit(sign));
    suit.ok_or_else(|| token.place().error(format!("the deck has no suit {}", quoted(token.text))))
}

/// Whether each rank that is a number is also the number of cards up to it, so that `11` can only be one card.
fn counts_like_ranks(deck: &Deck) -> bool {
    deck.ranks()
        .all(|rank| deck.rank_code(rank).parse().ok().is_none_or(|code: usize| code == rank.index() + 1))
}

/// The foundations that some `cards` of one suit make. What makes none is left for the checks to refuse.
fn of_one_suit(
    game: &Game,
    statement: &Statement<'_>,
    cards: &[Card],
) -> Result<Vec<Vec<Entry>>, NotationError> {
    let entry = |&card: &Card| Entry { card: Some(card), face_down: false, place: statement.place() };
    let order = foundation_order(game, cards[0].suit());
    let is_whole_or_start = |len: usize| len == order.len() || !game.sends_whole_suits();
    let start = order.get(..cards.len()).filter(|start| is_whole_or_start(start.len()));
    let run = start.filter(|start| *start == cards || start.iter().rev().eq(cards));
    let may_be_tops = if game.sends_whole_suits() {
        cards.iter().all(|&card| card == cards[0])
    } else {
        cards.len() == 1 || (statement.label == Label::Foundations && cards.len() <= game.deck().copies())
    };
    match run {
        Some(_) if may_be_tops && cards.len() > 1 => {
            Err(statement
                .error("could be one foundation or the tops of several: give each a line of its own"))
        }
        Some(run) => Ok(vec![run.iter().map(entry).collect()]),
        // The table draws a finished Spider suit as its highest card, though its lowest is on top.
        None if game.sends_whole_suits() => {
            if !may_be_tops || ![order.first(), order.last()].contains(&cards.first()) {
                return Err(statement.error("is no finished suit: give its highest card, or all of them"));
            }
            Ok(vec![order.iter().map(entry).collect(); cards.len()])
        }
        None if may_be_tops => Ok(cards.iter().map(|top| entry(top).with_cards_under(game)).collect()),
        None => Ok(vec![cards.iter().map(entry).collect()]),
    }
}

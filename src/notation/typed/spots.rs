//! Reading a row of tokens as cards and gaps, each with its spot on the line.

use super::style::Style;
use super::token::{Kind, Order, Token};
use crate::cards::{Card, Deck};
use crate::notation::NotationError;
use crate::notation::draft::Entry;
use crate::sorting::Arrange;

/// More cards than any game has, as Spider plays with two packs of a deck.
pub(super) const TOO_MANY: usize = 2 * Deck::MAX_CARDS + 1;

/// A card, or a sign that there is none.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spot<'a> {
    /// The card, unless this is a gap.
    pub(super) entry: Option<Entry>,
    /// What stands for it.
    pub(super) token: Token<'a>,
    /// Whether a `+` says that it lies face up.
    has_plus: bool,
    /// Whether it is the first after a bar that ends the face-down cards.
    follows_bar: bool,
}

impl<'a> Spot<'a> {
    /// The gap that `token` stands for.
    pub(super) fn gap(token: Token<'a>) -> Self {
        Self { entry: None, token, has_plus: false, follows_bar: false }
    }

    /// Whether it holds no card.
    pub(super) fn is_gap(&self) -> bool {
        self.entry.is_none()
    }
}

/// Reads tokens one at a time, and keeps what a sign says of the cards after it.
struct Reader<'s, 'a> {
    /// What the signs mean.
    style: &'s Style,
    /// The cards and gaps so far.
    spots: Vec<Spot<'a>>,
    /// The bracket that is open.
    bracket: Option<Token<'a>>,
    /// The `+`, `-` or `|` that applies to the next card.
    prefix: Option<char>,
}

/// The number in brackets that ends a label, as in `Waste (3):`, and the tokens after its colon.
pub(super) fn count_in_label<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<(Token<'a>, &'t [Token<'a>])> {
    let [open, count, close, colon, rest @ ..] = tokens else { return None };
    let is_count =
        open.is_sign("([") && count.number().is_some() && close.is_sign(")]") && colon.is_sign(":");
    is_count.then_some((*count, rest))
}

/// The cards and gaps of a row. If its label has a count and it shows its own face-down cards, as in
/// `Pile 3 (3): X X 4S`, that count is of all its cards.
pub(super) fn read<'a>(style: &Style, tokens: &[Token<'a>]) -> Result<Vec<Spot<'a>>, NotationError> {
    let Some((count, rest)) = count_in_label(tokens) else { return read_listed(style, tokens) };
    let spots = read_listed(style, rest)?;
    let listed = entries(&spots);
    if !listed.iter().any(|entry| entry.face_down) {
        return read_listed(style, tokens);
    }
    let cause = format!("the number in brackets is not that of the {} cards after it", listed.len());
    if count.number() == Some(listed.len()) { Ok(spots) } else { Err(count.place().error(cause)) }
}

/// The cards and gaps that some tokens stand for.
fn read_listed<'a>(style: &Style, tokens: &[Token<'a>]) -> Result<Vec<Spot<'a>>, NotationError> {
    let mut reader = Reader { style, spots: Vec::new(), bracket: None, prefix: None };
    let mut first = 0;
    // A number in brackets at the start counts the hidden cards, as in `(3) 6D`.
    if let [open, count, close, _, ..] = tokens
        && let Some(len) = count.number().filter(|_| open.is_sign("([") && close.is_sign(")]"))
    {
        reader.push_hidden(Token { kind: Kind::Hidden(len), ..*count }, len)?;
        first = 3;
    }
    // Words such as `on top` are true of the only named card, and of the last.
    let cards = tokens.iter().filter(|token| token.is_card()).count();
    let last_card = tokens.iter().rposition(Token::is_card).filter(|_| cards > 1).unwrap_or(0);
    let is_needless = |at: usize| {
        at >= last_card && cards > 0 && tokens[at].is_one_of(&["on", "top"]) && !tokens[at].is_card()
    };
    // What a sign means depends on what it touches.
    for at in (first..tokens.len()).filter(|&at| !is_needless(at)) {
        reader.push(at.checked_sub(1).map(|before| &tokens[before]), tokens[at], tokens.get(at + 1))?;
    }
    match reader.bracket {
        Some(open) => Err(open.place().error("a bracket is not closed")),
        None => Ok(reader.spots),
    }
}

impl<'a> Reader<'_, 'a> {
    /// Reads one token, which stands between these two.
    fn push(
        &mut self,
        before: Option<&Token<'_>>,
        token: Token<'a>,
        after: Option<&Token<'_>>,
    ) -> Result<(), NotationError> {
        let is_suffix = before.is_some_and(|before| before.touches(&token));
        let is_prefix = after.is_some_and(|after| token.touches(after) && after.holds_cards());
        match token.kind {
            Kind::Card(card) => self.push_card(token, Some(card)),
            // By themselves, two brackets are an empty list.
            Kind::Marks('[', _) if !self.style.box_is_card || (before.is_none() && after.is_none()) => {}
            Kind::Marks(mark, len) => self.push_hidden(token, self.style.cards_in_run(mark, len))?,
            Kind::Hidden(len) => self.push_hidden(token, len)?,
            Kind::Sign('>') if before.is_none() => {}
            Kind::Sign('(' | '<' | '[' | ')' | '>' | ']') => self.push_bracket(token)?,
            Kind::Sign('+') if is_prefix && self.style.plus_is_face_up => self.prefix = Some('+'),
            Kind::Sign('-') if is_prefix && self.style.dash_is_face_down => self.prefix = Some('-'),
            Kind::Sign('|') if self.style.bar_ends_face_down => self.prefix = Some('|'),
            Kind::Sign('-' | '.') if !is_suffix || before.is_some_and(|t| t.is_sign("|")) => {
                self.spots.push(Spot::gap(token))
            }
            Kind::Sign('-' | '.' | '+' | '|' | '/' | ':' | '•' | '·' | '&') | Kind::Order(_) => {}
            _ if token.means_empty() => self.spots.push(Spot::gap(token)),
            _ if token.is_filler() => {}
            _ => return Err(token.not_a_card()),
        }
        Ok(())
    }

    /// Opens or closes the brackets around face-down cards.
    fn push_bracket(&mut self, token: Token<'a>) -> Result<(), NotationError> {
        let opens = token.is_sign("(<[");
        if opens == self.bracket.is_some() {
            return Err(token.place().error("the brackets do not match"));
        }
        self.bracket = opens.then_some(token);
        Ok(())
    }

    /// Adds a card, or one that is not known.
    fn push_card(&mut self, token: Token<'a>, card: Option<Card>) {
        let prefix = self.prefix.take();
        let face_down = card.is_none() || self.bracket.is_some() || prefix == Some('-');
        let entry = Some(Entry { card, face_down, place: token.place() });
        self.spots.push(Spot {
            entry,
            token,
            has_plus: prefix == Some('+'),
            follows_bar: prefix == Some('|'),
        });
    }

    /// Adds `len` cards that are not known.
    fn push_hidden(&mut self, token: Token<'a>, len: usize) -> Result<(), NotationError> {
        if len >= TOO_MANY {
            return Err(token.place().error(format!("no game has {len} cards")));
        }
        // They all have the one token.
        for _ in 0..len {
            self.push_card(token, None);
        }
        Ok(())
    }
}

/// The cards of a line that is one pile, the stock or the waste, in the order in which they are written.
/// A gap may stand for all of them, or between each two.
pub(super) fn without_gaps<'a>(spots: &[Spot<'a>]) -> Result<Vec<Spot<'a>>, NotationError> {
    let cards: Vec<Spot<'a>> = spots.iter().filter(|spot| !spot.is_gap()).copied().collect();
    let is_in_turn =
        |(at, spot): (usize, &Spot<'_>)| (spot.is_gap() && spot.token.is_sign("-")) == (at % 2 == 1);
    let are_dashed = spots.len() + 1 == 2 * cards.len() && spots.iter().enumerate().all(is_in_turn);
    match spots.iter().find(|spot| spot.is_gap()) {
        Some(gap) if !cards.is_empty() && !are_dashed => Err(gap.token.not_a_card()),
        _ => Ok(cards),
    }
}

/// The cards of a pile or the waste that is written in this `order`, bottom card first. Those that are only
/// counted go under the others, as `6D (3 hidden)` means. Those under a `+` lie face down.
pub(super) fn stacked(spots: &[Spot<'_>], order: Order) -> Vec<Entry> {
    let mut spots = spots.to_vec();
    if order == Order::TopFirst {
        spots.reverse();
    }
    spots.arrange_by_key(|spot| !matches!(spot.token.kind, Kind::Hidden(_)));
    let mut entries = entries(&spots);
    hide(&mut entries, spots.iter().position(|spot| spot.has_plus));
    entries
}

/// The cards of a line that is one pile, bottom card first. Those under a bar lie face down too.
pub(super) fn pile(spots: &[Spot<'_>], order: Order) -> Result<Vec<Entry>, NotationError> {
    let cards = without_gaps(spots)?;
    let mut entries = stacked(&cards, order);
    let bar = cards.iter().position(|spot| spot.follows_bar);
    hide(
        &mut entries,
        bar.map(|before| if order == Order::TopFirst { cards.len() - before } else { before }),
    );
    Ok(entries)
}

/// Turns so many of the bottom cards face down.
fn hide(entries: &mut [Entry], count: Option<usize>) {
    // Without a count, the pile stays as it is written.
    for entry in entries.iter_mut().take(count.unwrap_or(0)) {
        entry.face_down = true;
    }
}

/// The cards at these spots.
pub(super) fn entries(spots: &[Spot<'_>]) -> Vec<Entry> {
    spots.iter().filter_map(|spot| spot.entry).collect()
}

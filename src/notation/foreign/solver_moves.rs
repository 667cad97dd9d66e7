//! The compact moves of Klondike-Solver and KSolve (`DR2 W5 F3 25-3`), and of MinimalKlondike (`@@AL KL`).

use crate::cards::{Deck, Suit};
use crate::notation::moves::{Claim, Step};
use crate::rules::{Family, Move};

/// The codes of the suits, in the order of MinimalKlondike's letters `B` to `E`.
const SUIT_CODES: [u8; 4] = *b"CDSH";

/// One end of a move.
#[derive(Clone, Copy)]
enum End {
    /// The waste.
    Waste,
    /// The foundation of the suit with this code.
    Foundation(u8),
    /// The pile with this number, counted from 0.
    Pile(usize),
}

/// What a word of the compact form says.
enum Compact {
    /// `DR2`: draws. Klondike-Solver counts them, and KSolve their cards.
    Draw(usize),
    /// `NEW`: the waste is turned over.
    TurnOver,
    /// `F3`: a card turns up, as it does by itself here.
    Flip,
    /// `W5`, `3S`, `25-3`: cards move, so many of them.
    Cards(End, End, usize),
}

/// The words of a line of compact moves.
pub(in crate::notation) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', '\t', ',', ';', '[', ']', '"']).filter(|word| !word.is_empty())
}

/// Whether a line is compact moves and nothing else.
pub(in crate::notation) fn is_compact(line: &str) -> bool {
    words(line).all(|word| compact(word).is_some())
}

/// Whether a word is a compact move and could be none of ours, as `W5` and `25` could.
pub(in crate::notation) fn is_only_compact(word: &str) -> bool {
    match compact(word) {
        Some(Compact::Cards(End::Waste | End::Pile(_), End::Pile(_), _)) => word.contains('-'),
        // In lower case, `d2` and `2d` are more likely meant as two draws.
        Some(Compact::Cards(..)) => !word.contains('d'),
        Some(_) => true,
        None => false,
    }
}

/// What a word says, if it is a compact move.
fn compact(word: &str) -> Option<Compact> {
    let number = |digits: &[u8]| str::from_utf8(digits).ok()?.parse().ok().filter(|&number| number > 0);
    let end = |sign: u8| match sign {
        b'W' => Some(End::Waste),
        _ if SUIT_CODES.contains(&sign) => Some(End::Foundation(sign)),
        _ => number(&[sign]).filter(|&pile| pile <= Family::Klondike.piles()).map(|pile| End::Pile(pile - 1)),
    };
    match word.to_ascii_uppercase().as_bytes() {
        b"NEW" => Some(Compact::TurnOver),
        [b'D', b'R', count @ ..] => number(count).map(Compact::Draw),
        &[b'F', pile] => matches!(end(pile)?, End::Pile(_)).then_some(Compact::Flip),
        &[from, to] => Some(Compact::Cards(end(from)?, end(to)?, 1)),
        [from, to, b'-', count @ ..] => Some(Compact::Cards(end(*from)?, end(*to)?, number(count)?)),
        _ => None,
    }
}

/// The steps of a compact word, if it is one. `counts_cards` says that it is KSolve's.
pub(in crate::notation) fn compact_steps(deck: &Deck, word: &str, counts_cards: bool) -> Option<Vec<Step>> {
    Some(match compact(word)? {
        Compact::Draw(cards) if counts_cards => vec![Step::DrawCards(cards)],
        Compact::Draw(times) => vec![Step::Draws(times)],
        Compact::TurnOver => vec![Step::TurnOver],
        Compact::Flip => Vec::new(),
        Compact::Cards(from, to, count) => vec![step(deck, from, to, Some(count))?],
    })
}

/// Whether a line is MinimalKlondike's moves. Without a draw among them, its pairs of letters could be words.
pub(in crate::notation) fn is_lettered(line: &str) -> bool {
    line.contains('@') && words(line).all(|word| word.bytes().all(|byte| (b'@'..=b'L').contains(&byte)))
}

/// The steps of one of MinimalKlondike's words: an `@` for each draw, and then perhaps a move.
pub(in crate::notation) fn lettered_steps(deck: &Deck, word: &str) -> Option<Vec<Step>> {
    let end = |letter: u8| match letter {
        b'A' => Some(End::Waste),
        b'B'..=b'E' => Some(End::Foundation(SUIT_CODES[usize::from(letter - b'B')])),
        b'F'..=b'L' => Some(End::Pile(usize::from(letter - b'F'))),
        _ => None,
    };
    let letters = word.trim_start_matches('@');
    let mut steps = Vec::new();
    if letters.len() < word.len() {
        steps.push(Step::DrawsRoundAgain(word.len() - letters.len()));
    }
    match *letters.as_bytes() {
        [] => {}
        [from, to] => steps.push(step(deck, end(from)?, end(to)?, None)?),
        _ => return None,
    }
    Some(steps)
}

/// The step that moves cards between two ends: so many, or as many as fit.
fn step(deck: &Deck, from: End, to: End, count: Option<usize>) -> Option<Step> {
    let suit = |code: u8| -> Option<Suit> { deck.parse_suit(code.into()) };
    let home = |mv, code| Some(Step::Checked(mv, Claim::Suit(suit(code)?)));
    match (from, to, count) {
        (End::Pile(from), End::Pile(to), None) => Some(Step::Play(Move::PileToPile(from, to))),
        (End::Pile(from), End::Pile(to), Some(count)) => {
            Some(Step::Checked(Move::PileToPile(from, to), Claim::Count(count)))
        }
        (_, _, Some(2..)) => None,
        (End::Pile(from), End::Foundation(code), _) => home(Move::PileToFoundation(from), code),
        (End::Waste, End::Foundation(code), _) => home(Move::WasteToFoundation, code),
        (End::Waste, End::Pile(to), _) => Some(Step::Play(Move::WasteToPile(to))),
        (End::Foundation(code), End::Pile(to), _) => {
            Some(Step::Play(Move::FoundationToPile(suit(code)?, to)))
        }
        (_, End::Waste, _) | (End::Foundation(_), End::Foundation(_), _) => None,
    }
}

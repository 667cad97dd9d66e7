//! Moves in words: `draw`, `waste to 0`, `3 -> 5`, and the sentences of the solvers' replays.

use super::steps::{Claim, Step};
use crate::cards::{Deck, Suit};
use crate::rules::Move;

/// The signs that mean "to", the longer first.
const ARROWS: [&str; 7] = ["-->", "->", "=>", "→", ">", "–", "-"];

/// The ways to ask for one draw or one row.
const DRAWS: [&str; 9] = [
    "draw",
    "deal",
    "draw card",
    "draw a card",
    "draw cards",
    "deal row",
    "deal a row",
    "deal cards",
    "deal a new row",
];

/// The ways to ask for the waste to be turned over.
const TURNS: [&str; 5] = ["redeal", "recycle", "turn over", "turn waste over", "turn over waste"];

/// One end of a move.
#[derive(Clone, Copy)]
enum End {
    /// The waste.
    Waste,
    /// A foundation, of this suit if that is said.
    Foundation(Option<Suit>),
    /// The pile with this number, counted from 0.
    Pile(usize),
}

/// The steps of a move in words, if it has one sure meaning.
pub(super) fn steps(deck: &Deck, text: &str) -> Option<Vec<Step>> {
    let mut spaced = text.trim_end_matches(['.', '!']).to_lowercase();
    // An arrow need have no spaces around it.
    for arrow in ARROWS {
        spaced = spaced.replace(arrow, " to ");
    }
    let spaced = spaced.replace(" on to ", " to ");
    let words: Vec<&str> = spaced.split_whitespace().filter(|&word| word != "the").collect();
    // The solvers add the card that turns up, as it does by itself here.
    let flip = words.windows(2).position(|pair| pair == ["and", "flip"]);
    match &words[..flip.unwrap_or(words.len())] {
        ["draw", times, "time" | "times", "and", rest @ ..] => {
            Some(vec![Step::DrawsRoundAgain(times.parse().ok()?), cards_move(deck, rest)?])
        }
        words => draw(deck, words).or_else(|| cards_move(deck, words)).map(|step| vec![step]),
    }
}

/// The step of words about the stock.
fn draw(deck: &Deck, words: &[&str]) -> Option<Step> {
    let words = match words {
        [words @ .., "from", "stock"] | [words @ .., "from", "stock", "pile"] => words,
        _ => words,
    };
    let is_one_of =
        |phrases: &[&str]| phrases.iter().any(|phrase| phrase.split(' ').eq(words.iter().copied()));
    let count = |word: &str| word.parse().ok().filter(|&count| count > 0);
    match *words {
        _ if is_one_of(&DRAWS) => Some(Step::Play(Move::Deal)),
        _ if is_one_of(&TURNS) => Some(Step::TurnOver),
        ["recycle", _, "cards", "from", "waste", "pile", "to", "stock"] => Some(Step::TurnOver),
        ["draw" | "deal", times, "time" | "times" | "row" | "rows"] => count(times).map(Step::Draws),
        ["draw" | "deal", "twice"] => Some(Step::Draws(2)),
        ["draw" | "deal", cards, "card" | "cards"] => count(cards).map(Step::DrawCards),
        ["draw", card] if deck.parse(card).is_some() => Some(Step::DrawCards(1)),
        ["draw" | "deal", times] if times.starts_with(['x', '×']) => {
            count(times.trim_start_matches(['x', '×'])).map(Step::Draws)
        }
        ["draw", number] => count(number).map(Step::DrawsOrCards),
        _ => None,
    }
}

/// The step of words such as `move 2 cards from pile 3 to pile 5`.
fn cards_move(deck: &Deck, words: &[&str]) -> Option<Step> {
    let (has_verb, words) = match words {
        ["move" | "play" | "put", rest @ ..] => (true, rest),
        _ => (false, words),
    };
    let (claim, words) = match words {
        [count, "card" | "cards", "from", rest @ ..] => (Some(Claim::Count(count.parse().ok()?)), rest),
        [card, "from", rest @ ..] => (Some(Claim::Card(deck.parse(card)?)), rest),
        ["from", rest @ ..] => (None, rest),
        _ => (None, words),
    };
    let is_solvers = has_verb && claim.is_some();
    let to_at = words.iter().position(|word| ["to", "onto", "on"].contains(word))?;
    let from = end(deck, &words[..to_at], is_solvers)?;
    let to = end(deck, &words[to_at + 1..], is_solvers)?;
    let mv = match (from, to, claim) {
        (End::Pile(from), End::Pile(to), _) => Move::PileToPile(from, to),
        (End::Pile(from), End::Foundation(_), _) => Move::PileToFoundation(from),
        (End::Waste, End::Pile(to), _) => Move::WasteToPile(to),
        (End::Waste, End::Foundation(_), _) => Move::WasteToFoundation,
        (End::Foundation(Some(suit)), End::Pile(to), _) => Move::FoundationToPile(suit, to),
        (End::Foundation(None), End::Pile(to), Some(Claim::Card(card))) => {
            Move::FoundationToPile(card.suit(), to)
        }
        _ => return None,
    };
    Some(match (claim, to) {
        (Some(claim), _) => Step::Checked(mv, claim),
        (None, End::Foundation(Some(suit))) => Step::Checked(mv, Claim::Suit(suit)),
        (None, _) => Step::Play(mv),
    })
}

/// The place that `words` name. Only the solvers' sentences say `tableau 1`, and they count from 1.
fn end(deck: &Deck, words: &[&str], is_solvers: bool) -> Option<End> {
    let suit = |name: &str| deck.suits().find(|&suit| deck.suit_name(suit).to_lowercase() == name);
    match *words {
        ["w" | "waste"] | ["waste", "pile"] => Some(End::Waste),
        ["f" | "foundation" | "foundations" | "home"] | ["its" | "a", "foundation"] => {
            Some(End::Foundation(None))
        }
        ["tableau", number] if is_solvers => number.parse::<usize>().ok()?.checked_sub(1).map(End::Pile),
        ["pile", number] => number.parse().ok().map(End::Pile),
        [number] if number.starts_with(|sign: char| sign.is_ascii_digit()) => {
            number.parse().ok().map(End::Pile)
        }
        [name] | [name, "foundation"] | ["foundation", "of", name] if name.chars().count() > 1 => {
            suit(name).map(|suit| End::Foundation(Some(suit)))
        }
        _ => None,
    }
}

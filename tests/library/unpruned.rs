//! Searches that know nothing but the rules: they skip only a position that they have already met.

use std::collections::{BinaryHeap, HashSet, VecDeque};

use patience::{Card, Move, Position, Verdict};

/// The verdict from every move that is `allowed`, or `Unknown` after meeting `most` positions
/// without coming any nearer to a win.
pub fn verdict(start: &Position, most: usize, allowed: impl Fn(&Position, Move) -> bool) -> Verdict {
    let mut seen = HashSet::from([key(start)]);
    let mut met = vec![start.clone()];
    let mut waiting = BinaryHeap::from([(progress(start), 0)]);
    let mut best = isize::MIN;
    let mut met_at_best = 0;
    // The most advanced position goes first, which finds a win sooner and leaves nothing out.
    while let Some((nearness, index)) = waiting.pop() {
        if nearness > best {
            best = nearness;
            met_at_best = met.len();
        }
        let position = met[index].clone();
        if position.is_won() {
            return Verdict::Winnable;
        } else if met.len() > met_at_best + most {
            return Verdict::Unknown;
        }
        for mv in position.legal_moves().into_iter().filter(|&mv| allowed(&position, mv)) {
            let mut next = position.clone();
            next.play(mv).unwrap();
            if seen.insert(key(&next)) {
                waiting.push((progress(&next), met.len()));
                met.push(next);
            }
        }
    }
    Verdict::Lost
}

/// The best that any line can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Best {
    /// The shortest win has this length.
    Win(usize),
    /// There is no win, and this many cards can go home.
    Home(usize),
}

/// The best line of moves that are `allowed`, by breadth-first search, unless that meets more than `most` positions.
pub fn best(start: &Position, most: usize, allowed: impl Fn(&Position, Move) -> bool) -> Option<Best> {
    let mut seen = HashSet::new();
    let mut waiting = VecDeque::from([(start.clone(), 0)]);
    let mut most_home = 0;
    // Turning the waste over is free, so that position goes to the front, and none counts as met before its turn.
    while let Some((position, length)) = waiting.pop_front() {
        if position.is_won() {
            return Some(Best::Win(length));
        } else if !seen.insert(key_of_any_order(&position)) {
            continue;
        } else if seen.len() > most {
            return None;
        }
        most_home = most_home.max(position.cards_home());
        for mv in position.legal_moves().into_iter().filter(|&mv| allowed(&position, mv)) {
            let mut next = position.clone();
            next.play(mv).unwrap();
            if mv == Move::Deal && position.stock().is_empty() {
                waiting.push_front((next, length));
            } else if !seen.contains(&key_of_any_order(&next)) {
                waiting.push_back((next, length + 1));
            }
        }
    }
    Some(Best::Home(most_home))
}

/// A [`key`] that is the same for any order of the piles with nothing face down, unless a row will fall on them.
fn key_of_any_order(position: &Position) -> Vec<u8> {
    let key = key(position);
    if !position.game().has_waste() && !position.stock().is_empty() {
        return key;
    }
    let mut rest = &key[..];
    let mut piles = Vec::new();
    for (number, pile) in position.piles().iter().enumerate() {
        let (own, others) = rest.split_at(2 + pile.face_up().len());
        piles.push((if pile.face_down().is_empty() { u8::MAX } else { number as u8 }, own));
        rest = others;
    }
    piles.sort_unstable();
    piles
        .into_iter()
        .flat_map(|(number, own)| [&[number], own].concat())
        .chain(rest.iter().copied())
        .collect()
}

/// How near a position looks to a win.
fn progress(position: &Position) -> isize {
    let face_down: usize = position.piles().iter().map(|pile| pile.face_down().len()).sum();
    position.cards_home() as isize
        - (3 * face_down + position.stock().len() + position.waste().len()) as isize
}

/// All that can differ between two positions of one game, for decks of up to 8 suits and 32 ranks.
/// The pass counts only where passes are limited.
fn key(position: &Position) -> Vec<u8> {
    let code = |card: &Card| u8::try_from(card.suit().index() * 32 + card.rank().index()).unwrap();
    let mut key = Vec::with_capacity(96);
    for pile in position.piles() {
        key.extend([pile.face_down().len() as u8, pile.face_up().len() as u8]);
        key.extend(pile.face_up().iter().map(code));
    }
    key.extend(position.foundations().iter().map(|home| home.cards().len() as u8));
    key.extend([position.game().passes().map_or(0, |_| position.pass() as u8), position.waste().len() as u8]);
    key.extend(position.waste().iter().chain(position.stock()).flatten().map(code));
    key
}

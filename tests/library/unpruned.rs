//! A search that knows nothing but the rules: it skips only a position that it has already met.

use std::collections::{BinaryHeap, HashSet};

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

//! Shortening a line, by leaving out each move that the rest can do without.

use super::known_board::KnownBoard;
use crate::engine::klondike_any::{CardMove, Code, PILES, Source, Target};

/// The most moves replayed to tidy one line, so that a huge deck cannot hold up its result.
const MOST_REPLAYED: usize = 200_000;

/// What a move achieves: this card onto that one, or home. If an earlier move is left out, the same may be
/// achieved from and to other places.
#[derive(Clone, Copy)]
struct Aim {
    /// The move as it was last played.
    mv: CardMove,
    /// The card that it landed on. There is none on an empty pile or a foundation.
    onto: Option<Code>,
    /// The slot that it took its card from, if that was in the talon.
    slot: Option<usize>,
}

/// A line from `first` that is no longer than `line`, and gets as many cards home.
pub(super) fn tidied(first: &KnownBoard<'_>, line: Vec<CardMove>) -> Vec<CardMove> {
    let mut known = first.clone();
    let mut aims: Vec<Aim> = line.into_iter().map(|mv| play(&mut known, mv)).collect();
    let home = known.board().cards_home();
    let mut budget = MOST_REPLAYED;
    // Leaving out one move may make an earlier one needless.
    while shorten(first, &mut aims, home, &mut budget) {}
    aims.into_iter().map(|aim| aim.mv).collect()
}

/// Tries the line without each of its moves in turn, and says whether any could go. So many cards must still
/// get `home`. The moves replayed are taken from `budget`.
fn shorten(first: &KnownBoard<'_>, aims: &mut Vec<Aim>, home: usize, budget: &mut usize) -> bool {
    let len_before = aims.len();
    let mut known = first.clone();
    let mut trial = first.clone();
    let mut replayed = Vec::new();
    let mut index = 0;
    // `known` stands just before the move at `index`.
    while index < aims.len() && *budget > 0 {
        let mv = aims[index].mv;
        let later = &aims[index + 1..];
        // A card's last move home is always needed.
        if mv.target() != Target::Home || later.iter().any(|aim| aim.mv.card() == mv.card()) {
            trial.copy_from(&known);
            let works = replay(&mut trial, later, &mut replayed) && trial.board().cards_home() >= home;
            *budget = budget.saturating_sub(replayed.len() + 1);
            if works {
                aims.truncate(index);
                aims.append(&mut replayed);
                continue;
            }
        }
        known.play(mv);
        index += 1;
    }
    aims.len() < len_before
}

/// Whether `aims` can be followed to their end. `played` is left with the moves that were made.
fn replay(known: &mut KnownBoard<'_>, aims: &[Aim], played: &mut Vec<Aim>) -> bool {
    played.clear();
    // An aim that is met already needs no move.
    for &aim in aims {
        match move_for(known, aim) {
            Some(mv) => played.push(play(known, mv)),
            None if is_achieved(known, aim) => {}
            None => return false,
        }
    }
    true
}

/// Plays a move, and gives its aim.
fn play(known: &mut KnownBoard<'_>, mv: CardMove) -> Aim {
    let onto = match mv.target() {
        Target::Pile(pile) => known.board().top(pile),
        Target::Home => None,
    };
    let slot = match mv.source() {
        Source::Talon(place) => known.slots().slot_at(place),
        Source::Pile { .. } | Source::Home => None,
    };
    known.play(mv);
    Aim { mv, onto, slot }
}

/// A legal move that achieves `aim`, from its old source if that still serves.
fn move_for(known: &KnownBoard<'_>, aim: Aim) -> Option<CardMove> {
    let board = known.board();
    let card = aim.mv.card();
    let target = target_for(known, aim)?;
    let old_source = match aim.slot {
        Some(slot) => known.slots().place_of(slot).map(Source::Talon),
        None => Some(aim.mv.source()),
    };
    let in_pile = |pile| {
        let under = board.face_up(pile).iter().rposition(|&other| other == card)?;
        Some(Source::Pile { pile, under })
    };
    let other_sources = (0..PILES).filter_map(in_pile).chain(known.in_talon(card)).chain([Source::Home]);
    let mut moves =
        old_source.into_iter().chain(other_sources).map(|source| CardMove::new(card, source, target));
    moves.find(|&mv| board.is_legal(known.variant(), mv))
}

/// Where an aim's card can go now. The same card to land on is best, and then the same pile.
fn target_for(known: &KnownBoard<'_>, aim: Aim) -> Option<Target> {
    let board = known.board();
    let card = aim.mv.card();
    let Target::Pile(old_pile) = aim.mv.target() else {
        return board.goes_home(known.variant(), card).then_some(Target::Home);
    };
    let piles = || [old_pile].into_iter().chain(0..PILES);
    let with_same_top = piles().find(|&pile| board.top(pile) == aim.onto);
    let fitting = || piles().find(|&pile| known.variant().fits(card, board.top(pile)));
    with_same_top.or_else(fitting).map(Target::Pile)
}

/// Whether an aim's card already lies where it was to go.
fn is_achieved(known: &KnownBoard<'_>, aim: Aim) -> bool {
    let variant = known.variant();
    let card = aim.mv.card();
    let lies_in = |cards: &[Code]| match aim.onto {
        Some(onto) => cards.windows(2).any(|pair| pair == [onto, card]),
        None => cards.first() == Some(&card),
    };
    match aim.mv.target() {
        Target::Home => known.board().greatest_height(variant, variant.suit(card)) > variant.rank(card),
        Target::Pile(_) => (0..PILES).any(|pile| lies_in(known.board().face_up(pile))),
    }
}

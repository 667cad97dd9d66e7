//! Short wins of any Klondike: its steps and its bound, for the [`ShortSearch`].

use tinyvec::TinyVec;

use super::forced::safe_card_at_hand;
use super::key::KeyFormat;
use super::known_board::KnownBoard;
use super::known_deal::KnownDeal;
use crate::engine::klondike_any::{CardMove, Code, PILES, Source, Target, Variant};
use crate::rules::{KlondikeRules, Move, Position};
use crate::solve::incumbent::Incumbent;
use crate::solve::meter::{Exhausted, Meter};
use crate::solve::short_search::{Distance, ShortSearch, Space};

/// The widths of the beams.
const WIDTHS: [usize; 6] = [32, 128, 512, 2048, 8192, 32_768];
/// The nodes that A* gets after a beam, for each unit of the beam's width.
const EXACT_NODES: u64 = 32;
/// What each card of the waste adds to an estimate, in sixteenths of a move.
const WASTE_CARD: u32 = 6;
/// What each face-down card adds.
const FACE_DOWN_CARD: u32 = 4;

/// Shortens the `best` win of `position` and raises its bound, until they meet.
pub(in crate::solve) fn shorten(
    position: &Position,
    rules: KlondikeRules,
    best: &mut Incumbent<'_>,
    meter: &mut Meter<'_>,
) -> Result<(), Exhausted> {
    let deal = KnownDeal::new(position, rules);
    let start = KnownBoard::new(&deal, position);
    let mut boards = Boards::new(&start);
    // Beams take turns with A*, until one reaches a limit or they are as wide as is of use. Then A* has all the rest.
    for width in WIDTHS {
        if best.is_proved() || ShortSearch::beam(&mut boards, &start, width).run(best, meter).is_err() {
            break;
        }
        let nodes = EXACT_NODES * width as u64;
        let (Ok(()) | Err(Exhausted)) =
            meter.within(nodes, |meter| ShortSearch::exact(&mut boards, &start).run(best, meter));
    }
    ShortSearch::exact(&mut boards, &start).run(best, meter)
}

/// The boards of one deal.
struct Boards<'a> {
    /// The rules and the deck.
    variant: &'a Variant,
    /// Turns boards into keys and back.
    key_format: KeyFormat,
    /// For each pile and each number of face-down cards: how many of those and the one on them are blocked.
    blocked: [Vec<u32>; PILES],
    /// How many cards are face down or in the talon at the start.
    unplayed: usize,
}

impl<'a> Boards<'a> {
    /// The boards that follow `start`.
    fn new(start: &KnownBoard<'a>) -> Self {
        let variant = start.variant();
        let blocked = std::array::from_fn(|pile| {
            let column = [start.face_down(pile), start.board().face_up(pile)].concat();
            (0..=start.face_down(pile).len())
                .map(|down| count_blocked(variant, column.iter().take(down + 1)))
                .collect()
        });
        let unplayed = start.board().all_face_down() + start.board().talon().len();
        Self { variant, key_format: KeyFormat::counting_draws(variant), blocked, unplayed }
    }
}

/// How many of `cards`, which come bottom card first, are *blocked*: they lie above a lower card of their suit.
fn count_blocked<'c>(variant: &Variant, cards: impl Iterator<Item = &'c Code>) -> u32 {
    let mut lowest: TinyVec<[Code; 8]> = variant.deck().suits().map(|_| Code::MAX).collect();
    let mut blocked = 0;
    // Within a suit, the lower card has the lower code.
    for &code in cards {
        let lowest = &mut lowest[variant.suit(code).index()];
        blocked += u32::from(*lowest < code);
        *lowest = code.min(*lowest);
    }
    blocked
}

impl<'a> Space for Boards<'a> {
    type State = KnownBoard<'a>;
    type Step = CardMove;

    fn copy(state: &mut Self::State, other: &Self::State) {
        state.copy_from(other);
    }

    fn pack(&self, state: &Self::State, key: &mut Vec<u32>) {
        self.key_format.pack(state, key);
    }

    fn unpack(&self, key: &[u32], state: &mut Self::State) {
        self.key_format.unpack(key, state);
    }

    fn list_steps(&self, state: &Self::State, steps: &mut Vec<CardMove>) {
        let board = state.board();
        steps.clear();
        let tops = (0..PILES).filter_map(|pile| board.top_source(pile)).chain(board.talon_sources());
        let going_home = tops.filter(|&(code, _)| board.goes_home(self.variant, code));
        steps.extend(going_home.map(|(code, source)| CardMove::new(code, source, Target::Home)));
        let on_piles = (0..PILES).flat_map(|pile| board.pile_sources(self.variant, pile));
        let targets: arrayvec::ArrayVec<_, PILES> = board.target_piles().collect();
        // Every card that can move may go to every pile where it fits.
        for (code, source) in on_piles.chain(board.talon_sources()).chain(board.home_sources(self.variant)) {
            let fitting = targets
                .iter()
                .filter(|&&(to, top)| self.variant.fits(code, top) && board.is_real_change(source, to));
            steps.extend(fitting.map(|&(to, _)| CardMove::new(code, source, Target::Pile(to))));
        }
    }

    fn take(&mut self, state: &mut Self::State, step: CardMove, mut moves: Option<&mut Vec<Move>>) -> u32 {
        let mut length = match step.source() {
            Source::Talon(place) => {
                state.board().talon().draws_to(place).map_or(0, |draws| draws.length() as u32)
            }
            Source::Pile { .. } | Source::Home => 0,
        };
        let mut next = Some(step);
        // The safe cards follow.
        while let Some(mv) = next {
            if let Some(moves) = &mut moves {
                state.board().push_player_moves(self.variant, mv, moves);
            }
            state.play(mv);
            length += 1;
            next = safe_card_at_hand(state);
        }
        length
    }

    fn distance(&self, state: &Self::State) -> Distance {
        let board = state.board();
        let talon = board.talon();
        let draws = |cards: usize| cards.div_ceil(talon.draw()) as u32;
        let in_columns: u32 = (0..PILES).map(|pile| self.blocked[pile][board.face_down(pile)]).sum();
        let in_waste = count_blocked(self.variant, talon.codes()[..talon.waste_len()].iter());
        let blocked = in_columns + draws(in_waste as usize);
        let certain =
            (self.variant.deck().size() - board.cards_home()) as u32 + draws(talon.len() - talon.waste_len());
        // With copies, a blocked card may go home on another copy of the card under it.
        let at_least = certain + if self.variant.deck().copies() == 1 { blocked } else { 0 };
        let likely = WASTE_CARD * talon.waste_len() as u32 + FACE_DOWN_CARD * board.all_face_down() as u32;
        let level = self.unplayed - board.all_face_down() - talon.len();
        Distance::new(at_least, Distance::MOVE * (certain + blocked) + likely, level)
    }

    fn peak_bytes(&self) -> usize {
        0
    }
}

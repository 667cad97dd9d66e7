//! What the net is told of a Klondike board with any deck. No feature names a suit.
//!
//! Each [`Block`] is one kind of feature, and its comment lists the numbers that pick one of its rows.

use tinyvec::TinyVec;

use crate::engine::klondike_any::{Board, Code, PILES, Variant};
use crate::players::expert::net::{Block, Feature};

/// How many *grades* of rank are told apart. The ranks of any deck are spread over them.
const GRADES: usize = 7;
/// How many values a [`Spot`] has.
const SPOTS: usize = 6;

/// Where a card is, from the handiest place to the least handy. Of several copies, the handiest counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Spot {
    /// On top of a pile.
    Top,
    /// In the talon, within reach.
    InReach,
    /// In the talon, out of reach.
    Blocked,
    /// Face down, or not drawn yet.
    Unseen,
    /// Face up under another card.
    Covered,
    /// Home, or not in the deck.
    #[default]
    Gone,
}

/// A pile's first face-up card: the cards under it, its handiest parent, and how far it is from going home.
const BASE: Block<3> = Block::start(1).then([7, SPOTS, 4]);
/// A pile: its face-down cards, the rank of its first face-up card, and how many lie face up.
const PILE: Block<3> = BASE.then([4, GRADES, 4]);
/// A pile's top card: its rank, and how far it is from going home.
const TOP: Block<2> = PILE.then([GRADES, 4]);
/// Any card that is not home: where it is, its handiest parent, and where the card below it in its suit is.
const CARD: Block<3> = TOP.then([SPOTS, SPOTS, SPOTS]);
/// The same card: where it is, its rank, and how far it is from going home.
const CARD_RANK: Block<3> = CARD.then([SPOTS, GRADES, 4]);
/// A card of a talon whose order matters: how far along the row it is, and whether it can be reached and
/// played.
const ROW: Block<3> = CARD_RANK.then([6, 2, 2]);
/// The empty piles, whether any card may fill one, and the face-down cards.
const ROOM: Block<3> = ROW.then([4, 2, 8]);
/// The draw, the passes left, and whether runs move only as a whole.
const RULES: Block<3> = ROOM.then([4, 4, 2]);
/// The deck: its size beside the standard one, its suits, and whether it has copies.
const DECK: Block<3> = RULES.then([8, 6, 2]);
/// The face-down cards, and those of the pile that turns one up.
const HIDDEN: Block<2> = DECK.then([22, 7]);
/// A card of the waste, with limited passes: the passes left, how deep it lies, how far it is from going home, and
/// whether it has a place on a pile.
const WASTE: Block<4> = HIDDEN.then([3, 6, 4, 2]);
/// The shares of the deck that are in the waste and in the stock, and the passes left.
const TALON: Block<3> = WASTE.then([8, 8, 4]);
/// The shares of the deck that are home and face up in the piles, and whether it has copies.
const PROGRESS: Block<3> = TALON.then([10, 8, 2]);
/// The net's heads, of which one judges a board: whether a card is about to show, and the face-down cards.
pub(super) const HEADS: Block<2> = PROGRESS.then([2, 6]);
/// The most cards that are described one by one. More would swamp the other features.
const MOST_CARDS: usize = 70;

/// The cards that each card can lie on, by its code.
pub(super) struct Parents(Vec<Vec<Code>>);

impl Parents {
    /// The parents of every card of the variant's deck.
    pub(super) fn new(variant: &Variant) -> Self {
        let deck = variant.deck();
        let parents_of = |code: Code| {
            let rank = variant.rank(code) + 1;
            let suits = deck.suits().filter(|&suit| rank < deck.suit_len(suit));
            let one_higher = suits.map(|suit| variant.code_at(suit, rank));
            one_higher.filter(|&parent| variant.fits(code, Some(parent))).collect()
        };
        Self((0..variant.code_count() as Code).map(parents_of).collect())
    }
}

/// A board, with the spot of each card worked out once.
struct Describer<'a> {
    /// The rules and the deck.
    variant: &'a Variant,
    /// The cards that each card can lie on.
    parents: &'a Parents,
    /// The board that is described.
    board: &'a Board,
    /// The spot of each card, by its code.
    spots: TinyVec<[Spot; 64]>,
}

/// Tells `found` the features of a board, and gives the head that judges it.
pub(super) fn describe(
    variant: &Variant,
    parents: &Parents,
    board: &Board,
    mut found: impl FnMut(Feature),
) -> Feature {
    let describer = Describer { variant, parents, board, spots: spots(variant, board) };
    describer.describe_piles(&mut found);
    describer.describe_cards(&mut found);
    // The order of the talon matters only if cards can be out of reach.
    if !board.talon().is_unordered() {
        describer.describe_talon(&mut found);
    }
    describer.describe_whole(&mut found)
}

/// How many copies of each card are home, by its code.
fn copies_home(variant: &Variant, board: &Board) -> TinyVec<[u16; 64]> {
    let mut copies: TinyVec<[u16; 64]> = std::iter::repeat_n(0, variant.code_count()).collect();
    // A suit's codes are consecutive, from its lowest rank up.
    for suit in variant.deck().suits() {
        let of_suit = &mut copies[variant.code_at(suit, 0).into()..];
        for &height in board.heights(variant, suit) {
            for count in &mut of_suit[..height.into()] {
                *count += 1;
            }
        }
    }
    copies
}

/// The spot of each card, by its code.
fn spots(variant: &Variant, board: &Board) -> TinyVec<[Spot; 64]> {
    let mut spots: TinyVec<[Spot; 64]> = std::iter::repeat_n(Spot::Gone, variant.code_count()).collect();
    let mut seen = copies_home(variant, board);
    let mut see = |code: Code, spot: Spot| {
        let code = usize::from(code);
        spots[code] = spots[code].min(spot);
        seen[code] += 1;
    };
    // In each pile, every card but the last is covered.
    for (&top, covered) in (0..PILES).filter_map(|pile| board.face_up(pile).split_last()) {
        see(top, Spot::Top);
        for &code in covered {
            see(code, Spot::Covered);
        }
    }
    // Unknown cards of the talon are not listed.
    for card in board.talon().cards() {
        see(card.code(), if card.is_in_reach() { Spot::InReach } else { Spot::Blocked });
    }
    // Any copy that is not accounted for is unseen.
    for (spot, &seen) in spots.iter_mut().zip(&seen) {
        if usize::from(seen) < variant.deck().copies() {
            *spot = Spot::Unseen.min(*spot);
        }
    }
    spots
}

impl Describer<'_> {
    /// Where a card's handiest parent is.
    #[inline]
    fn parent_spot(&self, code: Code) -> Spot {
        let parents = self.parents.0[usize::from(code)].iter();
        parents.map(|&parent| self.spots[usize::from(parent)]).min().unwrap_or(Spot::Gone)
    }

    /// A card's rank among the [`GRADES`]. Only the highest rank has the highest.
    #[inline]
    fn grade(&self, code: Code) -> usize {
        self.variant.rank(code) * (GRADES - 1) / self.variant.deck().highest_rank().index().max(1)
    }

    /// How far a card is from going home: 0 if it can, 1 if it waits for one other card, 2 if for more, and 3
    /// if for an unseen one.
    #[inline]
    fn distance(&self, code: Code) -> usize {
        let rank = self.variant.rank(code);
        let heights = self.board.heights(self.variant, self.variant.suit(code)).iter();
        // Of a suit's foundations, the highest that has not passed the card is the one to take it.
        let height =
            heights.map(|&height| usize::from(height)).find(|&height| height <= rank).unwrap_or(rank);
        let waits_for = (rank - height).min(GRADES);
        if self.spots[usize::from(code) - waits_for..code.into()].contains(&Spot::Unseen) {
            return 3;
        }
        waits_for.min(2)
    }

    /// Describes each pile by its first and last face-up cards.
    fn describe_piles(&self, found: &mut impl FnMut(Feature)) {
        // A pile without such cards is described with the board as a whole.
        for pile in 0..PILES {
            let face_up = self.board.face_up(pile);
            let face_down = self.board.face_down(pile);
            let Some((&base, &top)) = face_up.first().zip(face_up.last()) else { continue };
            found(BASE.at([face_down, self.parent_spot(base) as usize, self.distance(base)]));
            found(PILE.at([face_down.div_ceil(2), self.grade(base), face_up.len() / 2]));
            found(TOP.at([self.grade(top), self.distance(top)]));
        }
    }

    /// Describes the cards that are not home.
    fn describe_cards(&self, found: &mut impl FnMut(Feature)) {
        let left = (0..).zip(&self.spots).filter(|&(_, &spot)| spot != Spot::Gone);
        // Of a large deck, an even sample stands for all.
        for (code, &spot) in left.step_by(self.spots.len().div_ceil(MOST_CARDS)) {
            let below =
                if self.variant.rank(code) == 0 { Spot::Gone } else { self.spots[usize::from(code) - 1] };
            found(CARD.at([spot as usize, self.parent_spot(code) as usize, below as usize]));
            found(CARD_RANK.at([spot as usize, self.grade(code), self.distance(code)]));
        }
    }

    /// Describes each card of a talon whose order matters.
    fn describe_talon(&self, found: &mut impl FnMut(Feature)) {
        let talon = self.board.talon();
        // Of a long talon, the first cards stand for all.
        for card in talon.cards().take(MOST_CARDS) {
            let code = card.code();
            let is_playable = self.parent_spot(code) == Spot::Top || self.board.goes_home(self.variant, code);
            found(ROW.at([card.place() / 3, card.is_in_reach().into(), is_playable.into()]));
            if let Some(redeals) = talon.redeals()
                && let Some(depth) = talon.waste_len().checked_sub(card.place() + 1)
            {
                let has_place = self.parent_spot(code) == Spot::Top;
                found(WASTE.at([
                    redeals,
                    (depth + 1).ilog2() as usize,
                    self.distance(code),
                    has_place.into(),
                ]));
            }
        }
    }

    /// Describes the board as a whole, and gives the head that judges it.
    fn describe_whole(&self, found: &mut impl FnMut(Feature)) -> Feature {
        let board = self.board;
        let talon = board.talon();
        let rules = self.variant.rules();
        let deck = self.variant.deck();
        let hidden = board.all_face_down();
        let empty =
            (0..PILES).filter(|&pile| board.top(pile).is_none() && board.face_down(pile) == 0).count();
        let turning = board.turning().map_or(0, |pile| board.face_down(pile));
        found(ROOM.at([empty, rules.any_fills_empty.into(), hidden / 3]));
        found(RULES.at([talon.draw() - 1, talon.redeals().unwrap_or(3), rules.whole_runs_only.into()]));
        found(DECK.at([deck.size() / 10, deck.suits().len() - 1, usize::from(deck.copies() > 1)]));
        found(HIDDEN.at([hidden, turning]));
        let tenths = |cards: usize| 10 * cards / deck.size();
        let stock = talon.len() - talon.waste_len();
        let face_up = deck.size() - board.cards_home() - talon.len() - hidden;
        found(TALON.at([tenths(talon.waste_len()), tenths(stock), talon.redeals().unwrap_or(3)]));
        found(PROGRESS.at([tenths(board.cards_home()), tenths(face_up), usize::from(deck.copies() > 1)]));
        HEADS.at([usize::from(turning > 0 || talon.is_showing()), hidden.div_ceil(4)])
    }
}

//! What the net is told of a Klondike table with any deck. No feature names a suit.

use tinyvec::TinyVec;

use super::puzzle::Puzzle;
use super::table::Table;
use crate::players::expert::net::{Block, Feature};
use crate::players::expert::talon::{Code, Reach};

/// How many ranks are told apart. Those of a deck are spread over them.
const GRADES: usize = 7;
/// How many values a [`Spot`] has.
const SPOTS: usize = 6;

/// Where the handiest copy of a card is, the handiest first.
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
const HEAD: Block<3> = Block::new(0, [7, SPOTS, 4]);
/// A pile: its face-down cards, the rank of its first face-up card, and how many lie face up.
const PILE: Block<3> = Block::new(HEAD.end(), [4, GRADES, 4]);
/// A pile's top card: its rank, and how far it is from going home.
const TOP: Block<2> = Block::new(PILE.end(), [GRADES, 4]);
/// Any card that is not home: where it is, its handiest parent, and where the card below it in its suit is.
const CARD: Block<3> = Block::new(TOP.end(), [SPOTS, SPOTS, SPOTS]);
/// The same card: where it is, its rank, and how far it is from going home.
const CARD_RANK: Block<3> = Block::new(CARD.end(), [SPOTS, GRADES, 4]);
/// A card of a talon whose order matters: how far along the row it is, and whether it can be reached and
/// played.
const ROW: Block<3> = Block::new(CARD_RANK.end(), [6, 2, 2]);
/// The empty piles, whether any card may fill one, and the face-down cards.
const ROOM: Block<3> = Block::new(ROW.end(), [4, 2, 8]);
/// The draw, the passes left, and whether runs move only as a whole.
const RULES: Block<3> = Block::new(ROOM.end(), [4, 4, 2]);
/// The deck: its size beside the standard one, its suits, and whether it has copies.
const DECK: Block<3> = Block::new(RULES.end(), [8, 6, 2]);
/// The face-down cards, and those of the pile that turns one up.
const HIDDEN: Block<2> = Block::new(DECK.end(), [22, 7]);
/// The heads: whether a card is about to show, and the face-down cards.
pub(super) const HEADS: Block<2> = Block::new(HIDDEN.end(), [2, 6]);
/// The first head.
pub(super) const FIRST_HEAD: usize = HIDDEN.end();
/// The most cards that are described one by one. More would swamp the other features.
const MOST_CARDS: usize = 70;

/// Where each card is.
struct Sight<'a> {
    /// The rules and the deck.
    puzzle: &'a Puzzle,
    /// The table.
    table: &'a Table,
    /// The spot of each code.
    spots: TinyVec<[Spot; 64]>,
}

/// Tells `found` the features of a table, and gives its head.
pub(super) fn describe(puzzle: &Puzzle, table: &Table, mut found: impl FnMut(Feature)) -> Feature {
    let (sight, talon, rules, deck) =
        (Sight::new(puzzle, table), table.talon(), puzzle.rules(), puzzle.deck());
    sight.describe_piles(&mut found);
    sight.describe_cards(&mut found);
    // The order of the talon matters only if cards can be out of reach.
    for (place, code, reach) in talon.cards().take(if talon.is_unordered() { 0 } else { MOST_CARDS }) {
        let is_playable = sight.parent(code) == Spot::Top || puzzle.goes_home(code, table.home());
        found(ROW.at([place / 3, usize::from(reach != Reach::Blocked), is_playable.into()]));
    }
    let (hidden, bare) =
        (table.hidden(), || table.piles().filter(|(cards, _)| cards.is_empty()).map(|pile| pile.1));
    let (empty, turning) = (bare().filter(|&face_down| face_down == 0).count(), bare().sum::<usize>());
    found(ROOM.at([empty, rules.any_fills_empty.into(), hidden / 3]));
    found(RULES.at([talon.draw() - 1, talon.redeals().unwrap_or(3), rules.whole_runs_only.into()]));
    found(DECK.at([deck.size() / 10, deck.suits().len() - 1, usize::from(deck.copies() > 1)]));
    found(HIDDEN.at([hidden, turning]));
    HEADS.at([usize::from(turning > 0 || talon.is_showing()), hidden.div_ceil(4)])
}

impl<'a> Sight<'a> {
    /// Looks at a table.
    fn new(puzzle: &'a Puzzle, table: &'a Table) -> Self {
        let mut spots: TinyVec<[Spot; 64]> = std::iter::repeat_n(Spot::Gone, puzzle.codes()).collect();
        let mut seen = TinyVec::<[u16; 64]>::from(table.home());
        let mut see = |code: Code, spot: Spot| {
            let code = usize::from(code);
            (spots[code], seen[code]) = (spots[code].min(spot), seen[code] + 1);
        };
        // The piles, from the top down.
        for (pile, _) in table.piles() {
            let spots = [Spot::Top].into_iter().chain(std::iter::repeat(Spot::Covered));
            pile.iter().rev().zip(spots).for_each(|(&code, spot)| see(code, spot));
        }
        table.talon().cards().for_each(|(_, code, reach)| {
            see(code, if reach == Reach::Blocked { Spot::Blocked } else { Spot::InReach })
        });
        let unseen =
            spots.iter_mut().zip(&seen).filter(|&(_, &seen)| usize::from(seen) < puzzle.deck().copies());
        unseen.for_each(|(spot, _)| *spot = Spot::Unseen.min(*spot));
        Self { puzzle, table, spots }
    }

    /// Where a card's handiest parent is.
    fn parent(&self, code: Code) -> Spot {
        self.puzzle
            .parents(code)
            .iter()
            .map(|&parent| self.spots[usize::from(parent)])
            .min()
            .unwrap_or(Spot::Gone)
    }

    /// A card's rank among the [`GRADES`]. Only the highest rank has the highest.
    fn grade(&self, code: Code) -> usize {
        self.puzzle.rank(code) * (GRADES - 1) / self.puzzle.deck().highest_rank().index().max(1)
    }

    /// Whether a card can go home, waits for one other, waits for more, or waits for an unseen one.
    fn distance(&self, code: Code) -> usize {
        let lower = self.spots[..code.into()].iter().rev().take(self.puzzle.rank(code).min(GRADES));
        let waits = lower.take_while(|&&spot| spot != Spot::Gone);
        waits.fold(
            0,
            |distance, &spot| if spot == Spot::Unseen || distance == 3 { 3 } else { 2.min(distance + 1) },
        )
    }

    /// Describes each pile by its first and last face-up cards.
    fn describe_piles(&self, found: &mut impl FnMut(Feature)) {
        // An empty pile is described with the table.
        for (pile, face_down) in self.table.piles() {
            let Some((&head, &top)) = pile.first().zip(pile.last()) else { continue };
            found(HEAD.at([face_down, self.parent(head) as usize, self.distance(head)]));
            found(PILE.at([face_down.div_ceil(2), self.grade(head), pile.len() / 2]));
            found(TOP.at([self.grade(top), self.distance(top)]));
        }
    }

    /// Describes the cards that are not home.
    fn describe_cards(&self, found: &mut impl FnMut(Feature)) {
        let left = (0..).zip(&self.spots).filter(|&(_, &spot)| spot != Spot::Gone);
        // Of a large deck, an even sample stands for all.
        for (code, &spot) in left.step_by(self.spots.len().div_ceil(MOST_CARDS)) {
            let below =
                if self.puzzle.rank(code) == 0 { Spot::Gone } else { self.spots[usize::from(code) - 1] };
            found(CARD.at([spot as usize, self.parent(code) as usize, below as usize]));
            found(CARD_RANK.at([spot as usize, self.grade(code), self.distance(code)]));
        }
    }
}

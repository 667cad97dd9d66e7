//! Where the cards lie, which of them can move, and playing a move.

use tinyvec::TinyVec;

use super::card_move::{CardMove, Source, Target};
use super::safe::{self, Margin};
use super::talon::{Talon, copy_row};
use super::variant::{Code, Variant};
use crate::cards::Suit;
use crate::rules::{Move, View, builds_on};

/// How many piles Klondike has, whatever the deck.
pub(crate) const PILES: usize = 7;

/// Whether the face-up cards of every pile are a run. If they are, they always will be.
pub(crate) fn has_only_runs(view: &View<'_>) -> bool {
    (0..view.pile_count()).map(|pile| view.face_up(pile)).all(|cards| {
        let mut pairs = cards.iter().zip(cards.iter().skip(1));
        pairs.all(|(&card, &under)| builds_on(view.game().deck(), card, under))
    })
}

/// A position without its face-down cards, which are only counted. With a deck of the usual size it holds no
/// memory of its own, so a clone is cheap.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    /// The face-up cards of each pile, bottom card first.
    face_up: [TinyVec<[Code; 13]>; PILES],
    /// How many cards of each pile lie face down.
    face_down: [u16; PILES],
    /// How many cards each foundation has: suit by suit, and the fullest first within a suit.
    heights: TinyVec<[u16; 12]>,
    /// The waste and the stock.
    talon: Talon,
}

impl Board {
    /// The piles and the foundations of `view`, with this talon.
    pub(crate) fn new(view: &View<'_>, variant: &Variant, talon: Talon) -> Self {
        debug_assert_eq!(view.pile_count(), PILES);
        let bottom_first = |pile| {
            let mut cards: TinyVec<_> = view.face_up(pile).iter().map(|&card| variant.code(card)).collect();
            cards.reverse();
            cards
        };
        Self {
            face_up: std::array::from_fn(bottom_first),
            face_down: std::array::from_fn(|pile| view.face_down_len(pile) as u16),
            heights: view.foundations().iter().map(|home| home.cards().len() as u16).collect(),
            talon,
        }
    }

    /// Becomes the same as `other`, a board of the same game, reusing its own memory.
    #[inline]
    pub(crate) fn copy_from(&mut self, other: &Self) {
        // Each pile keeps whatever room it has.
        for (cards, others) in self.face_up.iter_mut().zip(&other.face_up) {
            copy_row(cards, others);
        }
        self.face_down = other.face_down;
        copy_row(&mut self.heights, &other.heights);
        self.talon.copy_from(&other.talon);
    }

    /// A pile's face-up cards, bottom card first.
    #[inline]
    pub(crate) fn face_up(&self, pile: usize) -> &[Code] {
        &self.face_up[pile]
    }

    /// A pile's top card.
    #[inline]
    pub(crate) fn top(&self, pile: usize) -> Option<Code> {
        self.face_up[pile].last().copied()
    }

    /// How many cards of a pile lie face down.
    #[inline]
    pub(crate) fn face_down(&self, pile: usize) -> usize {
        self.face_down[pile].into()
    }

    /// How many cards lie face down in all.
    #[inline]
    pub(crate) fn all_face_down(&self) -> usize {
        self.face_down.iter().sum::<u16>().into()
    }

    /// Replaces a pile with `face_down` hidden cards under `face_up`, which come bottom card first.
    #[inline]
    pub(crate) fn set_pile(&mut self, pile: usize, face_down: usize, face_up: impl Iterator<Item = Code>) {
        self.face_down[pile] = face_down as u16;
        self.face_up[pile].clear();
        self.face_up[pile].extend(face_up);
    }

    /// How many cards each foundation has: suit by suit, and the fullest first within a suit.
    #[inline]
    pub(crate) fn all_heights(&self) -> &[u16] {
        &self.heights
    }

    /// Replaces [`all_heights`](Self::all_heights), in their order, with what `next` gives.
    #[inline]
    pub(crate) fn set_heights(&mut self, next: impl FnMut() -> u16) {
        self.heights.fill_with(next);
    }

    /// How many cards each foundation of a suit has, the fullest first.
    #[inline]
    pub(crate) fn heights(&self, variant: &Variant, suit: Suit) -> &[u16] {
        let copies = variant.deck().copies();
        &self.heights[suit.index() * copies..][..copies]
    }

    /// How many ranks of a suit are home in at least one copy.
    #[inline]
    pub(crate) fn greatest_height(&self, variant: &Variant, suit: Suit) -> usize {
        self.heights[suit.index() * variant.deck().copies()].into()
    }

    /// How many ranks of a suit are home in every copy.
    #[inline]
    pub(crate) fn least_height(&self, variant: &Variant, suit: Suit) -> usize {
        self.heights[(suit.index() + 1) * variant.deck().copies() - 1].into()
    }

    /// How many cards are home.
    #[inline]
    pub(crate) fn cards_home(&self) -> usize {
        self.heights.iter().sum::<u16>().into()
    }

    /// The waste and the stock.
    #[inline]
    pub(crate) fn talon(&self) -> &Talon {
        &self.talon
    }

    /// The waste and the stock, to draw from them or to name their cards.
    #[inline]
    pub(crate) fn talon_mut(&mut self) -> &mut Talon {
        &mut self.talon
    }

    /// Whether every card is home.
    #[inline]
    pub(crate) fn is_won(&self) -> bool {
        self.talon.len() == 0
            && self.all_face_down() == 0
            && self.face_up.iter().all(|cards| cards.is_empty())
    }

    /// Whether a foundation takes a card.
    #[inline]
    pub(crate) fn goes_home(&self, variant: &Variant, code: Code) -> bool {
        self.heights(variant, variant.suit(code)).contains(&(variant.rank(code) as u16))
    }

    /// Whether no win needs a card on a pile.
    #[inline]
    pub(crate) fn is_safe(&self, variant: &Variant, code: Code, margin: Margin) -> bool {
        safe::is_safe(variant.deck(), variant.card(code), margin, |suit| self.least_height(variant, suit))
    }

    /// A pile's top card, as the source of a move.
    #[inline]
    pub(crate) fn top_source(&self, pile: usize) -> Option<(Code, Source)> {
        let (&top, rest) = self.face_up[pile].split_last()?;
        Some((top, Source::Pile { pile, under: rest.len() }))
    }

    /// The cards of a pile that may move to another, bottom card first.
    #[inline]
    pub(crate) fn pile_sources(
        &self,
        variant: &Variant,
        pile: usize,
    ) -> impl Iterator<Item = (Code, Source)> {
        let movable = if variant.rules().whole_runs_only { 1 } else { usize::MAX };
        let cards = self.face_up[pile].iter().enumerate().take(movable);
        cards.map(move |(under, &code)| (code, Source::Pile { pile, under }))
    }

    /// The cards of the talon that drawing can reach.
    #[inline]
    pub(crate) fn talon_sources(&self) -> impl Iterator<Item = (Code, Source)> {
        self.talon.in_reach().map(|card| (card.code(), Source::Talon(card.place())))
    }

    /// The card of a suit that may be taken back: the top of its last started foundation.
    #[inline]
    pub(crate) fn comes_back(&self, variant: &Variant, suit: Suit) -> Option<Code> {
        if !variant.rules().take_back {
            return None;
        }
        let &height = self.heights(variant, suit).iter().rfind(|&&height| height > 0)?;
        Some(variant.code_at(suit, usize::from(height) - 1))
    }

    /// The cards that may be taken back from the foundations.
    #[inline]
    pub(crate) fn home_sources(&self, variant: &Variant) -> impl Iterator<Item = (Code, Source)> {
        variant.deck().suits().filter_map(|suit| Some((self.comes_back(variant, suit)?, Source::Home)))
    }

    /// The piles worth moving to, each with its top card. Empty piles are alike, so only the first is given.
    #[inline]
    pub(crate) fn target_piles(&self) -> impl Iterator<Item = (usize, Option<Code>)> + Clone {
        let first_empty = self.face_up.iter().position(|cards| cards.is_empty());
        let piles = (0..PILES).map(|pile| (pile, self.top(pile)));
        piles.filter(move |&(pile, top)| top.is_some() || first_empty == Some(pile))
    }

    /// Whether taking cards from `source` to the pile `to` changes more than the order of the piles.
    #[inline]
    pub(crate) fn is_real_change(&self, source: Source, to: usize) -> bool {
        let Source::Pile { pile, under } = source else { return true };
        let is_whole_pile = under == 0 && self.face_down[pile] == 0;
        pile != to && !(is_whole_pile && self.face_up[to].is_empty())
    }

    /// Plays a legal move. If it uncovers a face-down card, the caller must [`turn_up`](Self::turn_up) that
    /// card before the next move.
    #[inline]
    pub(crate) fn play(&mut self, variant: &Variant, mv: CardMove) {
        debug_assert!(self.is_legal(variant, mv), "{mv:?} on {self:?}");
        let rank = variant.rank(mv.card()) as u16;
        let suit = variant.suit(mv.card());
        match (mv.source(), mv.target()) {
            (Source::Pile { pile, under }, Target::Pile(to)) => {
                if let Ok([from, to]) = self.face_up.get_disjoint_mut([pile, to]) {
                    to.extend_from_slice(&from[under..]);
                }
            }
            (Source::Talon(_) | Source::Home, Target::Pile(to)) => self.face_up[to].push(mv.card()),
            (_, Target::Home) => self.change_height(variant, suit, rank, rank + 1),
        }
        match mv.source() {
            Source::Pile { pile, under } => self.face_up[pile].truncate(under),
            Source::Talon(place) => self.talon.take(place),
            Source::Home => self.change_height(variant, suit, rank + 1, rank),
        }
    }

    /// Changes one of a suit's foundations from height `old` to the neighbouring `new`, keeping their order.
    #[inline]
    fn change_height(&mut self, variant: &Variant, suit: Suit, old: u16, new: u16) {
        let copies = variant.deck().copies();
        let heights = &mut self.heights[suit.index() * copies..][..copies];
        let mut candidates = heights.iter_mut().filter(|height| **height == old);
        let chosen = if new > old { candidates.next() } else { candidates.next_back() };
        if let Some(height) = chosen {
            *height = new;
        }
    }

    /// Whether a move's card is at its source, may leave it, and fits at its target.
    pub(crate) fn is_legal(&self, variant: &Variant, mv: CardMove) -> bool {
        let card = mv.card();
        let can_leave = match (mv.source(), mv.target()) {
            (Source::Pile { pile, under }, Target::Home) => self.face_up(pile).get(under..) == Some(&[card]),
            (Source::Pile { pile, under }, Target::Pile(to)) => {
                let may_part = under == 0 || !variant.rules().whole_runs_only;
                pile != to && self.face_up(pile).get(under) == Some(&card) && may_part
            }
            (Source::Talon(place), _) => {
                self.talon.codes().get(place) == Some(&card) && self.talon.draws_to(place).is_some()
            }
            (Source::Home, Target::Pile(_)) => self.comes_back(variant, variant.suit(card)) == Some(card),
            (Source::Home, Target::Home) => false,
        };
        can_leave
            && match mv.target() {
                Target::Pile(to) => variant.fits(card, self.top(to)),
                Target::Home => self.goes_home(variant, card),
            }
    }

    /// Whether a pile's top card lies face down, and so is about to turn up.
    #[inline]
    pub(crate) fn is_turning(&self, pile: usize) -> bool {
        self.face_up[pile].is_empty() && self.face_down[pile] > 0
    }

    /// The pile in which a card is about to turn up. There is at most one.
    #[inline]
    pub(crate) fn turning(&self) -> Option<usize> {
        (0..PILES).find(|&pile| self.is_turning(pile))
    }

    /// Turns up the top card of a pile, which proves to be `code`.
    #[inline]
    pub(crate) fn turn_up(&mut self, pile: usize, code: Code) {
        debug_assert!(self.is_turning(pile));
        self.face_down[pile] -= 1;
        self.face_up[pile].push(code);
    }

    /// Pushes what a player does to make a legal move from this board: any draws, and then the card's move.
    pub(crate) fn push_player_moves(&self, variant: &Variant, mv: CardMove, moves: &mut Vec<Move>) {
        debug_assert!(self.is_legal(variant, mv));
        if let Source::Talon(place) = mv.source()
            && let Some(draws) = self.talon.draws_to(place)
        {
            moves.extend(std::iter::repeat_n(Move::Deal, draws.count()));
        }
        moves.push(match (mv.source(), mv.target()) {
            (Source::Pile { pile, under }, Target::Pile(to)) => {
                let (staying, moving) = self.face_up(pile).split_at(under);
                // A count is needed only if more cards would fit.
                if staying.iter().any(|&lower| variant.fits(lower, self.top(to))) {
                    Move::CardsToPile(pile, to, moving.len())
                } else {
                    Move::PileToPile(pile, to)
                }
            }
            (Source::Pile { pile, .. }, Target::Home) => Move::PileToFoundation(pile),
            (Source::Home, Target::Pile(to)) => Move::FoundationToPile(variant.suit(mv.card()), to),
            (Source::Talon(_), Target::Pile(to)) => Move::WasteToPile(to),
            (Source::Talon(_) | Source::Home, Target::Home) => Move::WasteToFoundation,
        });
    }
}

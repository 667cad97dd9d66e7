//! The moves that the search tries from a board.
//!
//! A reserve's cards can be had at any time, so they stay in it until they are needed. They are *fetched*
//! home when a higher card of their suit goes there from a pile. They go to a pile only as a *bridge*, for
//! other cards to land on at once.

use super::forced::send_safe_cards_home;
use super::known_board::KnownBoard;
use crate::cards::{Deck, Suit};
use crate::engine::klondike_any::{CardMove, Code, PILES, Source, Target};

/// Some of a deck's suits, one bit each. A suit is named by a letter, so they all fit.
type SuitSet = u32;

/// The set of just this suit.
#[inline]
fn only(suit: Suit) -> SuitSet {
    1 << suit.index()
}

/// Whether a card of `suit` differs in colour from at least one of `suits`, and so can carry it.
#[inline]
fn has_other_colour(deck: &Deck, suit: Suit, suits: SuitSet) -> bool {
    deck.suits().any(|other| suits & only(other) != 0 && !deck.same_colour(suit, other))
}

/// The moves from one board, in buffers that serve again for the next.
#[derive(Default)]
pub(super) struct Choices {
    /// The moves listed so far.
    moves: Vec<CardMove>,
    /// The *movers*: the cards that may go to any pile where they fit.
    movers: Vec<(Code, Source)>,
    /// For each rank, the suits in which it is a mover.
    moving: Vec<SuitSet>,
}

impl Choices {
    /// Lists the moves from `known`: first those to the foundations, then those to each pile.
    pub(super) fn list(&mut self, known: &KnownBoard<'_>) {
        self.moves.clear();
        self.movers.clear();
        self.list_pile_cards(known);
        self.movers.extend(known.board().home_sources(known.variant()));
        if known.has_reserve() {
            self.list_bridges(known);
        }
        if !fetches(known) {
            self.list_talon_cards(known);
        }
        // A move home would leave a bridge unused.
        if known.bridge().is_some() {
            self.moves.clear();
        }
        // So would a move to any other pile.
        for (pile, top) in known.board().target_piles() {
            if known.bridge().is_none_or(|bridge| bridge == pile) {
                self.list_moves_to(known, pile, top);
            }
        }
    }

    /// The moves that [`list`](Self::list) found.
    #[inline]
    pub(super) fn moves(&self) -> &[CardMove] {
        &self.moves
    }

    /// Lists the piles' movers, and their top cards' moves home.
    fn list_pile_cards(&mut self, known: &KnownBoard<'_>) {
        // From the left.
        for pile in 0..PILES {
            self.movers.extend(known.board().pile_sources(known.variant(), pile));
            if let Some((top, source)) = known.board().top_source(pile)
                && can_go_home_by_fetching(known, top)
            {
                self.moves.push(CardMove::new(top, source, Target::Home));
            }
        }
    }

    /// Adds to the movers the reserve's cards that some mover could land on.
    fn list_bridges(&mut self, known: &KnownBoard<'_>) {
        let variant = known.variant();
        let deck = variant.deck();
        self.moving.clear();
        self.moving.resize(deck.ranks().len(), 0);
        // Sort the movers by rank.
        for &(code, _) in &self.movers {
            self.moving[variant.rank(code)] |= only(variant.suit(code));
        }
        // From the lowest rank up, since a bridge may carry another.
        for rank in 1..self.moving.len() {
            let below = self.moving[rank - 1];
            if below == 0 {
                continue;
            }
            // Each suit that reaches this rank may have a bridge.
            for suit in deck.suits().filter(|&suit| rank < deck.suit_len(suit)) {
                let code = variant.code_at(suit, rank);
                if let Some(source) = known.in_talon(code).next()
                    && has_other_colour(deck, suit, below)
                {
                    self.moving[rank] |= only(suit);
                    self.movers.push((code, source));
                }
            }
        }
    }

    /// Lists the moves home of the talon's cards. They are movers too, unless they are a reserve.
    fn list_talon_cards(&mut self, known: &KnownBoard<'_>) {
        // In the order of drawing.
        for (code, source) in known.board().talon_sources() {
            if known.board().goes_home(known.variant(), code) {
                self.moves.push(CardMove::new(code, source, Target::Home));
            }
            if !known.has_reserve() {
                self.movers.push((code, source));
            }
        }
    }

    /// Lists the movers' moves to the pile `to`, which has this `top` card.
    fn list_moves_to(&mut self, known: &KnownBoard<'_>, to: usize, top: Option<Code>) {
        let variant = known.variant();
        // An empty pile that takes any card needs no bridge.
        let needs_no_bridge = top.is_none() && known.has_reserve() && variant.rules().any_fills_empty;
        for &(code, source) in self.movers.iter().filter(|&&(code, _)| variant.fits(code, top)) {
            let is_needless_bridge = needs_no_bridge && matches!(source, Source::Talon(_));
            if known.board().is_real_change(source, to) && !is_needless_bridge {
                self.moves.push(CardMove::new(code, source, Target::Pile(to)));
            }
        }
    }
}

/// Plays a listed move with all that it entails: the cards that it fetches, and the safe cards after it.
/// `record` is told of every card moved.
pub(super) fn play_choice(known: &mut KnownBoard<'_>, mv: CardMove, record: &mut impl FnMut(CardMove)) {
    let variant = known.variant();
    let suit = variant.suit(mv.card());
    // The cards that the foundation lacks come from the reserve first.
    while mv.target() == Target::Home && !known.board().goes_home(variant, mv.card()) {
        let lacking = variant.code_at(suit, known.board().greatest_height(variant, suit));
        let Some(source) = known.in_talon(lacking).next() else { break };
        let fetch = CardMove::new(lacking, source, Target::Home);
        known.play(fetch);
        record(fetch);
    }
    known.play(mv);
    record(mv);
    match (mv.source(), mv.target()) {
        (Source::Talon(_), Target::Pile(pile)) if known.has_reserve() => known.set_bridge(Some(pile)),
        _ => send_safe_cards_home(known, record),
    }
}

/// The cards of the reserve that could be fetched home one after another, and that no listed move sends there.
pub(super) fn fetchable<'a>(known: &'a KnownBoard<'_>) -> impl Iterator<Item = Code> + 'a {
    let variant = known.variant();
    variant.deck().suits().filter(|_| fetches(known)).flat_map(move |suit| {
        let ranks = known.board().greatest_height(variant, suit)..variant.deck().suit_len(suit);
        ranks
            .map(move |rank| variant.code_at(suit, rank))
            .take_while(|&code| known.in_talon(code).next().is_some())
    })
}

/// Sends the [`fetchable`] cards home, as a line does at its end. `record` is told of each.
pub(super) fn fetch_all(known: &mut KnownBoard<'_>, record: &mut impl FnMut(CardMove)) {
    // A card's place in the talon changes as others are taken.
    for code in fetchable(known).collect::<Vec<_>>() {
        let Some(source) = known.in_talon(code).next() else { continue };
        let fetch = CardMove::new(code, source, Target::Home);
        known.play(fetch);
        record(fetch);
    }
}

/// Whether a move takes a card back or splits a run, which wins seldom need.
#[inline]
pub(super) fn is_detour(mv: CardMove) -> bool {
    matches!((mv.source(), mv.target()), (Source::Home | Source::Pile { under: 1.., .. }, Target::Pile(_)))
}

/// Whether the talon's cards go home only when they are safe or fetched.
#[inline]
fn fetches(known: &KnownBoard<'_>) -> bool {
    known.has_reserve() && known.variant().deck().copies() == 1
}

/// Whether a card can go home, now or after the cards that it may fetch.
fn can_go_home_by_fetching(known: &KnownBoard<'_>, code: Code) -> bool {
    let variant = known.variant();
    if !fetches(known) {
        return known.board().goes_home(variant, code);
    }
    let suit = variant.suit(code);
    let mut lacking = known.board().greatest_height(variant, suit)..variant.rank(code);
    lacking.all(|rank| known.in_talon(variant.code_at(suit, rank)).next().is_some())
}

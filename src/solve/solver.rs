//! Which solver takes a position, for each goal.

use super::incumbent::Incumbent;
use super::meter::{Exhausted, Meter};
use super::solution::Found;
use super::{klondike, klondike_any, spider};
use crate::engine::klondike::can_pack;
use crate::rules::{KlondikeRules, Position, RuleSet, SpiderRules};

/// The solver that suits a position.
#[derive(Clone, Copy)]
enum Kind {
    /// Klondike that bitboards can hold.
    Klondike(KlondikeRules),
    /// Any other Klondike.
    KlondikeAny(KlondikeRules),
    /// Any Spider.
    Spider(SpiderRules),
}

/// A position whose cards are all known, with the solver that suits it.
#[derive(Clone, Copy)]
pub(super) struct Solver<'a> {
    /// Where the search starts.
    position: &'a Position,
    /// Which solver it is.
    kind: Kind,
}

impl<'a> Solver<'a> {
    /// The solver for `position`, unless it has unknown cards.
    pub(super) fn new(position: &'a Position) -> Option<Self> {
        if position.has_unknown_cards() {
            return None;
        }
        let kind = match position.game().rules() {
            RuleSet::Klondike(rules) if can_pack(&position.view(), rules) => Kind::Klondike(rules),
            RuleSet::Klondike(rules) => Kind::KlondikeAny(rules),
            RuleSet::Spider(rules) => Kind::Spider(rules),
        };
        Some(Self { position, kind })
    }

    /// Where the search starts.
    pub(super) fn position(self) -> &'a Position {
        self.position
    }

    /// Looks for any win, or a proof that there is none.
    pub(super) fn find_win(self, meter: &mut Meter<'_>) -> Found {
        match self.kind {
            _ if self.position.is_won() => Ok(Some(Vec::new())),
            Kind::Klondike(rules) => klondike::search(self.position, rules, meter),
            Kind::KlondikeAny(rules) => klondike_any::search(self.position, rules, meter),
            Kind::Spider(rules) => spider::search(self.position, rules, meter),
        }
    }

    /// Shortens the `best` win and raises its bound, until they meet or a limit is reached.
    pub(super) fn shorten(self, best: &mut Incumbent<'_>, meter: &mut Meter<'_>) {
        let (Ok(()) | Err(Exhausted)) = match self.kind {
            _ if best.is_proved() => Ok(()),
            Kind::Klondike(rules) => klondike::shorten(self.position, rules, best, meter),
            Kind::KlondikeAny(rules) => klondike_any::shorten(self.position, rules, best, meter),
            Kind::Spider(rules) => spider::shorten(self.position, rules, best, meter),
        };
    }

    /// Raises the `best` number of cards home and lowers its bound, until they meet or a limit is reached.
    pub(super) fn most_cards(self, best: &mut Incumbent<'_>, meter: &mut Meter<'_>) {
        let (Ok(()) | Err(Exhausted)) = match self.kind {
            Kind::Klondike(rules) => klondike::most_cards(self.position, rules, best, meter),
            Kind::KlondikeAny(rules) => klondike_any::most_cards(self.position, rules, best, meter),
            Kind::Spider(rules) => spider::most_cards(self.position, rules, best, meter),
        };
    }

    /// Whether its search for the most cards is its search for a win, so that there is no need to make both.
    pub(super) fn has_one_search_for_wins_and_cards(self) -> bool {
        matches!(self.kind, Kind::KlondikeAny(_))
    }

    /// The nodes of a brief search, which takes about a tenth of a second.
    pub(super) fn brief_nodes(self) -> u64 {
        match self.kind {
            Kind::Klondike(_) => 250_000,
            Kind::KlondikeAny(_) => 50_000,
            Kind::Spider(_) => 65_000,
        }
    }
}

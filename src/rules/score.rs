//! The three ways of scoring.

use super::{Game, KlondikeRules, Move, Position, RuleSet};

/// What a Spider game starts with.
const SPIDER_START: i64 = 500;
/// What a finished Spider suit earns.
const SPIDER_SUIT: i64 = 100;
/// What a card on a foundation earns in Vegas.
const VEGAS_CARD: i64 = 5;

/// As much of a position as the score of the next move depends on.
#[derive(Clone, Copy)]
pub(super) struct BeforeMove {
    /// What Spider's finished suits are worth.
    suit_points: i64,
    /// How many cards lie face down in the piles.
    face_down: usize,
    /// Whether the stock is used up, so that `d` turns the waste over.
    is_stock_empty: bool,
    /// Which pass through the stock it is, from 1.
    pass: u32,
}

impl BeforeMove {
    /// Notes them of `position`.
    pub(super) fn of(position: &Position) -> Self {
        Self {
            suit_points: suit_points(position),
            face_down: position.face_down_len(),
            is_stock_empty: position.stock().is_empty(),
            pass: position.pass(),
        }
    }
}

/// A game's score, kept up move by move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score(i64);

impl Score {
    /// The score of a game that starts from `position`.
    pub fn at_start(position: &Position) -> Self {
        Self(match position.game().rules() {
            RuleSet::Spider(_) => SPIDER_START + suit_points(position),
            RuleSet::Klondike(rules) if rules.for_money => winnings(position),
            RuleSet::Klondike(_) => 0,
        })
    }

    /// The score once `mv` has turned `before` into `after`.
    #[must_use]
    pub fn after_move(self, before: &Position, mv: Move, after: &Position) -> Self {
        self.after(BeforeMove::of(before), mv, after)
    }

    /// The same, for a caller that has not kept the earlier position.
    pub(super) fn after(self, before: BeforeMove, mv: Move, after: &Position) -> Self {
        Self(match after.game().rules() {
            RuleSet::Spider(_) => self.after_spider_step(before, after),
            RuleSet::Klondike(rules) if rules.for_money => winnings(after),
            RuleSet::Klondike(rules) => (self.0 + klondike_points(rules, before, mv, after)).max(0),
        })
    }

    /// The score once an undo has gone back from `undone` to `restored`, where it stood at `earlier`.
    #[must_use]
    pub fn after_undo(self, undone: &Position, restored: &Position, earlier: Self) -> Self {
        match restored.game().rules() {
            RuleSet::Spider(_) => Self(self.after_spider_step(BeforeMove::of(undone), restored)),
            RuleSet::Klondike(_) => earlier,
        }
    }

    /// A score that was stored as its points.
    pub(crate) fn of_points(points: i32) -> Self {
        Self(points.into())
    }

    /// In a game for money, what it pays if this share of the cards goes home.
    pub(crate) fn expected_winnings(game: &Game, share_home: f32) -> Option<f32> {
        game.is_for_money().then(|| (VEGAS_CARD as f32 * share_home - 1.0) * game.deck().size() as f32)
    }

    /// The points, which in Vegas are the gain or loss on this game.
    pub fn points(self) -> i64 {
        self.0
    }

    /// Spider charges a point for each step, forward or back, and pays for the suits that are home.
    fn after_spider_step(self, from: BeforeMove, to: &Position) -> i64 {
        self.0 - 1 + suit_points(to) - from.suit_points
    }
}

/// What Spider's finished suits are worth.
fn suit_points(position: &Position) -> i64 {
    SPIDER_SUIT * position.foundations().iter().filter(|home| !home.cards().is_empty()).count() as i64
}

/// What Vegas pays for the cards at home, less the stake.
fn winnings(position: &Position) -> i64 {
    VEGAS_CARD * position.cards_home() as i64 - position.game().deck().size() as i64
}

/// What one Klondike move earns or costs.
fn klondike_points(rules: KlondikeRules, before: BeforeMove, mv: Move, after: &Position) -> i64 {
    let turned_up = before.face_down as i64 - after.face_down_len() as i64;
    let turned_over = before.is_stock_empty;
    let for_move = match mv {
        Move::WasteToPile(_) => 5,
        Move::WasteToFoundation | Move::PileToFoundation(_) => 10,
        Move::FoundationToPile(..) => -15,
        Move::Deal if turned_over && rules.draw == 1 => -100,
        // The turning-over that ends pass four is the fourth.
        Move::Deal if turned_over && before.pass >= 4 => -20,
        _ => 0,
    };
    for_move + 5 * turned_up
}

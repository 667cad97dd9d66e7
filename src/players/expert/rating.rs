//! Rating a line of moves: the mean value of where it leads, over many guesses at the cards that it shows.

use super::dispatch::with_model;
use super::game_model::GameModel;
use super::lookahead::{Guesses, Roller, RolloutShape};
use super::net::Net;
use super::random::Random;
use crate::cards::Card;
use crate::engine::hash::strong_mix;
use crate::rules::{Move, Position, View};

/// Rates lines from one view by rollouts, all on the same guesses.
pub(super) struct Rater<'a> {
    /// Values the positions.
    net: &'a Net,
    /// How its rollouts are made.
    shape: RolloutShape,
    /// The guesses at the order in which a line shows the unseen cards.
    guesses: Vec<Vec<Card>>,
}

impl<'a> Rater<'a> {
    /// A rater for lines from `view`, that makes `count` rollouts of each, of this `shape`.
    pub(super) fn new(
        view: &View<'_>,
        net: &'a Net,
        shape: RolloutShape,
        count: usize,
        random: Random,
    ) -> Self {
        let mut guesses = Guesses::new(&view.unseen_cards(), random);
        Self { net, shape, guesses: (0..count).map(|_| guesses.make()).collect() }
    }

    /// The mean value of the position after `moves`, of which only the last may show cards.
    pub(super) fn rate(&self, view: &View<'_>, moves: &[Move]) -> f32 {
        let passed_over = cards_before_first_shown(view, &played(view, &self.guesses[0], moves));
        let mut sum = 0.0;
        // Each guess is laid out so that its first card shows, whichever pile the line turns up.
        for (number, guess) in (0..).zip(&self.guesses) {
            let mut guess = guess.clone();
            guess.rotate_right(passed_over);
            sum += self.value(&played(view, &guess, moves), number);
        }
        sum / self.guesses.len() as f32
    }

    /// The value of a position by one rollout, to a player who sees only its view. The cards that the rollout shows
    /// are shuffled by `seed`.
    pub(super) fn value(&self, position: &Position, seed: u64) -> f32 {
        let view = position.view();
        with_model!(&view, roll_out(self, &view, seed))
    }
}

/// The position after `moves`, if the unseen cards of `view` lie as in `guess`.
fn played(view: &View<'_>, guess: &[Card], moves: &[Move]) -> Position {
    let mut position = view.guessed(guess);
    let is_played = moves.iter().all(|&mv| position.play(mv).is_ok());
    debug_assert!(is_played, "a plan's moves are legal, however the unseen cards lie");
    position
}

/// How many cards of a guess are laid out before the first that has shown on the way from `view` to `after`.
fn cards_before_first_shown(view: &View<'_>, after: &Position) -> usize {
    let is_untouched = |&pile: &usize| view.face_down_len(pile) == after.view().face_down_len(pile);
    (0..view.pile_count()).take_while(is_untouched).map(|pile| view.face_down_len(pile)).sum()
}

/// The value of a view by one rollout.
fn roll_out<'a, M: GameModel<'a>>(rules: M::Rules, rater: &Rater<'a>, view: &View<'_>, seed: u64) -> f32 {
    let (mut model, root) = M::new(view, rules, rater.net);
    Roller::new(&mut model, rater.shape).roll(&root, &shuffled(&view.unseen_cards(), seed)).value()
}

/// The sorted `cards` in a random order. Nearly the same cards come out in nearly the same order, as each draws a
/// lot that depends on no other card.
fn shuffled(cards: &[Card], seed: u64) -> Vec<Card> {
    let lot = |card: Card, copy: usize| {
        let number = (copy << 20 | card.suit().index() << 10 | card.rank().index()) as u64;
        strong_mix(strong_mix(!seed) ^ number)
    };
    let copies = cards.chunk_by(PartialEq::eq).flat_map(|copies| copies.iter().enumerate());
    let mut lots: Vec<(u64, Card)> = copies.map(|(copy, &card)| (lot(card, copy), card)).collect();
    lots.sort_unstable();
    lots.into_iter().map(|(_, card)| card).collect()
}

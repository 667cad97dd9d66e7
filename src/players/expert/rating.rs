//! Rating a line of moves: the mean value of where it leads, over many guesses at the cards that it shows.

use super::dispatch::with_model;
use super::game_class::GameClass;
use super::game_model::GameModel;
use super::lookahead::{Guesses, Roller, RolloutShape};
use super::net::Net;
use crate::cards::Card;
use crate::engine::hash::strong_mix;
use crate::engine::random::Random;
use crate::rules::{Move, Position, View};

/// Rates lines from one view by rollouts, all on the same guesses.
pub(crate) struct Rater<'a> {
    /// Values the positions of the first view's class.
    net: &'a Net,
    /// That class.
    class: GameClass,
    /// The seed of the first rollout's later cards. The others count on from it.
    first_seed: u64,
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
        mut random: Random,
    ) -> Self {
        let first_seed = (random.below(1 << 24) as u64) << 16;
        let mut guesses = Guesses::new(&view.unseen_cards(), random);
        let guesses = (0..count).map(|_| guesses.make()).collect();
        Self { net, class: GameClass::of(view), first_seed, shape, guesses }
    }

    /// The mean value of the position after `moves`, of which only the last may show cards.
    pub(super) fn rate(&self, view: &View<'_>, moves: &[Move]) -> f32 {
        self.values(view, moves).iter().sum::<f32>() / self.len() as f32
    }

    /// That position's value on each guess.
    pub(crate) fn values(&self, view: &View<'_>, moves: &[Move]) -> Vec<f32> {
        let passed_over = cards_before_first_shown(view, &self.first_outcome(view, moves));
        // Each guess is laid out so that its first card shows, whichever pile the line turns up.
        let value = |(seed, guess): (u64, &Vec<Card>)| {
            let mut guess = guess.clone();
            guess.rotate_right(passed_over);
            self.value(&played(view, &guess, moves), seed)
        };
        (self.first_seed..).zip(&self.guesses).map(value).collect()
    }

    /// The position after `moves` on the first guess. Lines that share it have the same values.
    pub(crate) fn first_outcome(&self, view: &View<'_>, moves: &[Move]) -> Position {
        played(view, &self.guesses[0], moves)
    }

    /// How many guesses it has.
    pub(crate) fn len(&self) -> usize {
        self.guesses.len()
    }

    /// The value of a position by one rollout, to a player who sees only its view. The cards that the rollout shows
    /// are shuffled by `seed`.
    pub(super) fn value(&self, position: &Position, seed: u64) -> f32 {
        let view = position.view();
        // Moves can change the class, as when the last pile of a typed board becomes a run.
        let class = GameClass::of(&view);
        let net = if class == self.class { self.net } else { class.net() };
        with_model!(&view, roll_out(net, self.shape, &view, seed))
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
fn roll_out<'a, M: GameModel<'a>>(
    rules: M::Rules,
    net: &'a Net,
    shape: RolloutShape,
    view: &View<'_>,
    seed: u64,
) -> f32 {
    let (mut model, root) = M::new(view, rules, net);
    Roller::new(&mut model, shape).roll(&root, &shuffled(&view.unseen_cards(), seed)).value()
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

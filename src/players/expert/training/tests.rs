//! Training on the built-in nets, and from nothing.

use super::{Trainer, TrainingConfig};
use crate::players::expert::game_class::GameClass;
use crate::players::expert::tests::games;
use crate::{DealId, Game};

#[test]
fn each_built_in_net_fits_its_model() {
    for game in games() {
        let position = DealId::from(1).deal(&game).unwrap();
        let net = GameClass::of(&position.view()).net();
        assert!(Trainer::new(&position.view(), Some(net.clone()), 0).is_some(), "{game}");
    }
}

#[test]
fn a_net_that_knows_nothing_learns_from_its_own_games() {
    let game: Game = "klondike-1".parse().unwrap();
    let deal = |number| DealId::from(number).deal(&game).unwrap();
    let mut trainer = Trainer::new(&deal(0).view(), None, 1).unwrap();
    let config = TrainingConfig::new(20, 0.004, 0.7, 0.1, 0);
    let mut wins = |numbers: std::ops::Range<u64>| {
        numbers.filter(|&number| trainer.play_and_learn(&deal(number).view(), config)).count()
    };
    let before = wins(0..200);
    wins(200..2500);
    let after = wins(2500..2700);
    assert!(after > before + 20, "{before} and then {after} of 200");
}

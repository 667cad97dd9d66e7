//! Training from nothing, the files of nets, and measuring games.

use super::{
    Budget, Contender, NetError, Trainer, TrainingConfig, TrainingGame, TrialResult, first_setback, read_net,
};
use crate::coach::Outlook;
use crate::players::expert::game_class::GameClass;
use crate::{DealId, Game, Position};

/// The start of a game.
fn deal(name: &str, number: u64) -> Position {
    DealId::from(number).deal(&name.parse::<Game>().unwrap()).unwrap()
}

/// Plays a round of `klondike-1` and learns from it. Gives the wins, and the squared errors of both parts.
fn round(trainer: &mut Trainer, config: &TrainingConfig, number: u64) -> (f32, [f32; 2]) {
    trainer.prepare(&deal("klondike-1", 0).view(), config);
    let mut wins = 0.0;
    let mut errors = [0.0; 2];
    for seed in 100 * number..100 * (number + 1) {
        let game = TrainingGame::play(&deal("klondike-1", seed).view(), trainer.net(), config, seed);
        wins += game.result();
        errors = [0, 1].map(|part| errors[part] + game.squared_contrasts()[part]);
        trainer.remember(game);
    }
    trainer.learn(config);
    (wins, errors)
}

/// Settings, as a recipe gives them.
fn config(text: &str) -> TrainingConfig {
    toml::from_str(text).unwrap()
}

#[test]
fn a_net_that_knows_nothing_learns_from_its_own_games() {
    let config = config("nodes = 20\nalternatives = 0\nconsolation = 0.1\nquick-rate = 0.01");
    let untrained = || Trainer::new(&deal("klondike-1", 0).view(), None, 1);
    let mut trainer = untrained();
    let wins: Vec<f32> = (0..16).map(|number| round(&mut trainer, &config, number).0).collect();
    let at_first: f32 = (11..16).map(|number| round(&mut untrained(), &config, number).0).sum();
    assert!(wins[11..].iter().sum::<f32>() > at_first + 25.0, "{at_first} against {wins:?}");
}

#[test]
fn a_judge_learns_to_correct_a_quick_part_that_knows_nothing() {
    let config = config("nodes = 20\nalternatives = 2\nquick-rate = 0\njudge-rate = 0.01");
    let mut trainer = Trainer::new(&deal("klondike-1", 0).view(), None, 1);
    let errors: Vec<_> = (0..8).map(|number| round(&mut trainer, &config, number).1).collect();
    let [quick, judge] = errors[7];
    assert!(judge < 0.95 * quick, "{errors:?}");
}

#[test]
fn a_net_is_written_as_it_was_read() {
    let start = deal("spider-4", 1);
    let bytes = GameClass::of(&start.view()).net().to_bytes();
    assert_eq!(read_net(&start.view(), &bytes).unwrap().to_bytes(), bytes);
}

#[test]
fn a_file_that_is_not_the_net_of_a_game_is_refused_with_the_cause() {
    let start = deal("spider-4", 1);
    let bytes = GameClass::of(&start.view()).net().to_bytes();
    let error = |bytes: &[u8]| read_net(&start.view(), bytes).unwrap_err();
    assert_eq!(error(&bytes[1..]), NetError::NotANet);
    assert_eq!(error(&bytes[..bytes.len() - 1]), NetError::WrongLength);
    assert_eq!(error(&[&bytes[..8], &[9], &bytes[9..]].concat()), NetError::OtherVersion(9));
    assert_eq!(read_net(&deal("klondike-1", 1).view(), &bytes).unwrap_err(), NetError::OtherFeatures);
}

#[test]
fn taking_out_the_luck_keeps_the_mean_and_lessens_the_noise() {
    let trial = |number| {
        let start = deal("klondike-1", number);
        let moves = Contender::new(Budget::usual(&start.view(), 100), None).play(start.clone());
        TrialResult::new(start, &moves, None).unwrap()
    };
    let games: Vec<TrialResult> = (0..100).map(trial).collect();
    let mean = |value: &dyn Fn(&TrialResult) -> f64| games.iter().map(value).sum::<f64>() / 100.0;
    let variance =
        |value: &dyn Fn(&TrialResult) -> f64| mean(&|game| value(game).powi(2)) - mean(value).powi(2);
    assert!(mean(&TrialResult::luck).abs() < 0.1);
    assert!(variance(&TrialResult::score) < variance(&|game| game.end().is_won().into()) / 2.0);
}

#[test]
fn a_trial_gives_the_chance_that_a_hint_gives() {
    let start = deal("spider-4", 1);
    let outlook = Outlook::with_effort(&start.view(), 0, 20_000);
    let moves = outlook.advice().moves();
    let trial = TrialResult::new(start, moves, Some(20_000)).unwrap();
    assert!((f64::from(trial.positions()[0].chance()) - outlook.chance().probability()).abs() < 0.0001);
}

#[test]
fn games_are_mostly_lost_from_a_setback_and_mostly_won_without_one() {
    let wins = |start: &Position| {
        let moves = Contender::new(Budget::usual(&start.view(), 100), None).play(start.clone());
        TrialResult::new(start.clone(), &moves, None).unwrap().end().is_won()
    };
    let (mut setbacks, mut others) = (Vec::new(), Vec::new());
    for start in (0..60).map(|number| deal("klondike-3", number)) {
        match first_setback(start.clone()) {
            Some(setback) => setbacks.push(wins(&setback)),
            None => others.push(wins(&start)),
        }
    }
    let share = |games: &[bool]| games.iter().filter(|&&is_won| is_won).count() as f64 / games.len() as f64;
    assert!(share(&setbacks) < 0.4 && share(&others) > 0.6, "{setbacks:?} {others:?}");
}

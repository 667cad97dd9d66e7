//! `train`: teaches one of the expert's nets by its own games, as its recipe says.
//!
//! The unseen cards of each game are shuffled anew, so no numbered deal is ever played. The net depends on the
//! recipe alone: not on the clock, the number of threads, or where a run was stopped and resumed.

mod checkpoint;
mod recipe;

use std::path::PathBuf;

use clap::{Args, value_parser};
use patience::tools::{Trainer, TrainingConfig, TrainingGame};

use crate::error::{Fallible, cannot};
use crate::parallel;
use crate::statistics::percentage;
use recipe::Recipe;

/// The flags of `train`.
#[derive(Args)]
pub(crate) struct Train {
    /// The name of the net and of its recipe, such as spider-4
    name: String,
    /// The file of recipes
    #[arg(long, value_name = "FILE", default_value = "tools/recipes.toml")]
    recipes: PathBuf,
    /// The folder for NAME.net and NAME.checkpoint; a run carries on from the checkpoint if it is there
    #[arg(long, value_name = "FOLDER", default_value = "target/training")]
    output: PathBuf,
    /// How many rounds lie between two checkpoints
    #[arg(long, value_name = "ROUNDS", default_value_t = 100, value_parser = value_parser!(u64).range(1..))]
    save_every: u64,
    /// How many rounds lie between two lines of figures
    #[arg(long, value_name = "ROUNDS", default_value_t = 20, value_parser = value_parser!(u64).range(1..))]
    report_every: u64,
}

impl Train {
    /// Trains to the end of the recipe, with figures and checkpoints on the way.
    pub(crate) fn run(&self) -> Fallible<()> {
        let recipe = Recipe::read(&self.recipes, &self.name)?;
        std::fs::create_dir_all(&self.output).map_err(|error| cannot("make", &self.output, &error))?;
        let (mut round, mut trainer) = match checkpoint::read(&self.file("checkpoint"))? {
            Some(stopped) => stopped,
            None => (0, Trainer::new(&recipe.deal(0).view(), recipe.start()?, recipe.seed(0))),
        };
        let mut figures = Figures::default();
        // A round's games are learned from while those of the next are played.
        while let Some(config) = recipe.config(round) {
            for game in play_and_learn(&recipe, round, config, &mut trainer) {
                figures.add(&game);
                trainer.remember(game);
            }
            round += 1;
            if round.is_multiple_of(self.report_every) {
                println!("{} games: {}", recipe.games_of(round).start, std::mem::take(&mut figures));
            }
            if round.is_multiple_of(self.save_every) || recipe.config(round).is_none() {
                self.save(round, &trainer)?;
            }
        }
        Ok(())
    }

    /// Writes the net and the checkpoint.
    fn save(&self, next_round: u64, trainer: &Trainer) -> Fallible<()> {
        let file = self.file("net");
        std::fs::write(&file, trainer.net().to_bytes()).map_err(|error| cannot("write", &file, &error))?;
        checkpoint::write(&self.file("checkpoint"), next_round, trainer)
    }

    /// The run's file with this extension.
    fn file(&self, extension: &str) -> PathBuf {
        self.output.join(format!("{}.{extension}", self.name))
    }
}

/// Plays a round's games with the net as it stands, while the trainer learns from the games before.
fn play_and_learn(
    recipe: &Recipe,
    round: u64,
    config: &TrainingConfig,
    trainer: &mut Trainer,
) -> Vec<TrainingGame> {
    trainer.prepare(&recipe.deal(0).view(), config);
    let net = trainer.net().clone();
    let play = |number| TrainingGame::play(&recipe.deal(number).view(), &net, config, recipe.seed(number));
    let ((), games) =
        rayon_core::join(|| trainer.learn(config), || parallel::map(recipe.games_of(round), play));
    games
}

/// How the games since the last line of figures went.
#[derive(Default)]
struct Figures {
    /// The result of each.
    results: Vec<f64>,
    /// The squared errors in telling plans apart: the quick part's, and the judge's.
    squared_contrasts: [f64; 2],
}

impl Figures {
    /// Counts one more game.
    fn add(&mut self, game: &TrainingGame) {
        self.results.push(game.result().into());
        for (sum, error) in self.squared_contrasts.iter_mut().zip(game.squared_contrasts()) {
            *sum += f64::from(error);
        }
    }
}

impl std::fmt::Display for Figures {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [quick, judge] = self.squared_contrasts.map(|sum| sum / self.results.len() as f64);
        write!(
            f,
            "result {}, squared errors {quick:.4} quick and {judge:.4} judged",
            percentage(&self.results)
        )
    }
}

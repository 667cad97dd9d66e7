//! `coach`: holds the analysis to what really happens when its lines are played out.

use std::time::Instant;

use clap::{Args, ValueEnum};
use patience::coach::{Foresight, HintFollower};
use patience::session::Playthrough;
use patience::{BasicPlayer, DealRange, ExpertPlayer, Game, Hint, Move, Player, Position, play_out};

use crate::error::Fallible;
use crate::games::parse_game;
use crate::parallel;
use crate::statistics::percentage;

/// The cost from which a planted move must be found.
const PLANTED_COST: f64 = 0.15;
/// How many legal moves of a game are tried as the one to plant.
const PLANTING_TRIES: usize = 24;
/// A move is tried on one part in so many of the shuffles at first.
const TRIAL_SHARE: u64 = 8;

/// Whose games are analysed.
#[derive(Clone, Copy, ValueEnum)]
enum Who {
    /// The basic player
    Basic,
    /// The expert at the effort of the playouts
    Hasty,
    /// The expert
    Expert,
    /// A player who follows every hint
    Hints,
    /// The hasty expert, with one bad move put in
    Planted,
}

/// The flags of `coach`.
#[derive(Args)]
pub(crate) struct Coach {
    /// The game to play, perhaps with its passes and a deck file
    #[arg(long, value_name = "GAME[/PASSES][:DECK]", default_value = "klondike-3", value_parser = parse_game)]
    game: Game,
    /// The deals, both ends included
    #[arg(long, value_name = "[SCHEME:]A..B", default_value = "9000000..9000049")]
    deals: DealRange,
    /// Whose games are analysed
    #[arg(long, value_enum, default_value = "basic")]
    player: Who,
    /// On how many shuffles both lines of a mistake are played out
    #[arg(long, value_name = "N", default_value_t = 64)]
    shuffles: u64,
    /// The effort of the expert that plays them out
    #[arg(long, value_name = "NODES", default_value_t = 3000)]
    effort: u64,
}

/// What the analysis made of one game.
struct Finding {
    /// Its accuracy, from 0 to 1.
    accuracy: f64,
    /// The seconds that it took.
    seconds: f64,
    /// The stated cost of each mistake, and the loss when it was played out.
    costs: Vec<(f64, f64)>,
}

impl Coach {
    /// Analyses the games, and prints the figures.
    pub(crate) fn run(&self) -> Fallible<()> {
        let starts: Vec<Position> =
            self.deals.clone().map(|deal| deal.deal(&self.game)).collect::<Result<_, _>>()?;
        if starts.is_empty() {
            return Err("there are no deals".into());
        }
        if matches!(self.player, Who::Planted) {
            let found: Vec<bool> =
                parallel::map(&starts, |start| self.plant(start)).into_iter().flatten().collect();
            println!(
                "found {} of {} planted moves",
                found.iter().filter(|&&is_found| is_found).count(),
                found.len()
            );
        } else {
            print_figures(parallel::map(&starts, |start| self.analyse(start)));
        }
        Ok(())
    }

    /// The game that the player makes of a deal.
    fn game_from(&self, start: &Position) -> Playthrough {
        let mut player: Box<dyn Player> = match self.player {
            Who::Basic => Box::new(BasicPlayer::new()),
            Who::Hasty | Who::Planted => Box::new(ExpertPlayer::new().effort(self.effort)),
            Who::Expert => Box::new(ExpertPlayer::new()),
            Who::Hints => Box::new(HintFollower::new(0, Hint::DEFAULT_EFFORT)),
        };
        let playout = play_out(&mut *player, start.clone()).expect("a deal names every card");
        played(start, playout.moves())
    }

    /// Analyses the game of one deal, and plays its mistakes out.
    fn analyse(&self, start: &Position) -> Finding {
        let game = self.game_from(start);
        let began = Instant::now();
        let analysis = game.analyse();
        let seconds = began.elapsed().as_secs_f64();
        let mistakes = analysis.mistakes();
        let costs = mistakes.iter().map(|mistake| {
            let before = game.position_after(mistake.number() - 1);
            (mistake.cost(), self.loss(before, mistake.better(), mistake.played(), 0..self.shuffles))
        });
        Finding { accuracy: analysis.accuracy() / 100.0, seconds, costs: costs.collect() }
    }

    /// Looks through a game for a costly move to put in, and says whether the analysis then finds it.
    fn plant(&self, start: &Position) -> Option<bool> {
        let game = self.game_from(start);
        let moves: Vec<Move> = game.moves().collect();
        let trial = self.shuffles / TRIAL_SHARE;
        // The tries are spread over the game, and over the legal moves of each position.
        (0..PLANTING_TRIES).find_map(|number| {
            let index = number * 7 % PLANTING_TRIES * moves.len() / PLANTING_TRIES;
            let before = game.position_after(index);
            let legal = before.legal_moves();
            let bad =
                *legal.get(number.checked_rem(legal.len())?).filter(|&&mv| Some(&mv) != moves.get(index))?;
            let is_costly = |shuffles| self.loss(before, &[], bad, shuffles) >= PLANTED_COST;
            let planted = played(start, &[&moves[..index], &[bad]].concat());
            (is_costly(0..trial) && is_costly(trial..trial + self.shuffles))
                .then(|| planted.foresight(index + 1) == Some(Foresight::Mistake))
        })
    }

    /// How much less often the expert wins after the move `worse` than after the `better` ones, on these `shuffles`.
    fn loss(&self, before: &Position, better: &[Move], worse: Move, shuffles: std::ops::Range<u64>) -> f64 {
        let count = (shuffles.end - shuffles.start).max(1) as f64;
        let wins = |start: &Position, moves: &[Move]| {
            let mut expert = ExpertPlayer::new().effort(self.effort);
            let playout = play_out(&mut expert, played(start, moves).position().clone());
            f64::from(playout.is_ok_and(|playout| playout.is_won()))
        };
        let starts = shuffles.map(|seed| before.view().sample(seed));
        starts.map(|start| wins(&start, better) - wins(&start, &[worse])).sum::<f64>() / count
    }
}

/// The game of these legal `moves`.
fn played(start: &Position, moves: &[Move]) -> Playthrough {
    let mut game = Playthrough::new(start.clone());
    // None of them depends on an unseen card.
    for &mv in moves {
        game.play(mv).expect("the moves are legal");
    }
    game
}

/// Prints the figures of some games, of which there is at least one.
fn print_figures(mut findings: Vec<Finding>) {
    findings.sort_by(|one, other| one.seconds.total_cmp(&other.seconds));
    let accuracy: Vec<f64> = findings.iter().map(|finding| finding.accuracy).collect();
    let faulted = findings.iter().filter(|finding| !finding.costs.is_empty()).count();
    let median = findings[findings.len() / 2].seconds;
    println!(
        "accuracy {}, a mistake in {faulted} of {} games, median {median:.1} s",
        percentage(&accuracy),
        findings.len()
    );
    let (stated, lost): (Vec<f64>, Vec<f64>) = findings.into_iter().flat_map(|finding| finding.costs).unzip();
    if !stated.is_empty() {
        println!(
            "{} mistakes: stated {}, played out {}",
            stated.len(),
            percentage(&stated),
            percentage(&lost)
        );
    }
}

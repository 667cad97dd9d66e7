//! `patience analyse`: what in a game was luck, and which moves were mistakes.

use std::io::{self, BufWriter, Write};

use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use patience::Deck;
use patience::coach::{Analysis, Mistake, Swing};
use patience::notation::move_names;
use patience::session::{Host, Playthrough};
use patience::wording::{self, MoveStyle};
use serde::Serialize;

use crate::args::game::GameArgs;
use crate::args::player::ThinkingArgs;
use crate::args::position::PositionArgs;
use crate::failure::Outcome;
use crate::system::data_dir;
use crate::system::host::SystemHost;
use crate::system::interrupt;
use crate::system::output::{locale_has_utf8, write_json};

/// The arguments of `analyse`.
#[derive(Args)]
pub struct AnalyseArgs {
    /// The name of the game, its options and its deck.
    #[command(flatten)]
    game: GameArgs,
    /// The expert's effort and seed.
    #[command(flatten)]
    thinking: ThinkingArgs,
    /// Print the analysis as one line of JSON
    #[arg(long)]
    json: bool,
    /// Draw the graph in plain letters
    #[arg(long)]
    ascii: bool,
    /// The position, and the moves to analyse.
    #[command(flatten)]
    position: PositionArgs,
}

/// An analysis, as JSON.
#[derive(Serialize)]
struct Report<'a> {
    /// The game's name, without its options.
    game: &'a str,
    /// The deal's number, or what its file calls it.
    deal: Option<&'a str>,
    /// The chance of winning at the start and after each move.
    chances: Vec<f64>,
    /// How much the cards that showed changed it.
    luck: f64,
    /// How much the choices did.
    skill: f64,
    /// How well the game was played, from 0 to 100.
    accuracy: f64,
    /// The mistakes, worst first.
    mistakes: Vec<MistakeReport>,
    /// The cards that raised the chance most.
    luckiest: Option<SwingReport>,
    /// Those that lowered it most.
    unluckiest: Option<SwingReport>,
    /// Whether every move was judged, which it is unless Ctrl-C stopped the work.
    complete: bool,
}

/// A mistake, as JSON.
#[derive(Serialize)]
struct MistakeReport {
    /// The number of the move, from 1.
    #[serde(rename = "move")]
    number: usize,
    /// The chance that it gave up.
    cost: f64,
    /// The moves to play in its place.
    better: Vec<String>,
    /// How the two differ.
    reason: String,
}

/// Cards that showed together, as JSON.
#[derive(Serialize)]
struct SwingReport {
    /// The number of the move that showed them, from 1.
    #[serde(rename = "move")]
    number: usize,
    /// The cards, as a position's JSON names them.
    cards: Vec<String>,
    /// By how much they changed the chance.
    change: f64,
}

impl AnalyseArgs {
    /// Analyses the moves and prints what is found.
    pub fn run(&self) -> Outcome {
        let playthrough = self.position.start_or_saved(&self.game.game()?)?;
        let ascii = self.ascii || !locale_has_utf8();
        let mut analysis = self.thinking.sketch(&playthrough);
        refine(&mut analysis, ascii);
        // Only a stored game, judged as the table judges it, belongs in the player's record.
        if self.thinking.is_usual() && !self.position.is_given() {
            let mut archive = data_dir::archive();
            archive.keep_analysis(&playthrough, &analysis, SystemHost::new().unix_ms());
            data_dir::tell_warnings(&mut archive);
        }
        let mut out = BufWriter::new(io::stdout());
        if self.json {
            write_json(&mut out, &report(&playthrough, &analysis))?;
        } else {
            writeln!(out, "# {}", wording::title(&playthrough))?;
            writeln!(out, "{}", wording::labelled_graph(&analysis, ascii).join("\n"))?;
            writeln!(out, "{}", wording::analysis(&playthrough, &analysis, MoveStyle::Typed).join("\n"))?;
        }
        Ok(out.flush()?)
    }
}

/// Refines an analysis to its end. On a terminal its graph is on show meanwhile, and Ctrl-C ends the work early.
fn refine(analysis: &mut Analysis, ascii: bool) {
    let style = ProgressStyle::with_template("{msg}").expect("the template is well formed");
    let bar = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
    let is_stopped = interrupt::catch_if(!bar.is_hidden());
    // One stretch of moves a round.
    while !analysis.is_complete() && !is_stopped() {
        let graph = wording::labelled_graph(analysis, ascii).join("\n");
        bar.set_message(format!("{graph}\n{:.0}% done. Ctrl-C stops here.", 100.0 * analysis.progress()));
        analysis.refine();
    }
}

/// The analysis of a game, as JSON.
fn report<'a>(playthrough: &'a Playthrough, analysis: &Analysis) -> Report<'a> {
    let deck = playthrough.game().deck();
    Report {
        game: playthrough.game().name(),
        deal: playthrough.deal_name(),
        chances: analysis.chances(),
        luck: analysis.luck(),
        skill: analysis.skill(),
        accuracy: analysis.accuracy(),
        mistakes: analysis.mistakes().iter().map(|mistake| mistake_report(deck, mistake)).collect(),
        luckiest: analysis.luckiest().map(|swing| swing_report(deck, &swing)),
        unluckiest: analysis.unluckiest().map(|swing| swing_report(deck, &swing)),
        complete: analysis.is_complete(),
    }
}

/// A mistake, as JSON.
fn mistake_report(deck: &Deck, mistake: &Mistake) -> MistakeReport {
    MistakeReport {
        number: mistake.number(),
        cost: mistake.cost(),
        better: move_names(deck, mistake.better()),
        reason: wording::mistake_reason(&mistake.puzzle().view(), mistake.reason(), MoveStyle::Typed),
    }
}

/// Cards that showed together, as JSON.
fn swing_report(deck: &Deck, swing: &Swing) -> SwingReport {
    let cards = swing.cards().iter().map(|card| card.display(deck).to_string()).collect();
    SwingReport { number: swing.number(), cards, change: swing.change() }
}

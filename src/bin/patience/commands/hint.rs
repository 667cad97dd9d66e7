//! `patience hint`: the fair player's move, why, and how likely it is to win.

use std::io::{self, BufWriter, Write};

use clap::Args;
use patience::coach::{Advice, Chance, RatedPlan};
use patience::notation::move_names;
use patience::session::Playthrough;
use patience::wording::{self, MoveStyle};
use patience::{Deck, Hint, Move, Position};
use serde::Serialize;

use crate::args::game::GameArgs;
use crate::args::player::ThinkingArgs;
use crate::args::position::PositionArgs;
use crate::failure::Outcome;
use crate::system::output::write_json;

/// The arguments of `hint`.
#[derive(Args)]
pub struct HintArgs {
    /// The name of the game, its options and its deck.
    #[command(flatten)]
    game: GameArgs,
    /// The expert's effort and seed.
    #[command(flatten)]
    thinking: ThinkingArgs,
    /// Use every card that the position names, face down or in the stock
    #[arg(long)]
    peek: bool,
    /// Print the hint as one line of JSON
    #[arg(long)]
    json: bool,
    /// Which deal, file or save to start from.
    #[command(flatten)]
    position: PositionArgs,
}

/// A hint, as JSON.
#[derive(Serialize)]
struct Report<'a> {
    /// The game's name, without its options.
    game: &'a str,
    /// The deal's number, or what its file calls it.
    deal: Option<&'a str>,
    /// The hint itself.
    #[serde(flatten)]
    hint: PlanReport,
    /// The plans worth a look, the hint first.
    options: Vec<PlanReport>,
    /// Why the hint is better than the second of them.
    why: Option<String>,
}

/// A plan, as JSON.
#[derive(Serialize)]
struct PlanReport {
    /// The move, unless nothing useful is left.
    #[serde(rename = "move")]
    first_move: Option<String>,
    /// What the move does, or why there is none.
    reason: String,
    /// The moves meant to follow.
    plan: Vec<String>,
    /// The probability that the expert wins by it.
    chance: f64,
    /// In Vegas, the final score to expect.
    #[serde(skip_serializing_if = "Option::is_none")]
    expected_score: Option<f64>,
}

impl PlanReport {
    /// The report of some advice that has this chance.
    fn new(deck: &Deck, advice: &Advice, chance: Chance) -> Self {
        let mut moves = move_names(deck, advice.moves()).into_iter();
        Self {
            first_move: moves.next(),
            reason: wording::hint_reason(deck, advice.reason()),
            plan: moves.collect(),
            chance: chance.probability(),
            expected_score: chance.expected_score(),
        }
    }
}

impl HintArgs {
    /// Prints the hint.
    pub fn run(&self) -> Outcome {
        let start = self.position.start(&self.game.game()?)?;
        let hint = self.thinking.hint(start.position(), self.peek);
        let mut out = BufWriter::new(io::stdout());
        if self.json {
            write_json(&mut out, &report(&start, &hint))?;
        } else {
            write_text(&mut out, &start, &hint)?;
            if !self.peek && may_lack_its_pass(start.position()) && hint.first_move() == Some(Move::Deal) {
                writeln!(
                    out,
                    "# If the waste has been turned over before, add the line `pass: 2` to the board."
                )?;
            }
        }
        Ok(out.flush()?)
    }
}

/// The hint for a position, as JSON.
fn report<'a>(start: &'a Playthrough, hint: &Hint) -> Report<'a> {
    let game = start.position().game();
    let option = |option: &RatedPlan| PlanReport::new(game.deck(), option.advice(), option.chance());
    Report {
        game: game.name(),
        deal: start.deal_name(),
        hint: PlanReport::new(game.deck(), hint.advice(), hint.chance()),
        options: hint.options().iter().map(option).collect(),
        why: wording::why_not_next_best(&start.view(), hint.outlook(), MoveStyle::Typed),
    }
}

/// Writes the hint for a position, its chance, and the other plans.
fn write_text(out: &mut impl Write, start: &Playthrough, hint: &Hint) -> io::Result<()> {
    let game = start.position().game();
    writeln!(out, "# {}", wording::title(start))?;
    writeln!(out, "{}", wording::hint(&start.view(), hint.advice(), MoveStyle::Typed))?;
    if let Some((_, others)) = hint.options().split_first() {
        writeln!(out, "{}", wording::chance(hint.chance()))?;
        if let Some(why) = wording::why_not_next_best(&start.view(), hint.outlook(), MoveStyle::Typed) {
            writeln!(out, "why: {why}")?;
        }
        for line in wording::other_plans(game, others) {
            writeln!(out, "{line}")?;
        }
    }
    Ok(())
}

/// Whether it is a copied Klondike board that counts as a first pass, perhaps only because it names none.
fn may_lack_its_pass(position: &Position) -> bool {
    position.game().has_waste() && position.has_unknown_cards() && position.pass() == 1
}

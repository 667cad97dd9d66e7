//! `patience solve`: decide one position, or find its best line.

use std::io::{self, BufWriter, Write};
use std::time::{Duration, Instant};

use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use patience::notation::move_names;
use patience::results::Finding;
use patience::session::Playthrough;
use patience::text::counted;
use patience::wording::{self, move_in_words, with_card_names};
use patience::{
    Card, Goal, Move, Position, Progress, Replay, Solution, Verdict, Ways, shorten, solve_for, solve_ways,
};
use serde::Serialize;

use crate::args::game::GameArgs;
use crate::args::goal::GoalName;
use crate::args::position::PositionArgs;
use crate::args::search::SearchArgs;
use crate::commands::final_score;
use crate::failure::{Failure, Outcome};
use crate::system::interrupt;
use crate::system::output::{milliseconds, readable_time, write_json};

/// How often the line of progress is drawn anew.
const REDRAW_EVERY: Duration = Duration::from_millis(100);

/// The arguments of `solve`.
#[derive(Args)]
pub struct SolveArgs {
    /// The name of the game, its options and its deck.
    #[command(flatten)]
    game: GameArgs,
    /// What to look for
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    goal: GoalName,
    /// Print the result as one line of JSON
    #[arg(long)]
    json: bool,
    /// Which deal, file or save to start from.
    #[command(flatten)]
    position: PositionArgs,
    /// How much the search may spend.
    #[command(flatten)]
    search: SearchArgs,
}

/// A finished search, as JSON.
#[derive(Serialize)]
struct Report<'a> {
    /// The game's name, without its options.
    game: &'a str,
    /// The deal's number, or what its file calls it.
    deal: Option<&'a str>,
    /// What was looked for.
    goal: String,
    /// What the search found.
    #[serde(flatten)]
    finding: Finding,
    /// How the unknown cards can lie, if there are any.
    #[serde(flatten)]
    ways: Option<WayCounts>,
}

/// The ways for a position's unknown cards to lie, as JSON.
#[derive(Serialize)]
struct WayCounts {
    /// How many were tried.
    ways: usize,
    /// How many of those can be won.
    winnable_ways: usize,
    /// How many are proved lost.
    lost_ways: usize,
    /// Whether there are no others.
    exhaustive: bool,
}

impl WayCounts {
    /// The counts of the ways that were tried.
    fn of(ways: &Ways) -> Self {
        Self {
            ways: ways.tried(),
            winnable_ways: ways.winnable(),
            lost_ways: ways.lost(),
            exhaustive: ways.is_exhaustive(),
        }
    }

    /// The counts when there is only one way, which has this verdict.
    fn of_only_way(verdict: Verdict) -> Self {
        Self {
            ways: 1,
            winnable_ways: (verdict == Verdict::Winnable).into(),
            lost_ways: (verdict == Verdict::Lost).into(),
            exhaustive: true,
        }
    }
}

impl SolveArgs {
    /// Searches the position and prints what is found.
    pub fn run(&self) -> Outcome {
        let start = self.position.start(&self.game.game()?)?;
        let position = start.position().deduced();
        let mut out = BufWriter::new(io::stdout());
        match (position.has_unknown_cards(), Goal::from(self.goal)) {
            (false, _) => self.solve_known(&mut out, &start, &position)?,
            (true, Goal::Win) => self.solve_each_way(&mut out, &start)?,
            (true, _) => {
                return Err(Failure::input(
                    "the position has unknown cards, and this --goal needs every one: `patience follow` asks for them",
                ));
            }
        }
        Ok(out.flush()?)
    }

    /// Searches the `position`, which is that of `start` with every card known, and prints what is found.
    fn solve_known(&self, out: &mut impl Write, start: &Playthrough, position: &Position) -> Outcome {
        let began = Instant::now();
        let (solution, was_interrupted) = self.search(position)?;
        let time = began.elapsed();
        let score = final_score(start.clone(), solution.moves())?;
        if self.json {
            let mut finding = Finding::of_search(position, &solution, time, true)?;
            if finding.figures().score().is_some() {
                finding = finding.with_score(score);
            }
            let ways =
                start.position().has_unknown_cards().then(|| WayCounts::of_only_way(solution.verdict()));
            return self.write_report(out, start, finding, ways);
        }
        // A beam fits itself to the nodes that are left, and so may end well short of their limit.
        let slack = if solution.goal() == Goal::Shortest { 2 } else { 1 };
        let limit = self.search.limit_reached(solution.nodes().saturating_mul(slack), time);
        let cause = if was_interrupted { "was stopped".to_owned() } else { format!("reached {limit}") };
        write_heading(out, start, &in_words(position, &solution, score, &cause)?, solution.nodes(), time)?;
        list_moves(out, position.clone(), solution.moves())
    }

    /// Searches the ways that the unknown cards of `start` can lie, and prints how they come out.
    fn solve_each_way(&self, out: &mut impl Write, start: &Playthrough) -> Outcome {
        let began = Instant::now();
        let ways = solve_ways(start.position(), &self.search.limits_of_deal())?;
        let time = began.elapsed();
        if self.json {
            let finding = Finding::of_verdict(ways.verdict(), ways.nodes(), time);
            return self.write_report(out, start, finding, Some(WayCounts::of(&ways)));
        }
        write_heading(out, start, &wording::ways(&ways), ways.nodes(), time)?;
        if ways.verdict() != Verdict::Lost {
            writeln!(
                out,
                "# `patience follow` gives the moves, and asks for each unknown card as it shows."
            )?;
        }
        Ok(())
    }

    /// Writes what a search of `start` has found, as JSON.
    fn write_report(
        &self,
        out: &mut impl Write,
        start: &Playthrough,
        finding: Finding,
        ways: Option<WayCounts>,
    ) -> Outcome {
        let goal = Goal::from(self.goal).to_string();
        Ok(write_json(
            out,
            &Report { game: start.game().name(), deal: start.deal_name(), goal, finding, ways },
        )?)
    }

    /// Searches for the goal, and makes any win short. Also says whether Ctrl-C ended the search.
    fn search(&self, position: &Position) -> Outcome<(Solution, bool)> {
        let goal = Goal::from(self.goal);
        // The search for any win has nothing to show before its end, so there Ctrl-C ends the program.
        let is_interrupted = interrupt::catch_if(goal != Goal::Win);
        let mut limits = self.search.limits_of_deal().also_stop_when(is_interrupted.clone());
        if goal != Goal::Win {
            limits = limits.on_progress(progress_line(goal));
        }
        let solution = solve_for(position, goal, &limits)?;
        let limits = limits.nodes(self.search.nodes_left_after(solution.nodes()));
        Ok((shorten(position, solution, &limits)?, is_interrupted()))
    }
}

/// Writes the line that says what a search of `start` has `found`, and what that took.
fn write_heading(
    out: &mut impl Write,
    start: &Playthrough,
    found: &str,
    nodes: u64,
    time: Duration,
) -> io::Result<()> {
    let nodes = counted(nodes as usize, "node");
    writeln!(out, "{}: {found} ({nodes}, {})", wording::title(start), readable_time(milliseconds(time)))
}

/// Shows on a terminal how the best line and the bound close in. The line goes when this is dropped.
fn progress_line(goal: Goal) -> impl Fn(Progress) + Send + Sync + 'static {
    let style = ProgressStyle::with_template("{msg} ({elapsed}; Ctrl-C stops here)");
    let bar = ProgressBar::no_length().with_style(style.expect("the template is well formed"));
    let bar = bar.with_finish(ProgressFinish::AndClear).with_message("Searching");
    if !bar.is_hidden() {
        bar.enable_steady_tick(REDRAW_EVERY);
    }
    move |progress| {
        bar.set_message(match goal {
            Goal::Cards => {
                format!("{} home so far, at most {}", counted(progress.best(), "card"), progress.bound())
            }
            _ => format!("{} so far, at least {}", counted(progress.best(), "move"), progress.bound()),
        });
    }
}

/// What a search of `start` found, whose line ends with this `score`. If anything is left open, that is because
/// the search did what the `cause` says.
fn in_words(start: &Position, solution: &Solution, score: i64, cause: &str) -> Outcome<String> {
    let line = Replay::new(start.clone(), solution.moves())?;
    let moves = counted(line.length(), "move");
    let verdict = solution.verdict();
    let bound = solution.bound().unwrap_or(0);
    let home = counted(line.end().cards_home(), "card");
    let worth =
        if start.game().is_for_money() { wording::money(score) } else { format!("a score of {score}") };
    Ok(match (solution.goal(), verdict, solution.is_proved()) {
        (Goal::Shortest, Verdict::Winnable, true) => format!("winnable in {moves}, which is the fewest"),
        (Goal::Shortest, Verdict::Winnable, false) => {
            format!("winnable in {moves}; it takes at least {bound}, and the search {cause}")
        }
        (Goal::Cards, Verdict::Winnable, _) => format!("winnable in {moves}, for {worth}"),
        (Goal::Cards, _, true) => format!("{verdict}; the most is {home} home, for {worth}"),
        (Goal::Cards, _, false) => {
            format!(
                "{verdict}; {home} can go home, for {worth}; the most is {bound} or fewer, and the search {cause}"
            )
        }
        (_, Verdict::Winnable, _) => format!("winnable in {moves}"),
        (_, Verdict::Lost, _) => "lost, whatever is played".to_owned(),
        (_, Verdict::Unknown, _) => format!("unknown, as the search {cause}"),
    })
}

/// Lists `moves` as `--after` reads them, each with a comment that names its cards.
fn list_moves(out: &mut impl Write, mut position: Position, moves: &[Move]) -> Outcome {
    // Turns of the stock that follow one another share a line.
    for step in moves.chunk_by(|&one, &next| one == Move::Deal && next == Move::Deal) {
        let before = position.clone();
        let played = step.iter().try_for_each(|&mv| position.play(mv));
        played?;
        let typed = move_names(position.game().deck(), step).join(", ");
        match comment(step[0], &before, &position) {
            Some(comment) => writeln!(out, "{typed:<11} # {comment}")?,
            None => writeln!(out, "{typed}")?,
        }
    }
    Ok(())
}

/// What a person sees happen when `mv` turns the position `before` into the one `after`.
fn comment(mv: Move, before: &Position, after: &Position) -> Option<String> {
    let deck = before.game().deck();
    let name = |card: Card| card.display(deck).to_string();
    match mv {
        Move::Deal => Some(format!("until the waste shows {}", name((*after.waste().front()?)?))),
        _ => Some(with_card_names(&move_in_words(deck, &before.view().details(mv)?), deck, name)),
    }
}

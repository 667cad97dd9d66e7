//! The signature of the engine: what the solvers, the expert and the hints do on fixed deals of every game.
//!
//! It measures no time, so every machine prints the same lines. A change that is meant to alter no behaviour
//! must leave them as they are in `benches/signature.txt`:
//!
//! ```sh
//! cargo bench --bench signature | diff benches/signature.txt -
//! ```

use std::error::Error;
use std::hash::Hasher;

use fnv::FnvHasher;
use patience::{
    BasicPlayer, DealId, Deck, ExpertPlayer, Family, Game, Goal, Hint, Limits, Position, Verdict, play_out,
    solve, solve_for,
};

/// A result that ends the benchmark if it is an error.
type Fallible<T> = Result<T, Box<dyn Error>>;

/// The nodes after which a solver gives up on a deal.
const SOLVER_NODES: u64 = 100_000;
/// The nodes of a search for the shortest win, or for the most cards.
const GOAL_NODES: u64 = 20_000;
/// The effort of the expert and of the hints.
const EFFORT: u64 = 3_000;
/// How many deals of each game the expert plays, and how many get hints.
const PLAYED_DEALS: usize = 4;
/// How many moves of the basic player lie between two positions that get a hint.
const MOVES_BETWEEN_HINTS: usize = 12;

/// The decks other than the standard one, each with its name.
const DECKS: [(&str, &str); 3] = [
    ("five-suits", include_str!("../decks/five-suits.toml")),
    ("piquet", include_str!("../decks/piquet.toml")),
    ("uneven", include_str!("../decks/uneven.toml")),
];

/// Prints four lines for each game.
fn main() -> Fallible<()> {
    for (label, game) in games()? {
        let deals = if game.family() == Family::Spider { 10 } else { 60 };
        let starts: Vec<Position> =
            (1..=deals).map(|number| DealId::from(number).deal(&game)).collect::<Result<_, _>>()?;
        println!("{label}: solve: {}", solver_line(&starts)?);
        println!("{label}: goals: {}", goals_line(&starts[..PLAYED_DEALS])?);
        println!("{label}: expert: {}", expert_line(&starts[..PLAYED_DEALS])?);
        println!("{label}: hints: {}", hints_line(&starts[..PLAYED_DEALS])?);
    }
    Ok(())
}

/// Every game of the catalogue, each option, and other decks, with the label of each.
fn games() -> Fallible<Vec<(String, Game)>> {
    let named = |name: &str| name.parse::<Game>();
    let mut games: Vec<Game> = Game::catalogue().map(|(name, _)| named(name)).collect::<Result<_, _>>()?;
    games.push(named("spider-2")?.relaxed()?);
    games.push(named("klondike-5")?);
    games.push(named("klondike-3")?.without_take_back()?);
    games.push(named("klondike-3")?.with_passes(2)?);
    let mut labelled: Vec<_> = games.into_iter().map(|game| (game.to_string(), game)).collect();
    // Other decks take the general path through each engine.
    for (deck_name, file) in DECKS {
        for name in ["spider-basic", "klondike-basic", "klondike-3"] {
            let game = named(name)?.with_deck(Deck::from_toml(file)?)?;
            labelled.push((format!("{name} with {deck_name}"), game));
        }
    }
    Ok(labelled)
}

/// The solver's verdicts and nodes on these deals, and a digest of its lines.
fn solver_line(starts: &[Position]) -> Fallible<String> {
    let limits = Limits::new().nodes(SOLVER_NODES);
    let solutions: Vec<_> = starts.iter().map(|start| solve(start, &limits)).collect::<Result<_, _>>()?;
    let count = |verdict| solutions.iter().filter(|solution| solution.verdict() == verdict).count();
    let [won, lost, unknown] = [Verdict::Winnable, Verdict::Lost, Verdict::Unknown].map(count);
    let nodes: u64 = solutions.iter().map(|solution| solution.nodes()).sum();
    let lines: Vec<_> = solutions.iter().map(|solution| (solution.verdict(), solution.moves())).collect();
    Ok(format!("{won} winnable, {lost} lost, {unknown} unknown, {nodes} nodes, {}", digest(&lines)))
}

/// The moves of the best lines for both goals on these deals, and a digest of the solutions.
fn goals_line(starts: &[Position]) -> Fallible<String> {
    let limits = Limits::new().nodes(GOAL_NODES);
    let both = starts
        .iter()
        .flat_map(|start| [Goal::Shortest, Goal::Cards].map(|goal| solve_for(start, goal, &limits)));
    let solutions: Vec<_> = both.collect::<Result<_, _>>()?;
    let moves: usize = solutions.iter().map(|solution| solution.moves().len()).sum();
    Ok(format!("{moves} moves, {}", digest(&solutions)))
}

/// The expert's wins and moves on these deals.
fn expert_line(starts: &[Position]) -> Fallible<String> {
    let play = |start: &Position| play_out(&mut ExpertPlayer::new().effort(EFFORT), start.clone());
    let games: Vec<_> = starts.iter().map(play).collect::<Result<_, _>>()?;
    let won = games.iter().filter(|game| game.is_won()).count();
    let lines: Vec<_> = games.iter().map(|game| game.moves()).collect();
    Ok(format!("{won} won, {} moves, {}", lines.concat().len(), digest(&lines)))
}

/// A digest of the hints, with their reasons, along the basic player's games of these deals.
fn hints_line(starts: &[Position]) -> Fallible<String> {
    let mut hints = Vec::new();
    for start in starts {
        let game = play_out(&mut BasicPlayer::new(), start.clone())?;
        let mut position = start.clone();
        // The last of these positions is where the basic player won or gave up.
        for stretch in game.moves().chunks(MOVES_BETWEEN_HINTS) {
            stretch.iter().try_for_each(|&mv| position.play(mv))?;
            let hint = Hint::with_effort(&position.view(), 0, EFFORT);
            hints.push((hint.first_move(), hint.plan().to_vec(), hint.reason().to_owned()));
        }
    }
    Ok(format!("{} hints, {}", hints.len(), digest(&hints)))
}

/// Sixteen hexadecimal digits that change when the value does.
fn digest(value: &impl std::fmt::Debug) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(format!("{value:?}").as_bytes());
    format!("{:016x}", hasher.finish())
}

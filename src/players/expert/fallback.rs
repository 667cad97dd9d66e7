//! What the expert does when its search has found no plan, so that it never stops while a useful move is left.

use super::plan::{Plan, Prospect};
use crate::engine::random::Random;
use crate::players::breadth_first::fewest_moves;
use crate::rules::{Position, View};
use crate::solve::{Limits, Verdict, solve};

/// How many guesses at the unseen cards the solver is tried on.
const GUESSES: u64 = 3;

/// A Klondike plan for a search that was [`Stumped`](Prospect::Stumped), as happens with large decks, where the
/// next card to turn up may be dozens of moves away. The solver may spend `solver_nodes` in all.
pub(super) fn klondike_plan(view: &View<'_>, solver_nodes: Option<u64>, random: Random) -> Option<Plan> {
    let by_solver = solver_nodes.and_then(|nodes| win_on_guessed_cards(view, nodes / GUESSES, random));
    by_solver.or_else(|| nearest_progress(view))
}

/// A line that wins if the unseen cards lie as guessed. Up to the first card that shows, it can be played however
/// they lie.
fn win_on_guessed_cards(view: &View<'_>, nodes: u64, mut random: Random) -> Option<Plan> {
    // Cards that can lie in only one way have been given to the solver already.
    if view.knows_every_card() {
        return None;
    }
    let mut guess = view.unseen_cards();
    let mut nodes_spent = 0;
    // A guess that cannot be won says little, so others are tried.
    for _ in 0..GUESSES {
        random.shuffle(&mut guess);
        let solution = solve(&view.guessed(&guess), &Limits::new().nodes(nodes)).ok()?;
        nodes_spent += solution.nodes();
        if solution.verdict() == Verdict::Winnable {
            return Some(Plan::new(solution.moves().to_vec(), Prospect::Hopeful, nodes_spent));
        }
    }
    None
}

/// The fewest moves that send a card home, or failing that play one from the stock or the waste. Such plans take no
/// card back from a foundation, so they cannot go round in a circle.
fn nearest_progress(view: &View<'_>) -> Option<Plan> {
    let start = view.masked();
    let undealt = |position: &Position| position.stock().len() + position.waste().len();
    let moves = fewest_moves(&start, |next| next.cards_home() > start.cards_home())
        .or_else(|| fewest_moves(&start, |next| undealt(next) < undealt(&start)))?;
    Some(Plan::new(moves, Prospect::Hopeful, 0))
}

/// In a game for money that cannot be won, the fewest moves that send one more card home.
pub(super) fn cash_out(view: &View<'_>, nodes: u64) -> Option<Plan> {
    if !view.game().is_for_money() {
        return None;
    }
    let start = view.masked();
    let moves = fewest_moves(&start, |next| next.cards_home() > start.cards_home())?;
    Some(Plan::new(moves, Prospect::CashingOut, nodes))
}

//! From a view to a plan: the moves up to the next card that shows.

use super::budget::Budget;
use super::dispatch::with_model;
use super::game_class::GameClass;
use super::game_model::GameModel;
use super::lookahead;
use super::net::Net;
use super::plan::{Plan, Prospect};
use super::random::Random;
use crate::engine::hash::strong_mix;
use crate::players::breadth_first::fewest_moves;
use crate::rules::{Family, Move, Position, View};
use crate::solve::{Limits, Verdict, solve};

/// Makes plans. They depend on the view, the seed and the shares of effort, and on nothing else.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Planner<'a> {
    /// The seed of its guesses.
    seed: u64,
    /// How it spends its nodes.
    shares: Budget,
    /// The evaluation.
    net: &'a Net,
    /// How many nodes each of its own counts as.
    weight: u64,
}

impl<'a> Planner<'a> {
    /// A planner for the game of `view`, that spends about `effort` nodes on a plan.
    pub(crate) fn new(view: &View<'_>, seed: u64, effort: u64) -> Self {
        let kind = GameClass::of(view);
        let weight = kind.node_weight(view);
        Self { weight, ..Self::tuned(seed, Budget::new(kind, effort / weight), kind.net()) }
    }

    /// A planner that takes the best plan of one search of this many nodes.
    pub(crate) fn hasty(view: &View<'_>, nodes: u64) -> Self {
        Self::tuned(0, Budget::of([nodes, 0, 1, 0]), GameClass::of(view).net())
    }

    /// A planner with shares and a net that are on trial.
    pub(super) fn tuned(seed: u64, shares: Budget, net: &'a Net) -> Self {
        Self { seed, shares, net, weight: 1 }
    }

    /// The plan for a view.
    pub(crate) fn plan(&self, view: &View<'_>) -> Plan {
        let plan = match whole_suit(view) {
            Some(mv) => Plan::new(vec![mv], Prospect::Hopeful, 0),
            None => self.solved(view).unwrap_or_else(|| with_model!(view, searched(self, view))),
        };
        let moves = up_to_news(view.masked(), plan.moves());
        let nodes = plan.nodes() * self.weight;
        match moves.is_empty().then(|| cashing_out(view)).flatten() {
            Some(moves) => Plan::new(moves, Prospect::CashingOut, nodes),
            None => Plan::new(moves, plan.prospect(), nodes),
        }
    }

    /// The solver's answer, if it has one and the unseen cards can lie in only one way.
    fn solved(&self, view: &View<'_>) -> Option<Plan> {
        let unseen = view.unseen_cards();
        let nodes = self.shares.solving().filter(|_| unseen.iter().all(|card| *card == unseen[0]))?;
        let solution = solve(&view.guessed(&unseen), &Limits::new().nodes(nodes)).ok()?;
        let prospect = match solution.verdict() {
            Verdict::Winnable => Prospect::Hopeful,
            Verdict::Lost => Prospect::Hopeless,
            Verdict::Unknown => return None,
        };
        Some(Plan::new(solution.moves().to_vec(), prospect, solution.nodes()))
    }
}

/// The plan that search and lookahead choose.
fn searched<'a, M: GameModel<'a>>(rules: M::Rules, planner: &Planner<'a>, view: &View<'_>) -> Plan {
    let ((mut model, root), unseen) = (M::new(view, rules, planner.net), view.unseen_cards());
    // Until a card shows, every plan is made on the same guesses.
    let random = Random::new(strong_mix(planner.seed) ^ unseen.len() as u64);
    let (line, nodes) = lookahead::best_line(&mut model, &root, &unseen, planner.shares, random);
    match line {
        Ok(line) => Plan::new(model.moves(&view.guessed(&unseen), &line), Prospect::Hopeful, nodes),
        Err(prospect) => Plan::new(Vec::new(), prospect, nodes),
    }
}

/// The move of a whole Spider suit that waits to be sent home.
fn whole_suit(view: &View<'_>) -> Option<Move> {
    let piles = 0..if view.game().family() == Family::Spider { view.pile_count() } else { 0 };
    piles.map(Move::PileToFoundation).find(|&mv| view.is_legal(mv))
}

/// `moves` from a masked position as they are typed, up to the first that shows a card or sends a Spider suit
/// home, and without any that lead back to where they began.
fn up_to_news(start: Position, moves: &[Move]) -> Vec<Move> {
    let (home, is_spider) = (start.cards_home(), start.game().family() == Family::Spider);
    let (mut position, mut played, mut moves) =
        (start, Vec::<(Position, Move)>::new(), moves.iter().copied());
    // A suit may be completed by the way, after which the rest of the moves no longer fit.
    while let Some(mv) =
        whole_suit(&position.view()).or_else(|| moves.next()).filter(|&mv| position.is_legal(mv))
    {
        played.truncate(played.iter().position(|(before, _)| *before == position).unwrap_or(played.len()));
        played.push((position.clone(), position.without_needless_count(mv)));
        if position.play(mv).is_err() || is_spider && position.cards_home() > home {
            break;
        }
    }
    played.into_iter().map(|(_, mv)| mv).collect()
}

/// In a game for money that cannot be won, the fewest moves that send one more card home.
fn cashing_out(view: &View<'_>) -> Option<Vec<Move>> {
    let start = view.game().is_for_money().then(|| view.masked())?;
    fewest_moves(&start, |next| next.cards_home() > start.cards_home())
}

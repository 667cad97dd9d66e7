//! Choosing the deal for a request. Nodes limit the search, not time, so every machine chooses the same.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};

use super::deal_request::{DealKind, DealRequest};
use crate::deals::DealId;
use crate::players::{BasicPlayer, ExpertPlayer, play_out};
use crate::rules::{Game, Position};
use crate::solve::{Limits, Verdict, solve};

/// The nodes for finding a first winnable deal.
const FIRST_DEAL_BUDGET: u64 = 1_200_000;
/// The nodes after which no more candidates for a graded deal are looked for.
const GRADING_BUDGET: u64 = 700_000;
/// The most nodes for solving one candidate of up to [`USUAL_CARDS`] cards.
const NODES_PER_DEAL: u64 = 30_000;
/// With more cards than this, a candidate's nodes grow with the square of their number.
const USUAL_CARDS: u64 = 120;
/// With more ranks than this, a node takes longer and is charged as several.
const USUAL_RANKS: u64 = 16;
/// The nodes charged for each of a judge's plans, on top of those that it searched.
const NODES_PER_PLAN: u64 = 40;
/// How many winnable deals a graded one is picked from, if the budget lasts.
const CANDIDATES: usize = 20;
/// The efforts of the experts who play each candidate. They and the basic player are its *judges*.
const JUDGE_EFFORTS: [u64; 4] = [60, 130, 250, 400];
/// The points for a judge's win. A game that is not won gets at most a third of them.
const WIN_POINTS: u64 = 1000;

/// No deal of a game was won within the search's budget, as happens with a deck that can hardly be won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NoWinnableDeal(Game);

impl NoWinnableDeal {
    /// The failure to find a winnable deal of `game`.
    pub(crate) fn new(game: &Game) -> Self {
        Self(game.clone())
    }

    /// The game whose deals were tried.
    pub(crate) fn game(&self) -> &Game {
        &self.0
    }
}

impl DealRequest {
    /// Chooses the deal. It has a node budget of its own, so only the stop signal of `limits` counts.
    ///
    /// # Errors
    /// If a winnable deal is asked for and none is found.
    pub fn choose(self, game: &Game, limits: &Limits) -> Result<DealId, NoWinnableDeal> {
        self.choose_number(game, limits).map(DealId::from).ok_or_else(|| NoWinnableDeal::new(game))
    }

    /// The same, as the deal's number in our own numbering.
    pub(crate) fn choose_number(self, game: &Game, limits: &Limits) -> Option<u64> {
        let numbers = ChaCha8Rng::seed_from_u64(self.seed().into());
        let mut dealer = Dealer { game, limits, numbers, nodes_spent: 0 };
        match self.kind() {
            DealKind::Any => Some(self.seed().into()),
            DealKind::Winnable => dealer.next_winnable(FIRST_DEAL_BUDGET).map(|(number, _)| number),
            DealKind::Easy => dealer.graded(|_, easiest| easiest),
            DealKind::Medium => dealer.graded(u64::midpoint),
            DealKind::Hard => dealer.graded(|hardest, _| hardest),
        }
    }
}

/// Tries one deal after another until its nodes are spent.
struct Dealer<'a> {
    /// The rules and the deck to deal.
    game: &'a Game,
    /// The caller's stop signal.
    limits: &'a Limits,
    /// The source of the candidates' numbers.
    numbers: ChaCha8Rng,
    /// The nodes charged so far, for solving and for judging.
    nodes_spent: u64,
}

impl Dealer<'_> {
    /// The candidate whose ease is nearest to what `wanted` makes of the lowest ease and the highest.
    fn graded(&mut self, wanted: fn(u64, u64) -> u64) -> Option<u64> {
        let mut candidates = Vec::new();
        let mut budget = FIRST_DEAL_BUDGET;
        // Once there is one candidate, the others are a luxury and get the smaller budget.
        while candidates.len() < CANDIDATES
            && let Some((number, start)) = self.next_winnable(budget)
        {
            candidates.push((self.ease(&start), number));
            budget = GRADING_BUDGET;
        }
        let eases = candidates.iter().map(|&(ease, _)| ease);
        let target = wanted(eases.clone().min()?, eases.max()?);
        let nearest = candidates.into_iter().min_by_key(|(ease, _)| ease.abs_diff(target));
        nearest.map(|(_, number)| number)
    }

    /// The number and the cards of the next deal that the solver wins, before `budget` nodes are spent in all.
    fn next_winnable(&mut self, budget: u64) -> Option<(u64, Position)> {
        let cards = self.game.cards().len() as u64;
        let node_cost = self.node_cost();
        let nodes = NODES_PER_DEAL * cards.div_ceil(USUAL_CARDS).pow(2);
        let limits = Limits::new().nodes(nodes.min(FIRST_DEAL_BUDGET / node_cost));
        // Laying a candidate out is charged as a node for each card.
        while self.nodes_spent < budget && !self.limits.is_stopped() {
            let number = u64::from(self.numbers.next_u32());
            let start = DealId::from(number).deal(self.game).ok()?;
            let solution = solve(&start, &limits).ok()?;
            self.nodes_spent += node_cost * solution.nodes() + cards;
            if solution.verdict() == Verdict::Winnable {
                return Some((number, start));
            }
        }
        None
    }

    /// How many nodes one of the solver's is charged as, since they take longer where suits are long.
    fn node_cost(&self) -> u64 {
        (self.game.deck().ranks().len() as u64).div_ceil(USUAL_RANKS)
    }

    /// How easy a deal is: the sum of the judges' points on it.
    fn ease(&mut self, start: &Position) -> u64 {
        let basic_game = play_out(&mut BasicPlayer::new(), start.clone());
        let basic = basic_game.map_or(0, |game| points(start, game.end(), game.moves().len()));
        let experts: u64 = JUDGE_EFFORTS.into_iter().map(|effort| self.expert_points(start, effort)).sum();
        basic + experts
    }

    /// The points of the expert at one effort, as far as it gets on the nodes that are left.
    fn expert_points(&mut self, start: &Position, effort: u64) -> u64 {
        let player = ExpertPlayer::new().effort(effort);
        let mut position = start.clone();
        let mut moves = 0;
        // The last candidate may overdraw the budget by a quarter, to be judged like the others.
        while !position.is_won() && self.nodes_spent < GRADING_BUDGET + GRADING_BUDGET / 4 {
            let (plan, nodes) = player.next_plan(&position.view());
            self.nodes_spent += nodes + NODES_PER_PLAN * self.node_cost();
            moves += plan.len();
            let played = plan.iter().try_for_each(|&mv| position.play(mv));
            if plan.is_empty() || played.is_err() {
                break;
            }
        }
        points(start, &position, moves)
    }
}

/// A judge's points for a game: for a win, a little less the longer it is; else by the cards turned up.
fn points(start: &Position, end: &Position, moves: usize) -> u64 {
    if end.is_won() {
        return WIN_POINTS - (moves as u64 / 4).min(WIN_POINTS / 4);
    }
    let hidden = start.face_down_len() as u64;
    let turned_up = hidden - end.face_down_len() as u64;
    WIN_POINTS / 3 * turned_up / hidden.max(1)
}

//! Choosing a deal that can be won, of a grade or for a day. Nodes limit it, so every machine agrees.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

use super::{Table, choice_name};
use crate::deals::DealId;
use crate::players::{BasicPlayer, ExpertPlayer, play_out};
use crate::rules::{Game, Position};
use crate::solve::{Limits, Verdict, solve};

/// The nodes for choosing among deals.
const BUDGET: u64 = 700_000;
/// The nodes for finding one that can be won at all.
const FIRST_BUDGET: u64 = 1_200_000;
/// The most nodes for solving one candidate.
const NODES_A_DEAL: u64 = 30_000;
/// The most cards for which those are enough. Beyond that they grow with the square.
const USUAL_CARDS: u64 = 120;
/// The most ranks of a deck in which a node counts as one.
const USUAL_RANKS: u64 = 16;
/// What a judge's plan counts as besides its search, in nodes.
const PLAN_NODES: u64 = 40;
/// How many winnable deals a graded one is picked from, if the nodes last.
const CANDIDATES: usize = 20;
/// The efforts of the experts who judge a deal, beside the basic player.
const JUDGES: [u64; 4] = [60, 130, 250, 400];
/// What a judge's win counts for. A game that is not won counts for less than half of that.
const WIN: u64 = 1000;

/// Which deals a game is chosen from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Dealing {
    /// All of them.
    #[default]
    Any,
    /// Those that the solver wins.
    Winnable,
    /// Of several winnable deals, the one on which quick fair players do best.
    Easy,
    /// The one halfway between the easiest and the hardest.
    Medium,
    /// The one on which they do worst.
    Hard,
}

impl Dealing {
    /// Every kind with its name.
    pub const ALL: [(Self, &str); 5] = [
        (Self::Any, "any"),
        (Self::Winnable, "winnable"),
        (Self::Easy, "easy"),
        (Self::Medium, "medium"),
        (Self::Hard, "hard"),
    ];
}

/// A day of the calendar: its year, its month from 1 and its day from 1.
pub type Date = (u16, u8, u8);

/// A request for a deal. The same request gets the same deal everywhere, from one release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    /// Which deals to choose from.
    dealing: Dealing,
    /// The seed of the candidates' numbers.
    seed: u32,
    /// The day whose deal it is.
    day: Option<Date>,
}

impl Order {
    /// A deal of this kind, from a random seed.
    pub fn new(dealing: Dealing, seed: u32) -> Self {
        Self { dealing, seed, day: None }
    }

    /// The deal of a day, which is winnable, and may have a grade.
    pub fn daily(dealing: Dealing, (year, month, day): Date) -> Self {
        let dealing = if dealing == Dealing::Any { Dealing::Winnable } else { dealing };
        let seed = u32::from(year) * 10_000 + u32::from(month) * 100 + u32::from(day);
        Self { dealing, seed, day: Some((year, month, day)) }
    }

    /// Whether choosing takes a search.
    pub(super) fn takes_search(self) -> bool {
        self.dealing != Dealing::Any
    }

    /// Whether a game is the daily deal that this asks for.
    pub(super) fn is_met_by(self, table: &Table) -> bool {
        self.day.is_some() && table.label == self.label()
    }

    /// Chooses the deal, and lays it out. Only the stop signal of `limits` counts.
    ///
    /// # Errors
    /// If no winnable deal is found.
    pub fn deal(self, game: &Game, limits: &Limits) -> Result<Table, String> {
        let none = || format!("no winnable deal of {game} was found, as few or none can be won quickly");
        let number = self.choose(game, limits).ok_or_else(none)?;
        let mut table = Table::dealt(game, number).map_err(|error| error.to_string())?;
        table.label = self.label();
        Ok(table)
    }

    /// What the deal is called in a heading, unless it is any deal.
    fn label(self) -> Option<String> {
        let kind = self.takes_search().then(|| choice_name(&Dealing::ALL, self.dealing))?;
        Some(match self.day {
            Some((year, month, day)) => {
                let kind = if self.dealing == Dealing::Winnable { "daily" } else { kind };
                format!("{kind} {year}-{month:02}-{day:02}")
            }
            None => kind.to_owned(),
        })
    }

    /// The deal's number.
    fn choose(self, game: &Game, limits: &Limits) -> Option<DealId> {
        let mut dealer =
            Dealer { game, limits, numbers: ChaCha8Rng::seed_from_u64(self.seed.into()), spent: 0 };
        if self.dealing == Dealing::Any {
            return Some(u64::from(self.seed).into());
        }
        let (first, start) = dealer.next_winnable(FIRST_BUDGET)?;
        if self.dealing == Dealing::Winnable {
            return Some(first);
        }
        let mut candidates = vec![(dealer.ease(&start), first)];
        let judged = || dealer.next_winnable(BUDGET).map(|(number, start)| (dealer.ease(&start), number));
        candidates.extend(std::iter::from_fn(judged).take(CANDIDATES - 1));
        let (hardest, easiest) = (candidates.iter().min()?.0, candidates.iter().max()?.0);
        let wanted = match self.dealing {
            Dealing::Easy => easiest,
            Dealing::Hard => hardest,
            _ => hardest.midpoint(easiest),
        };
        candidates.into_iter().min_by_key(|(ease, _)| ease.abs_diff(wanted)).map(|(_, number)| number)
    }
}

/// Tries one deal after another until its nodes are spent.
struct Dealer<'a> {
    /// The game.
    game: &'a Game,
    /// Says when to stop.
    limits: &'a Limits,
    /// The source of the candidates' numbers.
    numbers: ChaCha8Rng,
    /// The nodes spent so far.
    spent: u64,
}

impl Dealer<'_> {
    /// The next deal that the solver wins, before this many nodes are spent in all.
    fn next_winnable(&mut self, budget: u64) -> Option<(DealId, Position)> {
        let (cards, weight) = (self.game.cards().len() as u64, self.weight());
        let nodes = NODES_A_DEAL * cards.div_ceil(USUAL_CARDS).pow(2);
        // Laying a candidate out counts as a node for each card.
        while self.spent < budget && !self.limits.is_stopped() {
            let number = DealId::from(u64::from(self.numbers.next_u32()));
            let start = number.deal(self.game).ok()?;
            let solution = solve(&start, &Limits::new().nodes(nodes.min(FIRST_BUDGET / weight))).ok()?;
            self.spent += weight * solution.nodes() + cards;
            if solution.verdict() == Verdict::Winnable {
                return Some((number, start));
            }
        }
        None
    }

    /// How many nodes one of the solver's counts as, since they take longer where suits are long.
    fn weight(&self) -> u64 {
        (self.game.deck().ranks().len() as u64).div_ceil(USUAL_RANKS)
    }

    /// How well the judges do on a deal: mostly their wins, and then how far or how fast they got.
    fn ease(&mut self, start: &Position) -> u64 {
        let basic = play_out(&mut BasicPlayer::new(), start.clone());
        let basic = basic.map_or(0, |game| success(start, game.end(), game.moves().len()));
        basic + JUDGES.into_iter().map(|effort| self.judge(start, effort)).sum::<u64>()
    }

    /// How well the expert does at one effort, as far as it gets on the nodes that are left.
    fn judge(&mut self, start: &Position, effort: u64) -> u64 {
        let (player, mut position, mut moves) = (ExpertPlayer::new().effort(effort), start.clone(), 0);
        // The last candidate may overdraw the budget by a quarter, to be judged like the others.
        while !position.is_won() && self.spent < BUDGET + BUDGET / 4 {
            let (plan, nodes) = player.next_plan(&position.view());
            self.spent += nodes + PLAN_NODES * self.weight();
            moves += plan.len();
            if plan.is_empty() || plan.into_iter().any(|mv| position.play(mv).is_err()) {
                break;
            }
        }
        success(start, &position, moves)
    }
}

/// What a game counts for: a win in fewer moves a little more, and a loss by the cards that it turned up.
fn success(start: &Position, end: &Position, moves: usize) -> u64 {
    let hidden =
        |position: &Position| position.piles().iter().map(|pile| pile.face_down().len() as u64).sum::<u64>();
    match end.is_won() {
        true => WIN - (moves as u64 / 4).min(WIN / 4),
        false => WIN / 3 * (hidden(start) - hidden(end)) / hidden(start).max(1),
    }
}

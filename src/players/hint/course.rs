//! Making sure that hints get somewhere, though each is asked afresh.
//!
//! A search from the next position may miss the rest of a plan, and lead back. So the hints that would
//! follow are tried out, up to a *milestone*: a card that shows, or another change for good. If they do not
//! reach one within their nodes, a lesser effort is tried in the same way. From the next position the same
//! effort reaches the milestone one move sooner, so either that holds or a greater effort takes over, and no
//! position can come round again.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::cards::Card;
use crate::players::expert::{ExpertPlayer, Plan, Planner, Prospect};
use crate::players::nearest::fewest_moves;
use crate::rules::{Family, Move, Position, builds_on};

/// Each effort that is tried, and the nodes for trying out its hints, in thousandths of the whole effort.
const LEVELS: [(u64, u64); 8] =
    [(1000, 4000), (250, 6000), (120, 3000), (60, 2000), (30, 1000), (15, 1000), (8, 500), (3, 500)];
/// What each plan costs besides its search, in nodes.
const OVERHEAD: u64 = 200;

/// What only changes for good: the unseen cards, the cards in the stock and waste, the cards that lie on
/// one that they do not fit, what is home for good, and the draws that cannot be had again.
type Milestone = [usize; 5];

/// Plots courses, and keeps the plans that it has made since the last milestone.
#[derive(Debug)]
pub(super) struct Charts {
    /// The seed of the guesses.
    seed: u64,
    /// The nodes for a plan of the first level.
    effort: u64,
    /// The plan for each position and effort.
    plans: FxHashMap<(Position, u64), Plan>,
    /// The milestone of those positions.
    milestone: Milestone,
}

impl Charts {
    /// Charts with no plan yet.
    pub(super) fn new(seed: u64, effort: u64) -> Self {
        Self {
            seed,
            effort: effort.min(ExpertPlayer::MAX_EFFORT),
            plans: FxHashMap::default(),
            milestone: [0; 5],
        }
    }

    /// The moves that hints will give from a masked position, up to a milestone, and the rest of the last
    /// plan.
    pub(super) fn course(&mut self, start: &Position) -> Plan {
        if std::mem::replace(&mut self.milestone, milestone(start)) != self.milestone {
            self.plans.clear();
        }
        let first = self.plan(start, self.effort);
        // Cashing out only ever sends cards home or uses up the stock.
        if first.prospect() != Prospect::Hopeful || first.moves().is_empty() {
            return first;
        }
        let tried = LEVELS.into_iter().find_map(|(effort, nodes)| {
            self.tried(start, self.effort * effort / 1000, self.effort * nodes / 1000)
        });
        // After the first of the fewest moves, the next position is one move nearer to a milestone.
        match tried.or_else(|| fewest_moves(start, |next| milestone(next) != self.milestone)) {
            Some(moves) => first.with_moves(moves),
            None => first,
        }
    }

    /// The course at one effort, if it reaches a milestone within so many nodes.
    fn tried(&mut self, start: &Position, effort: u64, nodes: u64) -> Option<Vec<Move>> {
        let (mut position, mut course, mut met, mut spent) =
            (start.clone(), Vec::new(), FxHashSet::default(), 0);
        // Each round makes the first move of a new plan.
        while spent <= nodes && met.insert(position.clone()) {
            let plan = self.plan(&position, effort);
            // Draws that give nothing up leave the planner's question as it was, and so its answer.
            let draws = plan.moves().iter().take_while(|&&mv| mv == Move::Deal).count();
            spent += plan.nodes() + OVERHEAD;
            for (place, &mv) in
                plan.moves().get(..=draws.min(plan.moves().len().checked_sub(1)?))?.iter().enumerate()
            {
                if position.play(mv).is_err() || milestone(&position) != self.milestone {
                    return Some([&course, &plan.moves()[place..]].concat());
                }
                course.push(mv);
            }
        }
        None
    }

    /// The plan for a position at an effort.
    fn plan(&mut self, position: &Position, effort: u64) -> Plan {
        let (view, seed) = (position.view(), self.seed);
        self.plans
            .entry((position.clone(), effort))
            .or_insert_with(|| Planner::new(&view, seed, effort).plan(&view))
            .clone()
    }
}

/// How far a position has come for good.
fn milestone(position: &Position) -> Milestone {
    let (game, view) = (position.game(), position.view());
    let fits = |card: Card, under: Card| match game.family() {
        Family::Spider => card.rank().is_just_below(under.rank()),
        Family::Klondike => builds_on(game.deck(), card, under),
    };
    let pairs =
        position.piles().iter().flat_map(|pile| pile.face_up().iter().zip(pile.face_up().iter().skip(1)));
    let breaks = pairs.filter(|&(&card, &under)| !fits(card, under)).count();
    let (waste, stock) = (position.waste().len(), position.stock().len());
    let Some(rules) = game.klondike_rules() else {
        return [view.unseen_len(), stock, breaks, position.cards_home(), 0];
    };
    // No plan takes back a card from the lowest foundation.
    let unfinished =
        position.foundations().iter().filter(|home| home.cards().len() < game.deck().suit_len(home.suit()));
    let lowest = unfinished.map(|home| home.cards().len()).min().unwrap_or(usize::MAX);
    let comes_round = rules.redeals_after(position.pass(), waste + stock).is_none()
        && (waste % rules.draw == 0 || stock == 0);
    [
        view.unseen_len(),
        waste + stock,
        breaks,
        if rules.take_back { lowest } else { position.cards_home() },
        if comes_round { 0 } else { 1 + stock },
    ]
}

//! A version of the expert that is being compared with others.

use crate::players::expert::budget::Budget;
use crate::players::expert::game_class::GameClass;
use crate::players::expert::net::Net;
use crate::players::expert::planner::Planner;
use crate::rules::{Move, Position};

/// The expert with another budget, or another net.
#[derive(Clone, Debug)]
pub struct Contender {
    /// How it spends its nodes.
    budget: Budget,
    /// Its net, or `None` for the built-in one.
    net: Option<Net>,
}

impl Contender {
    /// The expert with this budget, and perhaps another net.
    pub fn new(budget: Budget, net: Option<Net>) -> Self {
        Self { budget, net }
    }

    /// Plays a game to its end, and gives its moves.
    ///
    /// # Panics
    /// If the position has unknown cards.
    pub fn play(&self, mut position: Position) -> Vec<Move> {
        let first_class = GameClass::of(&position.view());
        let mut moves = Vec::new();
        // One plan after another. The class changes once a limit on passes cannot bite any more.
        while !position.is_won() {
            let class = GameClass::of(&position.view());
            let net = self.net.as_ref().filter(|_| class == first_class).unwrap_or_else(|| class.net());
            let plan = Planner::with_budget(self.budget, net).plan(&position.view());
            if plan.moves().is_empty() {
                break;
            }
            for &mv in plan.moves() {
                position.play(mv).expect("a plan's moves are legal, however the unseen cards lie");
            }
            moves.extend(plan.moves());
        }
        moves
    }
}

//! Every move that a game has, whatever the position.

use super::{Game, Move, RuleSet};

impl Game {
    /// Every move that [`legal_moves`](crate::Position::legal_moves) can list in a dealt game, so that moves can be
    /// numbered. Their order is the same in every release.
    ///
    /// ```
    /// use patience::{Game, Move};
    ///
    /// let moves = "klondike-3".parse::<Game>()?.all_moves();
    /// assert_eq!((moves.len(), moves[0]), (86, Move::Deal));
    /// # Ok::<(), patience::GameError>(())
    /// ```
    pub fn all_moves(&self) -> Vec<Move> {
        let piles = 0..self.piles();
        let others = |from| piles.clone().filter(move |&to| to != from).map(move |to| (from, to));
        let pairs = piles.clone().flat_map(others);
        let mut moves = vec![Move::Deal];
        moves.extend(pairs.clone().map(|(from, to)| Move::PileToPile(from, to)));
        match self.rules() {
            RuleSet::Spider(rules) => {
                if !rules.suits_leave {
                    moves.extend(piles.clone().map(Move::PileToFoundation));
                }
                // A count is needed for less than a run, and a run is less than a suit, which would have left.
                let counts = 1..if rules.longest_run_only { 1 } else { self.deck().ranks().len() - 1 };
                for count in counts {
                    moves.extend(pairs.clone().map(|(from, to)| Move::CardsToPile(from, to, count)));
                }
            }
            RuleSet::Klondike(rules) => {
                moves.extend(piles.clone().map(Move::PileToFoundation));
                moves.push(Move::WasteToFoundation);
                moves.extend(piles.clone().map(Move::WasteToPile));
                // These come last, so that the other moves keep their numbers without them.
                for suit in self.deck().suits().filter(|_| rules.take_back) {
                    moves.extend(piles.clone().map(|to| Move::FoundationToPile(suit, to)));
                }
            }
        }
        moves
    }
}

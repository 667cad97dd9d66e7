//! The moves of a plan as they are played, from which reasons are read.

use super::reason::Objective;
use crate::cards::Card;
use crate::rules::{Move, MoveDetails, MoveKind, Place, Position, View};

/// Plays a plan. Made-up hidden cards let its last move be played too; nothing is ever said of them.
pub(in crate::coach) fn replay(view: &View<'_>, moves: &[Move]) -> Vec<PlayedMove> {
    replay_on(view.masked(), view.guessed(&view.unseen_cards()), moves)
}

/// The same from a `masked` position that names any cards, and a `guessed` one that names them all.
pub(super) fn replay_on(mut masked: Position, mut guessed: Position, moves: &[Move]) -> Vec<PlayedMove> {
    let mut played = Vec::new();
    // The masked position refuses a move that would show a card.
    for &mv in moves {
        let before = guessed.clone();
        let shows_card = masked.play(mv).is_err();
        let (Some(details), Ok(())) = (before.view().details(mv), guessed.play(mv)) else { break };
        played.push(PlayedMove { before, mv, details, after: guessed.clone(), shows_card });
    }
    played
}

/// One move of a plan, with the positions around it.
pub(in crate::coach) struct PlayedMove {
    /// The position in which it is made.
    before: Position,
    /// The move, as the plan has it.
    mv: Move,
    /// Its cards and places.
    details: MoveDetails,
    /// The position that it leads to.
    after: Position,
    /// Whether it shows a card that the player does not know.
    shows_card: bool,
}

impl PlayedMove {
    /// The position in which it is made.
    pub(in crate::coach) fn before(&self) -> &Position {
        &self.before
    }

    /// The move, as the plan has it.
    pub(super) fn mv(&self) -> Move {
        self.mv
    }

    /// Its cards and places.
    pub(in crate::coach) fn details(&self) -> &MoveDetails {
        &self.details
    }

    /// The position that it leads to.
    pub(in crate::coach) fn after(&self) -> &Position {
        &self.after
    }

    /// The card that it plays from the waste, if it does that.
    pub(in crate::coach) fn card_from_waste(&self) -> Option<Card> {
        self.details.cards().first().copied().filter(|_| self.details.source() == Place::Waste)
    }

    /// Whether one of these `others` lays the same card in the same kind of place.
    pub(in crate::coach) fn is_among(&self, others: &[Self]) -> bool {
        let outline = |one: &Self| {
            let goes_home = matches!(one.details.target(), Place::Foundation(_));
            (one.details.cards().first().copied(), one.details.onto(), goes_home)
        };
        others.iter().any(|other| outline(other) == outline(self))
    }

    /// How many cards lay face down in the pile in which it turns one up, if it does that and deals no row.
    pub(in crate::coach) fn depth_turned_up(&self) -> Option<usize> {
        match self.objective()? {
            Objective::TurnUp(pile) | Objective::TurnUpDeepest(pile) => {
                Some(self.before.view().face_down_len(pile))
            }
            Objective::DealRow | Objective::CompleteSuit | Objective::SeeStock | Objective::Win => None,
        }
    }

    /// What the move achieves that a plan could be for.
    pub(in crate::coach) fn objective(&self) -> Option<Objective> {
        let completes_suit =
            self.before.game().sends_whole_suits() && self.after.cards_home() > self.before.cards_home();
        // What a dealt row brings about rests on guessed cards, so it is not told.
        if self.details.kind() == MoveKind::DealRow {
            Some(Objective::DealRow)
        } else if let Some(objective) = self.card_turned_up() {
            Some(objective)
        } else if self.after.is_won() {
            Some(Objective::Win)
        } else if completes_suit {
            Some(Objective::CompleteSuit)
        } else {
            self.shows_card.then_some(Objective::SeeStock)
        }
    }

    /// The objective of turning up a card, if the move does that.
    fn card_turned_up(&self) -> Option<Objective> {
        let before = self.before.view();
        let after = self.after.view();
        let piles = 0..before.pile_count();
        let pile = piles.clone().find(|&pile| after.face_down_len(pile) < before.face_down_len(pile))?;
        let mut others = piles.filter(|&other| other != pile);
        let is_deepest = others.all(|other| before.face_down_len(other) < before.face_down_len(pile));
        Some(if is_deepest { Objective::TurnUpDeepest(pile) } else { Objective::TurnUp(pile) })
    }
}

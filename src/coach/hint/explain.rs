//! Finding the reason for a plan. It is read off the moves as they are played, so it is always true of them.

use super::reason::{FirstStep, Goal, HintReason, Purpose};
use crate::players::expert::Prospect;
use crate::rules::{Move, MoveDetails, MoveKind, Place, Position, View};

/// The reason for the first of a plan's `moves`, or for there being none.
pub(super) fn explain(view: &View<'_>, moves: &[Move], prospect: Prospect) -> HintReason {
    let played = replay(view, moves);
    let Some(first) = played.first() else { return why_no_move(view, prospect) };
    let is_single = played.len() == 1;
    if is_single && first.draws_or_turns_over() && prospect != Prospect::CashingOut {
        return why_draw(view);
    }
    if is_single && prospect != Prospect::CashingOut {
        return first.goal().map_or_else(|| HintReason::Plan(first.step(), None), HintReason::Reaches);
    }
    let step = step_through_stock(&played).unwrap_or_else(|| first.step());
    HintReason::Plan(step, purpose(&played, prospect))
}

/// What the last of a plan's moves achieves.
pub(super) fn last_goal(view: &View<'_>, moves: &[Move]) -> Option<Goal> {
    replay(view, moves).last()?.goal()
}

/// Plays a plan. Made-up hidden cards let its last move be played too; nothing is ever said of them.
fn replay(view: &View<'_>, moves: &[Move]) -> Vec<PlayedMove> {
    let mut guessed = view.guessed(&view.unseen_cards());
    let mut masked = view.masked();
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

/// What a plan is for, if that can be named.
fn purpose(played: &[PlayedMove], prospect: Prospect) -> Option<Purpose> {
    if prospect == Prospect::CashingOut {
        return Some(Purpose::SaveMoney);
    }
    let first = played.first()?;
    let last = played.last()?;
    let only_fills_and_deals = played.iter().all(|one| one.unblocks_deal() || one.mv == Move::Deal);
    if first.unblocks_deal() && only_fills_and_deals && last.details.kind() == MoveKind::DealRow {
        return Some(Purpose::AllowNextRow);
    }
    last.goal().map(Purpose::Reach)
}

/// The step of a plan that begins by drawing to a card, which it then plays from the waste.
fn step_through_stock(played: &[PlayedMove]) -> Option<FirstStep> {
    let draws = played.iter().take_while(|one| one.mv == Move::Deal).count();
    let next = &played.get(draws)?.details;
    let card = *next.cards().first()?;
    (draws > 0 && next.source() == Place::Waste).then_some(FirstStep::DrawTo(card))
}

/// Why a plan is only to draw, or to turn the waste over.
fn why_draw(view: &View<'_>) -> HintReason {
    if view.game().passes().is_some() {
        HintReason::DrawAsNothingIsBetter
    } else if view.has_forgotten_cards() {
        HintReason::DrawToFindCard
    } else {
        HintReason::DrawAsCardsComeRound
    }
}

/// Why there is no move.
fn why_no_move(view: &View<'_>, prospect: Prospect) -> HintReason {
    match prospect {
        _ if view.masked().is_won() => HintReason::GameWon,
        Prospect::Hopeless if view.knows_every_card() => HintReason::NoWin,
        Prospect::Hopeless => HintReason::NoNewCard,
        Prospect::Hopeful | Prospect::Winning | Prospect::CashingOut | Prospect::Stumped => {
            HintReason::NoMoveFound
        }
    }
}

/// One move of a plan, with the positions around it.
struct PlayedMove {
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
    /// What the move achieves that a plan could be for.
    fn goal(&self) -> Option<Goal> {
        let completes_suit =
            self.before.game().sends_whole_suits() && self.after.cards_home() > self.before.cards_home();
        // What a dealt row brings about rests on guessed cards, so it is not told.
        if self.details.kind() == MoveKind::DealRow {
            Some(Goal::DealRow)
        } else if let Some(goal) = self.card_turned_up() {
            Some(goal)
        } else if self.after.is_won() {
            Some(Goal::Win)
        } else if completes_suit {
            Some(Goal::CompleteSuit)
        } else {
            self.shows_card.then_some(Goal::SeeStock)
        }
    }

    /// The goal of turning up a card, if the move does that.
    fn card_turned_up(&self) -> Option<Goal> {
        let before = self.before.view();
        let after = self.after.view();
        let piles = 0..before.pile_count();
        let pile = piles.clone().find(|&pile| after.face_down_len(pile) < before.face_down_len(pile))?;
        let mut others = piles.filter(|&other| other != pile);
        let is_deepest = others.all(|other| before.face_down_len(other) < before.face_down_len(pile));
        Some(if is_deepest { Goal::TurnUpDeepest(pile) } else { Goal::TurnUp(pile) })
    }

    /// What the move does by itself.
    fn step(&self) -> FirstStep {
        let Some(&card) = self.details.cards().first() else {
            let turns_over = self.details.kind() == MoveKind::TurnWasteOver;
            return if turns_over { FirstStep::TurnWasteOver } else { FirstStep::Draw };
        };
        let emptied = self.mv.source().filter(|&from| self.after.piles()[from].is_empty());
        match (self.mv.target(), self.details.onto(), emptied) {
            _ if matches!(self.mv, Move::FoundationToPile(..)) => FirstStep::TakeBack(card),
            (Some(to), None, _) if self.splits_run() => FirstStep::SplitRunToFill(to),
            (Some(to), None, _) => FirstStep::FillPile(to, card),
            (_, _, Some(from)) => FirstStep::EmptyPile(from),
            (None, ..) => FirstStep::SendHome(card),
            (_, Some(top), _) if card.suit() == top.suit() => FirstStep::JoinSuit(card),
            (_, Some(top), _) => FirstStep::Build(card, top),
        }
    }

    /// Whether it draws to the waste, or turns the waste over.
    fn draws_or_turns_over(&self) -> bool {
        matches!(self.details.kind(), MoveKind::Draw | MoveKind::TurnWasteOver)
    }

    /// Whether it moves cards to an empty pile while no row can be dealt.
    fn unblocks_deal(&self) -> bool {
        let fills_pile = self.mv.target().is_some() && self.details.onto().is_none();
        fills_pile && !self.before.is_legal(Move::Deal)
    }

    /// Whether it moves only part of a run of one suit.
    fn splits_run(&self) -> bool {
        match self.mv {
            Move::CardsToPile(from, _, count) => count < self.before.piles()[from].suited_run(),
            _ => false,
        }
    }
}

//! Finding the reason for a plan. It is read off the moves as they are played, so it is always true of them.

use super::played::{PlayedMove, replay, replay_on};
use super::reason::{FirstStep, HintReason, Objective, Purpose};
use crate::players::expert::Prospect;
use crate::rules::{Move, MoveKind, Place, Position, View};

/// The reason for the first of a plan's `moves`, or for there being none.
pub(super) fn explain(view: &View<'_>, moves: &[Move], prospect: Prospect) -> HintReason {
    reason_for(view, &replay(view, moves), prospect)
}

/// The same for a plan that knows every card which `position` names. It has no moves only if there is no win.
pub(super) fn explain_peeking(position: &Position, moves: &[Move], prospect: Prospect) -> HintReason {
    if moves.is_empty() && !position.is_won() {
        return HintReason::NoWin;
    }
    let played = replay_on(position.clone(), position.filled(&position.missing_cards()), moves);
    reason_for(&position.view(), &played, prospect)
}

/// The reason for the first of the moves that were `played` from `view`, or for there being none.
fn reason_for(view: &View<'_>, played: &[PlayedMove], prospect: Prospect) -> HintReason {
    let Some(first) = played.first() else { return why_no_move(view, prospect) };
    let is_single = played.len() == 1;
    if is_single && first.draws_or_turns_over() && prospect != Prospect::CashingOut {
        return why_draw(view);
    }
    if is_single && prospect != Prospect::CashingOut {
        return first.objective().map_or_else(|| HintReason::Plan(first.step(), None), HintReason::Reaches);
    }
    let step = step_through_stock(played).unwrap_or_else(|| first.step());
    HintReason::Plan(step, purpose(played, prospect))
}

/// What the last of a plan's moves achieves.
pub(super) fn last_objective(view: &View<'_>, moves: &[Move]) -> Option<Objective> {
    replay(view, moves).last()?.objective()
}

/// What a plan is for, if that can be named.
fn purpose(played: &[PlayedMove], prospect: Prospect) -> Option<Purpose> {
    if prospect == Prospect::CashingOut {
        return Some(Purpose::SaveMoney);
    }
    let first = played.first()?;
    let last = played.last()?;
    let only_fills_and_deals = played.iter().all(|one| one.unblocks_deal() || one.mv() == Move::Deal);
    if first.unblocks_deal() && only_fills_and_deals && last.details().kind() == MoveKind::DealRow {
        return Some(Purpose::AllowNextRow);
    }
    last.objective().map(Purpose::Reach)
}

/// The step of a plan that begins by drawing to a card, which it then plays from the waste.
fn step_through_stock(played: &[PlayedMove]) -> Option<FirstStep> {
    let draws = played.iter().take_while(|one| one.mv() == Move::Deal).count();
    let next = played.get(draws)?.details();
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

impl PlayedMove {
    /// What the move does by itself.
    fn step(&self) -> FirstStep {
        let Some(&card) = self.details().cards().first() else {
            let turns_over = self.details().kind() == MoveKind::TurnWasteOver;
            return if turns_over { FirstStep::TurnWasteOver } else { FirstStep::Draw };
        };
        let emptied = self.mv().source().filter(|&from| self.after().piles()[from].is_empty());
        match (self.mv().target(), self.details().onto(), emptied) {
            _ if matches!(self.mv(), Move::FoundationToPile(..)) => FirstStep::TakeBack(card),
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
        matches!(self.details().kind(), MoveKind::Draw | MoveKind::TurnWasteOver)
    }

    /// Whether it moves cards to an empty pile while no row can be dealt.
    fn unblocks_deal(&self) -> bool {
        let fills_pile = self.mv().target().is_some() && self.details().onto().is_none();
        fills_pile && !self.before().is_legal(Move::Deal)
    }

    /// Whether it moves only part of a run of one suit.
    fn splits_run(&self) -> bool {
        match self.mv() {
            Move::CardsToPile(from, _, count) => count < self.before().piles()[from].suited_run(),
            _ => false,
        }
    }
}

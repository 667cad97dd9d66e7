//! What the coach has worked out about the position on the table.

use std::collections::VecDeque;

use crate::coach::{DeadEnd, Outlook, Review};
use crate::rules::Move;
use crate::solve::Verdict;

/// A move that is pointed out to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Suggestion {
    /// The first move of a hint.
    Hint(Move),
    /// The next move of the winning line, or of a better plan.
    Solution(Move),
}

impl Suggestion {
    /// The move, wherever it comes from.
    pub(super) fn suggested_move(self) -> Move {
        match self {
            Self::Hint(mv) | Self::Solution(mv) => mv,
        }
    }
}

/// The results of searches that hold for one position. A new value knows nothing.
#[derive(Clone, Debug, Default)]
pub(super) struct Findings {
    /// Whether a dead end has been looked for.
    has_looked_for_dead_end: bool,
    /// The dead end, if one was found.
    dead_end: Option<DeadEnd>,
    /// Whether the hint and its chance have been looked for.
    has_looked_for_outlook: bool,
    /// The hint and its chance, if they were found.
    outlook: Option<Outlook>,
    /// The solver's verdict, once it has been asked.
    verdict: Option<Verdict>,
    /// The moves that win, if the verdict is winnable.
    winning_line: VecDeque<Move>,
    /// The rest of the plan of the expert who is playing.
    expert_plan: VecDeque<Move>,
    /// The review of the moves so far, while it is on show.
    review: Option<Review>,
}

impl Findings {
    /// What still holds once a move is made: a proof of loss, and a line or a plan that the move follows.
    pub(super) fn after(mut self, mv: Move) -> Self {
        let mut next = Self::default();
        if self.dead_end.is_some_and(DeadEnd::is_proved) {
            next.set_dead_end(self.dead_end);
        }
        if self.verdict == Some(Verdict::Lost) || self.winning_line.pop_front() == Some(mv) {
            next.verdict = self.verdict;
            next.winning_line = self.winning_line;
        }
        if self.expert_plan.pop_front() == Some(mv) {
            next.expert_plan = self.expert_plan;
        }
        next
    }

    /// Whether a dead end has been looked for, found or not.
    pub(super) fn has_looked_for_dead_end(&self) -> bool {
        self.has_looked_for_dead_end
    }

    /// The dead end, if one was found.
    pub(super) fn dead_end(&self) -> Option<DeadEnd> {
        self.dead_end
    }

    /// Notes the result of looking for a dead end.
    pub(super) fn set_dead_end(&mut self, dead_end: Option<DeadEnd>) {
        self.has_looked_for_dead_end = true;
        self.dead_end = dead_end;
    }

    /// Whether the hint and its chance have been looked for, found or not.
    pub(super) fn has_looked_for_outlook(&self) -> bool {
        self.has_looked_for_outlook
    }

    /// The hint and its chance, if they were found.
    pub(super) fn outlook(&self) -> Option<&Outlook> {
        self.outlook.as_ref()
    }

    /// Notes the result of looking for them.
    pub(super) fn set_outlook(&mut self, outlook: Option<Outlook>) {
        self.has_looked_for_outlook = true;
        self.outlook = outlook;
    }

    /// The solver's verdict, once it has been asked.
    pub(super) fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    /// The moves that win. There are none unless the verdict is winnable.
    pub(super) fn winning_line(&self) -> &VecDeque<Move> {
        &self.winning_line
    }

    /// Notes the solver's verdict, and its winning line if it has one.
    pub(super) fn set_verdict(&mut self, verdict: Verdict, winning_line: Vec<Move>) {
        self.verdict = Some(verdict);
        self.winning_line = winning_line.into();
    }

    /// The next move of the expert's plan, unless it needs a new plan.
    pub(super) fn expert_move(&self) -> Option<Move> {
        self.expert_plan.front().copied()
    }

    /// Notes the expert's next plan.
    pub(super) fn set_expert_plan(&mut self, plan: Vec<Move>) {
        self.expert_plan = plan.into();
    }

    /// The review of the moves so far, while it is on show.
    pub(super) fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// Puts a review on show, or puts it away.
    pub(super) fn set_review(&mut self, review: Option<Review>) {
        self.review = review;
    }
}

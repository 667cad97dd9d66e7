//! Hints in words.

use super::cards::card_name;
use super::hints_in_words::hint_in_words;
use super::moves::{MoveStyle, typed_list};
use crate::cards::Deck;
use crate::coach::{Advice, Chance, FirstStep, HintReason, Objective, Outlook, Purpose, RatedPlan};
use crate::rules::{Game, Move, Position, View};

/// A fair player's advice for one position, with its reason in words.
///
/// A hint depends on the view alone, and hints that are followed one after another never lead back to a
/// position.
///
/// ```
/// use patience::{DealId, Hint};
///
/// let mut position = DealId::from(1).deal(&"spider-2".parse()?)?;
/// let hint = Hint::new(&position.view());
/// println!("It {}.", hint.reason());
/// position.play(hint.first_move().expect("a new game is not stuck"))?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The moves, the reason as a value, the chance, and the other plans.
    outlook: Outlook,
    /// The reason in words.
    reason: String,
}

impl Hint {
    /// The effort of a hint unless it is given another. It takes well under half a second.
    pub const DEFAULT_EFFORT: u64 = Advice::DEFAULT_EFFORT;

    /// The hint for a view.
    pub fn new(view: &View<'_>) -> Self {
        Self::with_effort(view, 0, Self::DEFAULT_EFFORT)
    }

    /// The hint of an expert with this seed and this [effort](crate::ExpertPlayer::effort).
    pub fn with_effort(view: &View<'_>, seed: u64, effort: u64) -> Self {
        Self::in_words(view.game(), Outlook::with_effort(view, seed, effort))
    }

    /// The same for a player who knows every card that `position` names: see [`Outlook::peeking`]. Such a hint is
    /// not fair, and its whole [`plan`](Self::plan) should be played before the next is asked for.
    pub fn peeking(position: &Position, seed: u64, effort: u64) -> Self {
        Self::in_words(position.game(), Outlook::peeking(position, seed, effort))
    }

    /// The hint of an outlook in this game.
    fn in_words(game: &Game, outlook: Outlook) -> Self {
        Self { reason: hint_reason(game.deck(), outlook.advice().reason()), outlook }
    }

    /// The move, or `None` if nothing useful is left.
    pub fn first_move(&self) -> Option<Move> {
        self.advice().moves().first().copied()
    }

    /// What the move does, as in `turns up a card in the deepest pile`, or why there is no move.
    pub fn reason(&self) -> &str {
        &self.reason
    }

    /// The moves meant to follow, up to the next card that shows.
    pub fn plan(&self) -> &[Move] {
        self.advice().moves().get(1..).unwrap_or_default()
    }

    /// The same hint as a value, whose reason is an enum with its cards.
    pub fn advice(&self) -> &Advice {
        self.outlook.advice()
    }

    /// The chance that the expert wins from the position.
    pub fn chance(&self) -> Chance {
        self.outlook.chance()
    }

    /// All that it knows, as values.
    pub fn outlook(&self) -> &Outlook {
        &self.outlook
    }

    /// The plans worth a look, best first. The first is this hint's own.
    pub fn options(&self) -> &[RatedPlan] {
        self.outlook.options()
    }
}

/// A hint in `view` as a line with its move and its reason, and a second line with its plan if it has one.
pub fn hint(view: &View<'_>, advice: &Advice, style: MoveStyle) -> String {
    let deck = view.game().deck();
    let reason = hint_reason(deck, advice.reason());
    match (advice.moves(), style) {
        ([], MoveStyle::Typed) => reason,
        ([], MoveStyle::Words) => reason.replace(": ", ", as ") + ".",
        (_, MoveStyle::Words) => hint_in_words(view, advice),
        ([only], MoveStyle::Typed) => format!("{}: {reason}", only.display(deck)),
        ([first, plan @ ..], MoveStyle::Typed) => {
            format!("{}: {reason}\nthen: {}", first.display(deck), typed_list(view.game(), plan))
        }
    }
}

/// A reason, in words that follow "this move", or that stand alone if there is no move.
pub fn hint_reason(deck: &Deck, reason: HintReason) -> String {
    let fixed = match reason {
        HintReason::Reaches(objective) => {
            let (verb, rest) = objective_in_words(objective, MoveStyle::Typed);
            return format!("{verb}s {rest}");
        }
        HintReason::Plan(step, purpose) => {
            let purpose = purpose.map(|purpose| purpose_in_words(purpose, MoveStyle::Typed));
            return step_in_words(deck, step) + &purpose.unwrap_or_default();
        }
        HintReason::DrawAsNothingIsBetter => {
            "goes on through the stock, as no move on the table looks better"
        }
        HintReason::DrawToFindCard => {
            "looks for a card to play: if a whole pass shows none, the game is over"
        }
        HintReason::DrawAsCardsComeRound => {
            "looks through the stock first, as its cards will come round again"
        }
        HintReason::GameWon => "the game is won",
        HintReason::NoWin => "no useful moves are left: none leads to a win",
        HintReason::NoNewCard => "no useful moves are left: none leads to a new card",
        HintReason::NoMoveFound => "no useful move was found",
    };
    fixed.to_owned()
}

/// What the first move of a plan does.
fn step_in_words(deck: &Deck, step: FirstStep) -> String {
    let name = |card| card_name(deck, card);
    match step {
        FirstStep::Draw => "draws from the stock".into(),
        FirstStep::TurnWasteOver => "turns the waste over".into(),
        FirstStep::DrawTo(card) => format!("goes through the stock to {}", name(card)),
        FirstStep::TakeBack(card) => format!("takes {} back from its foundation", name(card)),
        FirstStep::EmptyPile(pile) => format!("empties pile {pile}"),
        FirstStep::SendHome(card) => format!("sends {} home", name(card)),
        FirstStep::SplitRunToFill(pile) => format!("splits a run to fill pile {pile}"),
        FirstStep::FillPile(pile, card) => format!("fills pile {pile} with {}", name(card)),
        FirstStep::JoinSuit(card) => format!("joins {} to its own suit", name(card)),
        FirstStep::Build(card, onto) => format!("puts {} on {}", name(card), name(onto)),
    }
}

/// What a plan is for, as a clause that follows its first step.
pub(super) fn purpose_in_words(purpose: Purpose, style: MoveStyle) -> String {
    match purpose {
        Purpose::Reach(objective) => {
            let (verb, rest) = objective_in_words(objective, style);
            format!(", in a plan to {verb} {rest}")
        }
        Purpose::AllowNextRow => ", so that the next row can be dealt".into(),
        Purpose::SaveMoney => ", to save what money is left".into(),
    }
}

/// An objective as a verb, which may take an `s`, and the words that follow it.
pub(super) fn objective_in_words(objective: Objective, style: MoveStyle) -> (&'static str, String) {
    match objective {
        Objective::DealRow => ("deal", "the next row".into()),
        Objective::TurnUp(_) if style == MoveStyle::Words => ("turn", "up a card".into()),
        Objective::TurnUp(pile) => ("turn", format!("up a card in pile {pile}")),
        Objective::TurnUpDeepest(_) => ("turn", "up a card in the deepest pile".into()),
        Objective::CompleteSuit => ("complete", "a suit".into()),
        Objective::SeeStock => ("see", "more of the stock".into()),
        Objective::Win => ("win", "the game".into()),
    }
}

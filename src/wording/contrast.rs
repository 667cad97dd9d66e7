//! Why one plan is better than another, in words.

use super::cards::card_name;
use super::hints::objective_in_words;
use super::hints_in_words::has_several_suits;
use super::moves::MoveStyle;
use crate::cards::Deck;
use crate::coach::{Contrast, Drawback, Merit, Objective, Outlook};
use crate::rules::View;
use crate::text::counted;

/// Why a move is a mistake: `this fills your only empty pile with S_4; the other way turns up the same card and leaves
/// a pile empty`.
pub fn mistake_reason(view: &View<'_>, contrast: Contrast, style: MoveStyle) -> String {
    format!(
        "this {}; the other way {}",
        fault(view, contrast),
        advantages(view.game().deck(), contrast, style)
    )
}

/// Why the hint is better than the next best plan, if another is worth a look.
pub fn why_not_next_best(view: &View<'_>, outlook: &Outlook, style: MoveStyle) -> Option<String> {
    let contrast = outlook.contrast()?;
    let gap = 100.0 * (outlook.chance().probability() - outlook.options().get(1)?.chance().probability());
    let standing = match gap.round() as usize {
        0 => "about as good".to_owned(),
        points => format!("{} worse", counted(points, "point")),
    };
    Some(format!(
        "the next best, {standing}, {}; this one {}",
        fault(view, contrast),
        advantages(view.game().deck(), contrast, style)
    ))
}

/// What the worse move does, and whether it only comes too soon.
fn fault(view: &View<'_>, contrast: Contrast) -> String {
    let says_why = matches!(contrast.drawback(), Drawback::PutsOutOfReach(..));
    drawback(view, contrast.drawback()) + if contrast.is_too_soon() && !says_why { " too soon" } else { "" }
}

/// What the better plan does, after "the other way".
fn advantages(deck: &Deck, contrast: Contrast, style: MoveStyle) -> String {
    let merit = contrast.merit().map(|one| merit(deck, one));
    let objective = contrast
        .objective()
        .filter(|_| !matches!(contrast.merit(), Some(Merit::DigsDeeper(_) | Merit::LooksFirst)));
    match (merit, objective.map(|objective| achievement(objective, contrast.worse_objective(), style))) {
        (Some(merit), Some(objective)) if contrast.objective() == Some(Objective::DealRow) => {
            format!("{merit} before it {objective}")
        }
        (Some(merit), Some(objective)) => format!("{merit}, and {objective}"),
        (Some(only), None) | (None, Some(only)) => only,
        (None, None) => "goes on through the stock".to_owned(),
    }
}

/// What a plan's last move achieves, beside what the `worse` move does.
fn achievement(objective: Objective, worse: Option<Objective>, style: MoveStyle) -> String {
    let turns_up =
        |objective: Objective| matches!(objective, Objective::TurnUp(_) | Objective::TurnUpDeepest(_));
    let (verb, rest) = objective_in_words(objective, style);
    match objective {
        _ if turns_up(objective) && worse == Some(objective) => "turns up the same card".to_owned(),
        Objective::TurnUp(_) if style == MoveStyle::Words && worse.is_some_and(turns_up) => {
            "turns up a card in another pile".to_owned()
        }
        _ if turns_up(objective) && worse.is_some_and(turns_up) => format!("{verb}s {rest} instead"),
        Objective::SeeStock if worse != Some(objective) => "sees more of the stock first".to_owned(),
        _ => format!("{verb}s {rest}"),
    }
}

/// What the worse move does, after "this".
fn drawback(view: &View<'_>, drawback: Drawback) -> String {
    let name = |card| card_name(view.game().deck(), card);
    match drawback {
        Drawback::DealsRow => "deals a row over the cards as they lie".into(),
        Drawback::Draws => "draws from the stock".into(),
        Drawback::PassesOver(card) => format!("passes over {}", name(card)),
        Drawback::TurnsWasteOver => "turns the waste over".into(),
        Drawback::PutsOutOfReach(card, lost) => {
            format!("plays {}, after which drawing no longer reaches {}", name(card), name(lost))
        }
        Drawback::FillsOnlyEmptyPile(card) => format!("fills your only empty pile with {}", name(card)),
        Drawback::FillsEmptyPile(card) => format!("fills an empty pile with {}", name(card)),
        Drawback::SendsHome(card) => format!("sends {} home", name(card)),
        Drawback::TakesBack(card) => format!("takes {} back from its foundation", name(card)),
        Drawback::BreaksRun(card, under) => {
            let remark = if has_several_suits(view) { ", of its own suit" } else { "" };
            format!("takes {} off {}{remark}", name(card), name(under))
        }
        Drawback::MixesSuits(card, onto) => {
            format!("covers {} with {}, of another suit", name(onto), name(card))
        }
        Drawback::Builds(card, onto) => format!("puts {} on {}", name(card), name(onto)),
    }
}

/// What the better plan does that the worse does not, after "the other way".
fn merit(deck: &Deck, merit: Merit) -> String {
    let name = |card| card_name(deck, card);
    match merit {
        Merit::LeavesEmptyPiles(1) => "leaves a pile empty".into(),
        Merit::LeavesEmptyPiles(count) => format!("leaves {count} piles empty"),
        Merit::UsesPlace(place, card) => format!("uses {} for {}", name(place), name(card)),
        Merit::KeepsPlaceFor(place, card) => {
            let place = place.map_or_else(|| "the empty pile".to_owned(), name);
            format!("keeps {place} free for {}, which lies on face-down cards", name(card))
        }
        Merit::LooksFirst => {
            "looks through the stock before it chooses, as those cards will come round again".into()
        }
        Merit::FillsPileWith(card) => format!("uses an empty pile for {}", name(card)),
        Merit::KeepsInPlay(card) => format!("keeps {} in play", name(card)),
        Merit::PlaysFromStock(card) => format!("plays {} from the stock", name(card)),
        Merit::LeavesInStock(card) => format!("leaves {} in the stock for later", name(card)),
        Merit::JoinsSuit(card, onto) => format!("joins {} to {}", name(card), name(onto)),
        Merit::DigsDeeper(depth) => format!("turns up a card in a deeper pile, which has {depth} face down"),
        Merit::SendsHome(card) => format!("sends {} home", name(card)),
        Merit::Builds(card, onto) => format!("puts {} on {}", name(card), name(onto)),
    }
}

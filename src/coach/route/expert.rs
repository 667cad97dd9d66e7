//! Routes that the fair expert plans. It makes use of a known stock, but not of known face-down cards.

use super::{Aim, Line, Route};
use crate::players::expert::{ExpertPlayer, Planner, Prospect};
use crate::rules::{Move, Notes, Place, Position};

/// The most plans that are strung together on the way to an unknown card.
const MOST_PLANS: usize = 60;

/// The expert's next plan, as it makes it in a game of its own.
pub(super) fn route(line: &Line<'_>) -> Route {
    let seen = with_stock_seen(line.end());
    let view = seen.view();
    let plan =
        Planner::new(&view, 0, ExpertPlayer::default_effort(view.game())).plan(&view).with_proof(&view);
    let route = Route::new(line, line.len(), plan.moves());
    match plan.prospect() {
        Prospect::Hopeless => Route::none(line, Aim::NoWin),
        _ if route.moves.is_empty() => Route::none(line, Aim::NothingLeft),
        Prospect::CashingOut => Route { aim: Aim::SaveMoney, ..route },
        Prospect::Hopeful | Prospect::Winning | Prospect::Stumped => route,
    }
}

/// Whether the expert's view of a position holds every card that is known.
pub(in crate::coach) fn sees_all_that_is_known(position: &Position) -> bool {
    let seen = with_stock_seen(position);
    seen.view().masked() == seen
}

/// The moves of a hasty expert, with so many `nodes` a plan, until one shows an unknown card or it gives up.
pub(super) fn hasty_moves(start: &Position, nodes: u64) -> Vec<Move> {
    let mut position = with_stock_seen(start);
    let mut moves = Vec::new();
    // A plan ends at the next card that shows, which may be a known one.
    for _ in 0..MOST_PLANS {
        let plan = Planner::hasty(&position.view(), nodes).plan(&position.view());
        moves.extend(plan.moves());
        if plan.moves().is_empty() || plan.moves().iter().any(|&mv| position.play(mv).is_err()) {
            break;
        }
    }
    moves
}

/// The position as if the waste had been turned over before, if that shows a known card and changes no rule.
pub(in crate::coach) fn with_stock_seen(position: &Position) -> Position {
    let game = position.game();
    let knows_stock = !position.stock().is_empty() && position.stock().iter().all(Option::is_some);
    let mut notes = Notes::of(position);
    if knows_stock
        && position.pass() == 1
        && game.passes().is_none()
        && notes.count_one_more(Place::Stock).is_ok()
    {
        return notes.position();
    }
    position.clone()
}

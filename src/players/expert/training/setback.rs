//! Finding games that are going badly. The expert's own have too few low chances to hold them to their results.

use crate::players::expert::budget::SearchSize;
use crate::players::expert::planner::Planner;
use crate::rules::Position;

/// The rough value below which a game is going badly.
const LOW_VALUE: f32 = 0.4;

/// The first position that looks bad when a hasty expert plays on from `position`, if there is one with cards still
/// unseen. It is chosen by its view alone, so the unseen cards are as likely to lie in one way as in another.
///
/// # Panics
/// If the position has unknown cards.
pub fn first_setback(mut position: Position) -> Option<Position> {
    let nodes = SearchSize::small(position.game().family()).nodes();
    // One plan after another, until the game looks bad or is decided.
    while !position.view().knows_every_card() {
        let plan = Planner::hasty(&position.view(), nodes).plan(&position.view());
        if plan.moves().is_empty() {
            return None;
        }
        if Planner::glance(&position) < LOW_VALUE {
            return Some(position);
        }
        for &mv in plan.moves() {
            position.play(mv).expect("a plan's moves are legal, however the unseen cards lie");
        }
    }
    None
}

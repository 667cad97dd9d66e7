//! The part of a scene that describes the game in progress.

use patience::session::{PageLink, Playthrough, Selection, Session};
use patience::{Move, MoveDetails, Place, View, wording};
use serde::Serialize;
use ts_rs::TS;

use crate::place_scene::{self, PlaceScene};
use crate::speech;

/// The game in progress, as the page shows it.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameScene {
    /// The game's name, without its options. Games of one name have the same places.
    name: String,
    /// The heading, which names the game and the deal.
    title: String,
    /// What follows `#` in the game's address.
    link: String,
    /// How many moves have been made.
    moves: usize,
    /// What the last move did, for a screen reader.
    last_move: Option<String>,
    /// Whether there is a move to redo.
    can_redo: bool,
    /// Whether the stock can be dealt, drawn or turned over.
    can_deal: bool,
    /// The cards in the player's hand.
    held: Option<Highlight>,
    /// What those cards are and where they can go, for a screen reader.
    holding: Option<String>,
    /// The move that a hint or a review points out.
    suggestion: Option<Highlight>,
    /// The stock, the waste if the game has one, the foundations and the piles, in that order.
    places: Vec<PlaceScene>,
}

impl GameScene {
    /// The scene of a session's playthrough.
    pub fn new(session: &Session, playthrough: &Playthrough) -> Self {
        let view = playthrough.view();
        let suggestion = session.suggested_move().and_then(|mv| view.details(mv));
        Self {
            name: view.game().name().to_owned(),
            title: wording::title(playthrough),
            link: PageLink::to(playthrough).to_string(),
            moves: playthrough.moves().len(),
            last_move: playthrough.last_effect().map(|effect| speech::announcement(&view, &effect)),
            can_redo: playthrough.can_redo(),
            can_deal: view.is_legal(Move::Deal),
            held: session.held().map(|held| Highlight::of_held(&view, held)),
            holding: session.held().map(|held| speech::spoken(&view, &wording::holding(&view, held))),
            suggestion: suggestion.as_ref().map(Highlight::of_move),
            places: place_scene::all(view, session.settings().four_colours()),
        }
    }
}

/// Cards that are held or pointed out, and the places that take them.
#[derive(Serialize, TS)]
struct Highlight {
    /// Where the cards lie.
    place: Place,
    /// How many they are, from the top. It is 0 at the stock.
    count: usize,
    /// Where they can be put down.
    targets: Vec<Place>,
}

impl Highlight {
    /// The cards in the player's hand, with every place that takes them.
    fn of_held(view: &View<'_>, held: Selection) -> Self {
        Self { place: held.place(), count: held.count(view), targets: held.targets(view) }
    }

    /// The cards of one move, with its target.
    fn of_move(details: &MoveDetails) -> Self {
        Self { place: details.source(), count: details.cards().len(), targets: vec![details.target()] }
    }
}

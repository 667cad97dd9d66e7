//! The part of a scene that describes the game in progress.

use patience::session::{
    FollowedGame, PageLink, Playthrough, PostMortem, Selection, Session, Spotlight, Walkthrough,
};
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
    /// The heading, which names the game.
    title: String,
    /// What the deal is called, if anything.
    deal: Option<String>,
    /// What follows `#` in the game's address.
    link: String,
    /// How many moves have been made.
    moves: usize,
    /// What the last move did, for a screen reader.
    last_move: Option<String>,
    /// Whether there is a move to undo, or in a review to step back over.
    can_undo: bool,
    /// Whether there is a move to redo, or in a review to step over.
    can_redo: bool,
    /// Whether the stock can be dealt, drawn or turned over.
    can_deal: bool,
    /// The cards in the player's hand.
    held: Option<Highlight>,
    /// What those cards are and where they can go, for a screen reader.
    holding: Option<String>,
    /// The move that a hint or a review points out.
    suggestion: Option<Highlight>,
    /// In a lesson, the move that was made here, or the better one in place of a mistake. In a followed game, the
    /// next step or the place that is asked about. Otherwise, a whole suit that waits to go home.
    marked: Option<Highlight>,
    /// That mistake.
    mistake: Option<Highlight>,
    /// The move that has just been refused.
    refused: Option<Highlight>,
    /// The stock, the waste if the game has one, the foundations and the piles, in that order.
    places: Vec<PlaceScene>,
}

impl GameScene {
    /// The scene of the cards that a session has on show, if it has any.
    pub fn new(session: &Session) -> Option<Self> {
        match session.followed() {
            Some(followed) => Some(Self::of_followed(session, followed)),
            None => session.playthrough().map(|playthrough| Self::of_playthrough(session, playthrough)),
        }
    }

    /// The scene of a game on another table.
    fn of_followed(session: &Session, followed: &FollowedGame) -> Self {
        Self {
            moves: followed.moves().len(),
            can_undo: true,
            marked: followed.spotlight().map(Highlight::of_spotlight),
            ..Self::of_cards(session, followed.view(), &PageLink::to_followed(followed.game()))
        }
    }

    /// The scene of a session's playthrough, or of the lesson that has taken its place.
    fn of_playthrough(session: &Session, playthrough: &Playthrough) -> Self {
        let view = session.view().unwrap_or(playthrough.view());
        let highlight = |mv: Option<Move>| view.details(mv?).as_ref().map(Highlight::of_move);
        let (played, better) = session.marked_moves();
        let in_game = Some(playthrough).filter(|_| !session.is_in_lesson());
        let shown = session.post_mortem().map(PostMortem::moves_shown);
        let shown = shown.or(session.walkthrough().map(Walkthrough::moves_shown));
        let moves = shown.unwrap_or(playthrough.moves().len());
        Self {
            moves,
            last_move: in_game
                .and_then(Playthrough::last_effect)
                .map(|effect| speech::announcement(&view, &effect)),
            can_undo: moves > 0 || session.attempt().is_some(),
            can_redo: in_game.map_or(shown.and(played).is_some(), Playthrough::can_redo),
            suggestion: highlight(session.suggested_move()),
            marked: highlight(better.or(played).or(in_game.and_then(|_| view.whole_suit_move()))),
            mistake: highlight(better.and(played)),
            ..Self::of_cards(session, view, &PageLink::to(playthrough))
        }
    }

    /// The scene of a view and of the cards in the hand, with no moves and nothing pointed out.
    fn of_cards(session: &Session, view: View<'_>, link: &PageLink) -> Self {
        let (title, deal) = wording::heading(session).unwrap_or_default();
        Self {
            name: view.game().name().to_owned(),
            title,
            deal,
            link: link.to_string(),
            moves: 0,
            last_move: None,
            can_undo: false,
            can_redo: false,
            can_deal: view.is_legal(Move::Deal),
            held: session.held().map(|held| Highlight::of_held(&view, held)),
            holding: session
                .held()
                .map(|held| speech::spoken(view.game().deck(), &wording::holding(&view, held))),
            suggestion: None,
            marked: None,
            mistake: None,
            refused: session.refused().map(Highlight::of_spotlight),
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

    /// What a spotlight points out. For a draw or a deal that is the stock.
    fn of_spotlight(lit: Spotlight) -> Self {
        let target = if lit.source() == Place::Stock { Place::Stock } else { lit.target() };
        Self { place: lit.source(), count: lit.count(), targets: vec![target] }
    }

    /// The cards of one move, with its target.
    fn of_move(details: &MoveDetails) -> Self {
        Self::of_spotlight(Spotlight::on_move(details))
    }
}

//! The commands that pick cards up and put them down. Each is the [`Session`] method of the same name.

use patience::Place;
use patience::session::{Notice, Session};
use serde::Deserialize;
use ts_rs::TS;

/// Something that the player does with the cards.
#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum HandCommand {
    /// Picks cards up. At the stock, it deals.
    PickUp {
        /// Where the cards lie.
        place: Place,
        /// How many, from the top; without it, as many as will fit.
        count: Option<usize>,
    },
    /// Puts the held cards down at this place, or without one in the best place.
    PutDown(Option<Place>),
    /// Leaves the held cards where they lie.
    LetGo,
    /// Answers the key that names this place.
    NamePlace(Place),
    /// Answers Enter on a card.
    Activate {
        /// Where the card lies.
        place: Place,
        /// How far it is from the top, which is 1.
        depth: usize,
    },
    /// Answers a press on this place while cards are held.
    DropOn(Place),
}

impl HandCommand {
    /// Carries the command out, and says whether it came to a move, be that made or refused.
    pub fn apply(self, session: &mut Session) -> bool {
        let revision = session.revision();
        let could_move = session.held().is_some() || self.is_at_stock();
        match self {
            Self::PickUp { place, count } => session.pick_up(place, count),
            Self::PutDown(target) => _ = session.put_down(target),
            Self::NamePlace(place) => session.name_place(place),
            Self::Activate { place, depth } => session.activate(place, depth),
            Self::DropOn(place) => return session.drop_on(place),
            Self::LetGo => {
                session.let_go();
                return false;
            }
        }
        let is_refused = could_move && matches!(session.notice(), Some(Notice::Rejected(_)));
        is_refused || session.revision() != revision
    }

    /// Whether the command reaches for the stock, which deals.
    fn is_at_stock(self) -> bool {
        matches!(self, Self::PickUp { place: Place::Stock, .. } | Self::Activate { place: Place::Stock, .. })
    }
}

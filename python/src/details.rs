//! What a move does, as a `patience.MoveDetails`.

use patience::{Card, MoveDetails, MoveKind, Place, View};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyType;

use crate::arguments::Object;

/// The class, which is written in Python.
static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();

/// A pile's number, or the name of another place.
#[derive(IntoPyObject)]
enum PlaceName {
    /// A pile, from 0 on the left.
    Pile(usize),
    /// The stock, the waste, a foundation, or all the piles.
    Other(&'static str),
}

impl From<Place> for PlaceName {
    fn from(place: Place) -> Self {
        match place {
            Place::Pile(number) => Self::Pile(number),
            Place::Waste => Self::Other("waste"),
            Place::Foundation(_) => Self::Other("foundation"),
            _ => Self::Other("stock"),
        }
    }
}

/// The object for the `details` of a move in `view`.
pub(crate) fn object<'py>(py: Python<'py>, view: &View<'_>, details: &MoveDetails) -> PyResult<Object<'py>> {
    let (kind, target) = match details.kind() {
        MoveKind::Draw => ("draw", PlaceName::from(Place::Waste)),
        MoveKind::DealRow => ("deal_row", PlaceName::Other("piles")),
        MoveKind::TurnWasteOver => ("turn_waste_over", Place::Stock.into()),
        _ => ("carry", details.target().into()),
    };
    let name = |card: Card| card.display(view.game().deck()).to_string();
    let cards: Vec<String> = details.cards().iter().copied().map(name).collect();
    let uncovers = |pile| view.face_down_len(pile) > 0 && view.face_up(pile).len() == cards.len();
    let turns_up = matches!(details.source(), Place::Pile(pile) if uncovers(pile));
    let fields = (kind, PlaceName::from(details.source()), target, cards, details.onto().map(name), turns_up);
    CLASS.import(py, "patience._details", "MoveDetails")?.call1(fields)
}

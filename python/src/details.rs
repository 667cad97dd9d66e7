//! `patience.MoveDetails`.

use patience::{Card, MoveKind, Place, View};
use pyo3::prelude::*;

/// A pile's number, or the name of another place.
#[derive(Clone, Copy, IntoPyObject)]
enum PlaceName {
    /// A pile, from 0 on the left.
    Pile(usize),
    /// The stock, the waste or a foundation.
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

/// What a legal move does, as far as a fair player can see.
#[pyclass(module = "patience", frozen, get_all)]
pub(crate) struct MoveDetails {
    /// `"carry"`, or for `d` one of `"draw"`, `"deal_row"` and `"turn_waste_over"`.
    kind: &'static str,
    /// Where the cards are picked up: a pile's number, `"waste"`, `"foundation"`, or for `d` `"stock"`.
    source: PlaceName,
    /// Where they are put down, in the same terms.
    target: PlaceName,
    /// The cards that are carried, bottom card first. `d` carries none.
    cards: Vec<String>,
    /// The card that they are laid on, if the target is a pile that has cards.
    onto: Option<String>,
    /// Whether they leave a face-down card at the top of their pile, which then turns up.
    turns_up: bool,
}

#[pymethods]
impl MoveDetails {
    /// Its fields.
    fn __repr__(slf: &Bound<'_, Self>) -> PyResult<String> {
        let field = |name| Ok(format!("{name}={}", slf.getattr(name)?.repr()?));
        let fields = ["kind", "source", "target", "cards", "onto", "turns_up"].map(field);
        Ok(format!("MoveDetails({})", fields.into_iter().collect::<PyResult<Vec<_>>>()?.join(", ")))
    }
}

impl MoveDetails {
    /// The object for the `details` of a move in `view`.
    pub(crate) fn new(view: &View<'_>, details: &patience::MoveDetails) -> Self {
        let name = |card: Card| card.display(view.game().deck()).to_string();
        let uncovers =
            |pile| view.face_down_len(pile) > 0 && view.face_up(pile).len() == details.cards().len();
        Self {
            kind: match details.kind() {
                MoveKind::Draw => "draw",
                MoveKind::DealRow => "deal_row",
                MoveKind::TurnWasteOver => "turn_waste_over",
                _ => "carry",
            },
            source: details.source().into(),
            target: details.target().into(),
            cards: details.cards().iter().copied().map(name).collect(),
            onto: details.onto().map(name),
            turns_up: matches!(details.source(), Place::Pile(pile) if uncovers(pile)),
        }
    }
}

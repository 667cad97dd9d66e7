//! What a position and a view have in common. A view is a position that names no unseen card.

use patience::list::List;
use patience::notation::{self, Format, NamedMove, move_names};
use patience::{Card, Deck, Move, Pile, Position, Refusal};
use pyo3::prelude::*;

use crate::arguments::{self, Object, one_move, wrong_type};
use crate::deck::hash_of;
use crate::details;
use crate::drawing;
use crate::errors::{illegal, refused};
use crate::game::Game;

/// Cards by their names, with `None` for one that is not known.
type Names = Vec<Option<String>>;

/// The cards on a table: what `Position` and `View` share. It never changes.
///
/// A card is a string such as `"10H"`, or `None` if it is not known. Lists run from the bottom card to the top one.
#[pyclass(module = "patience", frozen, subclass)]
pub(crate) struct Board {
    /// The game, as Python has it.
    game: Py<Game>,
    /// The library's position.
    position: Position,
}

#[pymethods]
impl Board {
    /// The rules and the deck.
    #[getter]
    pub(crate) fn game(&self, py: Python<'_>) -> Py<Game> {
        self.game.clone_ref(py)
    }

    /// The face-up cards of each pile.
    #[getter]
    fn face_up(&self) -> Vec<Names> {
        self.position.piles().iter().map(Pile::face_up).map(|cards| self.bottom_first(cards)).collect()
    }

    /// The face-down cards of each pile.
    #[getter]
    fn face_down(&self) -> Vec<Names> {
        self.position.piles().iter().map(Pile::face_down).map(|cards| self.bottom_first(cards)).collect()
    }

    /// The cards of each foundation.
    #[getter]
    fn foundations(&self) -> Vec<Names> {
        self.position.foundations().iter().map(|home| self.bottom_first(home.cards())).collect()
    }

    /// The stock, first drawn first.
    #[getter]
    fn stock(&self) -> Names {
        self.position.stock().iter().map(|&card| self.name(card)).collect()
    }

    /// The waste, whose last card is the one that can be played.
    #[getter]
    fn waste(&self) -> Names {
        self.bottom_first(self.position.waste())
    }

    /// The cards that are `None` in the other lists, in the deck's order.
    #[getter]
    fn unknown_cards(&self) -> Names {
        self.position.missing_cards().into_iter().map(|card| self.name(Some(card))).collect()
    }

    /// Which pass through the stock this is, from 1.
    #[getter]
    fn pass_number(&self) -> u32 {
        self.position.pass()
    }

    /// How many cards are on the foundations.
    #[getter]
    fn cards_home(&self) -> usize {
        self.position.cards_home()
    }

    /// Whether every card is on a foundation.
    #[getter]
    fn is_won(&self) -> bool {
        self.position.is_won()
    }

    /// Every move that the rules allow, as it is typed. There are none once the game is won.
    fn legal_moves(&self) -> Vec<String> {
        move_names(self.deck(), &moves_left(&self.position))
    }

    /// Whether the rules allow a move. Text that is no move at all raises `IllegalMoveError`.
    fn is_legal(&self, r#move: &str) -> PyResult<bool> {
        Ok(self.position.is_legal(one_move(self.deck(), r#move)?))
    }

    /// The cards and the places of a legal move.
    fn details<'py>(&self, py: Python<'py>, r#move: &str) -> PyResult<Object<'py>> {
        let mv = one_move(self.deck(), r#move)?;
        let view = self.position.view();
        let Some(details) = view.details(mv) else {
            let refusal = self.position.clone().play(mv).err();
            return Err(illegal(refusal.map(|refusal| refusal.to_string()).unwrap_or_default()));
        };
        details::object(py, &view, &details)
    }

    /// The text of a position file, in the format `text`, `json`, `solvitaire`, `digits`, `sigoden` or `pysol`.
    #[pyo3(signature = (format="text"))]
    fn to_text(slf: &Bound<'_, Self>, format: &str) -> PyResult<String> {
        let deal = slf.cast::<crate::position::Position>().ok().and_then(|position| position.get().deal());
        notation::write_deal(&slf.get().position, deal, format.parse().map_err(refused)?).map_err(refused)
    }

    /// Whether the two are of one class and one game, and their cards lie alike.
    fn __eq__(slf: &Bound<'_, Self>, other: &Bound<'_, Self>) -> bool {
        slf.get_type().is(other.get_type()) && slf.get().position == other.get().position
    }

    /// A hash of where the cards lie.
    fn __hash__(&self) -> u64 {
        hash_of(&self.position)
    }

    /// The board with every card that it knows.
    fn __str__(slf: &Bound<'_, Self>) -> PyResult<String> {
        Ok(Self::to_text(slf, "text")?.trim_end().to_owned())
    }

    /// The cards as a picture, for a notebook.
    fn _repr_svg_(&self) -> String {
        drawing::svg(&self.position.view())
    }
}

impl Board {
    /// The board of a `position` of `game`.
    pub(crate) fn new(game: Py<Game>, position: Position) -> Self {
        Self { game, position }
    }

    /// The board that the argument `position` gives.
    pub(crate) fn of<'a>(value: &'a Object<'_>) -> PyResult<&'a Self> {
        let board =
            value.cast::<Self>().map_err(|_| wrong_type("position", "a Position or a View", value))?;
        Ok(board.get())
    }

    /// The library's position.
    pub(crate) fn inner(&self) -> &Position {
        &self.position
    }

    /// The deck of its game.
    pub(crate) fn deck(&self) -> &Deck {
        self.position.game().deck()
    }

    /// The position after the moves of an argument.
    pub(crate) fn after(&self, moves: &Object<'_>) -> PyResult<Position> {
        let mut position = self.position.clone();
        self.play_each(moves, |mv| position.play_naming(mv.played(), mv.cards()))?;
        Ok(position)
    }

    /// Hands `play` each of the moves of an argument. An error says which move was refused.
    pub(crate) fn play_each(
        &self,
        moves: &Object<'_>,
        mut play: impl FnMut(&NamedMove) -> Result<(), Refusal>,
    ) -> PyResult<()> {
        let moves = arguments::moves(self.deck(), moves)?;
        // A lone move needs no number.
        for (number, mv) in (1..).zip(&moves) {
            play(mv).map_err(|refusal| match moves.len() {
                1 => illegal(refusal),
                _ => illegal(format_args!("move {number} ({}): {refusal}", mv.played().display(self.deck()))),
            })?;
        }
        Ok(())
    }

    /// What `repr` gives for a board of this `class`, perhaps with the name of its deal.
    pub(crate) fn sketch(&self, class: &str, deal: Option<&str>) -> String {
        let deal = deal.map(|deal| format!(", deal {deal}")).unwrap_or_default();
        format!("<{class} of {}{deal}, {} home>", self.position.game(), self.position.cards_home())
    }

    /// A card's name.
    fn name(&self, card: Option<Card>) -> Option<String> {
        card.map(|card| card.display(self.deck()).to_string())
    }

    /// The names of a list's cards, bottom card first.
    fn bottom_first<C: Copy + Into<Option<Card>>>(&self, cards: &List<C>) -> Names {
        let mut names: Names = cards.iter().map(|&card| self.name(card.into())).collect();
        names.reverse();
        names
    }
}

/// A position as it is pickled.
pub(crate) fn pickled(position: &Position) -> PyResult<String> {
    notation::write_position(position, Format::Json).map_err(refused)
}

/// A position of `game` that was [`pickled`]. Its warnings have been given once already.
pub(crate) fn unpickled(game: &Game, json: &str) -> PyResult<Position> {
    Ok(notation::parse_position(game.inner(), json).map_err(refused)?.into_position())
}

/// The legal moves of a game that goes on. Klondike's rules alone would let a card back out of a won game.
pub(crate) fn moves_left(position: &Position) -> Vec<Move> {
    if position.is_won() { Vec::new() } else { position.legal_moves() }
}

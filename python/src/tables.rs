//! Many games that are stepped in one call, for `patience/envs`.

use std::sync::Arc;

use patience::Move;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use rustc_hash::FxHashMap;

use crate::arguments::{MAX_MOVES, Object, whole};
use crate::deals::deal_number;
use crate::errors::refused;
use crate::game::Game;
use crate::observation::{Encoding, Part};
use crate::position::Position;
use crate::table::Table;

/// The most games of one environment.
const MAX_TABLES: u64 = 1 << 16;

/// What all the games of an environment share, and its copies too.
struct Setup {
    /// The rules and the deck.
    game: Py<Game>,
    /// The move of each action.
    moves: Vec<Move>,
    /// The action of each move.
    actions: FxHashMap<Move, usize>,
    /// How a view becomes numbers.
    encoding: Encoding,
    /// After how many actions a game is cut short.
    max_moves: usize,
}

impl Setup {
    /// The table for a `deal` that an argument numbers.
    fn table(&self, deal: &Object<'_>) -> PyResult<Table> {
        Table::new(self.game.get().inner(), deal_number(deal)?, self.max_moves)
    }

    /// The actions that an argument lists.
    fn checked(&self, actions: &[Object<'_>]) -> PyResult<Vec<usize>> {
        let last = self.moves.len() as u64 - 1;
        actions.iter().map(|action| Ok(whole("an action", action, 0..=last)? as usize)).collect()
    }
}

/// Games of one kind, with their moves numbered as actions.
#[pyclass(module = "patience._native")]
#[derive(Clone)]
pub(crate) struct Tables {
    /// What they share.
    setup: Arc<Setup>,
    /// The games.
    tables: Vec<Table>,
}

#[pymethods]
impl Tables {
    /// So many games, each of deal 0 until it is dealt anew.
    #[new]
    fn new(game: &Object<'_>, count: &Object<'_>, max_moves: &Object<'_>) -> PyResult<Self> {
        let game = Game::of(game)?;
        let rules = game.get().inner();
        let count = whole("num_envs", count, 1..=MAX_TABLES)?;
        let max_moves = whole("max_moves", max_moves, 1..=MAX_MOVES)? as usize;
        let tables = vec![Table::new(rules, 0.into(), max_moves)?; count as usize];
        let moves = rules.all_moves();
        let actions = moves.iter().copied().zip(0..).collect();
        let encoding = Encoding::new(rules).map_err(refused)?;
        Ok(Self { setup: Arc::new(Setup { game, moves, actions, encoding, max_moves }), tables })
    }

    /// The rules and the deck.
    #[getter]
    fn game(&self, py: Python<'_>) -> Py<Game> {
        self.setup.game.clone_ref(py)
    }

    /// The name, the shape and the greatest value of each array in a row of cards.
    #[getter]
    fn parts(&self) -> Vec<Part> {
        self.setup.encoding.parts().to_vec()
    }

    /// The position at one table.
    fn position(&self, py: Python<'_>, table: usize) -> PyResult<Py<Position>> {
        let table = self.tables.get(table).ok_or_else(no_such_table)?;
        Position::new(py, self.game(py), table.position().clone(), Some(table.deal().to_string()))
    }

    /// Starts a numbered deal at one table.
    fn deal(&mut self, table: usize, deal: &Object<'_>) -> PyResult<()> {
        let dealt = self.setup.table(deal)?;
        *self.tables.get_mut(table).ok_or_else(no_such_table)? = dealt;
        Ok(())
    }

    /// Takes an action at each table whose game goes on. If one is out of range, none is taken.
    fn step(&mut self, actions: Vec<Object<'_>>) -> PyResult<()> {
        if actions.len() != self.tables.len() {
            return Err(refused(format_args!(
                "there must be an action for each of the {} games, not {}",
                self.tables.len(),
                actions.len()
            )));
        }
        // A game that is over ignores its action, and waits to be dealt anew.
        for (table, action) in self.tables.iter_mut().zip(self.setup.checked(&actions)?) {
            table.play(action, self.setup.moves[action]);
        }
        Ok(())
    }

    /// A copy that plays on by itself.
    fn __deepcopy__(&self, _memo: &Object<'_>) -> Self {
        self.clone()
    }

    /// The arguments that make it, by which it is pickled.
    fn __getnewargs__(&self, py: Python<'_>) -> (Py<Game>, usize, usize) {
        (self.game(py), self.tables.len(), self.setup.max_moves)
    }

    /// The deal and the actions of each game, which are pickled too.
    fn __getstate__(&self) -> Vec<(String, &[usize])> {
        self.tables.iter().map(|table| (table.deal().to_string(), table.actions())).collect()
    }

    /// Plays those games again.
    fn __setstate__(&mut self, games: Vec<(Object<'_>, Vec<Object<'_>>)>) -> PyResult<()> {
        // Each table gets its deal, and then its actions.
        for (table, (deal, actions)) in self.tables.iter_mut().zip(games) {
            *table = self.setup.table(&deal)?;
            for action in self.setup.checked(&actions)? {
                table.play(action, self.setup.moves[action]);
            }
        }
        Ok(())
    }

    /// For each table, a row of cards as 16-bit integers.
    fn cards<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyByteArray>> {
        let encoding = &self.setup.encoding;
        self.rows(py, encoding.width() * size_of::<i16>(), |table, bytes| {
            encoding.write(&table.position().view(), bytes.as_chunks_mut().0);
        })
    }

    /// For each table, a byte for each action, which is 1 if that is legal.
    fn masks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyByteArray>> {
        self.rows(py, self.setup.moves.len(), |table, mask| {
            // In a dealt game, every legal move has an action.
            for mv in table.legal_moves() {
                mask[self.setup.actions[mv]] = 1;
            }
        })
    }

    /// For each table, six 32-bit integers: won, cards home, score, refused, terminated and truncated.
    fn statuses<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyByteArray>> {
        self.rows(py, size_of::<[i32; 6]>(), |table, bytes| {
            bytes.copy_from_slice(table.status().map(i32::to_ne_bytes).as_flattened());
        })
    }
}

impl Tables {
    /// A row of `width` bytes for each table. They are zeros until `fill` has had them.
    fn rows<'py>(
        &self,
        py: Python<'py>,
        width: usize,
        mut fill: impl FnMut(&Table, &mut [u8]),
    ) -> PyResult<Bound<'py, PyByteArray>> {
        PyByteArray::new_with(py, self.tables.len() * width, |bytes| {
            // They are written in place, so that nothing is copied.
            for (table, row) in self.tables.iter().zip(bytes.chunks_exact_mut(width)) {
                fill(table, row);
            }
            Ok(())
        })
    }
}

/// The error for a table's number that is out of range.
fn no_such_table() -> PyErr {
    refused("there is no such table")
}

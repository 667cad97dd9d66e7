//! Many games that are stepped in one call, for `patience/envs`.

use std::collections::HashMap;

use patience::{DealId, Move, Score};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::arguments::{MAX_MOVES, Object, whole};
use crate::deals::deal_number;
use crate::errors::refused;
use crate::game::Game;
use crate::observation::{Encoding, Part};
use crate::position::Position;

/// The most games of one environment.
const MAX_TABLES: u64 = 1 << 16;

/// One game in progress.
struct Table {
    /// The number of its deal.
    deal: DealId,
    /// Where the cards lie.
    position: patience::Position,
    /// The moves that the rules allow there.
    legal_moves: Vec<Move>,
    /// The score so far.
    score: Score,
    /// How many actions it has been given, refused ones too.
    steps: u64,
    /// Whether the last of them was refused.
    was_refused: bool,
}

impl Table {
    /// The game of this `deal`, before its first move.
    fn new(game: &patience::Game, deal: DealId) -> PyResult<Self> {
        let position = deal.deal(game).map_err(refused)?;
        let legal_moves = position.legal_moves();
        Ok(Self {
            deal,
            score: Score::at_start(&position),
            position,
            legal_moves,
            steps: 0,
            was_refused: false,
        })
    }

    /// Plays a move. One that is refused changes nothing but the count of steps.
    fn play(&mut self, mv: Move) {
        self.steps += 1;
        self.was_refused = !self.legal_moves.contains(&mv);
        let before = self.position.clone();
        if !self.was_refused && self.position.play(mv).is_ok() {
            self.score = self.score.after_move(&before, mv, &self.position);
            self.legal_moves = if self.position.is_won() { Vec::new() } else { self.position.legal_moves() };
        }
    }

    /// Whether it is won, its cards home, its score, and whether it was refused, has ended, and was cut short.
    fn status(&self, max_moves: u64) -> [i32; 6] {
        let has_ended = self.legal_moves.is_empty();
        [
            self.position.is_won().into(),
            self.position.cards_home() as i32,
            self.score.points() as i32,
            self.was_refused.into(),
            has_ended.into(),
            (!has_ended && self.steps >= max_moves).into(),
        ]
    }
}

/// Games of one kind, with their moves numbered as actions.
#[pyclass(module = "patience._native")]
pub(crate) struct Tables {
    /// The rules and the deck of them all.
    game: Py<Game>,
    /// The move of each action.
    moves: Vec<Move>,
    /// The action of each move.
    actions: HashMap<Move, usize>,
    /// How a view becomes numbers.
    encoding: Encoding,
    /// After how many actions a game is cut short.
    max_moves: u64,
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
        let max_moves = whole("max_moves", max_moves, 1..=MAX_MOVES)?;
        let tables = (0..count).map(|_| Table::new(rules, 0.into())).collect::<PyResult<_>>()?;
        let moves = rules.all_moves();
        let actions = moves.iter().copied().zip(0..).collect();
        let encoding = Encoding::new(rules).map_err(refused)?;
        Ok(Self { game, moves, actions, encoding, max_moves, tables })
    }

    /// The rules and the deck.
    #[getter]
    fn game(&self, py: Python<'_>) -> Py<Game> {
        self.game.clone_ref(py)
    }

    /// The name, the shape and the greatest value of each array in a row of cards.
    #[getter]
    fn parts(&self) -> Vec<Part> {
        self.encoding.parts().to_vec()
    }

    /// The position at one table.
    fn position(&self, py: Python<'_>, table: usize) -> PyResult<Py<Position>> {
        let table = self.tables.get(table).ok_or_else(no_such_table)?;
        Position::new(py, self.game(py), table.position.clone(), Some(table.deal.to_string()))
    }

    /// Starts a numbered deal at one table.
    fn deal(&mut self, table: usize, deal: &Object<'_>) -> PyResult<()> {
        let dealt = Table::new(self.game.get().inner(), deal_number(deal)?)?;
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
        let last = self.moves.len() as u64 - 1;
        let mv = |action| Ok(self.moves[whole("an action", action, 0..=last)? as usize]);
        let moves: Vec<Move> = actions.iter().map(mv).collect::<PyResult<_>>()?;
        // A game that is over waits to be dealt anew.
        for (table, mv) in self.tables.iter_mut().zip(moves) {
            if !table.legal_moves.is_empty() && table.steps < self.max_moves {
                table.play(mv);
            }
        }
        Ok(())
    }

    /// For each table, a row of cards as 16-bit integers.
    fn cards<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyByteArray>> {
        let numbers: usize =
            self.encoding.parts().iter().map(|(_, shape, _)| shape.iter().product::<usize>()).sum();
        let mut row = Vec::with_capacity(numbers);
        self.rows(py, numbers * size_of::<i16>(), |table, bytes| {
            row.clear();
            self.encoding.write(&table.position.view(), &mut row);
            // NumPy reads them in this machine's order of bytes.
            for (slot, number) in bytes.as_chunks_mut().0.iter_mut().zip(&row) {
                *slot = number.to_ne_bytes();
            }
        })
    }

    /// For each table, a byte for each action, which is 1 if that is legal.
    fn masks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyByteArray>> {
        self.rows(py, self.moves.len(), |table, mask| {
            // In a dealt game, every legal move has an action.
            for mv in &table.legal_moves {
                mask[self.actions[mv]] = 1;
            }
        })
    }

    /// For each table, six 32-bit integers: won, cards home, score, refused, terminated and truncated.
    fn statuses<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyByteArray>> {
        self.rows(py, size_of::<[i32; 6]>(), |table, bytes| {
            bytes.copy_from_slice(table.status(self.max_moves).map(i32::to_ne_bytes).as_flattened());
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

//! The compiled part of the Python package, `patience._native`. It uses the library's public API alone.
//!
//! Decks, games, positions and views are classes here. What searches, surveys and environments return is given its
//! shape by the Python in `patience/`, and `patience/_native.pyi` has the types.

mod arguments;
mod board;
mod coaching;
mod deals;
mod deck;
mod details;
mod drawing;
mod errors;
mod game;
mod interrupt;
mod observation;
mod output_lock;
mod position;
mod solving;
mod survey;
mod table;
mod tables;
mod view;

/// The compiled part of `patience`. Import that, and not this.
#[pyo3::pymodule(name = "_native")]
mod native {
    #[pymodule_export]
    use crate::{
        board::Board,
        coaching::{analyse, hint},
        deals::{DealNames, deal, read_position, read_positions},
        deck::Deck,
        game::{Game, games},
        interrupt::Stop,
        output_lock::OutputLock,
        position::Position,
        solving::{measure, solve},
        survey::{Survey, threads},
        tables::Tables,
        view::View,
    };
}

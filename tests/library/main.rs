//! Tests of the library, through its public interface.

mod basic_player;
mod chances;
mod dead_ends;
mod deals;
mod decks;
mod expert;
mod formats;
mod hints;
mod klondike;
mod klondike_solver;
mod list;
mod moves;
mod position_builder;
mod positions;
mod properties;
mod released_api;
mod saved_files;
mod scores;
mod session;
mod spider;
mod spider_solver;
mod support;
mod typed;
mod typed_deals;
mod unpruned;
mod verdicts;

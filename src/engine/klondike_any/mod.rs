//! Klondike with any deck and any rules.

//! Klondike with the standard deck, on bitboards.

//! Spider with any deck.

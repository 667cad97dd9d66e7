//! Dealing out the cards that a player has not seen.

use super::patience::shuffle;
use crate::rules::{Position, View};

impl View<'_> {
    /// A position that has this view, with the unseen cards shuffled by `seed`. Every way for them to lie is equally
    /// likely, and the real one has no part in it. A seed gives the same sample in every release.
    ///
    /// ```
    /// let position = patience::DealId::from(1).deal(&"spider-2".parse()?)?;
    /// let sample = position.view().sample(7);
    /// assert_eq!(sample.view(), position.view());
    /// assert_ne!(sample, position);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn sample(&self, seed: u64) -> Position {
        let mut unseen = self.unseen_cards();
        // Above every deal's number, so that a sample never repeats the shuffle of a deal.
        shuffle(&mut unseen, ethnum::U256::from_words(1, seed.into()));
        self.guessed(&unseen)
    }
}

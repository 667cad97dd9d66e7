//! What tells one deck from another in saves and survey results.

use serde_json::json;

use super::Deck;

impl Deck {
    /// A line of JSON that two decks share exactly when they deal, play and write moves alike. Names and
    /// symbols are left out. It is the same in every release, so it may be stored.
    ///
    /// ```
    /// use patience::{Deck, SuitBuilder};
    ///
    /// assert_eq!(Deck::standard().identity(), r#""standard""#);
    /// let deck = Deck::builder(["A", "2"]).suit(SuitBuilder::new('M', "blue")).build()?;
    /// assert_eq!(
    ///     deck.identity(),
    ///     r#"{"copies":1,"ranks":["A","2"],"suits":[{"cards":2,"code":"M","colour":0}]}"#
    /// );
    /// # Ok::<(), patience::DeckError>(())
    /// ```
    pub fn identity(&self) -> String {
        if self.is_standard() {
            return json!("standard").to_string();
        }
        // A colour is given as the index of the first suit that has it, since its name changes nothing.
        let describe = |suit| {
            let colour = self.suits().position(|other| self.same_colour(suit, other));
            json!({ "cards": self.suit_len(suit), "code": self.suit_code(suit), "colour": colour })
        };
        let ranks: Vec<_> = self.ranks().map(|rank| self.rank_code(rank)).collect();
        let suits: Vec<_> = self.suits().map(describe).collect();
        json!({ "copies": self.copies(), "ranks": ranks, "suits": suits }).to_string()
    }
}

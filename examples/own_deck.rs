//! Builds a deck in code, and deals Klondike with it.

use patience::notation::{Format, write_position};
use patience::{DealId, Deck, Game, SuitBuilder};

/// Prints deal 1 on a deck of three suits, one of which is short.
fn main() -> Result<(), Box<dyn std::error::Error>> {
    let deck = Deck::builder((1..=12).map(|rank| rank.to_string()))
        .suit(SuitBuilder::new('S', "gold").name("Suns"))
        .suit(SuitBuilder::new('M', "blue").name("Moons"))
        .suit(SuitBuilder::new('C', "grey").name("Clouds").top("10"))
        .build()?;
    let game = "klondike-1".parse::<Game>()?.with_deck(deck)?;
    let position = DealId::from(1).deal(&game)?;
    print!("{}", write_position(&position, Format::Text)?);
    Ok(())
}

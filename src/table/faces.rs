//! What is printed on a card, for any front end to draw.

use crate::cards::{Card, Deck, Suit};

/// The colours that stand in for black and red in a second suit, close enough to show which they are.
const COUSINS: [(&str, &str); 2] = [("black", "blue"), ("red", "orange")];

/// Where a pip lies: its column from -1 to 1, and its row in sixths of the way from the middle to the edge.
type Pip = (i8, i8);

/// Which of a front end's `inks` a suit is printed in. A colour that it knows by name is that ink, and the
/// others get inks that differ, as far as there are any. So do all the suits, if each is to have its `own`.
pub fn suit_ink(deck: &Deck, suit: Suit, own: bool, inks: &[&str]) -> usize {
    let named = |colour: &str| inks.iter().position(|&ink| ink == colour.replace("gray", "grey"));
    let mut taken: Vec<usize> = deck.suits().filter_map(|suit| named(deck.colour(suit))).collect();
    let mut given: Vec<(Suit, usize)> = Vec::new();
    // The last suit of each colour keeps it, so spades stay black and hearts red.
    for next in deck.suits().rev().take(deck.suits().len() - suit.index()) {
        let colour = deck.colour(next);
        let twin = given.iter().find(|(other, _)| deck.same_colour(*other, next)).map(|&(_, ink)| ink);
        let cousin = COUSINS.iter().filter(|(of, _)| *of == colour).filter_map(|(_, cousin)| named(cousin));
        let spare =
            cousin.chain(0..inks.len()).find(|ink| !taken.contains(ink)).unwrap_or(given.len() % inks.len());
        let ink = twin.map_or(named(colour), |ink| (!own).then_some(ink)).unwrap_or(spare);
        taken.push(ink);
        given.push((next, ink));
    }
    given.last().map_or(0, |&(_, ink)| ink)
}

/// Where a card's pips lie, if its rank is written as a number that has a usual pattern.
pub fn pips(deck: &Deck, card: Card) -> Option<Vec<Pip>> {
    let (sides, middle): (&[i8], &[i8]) = match deck.rank_code(card.rank()).parse::<u8>().ok()? {
        1 => (&[], &[0]),
        2 => (&[], &[-6, 6]),
        3 => (&[], &[-6, 0, 6]),
        4 => (&[-6, 6], &[]),
        5 => (&[-6, 6], &[0]),
        6 => (&[-6, 0, 6], &[]),
        7 => (&[-6, 0, 6], &[-3]),
        8 => (&[-6, 0, 6], &[-3, 3]),
        9 => (&[-6, -2, 2, 6], &[0]),
        10 => (&[-6, -2, 2, 6], &[-4, 4]),
        _ => return None,
    };
    Some(
        sides
            .iter()
            .flat_map(|&row| [(-1, row), (1, row)])
            .chain(middle.iter().map(|&row| (0, row)))
            .collect(),
    )
}

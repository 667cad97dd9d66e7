//! What is printed on a card, for any front end to draw: the colour of its suit, and where its pips lie.
//!
//! Like [`Deck`]'s own methods, these functions may panic on a card or a suit that the deck does not have.

use crate::cards::{Card, Deck, Suit};

/// For black and for red, the colour of a second suit of that colour, close enough to show which it is.
const NEAR_COLOURS: [(&str, &str); 2] = [("black", "blue"), ("red", "orange")];

/// Which of a front end's `inks` a suit is printed in, as an index. `inks` names its colours, and is not empty.
///
/// A colour of the deck that is named there is that ink, and the others get inks that differ, as far as there
/// are any. With `ink_for_each_suit`, the suits of one colour differ too.
///
/// ```
/// use patience::{Deck, faces};
///
/// let deck = Deck::standard();
/// let inks = ["black", "red", "blue", "orange"];
/// let chosen: Vec<_> = deck.suits().map(|suit| inks[faces::suit_ink(&deck, suit, true, &inks)]).collect();
/// assert_eq!(chosen, ["blue", "orange", "red", "black"]);
/// ```
pub fn suit_ink(deck: &Deck, suit: Suit, ink_for_each_suit: bool, inks: &[&str]) -> usize {
    let mut taken: Vec<usize> = deck.suits().filter_map(|suit| ink_named(inks, deck.colour(suit))).collect();
    let mut given: Vec<(Suit, usize)> = Vec::new();
    // Inks are given out from the last suit back to this one, so spades stay black and hearts red.
    for next in deck.suits().skip(suit.index()).rev() {
        let colour = deck.colour(next);
        let usual = match given.iter().find(|(other, _)| deck.same_colour(*other, next)) {
            Some(_) if ink_for_each_suit => None,
            Some(&(_, shared)) => Some(shared),
            None => ink_named(inks, colour),
        };
        let reused = given.len() % inks.len().max(1);
        let ink = usual.or_else(|| spare_ink(inks, colour, &taken)).unwrap_or(reused);
        taken.push(ink);
        given.push((next, ink));
    }
    given.last().map_or(0, |&(_, ink)| ink)
}

/// The ink that has a colour's name.
fn ink_named(inks: &[&str], colour: &str) -> Option<usize> {
    inks.iter().position(|&ink| ink == colour.replace("gray", "grey"))
}

/// An ink that is not taken: one near to `colour` if there is one, else the first.
fn spare_ink(inks: &[&str], colour: &str, taken: &[usize]) -> Option<usize> {
    let near = NEAR_COLOURS.iter().find(|(of, _)| *of == colour).and_then(|(_, near)| ink_named(inks, near));
    near.into_iter().chain(0..inks.len()).find(|ink| !taken.contains(ink))
}

/// Where a card's pips lie, if its rank is written as a number from 1 to 10. Each has a column from -1 on the
/// left to 1, and a row from -6 at the top to 6.
pub fn pips(deck: &Deck, card: Card) -> Option<Vec<(i8, i8)>> {
    let number: u8 = deck.rank_code(card.rank()).parse().ok()?;
    let (side_rows, middle_rows): (&[i8], &[i8]) = match number {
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
    let sides = side_rows.iter().flat_map(|&row| [(-1, row), (1, row)]);
    let middle = middle_rows.iter().map(|&row| (0, row));
    Some(sides.chain(middle).collect())
}

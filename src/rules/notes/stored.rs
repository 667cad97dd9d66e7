//! Notes as JSON keeps them. The keys are stored format 1.

use std::error::Error;

use serde::{Deserialize, Serialize};

use super::Notes;
use crate::cards::Card;
use crate::rules::{Game, Place, Refusal, RefusalReason, Spot};
use crate::text::quoted;

/// A card's name, or null for an unknown card.
type Name = Option<String>;

/// [`Notes`] without their game, and with each card by its name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct StoredNotes {
    /// The cards of each pile, bottom card first.
    piles: Vec<Vec<Name>>,
    /// How many of each pile's cards lie face down.
    face_down: Vec<usize>,
    /// The waste, bottom card first.
    waste: Vec<Name>,
    /// The stock, first drawn first.
    stock: Vec<Name>,
    /// The top card of each foundation that has any.
    foundations: Vec<Name>,
    /// Which pass through the stock this is, from 1.
    pass: u32,
}

impl StoredNotes {
    /// The stored form of some notes.
    pub(crate) fn of(notes: &Notes) -> Self {
        let name = |card: &Option<Card>| card.map(|card| card.display(notes.game.deck()).to_string());
        let names = |cards: &Vec<Option<Card>>| cards.iter().map(name).collect();
        Self {
            piles: notes.piles.iter().map(names).collect(),
            face_down: notes.face_down.clone(),
            waste: names(&notes.waste),
            stock: names(&notes.stock),
            foundations: notes.homes.iter().map(|home| name(&home.cards().front().copied())).collect(),
            pass: notes.pass,
        }
    }

    /// The notes on `game` that these are. Each card is checked as if it were being named.
    pub(crate) fn read(&self, game: &Game) -> Result<Notes, Box<dyn Error>> {
        let refusal = |reason: RefusalReason| Refusal::new(reason, game.deck().clone());
        let card =
            |name: &String| game.deck().parse(name).ok_or_else(|| format!("{} is no card", quoted(name)));
        let mut notes = self.without_names(game).ok_or("its cards do not lie as the game's can")?;
        // The foundations take their cards out of the stock.
        for top in self.foundations.iter().flatten() {
            notes.put_home(card(top)?).map_err(refusal)?;
        }
        if notes.stock.len() != self.stock.len() {
            return Err("it does not have as many cards as the game".into());
        }
        let piles = self.piles.iter().enumerate().map(|(pile, names)| (Place::Pile(pile), names));
        // Every place has its size now, and only lacks the names.
        for (place, names) in piles.chain([(Place::Waste, &self.waste), (Place::Stock, &self.stock)]) {
            for (height, name) in names.iter().enumerate() {
                let Some(card) = name.as_ref().map(card).transpose()? else { continue };
                notes.position().check_name(card).map_err(refusal)?;
                notes.set(Spot::new(place, height), Some(card));
            }
        }
        Ok(notes)
    }

    /// Notes with piles and a waste of these sizes, and all other cards in the stock, if the game allows that.
    fn without_names(&self, game: &Game) -> Option<Notes> {
        let is_named_where_up = |(names, &face_down): (&Vec<Name>, &usize)| {
            names.get(face_down..).is_some_and(|face_up| face_up.iter().all(Option::is_some))
        };
        let last_pass = if game.has_waste() { game.passes().unwrap_or(u32::MAX) } else { 1 };
        let is_possible = [self.piles.len(), self.face_down.len()] == [game.piles(); 2]
            && self.piles.iter().zip(&self.face_down).all(is_named_where_up)
            && (game.has_waste() || self.waste.is_empty())
            && (1..=last_pass).contains(&self.pass);
        let placed = self.piles.iter().map(Vec::len).sum::<usize>() + self.waste.len();
        let stock = game.cards().len().checked_sub(placed).filter(|_| is_possible)?;
        Some(Notes {
            piles: self.piles.iter().map(|names| vec![None; names.len()]).collect(),
            face_down: self.face_down.clone(),
            waste: vec![None; self.waste.len()],
            stock: vec![None; stock],
            pass: self.pass,
            ..Notes::of_new_deal(game)
        })
    }
}

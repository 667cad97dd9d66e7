//! Seeded positions that are small enough to search without pruning.
//!
//! A few neighbouring ranks are *live*: they lie in any order, and decide the game. Lower cards are
//! at home. Higher cards are *filler*: they lie in order under the live ones, so that they add few
//! moves, and go home once the live cards have gone.

use patience::{Card, Deck, Game, Position};
use rand_mt::Mt64;
use serde_json::json;

use crate::support::*;

/// The games that positions are drawn from: every kind of rule set, on the standard deck and others.
pub struct Games {
    /// The rule sets on the standard deck. The usual ones are listed several times, to be drawn more often.
    standard: Vec<Game>,
    /// The same rule sets on each other deck.
    others: Vec<Game>,
}

impl Games {
    pub fn new() -> Self {
        let mut standard = ["vegas-1", "vegas-3"].map(game).to_vec();
        for draw in 1..=5 {
            let plain = game(&format!("klondike-{draw}"));
            standard.extend([1, 2, 3].map(|passes| plain.with_passes(passes).unwrap()));
            standard.extend(vec![plain; if draw == 1 || draw == 3 { 6 } else { 2 }]);
        }
        let one_way: Vec<_> = standard.iter().map(|game| game.without_take_back().unwrap()).collect();
        standard.extend(standard.clone().into_iter().chain(one_way));
        standard.extend(vec![game("klondike-basic"); 15]);
        let doubled = [0, 2].map(|file| format!("copies = 2\n{}", DECK_FILES[file]));
        let files = DECK_FILES.into_iter().chain(doubled.iter().map(String::as_str));
        let decks = files.map(|file| Deck::from_toml(file).unwrap());
        let on_deck = |deck: Deck| standard.iter().map(move |game| game.with_deck(deck.clone()).unwrap());
        Self { others: decks.flat_map(on_deck).collect(), standard }
    }

    /// The position of this seed. Two in three have the standard deck.
    pub fn position(&self, seed: u64) -> Position {
        self.laid_out(seed, false)
    }

    /// The same with fewer live cards, and those the highest, so that even the shortest win can be searched for.
    pub fn ending(&self, seed: u64) -> Position {
        self.laid_out(seed, true)
    }

    fn laid_out(&self, seed: u64, is_ending: bool) -> Position {
        let mut random = Random(Mt64::new(seed));
        let games = if random.one_in(3) { &self.others } else { &self.standard };
        let game = &games[random.below(games.len())];
        let mut builder = PositionBuilder::new(game, random, is_ending);
        builder.lay_filler();
        builder.lay_live_cards();
        builder.into_position()
    }
}

/// Random choices from a seed, the same on every machine.
struct Random(Mt64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// A position while it is laid out. Every list has its bottom card first.
struct PositionBuilder<'a> {
    game: &'a Game,
    random: Random,
    foundations: Vec<Vec<Card>>,
    live: Vec<Card>,
    filler: Vec<Card>,
    face_down: Vec<Vec<Card>>,
    face_up: Vec<Vec<Card>>,
}

impl<'a> PositionBuilder<'a> {
    /// Sorts the cards into home, live and filler, with foundations of uneven height.
    fn new(game: &'a Game, mut random: Random, is_ending: bool) -> Self {
        let deck = game.deck();
        let ranks = deck.ranks().len();
        let suits = deck.suits().len() * deck.copies();
        let band = (18 - 6 * usize::from(is_ending) + random.below(12)).div_ceil(suits);
        // Mostly the live ranks stay clear of the highest, whose cards would then move about too freely.
        let floor = if random.one_in(8) || is_ending {
            ranks - band
        } else {
            random.below((ranks - band).saturating_sub(3) + 1)
        };
        let mut foundations = Vec::new();
        let mut live = Vec::new();
        let mut filler = Vec::new();
        for suit in deck.suits().cycle().take(suits) {
            let height = floor + if random.one_in(4) { 0 } else { random.below(band + 1) };
            foundations.push(deck.cards_of(suit).take(height).collect());
            for card in deck.cards_of(suit).skip(height) {
                let strays = card.rank() == deck.highest_rank() && random.one_in(8);
                if card.rank().index() < floor + band || strays {
                    live.push(card);
                } else {
                    filler.push(card);
                }
            }
        }
        random.shuffle(&mut live);
        random.shuffle(&mut filler);
        filler.sort_by_key(|card| card.rank());
        let piles = vec![Vec::new(); game.piles()];
        Self { game, random, foundations, live, filler, face_down: piles.clone(), face_up: piles }
    }

    /// Mostly plugs each pile with one of the highest cards, and puts the rest in the first pile.
    fn lay_filler(&mut self) {
        let gaps = if self.random.one_in(6) { 1 + self.random.below(2) } else { 0 };
        let highest = self.game.deck().highest_rank();
        // The next rank down would not stay put: it fits on the other plugs.
        for pile in self.face_down.iter_mut().rev().skip(gaps) {
            let plug = self.filler.iter().rposition(|card| !card.rank().is_just_below(highest));
            pile.extend(plug.map(|index| self.filler.remove(index)).or_else(|| self.live.pop()));
        }
        self.face_down[0].extend(self.filler.drain(..).rev());
    }

    /// Buries live cards in a few piles and builds on the top ones. Those left over are for the stock.
    fn lay_live_cards(&mut self) {
        let piles = 2 + self.random.below(3);
        let share = 2 + self.random.below(3);
        let spare = self.random.below(self.live.len() / share + 2);
        let builds = self.random.below(8);
        let is_jumbled = self.random.one_in(8);
        while self.live.len() > spare + builds {
            self.face_down[self.random.below(piles)].extend(self.live.pop());
        }
        for (up, down) in self.face_up.iter_mut().zip(&mut self.face_down) {
            up.extend(down.pop());
        }
        // A jumbled position takes any card where the others take one that fits.
        for _ in 0..2 * builds {
            let pile = &mut self.face_up[self.random.below(self.face_down.len())];
            let deck = self.game.deck();
            let fits = |card: &Card, top: &Card| {
                card.rank().is_just_below(top.rank()) && !deck.same_colour(card.suit(), top.suit())
            };
            let takes = |card| pile.last().is_some_and(|top| is_jumbled || fits(card, top));
            if let Some(index) = self.live.iter().position(takes) {
                pile.push(self.live.remove(index));
            }
        }
    }

    /// Splits the spare cards between stock and waste, picks a pass, and loads the position.
    fn into_position(mut self) -> Position {
        let deck = self.game.deck();
        let names =
            |cards: &[Card]| cards.iter().map(|card| card.display(deck).to_string()).collect::<Vec<_>>();
        let pile = |(down, up): (&Vec<Card>, &Vec<Card>)| {
            names(down).iter().map(|name| name.to_lowercase()).chain(names(up)).collect::<Vec<_>>()
        };
        let drawn = if self.random.one_in(3) { 0 } else { self.random.below(self.live.len() + 1) };
        let position = json!({
            "tableau": self.face_down.iter().zip(&self.face_up).map(pile).collect::<Vec<_>>(),
            "foundations": self.foundations.iter().map(|cards| names(cards)).collect::<Vec<_>>(),
            "waste": names(&self.live[..drawn]),
            "stock": names(&self.live[drawn..]),
            "pass": 1 + self.random.below(self.game.passes().unwrap_or(2) as usize),
        });
        read(self.game, position.to_string())
    }
}

//! Any position that play reaches, in any mixture of styles, is read as it is meant or is refused.

use patience::Card;
use patience::list::List;
use patience::notation::visible_board;
use proptest::prelude::*;

use super::*;

/// One way to type a board: a choice for each of its habits.
#[derive(Debug)]
struct Style {
    card: usize,
    hidden: &'static str,
    label: &'static str,
    first: usize,
    between: &'static str,
    empty: &'static str,
    foundations: usize,
    gives_stock: bool,
}

fn style() -> impl Strategy<Value = Style> {
    let one_of = |choices: &'static str| prop::sample::select(choices.split('|').collect::<Vec<_>>());
    let hidden = one_of("X|x|#|##|?|??|XX|XXX|*|[]|(card)|<card>");
    let label = one_of("N:|N.|N)|Pile N:|Col N|TN:|Tableau N:|N -||rows|rows|cells");
    let habits = (
        0..5usize,
        hidden,
        label,
        0..2usize,
        one_of(" |, |,|  "),
        one_of("-|empty|(none)"),
        0..3usize,
        any::<bool>(),
    );
    habits.prop_map(|(card, hidden, label, first, between, empty, foundations, gives_stock)| Style {
        card,
        hidden,
        label,
        first,
        between,
        empty,
        foundations,
        gives_stock,
    })
}

impl Style {
    fn knows_all(&self) -> bool {
        self.hidden.contains("card")
    }

    fn card(&self, game: &Game, card: Card) -> String {
        let deck = game.deck();
        let (rank, suit) = (deck.rank_code(card.rank()), deck.suit_code(card.suit()));
        match self.card {
            0 => format!("{rank}{suit}"),
            1 => format!("{suit}{rank}").to_lowercase(),
            2 => format!("{rank}{}", deck.suit_symbol(card.suit()).unwrap_or(suit)),
            3 => format!("{suit}_{rank}"),
            _ => format!("{} of {}", deck.rank_name(card.rank()), deck.suit_name(card.suit())),
        }
    }

    fn cards<'a>(&self, game: &Game, cards: impl Iterator<Item = &'a Option<Card>>) -> String {
        self.line(&cards.map(|card| self.card(game, card.unwrap())).collect::<Vec<_>>())
    }

    fn line(&self, cards: &[String]) -> String {
        if cards.is_empty() { self.empty.into() } else { cards.join(self.between) }
    }

    fn piles(&self, position: &Position) -> String {
        let game = position.game();
        let pile = |pile: &patience::Pile| -> Vec<String> {
            let down = from_bottom(pile.face_down())
                .map(|card| self.hidden.replace("card", &self.card(game, card.unwrap())));
            down.chain(from_bottom(pile.face_up()).map(|&card| self.card(game, card))).collect()
        };
        let piles: Vec<Vec<String>> = position.piles().iter().map(pile).collect();
        let width = piles.iter().flatten().map(|card| card.chars().count() + 1).max().unwrap_or(0);
        let row = |depth: usize| -> String {
            let cells = piles.iter().map(|pile| pile.get(depth).map_or("", String::as_str));
            let cell =
                |cell| if self.label == "rows" { format!("{cell:width$}") } else { format!("{cell}\t") };
            cells.map(cell).collect::<String>() + "\n"
        };
        let line = |(number, pile): (usize, &Vec<String>)| {
            format!("{} {}\n", self.label.replace('N', &number.to_string()), self.line(pile))
        };
        match self.label {
            "rows" | "cells" => (0..piles.iter().map(Vec::len).max().unwrap()).map(row).collect(),
            _ => (self.first..).zip(&piles).map(line).collect(),
        }
    }

    fn board(&self, position: &Position) -> String {
        let game = position.game();
        let deck = game.deck();
        let tops = position.foundations().iter().filter_map(|foundation| foundation.cards().front());
        let home = |&top: &Card| match self.foundations {
            0 => format!("Foundation: {}\n", self.card(game, top)),
            1 if game.has_waste() => {
                format!("{}: {}\n", deck.suit_name(top.suit()), deck.rank_code(top.rank()))
            }
            _ => format!("{} {}\n", deck.suit_code(top.suit()), top.display(deck)),
        };
        let mut board = tops.map(home).collect::<String>() + &self.piles(position);
        if self.knows_all() {
            board += &format!("Stock: {}\n", self.cards(game, position.stock().iter()));
        } else if self.gives_stock {
            board += &format!("Stock: {} cards\n", position.stock().len());
        }
        if game.has_waste() {
            board += &format!("Waste {}\n", self.cards(game, from_bottom(position.waste())));
        }
        board
    }

    /// All that a board in this style says of a position.
    fn meaning(&self, position: &Position) -> String {
        let full = written(position, Format::Text);
        let full = full.split("pass:").next().unwrap();
        if self.knows_all() { full.into() } else { visible_board(position.view()).to_string() }
    }
}

fn from_bottom<T>(cards: &List<T>) -> impl Iterator<Item = &T> {
    cards.iter().collect::<Vec<_>>().into_iter().rev()
}

/// The board with one slip: a line or a word left out or doubled, or a word misspelt.
fn with_slip(board: &str, kind: usize, at: usize) -> String {
    let ends_piece = |sign: char| sign == '\n' || (kind >= 2 && sign == ' ');
    let mut pieces: Vec<String> = board.split_inclusive(ends_piece).map(String::from).collect();
    let at = at % pieces.len();
    let word = pieces[at].trim();
    pieces[at] = match kind {
        0 => String::new(),
        1 => pieces[at].repeat(2),
        // Without its label, the waste is more of the stock.
        2 if word == "Waste" => pieces[at].clone(),
        2 => pieces[at].replacen(word, "", 1),
        3 => format!("{word} {}", pieces[at]),
        _ => format!("z{}", pieces[at]),
    };
    pieces.concat()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_board_in_any_style_is_the_same_position_or_is_refused(
        walk in random_walk(all_games()),
        style in style(),
        slips in prop::collection::vec((0..5usize, any::<usize>()), 4),
    ) {
        for position in [&walk[0], &walk[walk.len() - 1]] {
            let board = style.board(position);
            match read_position(position.game(), &board) {
                Ok(loaded) => {
                    prop_assert_eq!(style.meaning(loaded.position()), style.meaning(position), "{}", board);
                    prop_assert!(!loaded.warnings().concat().contains("no game reaches"), "{}", board);
                }
                Err(error) => prop_assert!(["rows", "cells"].contains(&style.label) || error.to_string().contains("cannot be told"), "{}\n{}", board, error),
            }
            // Where every card is named, no slip can pass for another position.
            for slipped in slips.iter().filter(|_| style.knows_all()).map(|&(kind, at)| with_slip(&board, kind, at)) {
                let loaded = read_position(position.game(), &slipped);
                if let Some(loaded) = loaded.ok().filter(|loaded| !loaded.position().has_unknown_cards()) {
                    prop_assert_eq!(style.meaning(loaded.position()), style.meaning(position), "{}", slipped);
                }
            }
        }
    }
}

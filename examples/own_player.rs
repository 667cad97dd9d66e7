//! Writes a player against the trait, and surveys it beside the basic one.

use patience::{BasicPlayer, DealRange, Game, Move, Player, View, play_out};

/// Sends a card home whenever it can, and otherwise plays as the basic player does.
#[derive(Default)]
struct HomeFirst(BasicPlayer);

impl Player for HomeFirst {
    fn choose(&mut self, view: &View<'_>) -> Option<Move> {
        // The basic player is always asked, so that it notices a pass through the stock with no move.
        let usual = self.0.choose(view);
        let home = (0..view.pile_count()).map(Move::PileToFoundation).find(|&mv| view.is_legal(mv));
        home.or(usual)
    }
}

/// How many of a thousand deals a kind of player wins.
fn wins<P: Player + Default>(game: &Game) -> Result<usize, Box<dyn std::error::Error>> {
    let deals: DealRange = "1..1000".parse()?;
    let mut wins = 0;
    // Each deal gets a new player, since a player may remember its game.
    for deal in deals {
        let played = play_out(&mut P::default(), deal.deal(game)?)?;
        if played.is_won() {
            wins += 1;
        }
    }
    Ok(wins)
}

/// Prints both players' counts.
fn main() -> Result<(), Box<dyn std::error::Error>> {
    let game = "klondike-1".parse()?;
    println!("home first: {}, basic: {}", wins::<HomeFirst>(&game)?, wins::<BasicPlayer>(&game)?);
    Ok(())
}

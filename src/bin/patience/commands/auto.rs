//! `patience auto`: the program plays one game.

use std::io::{self, BufWriter, Write};
use std::time::Instant;

use clap::Args;
use patience::internal::Table;
use patience::notation::move_names;
use patience::notation::visible_board;
use patience::text::counted;
use patience::{Card, Deck, Game, Move};
use serde::Serialize;

use crate::args::game::GameArgs;
use crate::args::player::{PlayerName, ThinkingArgs};
use crate::args::position::PositionArgs;
use crate::failure::{Failure, Outcome};
use crate::system::output::{milliseconds, write_json};

/// The game that was made for the basic player, who plays it unless another is asked for.
const BASIC_GAME: &str = "klondike-basic";

/// The arguments of `auto`.
#[derive(Args)]
pub struct AutoArgs {
    /// The game.
    #[command(flatten)]
    game: GameArgs,
    /// Who plays [default: expert, but basic for klondike-basic]
    #[arg(long, value_enum, ignore_case = true)]
    player: Option<PlayerName>,
    /// How the expert thinks.
    #[command(flatten)]
    thinking: ThinkingArgs,
    /// First list the deck before and after the shuffle
    #[arg(long, conflicts_with_all = ["file", "json"])]
    show_deck: bool,
    /// Print the result alone
    #[arg(long)]
    quiet: bool,
    /// Print the result as one line of JSON
    #[arg(long)]
    json: bool,
    /// The position.
    #[command(flatten)]
    position: PositionArgs,
}

/// A finished game, as JSON.
#[derive(Serialize)]
struct Report<'a> {
    /// The game's name.
    game: &'a str,
    /// The deal's name.
    deal: Option<&'a str>,
    /// Who played.
    player: PlayerName,
    /// Whether the player won.
    won: bool,
    /// How long it took.
    ms: f64,
    /// The player's moves.
    moves: Vec<String>,
}

impl AutoArgs {
    /// Plays the game and prints it.
    pub fn run(&self) -> Outcome {
        let game = self.game.game()?;
        let usual = if game.name() == BASIC_GAME { PlayerName::Basic } else { PlayerName::Expert };
        let seat = self.thinking.settings(self.player.unwrap_or(usual), &game)?;
        let start = self.position.start(&game)?;
        let began = Instant::now();
        let played = seat.play(start.position().clone())?;
        let mut out = BufWriter::new(io::stdout());
        if self.json {
            let (ms, moves) = (milliseconds(began.elapsed()), move_names(game.deck(), played.moves()));
            let (player, won) = (seat.name(), played.is_won());
            write_json(&mut out, &Report { game: game.name(), deal: start.deal(), player, won, ms, moves })?;
        } else {
            self.narrate(&mut out, &game, start, played.moves())?;
        }
        Ok(out.flush()?)
    }

    /// Prints the deck, each move with its board, and the result, as far as they are asked for.
    fn narrate(&self, out: &mut impl Write, game: &Game, mut table: Table, moves: &[Move]) -> Outcome {
        if let Some(number) = table.number().filter(|_| self.show_deck) {
            list_cards(out, "The deck before the shuffle:", game.deck(), &number.unshuffled(game)?)?;
            list_cards(out, "The deck after the shuffle:", game.deck(), &number.shuffled(game)?)?;
        }
        let title = table.title();
        if !self.quiet {
            writeln!(out, "# {title}\n{}", visible_board(table.view()))?;
        }
        // The moves are played again at a table, which keeps the score.
        for &mv in moves {
            table.play(mv).map_err(|refusal| Failure::Other(refusal.to_string()))?;
            if !self.quiet {
                writeln!(out, "Move: {}\n{}", mv.display(game.deck()), visible_board(table.view()))?;
            }
        }
        Ok(writeln!(out, "{title}: {}", result(&table))?)
    }
}

/// How the game ended, in words.
fn result(table: &Table) -> String {
    let (position, moves, score) = (table.position(), counted(table.moves().len(), "move"), table.score());
    if position.is_won() {
        return format!("won in {moves}, score {score}");
    }
    format!(
        "stopped after {moves} with {} on the foundations, score {score}",
        counted(position.cards_home(), "card")
    )
}

/// Lists cards by name, two to a line, in columns.
fn list_cards(out: &mut impl Write, heading: &str, deck: &Deck, cards: &[Card]) -> io::Result<()> {
    let rank_width = deck.ranks().map(|rank| deck.rank_name(rank).chars().count()).max().unwrap_or(0);
    let suit_width = deck.suits().map(|suit| deck.suit_name(suit).chars().count()).max().unwrap_or(0);
    let name = |card: &Card| {
        format!(
            "{:>rank_width$} of {:<suit_width$}",
            deck.rank_name(card.rank()),
            deck.suit_name(card.suit())
        )
    };
    writeln!(out, "{heading}")?;
    cards.chunks(2).try_for_each(|pair| {
        writeln!(out, "{}", pair.iter().map(name).collect::<Vec<_>>().join("    ").trim_end())
    })?;
    writeln!(out)
}

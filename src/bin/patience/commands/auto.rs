//! `patience auto`: the program plays one game.

use std::io::{self, BufWriter, Write};
use std::time::Instant;

use clap::Args;
use patience::results::Finding;
use patience::session::Playthrough;
use patience::text::counted;
use patience::wording;
use patience::{Card, Deck, Move};
use serde::Serialize;

use super::replay::write_boards;
use crate::args::game::GameArgs;
use crate::args::player::{self, PlayerName, ThinkingArgs};
use crate::args::position::PositionArgs;
use crate::commands::final_score;
use crate::failure::{Outcome, tell};
use crate::system::output::write_json;

/// The game that was made for the basic player, who plays it unless another is asked for.
const BASIC_GAME: &str = "klondike-basic";

/// The arguments of `auto`.
#[derive(Args)]
pub struct AutoArgs {
    /// The name of the game, its options and its deck.
    #[command(flatten)]
    game: GameArgs,
    /// Who plays [default: expert, but basic for klondike-basic]
    #[arg(long, value_enum, ignore_case = true)]
    player: Option<PlayerName>,
    /// The expert's effort and seed.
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
    /// Which deal, file or save to start from.
    #[command(flatten)]
    position: PositionArgs,
}

/// A finished game, as JSON.
#[derive(Serialize)]
struct Report<'a> {
    /// The game's name, without its options.
    game: &'a str,
    /// The deal's number, or what its file calls it.
    deal: Option<&'a str>,
    /// Who played.
    player: &'a str,
    /// How the game went.
    #[serde(flatten)]
    finding: Finding,
}

impl AutoArgs {
    /// Plays the game and prints it.
    pub fn run(&self) -> Outcome {
        let game = self.game.game()?;
        let usual = if game.name() == BASIC_GAME { PlayerName::Basic } else { PlayerName::Expert };
        let seat = self.thinking.settings(self.player.unwrap_or(usual), &game)?;
        let start = self.position.start(&game)?;
        let began = Instant::now();
        let played = player::play(seat, start.position().clone())?;
        let mut out = BufWriter::new(io::stdout());
        if self.json {
            let finding = Finding::of_game(start.position(), played.moves(), began.elapsed(), true)?;
            let finding = finding.with_score(final_score(start.clone(), played.moves())?);
            let report = Report { game: game.name(), deal: start.deal_name(), player: seat.name(), finding };
            write_json(&mut out, &report)?;
        } else {
            self.narrate(&mut out, start, played.moves())?;
        }
        Ok(out.flush()?)
    }

    /// Prints the deck, each move with its board, and the result, as far as they are asked for.
    fn narrate(&self, out: &mut impl Write, mut playthrough: Playthrough, moves: &[Move]) -> Outcome {
        if self.show_deck {
            show_deck(out, &playthrough)?;
        }
        let title = wording::title(&playthrough);
        let first = playthrough.moves().len();
        // The moves are played again as a playthrough, which keeps the score.
        for &mv in moves {
            playthrough.play(mv)?;
        }
        if !self.quiet {
            write_boards(out, &playthrough, first)?;
        }
        Ok(writeln!(out, "{title}: {}", result(&playthrough))?)
    }
}

/// How the game ended, in words.
fn result(playthrough: &Playthrough) -> String {
    let position = playthrough.position();
    let moves = counted(playthrough.moves().len(), "move");
    let score = playthrough.score();
    if position.is_won() {
        return format!("won in {moves}, score {score}");
    }
    format!(
        "stopped after {moves} with {} on the foundations, score {score}",
        counted(position.cards_home(), "card")
    )
}

/// Lists the deck before and after the shuffle, which only a deal's number tells.
fn show_deck(out: &mut impl Write, playthrough: &Playthrough) -> Outcome {
    let game = playthrough.game();
    let Some(number) = playthrough.deal_id() else {
        tell("warning: --show-deck: this deal has no number, and so no shuffle to show");
        return Ok(());
    };
    list_cards(out, "The deck before the shuffle:", game.deck(), &number.unshuffled(game)?)?;
    Ok(list_cards(out, "The deck after the shuffle:", game.deck(), &number.shuffled(game)?)?)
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
    // An odd last card has a line to itself.
    for pair in cards.chunks(2) {
        let names: Vec<String> = pair.iter().map(name).collect();
        writeln!(out, "{}", names.join("    ").trim_end())?;
    }
    writeln!(out)
}

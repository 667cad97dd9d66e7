//! The arguments that choose a position, which most commands share.

use std::num::NonZero;
use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args, ValueEnum};
use patience::coach::{DealKind, DealRequest};
use patience::notation::{read_named_moves, read_position};
use patience::session::{Playthrough, TypedDeal};
use patience::wording;
use patience::{Game, Limits};

use crate::failure::{Failure, Outcome, tell};
use crate::system::input::{is_stdin, name_of, parse_file};
use crate::system::{data_dir, host};

/// The heading of these arguments in `--help`.
pub const POSITION_HEADING: &str = "Position (a new random deal by default)";

/// The grades of winnable deals.
#[derive(Clone, Copy, ValueEnum)]
enum Difficulty {
    /// Quick fair players mostly win it
    Easy,
    /// In between
    Medium,
    /// They mostly fail
    Hard,
}

/// Which position to start from.
#[derive(Args)]
#[command(next_help_heading = POSITION_HEADING)]
#[command(group = ArgGroup::new("named").args(["deal", "file", "saved", "past", "followed"]))]
pub struct PositionArgs {
    /// A deal number: N for our own, or another program's after solvitaire:, pysol:, greenfelt:, klondike-solver:, ksolve: or microsoft:. Or a link to Green Felt or to our page, or a deck's 156 digits
    #[arg(long, value_name = "[SCHEME:]N", allow_negative_numbers = true)]
    deal: Option<String>,
    /// A position file, or - for standard input
    #[arg(long, value_name = "PATH")]
    file: Option<PathBuf>,
    /// The game in progress under these rules, else the last one finished
    #[arg(long)]
    saved: bool,
    /// A finished game under these rules, as `patience history` numbers them: 1 is the latest
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    past: Option<NonZero<usize>>,
    /// The game that `patience follow` has saved under these rules, as it stands
    #[arg(long)]
    followed: bool,
    /// A random deal that the solver has won
    #[arg(long, conflicts_with = "named")]
    winnable: bool,
    /// A winnable deal of this grade
    #[arg(long, value_enum, value_name = "GRADE", ignore_case = true, conflicts_with = "named")]
    difficulty: Option<Difficulty>,
    /// Today's winnable deal, the same for everyone with this release
    #[arg(long, conflicts_with = "named")]
    daily: bool,
    /// Play these moves first, as in "3 5, d, w f" or "3 5 = 7H"; @PATH reads them from a file
    #[arg(long, value_name = "MOVES")]
    after: Option<String>,
}

impl PositionArgs {
    /// Deals or loads the position, and plays the moves of `--after` on it.
    pub fn start(&self, game: &Game) -> Outcome<Playthrough> {
        let moves_file = self.moves_file();
        if self.file.as_deref().is_some_and(is_stdin) && moves_file.is_some_and(is_stdin) {
            return Err(Failure::input("--file and --after cannot both read standard input"));
        }
        let mut playthrough = match (&self.file, &self.deal, self.past) {
            (Some(path), ..) => load(game, path)?,
            (None, Some(deal), _) => dealt(game, deal)?,
            (None, None, Some(number)) => past(game, number.get())?,
            (None, None, None) if self.saved => saved(game)?,
            (None, None, None) if self.followed => followed(game)?,
            (None, None, None) => {
                Playthrough::requested(game, self.deal_request(DealKind::Any), &Limits::new())
                    .map_err(|error| Failure::Other(error.to_string()))?
            }
        };
        let moves = match (moves_file, &self.after) {
            (Some(path), _) => parse_file(path, |bytes| read_named_moves(playthrough.position(), bytes))?,
            (None, Some(text)) => read_named_moves(playthrough.position(), text)
                .map_err(|error| Failure::input_in("--after", error))?,
            (None, None) => Vec::new(),
        };
        // A refused move is named by its place in the list.
        for (number, named) in (1..).zip(moves) {
            let mv = named.played();
            let place = || format!("--after: move {number} ({})", mv.display(game.deck()));
            playthrough
                .play_naming(mv, named.cards())
                .map_err(|refusal| Failure::input_in(place(), refusal))?;
            playthrough.mark_as_set_up();
        }
        Ok(playthrough)
    }

    /// The same, but the saved game if no position is asked for at all.
    pub fn start_or_saved(&self, game: &Game) -> Outcome<Playthrough> {
        if self.is_given() || self.is_chosen() || self.is_past() { self.start(game) } else { saved(game) }
    }

    /// Which deals a random one is to be chosen from, if that is asked for.
    pub fn deal_kind(&self) -> Option<DealKind> {
        let graded = self.difficulty.map(|grade| match grade {
            Difficulty::Easy => DealKind::Easy,
            Difficulty::Medium => DealKind::Medium,
            Difficulty::Hard => DealKind::Hard,
        });
        graded.or(self.winnable.then_some(DealKind::Winnable))
    }

    /// The request for a deal that is not named. A random one is of the `usual` kind unless another is asked for.
    pub fn deal_request(&self, usual: DealKind) -> DealRequest {
        if self.daily {
            DealRequest::daily(self.deal_kind().unwrap_or_default(), host::today())
        } else {
            DealRequest::new(self.deal_kind().unwrap_or(usual), host::random())
        }
    }

    /// Whether the position is given card by card, by a number, or by moves.
    pub fn is_given(&self) -> bool {
        self.deal.is_some() || self.file.is_some() || self.after.is_some() || self.followed
    }

    /// Whether anything but moves says which position it is.
    pub fn names_a_start(&self) -> bool {
        let is_stored = self.saved || self.followed || self.is_past();
        self.deal.is_some() || self.file.is_some() || is_stored || self.is_chosen()
    }

    /// Whether the position or the moves come from standard input.
    pub fn reads_stdin(&self) -> bool {
        self.file.as_deref().into_iter().chain(self.moves_file()).any(is_stdin)
    }

    /// Whether the saved game is asked for.
    pub fn is_saved(&self) -> bool {
        self.saved
    }

    /// Whether a finished game is asked for.
    pub fn is_past(&self) -> bool {
        self.past.is_some()
    }

    /// Whether a deal is asked for that must be chosen.
    pub fn is_chosen(&self) -> bool {
        self.daily || self.deal_kind().is_some()
    }

    /// The file that `--after` names, if it names one.
    fn moves_file(&self) -> Option<&Path> {
        self.after.as_deref()?.strip_prefix('@').map(Path::new)
    }
}

/// Reads a position file, and passes on its warnings.
fn load(game: &Game, path: &Path) -> Outcome<Playthrough> {
    let loaded = parse_file(path, |bytes| read_position(game, bytes))?;
    // A warning does not keep the position from being used.
    for warning in loaded.warnings() {
        tell(format_args!("warning: {}: {warning}", name_of(path)));
    }
    Ok(Playthrough::loaded(loaded.position().clone(), loaded.deal()))
}

/// Deals what `--deal` names, and passes on its warnings.
fn dealt(game: &Game, text: &str) -> Outcome<Playthrough> {
    let deal = TypedDeal::read(game, text)?;
    // A link may be for other rules on the same cards.
    for warning in deal.warnings() {
        tell(format_args!("warning: --deal: {warning}"));
    }
    Ok(deal.into_playthrough())
}

/// The saved game under these rules.
fn saved(game: &Game) -> Outcome<Playthrough> {
    let mut archive = data_dir::archive();
    let playthrough = archive.saved(game);
    data_dir::tell_warnings(&mut archive);
    playthrough
        .ok_or_else(|| Failure::input(format_args!("there is no saved game of {}", wording::game_name(game))))
}

/// The position of the game that was followed last under these rules.
fn followed(game: &Game) -> Outcome<Playthrough> {
    let mut archive = data_dir::archive();
    let found = archive.followed(Some(game)).into_iter().next();
    data_dir::tell_warnings(&mut archive);
    let failure = |cause: &str| Failure::input_in("--followed", cause);
    let found =
        found.ok_or_else(|| failure(&format!("no game of {} is followed", wording::game_name(game))))?;
    let position = found.position().ok_or_else(|| failure("that game waits for the name of a card"))?;
    Ok(Playthrough::loaded(position.clone(), None))
}

/// The finished game under these rules that has this number, counted back from the latest.
fn past(game: &Game, number: usize) -> Outcome<Playthrough> {
    let mut archive = data_dir::archive();
    let found = archive.past_games(Some(game), number - 1, 1).pop();
    data_dir::tell_warnings(&mut archive);
    let failure = |cause: &str| Failure::input(format_args!("--past {number}: {cause}"));
    let lack = format!(
        "there is no such finished game of {}; `patience history` lists them",
        wording::game_name(game)
    );
    let found = found.ok_or_else(|| failure(&lack))?;
    found.playthrough().cloned().ok_or_else(|| failure("that game's moves were not kept, or cannot be read"))
}

//! What a survey does with one deal: lay it out, solve or play it, and make its line.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use patience::results::{Experiment, Finding, Origin, PlayerSettings, Record};
use patience::{Game, Goal, Position, solve_for};

use super::deal::SurveyDeal;
use super::reorder_buffer::Line;
use crate::args::player;
use crate::args::search::SearchArgs;
use crate::failure::{Outcome, tell};
use crate::system::output::write_json;

/// All that a thread needs to turn deals into lines.
#[derive(Clone)]
pub struct SurveyJob {
    /// The rules and the deck of every deal.
    game: Game,
    /// Who plays, unless the solver decides.
    player: Option<PlayerSettings>,
    /// What the solver looks for.
    goal: Goal,
    /// The solver's limits for each deal.
    search: SearchArgs,
    /// Whether a line lists the moves.
    with_moves: bool,
    /// What each line says of the game and the player.
    experiment: Experiment,
    /// The kinds of warning that were given. Each is given once, as the other deals of a file would repeat it.
    warned: Arc<Mutex<BTreeSet<String>>>,
}

impl SurveyJob {
    /// The job of letting `player` play each deal, or else of solving it for `goal` within the limits of `search`.
    pub fn new(
        game: Game,
        player: Option<PlayerSettings>,
        goal: Goal,
        search: SearchArgs,
        with_moves: bool,
    ) -> Self {
        let experiment = match player {
            Some(player) => Experiment::playing(&game, player),
            None => Experiment::solving(&game, goal),
        };
        Self { game, player, goal, search, with_moves, experiment, warned: Arc::default() }
    }

    /// A copy for one thread, with a game of its own. Every position counts a reference to its game, and
    /// threads that shared that count would slow one another.
    pub(super) fn for_thread(&self) -> Outcome<Self> {
        Ok(Self { game: self.game.with_deck(self.game.deck().clone())?, ..self.clone() })
    }

    /// The rules and the deck of every deal.
    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    /// What each line says of the game and the player.
    pub(super) fn experiment(&self) -> &Experiment {
        &self.experiment
    }

    /// How the line for `deal` names it.
    pub(super) fn origin(&self, deal: &SurveyDeal) -> Outcome<Origin> {
        match deal {
            SurveyDeal::Numbered(number) => Ok(Origin::numbered(*number)),
            SurveyDeal::InFile(_) => self.lay_out(deal).map(|(_, origin)| origin),
        }
    }

    /// Solves or plays `deal`, and makes its line.
    pub(super) fn run(&self, deal: &SurveyDeal) -> Outcome<Line> {
        let (position, origin) = self.lay_out(deal)?;
        let finding = self.solve_or_play(&position).map_err(|failure| failure.at(deal.place()))?;
        let verdict = finding.verdict();
        let mut text = Vec::new();
        write_json(&mut text, &Record::new(&self.experiment, origin, finding))?;
        Ok(Line::new(text, verdict))
    }

    /// The position of `deal`, and how its line names it.
    fn lay_out(&self, deal: &SurveyDeal) -> Outcome<(Position, Origin)> {
        let deal = match deal {
            SurveyDeal::Numbered(number) => return Ok((number.deal(&self.game)?, Origin::numbered(*number))),
            SurveyDeal::InFile(deal) => deal,
        };
        let loaded = deal.read(&self.game)?;
        // A harmless note on one deal must not hide a slip in another.
        for warning in loaded.warnings().iter().filter(|warning| self.is_new_kind(warning)) {
            tell(format_args!("warning: {}: {warning}", deal.place()));
        }
        let origin = Origin::listed(loaded.position(), loaded.deal(), deal.index());
        Ok((loaded.into_position(), origin))
    }

    /// Whether no warning like this one was given yet. Those that differ only in cards, numbers or what they quote
    /// are alike.
    fn is_new_kind(&self, warning: &str) -> bool {
        let unquoted = warning.split('"').step_by(2).flat_map(str::split_whitespace);
        let kind = unquoted.filter(|word| word.chars().all(char::is_lowercase)).collect();
        self.warned.lock().unwrap_or_else(PoisonError::into_inner).insert(kind)
    }

    /// Lets the player play `position`, or solves it if there is no player.
    fn solve_or_play(&self, position: &Position) -> Outcome<Finding> {
        let began = Instant::now();
        let Some(settings) = self.player else {
            let solution = solve_for(position, self.goal, &self.search.limits_of_deal())?;
            return Ok(Finding::of_search(position, &solution, began.elapsed(), self.with_moves)?);
        };
        let played = player::play(settings, position.clone())?;
        Ok(Finding::of_game(position, played.moves(), began.elapsed(), self.with_moves)?)
    }
}

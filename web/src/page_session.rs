//! The object that the page drives: commands go in, and scenes come out.

use std::error::Error;

use patience::coach::{Date, DealKind, DealRequest};
use patience::notation::parse_position;
use patience::session::{
    Archive, FIRST_GAME, FollowedGame, JobResult, PageLink, PastGame, Playthrough, Session, Settings,
    TypedDeal, Warning, game_of_key,
};
use patience::{DealError, Game, GameError, wording};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::browser::Browser;
use crate::command::{Command, DealChoice};
use crate::deal_warnings::DealWarnings;
use crate::dialogs::{Dailies, DialogContent, PastGameSummary, PositionCopy};
use crate::end_panel::EndPanel;
use crate::hand::HandCommand;
use crate::scene::{Clock, Scene};
use crate::speech;

/// A [`Session`] whose methods take and give JSON, with the warnings that are on show.
#[wasm_bindgen]
pub struct PageSession {
    /// The game in progress, the coach and the saves.
    session: Session,
    /// The warnings about what was last pasted. They stay until the player makes a move or dismisses them.
    deal_warnings: Option<DealWarnings>,
    /// What has gone wrong with the storage since the player's last move.
    storage_warnings: Vec<Warning>,
}

#[wasm_bindgen]
impl PageSession {
    /// A session with no game yet, which saves in this browser.
    #[wasm_bindgen(constructor)]
    pub fn new(browser: Browser) -> Self {
        let session = Session::new(browser.clone(), Archive::new(browser));
        Self { session, deal_warnings: None, storage_warnings: Vec::new() }
    }

    /// Carries out a `Command`. If a link, a game or a position in it is bad, it gives the reason.
    pub fn execute(&mut self, command: &str) -> Option<String> {
        let outcome = match serde_json::from_str(command) {
            Ok(command) => self.apply(command),
            Err(error) => Err(error.into()),
        };
        outcome.err().map(|error| speech::for_player(&error.to_string()))
    }

    /// The `Scene`: all that the page shows now.
    pub fn scene(&mut self) -> String {
        self.storage_warnings.extend(self.session.archive_mut().take_warnings());
        let deal_warnings = self.deal_warnings.as_ref().map(|warnings| warnings.on_show(&self.session));
        to_json(&Scene::new(&self.session, deal_warnings.unwrap_or_default(), &self.storage_warnings))
    }

    /// The `Clock`, which changes between scenes.
    pub fn clock(&self) -> String {
        to_json(&Clock::new(&self.session))
    }

    /// The `DialogContent`. It reads every save and result, so it is no part of a scene.
    #[wasm_bindgen(js_name = dialogContent)]
    pub fn dialog_content(&mut self) -> String {
        to_json(&DialogContent::new(&mut self.session))
    }

    /// A `PastGameSummary` for each of the latest finished games. They are replayed, so only their dialog asks.
    #[wasm_bindgen(js_name = pastGames)]
    pub fn past_games(&mut self) -> String {
        to_json(&PastGameSummary::latest(&mut self.session))
    }

    /// The `PositionCopy` of the cards on show, with the hidden ones if the player `peeks`. It is `null` while a
    /// card waits for its name.
    #[wasm_bindgen(js_name = positionCopy)]
    pub fn position_copy(&mut self, peeks: bool) -> String {
        to_json(&self.session.position_to_copy(peeks).as_ref().map(PositionCopy::of))
    }

    /// The `EndPanel` of the game on the table, if there is one. It reads the results, so it is no part of a scene.
    #[wasm_bindgen(js_name = endPanel)]
    pub fn end_panel(&mut self, year: u16, month: u8, day: u8) -> String {
        to_json(&EndPanel::new(&mut self.session, Date::new(year, month, day)))
    }

    /// The `Dailies` of the game with these `rules`, as they stand on a day. Rules that are no game's have none.
    pub fn dailies(&mut self, rules: &str, year: u16, month: u8, day: u8) -> String {
        let of_game = |game| Dailies::new(&mut self.session, &game, Date::new(year, month, day));
        to_json(&game_of_key(rules).map(of_game).unwrap_or_default())
    }

    /// All that is stored, as the text of one file.
    #[wasm_bindgen(js_name = exportBackup)]
    pub fn export_backup(&mut self) -> String {
        self.session.archive_mut().export()
    }

    /// Adds the games of such a file, and says what came of that, a sentence to a line. A game in progress takes the
    /// place of one that has not been begun.
    #[wasm_bindgen(js_name = importBackup)]
    pub fn import_backup(&mut self, file: &str) -> Result<String, String> {
        let imported = self.session.import(file).map_err(|error| error.to_string())?;
        if !self.session.is_in_lesson()
            && !self.session.playthrough().is_some_and(Playthrough::is_at_stake)
            && let Some(latest) = self.session.archive_mut().in_progress().first()
        {
            self.session.resume(latest);
        }
        Ok(wording::imported(&imported).join("\n"))
    }

    /// The job that a worker should be running, for `runJob`. It names hidden cards, so it is never shown.
    pub fn job(&self) -> Option<String> {
        self.session.job().map(|job| job.to_json())
    }

    /// The names of the nets that this job needs, for `supplyNet`.
    #[wasm_bindgen(js_name = jobNets)]
    pub fn job_nets(&self) -> Vec<String> {
        let names = self.session.job().map(|job| job.net_names()).unwrap_or_default();
        names.into_iter().map(String::from).collect()
    }

    /// Takes in what `runJob` gave.
    #[wasm_bindgen(js_name = finishJob)]
    pub fn finish_job(&mut self, result: &str) -> Result<(), String> {
        let result = JobResult::from_json(result).map_err(|error| error.to_string())?;
        self.session.finish_job(result);
        Ok(())
    }
}

impl PageSession {
    /// Hands a command to the session.
    fn apply(&mut self, command: Command) -> Result<(), Box<dyn Error>> {
        match command {
            Command::OpenLast => self.open_last()?,
            Command::OpenLink(link) => self.open_link(&link.parse()?)?,
            Command::Start { rules, deal } => self.start(&game_of_key(&rules)?, deal)?,
            Command::StartAnother => self.session.start_another(),
            Command::Hand(command) => self.use_hand(command),
            Command::Follow(command) => _ = self.session.change_followed(|followed| command.apply(followed)),
            Command::StopFollowing if self.session.playthrough().is_some() => self.session.stop_following(),
            Command::StopFollowing => self.open_last()?,
            Command::Act(action) => self.session.act(action),
            Command::Interrupt => self.session.interrupt(),
            Command::ShowMoves(moves) => self.session.show_moves(moves),
            Command::GoOver(index) => {
                let past = self.session.archive_mut().past_games(None, index, 1).pop();
                let playthrough =
                    past.as_ref().and_then(PastGame::playthrough).ok_or("that game is not kept")?;
                self.session.go_over(playthrough.clone());
            }
            Command::DismissWarnings => self.deal_warnings = None,
            Command::SetSettings(settings) => self.session.set_settings(settings),
            Command::AutoplayStep => _ = self.session.autoplay_step(),
            Command::FinishAutoplay => self.session.finish_autoplay(),
            Command::SetAway(is_away) => self.session.set_away(is_away),
            Command::AbandonJob => self.session.abandon_job(),
            Command::GiveBasicHint => self.session.give_basic_hint(),
            Command::Sync => {
                self.session.reload_settings();
                self.session.sync();
            }
        }
        Ok(())
    }

    /// Opens the player's own game that was played last, or else a first one.
    fn open_last(&mut self) -> Result<(), GameError> {
        match self.session.archive_mut().last_played() {
            Some(last) => self.session.open(last.game()),
            None => self.open_game(&FIRST_GAME.parse()?),
        }
        Ok(())
    }

    /// Resumes the game in progress under these rules, or else starts one. A newcomer gets deals that can be won.
    fn open_game(&mut self, game: &Game) {
        if self.session.settings() == Settings::default()
            && self.session.archive_mut().last_played().is_none()
        {
            self.session.set_settings(Settings::default().with_deal_kind(DealKind::Winnable));
        }
        self.session.open(game);
    }

    /// Resumes the game or the deal that a link names, or else starts it.
    fn open_link(&mut self, link: &PageLink) -> Result<(), DealError> {
        match (link.deal(), link.position()) {
            (Some(deal), _) => self.session.open_deal(link.game(), deal)?,
            (_, Some(position)) => self.start_loaded(Playthrough::loaded(position.clone(), None)),
            _ if link.is_to_followed() => self.session.open_following(link.game()),
            _ => self.open_game(link.game()),
        }
        Ok(())
    }

    /// Starts a game that was given card by card. If it has unknown cards it is followed, so that they are asked for.
    fn start_loaded(&mut self, playthrough: Playthrough) {
        if playthrough.position().deduced().has_unknown_cards() {
            self.start_following(FollowedGame::of(&playthrough), true);
        } else {
            self.session.start(playthrough);
        }
    }

    /// Starts to follow a game on a table that `can_undo` or not.
    fn start_following(&mut self, mut followed: FollowedGame, can_undo: bool) {
        followed.set_can_undo(can_undo);
        self.session.start_following(followed);
    }

    /// Picks cards up or puts them down. A player who plays on has read the warnings.
    fn use_hand(&mut self, command: HandCommand) {
        let revision = self.session.revision();
        let has_tried_move = command.apply(&mut self.session);
        if has_tried_move {
            self.storage_warnings.clear();
        }
        // A refused move may be what a warning about the deal explains, so it leaves that on show.
        if self.session.revision() != revision {
            self.deal_warnings = None;
        }
    }

    /// Starts a game, or has the player asked first if that gives another up.
    fn start(&mut self, game: &Game, deal: DealChoice) -> Result<(), Box<dyn Error>> {
        match deal {
            DealChoice::Random(kind) => {
                self.session.set_settings(self.session.settings().with_deal_kind(kind));
                self.session.start_random(game);
            }
            DealChoice::Daily(date) => {
                self.session.start_requested(game, DealRequest::daily(DealKind::Any, date))
            }
            DealChoice::Typed(text) => {
                let typed = TypedDeal::read(game, &text)?;
                self.deal_warnings = Some(DealWarnings::new(typed.playthrough(), typed.warnings()));
                match typed.playthrough().deal_id() {
                    Some(number) => self.session.open_deal(game, number)?,
                    None => self.start_loaded(typed.into_playthrough()),
                }
            }
            DealChoice::Pasted(text) => {
                let loaded = parse_position(game, &text)?;
                let playthrough = Playthrough::loaded(loaded.position().clone(), loaded.deal());
                self.storage_warnings.clear();
                self.deal_warnings = Some(DealWarnings::new(&playthrough, loaded.warnings()));
                self.start_loaded(playthrough);
            }
            DealChoice::Elsewhere(can_undo) => self.start_following(FollowedGame::new(game), can_undo),
        }
        Ok(())
    }
}

/// A value as JSON. None of this crate's types can fail to serialise.
fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

//! The object that the page drives: commands go in, and scenes come out.

use std::error::Error;

use patience::Game;
use patience::coach::{Date, DealKind, DealRequest};
use patience::notation::parse_position;
use patience::session::{Archive, FIRST_GAME, JobResult, Playthrough, Session, Warning, game_of_key};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::browser::Browser;
use crate::command::{Command, DealChoice};
use crate::dialogs::DialogContent;
use crate::link;
use crate::scene::{Clock, Scene};

/// A [`Session`] whose methods take and give JSON, with the warnings that are on show.
#[wasm_bindgen]
pub struct PageSession {
    /// The game in progress, the coach and the saves.
    session: Session,
    /// Where a pasted position disagrees with its game. They show until the player's next move.
    paste_warnings: Vec<String>,
    /// What has gone wrong with the storage since the player's last move.
    storage_warnings: Vec<Warning>,
}

#[wasm_bindgen]
impl PageSession {
    /// A session with no game yet, which saves in this browser.
    #[wasm_bindgen(constructor)]
    pub fn new(browser: Browser) -> Self {
        let session = Session::new(browser.clone(), Archive::new(browser));
        Self { session, paste_warnings: Vec::new(), storage_warnings: Vec::new() }
    }

    /// Carries out a `Command`. If a link, a game or a position in it is bad, it gives the reason.
    pub fn execute(&mut self, command: &str) -> Option<String> {
        let outcome = match serde_json::from_str(command) {
            Ok(command) => self.apply(command),
            Err(error) => Err(error.into()),
        };
        outcome.err().map(|error| error.to_string())
    }

    /// The `Scene`: all that the page shows now.
    pub fn scene(&mut self) -> String {
        self.storage_warnings.extend(self.session.archive_mut().take_warnings());
        to_json(&Scene::new(&self.session, &self.paste_warnings, &self.storage_warnings))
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

    /// The job that a worker should be running, for `runJob`. It names hidden cards, so it is never shown.
    pub fn job(&self) -> Option<String> {
        self.session.job().map(|job| job.to_json())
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
            Command::OpenLast => match self.session.archive_mut().last_played() {
                Some(last) => self.session.open(last.game()),
                None => self.session.open(&FIRST_GAME.parse()?),
            },
            Command::OpenLink(link) => match link::read(&link)? {
                (game, Some(deal)) => self.session.open_deal(&game, deal)?,
                (game, None) => self.session.open(&game),
            },
            Command::Start { rules, deal } => self.start(&game_of_key(&rules)?, deal)?,
            Command::StartAnother => self.session.start_another(),
            Command::Hand(command) => {
                let has_tried_move = command.apply(&mut self.session);
                if has_tried_move {
                    self.clear_warnings();
                }
            }
            Command::Act(action) => self.session.act(action),
            Command::SetSettings(settings) => self.session.set_settings(settings),
            Command::AutoplayStep => _ = self.session.autoplay_step(),
            Command::FinishAutoplay => self.session.finish_autoplay(),
            Command::SetAway(is_away) => self.session.set_away(is_away),
            Command::AbandonJob => self.session.abandon_job(),
            Command::Sync => {
                self.session.reload_settings();
                self.session.sync();
            }
        }
        Ok(())
    }

    /// Starts a game, or has the player asked first if that gives another up.
    fn start(&mut self, game: &Game, deal: DealChoice) -> Result<(), Box<dyn Error>> {
        match deal {
            DealChoice::Random(kind) => {
                self.session.set_settings(self.session.settings().with_deal_kind(kind));
                self.session.start_random(game);
            }
            DealChoice::Daily { year, month, day } => {
                let request = DealRequest::daily(DealKind::Any, Date::new(year, month, day));
                self.session.start_requested(game, request);
            }
            DealChoice::Pasted(text) => {
                let loaded = parse_position(game, &text)?;
                self.clear_warnings();
                self.paste_warnings = loaded.warnings().to_vec();
                self.session.start(Playthrough::loaded(loaded.position().clone(), loaded.deal()));
            }
        }
        Ok(())
    }

    /// Takes the warnings off the page.
    fn clear_warnings(&mut self) {
        self.paste_warnings.clear();
        self.storage_warnings.clear();
    }
}

/// A value as JSON. None of this crate's types can fail to serialise.
fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

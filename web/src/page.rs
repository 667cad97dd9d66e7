//! What the page can ask of a sitting.

use std::error::Error;

use patience::internal::{
    Action, Archive, Date, Dealing, FIRST_GAME, Grip, Next, Order, Place, Settings, Sitting, Spelling, Table,
    game_of_key, rules_in_brief,
};
use patience::notation::read_position;
use patience::{Game, Move};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::browser::Browser;
use crate::{from_json, link, scene, speech, to_json};

/// Something that the player does.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Command {
    /// Takes up the last game played, or else a first one.
    Arrive,
    /// Takes up the game or the deal that a link names, or else starts it.
    Follow(String),
    /// Starts a random deal of the game with this key.
    Random(String, Dealing),
    /// Starts that game's deal of this day.
    Daily(String, Date),
    /// Starts that game from this text.
    Paste(String, String),
    /// Starts another deal of the game on the table.
    Another,
    /// Deals or draws.
    Deal,
    /// Moves so many cards, or as many as fit, from one place to another or to the best.
    Move(Place, Option<usize>, Option<Place>),
    /// Anything else at the table.
    Act(Action),
    /// Changes the settings.
    Set(Settings),
    /// Makes the next move that makes itself.
    Step,
    /// Makes at once the moves that are under way.
    Settle,
    /// Leaves the page, or comes back.
    Away(bool),
    /// Drops the search that is running, for this reason.
    GiveUp(String),
    /// Follows what another tab has done.
    CatchUp,
}

/// A player at the table, on a page.
#[wasm_bindgen]
pub struct Page {
    /// The game, the coach and the saves.
    sitting: Sitting,
    /// What could not be read, since the last move.
    warnings: Vec<String>,
}

#[wasm_bindgen]
impl Page {
    /// An empty table in this browser.
    #[wasm_bindgen(constructor)]
    pub fn new(browser: Browser) -> Self {
        Self {
            sitting: Sitting::new(browser.clone(), Archive::new(browser)).spelling(Spelling::Arrows),
            warnings: Vec::new(),
        }
    }

    /// Carries out a command, and gives the reason if a link, a game or a position in it is bad.
    pub fn obey(&mut self, command: &str) -> Option<String> {
        let command = from_json(command).map_err(Box::from);
        command.and_then(|command| self.carry_out(command)).err().map(|error| error.to_string())
    }

    /// All that the page shows.
    pub fn scene(&mut self) -> String {
        self.warnings.extend(self.sitting.archive().take_warnings());
        to_json(&scene::of(&self.sitting, &self.warnings))
    }

    /// The time played, and the milliseconds until that changes.
    pub fn clock(&self) -> String {
        to_json(&(self.sitting.time(), self.sitting.next_second()))
    }

    /// How many cards a hand picks up at a place and where they could go, or else null and a notice of why not.
    pub fn grip(&mut self, place: &str, count: Option<usize>) -> Result<String, String> {
        let (place, view) = (from_json(place)?, self.sitting.table().ok_or("there is no game")?.view());
        let held = Grip::new(&view, place, count).map(|grip| {
            let words = speech::message(Some(view), &grip.in_words(&view));
            json!({ "place": place, "count": grip.len(&view), "targets": grip.targets(&view), "words": words })
        });
        Ok(to_json(&held.map_err(|reason| self.sitting.refuse(reason)).ok()))
    }

    /// The question that a worker should be working on.
    pub fn question(&self) -> Option<String> {
        self.sitting.question().map(|question| question.to_json())
    }

    /// Takes in a worker's answer.
    pub fn receive(&mut self, answer: &str) -> Result<(), String> {
        from_json(answer).map(|answer| self.sitting.receive(answer))
    }

    /// The games, those in progress, the rules of the one on the table, and the player's record.
    pub fn papers(&mut self) -> String {
        let saves = self.sitting.archive().in_progress();
        let draws = (1..).map_while(|draw| format!("klondike-{draw}").parse::<Game>().ok());
        let others = draws.filter(|game| Game::catalogue().all(|(name, _)| name != game.name()));
        let usual = Game::catalogue().filter_map(|(name, summary)| Some(offer(&name.parse().ok()?, summary)));
        to_json(&json!({
            "games": usual.chain(others.map(|game| offer(&game, ""))).collect::<Vec<_>>(),
            "saves": saves.iter().map(|table| (link::write(table), table.summary())).collect::<Vec<_>>(),
            "rules": self.sitting.table().map(|table| rules_in_brief(table.game())).unwrap_or_default(),
            "record": self.sitting.archive().stats(None).sheets(),
        }))
    }
}

impl Page {
    /// Carries out a command.
    fn carry_out(&mut self, command: Command) -> Result<(), Box<dyn Error>> {
        let sitting = &mut self.sitting;
        match command {
            Command::Arrive => match sitting.archive().last_played() {
                Some(table) => sitting.open(table.game()),
                None => sitting.open(&FIRST_GAME.parse()?),
            },
            Command::Follow(link) => follow(sitting, &link)?,
            Command::Random(key, dealing) => {
                let game = game_of_key(&key)?;
                sitting.set(sitting.settings().with_dealing(dealing));
                sitting.offer(sitting.any_deal(&game));
            }
            Command::Daily(key, day) => {
                sitting.offer(Next::Ordered(game_of_key(&key)?, Order::daily(Dealing::Any, day)))
            }
            Command::Paste(key, text) => {
                let loaded = read_position(&game_of_key(&key)?, text)?;
                self.warnings = loaded.warnings().to_vec();
                sitting.offer(Next::Ready(Box::new(Table::loaded(loaded.position().clone(), loaded.deal()))));
            }
            Command::Another => sitting.offer_another(),
            Command::Deal => self.play(Ok(Move::Deal)),
            Command::Move(from, count, to) => {
                let view = sitting.table().ok_or("there is no game")?.view();
                let chosen = Grip::new(&view, from, count).and_then(|grip| grip.put_down(&view, to));
                self.play(chosen);
            }
            Command::Act(action) => sitting.act(action),
            Command::Set(settings) => sitting.set(settings),
            Command::GiveUp(reason) => sitting.give_up(reason),
            Command::Step => sitting.step(),
            Command::Settle => sitting.settle(),
            Command::Away(away) => sitting.set_away(away),
            Command::CatchUp => {
                sitting.reread_settings();
                sitting.catch_up();
            }
        }
        Ok(())
    }

    /// Makes a move, or tells why there is none. By then the warnings have been seen.
    fn play(&mut self, chosen: Result<Move, String>) {
        self.warnings.clear();
        self.sitting.try_play(chosen);
    }
}

/// Takes up the game or the deal that a link names if it is the saved one, or else starts it.
fn follow(sitting: &mut Sitting, link: &str) -> Result<(), Box<dyn Error>> {
    match link::read(link)? {
        (game, None) => sitting.open(&game),
        (game, Some(table)) if sitting.revisit(&game, |saved| saved.number() == table.number()) => {}
        (_, Some(table)) => sitting.offer(Next::Ready(Box::new(table))),
    }
    Ok(())
}

/// A game as the page offers it, with the options that it takes.
fn offer(game: &Game, summary: &str) -> Value {
    let options = [
        ("relaxed", game.relaxed()),
        ("no-take-back", game.without_take_back()),
        ("passes", game.with_passes(1)),
    ];
    let options: Vec<_> = options.into_iter().filter_map(|(name, game)| game.ok().and(Some(name))).collect();
    json!({ "name": game.name(), "summary": summary, "options": options })
}

//! The panels that open over the table: the menu of games, the options, and pages of text.

use patience::Game;
use patience::coach::{DealKind, DealRequest};
use patience::session::{FIRST_GAME, Playthrough, Session, Settings, Speed, Theme};
use patience::wording::{self, rules_in_brief};
use ratatui::crossterm::event::KeyCode;

use super::app::App;
use super::keys::KEYS;
use crate::system::host;

/// The most games in progress that the menu offers, and the keys that take them up.
const RESUME_KEYS: [char; 8] = ['a', 'b', 'c', 'e', 'f', 'g', 'h', 'i'];

/// One line of a panel.
#[derive(Clone, Debug)]
pub enum Row {
    /// Words.
    Text(String),
    /// A heading.
    Heading(&'static str),
    /// A key or a name, and what it means.
    Entry(String, String),
    /// Something to choose: its key, its name, and a remark.
    Choice(char, String, String),
}

/// What a panel is for.
#[derive(Clone, Debug)]
enum Kind {
    /// Choosing a game, perhaps one of these in progress.
    Menu(Vec<Playthrough>),
    /// Changing the settings.
    Options,
    /// The rules and the keys.
    Help,
    /// The player's record, in signs and in ASCII.
    Stats([Vec<String>; 2]),
}

/// A panel that is open.
#[derive(Clone, Debug)]
pub struct Panel {
    /// What it is for.
    kind: Kind,
    /// Which of its choices is chosen, or else how far its text is scrolled.
    place: usize,
}

impl Panel {
    /// The menu, at the last game played.
    pub fn menu(session: &mut Session) -> Self {
        let mut saves = session.archive_mut().in_progress();
        saves.truncate(RESUME_KEYS.len());
        let current =
            session.playthrough().filter(|table| !table.is_at_stake()).map(|table| table.game().name());
        let current = current.or(saves.is_empty().then_some(FIRST_GAME));
        let listed = Game::catalogue().position(|(name, _)| Some(name) == current);
        Self { place: listed.map_or(0, |index| saves.len() + index), kind: Kind::Menu(saves) }
    }

    /// The panel that a key opens, if it opens one.
    pub fn for_key(key: char, session: &mut Session) -> Option<Self> {
        let kind = match key {
            'm' => return Some(Self::menu(session)),
            'o' => Kind::Options,
            '?' => Kind::Help,
            't' => Kind::Stats(
                [false, true].map(|ascii| wording::stats_lines(&session.archive_mut().stats(None), ascii)),
            ),
            _ => return None,
        };
        Some(Self { kind, place: 0 })
    }

    /// Its title.
    pub fn title(&self) -> &'static str {
        match self.kind {
            Kind::Menu(_) => "Choose a game",
            Kind::Options => "Options",
            Kind::Help => "Rules and keys",
            Kind::Stats(_) => "Statistics",
        }
    }

    /// Which of its choices is chosen, or else how far its text is scrolled.
    pub fn place(&self) -> usize {
        self.place
    }

    /// Keeps its text from being scrolled further than this.
    pub fn limit_scroll(&mut self, most: usize) {
        self.place = self.place.min(most);
    }

    /// The keys that it takes, for the bar.
    pub fn keys(&self) -> &'static [(&'static str, &'static str)] {
        match self.kind {
            Kind::Menu(_) => &[
                ("Enter", "play"),
                ("n", "new deal"),
                ("d", "daily deal"),
                ("o", "options"),
                ("t", "stats"),
                ("?", "help"),
            ],
            Kind::Options => &[("Enter", "change"), ("Esc", "back")],
            Kind::Help | Kind::Stats(_) => &[("Esc", "back")],
        }
    }

    /// Its lines.
    pub fn rows(&self, session: &Session, ascii: bool) -> Vec<Row> {
        match &self.kind {
            Kind::Menu(saves) => menu_rows(saves, session.settings()),
            Kind::Options => option_rows(session.settings()),
            Kind::Stats(lines) => lines[usize::from(ascii)].iter().cloned().map(Row::Text).collect(),
            Kind::Help => {
                let rules =
                    session.playthrough().map(|table| rules_in_brief(table.game())).unwrap_or_default();
                let keys = KEYS.map(|(keys, meaning)| Row::Entry(keys.into(), meaning.into()));
                rules.into_iter().map(Row::Text).chain([Row::Text(String::new())]).chain(keys).collect()
            }
        }
    }
}

/// The lines of the menu.
fn menu_rows(saves: &[Playthrough], settings: Settings) -> Vec<Row> {
    let resume = RESUME_KEYS
        .into_iter()
        .zip(saves)
        .map(|(key, table)| Row::Choice(key, "resume".into(), wording::summary(table)));
    let games = ('1'..)
        .zip(Game::catalogue())
        .map(|(key, (name, summary))| Row::Choice(key, name.into(), summary.into()));
    let mut rows: Vec<Row> =
        (!saves.is_empty()).then_some(Row::Heading("In progress")).into_iter().chain(resume).collect();
    rows.extend(
        (!saves.is_empty())
            .then_some([Row::Text(String::new()), Row::Heading("Games")])
            .into_iter()
            .flatten(),
    );
    let dealing = Row::Choice('w', "new deals".into(), dealing_in_words(settings.deal_kind()));
    rows.into_iter().chain(games).chain([Row::Text(String::new()), dealing]).collect()
}

/// Every kind of deal, with the chosen one in brackets.
fn dealing_in_words(chosen: DealKind) -> String {
    DealKind::ALL
        .iter()
        .map(|&kind| if kind == chosen { format!("[{}]", kind.name()) } else { format!(" {} ", kind.name()) })
        .collect()
}

/// The lines of the options, in the order of [`changed`].
fn option_rows(settings: Settings) -> Vec<Row> {
    let switch = |is_on: bool| if is_on { "on" } else { "off" }.to_owned();
    let options = [
        ("new deals", dealing_in_words(settings.deal_kind())),
        ("send safe cards home", switch(settings.auto_home())),
        ("verdict after every move", switch(settings.verdict()) + " (it knows the hidden cards)"),
        ("a colour for each suit", switch(settings.four_colours())),
        ("cloth", settings.theme().name().into()),
        ("the expert's speed", settings.speed().name().into()),
    ];
    ('1'..).zip(options).map(|(key, (name, value))| Row::Choice(key, name.into(), value)).collect()
}

/// The settings once the option with this key has moved on by a step.
fn changed(settings: Settings, key: char, step: isize) -> Settings {
    match key {
        '2' => settings.with_auto_home(!settings.auto_home()),
        '3' => settings.with_verdict(!settings.verdict()),
        '4' => settings.with_four_colours(!settings.four_colours()),
        '5' => settings.with_theme(next_choice(Theme::ALL, settings.theme(), step)),
        '6' => settings.with_speed(next_choice(Speed::ALL, settings.speed(), step)),
        _ => settings.with_deal_kind(next_choice(DealKind::ALL, settings.deal_kind(), step)),
    }
}

/// The value so many steps on from one of a setting's values, round the ends.
pub fn next_choice<T: Copy + PartialEq>(all: &[T], chosen: T, step: isize) -> T {
    let index = all.iter().position(|&value| value == chosen).unwrap_or(0) as isize + step;
    all[index.rem_euclid(all.len() as isize) as usize]
}

impl App {
    /// Answers a key while a panel is open.
    pub(super) fn press_in_panel(&mut self, key: KeyCode) {
        let Some(mut panel) = self.panel.clone() else { return };
        let key_of = |row: Row| if let Row::Choice(key, ..) = row { Some(key) } else { None };
        let choices: Vec<char> = panel.rows(&self.session, true).into_iter().filter_map(key_of).collect();
        let step = if matches!(key, KeyCode::Up | KeyCode::PageUp | KeyCode::Left) { -1 } else { 1 };
        let pressed = choices.iter().position(|&choice| key == KeyCode::Char(choice));
        panel.place = match key {
            KeyCode::Up | KeyCode::Down if !choices.is_empty() => {
                (panel.place + choices.len()).saturating_add_signed(step) % choices.len()
            }
            KeyCode::Up | KeyCode::Down => panel.place.saturating_add_signed(step),
            KeyCode::PageUp | KeyCode::PageDown if choices.is_empty() => {
                panel.place.saturating_add_signed(10 * step)
            }
            KeyCode::Char('w') => panel.place,
            _ => pressed.unwrap_or(panel.place),
        };
        self.panel = Some(panel.clone());
        let chosen = choices.get(pressed.unwrap_or(panel.place)).copied();
        let is_confirmed = pressed.is_some() || matches!(key, KeyCode::Enter | KeyCode::Char(' '));
        let is_turned = matches!(key, KeyCode::Left | KeyCode::Right);
        match (&panel.kind, chosen, key) {
            (Kind::Options, Some(option), _) if is_confirmed || is_turned => {
                self.session.set_settings(changed(self.session.settings(), option, step))
            }
            (Kind::Menu(_), Some(row), _) if is_turned || is_confirmed && row == 'w' => {
                self.session.set_settings(changed(self.session.settings(), 'w', step))
            }
            (Kind::Menu(saves), _, KeyCode::Char('n' | 'd')) => self.choose_game(saves, panel.place, key),
            (Kind::Menu(saves), ..) if is_confirmed => self.choose_game(saves, panel.place, KeyCode::Enter),
            (.., KeyCode::Esc | KeyCode::Enter | KeyCode::Backspace) => self.show(None),
            (.., KeyCode::Char(sign)) => self.switch_panel(&panel, sign),
            _ => {}
        }
    }

    /// Opens the panel of this key, or closes it if it is the one that is open.
    fn switch_panel(&mut self, open: &Panel, key: char) {
        let other = Panel::for_key(key, &mut self.session);
        other.into_iter().for_each(|other| self.show((other.title() != open.title()).then_some(other)));
    }

    /// Starts the game at this place in the menu: the daily deal for `d`, a new one for `n`, else its save.
    fn choose_game(&mut self, saves: &[Playthrough], place: usize, key: KeyCode) {
        let listed = || Game::catalogue().nth(place - saves.len())?.0.parse().ok();
        let Some(game) = saves.get(place).map(|table| table.game().clone()).or_else(listed) else { return };
        self.show(None);
        let session = &mut self.session;
        match key {
            KeyCode::Char('d') => {
                session.start_requested(&game, DealRequest::daily(DealKind::Any, host::today()))
            }
            KeyCode::Char('n') => session.start_random(&game),
            _ if saves.get(place).is_some_and(|table| session.resume(table)) => {}
            _ => session.open(&game),
        }
    }
}

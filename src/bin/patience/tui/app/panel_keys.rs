//! The key bindings inside a panel. The keys of its rows are in `panel/menu.rs` and `panel/options.rs`.

use patience::coach::{DealKind, DealRequest};
use patience::session::PastGame;
use ratatui::crossterm::event::KeyCode;

use super::App;
use crate::system::host;
use crate::tui::panel::{Content, DEAL_KIND_KEY, Panel, Setting};

/// The lines of text that PgUp and PgDn scroll.
const PAGE_LINES: usize = 10;

/// Which deal to play of a game that is chosen in the menu.
#[derive(Clone, Copy)]
enum MenuDeal {
    /// The one in progress, or a new one if there is none.
    InProgress,
    /// A random one.
    New,
    /// The deal of the day.
    Daily,
    /// One on another table.
    Followed,
}

impl App {
    /// Handles a key while a panel is open.
    pub(super) fn press_in_panel(&mut self, key: KeyCode) {
        let Some(panel) = &mut self.panel else { return };
        let row_keys = panel.row_keys(&self.session);
        let typed_row = row_keys.iter().position(|&row_key| key == KeyCode::Char(row_key));
        move_in_panel(panel, key, row_keys.len(), typed_row);

        // A row is activated by its own key, or by Enter or the space bar while it is selected.
        let row = typed_row.unwrap_or(panel.position());
        let is_activated = typed_row.is_some() || matches!(key, KeyCode::Enter | KeyCode::Char(' '));
        let is_sideways = matches!(key, KeyCode::Left | KeyCode::Right);
        let is_deal_kind_row = row_keys.get(row) == Some(&DEAL_KIND_KEY);
        let step = if key == KeyCode::Left { -1 } else { 1 };
        match (panel.content(), key) {
            (Content::Options, _) if is_activated || is_sideways => {
                self.change_setting(Setting::ALL[row], step);
            }
            (Content::Menu(_), _) if is_sideways || (is_activated && is_deal_kind_row) => {
                self.change_setting(Setting::DealKind, step);
            }
            (Content::Menu(_), KeyCode::Char('n')) => self.start_from_menu(row, MenuDeal::New),
            (Content::Menu(_), KeyCode::Char('d')) => self.start_from_menu(row, MenuDeal::Daily),
            (Content::Menu(_), KeyCode::Char('y')) => self.start_from_menu(row, MenuDeal::Followed),
            (Content::Menu(_), _) if is_activated => self.start_from_menu(row, MenuDeal::InProgress),
            (Content::History(_), _) if is_activated => self.go_over_past_game(row),
            (_, KeyCode::Esc | KeyCode::Enter | KeyCode::Backspace) => self.set_panel(None),
            (_, KeyCode::Char(character)) => self.toggle_panel(character),
            _ => {}
        }
    }

    /// Gives a setting its next value, or with -1 its previous one.
    fn change_setting(&mut self, setting: Setting, step: isize) {
        let settings = setting.changed(self.session.settings(), step);
        self.session.set_settings(settings);
    }

    /// Opens the post-mortem of the game in this row of the list of finished games, if its moves were kept.
    fn go_over_past_game(&mut self, row: usize) {
        let Some(Content::History(history)) = self.panel.as_ref().map(Panel::content) else { return };
        if let Some(past) = history.game_at(row).and_then(PastGame::playthrough) {
            self.session.go_over(past.clone());
            self.set_panel(Some(Panel::report()));
        }
    }

    /// Closes the menu and starts the game in this row of it, if the row is a game's.
    fn start_from_menu(&mut self, row: usize, deal: MenuDeal) {
        let Some(Content::Menu(menu)) = self.panel.as_ref().map(Panel::content) else { return };
        let Some(game) = menu.game_at(row) else { return };
        let save = menu.save_at(row).cloned();
        let is_followed = menu.is_followed_at(row);
        self.set_panel(None);
        match deal {
            MenuDeal::Followed => self.session.open_following(&game),
            MenuDeal::InProgress if is_followed => self.session.open_following(&game),
            MenuDeal::New => self.session.start_random(&game),
            MenuDeal::Daily => {
                self.session.start_requested(&game, DealRequest::daily(DealKind::Any, host::today()));
            }
            MenuDeal::InProgress => {
                let is_resumed = match save {
                    Some(save) => self.session.resume(&save),
                    None => false,
                };
                if !is_resumed {
                    self.session.open(&game);
                }
            }
        }
    }
}

/// The keys that move the selection among a panel's `choices`, or scroll a panel that has none.
fn move_in_panel(panel: &mut Panel, key: KeyCode, choices: usize, typed_row: Option<usize>) {
    let position = panel.position();
    panel.set_position(match key {
        KeyCode::Up if choices > 0 => (position + choices - 1) % choices,
        KeyCode::Down if choices > 0 => (position + 1) % choices,
        KeyCode::Up => position.saturating_sub(1),
        KeyCode::Down => position + 1,
        KeyCode::PageUp if choices == 0 => position.saturating_sub(PAGE_LINES),
        KeyCode::PageDown if choices == 0 => position + PAGE_LINES,
        // The game stays selected while the kind of deal is chosen for it.
        KeyCode::Char(DEAL_KIND_KEY) => position,
        _ => typed_row.unwrap_or(position),
    });
}

//! Drawing the bottom bar, which offers the keys that are of most use now. They are bound in `app/`.

use patience::Move;
use patience::session::{BestLine, FollowedGame, PostMortem, Question, Session};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode::{self, Backspace, Char, Enter, Esc, Left, Right, Tab};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::tui::app::App;
use crate::tui::panel::Content;
use crate::tui::screen_map::Button;

/// The blank columns between two entries.
const SPACING: u16 = 2;

/// One entry of the bar.
#[derive(Clone, Copy)]
struct Entry {
    /// The key, which a click on the entry presses.
    key: KeyCode,
    /// What the key does, in a word or two.
    meaning: &'static str,
}

impl Entry {
    /// The key as it is written in the bar.
    fn key_name(self) -> String {
        match self.key {
            // Crossterm calls this key Return on a Mac.
            Enter => "Enter".to_owned(),
            // And this one Delete.
            Backspace => "Backspace".to_owned(),
            key => key.to_string(),
        }
    }

    /// The columns that the entry takes, with the space after it.
    fn width(self) -> usize {
        self.key_name().len() + 1 + self.meaning.len() + usize::from(SPACING)
    }
}

/// An entry for a key, with what it does.
const fn entry(key: KeyCode, meaning: &'static str) -> Entry {
    Entry { key, meaning }
}

/// Starts a new game.
const NEW: Entry = entry(Char('n'), "new");
/// Opens the help.
const HELP: Entry = entry(Char('?'), "help");
/// Ends the program.
const QUIT: Entry = entry(Char('q'), "quit");
/// Takes a move back.
const UNDO: Entry = entry(Char('u'), "undo");
/// Asks for a hint.
const HINT: Entry = entry(Char('h'), "hint");
/// Opens the menu.
const MENU: Entry = entry(Char('m'), "menu");
/// Asks for the review.
const REVIEW: Entry = entry(Char('c'), "review");
/// Begins the deal again.
const RESTART: Entry = entry(Char('b'), "restart");
/// Opens the options.
const OPTIONS: Entry = entry(Char('o'), "options");
/// Opens the statistics.
const STATS: Entry = entry(Char('t'), "stats");

/// Closes a puzzle.
const TO_GAME: Entry = entry(Esc, "back to the game");

/// The entries that fill any room which is left in ordinary play.
const EXTRAS: [Entry; 10] = [
    MENU,
    REVIEW,
    entry(Char('s'), "solution"),
    entry(Char('e'), "expert"),
    RESTART,
    OPTIONS,
    STATS,
    entry(Char('k'), "stock"),
    entry(Char('p'), "puzzle"),
    entry(Char('l'), "games"),
];

/// Draws the bar on the last line, and returns a button for each entry.
pub fn draw(buffer: &mut Buffer, app: &App) -> Vec<Button> {
    let width = buffer.area.width;
    let y = buffer.area.bottom() - 1;
    let mut x = 1;
    let mut buttons = Vec::new();
    // The entries run from left to right.
    for entry in entries(app, width) {
        let key = Span::styled(entry.key_name(), app.palette().accent());
        let line = Line::from(vec![key, Span::raw(format!(" {}", entry.meaning))]);
        let (end, _) = buffer.set_line(x, y, &line, width.saturating_sub(x));
        buttons.push(Button::new(Rect::new(x, y, end.saturating_sub(x), 1), entry.key));
        x = end + SPACING;
    }
    buttons
}

/// The entries for whatever is in front, in a bar of this width.
fn entries(app: &App, width: u16) -> Vec<Entry> {
    let session = app.session();
    if let Some(post_mortem) = session.post_mortem().filter(|_| app.panel().is_none() || app.shows_report()) {
        fit(&post_mortem_entries(post_mortem, app.shows_report()), &[entry(Esc, "close")], width)
    } else if let Some(panel) = app.panel() {
        fit(&panel_entries(panel.content()), &[QUIT], width)
    } else if session.confirmation().is_some() {
        fit(&[entry(Char('y'), "give it up"), entry(Char('n'), "keep playing")], &[QUIT], width)
    } else if let Some(followed) = session.followed() {
        // While a card is asked for, `q` is a queen.
        fit(
            &follow_entries(followed),
            if followed.takes_letter('q') { &[HELP] } else { &[HELP, QUIT] },
            width,
        )
    } else if let Some(attempt) = session.attempt() {
        let solving = [entry(Char('h'), "solution"), entry(Char('u'), "start over")];
        fit(
            if attempt.is_over() { &[] } else { &solving },
            &[entry(Char('p'), "next puzzle"), TO_GAME, QUIT],
            width,
        )
    } else if session.walkthrough().is_some() {
        fit(&[entry(Right, "next move"), entry(Left, "back")], &[TO_GAME, QUIT], width)
    } else if session.is_in_lesson() {
        fit(&[], &[TO_GAME, QUIT], width)
    } else {
        fit(&board_entries(session), &[NEW, HELP, QUIT], width)
    }
}

/// As many of the `optional` entries as fit, from the first, and then all the `required` ones.
fn fit(optional: &[Entry], required: &[Entry], width: u16) -> Vec<Entry> {
    // The bar starts with a blank column, and its last entry needs no space after it.
    let room = usize::from(width + SPACING - 1);
    let mut used: usize = required.iter().map(|entry| entry.width()).sum();
    let mut entries = Vec::new();
    // They are in order of use, so a short one never takes the place of a long one before it.
    for &entry in optional {
        used += entry.width();
        if used > room {
            break;
        }
        entries.push(entry);
    }
    entries.extend(required);
    entries
}

/// The entries while a game is being gone over, with its report or its cards in front.
fn post_mortem_entries(post_mortem: &PostMortem, shows_report: bool) -> Vec<Entry> {
    let can_go_back = post_mortem.review().is_some_and(|review| review.way_back().is_some());
    let entries = [
        (true, entry(Enter, if shows_report { "cards" } else { "report" })),
        (post_mortem.is_working(), entry(Char('x'), "stop")),
        (!post_mortem.mistakes().is_empty(), entry(Tab, "next mistake")),
        (shows_report && post_mortem.offers_review(), entry(Char('v'), "with the hidden cards")),
        (true, entry(Char('a'), "try again")),
        (shows_report && can_go_back, entry(Char('g'), "to the last win")),
        (true, entry(Left, "back")),
        (true, entry(Right, "on")),
    ];
    entries.into_iter().filter(|(is_of_use, _)| *is_of_use).map(|(_, entry)| entry).collect()
}

/// The entries while a game on another table is followed.
fn follow_entries(followed: &FollowedGame) -> Vec<Entry> {
    let correct = entry(Char('x'), "correct a card");
    let can_undo = entry(Char('z'), if followed.can_undo() { "undo off" } else { "undo on" });
    let edit = entry(Char('g'), "game in progress");
    match followed.question() {
        Some(Question::Placing(_)) => vec![
            entry(Enter, "done"),
            entry(Tab, "next place"),
            entry(Backspace, "remove"),
            entry(Char('+'), "face down"),
            entry(Char('-'), "fewer"),
        ],
        Some(question) if question.is_correction() => vec![entry(Esc, "leave it")],
        Some(_) if followed.moves().is_empty() && followed.can_edit() => {
            vec![entry(Backspace, "back"), edit, can_undo, MENU]
        }
        Some(_) => vec![entry(Backspace, "back"), correct, MENU],
        None if followed.is_won() => vec![NEW, MENU],
        None if followed.instruction().is_some() => {
            vec![
                entry(Enter, "done that"),
                UNDO,
                correct,
                can_undo,
                RESTART,
                entry(Char('g'), "edit"),
                NEW,
                MENU,
            ]
        }
        None => vec![UNDO, correct, can_undo, RESTART, NEW, MENU],
    }
}

/// The entries while a panel is open.
fn panel_entries(content: &Content) -> Vec<Entry> {
    match content {
        Content::Menu(_) => {
            let new_deal = entry(Char('n'), "new deal");
            vec![
                entry(Enter, "play"),
                new_deal,
                entry(Char('d'), "daily deal"),
                entry(Char('y'), "follow"),
                OPTIONS,
                STATS,
                HELP,
            ]
        }
        Content::Options => vec![entry(Enter, "change"), entry(Esc, "back")],
        Content::History(_) => vec![entry(Enter, "review"), entry(Esc, "back")],
        Content::Help | Content::Stock | Content::Report | Content::Stats { .. } => vec![entry(Esc, "back")],
    }
}

/// The entries in ordinary play, the most useful first. Keys that would do nothing are left out.
fn board_entries(session: &Session) -> Vec<Entry> {
    let mut entries = likeliest_entries(session);
    if session.best_line().is_some_and(BestLine::is_better) {
        entries.insert(1, entry(Char('i'), "best line"));
    }
    // A key is offered once, with the meaning that it has now.
    for extra in EXTRAS {
        if entries.iter().all(|entry| entry.key != extra.key) {
            entries.push(extra);
        }
    }
    entries.retain(|entry| is_usable(session, entry.key));
    entries
}

/// The entries that the player most likely wants in this state of the game.
fn likeliest_entries(session: &Session) -> Vec<Entry> {
    let deals_rows = session.view().is_some_and(|view| !view.game().has_waste());
    let deal = entry(Char('d'), if deals_rows { "deal" } else { "draw" });
    if session.is_won() {
        vec![REVIEW, STATS, MENU]
    } else if session.is_expert_playing() {
        vec![entry(Char('e'), "stop"), entry(Char('+'), "faster"), entry(Char('-'), "slower")]
    } else if session.held().is_some() {
        vec![entry(Enter, "put down"), entry(Tab, "next target"), entry(Esc, "drop")]
    } else if session.suggested_move().is_some() {
        vec![entry(Enter, "play it"), deal, UNDO, HINT]
    } else if session.is_following_solution() {
        vec![entry(Char('s'), "next move"), UNDO, deal, HINT]
    } else if session.just_given_up().is_some() {
        vec![deal, REVIEW, HINT]
    } else if session.is_known_lost() {
        vec![REVIEW, UNDO, RESTART, deal]
    } else {
        vec![deal, UNDO, entry(Char('r'), "redo"), HINT, entry(Char('v'), "verdict")]
    }
}

/// Whether a key of ordinary play is worth offering now.
fn is_usable(session: &Session, key: KeyCode) -> bool {
    let Some(view) = session.view() else { return false };
    let is_undecided = !session.is_won() && !session.is_known_lost();
    match key {
        Char('d') => view.stock_len() > 0 || view.is_legal(Move::Deal),
        Char('k') => view.game().has_waste() && !session.is_won(),
        Char('s' | 'e') => is_undecided || session.is_expert_playing(),
        Enter | Tab => session.held().is_none_or(|held| !held.targets(&view).is_empty()),
        _ => true,
    }
}

//! Taking up a saved game, and leaving one game for another.

use super::{Insight, Motion, Sitting, Tone, Wish};
use crate::rules::Game;
use crate::solve::Limits;
use crate::table::{Order, Table, rules};
use crate::text::counted;

/// A game that the player wants to start.
#[derive(Clone, Debug)]
pub enum Next {
    /// One that is laid out.
    Ready(Box<Table>),
    /// One whose deal is still to be chosen.
    Ordered(Game, Order),
}

impl Next {
    /// Its rules and deck.
    fn game(&self) -> &Game {
        match self {
            Self::Ready(table) => table.game(),
            Self::Ordered(game, _) => game,
        }
    }
}

impl Sitting {
    /// Takes up the game in progress under these rules, or else starts a new one.
    pub fn open(&mut self, game: &Game) {
        if !self.resume(game, |_| true) {
            self.offer(self.any_deal(game));
        }
    }

    /// Takes up a game in progress under these rules that is `wanted`, and says whether there was one.
    fn resume(&mut self, game: &Game, wanted: impl Fn(&Table) -> bool) -> bool {
        self.revisit(game, |table| !table.position().is_won() && wanted(table))
    }

    /// The same for a saved game that may be finished.
    pub fn revisit(&mut self, game: &Game, wanted: impl Fn(&Table) -> bool) -> bool {
        if self.table().is_some_and(|table| has_rules(table, game) && wanted(table)) {
            return true;
        }
        self.save_time();
        self.archive.saved_where(game, wanted).map(|table| self.sit_at(table)).is_some()
    }

    /// Takes up a saved game, and says whether it is in this sitting's archive.
    pub fn take_up(&mut self, table: &Table) -> bool {
        self.revisit(table.game(), |saved| saved.id == table.id)
    }

    /// The same for one that has been played on since it was loaded.
    pub fn carry_on(&mut self, table: &Table) -> bool {
        let is_saved = self.take_up(table);
        if is_saved {
            if table.was_won && self.table().is_some_and(|saved| !saved.was_won) {
                self.archive.record(table, self.host.now());
            }
            self.sit_at(table.clone());
            self.keep();
        }
        is_saved
    }

    /// Takes in what another copy has made of this same game, and says whether that has moved its cards.
    pub fn catch_up(&mut self) -> bool {
        let Some(table) = self.table().filter(|table| self.archive.is_overtaken(table.game())) else {
            return false;
        };
        let (game, id, position, is_at_stake) =
            (table.game().clone(), table.id, table.position().clone(), table.is_at_stake());
        match self.archive.saved_where(&game, |saved| saved.id == id) {
            Some(saved) if *saved.position() == position => {
                self.table.iter_mut().for_each(|table| table.share_with(&saved));
            }
            Some(saved) => {
                self.sit_at(saved);
                self.notice = Some((Tone::Plain, "This game has been played on in another window.".into()));
                return true;
            }
            None => self.archive.lose_hold(is_at_stake),
        }
        false
    }

    /// A request for a random deal of the kind that the player likes.
    pub fn any_deal(&self, game: &Game) -> Next {
        let dealing = self.preferred.unwrap_or(self.settings.dealing());
        Next::Ordered(game.clone(), Order::new(dealing, self.host.random()))
    }

    /// Offers such a deal of the game that is on the table.
    pub fn offer_another(&mut self) {
        self.table().map(|table| self.any_deal(table.game())).into_iter().for_each(|next| self.offer(next));
    }

    /// Starts a game. If that would give up another, it sits at that one and [asks](Self::doubt) first.
    /// A daily deal that is in progress is taken up.
    pub fn offer(&mut self, next: Next) {
        if matches!(&next, Next::Ordered(game, order) if self.resume(game, |table| order.is_met_by(table))) {
            return;
        }
        // A game that this copy has at the table is the one that gives way, and no other copy's.
        let is_here = self.table().is_some_and(|table| has_rules(table, next.game()));
        let is_at_stake = match is_here {
            true => self.table().is_some_and(Table::is_at_stake),
            false => self.resume(next.game(), Table::is_at_stake),
        };
        (self.motion, self.notice) = (Motion::Still, None);
        self.drop_wish();
        if is_at_stake { self.offered = Some(next) } else { self.start(next) }
    }

    /// The question that must be answered before an offered game starts.
    pub fn doubt(&self) -> Option<String> {
        let table = self.offered.as_ref().and(self.table())?;
        let moves = counted(table.moves().len(), "move");
        let is_same = matches!(&self.offered, Some(Next::Ready(next)) if next.start() == table.start());
        let instead = if is_same { "the same deal afresh" } else { "another" };
        Some(format!("Give up the game in progress ({moves}) and start {instead}? It will count as not won."))
    }

    /// Starts a game, at once unless its deal takes a search.
    pub(super) fn start(&mut self, next: Next) {
        match next {
            Next::Ready(table) => self.begin(*table),
            Next::Ordered(game, order) if order.takes_search() => self.wish_for(Wish::Deal(order, game)),
            Next::Ordered(game, order) => match order.deal(&game, &Limits::new()) {
                Ok(table) => self.begin(table),
                Err(reason) => self.refuse(reason),
            },
        }
    }

    /// Sits at a new game. One of the same rules that was at stake is given up.
    pub(super) fn begin(&mut self, mut table: Table) {
        self.save_time();
        match self.table.as_ref().filter(|old| has_rules(old, table.game())) {
            Some(old) if old.is_at_stake() => {
                self.archive.record(old, self.host.now());
                // Its save makes way even if another copy has played on in it.
                self.archive.saved_where(old.game(), |saved| saved.id == old.id);
            }
            Some(_) => {}
            None => self.archive.lose_hold(false),
        }
        table.id = u64::from(self.host.random()) << 32 | u64::from(self.host.random());
        self.sit_at(table);
        self.notice = None;
        self.keep();
    }

    /// Puts a game on the table.
    fn sit_at(&mut self, table: Table) {
        self.turn_to(Insight::default());
        let moves = table.moves().len();
        self.notice =
            (moves > 0).then(|| (Tone::Plain, format!("Resumed after {}.", counted(moves, "move"))));
        self.bank = self.archive.bank_before(&table);
        self.clocked = self.clocked.map(|_| self.host.ticks());
        (self.table, self.motion) = (Some(table), Motion::Still);
    }
}

/// Whether a table's game shares its save and its results with `game`.
fn has_rules(table: &Table, game: &Game) -> bool {
    rules::rules_key(table.game()) == rules::rules_key(game)
}

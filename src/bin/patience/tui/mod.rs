//! The full-screen table. It turns keys and clicks into the table layer's actions, and draws what it finds.

mod app;
mod bars;
mod draw;
mod events;
mod fan;
mod hand;
mod keys;
mod layout;
mod look;
mod mouse;
mod panel;
mod pens;
mod terminal;
#[cfg(test)]
mod tests;

use std::io::{self, IsTerminal};
use std::time::Instant;

use clap::Args;
use patience::session::Session;

use app::{App, Request};
use events::{Event, Events};
pub use keys::KEYS;
use look::Look;
use terminal::Screen;

use crate::failure::{Failure, Outcome, tell};

/// Whether to play at the full-screen table, and how it is drawn.
#[derive(Args, Clone, Copy)]
pub struct LookArgs {
    /// Play at the full-screen table [default on a terminal, except for spider-basic]
    #[arg(long, conflicts_with = "plain")]
    table: bool,
    /// Play line by line, as suits a screen reader
    #[arg(long)]
    plain: bool,
    /// Draw the table in ASCII, with cards written as 10H
    #[arg(long)]
    ascii: bool,
    /// Give each suit a colour of its own
    #[arg(long, alias = "four-color", alias = "four-colours", alias = "four-colors")]
    four_colour: bool,
}

impl LookArgs {
    /// Whether the table is to be full-screen, given whether that is `usual` for the game.
    pub fn is_full_screen(self, usual: bool) -> Outcome<bool> {
        let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        let is_possible = io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb;
        if self.table && !is_possible {
            return Err(Failure::input("--table needs a terminal for its input and its output; try --plain"));
        }
        Ok(is_possible && !self.plain && (self.table || usual))
    }
}

/// Plays until the player quits. Warnings are then given again, where they stay in view.
pub fn run(session: Session, args: LookArgs) -> Outcome {
    let look = Look::detect(args.ascii, args.four_colour);
    let mut app = App::new(session, look);
    let events = Events::start()?;
    let played = Screen::open(look.has_only_sixteen()).and_then(|screen| play(&mut app, screen, events));
    app.leave().iter().for_each(|warning| tell(format_args!("warning: {warning}")));
    Ok(played?)
}

/// Draws, waits and answers, until the end is asked for.
fn play(app: &mut App, mut screen: Screen, mut events: Events) -> io::Result<()> {
    // Nothing runs between events, except when the clock or a moving card is due.
    loop {
        if !events.are_waiting() {
            screen.draw(|buffer| app.draw(buffer))?;
        }
        events.follow(app.session());
        match events.next(app.wake_at(Instant::now())) {
            Some(Event::Input(input)) => app.handle(&input, Instant::now()),
            Some(Event::Answer(answer)) => app.receive(answer),
            Some(Event::Stop) => {
                app.set_away(true);
                screen.suspend()?;
            }
            Some(Event::Continue) => screen.resume().map(|()| app.notice_changes())?,
            Some(Event::End) => return Ok(()),
            None => {}
        }
        app.tick(Instant::now());
        match app.take_request() {
            Some(Request::Quit) => return Ok(()),
            Some(Request::Suspend) => terminal::ask_to_stop(),
            Some(Request::Redraw) => screen.take_over()?,
            None => {}
        }
    }
}

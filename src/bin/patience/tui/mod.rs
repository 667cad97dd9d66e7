//! The full-screen terminal front end, which the manual calls the table. It turns keys and clicks into calls
//! on a [`Session`], and draws the result. It holds no rules.
//!
//! Each module uses only those below it in this table.
//!
//! | Module | Its job |
//! |---|---|
//! | `draw` | Paints one frame from the state in `app`. |
//! | `app` | The state, and what changes it. Keys are bound in `app/keys.rs` and `app/panel_keys.rs`. |
//! | `panel` | What the menu, the options, the help and the statistics contain. |
//! | `screen_map` | What the last frame put where, so that a click can be understood. |
//! | `layout` | Where each card goes on the *board*, the area between the heading and the messages. |
//! | `pointer`, `palette`, `key_help` | The cursor and the drag; colours and symbols; the keys as the help lists them. |
//! | `terminal` | Raw mode, output, and the queue of input, signals and finished jobs. |

mod app;
mod args;
mod draw;
mod key_help;
mod layout;
mod palette;
mod panel;
mod pointer;
mod screen_map;
mod terminal;
#[cfg(test)]
mod tests;

use std::io;
use std::time::{Duration, Instant};

use patience::session::Session;

use app::{App, Request};
pub use args::TuiArgs;
pub use key_help::{FOLLOW_KEYS, KEYS};
use terminal::{Event, EventQueue, JobRunner, Screen};

use crate::failure::Outcome;
use crate::system::counter::Counter;
use crate::system::{data_dir, tty};

/// The longest that a frame waits for the bank or the statistics. After that they come with a later frame.
const LONGEST_COUNT: Duration = Duration::from_millis(10);

/// Plays until the player quits. Warnings are then printed again, so that they outlast the full screen.
pub fn run(session: Session, args: TuiArgs) -> Outcome {
    let palette = args.palette();
    let mut app = App::new(session, palette);
    let outcome = EventQueue::start().and_then(|events| {
        let screen = Screen::open(palette.has_only_sixteen_colours())?;
        event_loop(&mut app, screen, events)
    });
    // The game is saved even if the terminal has failed.
    data_dir::tell_all(&app.close());
    match outcome {
        Err(_) if tty::has_input_closed() => Ok(()),
        outcome => Ok(outcome?),
    }
}

/// Draws a frame, waits for an event and handles it, until the player or the system ends the program.
fn event_loop(app: &mut App, mut screen: Screen, mut events: EventQueue) -> io::Result<()> {
    let mut jobs = JobRunner::new(events.sender());
    let sender = events.sender();
    let mut counter = Counter::new(LONGEST_COUNT, move || _ = sender.send(Event::Counted));
    // The thread sleeps between events, except when the clock or an animation is due.
    loop {
        app.keep_counting(&mut counter);
        // With input already waiting, a frame would be out of date at once.
        if !events.has_pending() {
            screen.draw(|buffer| draw::frame(app, buffer))?;
        }
        jobs.keep_up_with(app.session());
        match events.next(app.next_wake_up(Instant::now())) {
            Some(Event::Input(input)) => app.handle_input(&input, Instant::now()),
            Some(Event::JobDone(result)) => app.finish_job(result),
            Some(Event::Suspend) => {
                app.set_away(true);
                screen.suspend()?;
            }
            Some(Event::Resume) => {
                screen.resume()?;
                app.refresh();
            }
            Some(Event::Quit) => return Ok(()),
            Some(Event::Counted) | None => {}
        }
        app.tick(Instant::now());
        match app.take_request() {
            Some(Request::Quit) => return Ok(()),
            Some(Request::Suspend) => terminal::send_stop_signal(),
            Some(Request::Redraw) => screen.take_over()?,
            None => {}
        }
    }
}

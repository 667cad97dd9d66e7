//! A [`Session`](patience::session::Session) as WebAssembly, for the page.
//!
//! The page sends a `Command` and draws the `Scene` that results. Both cross as JSON, and
//! [`write_typescript`] gives the page their types.

mod browser;
mod command;
mod deal_warnings;
mod dialogs;
mod game_scene;
mod hand;
mod page_session;
mod place_scene;
mod scene;
mod speech;
mod typescript;

use patience::session::Job;
use wasm_bindgen::prelude::wasm_bindgen;

pub use typescript::write_typescript;

/// Runs a job, given as JSON, and gives its result as JSON. It may take seconds, so only a worker calls it.
///
/// # Errors
/// If the text is not a job.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(job: &str) -> Result<String, String> {
    let job = Job::from_json(job).map_err(|error| error.to_string())?;
    // The page stops a job by ending its worker.
    let never_stop = || false;
    Ok(job.run(never_stop).to_json())
}

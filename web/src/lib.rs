//! A [`Session`](patience::session::Session) as WebAssembly, for the page.
//!
//! The page sends a `Command` and draws the `Scene` that results. Both cross as JSON, and
//! [`write_typescript`] gives the page their types.

mod browser;
mod command;
mod deal_warnings;
mod dialogs;
mod end_panel;
mod follow_command;
mod follow_scene;
mod game_scene;
mod hand;
mod lesson_scene;
mod page_session;
mod place_scene;
mod scene;
mod speech;
mod typescript;

use patience::ExpertPlayer;
use patience::session::Job;
use wasm_bindgen::prelude::wasm_bindgen;

pub use typescript::write_typescript;

/// Hands the expert the file of one of its nets, which this module is built without.
///
/// # Errors
/// If the file is not the net of that name.
#[wasm_bindgen(js_name = supplyNet)]
pub fn supply_net(name: &str, file: &[u8]) -> Result<(), String> {
    ExpertPlayer::supply_net(name, file).map_err(|error| format!("cannot read the net {name}: {error}"))
}

/// Runs a job, given as JSON, and gives its result as JSON. It may take seconds, so only a worker calls it.
///
/// # Errors
/// If the text is not a job, or a net that it needs has not been supplied.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(job: &str) -> Result<String, String> {
    let job = Job::from_json(job).map_err(|error| error.to_string())?;
    if let Some(name) = job.net_names().into_iter().find(|name| !ExpertPlayer::has_net(name)) {
        return Err(format!("the net {name} has not been supplied"));
    }
    // The page stops a job by ending its worker.
    let never_stop = || false;
    Ok(job.run(never_stop).to_json())
}

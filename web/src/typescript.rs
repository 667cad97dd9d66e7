//! The TypeScript types of the JSON that passes between this crate and the page.

use std::error::Error;
use std::fs;
use std::path::Path;

use ts_rs::{Config, TS};

use crate::command::Command;
use crate::dialogs::{Dailies, DialogContent, PastGameSummary, PositionCopy};
use crate::end_panel::EndPanel;
use crate::scene::{Clock, Scene};

/// Writes a file for each type into `folder`, which must be new, and an `index.ts` that exports them all.
///
/// # Errors
/// If the folder cannot be written.
pub fn write_typescript(folder: &Path) -> Result<(), Box<dyn Error>> {
    // `JSON.parse` gives a number for every integer, however wide it is in Rust.
    let config = Config::new().with_out_dir(folder).with_large_int("number");
    Command::export_all(&config)?;
    Scene::export_all(&config)?;
    Clock::export_all(&config)?;
    Dailies::export_all(&config)?;
    EndPanel::export_all(&config)?;
    DialogContent::export_all(&config)?;
    PastGameSummary::export_all(&config)?;
    PositionCopy::export_all(&config)?;
    let mut index = String::new();
    // The index has a line for each file that was just written.
    for entry in fs::read_dir(folder)? {
        let module = Path::new(&entry?.file_name()).with_extension("");
        index += &format!("export type * from \"./{}\";\n", module.display());
    }
    Ok(fs::write(folder.join("index.ts"), index)?)
}

//! `patience completions` and `patience manual`, both made from the commands' own arguments.

use std::io::{self, Write};

use clap::{Args, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use crate::commands::Cli;
use crate::failure::Outcome;
use crate::tui::KEYS;

/// What the environment can set.
const ENVIRONMENT: [(&str, &str); 3] = [
    ("PATIENCE_HOME", "The folder for saves, results and settings, in place of the platform's data folder."),
    ("NO_COLOR", "Draws the table without colour."),
    ("LC_ALL, LC_CTYPE, LANG", "Without UTF-8, the table is drawn as with --ascii."),
];

/// What each exit status means.
const STATUSES: [(&str, &str); 3] = [
    ("0", "The command did its job, whatever the verdict."),
    ("1", "Something else failed."),
    ("2", "The command line or an input was bad."),
];

/// The arguments of `completions`.
#[derive(Args)]
pub struct CompletionsArgs {
    /// The shell
    #[arg(value_enum, ignore_case = true)]
    shell: Shell,
}

impl CompletionsArgs {
    /// Prints the script.
    pub fn run(&self) -> Outcome {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "patience", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}

/// Prints one manual page that covers every command.
pub fn print_page() -> Outcome {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let (man, mut page) = (Man::new(command.clone()), Vec::new());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    // Each command is a section, in which its own headings become subheadings.
    for sub in command.get_subcommands() {
        let (man, mut body) = (Man::new(sub.clone()), Vec::new());
        man.render_synopsis_section(&mut body)?;
        man.render_options_section(&mut body)?;
        let about = sub.get_about().map(|about| format!("{about}.")).unwrap_or_default();
        let heading = format!("PATIENCE {}", sub.get_name().to_uppercase());
        Roff::new().control("SH", [heading.as_str()]).text([roman(about)]).to_writer(&mut page)?;
        page.extend(String::from_utf8_lossy(&body).replace("\n.SH ", "\n.SS ").bytes());
    }
    list("KEYS AT THE TABLE", &KEYS).to_writer(&mut page)?;
    list("ENVIRONMENT", &ENVIRONMENT).to_writer(&mut page)?;
    list("EXIT STATUS", &STATUSES).to_writer(&mut page)?;
    Ok(io::stdout().write_all(&page)?)
}

/// A section of terms and their meanings.
fn list(heading: &str, entries: &[(&str, &str)]) -> Roff {
    let mut roff = Roff::new();
    roff.control("SH", [heading]);
    entries
        .iter()
        .for_each(|&(term, meaning)| _ = roff.control("TP", []).text([bold(term)]).text([roman(meaning)]));
    roff
}

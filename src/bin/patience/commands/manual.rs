//! `patience completions` and `patience manual`, both made from the commands' own arguments.

use std::io::{self, Write};

use clap::{Args, Command};
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use crate::failure::Outcome;
use crate::tui::{FOLLOW_KEYS, KEYS};

/// The environment variables that the program reads, and what each does.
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
    /// Prints the script that completes `command` in the shell.
    pub fn run(&self, mut command: Command) -> Outcome {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "patience", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}

/// Prints one manual page that covers `command` and all its subcommands.
pub fn print_page(command: Command) -> Outcome {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let man = Man::new(command.clone());
    let mut page = Vec::new();
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    // The subcommands come in the order of `--help`.
    for subcommand in command.get_subcommands() {
        write_subcommand(subcommand, &mut page)?;
    }
    term_list("KEYS AT THE TABLE", &KEYS).to_writer(&mut page)?;
    term_list("KEYS WHILE FOLLOWING A GAME", &FOLLOW_KEYS).to_writer(&mut page)?;
    term_list("ENVIRONMENT", &ENVIRONMENT).to_writer(&mut page)?;
    term_list("EXIT STATUS", &STATUSES).to_writer(&mut page)?;
    Ok(io::stdout().write_all(&page)?)
}

/// Adds a section for a subcommand, in which the headings of its own page become subheadings.
fn write_subcommand(subcommand: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let heading = format!("PATIENCE {}", subcommand.get_name().to_uppercase());
    let about = subcommand.get_about().map(|about| format!("{about}.")).unwrap_or_default();
    Roff::new().control("SH", [heading.as_str()]).text([roman(about)]).to_writer(page)?;
    let man = Man::new(subcommand.clone());
    let mut body = Vec::new();
    man.render_synopsis_section(&mut body)?;
    man.render_options_section(&mut body)?;
    page.write_all(String::from_utf8_lossy(&body).replace("\n.SH ", "\n.SS ").as_bytes())
}

/// A section of terms and their meanings.
fn term_list(heading: &str, entries: &[(&str, &str)]) -> Roff {
    let mut roff = Roff::new();
    roff.control("SH", [heading]);
    // `TP` sets the next line as a term, and indents the line after it.
    for &(term, meaning) in entries {
        roff.control("TP", []).text([bold(term)]).text([roman(meaning)]);
    }
    roff
}

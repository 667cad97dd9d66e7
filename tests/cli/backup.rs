//! `export` and `import`.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::support::*;

#[test]
fn the_stored_samples_come_through_a_backup_whole() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/stored/format-1");
    let backup = run_at(&samples, "export -", "").stdout;
    let home = TempDir::new().unwrap();
    let imported = run_at(home.path(), "import -", backup).stdout;
    let said = "Added 3 finished games and 3 games in progress.\nIts options have replaced yours.\n";
    assert_eq!(String::from_utf8(imported).unwrap(), said);
    for args in [
        "stats --json",
        "history --json",
        "deal vegas-3 --saved",
        "deal klondike-3 --saved",
        "deal klondike-3 --followed",
    ] {
        assert_eq!(run_at(home.path(), args, "").stdout, run_at(&samples, args, "").stdout, "{args}");
    }
    assert!(fs::read_to_string(home.path().join("settings.json")).is_ok());
}

#[test]
fn no_file_is_overwritten_and_no_other_kind_is_imported() {
    let precious = Scratch::holding("precious");
    assert_eq!(run(&format!("export {precious}"), "").status.code(), Some(1));
    assert_eq!(precious.text(), "precious");
    assert_refused(&format!("import {precious}"), "", "no backup of patience");
}

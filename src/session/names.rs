//! The names under which things are stored, and telling them from those of other programs' files.

use super::game_result::GameResult;
use super::playthrough::Playthrough;
use super::rules_key::rules_key;
use crate::rules::Game;

/// The folder of the results.
pub(super) const RESULTS_FOLDER: &str = "results";
/// The folder of the analyses.
pub(super) const ANALYSES_FOLDER: &str = "analyses";
/// The folder of the saves.
pub(super) const SAVES_FOLDER: &str = "saves";
/// The folder of the games on other tables.
pub(super) const FOLLOWED_FOLDER: &str = "followed";
/// The name of the settings, without its ending.
const SETTINGS_STEM: &str = "settings";
/// How the name of the result of a win ends.
const WON: &str = "-won.json";
/// How that of a game that was given up ends.
const GIVEN_UP: &str = "-given-up.json";
/// The most names that are tried for one save, or for the settings.
const MOST_NAMES: usize = 100;
/// How systems, editors and network drives start the names of their own files and folders: `._x.json`,
/// `#x.json#`, `~$x.json`, `@eaDir`, `__MACOSX`.
const FOREIGN_STARTS: [&str; 5] = [".", "#", "~", "@", "__"];

/// The names that the settings may have, the usual one first.
pub(super) fn for_settings() -> impl Iterator<Item = String> {
    numbered(SETTINGS_STEM.to_owned())
}

/// The names that a save under these rules may have, the usual one first.
pub(super) fn for_save(game: &Game) -> impl Iterator<Item = String> + use<> {
    numbered(format!("{SAVES_FOLDER}/{}", rules_key(game)))
}

/// The same for a followed game.
pub(super) fn for_followed(game: &Game) -> impl Iterator<Item = String> + use<> {
    numbered(format!("{FOLLOWED_FOLDER}/{}", rules_key(game)))
}

/// `STEM.json`, and for when that is taken `STEM~2.json` and so on.
fn numbered(stem: String) -> impl Iterator<Item = String> {
    (1..=MOST_NAMES).map(move |number| match number {
        1 => format!("{stem}.json"),
        _ => format!("{stem}~{number}.json"),
    })
}

/// Whether a name is one that we give to a save.
pub(super) fn is_save(name: &str) -> bool {
    key_in(SAVES_FOLDER, name).is_some_and(is_rules_key)
}

/// Whether it is one that we give to a followed game.
pub(super) fn is_followed(name: &str) -> bool {
    key_in(FOLLOWED_FOLDER, name).is_some_and(is_rules_key)
}

/// Whether it is one that we give to a followed game under these rules.
pub(super) fn is_followed_of(name: &str, game: &Game) -> bool {
    key_in(FOLLOWED_FOLDER, name) == Some(&rules_key(game))
}

/// Whether a text has the shape of a [key](rules_key).
fn is_rules_key(key: &str) -> bool {
    let (game_name, options) = key.split_once('+').unwrap_or((key, ""));
    let is_in_keys = |byte: u8| byte.is_ascii_alphanumeric() || b"+-".contains(&byte);
    game_name.parse::<Game>().is_ok() && options.bytes().all(is_in_keys)
}

/// Whether a name is one that we give to a save under these rules.
pub(super) fn is_save_of(name: &str, game: &Game) -> bool {
    key_in(SAVES_FOLDER, name) == Some(&rules_key(game))
}

/// What stands for the rules in a name that has the shape of a save's in this folder.
fn key_in<'a>(folder: &str, name: &'a str) -> Option<&'a str> {
    let stem = name.strip_prefix(folder)?.strip_prefix('/')?.strip_suffix(".json")?;
    match stem.split_once('~') {
        Some((key, number)) => number.parse::<usize>().is_ok().then_some(key),
        None => Some(stem),
    }
}

/// The folder of the results under one set of rules.
pub(super) fn results_folder(game: &Game) -> String {
    format!("{RESULTS_FOLDER}/{}", rules_key(game))
}

/// The name of a result of a game under these rules.
pub(super) fn for_result(game: &Game, result: &GameResult) -> String {
    result_name(&rules_key(game), result.id(), result.is_won())
}

/// The same from the result alone, unless its rules or its id could be no part of a name.
pub(super) fn for_imported_result(result: &GameResult) -> Option<String> {
    let key = result.rules().key();
    (is_rules_key(&key) && is_id(result.id())).then(|| result_name(&key, result.id(), result.is_won()))
}

/// The name of the result of the game with this `id`, under the rules with this `key`.
fn result_name(key: &str, id: &str, is_won: bool) -> String {
    format!("{RESULTS_FOLDER}/{key}/{id}{}", if is_won { WON } else { GIVEN_UP })
}

/// The names that a save or a followed game with this name may have, the usual one first.
pub(super) fn alternatives(name: &str) -> impl Iterator<Item = String> + use<> {
    numbered(name.split(['~', '.']).next().unwrap_or_default().to_owned())
}

/// Both names that the result of the save with this name and this id may have.
pub(super) fn for_results_of(save: &str, id: u64) -> [String; 2] {
    let key = key_in(SAVES_FOLDER, save).unwrap_or_default();
    [true, false].map(|is_won| result_name(key, &format!("{id:016x}"), is_won))
}

/// Whether a name is one that we give to an analysis.
pub(super) fn is_analysis(name: &str) -> bool {
    let parts = key_in(ANALYSES_FOLDER, name).and_then(|stem| stem.split_once('/'));
    parts.is_some_and(|(key, id)| is_rules_key(key) && is_id(id))
}

/// Whether a name is one that we give to the settings.
pub(super) fn is_settings(name: &str) -> bool {
    for_settings().any(|ours| ours == name)
}

/// Whether a text has the shape of a game's id.
fn is_id(id: &str) -> bool {
    (1..=16).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// The folder of the analyses under one set of rules.
pub(super) fn analyses_folder(game: &Game) -> String {
    format!("{ANALYSES_FOLDER}/{}", rules_key(game))
}

/// The name of a game's analysis.
pub(super) fn for_analysis(playthrough: &Playthrough) -> String {
    format!("{}/{}.json", analyses_folder(playthrough.game()), playthrough.stored_id())
}

/// The id of the game whose analysis would have this name.
pub(super) fn id_of_analysis(name: &str) -> Option<&str> {
    name.rsplit('/').next()?.strip_suffix(".json")
}

/// Whether a name among the results may hold one. It may have been renamed when it was copied in.
pub(super) fn may_be_result(name: &str) -> bool {
    let is_foreign = |part: &str| FOREIGN_STARTS.iter().any(|start| part.starts_with(start));
    name.ends_with(".json") && !name.split('/').any(is_foreign)
}

/// Whether such a name must hold one, as it ends the way that ours do.
pub(super) fn must_be_result(name: &str) -> bool {
    name.ends_with(WON) || name.ends_with(GIVEN_UP)
}

/// The name of the cache of the results in a folder. It lies outside the results and the saves, which are all
/// that any release lists.
pub(super) fn for_cache(folder: &str) -> String {
    format!("cache/{folder}.txt")
}

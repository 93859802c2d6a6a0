//! What the names of fields and files suggest.

use heck::ToSnakeCase;

pub(super) const WHEEL: &[&str] = &[
    "letter",
    "tile",
    "wheel",
    "char",
    "character",
    "rack",
    "circle",
    "scrambled",
    "shuffled",
    "jumble",
    "letra",
    "lettre",
    "buchstaben",
    "harfler",
    "huruf",
];
pub(super) const ANSWERS: &[&str] = &[
    "answer",
    "solution",
    "target",
    "required",
    "main",
    "crossword",
    "grid",
    "board",
    "placed",
    "placement",
    "goal",
    "correct",
    "find",
    "puzzle",
];
pub(super) const BONUS: &[&str] =
    &["bonus", "extra", "other", "additional", "optional", "secret", "alternative", "alt"];
/// Lists that have the answers and the bonus words together.
pub(super) const ACCEPTED: &[&str] =
    &["valid", "allowed", "possible", "all", "accepted", "acceptable", "dictionary"];
/// Lists of words that are not to be played.
pub(super) const REJECTED: &[&str] = &[
    "blocked",
    "banned",
    "excluded",
    "invalid",
    "wrong",
    "forbidden",
    "decoy",
    "removed",
    "bad",
    "blacklist",
    "blocklist",
    "rejected",
    "profanity",
];
pub(super) const LABELS: &[&str] =
    &["id", "name", "title", "theme", "hint", "clue", "category", "tag", "pangram", "found"];
pub(super) const GRID: &[&str] = &["grid", "board", "layout", "cell", "position", "placement"];
pub(super) const LEVELS: &[&str] = &["level", "puzzle", "stage", "campaign"];
/// Levels beside the main ones.
pub(super) const SIDE_LEVELS: &[&str] =
    &["daily", "weekly", "hidden", "bonus", "extra", "event", "challenge", "tutorial", "special"];
/// Files that the game does not ship.
pub(super) const LEFTOVERS: &[&str] = &[
    "backup",
    "bak",
    "old",
    "copy",
    "test",
    "fixture",
    "sample",
    "example",
    "draft",
    "tmp",
    "temp",
    "mock",
    "unused",
    "template",
    "legacy",
    "archive",
    "tool",
    "script",
    "seed",
    "candidate",
    "report",
    "audit",
];

/// The words of a name, in lower case: `startRow2` has `start` and `row`.
pub(super) fn words(name: &str) -> Vec<String> {
    let name = name.replace(|own: char| !own.is_alphabetic(), "_").to_snake_case();
    name.split('_').filter(|word| !word.is_empty()).map(String::from).collect()
}

/// Whether a word of `name` is one of `hints`, or its plural, or that with `words` glued to it.
pub(super) fn suggests(name: &str, hints: &[&str]) -> bool {
    words(name).iter().any(|word| {
        let mut endings = hints.iter().filter_map(|hint| word.strip_prefix(hint));
        endings.any(|ending| matches!(ending, "" | "s" | "es" | "words" | "levels"))
    })
}

pub(super) fn is_numbered(name: &str) -> bool {
    name.contains(|own: char| own.is_ascii_digit())
}

pub(super) fn without_digits(name: &str) -> String {
    name.replace(|own: char| own.is_ascii_digit(), "")
}

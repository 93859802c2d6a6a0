//! Finds tiles that nobody meant to put on a wheel.

use super::level::CheckedLevel;
use crate::{
    diagnostics::{
        Diagnostic,
        checks::{LOOKALIKE_TILE, STRAY_TILE},
        wording::with_code_points,
    },
    levels::{LevelData, Text, wheel::LIST_SEPARATORS},
};
use icu_properties::{
    CodePointMapData, CodePointSetData,
    props::{DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup, Script},
};
use levelpack_runtime::pack_format::Entry;

/// These alphabets have many letters that look the same.
const SIMILAR_SCRIPTS: [Script; 3] = [Script::Latin, Script::Cyrillic, Script::Greek];
/// One letter as two keyboards type it: Arabic and Persian, Turkish and Romanian, and so on.
const TWINS: [[char; 2]; 10] = [
    ['\u{643}', '\u{6a9}'],
    ['\u{64a}', '\u{6cc}'],
    ['\u{15e}', '\u{218}'],
    ['\u{15f}', '\u{219}'],
    ['\u{162}', '\u{21a}'],
    ['\u{163}', '\u{21b}'],
    ['\u{d0}', '\u{110}'],
    ['\u{3078}', '\u{30d8}'],
    ['\u{30fc}', '\u{4e00}'],
    ['\'', '\u{2019}'],
];
const APOSTROPHES: [&str; 2] = ["'", "\u{2019}"];

pub(super) fn check_tiles(checked: &mut CheckedLevel<'_>, is_derived: bool) {
    let level = checked.level;
    if level.wheel.iter().all(|tile| tile.bytes().all(|byte| byte.is_ascii_alphabetic())) {
        return;
    }
    if let Some(place) = (0..level.wheel.len()).find(|&place| is_stray(level, place, is_derived)) {
        let message = format!("the wheel has the tile {}", with_code_points(&level.wheel[place]));
        let help = match is_derived {
            true => {
                "the wheel was derived from the words; separate them with `|`, or give the wheel in a `letters` column"
            }
            false => "write the tiles side by side, or with spaces between them",
        };
        let problem = Diagnostic::new(STRAY_TILE, message).with_help(help);
        checked.report(first_user(level, place).unwrap_or(0), problem);
    }
    if let Some([odd, other]) = lookalikes(&level.wheel) {
        let [odd_tile, other] = [odd, other].map(|place| with_code_points(&level.wheel[place]));
        let user = first_user(level, odd);
        let holder = user.map_or("the wheel".into(), |word| checked.text(word));
        let message = format!("{holder} has {odd_tile}, which is of another alphabet than {other}");
        let problem = Diagnostic::new(LOOKALIKE_TILE, message).with_help("type the letter again");
        checked.report(user.unwrap_or(0), problem);
    }
}

fn first_user(level: &LevelData, place: usize) -> Option<usize> {
    let tile = level.wheel[place].as_str();
    level.words.iter().position(|word| level.tiles(word.tiles).any(|other| other == tile))
}

fn is_in(group: GeneralCategoryGroup, character: char) -> bool {
    group.contains(CodePointMapData::<GeneralCategory>::new().get(character))
}

fn is_stray(level: &LevelData, place: usize, is_derived: bool) -> bool {
    let (wheel, tile) = (&level.wheel, &level.wheel[place]);
    let is_invisible = |c: char| {
        c.is_control() || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
    };
    let is_list_syntax = |c| LIST_SEPARATORS.contains(&c) || matches!(c, '"' | '[' | ']');
    // After a virama or in an emoji, a joiner changes what is drawn.
    let mut pairs = tile.chars().zip(tile.chars().skip(1));
    if tile.chars().all(|c| is_list_syntax(c) || is_invisible(c))
        || pairs
            .any(|(before, c)| is_in(GeneralCategoryGroup::CasedLetter, before) && is_invisible(c))
    {
        return true;
    }
    let signs = GeneralCategoryGroup::Punctuation
        .union(GeneralCategoryGroup::MathSymbol)
        .union(GeneralCategoryGroup::ModifierSymbol);
    let is_sign = tile.chars().all(|c| is_in(signs, c));
    if !wheel.iter().any(|tile| tile.contains(char::is_alphabetic)) {
        return false;
    }
    if is_derived {
        let is_at_edge = |word: &Entry| {
            let ends = [0, word.tiles.len() - 1].map(|end| word.tiles.at(end));
            ends.contains(&(place as u8))
        };
        let is_letter = APOSTROPHES.contains(&tile.as_str()) && !level.words.iter().all(is_at_edge);
        return is_sign && !is_letter || tile.bytes().all(|byte| byte.is_ascii_digit());
    }
    // A typed wheel may have a hyphen for a word that needs it, but not one after every letter.
    let alternates =
        || wheel.len() > 3 && wheel.iter().skip(1).step_by(2).all(|other| other == tile);
    is_sign && (first_user(level, place).is_none() || alternates())
}

/// The places of a tile that seems to be mistyped, and of one that shows it.
pub(crate) fn lookalikes(wheel: &[Text]) -> Option<[usize; 2]> {
    let place_of = |letter| wheel.iter().position(|tile| tile.contains(letter));
    let mut twins = TWINS.iter().filter_map(|&[a, b]| Some([place_of(a)?, place_of(b)?]));
    let scripts = CodePointMapData::<Script>::new();
    let mut found = [(0, 0); SIMILAR_SCRIPTS.len()];
    for (place, tile) in wheel.iter().enumerate() {
        for script in tile.chars().map(|c| scripts.get(c)) {
            if let Some(index) = SIMILAR_SCRIPTS.iter().position(|&other| other == script) {
                found[index] = (found[index].0 + 1, place);
            }
        }
    }
    found.sort_unstable();
    match found {
        [_, (1.., odd), (_, other)] => Some([odd, other]),
        _ => twins.next(),
    }
}

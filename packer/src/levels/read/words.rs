//! Spells a level's words with its wheel, and explains what cannot be spelled.

use super::{Column, rows::RawWord};
use crate::{
    diagnostics::{
        Diagnostic,
        checks::{AMBIGUOUS_SPELLING, BAD_VALUE, LIMIT, OFF_WHEEL},
        wording::{start_of, with_code_points},
    },
    levels::{
        Text,
        wheel::{
            LIST_SEPARATORS, Speller, SpellingError, TileKeys, derive_wheel, setting_that_spells,
            split_tiles,
        },
    },
};
use foldhash::{HashMap, HashSet};
use levelpack_runtime::{
    Role,
    pack_format::{MAX_SPELLING_BYTES, MAX_TILE_BYTES, MAX_TILES, TileIndices},
};

/// A word, its tiles, and how it is written if that is not as its tiles.
pub(super) type SpelledWord<'a> = (RawWord<'a>, TileIndices, Option<Text>);

/// Each word of these cells, in which `words` and `bonus` hold lists.
///
/// Spaces part words only in a list that has no other separator. In `BANY|A NY` they mark tiles,
/// and `TEA TIME|MEAT` is an error, since it may be two words or three.
pub(super) fn split_lists<'a>(
    lists: &[RawWord<'a>],
    wheel: Option<&[Text]>,
    keys: &TileKeys,
) -> Result<Vec<RawWord<'a>>, Diagnostic> {
    let speller =
        wheel.map(|wheel| storable(wheel).map(|()| Speller::sharing(wheel, keys))).transpose()?;
    let is_tile = |piece| match &speller {
        Some(speller) => speller.is_tile(piece),
        None => is_one_letter(piece),
    };
    let mut words = Vec::new();
    let mut seen = HashSet::default();
    words.extend(lists.iter().filter(|word| !word.cell.is_list));
    // Each of a level's rows may repeat its bonus words.
    for list in lists.iter().filter(|list| {
        list.cell.is_list && seen.insert((list.text, list.cell.role == Some(Role::Bonus)))
    }) {
        let count_before = words.len();
        let may_mark_tiles = list.text.contains(LIST_SEPARATORS);
        for item in list.text.split(LIST_SEPARATORS).map(str::trim) {
            let word = |text| list.with_text(text);
            if !may_mark_tiles || !item.contains(char::is_whitespace) {
                words.extend(item.split_whitespace().map(word));
            } else if item.split_whitespace().all(is_tile) {
                words.push(word(item));
            } else {
                return Err(phrase(word(item), wheel.is_some()));
            }
        }
        if words.len() == count_before && list.cell.role == Some(Role::Answer) {
            let problem = Diagnostic::new(BAD_VALUE, "the list has no word");
            return Err(problem.at_line(list.line()).in_column(Column::Words.name()));
        }
    }
    Ok(words)
}

fn is_one_letter(text: &str) -> bool {
    split_tiles(text).len() == 1
}

fn phrase(word: RawWord<'_>, has_wheel: bool) -> Diagnostic {
    let text = start_of(word.text);
    let pieces = Vec::from_iter(text.split_whitespace());
    let mut help = format!("write {} for one word", pieces.concat());
    if word.cell.is_list {
        help += &format!(", or {} for several", pieces.join("|"));
    }
    if !has_wheel {
        help += "; if these are tiles, give the wheel in a `letters` column";
    }
    let message =
        format!("the spaces in `{text}` may separate words or tiles, or belong to a phrase");
    Diagnostic::new(AMBIGUOUS_SPELLING, message).at_line(word.line()).with_help(help)
}

/// A word of a `bonus` list counts once, and not at all if the level has it otherwise.
pub(super) fn drop_repeated_bonus(words: &mut Vec<SpelledWord<'_>>) {
    let mut lines = HashMap::default();
    words.retain(|(word, indices, written)| {
        let is_bonus = word.cell.is_list && word.cell.role == Some(Role::Bonus);
        // Twice in one list is left to `duplicate-word`.
        let list = is_bonus.then_some(word.line());
        *lines.entry((*indices, written.clone())).or_insert(list) == list || !is_bonus
    });
}

/// The wheel, worked out from the words if none is given, and the words that it spells.
pub(super) fn spell<'a>(
    words: &[RawWord<'a>],
    wheel: Option<Vec<Text>>,
    keys: &TileKeys,
    problems: &mut Vec<Diagnostic>,
) -> Result<(Vec<Text>, Vec<SpelledWord<'a>>), Diagnostic> {
    let is_derived = wheel.is_none();
    let wheel = wheel.map_or_else(|| derived_wheel(words, keys), Ok)?;
    // A derived wheel has the tiles that a reader sees, though others of them may join to the same.
    let needs_marks = is_derived && wheel.iter().any(|tile| tile.chars().nth(1).is_some());
    storable(&wheel)?;
    let speller = Speller::sharing(&wheel, keys);
    let mut spelled = Vec::with_capacity(words.len());
    for word in words {
        let indices = match needs_marks {
            true => speller.read(&(split_tiles(word.text).join(" ") + " ")),
            false => speller.read(word.text),
        };
        match indices {
            Ok((tiles, written)) => spelled.push((*word, tiles, written)),
            Err(fault) => {
                problems.push(explain(fault, word.text, &wheel, keys).at_line(word.line()))
            }
        }
    }
    Ok((wheel, spelled))
}

fn derived_wheel(words: &[RawWord<'_>], keys: &TileKeys) -> Result<Vec<Text>, Diagnostic> {
    // Beside `word`, a `bonus` column of numbers or flags must not add tiles.
    let has_lists_only = words.iter().all(|word| word.cell.is_list);
    let words = words.iter().take_while(|word| has_lists_only || !word.cell.is_list);
    let is_phrase = |word: &&RawWord<'_>| {
        word.text.contains(char::is_whitespace) && !word.text.split_whitespace().all(is_one_letter)
    };
    if let Some(word) = words.clone().find(is_phrase) {
        return Err(phrase(*word, false));
    }
    let wheel = derive_wheel(words.map(|word| word.text), keys);
    let help = "there are no `letters`, so the wheel was derived from the words; crosswords without a wheel are not supported";
    storable(&wheel).map_err(|problem| problem.with_help(help))?;
    Ok(wheel)
}

fn storable(wheel: &[Text]) -> Result<(), Diagnostic> {
    let message = if wheel.len() > MAX_TILES {
        format!("the wheel needs more than {MAX_TILES} tiles")
    } else if wheel.iter().any(|tile| tile.len() > MAX_TILE_BYTES) {
        format!("a tile is longer than {MAX_TILE_BYTES} bytes")
    } else {
        return Ok(());
    };
    Err(Diagnostic::new(LIMIT, message))
}

fn explain(fault: SpellingError, word: &str, wheel: &[Text], keys: &TileKeys) -> Diagnostic {
    match fault {
        SpellingError::OffWheel(tile) => {
            let message = format!(
                "{} needs the tile {}, which the wheel lacks",
                start_of(word),
                with_code_points(&tile)
            );
            let tiles: Vec<_> = wheel.iter().map(|tile| with_code_points(tile)).collect();
            let mut help = format!("the wheel has {}", tiles.join(", "));
            if let Some(values) = setting_that_spells(word, &tile, wheel, keys) {
                let (key, flag) = match &values[..] {
                    [only] => (format!("\"{only}\""), only.clone()),
                    _ => (format!("[\"{}\"]", values.join("\", \"")), values.join(",")),
                };
                help += &format!(
                    "; to let letters share a tile, set same-tiles = {key} or pass --same-tiles {flag}"
                );
            }
            Diagnostic::new(OFF_WHEEL, message).with_help(help)
        }
        SpellingError::Ambiguous(ways) => {
            let marked = |way: &TileIndices| {
                let tiles: Vec<_> =
                    way.indices().map(|index| &*wheel[usize::from(index)]).collect();
                format!("`{}`", tiles.join(" "))
            };
            let ways: Vec<_> = ways.iter().filter(|way| way.len() > 1).map(marked).collect();
            let examples =
                if ways.is_empty() { String::new() } else { format!(": {}", ways.join(" or ")) };
            Diagnostic::new(
                AMBIGUOUS_SPELLING,
                format!("the wheel spells {word} in more than one way"),
            )
            .with_help(format!("put spaces between its tiles{examples}"))
        }
        SpellingError::TooLong => {
            let start = start_of(word);
            Diagnostic::new(
                LIMIT,
                format!(
                    "the word that starts {start} has more than {MAX_TILES} tiles or {MAX_SPELLING_BYTES} bytes"
                ),
            )
        }
    }
}

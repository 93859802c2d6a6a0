//! Packs a game with both codecs, and decodes it again.
//!
//! The input picks the habits of an invented game, and then edits single levels, so that the dense
//! model meets both what it has learned and what it has not.

#![no_main]

#[allow(dead_code, reason = "the packer's tests use the rest")]
#[path = "../../packer/tests/levels/invented.rs"]
mod invented;

use invented::{Grid, Habits, SCRIPTS, Sorting};
use levelpack::internals::levels::{Codec, LevelData, LevelSet, Text};
use levelpack_fuzz::{files, level_sets, packs};
use levelpack_runtime::{
    Direction, Level, Pack, Role, TextBuffer,
    pack_format::{Entry, MAX_TILE_BYTES, MAX_TILES, MAX_WORDS, TileIndices},
};
use libfuzzer_sys::arbitrary::{Result, Unstructured};

libfuzzer_sys::fuzz_target!(init: files::use_one_thread(), |input: &[u8]| {
    let Ok(set) = game(&mut Unstructured::new(input)) else {
        return;
    };
    for codec in Codec::ALL {
        let pack = Pack::open(level_sets::pack(&set, codec)).unwrap();
        for index in packs::some_indices(input, pack.len()) {
            let (level, expected) = (pack.level(index).unwrap(), &set.levels[index]);
            check_level(&level, expected);
            let alone = packs::on_its_own(&level).unwrap();
            check_level(&Level::from_bytes(&alone).unwrap(), expected);
        }
    }
});

fn check_level(level: &Level<'_>, expected: &LevelData) {
    assert_eq!(LevelData::decode(level).as_ref(), Ok(expected));
    let (mut narrow, mut wide) = (TextBuffer::new(), TextBuffer::new());
    assert_eq!(level.letters_text(&mut narrow), expected.wheel.concat());
    for (word, entry) in level.words().zip(&expected.words) {
        let text = expected.text(entry.tiles);
        assert_eq!(word.text(&mut narrow), text);
        assert_eq!(word.text_utf16(&mut wide), Vec::from_iter(text.encode_utf16()));
    }
}

fn game(choices: &mut Unstructured<'_>) -> Result<LevelSet> {
    use Sorting::*;
    // One game in 16 has a level or two of several parts.
    let is_large = choices.int_in_range(0..=15)? == 15;
    let habits = Habits {
        scripts: vec![choices.choose(&SCRIPTS)?],
        // Only the larger games keep a model, and they take a hundred times as long.
        levels: match choices.int_in_range(1..=12)? {
            few if is_large => few % 2 + 1,
            11 => 70,
            12 => 130,
            few => few,
        },
        largest_wheel: choices.int_in_range(1..=MAX_TILES)?,
        most_words: choices.int_in_range(1..=if is_large { MAX_WORDS } else { 24 })?,
        most_placed: if is_large { choices.int_in_range(0..=130)? } else { 8 },
        grid: *choices.choose(&[Grid::None, Grid::Crossword, Grid::Loose, Grid::Lawless])?,
        sorting: *choices.choose(&[Shuffled, ByLength, Backwards, ByCell, ByFrequency])?,
        sorts_wheel: choices.arbitrary()?,
        reuses_tiles: choices.arbitrary()?,
        has_extras: choices.arbitrary()?,
    };
    let mut set = invented::game(&habits, choices.arbitrary::<u8>()?.into());
    if habits.reuses_tiles && !habits.has_extras && choices.arbitrary()? {
        set.levels.iter_mut().for_each(make_spelling_bee);
    }
    let spellings = [text(choices)?, text(choices)?, text(choices)?];
    if is_large {
        invented::repeat_in_wider_grids(&mut set, 2);
    }
    while !choices.is_empty() {
        let index = choices.choose_index(set.levels.len())?;
        let id = text(choices)?;
        if !id.is_empty() && set.levels.iter().all(|level| level.id != id) {
            set.levels[index].id = id;
        }
        edit(&mut set.levels[index], choices)?;
    }
    set.levels.retain(|level| !level.words.is_empty());
    set.levels.iter_mut().for_each(|level| respell(level, &spellings));
    Ok(set)
}

/// Gives half of the words one of `texts` as its spelling, unless that text is empty.
fn respell(level: &mut LevelData, texts: &[Text]) {
    let spellings = level.words.iter().enumerate().map(|(index, word)| {
        let written = texts.get(index % (2 * texts.len()))?;
        (!written.is_empty() && *written != level.text(word.tiles)).then(|| written.clone())
    });
    level.spellings = spellings.collect();
}

/// Leaves long words that repeat tiles, all have the wheel's first, and lie in no grid.
fn make_spelling_bee(level: &mut LevelData) {
    let words = level.words.iter().map(|word| word.tiles);
    let words = words.filter(|word| word.indices().any(|index| index == 0));
    let lengthen = |word: TileIndices| {
        let mut tiles = word.indices().cycle().take(MAX_TILES.min(3 * word.len() - 1));
        let indices = tiles.try_fold(TileIndices::default(), TileIndices::pushed);
        Entry::new(indices.unwrap(), Direction::None, (0, 0), Role::Answer)
    };
    level.words = words.map(lengthen).collect();
    (level.width, level.height) = (0, 0);
}

fn text(choices: &mut Unstructured<'_>) -> Result<Text> {
    let length = choices.int_in_range(0..=MAX_TILE_BYTES / 3)?;
    let bytes = choices.bytes(length.min(choices.len()))?;
    Ok(String::from_utf8_lossy(bytes).into())
}

fn edit(level: &mut LevelData, choices: &mut Unstructured<'_>) -> Result<()> {
    match choices.int_in_range(0..=5)? {
        0 => (level.width, level.height) = choices.arbitrary()?,
        1 => rename_tile(level, choices)?,
        2 => {
            let values = level.attributes.iter_mut();
            for value in values.chain(level.word_attributes.last_mut()) {
                *value = text(choices)?;
            }
        }
        3 if !level.words.is_empty() => {
            let index = choices.choose_index(level.words.len())?;
            level.words[index] = word(level, choices)?;
        }
        4 if level.word_attributes.is_empty() && level.attributes.is_empty() => {
            let word = word(level, choices)?;
            let copies = choices.int_in_range(1..=40)?;
            level.words.extend(std::iter::repeat_n(word, copies));
            level.words.truncate(MAX_WORDS);
        }
        _ => level.words.reverse(),
    }
    Ok(())
}

/// Equal tiles stay equal and others stay apart, so that every spelling stays valid.
fn rename_tile(level: &mut LevelData, choices: &mut Unstructured<'_>) -> Result<()> {
    let (old, new) = (choices.choose(&level.wheel)?.clone(), text(choices)?);
    if !new.is_empty() && !level.wheel.contains(&new) {
        let equal = level.wheel.iter_mut().filter(|tile| **tile == old);
        equal.for_each(|tile| tile.clone_from(&new));
    }
    Ok(())
}

fn word(level: &LevelData, choices: &mut Unstructured<'_>) -> Result<Entry> {
    let mut indices = TileIndices::default();
    for _ in 0..choices.int_in_range(1..=MAX_TILES)? {
        let tile = choices.choose(&level.wheel)?;
        let first = level.wheel.iter().position(|other| other == tile).unwrap();
        indices = indices.pushed(first as u8).unwrap();
    }
    let direction = [Direction::None, Direction::Horizontal, Direction::Vertical];
    let direction = *choices.choose(&direction)?;
    let role = *choices.choose(&[Role::Answer, Role::Bonus])?;
    Ok(Entry::new(indices, direction, choices.arbitrary()?, role))
}

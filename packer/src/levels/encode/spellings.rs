//! Chooses the variants of each tile, and answers the runtime's questions about each word.

use super::ribbon::Equations;
use crate::levels::{LevelData, Text, wheel::align};
use foldhash::{HashMap, HashSet};
use levelpack_runtime::pack_format::{BitSink, Outline, Question, Spellings, TileIndices};
use std::cmp::Reverse;

/// One way to write a word's tiles, and the places that have it, as a level's index and a word's.
struct Form<'a> {
    pieces: Vec<&'a str>,
    places: Vec<(u32, u16)>,
}

/// The forms of each word that is respelled somewhere, under its tile numbers.
type Forms<'a> = HashMap<Vec<u16>, Vec<Form<'a>>>;

/// Writes the section, which is empty if every word is written as its tiles.
pub(super) fn write(sink: &mut dyn BitSink, levels: &[LevelData], outlines: &[Outline]) {
    if levels.iter().all(|level| level.spellings.is_empty()) {
        return;
    }
    let (forms, plain_words) = gather(levels, outlines);
    let variants = variants(&forms);
    let ranks: Vec<HashMap<&str, u32>> =
        variants.iter().map(|texts| texts.iter().copied().zip(0..).collect()).collect();

    let mut equations = Equations::default();
    plain_words.into_iter().for_each(|word| equations.add_number(word, 0));
    for (tiles, forms) in &forms {
        let (word, count) = (Question::about(tiles), forms.len() as u32);
        equations.add_number(word, count);
        for (choice, form) in (0..).zip(forms) {
            for &place in &form.places {
                equations.add_fixed(word.choice_at(place), choice, Question::choice_width(count));
            }
            for (position, (&tile, piece)) in tiles.iter().zip(&form.pieces).enumerate() {
                let ranks = &ranks[usize::from(tile)];
                if ranks.len() > 1 {
                    equations.add_number(word.variant_at(choice, position), ranks[piece]);
                }
            }
        }
    }
    let (starts, bits) = equations.solve();
    Spellings::write_hashed(
        sink,
        &Vec::from_iter(variants.iter().map(Vec::as_slice)),
        starts,
        &bits,
    );
}

/// The respelled words, and the first question about each of the others.
fn gather<'a>(levels: &'a [LevelData], outlines: &[Outline]) -> (Forms<'a>, HashSet<Question>) {
    let numbers = |word: TileIndices, outline: &Outline, tiles: &mut Vec<u16>| {
        tiles.clear();
        tiles.extend(word.indices().map(|index| outline.tiles[usize::from(index)]));
    };
    let (mut forms, mut tiles) = (Forms::default(), Vec::new());
    for (level, outline) in levels.iter().zip(outlines) {
        for (index, _) in level.spellings.iter() {
            numbers(level.words[index].tiles, outline, &mut tiles);
            forms.entry(tiles.clone()).or_default();
        }
    }
    let mut choices: HashMap<(Question, Option<&Text>), usize> = HashMap::default();
    let mut plain_words = HashSet::default();
    for (level_index, (level, outline)) in (0..).zip(levels.iter().zip(outlines)) {
        for (index, word) in level.words.iter().enumerate() {
            numbers(word.tiles, outline, &mut tiles);
            let question = Question::about(&tiles);
            let Some(known) = forms.get_mut(&tiles) else {
                plain_words.insert(question);
                continue;
            };
            let written = level.spellings.get(index);
            let choice = *choices.entry((question, written)).or_insert_with(|| {
                let own: Vec<&str> = level.tiles(word.tiles).collect();
                let pieces = written.map(|written| align(written, &own)).unwrap_or(own);
                known.push(Form { pieces, places: Vec::new() });
                known.len() - 1
            });
            known[choice].places.push((level_index, index as u16));
        }
    }
    (forms, plain_words)
}

/// What stands for each tile in the respelled words, the commonest first.
fn variants<'a>(forms: &Forms<'a>) -> Vec<Vec<&'a str>> {
    let mut counts: HashMap<(u16, &str), usize> = HashMap::default();
    for (tiles, forms) in forms {
        let pieces = forms.iter().flat_map(|form| tiles.iter().zip(&form.pieces));
        pieces.for_each(|(&tile, piece)| *counts.entry((tile, piece)).or_default() += 1);
    }
    let mut sorted = Vec::from_iter(counts);
    sorted.sort_unstable_by_key(|&((tile, piece), count)| (tile, Reverse(count), piece));
    let mut variants: Vec<Vec<&str>> = Vec::new();
    for ((tile, piece), _) in sorted {
        variants.resize_with(usize::from(tile) + 1, Vec::new);
        variants[usize::from(tile)].push(piece);
    }
    variants
}

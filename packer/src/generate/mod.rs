//! Playable crossword levels from a word list.
//!
//! The `word_list` goes into a `lexicon`, from which `wheels` are chosen along a `curve` of
//! difficulty. Each becomes a `level` with a `grid`. Every choice is made with integers and a
//! seeded stream, so the result is the same everywhere.

mod curve;
mod grid;
mod level;
mod lexicon;
mod random;
mod wheels;
mod word_list;

pub use curve::WHEEL_SIZES;

use crate::{
    diagnostics::{Check, Diagnostic, Diagnostics, Severity},
    inputs::has_extension,
    language::{Language, UNKNOWN_LANGUAGE},
    levels::{Blocklist, Blocklists, CsvWriter, LevelData, LevelSet, Schema, Text},
    output::{self, OUTPUT_NAME},
    terminal::{counted, grouped},
    text_file::{self, Encoding},
};
use icu_properties::{CodePointMapData, props::Script};
use level::Designer;
use lexicon::Lexicon;
use random::Random;
use rayon::prelude::*;
use std::{
    io,
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

/// The list cannot give as many levels as were asked for.
pub const TOO_FEW_WORDS: Check = Check::fatal("too-few-words");
/// An entry has a hyphen, an apostrophe, a digit or something else that is no letter.
pub const SKIPPED_WORD: Check = Check::new("skipped-word", Severity::Warning);
/// The list is alphabetical, so it does not tell which words are common.
pub const UNRANKED_WORDS: Check = Check::new("unranked-words", Severity::Warning);
/// Every check of word lists.
pub const CHECKS: &[Check] = &[TOO_FEW_WORDS, SKIPPED_WORD, UNRANKED_WORDS];

/// One thread makes this many levels in a row, remembering their words. It is part of the result.
const LEVELS_PER_TASK: usize = 250;

/// What levels to make.
#[derive(Clone, Debug)]
pub struct Plan {
    /// How many.
    pub levels: usize,
    /// Another seed gives other levels.
    pub seed: u64,
    /// The tiles on the first and the last wheel. Sizes outside [`WHEEL_SIZES`] are left out.
    pub tiles: RangeInclusive<usize>,
    /// The tiles of the shortest word. By default 3, or 2 where a tile is a syllable.
    pub shortest_word: Option<usize>,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            levels: 100,
            seed: 0,
            tiles: 4..=9,
            shortest_word: None,
        }
    }
}

/// How to turn a word list file into a level file.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// What levels to make.
    pub plan: Plan,
    /// The language, in place of the tag in the name of the list or the level file.
    pub language: Option<Language>,
    /// The encoding of files without a byte order mark, if it is not UTF-8.
    pub encoding: Option<&'static Encoding>,
    /// Files and folders of words to leave out.
    pub blocklists: Vec<PathBuf>,
}

/// Makes levels from the file `word_list`, and writes them to `csv`. If there is an error, nothing
/// is written and nothing is returned.
pub fn generate(
    word_list: &Path,
    csv: &Path,
    options: &Options,
    diagnostics: &mut Diagnostics,
) -> Option<LevelSet> {
    let text = diagnostics.take(text_file::read(word_list, options.encoding))?;
    diagnostics.take(check_destination(word_list, csv))?;
    let language = options
        .language
        .clone()
        .map_or_else(|| language_of(word_list, csv), Ok);
    let language = diagnostics.take(language)?;
    diagnostics.extend(language.country_warning());
    let blocklists = Blocklists::read(&options.blocklists, options.encoding, diagnostics);
    blocklists.report_unused([&language].into_iter(), diagnostics);

    let mut found = diagnostics.fork();
    let blocklist = blocklists.for_language(&language);
    let set = from_text(&text, &language, &blocklist, &options.plan, &mut found);
    found.place_in_file(word_list);
    diagnostics.merge(found);
    let set = set.filter(|_| !diagnostics.has_errors())?;
    let bytes = to_csv(&set).map_err(|error| Diagnostic::io("write", csv, &error));
    diagnostics.take(bytes.and_then(|bytes| output::write(csv, &bytes)))?;
    Some(set)
}

/// Makes levels from the text of a word list. `None` means that it cannot give enough.
pub fn from_text(
    word_list: &str,
    language: &Language,
    blocklist: &Blocklist,
    plan: &Plan,
    diagnostics: &mut Diagnostics,
) -> Option<LevelSet> {
    let sizes =
        *plan.tiles.start().max(WHEEL_SIZES.start())..=*plan.tiles.end().min(WHEEL_SIZES.end());
    let mut words = word_list::parse(word_list, language, blocklist, diagnostics);
    words.retain(|word| {
        let shortest = plan
            .shortest_word
            .unwrap_or_else(|| shortest_word_like(&word[0]));
        (shortest.max(2)..=*sizes.end()).contains(&word.len())
    });
    let lexicon = Lexicon::new(&words);
    let random = Random::new(plan.seed);
    let wheels = wheels::Chooser {
        lexicon: &lexicon,
        sizes,
        random,
    }
    .choose(plan.levels);
    if wheels.len() < plan.levels {
        diagnostics.push(too_few(words.len(), wheels.len(), plan.levels));
        return None;
    }
    let tasks = wheels.par_chunks(LEVELS_PER_TASK).enumerate();
    let levels: Vec<LevelData> = tasks
        .flat_map_iter(|(task, wheels)| {
            let mut designer = Designer::new(&lexicon, blocklist, random.branch([task as u32]));
            let numbers = task * LEVELS_PER_TASK + 1..;
            numbers
                .zip(wheels)
                .map(move |(number, wheel)| designer.level(number, wheel))
        })
        .collect();
    Some(LevelSet {
        language: language.clone(),
        schema: Schema::default(),
        levels,
    })
}

/// In an alphabet, words of two letters are mostly particles and abbreviations.
fn shortest_word_like(tile: &Text) -> usize {
    const ALPHABETS: [Script; 7] = [
        Script::Latin,
        Script::Cyrillic,
        Script::Greek,
        Script::Armenian,
        Script::Georgian,
        Script::Arabic,
        Script::Hebrew,
    ];
    let script = |c| CodePointMapData::<Script>::new().get(c);
    if tile.starts_with(|c| ALPHABETS.contains(&script(c))) {
        3
    } else {
        2
    }
}

/// Names such as `new.csv` and `top.txt` are the tags of rare languages, so a common one wins.
fn language_of(word_list: &Path, csv: &Path) -> Result<Language, Diagnostic> {
    let named = [csv, word_list].map(|path| Language::from_file_name(path).ok());
    let best = named.into_iter().flatten().min_by_key(|language| {
        (
            !language.is_common(),
            language.identifier().language.as_str().len(),
        )
    });
    best.ok_or_else(|| {
        Diagnostic::new(UNKNOWN_LANGUAGE, "neither file's name tells the language")
            .in_file(word_list)
            .with_help("write to a file such as en.csv, or pass --language TAG")
    })
}

fn check_destination(word_list: &Path, csv: &Path) -> Result<(), Diagnostic> {
    if has_extension(csv, &["xlsx", "xls", "ods"]) {
        let problem = Diagnostic::new(OUTPUT_NAME, "levels are written as CSV, not as a workbook");
        return Err(problem.in_file(csv).with_help("end the name with .csv"));
    }
    match (word_list.canonicalize(), csv.canonicalize()) {
        (Ok(input), Ok(output)) if input == output => {
            let problem = Diagnostic::new(OUTPUT_NAME, "the levels would replace the word list");
            Err(problem.in_file(csv).with_help("give -o another file"))
        }
        _ => Ok(()),
    }
}

fn too_few(words: usize, possible: usize, asked: usize) -> Diagnostic {
    let message = format!(
        "the list gives {}, not {}; it has {} of a length that can be used",
        counted(possible, "level"),
        grouped(asked),
        counted(words, "word"),
    );
    Diagnostic::new(TOO_FEW_WORDS, message).with_help(match possible {
        0 => "give a longer list, with one word on each line".to_owned(),
        _ => format!("add words, or pass --levels {possible}"),
    })
}

fn to_csv(set: &LevelSet) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut writer = CsvWriter::new(&mut bytes, &set.language, &set.schema)?;
    set.levels
        .iter()
        .try_for_each(|level| writer.write(level))?;
    writer.finish()?;
    Ok(bytes)
}

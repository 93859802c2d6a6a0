//! Any bytes as a level file or, in a `.txt` file that is no picture, as a word list, a dictionary and a block list.

#![no_main]

use levelpack::internals::{
    diagnostics::{Diagnostics, Policy, Severity},
    files::{language::Language, text_file},
    levels::{self, Codec, LevelOptions, LevelSet, Origin, SameTiles, Vocabulary, WordLists},
    tools::{
        generate::{self, Plan},
        show,
    },
};
use levelpack::{Column, Input};
use levelpack_fuzz::{files, level_sets};
use std::path::Path;

libfuzzer_sys::fuzz_target!(init: files::use_one_thread(), |input: &[u8]| {
    if let Some((name, content)) = files::split(input)
        && let Ok(language) = Language::from_file_name(Path::new(name))
    {
        match name.ends_with(".txt") && !name.ends_with("1.txt") {
            true => {
                read_dictionary(&language, content);
                read_word_list(&language, content);
            }
            false => read_levels(name, &language, content),
        }
    }
});

/// Allows all that can be allowed, so that odd levels get as far as a pack.
fn lenient() -> Policy {
    let mut policy = Policy::default();
    for check in levelpack::checks::ALL.iter().filter(|own| own.is_adjustable()) {
        policy.set(check.name(), Severity::Warning).unwrap();
    }
    policy
}

/// Letters share tiles in every language but English, so that seeds go both ways.
fn same_tiles(language: &Language) -> SameTiles {
    if language.to_string() == "en" { SameTiles::default() } else { SameTiles::usual() }
}

fn read_levels(name: &str, language: &Language, content: &[u8]) {
    let mut options = LevelOptions::default();
    if name.contains("up") {
        options.origin = Origin::BottomLeft;
    }
    if name.contains("packed") {
        options.pattern = "{y},{x},{word},{direction}".parse().ok();
    } else if name.contains("mapped") {
        (options.each, options.id) = ("*[]".parse().ok(), "{key}/{index}".parse().ok());
        let paths =
            [(Column::Word, "at.*.{key}"), (Column::X, "at.*[][1]"), (Column::Y, "at.*[][0]")];
        options.columns = paths.map(|(column, path)| (column, path.into())).into();
        options.crop = true;
    }
    options.same_tiles = same_tiles(language);
    if content.windows(4).any(|bytes| bytes == b"clue") {
        options.word_columns.push("clue".into());
    }
    let read = |content: &[u8]| -> Option<LevelSet> {
        let mut found = Diagnostics::new(lenient());
        let input = Input::bytes(name, content);
        let set = levels::read(&[input], language, &options, &Vocabulary::default(), &mut found);
        files::check_problems(&found, set.is_some(), content);
        set.map(|(set, _)| set)
    };
    let Some(set) = read(content) else { return };
    level_sets::pack(&set, Codec::Nibble);
    level_sets::check_unpacking(&set, &options.same_tiles, lenient());
    let level = &set.levels[0];
    assert!(!show::text(level, &set.schema, language).contains('\x1b'));
    assert!(!show::svg(level, language).contains("<script"));
    if let Some(resaved) = files::saved_on_windows(content) {
        assert_eq!(read(&resaved), Some(set), "Windows' form differs");
    }
}

fn vocabulary(options: &LevelOptions, language: &Language, found: &mut Diagnostics) -> Vocabulary {
    let cache = &mut Default::default();
    WordLists::read(options, [language].into_iter(), cache, found).for_language(language)
}

fn read_dictionary(language: &Language, content: &[u8]) {
    let dictionaries = vec![Input::bytes("all-words.txt", content)];
    let options = LevelOptions { dictionaries, ..LevelOptions::default() };
    let mut found = Diagnostics::new(lenient());
    let vocabulary = vocabulary(&options, language, &mut found);
    let input = Input::bytes("levels.csv", "level,letters,word\n1,A E É N Y NY S T,TEN");
    if let Some((set, _)) = levels::read(&[input], language, &options, &vocabulary, &mut found) {
        level_sets::check_unpacking(&set, &options.same_tiles, lenient());
    }
}

/// The list's last line is also the block list.
fn read_word_list(language: &Language, content: &[u8]) {
    let Ok(text) = std::str::from_utf8(content).map(text_file::unify_line_ends) else {
        return;
    };
    let mut found = Diagnostics::default();
    let blocked = Input::bytes("blocked-words.txt", text.lines().last().unwrap_or_default());
    let options = LevelOptions { blocklists: vec![blocked], ..LevelOptions::default() };
    let blocklist = vocabulary(&options, language, &mut found).blocklist;
    // Files with U+0000 are refused before their words are read.
    if found.has_errors() || text.contains('\0') {
        return;
    }
    let plan = Plan { levels: 2, same_tiles: same_tiles(language), ..Plan::default() };
    let set = generate::from_text(&text, language, &blocklist, &plan, &mut found);
    files::check_problems(&found, set.is_some(), content);
    let Some(set) = set else { return };
    assert_eq!(set.levels.len(), plan.levels);
    for level in &set.levels {
        let mut words = level.words.iter().map(|word| level.text(word.tiles));
        assert!(!words.any(|word| blocklist.contains(&word)));
    }
    level_sets::check_unpacking(&set, &plan.same_tiles, Policy::default());
}

//! Any bytes as a catalog, and as a build's manifest.

#![no_main]

use levelpack_fuzz::catalogs::{VALUES, read_message, valid};
use levelpack_runtime::{
    Catalog, Error, Game, StringId, catalog,
    game::{self, Manifest, format::MANIFEST_NAME},
};

/// Damage can claim a string for each byte, and a short run tries more files.
const STRINGS_READ: usize = 24;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    if file.starts_with(&game::format::ENVELOPE.magic) {
        read_manifest(file);
    } else if let Ok(catalog) = Catalog::open_trusted(file) {
        read_catalog(catalog);
    } else {
        assert!(Catalog::open(file).is_err());
    }
});

fn read_catalog(mut catalog: Catalog<&[u8]>) {
    valid(catalog.language());
    valid(catalog.language_name());
    assert!(catalog.part_sizes().all(|(name, _)| !name.is_empty()));
    assert!(catalog.len() <= catalog.as_bytes().len());
    assert_eq!(catalog.messages().len(), catalog.len());
    if let Some(first) = catalog.messages().next() {
        let past_the_end = StringId(first.id().0.wrapping_add(catalog.len() as u64));
        assert_eq!(catalog.message(past_the_end).err(), Some(Error::StaleId));
    }
    let turn = catalog.as_bytes().iter().fold(0, |sum, byte| sum ^ byte);
    catalog.show_keys(turn >= 192);
    let values = VALUES.into_iter().cycle().skip(turn.into());
    for (message, value) in catalog.messages().zip(values).take(STRINGS_READ) {
        read_message(&catalog, &message, value);
    }
}

/// A manifest cannot be opened without its checksum, so it is given the right one.
fn read_manifest(file: &[u8]) {
    let mut file = file.to_vec();
    game::format::ENVELOPE.seal(&mut file);
    let Ok(manifest) = Manifest::open(&file) else {
        return;
    };
    manifest.default_language().expect("`open` has read it");
    for language in manifest.languages().take(STRINGS_READ) {
        assert_eq!(manifest.language(language.index), Ok(language));
        let best = manifest.best_match(valid(language.tag)).unwrap();
        assert!(best.index <= language.index);
        // The name is free text, and so stands in for any locale that a device may report.
        if let Some(best) = manifest.best_match(valid(language.name)) {
            assert_eq!(manifest.language(best.index), Ok(best));
        }
        for file in language.files().take(STRINGS_READ) {
            valid(file.path);
            assert!(language.path(file.kind, valid(file.group)).is_some());
        }
    }
    switch_languages(&manifest, &file);
}

/// With no other file in storage, most switches fail, and must then change nothing.
fn switch_languages(manifest: &Manifest<&Vec<u8>>, file: &[u8]) {
    let mut empty_catalog = [0; catalog::format::Envelope::SIZE];
    catalog::format::ENVELOPE.seal(&mut empty_catalog);
    let files = [(MANIFEST_NAME, file), ("en.lcat", &empty_catalog)];
    let Ok(mut game) = Game::open(files.as_slice(), "zh_TW_#Hant") else {
        return;
    };
    for language in manifest.languages().take(STRINGS_READ) {
        let expected = match (game.language().index, game.switch(language.tag)) {
            (_, Ok(())) => manifest.best_match(language.tag).unwrap().index,
            (before, Err(_)) => before,
        };
        assert_eq!(game.language().index, expected);
        assert!(!matches!(game.open_levels("daily"), Ok(Some(_))));
        assert!(!matches!(game.open_strings("story"), Ok(Some(_))));
    }
}

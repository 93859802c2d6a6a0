//! Size, open time and decode time of Levelpack and its peers. `docs/benchmarks.md` has the method.

mod checksum;
mod compressors;
mod formats;
mod trial;

use formats::{
    flatbuffers::FlatBuffers,
    json::Json,
    levelpack::Levelpack,
    postcard::Postcard,
    rkyv::{FlatRkyv, Rkyv},
    sqlite::Sqlite,
    zstd::Zstd,
};
use levelpack::{
    diagnostics::{Diagnostics, Policy, Severity},
    levels::{self, Blocklist, LevelSet, ReadOptions},
    terminal::{Columns, counted, grouped},
};
use levelpack_benches::{duration_text, path_from};
use std::path::Path;
use trial::{Row, Trial};

type Run = fn(&mut Trial<'_>, &'static str) -> Row;

const FORMATS: &[(&str, Run)] = &[
    ("Levelpack nibble", |trial, name| {
        trial.run::<Levelpack<0, true>>(name)
    }),
    ("Levelpack nibble, trusted", |trial, name| {
        trial.run::<Levelpack<0, false>>(name)
    }),
    ("Levelpack dense", |trial, name| {
        trial.run::<Levelpack<1, true>>(name)
    }),
    ("FlatBuffers, verified", |trial, name| {
        trial.run::<FlatBuffers>(name)
    }),
    ("rkyv, checked", |trial, name| trial.run::<Rkyv<true>>(name)),
    ("rkyv, unchecked", |trial, name| {
        trial.run::<Rkyv<false>>(name)
    }),
    ("rkyv flattened, checked", |trial, name| {
        trial.run::<FlatRkyv<true>>(name)
    }),
    ("rkyv flattened, unchecked", |trial, name| {
        trial.run::<FlatRkyv<false>>(name)
    }),
    ("postcard", |trial, name| trial.run::<Postcard>(name)),
    ("zstd for each level", |trial, name| trial.run::<Zstd>(name)),
    ("SQLite", |trial, name| trial.run::<Sqlite>(name)),
    ("JSON", |trial, name| trial.run::<Json>(name)),
];

fn main() {
    let folder = path_from("LEVELS", "data-samples/levels");
    let sets = read_levels(&folder);
    let only = std::env::var("FORMATS").unwrap_or_default();
    let is_wanted = |name: &str| only.split('|').any(|part| name.contains(part));

    let mut trial = Trial::new(&sets);
    let formats = FORMATS.iter().filter(|(name, _)| is_wanted(name));
    let mut rows: Vec<_> = formats.map(|(name, run)| run(&mut trial, name)).collect();
    for compressor in compressors::WHOLE_FILE
        .into_iter()
        .filter(|(name, ..)| is_wanted(name))
    {
        rows.push(compressors::run(
            compressor,
            &sets,
            trial.typical(),
            &mut trial.stopwatch,
        ));
    }

    let levels = counted(sets.iter().map(|set| set.levels.len()).sum(), "level");
    println!(
        "\n{}: {levels} in {}",
        folder.display(),
        counted(sets.len(), "file")
    );
    println!(
        "\"open\" and \"one language\" are for {}.\n\n{}",
        trial.typical().language,
        table(&rows)
    );
}

/// Any game's levels will do, whatever its rules allow.
fn read_levels(folder: &Path) -> Vec<LevelSet> {
    let mut policy = Policy::default();
    for check in levels::checks::ALL
        .iter()
        .filter(|check| check.is_adjustable())
    {
        policy.set(check.name(), Severity::Allowed).unwrap();
    }
    let mut found = Diagnostics::new(policy);
    let (options, blocklist) = (ReadOptions::default(), Blocklist::default());
    let sets = levels::find_sources(&[folder.into()], None, &mut found)
        .iter()
        .filter_map(|source| {
            levels::read(
                &source.path,
                &source.language,
                &options,
                &blocklist,
                &mut found,
            )
        })
        .collect();
    assert!(!found.has_errors(), "{found}");
    sets
}

fn table(rows: &[Row]) -> Columns {
    let mut table = Columns::new(1);
    table.row([
        "format",
        "bytes",
        "deflated",
        "open",
        "UTF-8",
        "UTF-16",
        "every byte",
        "one language",
        "slowest",
    ]);
    for row in rows {
        let times = [
            row.open,
            row.utf8,
            row.utf16,
            row.every_byte,
            row.one_language,
            row.slowest,
        ];
        let sizes = [
            row.name.into(),
            grouped(row.bytes),
            grouped(row.deflated_bytes),
        ];
        table.row(sizes.into_iter().chain(times.map(duration_text)));
    }
    table
}

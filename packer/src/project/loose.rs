//! Checks files that are given without a project, and may be of either kind.

use super::{Build, PackSummary};
use crate::{
    diagnostics::Diagnostics,
    fonts::tiles,
    inputs::{self, Input, has_extension},
    levels::{self, Column},
    strings,
    table::{self, HeaderRule, Table},
};
use std::path::PathBuf;

/// Compiles level files and string files, and writes nothing. The result lists no languages.
pub fn check(
    paths: &[PathBuf],
    level_options: &levels::Options,
    string_options: &strings::Options,
    diagnostics: &mut Diagnostics,
) -> Build {
    let setup = strings::Setup::load(string_options, diagnostics);
    let (lists, string_inputs) = sort(paths, level_options, diagnostics);
    let mut packs = Vec::new();
    for list in lists {
        for pack in levels::compile(&list, level_options, diagnostics) {
            tiles::check(&pack, &setup.fonts, diagnostics);
            packs.push(PackSummary::of(&pack));
        }
    }
    let mut sets = strings::read_inputs(&string_inputs, string_options, diagnostics);
    let catalogs = strings::compile_sets(&mut sets, &setup, diagnostics).into_iter();
    Build {
        packs,
        catalogs: catalogs.map(|catalog| catalog.summary).collect(),
        ..Build::default()
    }
}

/// The lists of level files among `paths`, and the string files.
pub fn sort(
    paths: &[PathBuf],
    level_options: &levels::Options,
    diagnostics: &mut Diagnostics,
) -> (Vec<Vec<PathBuf>>, Vec<Input>) {
    let (mut level_paths, mut string_inputs, mut loose_levels) =
        (Vec::new(), Vec::new(), Vec::new());
    for path in paths {
        let mut found = diagnostics.fork();
        let all = inputs::find(std::slice::from_ref(path), strings::EXTENSIONS, &mut found);
        let (level_files, mut others): (Vec<_>, Vec<_>) = all
            .into_iter()
            .partition(|input| holds_levels(input, level_options));
        // Beside level files, these are block lists or an editor's own data.
        others.retain(|input| {
            level_files.is_empty() || !has_extension(&input.path, &["txt", "json"])
        });
        if others.is_empty() {
            level_paths.push(path.clone());
        } else {
            let mut kept = strings::find_inputs(std::slice::from_ref(path), diagnostics);
            kept.retain(|input| others.contains(input));
            string_inputs.extend(kept);
            loose_levels.extend(level_files.into_iter().map(|input| vec![input.path]));
        }
    }
    let lists = [level_paths]
        .into_iter()
        .chain(loose_levels)
        .filter(|list| !list.is_empty());
    (lists.collect(), string_inputs)
}

/// A table holds levels unless its first header row is one of strings.
fn holds_levels(input: &Input, options: &levels::Options) -> bool {
    if !has_extension(&input.path, table::EXTENSIONS) {
        return !has_extension(&input.path, strings::EXTENSIONS);
    }
    let names_words = |name: &str| {
        let renamed = options
            .read
            .renamed_columns
            .iter()
            .map(|(_, name)| name.as_str());
        let mut names = [Column::Word, Column::Words, Column::Letters]
            .map(Column::name)
            .into_iter()
            .map(|name| -> &str { name })
            .chain(renamed);
        names.any(|known| known.eq_ignore_ascii_case(name))
    };
    let rule = HeaderRule {
        matches: &|names| {
            names.iter().any(|name| names_words(name)) || strings::is_table_header(names, input)
        },
        help: "",
    };
    let header = Table::first_header(&input.path, options.read.encoding, &rule);
    header.is_none_or(|header| header.iter().any(|name| names_words(name)))
}

//! Works out the settings of a set of files, and tries them on all its levels with the checks of a build.

use super::{
    config::LevelSettings,
    language,
    letters::spread,
    mapping::{Mapping, disorder, picked_elsewhere},
    scan::Tree,
    sets::{SAMPLE_LEVELS, Set},
    survey::Content,
};
use crate::{
    diagnostics::{
        Check, Diagnostic, Diagnostics, MessageFormat, Policy, Severity,
        checks::{self, OFF_WHEEL, OUTSIDE_ANY_GRID, TILE_REUSE, UNMAPPED_COLUMN, VARYING_COLUMN},
        wording::listed,
    },
    files::language::Language,
    levels::{self, sources::FileKind},
    project::Project,
};
use rayon::prelude::*;
use std::collections::BTreeSet;

const MAX_ROUNDS: usize = 5;

/// What the checks of a build say of some settings.
pub(super) struct Outcome {
    /// How many levels could be put together.
    pub levels: usize,
    /// Each check that has errors, and their number.
    pub errors: Vec<(Check, usize)>,
    /// The first few of each.
    pub examples: Vec<Diagnostic>,
}

impl Outcome {
    fn count(&self, check: Check) -> usize {
        self.errors.iter().find(|own| own.0 == check).map_or(0, |own| own.1)
    }

    fn columns(&self, check: Check) -> Vec<String> {
        let problems = self.examples.iter().filter(|own| own.check == check);
        let mut columns = Vec::from_iter(problems.filter_map(|own| own.column.clone()));
        columns.sort();
        columns.dedup();
        columns
    }
}

pub(super) fn settings_of(
    set: &Set<'_>,
    language: (Language, &'static str),
    tree: &Tree,
) -> Option<(LevelSettings, Outcome)> {
    let mut settings = LevelSettings {
        kind: set.kind,
        paths: set.paths(tree),
        language,
        folder: None,
        each: set.site().each.clone(),
        mapping: Mapping::default(),
        word_columns: Vec::new(),
        has_same_tiles: false,
    };
    let (mapping, plain) = mappings_of(&settings)?;
    // A table with the usual header says all itself.
    if set.kind == FileKind::Table {
        let outcome = try_out(&settings, tree);
        if outcome.errors.is_empty() {
            settings.mapping = plain;
            return Some((settings, outcome));
        }
    }
    settings.mapping = mapping;
    let mut outcome = try_out(&settings, tree);
    for _ in 0..MAX_ROUNDS {
        if !mend(&mut settings, &outcome) {
            break;
        }
        outcome = try_out(&settings, tree);
    }
    if outcome.count(OFF_WHEEL) > 0 {
        settings.has_same_tiles = true;
        let other = try_out(&settings, tree);
        // One word in thousands is more likely a slip than a custom.
        let mended = outcome.count(OFF_WHEEL).saturating_sub(other.count(OFF_WHEEL));
        settings.has_same_tiles = mended > 0 && 500 * mended >= other.levels;
        if settings.has_same_tiles {
            outcome = other;
        }
    }
    Some((settings, outcome))
}

/// The mapping, and one that has no settings but what holds for the levels however they are read.
fn mappings_of(settings: &LevelSettings) -> Option<(Mapping, Mapping)> {
    let read = |input: &crate::Input| Some((input.name_in_folder(), Content::read(&input.path)?));
    let contents: Vec<_> = settings.paths.inputs.par_iter().filter_map(read).collect();
    let files: Vec<_> =
        contents.par_iter().filter_map(|(name, own)| Some((name.clone(), own.parse()?))).collect();
    let mut levels =
        Vec::from_iter(files.iter().flat_map(|(_, own)| settings.each.all(own.root())));
    levels.retain(|own| own.text().is_none() || settings.kind == FileKind::Picture);
    let sample = spread(levels.clone(), SAMPLE_LEVELS);
    let mut mapping = Mapping::of(&sample)?;
    mapping.choose_ids(&files, &settings.each, &sample);
    let mut plain = Mapping { answers: mapping.answers.clone(), ..Mapping::default() };
    plain.doubts.extend(disorder(&levels));
    plain
        .doubts
        .extend(files.iter().find_map(|own| picked_elsewhere(own.1.root(), &settings.each)));
    let declared = levels.iter().filter_map(|&level| language::declared(level, &settings.each));
    let languages = BTreeSet::from_iter(declared.map(|own| own.to_string()));
    if languages.len() > 1 {
        plain.open_questions.push(format!(
            "its levels are in several languages ({}), but a pack has one; give each its own file",
            listed(languages.into_iter(), 4)
        ));
    }
    mapping.doubts.extend_from_slice(&plain.doubts);
    mapping.open_questions.extend_from_slice(&plain.open_questions);
    Some((mapping, plain))
}

/// Changes what only the whole set could show to be wrong, and tells whether there was any.
fn mend(settings: &mut LevelSettings, outcome: &Outcome) -> bool {
    let mapping = &mut settings.mapping;
    let (unmapped, varying) = (outcome.columns(UNMAPPED_COLUMN), outcome.columns(VARYING_COLUMN));
    // In a small file, any name or title may happen to be made of the wheel's letters.
    let is_rare = settings.paths.inputs.len() > 10 * outcome.count(UNMAPPED_COLUMN);
    let is_label = |name: &String| super::names::suggests(name, super::names::LABELS);
    if !unmapped.is_empty() && (is_rare || unmapped.iter().all(is_label)) {
        mapping.kept.extend(unmapped);
    } else if !varying.is_empty() {
        settings.word_columns.extend(varying);
    } else if outcome.count(OUTSIDE_ANY_GRID) > 0
        && mapping.count_from == Some(1)
        && outcome.count(OUTSIDE_ANY_GRID) > outcome.levels / 100
    {
        mapping.count_from = Some(0);
    } else {
        return false;
    }
    true
}

/// Reads the settings from the very text that will be written.
fn try_out(settings: &LevelSettings, tree: &Tree) -> Outcome {
    let mut policy = Policy::default();
    for check in checks::ALL.iter().filter(|own| own.is_adjustable()) {
        if check.default_severity() != Severity::Error
            || *check == TILE_REUSE && settings.mapping.reuses_tiles
        {
            policy.set(check.name(), Severity::Allowed).expect("an adjustable check");
        }
    }
    let (mut found, mut count) = (Diagnostics::for_format(policy, MessageFormat::Human), 0);
    let project = found.take(Project::parse(&settings.table().text(&[]), &tree.root));
    for list in project.iter().flat_map(|own| &own.levels) {
        for source in levels::find_sources(&list.inputs, &list.options, &mut found) {
            let (inputs, language, words) = (&source.inputs, &source.language, &Default::default());
            let set = levels::read_sound_levels(inputs, language, &list.options, words, &mut found);
            count += set.map_or(0, |(set, _)| set.levels.len());
        }
    }
    let errors = found.totals().filter(|own| own.1 == Severity::Error);
    Outcome {
        levels: count,
        errors: errors.map(|own| (own.0, own.2)).collect(),
        examples: found.all().into(),
    }
}

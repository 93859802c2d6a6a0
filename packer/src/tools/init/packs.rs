//! Decides which sets of levels become packs, and says why.

use super::{
    config::{LevelSettings, Table, path_list},
    language, names,
    proof::{self, Outcome},
    scan::{Tree, shown, stem},
    sets::Set,
    summary::Summary,
    unread,
};
use crate::{
    diagnostics::wording::{counted, grouped, listed},
    files::{document::Step, language::Language},
    levels::Column,
};
use rayon::prelude::*;
use std::{cmp::Reverse, path::Path};

/// A `[[levels]]` table.
pub(super) struct Pack {
    pub table: Table,
    /// What is said above it.
    pub remarks: Vec<String>,
    /// Whether it is written as a comment, since it might build and be wrong.
    pub is_switched_off: bool,
    pub reuses_tiles: bool,
}

/// The packs, and whether some levels were left out for want of a language.
/// `has_unread_data` tells that the game seems to keep levels in a form that is not read.
pub(super) fn choose(
    mut sets: Vec<Set<'_>>,
    has_unread_data: bool,
    word_lists: &[&Path],
    tree: &Tree,
    summary: &mut Summary,
) -> (Vec<Pack>, bool) {
    sets.sort_by_cached_key(|set| {
        let (place, name) = (shown(set.place()), set.name());
        let is_named_so =
            names::suggests(stem(set.place()), names::LEVELS) && set.level_count() > 9;
        let is_aside = (is_left_over(set), names::suggests(&name, names::SIDE_LEVELS));
        (
            is_aside,
            !is_named_so,
            names::suggests(&place, &["list"]),
            Reverse(set.level_count()),
            set.place().iter().count(),
        )
    });
    let (mut chosen, mut lacks_language) = (Vec::<(Set<'_>, _)>::new(), false);
    for set in sets {
        let guessed =
            || Some((language::of_words(&set.sample_answers(tree))?, "A guess from the words."));
        let (name, levels) = (set.name(), counted(set.level_count(), "level"));
        let language = set.language.clone().or_else(guessed);
        let mut rivals = chosen.iter().filter(|(_, (rival, _)): &&(_, (Language, _))| {
            language.as_ref().is_none_or(|own| own.0 == *rival)
        });
        if let Some((first, _)) =
            rivals.clone().find(|own| set.repeats(&own.0) && set.place() != own.0.place())
        {
            let copy = format!("{name}: {levels}, which start as those of {} do", first.name());
            if set.place().starts_with(first.place()) && !is_left_over(&set) {
                summary.unsettled.push(format!(
                    "{copy}, are left out as a copy; if the game plays them too, take them out of `ignore-files`"
                ));
            } else {
                summary.passed_over.push(copy);
            }
        } else if (has_unread_data || rivals.next().is_some()) && is_left_over(&set) {
            summary
                .passed_over
                .push(format!("{name}: {levels}, named as if the game did not play them"));
        } else if let Some(language) = language {
            chosen.push((set, language));
        } else {
            summary.unsettled.push(format!(
                "{name}: nothing tells the language of its {levels}; `init --language TAG` would take them"
            ));
            lacks_language = true;
        }
    }
    let prove = |(set, language): &(Set<'_>, (Language, _))| {
        proof::settings_of(set, language.clone(), tree)
    };
    let proofs: Vec<_> = chosen.par_iter().with_max_len(1).map(prove).collect();
    let (mut packs, mut outputs) = (Vec::<Pack>::new(), Vec::new());
    for ((set, _), proof) in chosen.iter().zip(proofs) {
        let Some((mut settings, outcome)) = proof else {
            summary.unsettled.push(format!("{}: no one mapping fits all its levels", set.name()));
            continue;
        };
        let language = settings.language.0.clone();
        let mut folders = folder_names(set);
        settings.folder =
            folders.find(|own| !outputs.contains(&(language.clone(), own.clone()))).flatten();
        outputs.push((language, settings.folder.clone()));
        // `tile-reuse` is allowed for a whole project, so the first set that is built decides.
        let first = packs.iter().find(|own| !own.is_switched_off);
        if first.is_some_and(|own| own.reuses_tiles != settings.mapping.reuses_tiles) {
            let question = "only some of the game's sets of levels use a tile twice, but `tile-reuse` can only be allowed for all of a project";
            settings.mapping.open_questions.push(question.into());
        }
        packs.push(pack(set, &settings, &outcome, word_lists, tree, summary));
    }
    (packs, lacks_language)
}

fn is_left_over(set: &Set<'_>) -> bool {
    // A generator's word list may give each word with those that it spells.
    names::suggests(&shown(set.place()), names::LEFTOVERS)
        || names::suggests(stem(set.place()), &["wordlist", "dictionary"])
}

/// The folders that a set's pack could have, starting with none.
fn folder_names(set: &Set<'_>) -> impl Iterator<Item = Option<String>> {
    let mut words = names::words(&set.name());
    words.retain(|own| names::SIDE_LEVELS.contains(&own.as_str()));
    let field = set.site().each.steps().iter().rev().find_map(|step| match step {
        Step::Field(name) if !names::suggests(name, names::LEVELS) => Some(name.as_str()),
        _ => None,
    });
    let own = names::words(field.unwrap_or(stem(set.place()))).join("-");
    let name = words
        .pop()
        .or(Some(own).filter(|own| own.is_ascii() && !own.is_empty()))
        .unwrap_or("more".into());
    let numbered = (1..)
        .map(move |number| if number == 1 { name.clone() } else { format!("{name}-{number}") });
    [None].into_iter().chain(numbered.map(Some))
}

fn pack(
    set: &Set<'_>,
    settings: &LevelSettings,
    outcome: &Outcome,
    word_lists: &[&Path],
    tree: &Tree,
    summary: &mut Summary,
) -> Pack {
    let (name, mapping, mut table) = (set.name(), &settings.mapping, settings.table());
    let mut remarks = [&mapping.open_questions[..], &mapping.doubts].concat();
    remarks.extend(set.order_doubt.clone());
    if set.language.is_none() {
        remarks.push(format!("the language, {}, is a guess from the words", settings.language.0));
    }
    if settings.folder.is_some() && !names::suggests(&name, names::SIDE_LEVELS) {
        remarks.push("the language has other levels too; if the game plays these first, move `folder` to those".into());
    }
    if let Some(example) = outcome.examples.first() {
        let counts = outcome
            .errors
            .iter()
            .map(|(check, count)| format!("{} {}", grouped(*count), check.name()));
        let example = tree.describe(example);
        remarks.push(format!(
            "the checks find errors that stop a build ({}), such as {example}",
            listed(counts, 5)
        ));
    }
    if !mapping.has(Column::Bonus)
        && !mapping.reuses_tiles
        && !mapping.columns.is_empty()
        && settings.folder.is_none()
        && let Some(list) = unread::dictionary_for(&mapping.answers, word_lists, tree)
    {
        let shortest =
            mapping.answers.iter().map(|own| own.chars().count()).filter(|&own| own > 1).min();
        table.set("# dictionaries", path_list(&[list.into()]), "The levels have no bonus words. If the game takes them from this list, switch these on.");
        table.set("# shortest-word", shortest.unwrap_or(3).min(3), "");
        remarks.push(format!(
            "if the game takes its bonus words from {}, switch on `dictionaries`",
            shown(list)
        ));
    }
    // The faults of other levels must not keep the main ones from building.
    let is_switched_off = !mapping.open_questions.is_empty()
        || settings.folder.is_some() && !outcome.errors.is_empty();
    if is_switched_off {
        let faulty = if mapping.open_questions.is_empty() { "the levels" } else { "it" };
        remarks.push(format!(
            "its table is written as a comment; put {faulty} right, and take away the `#`"
        ));
    } else {
        let folder = settings.folder.as_ref().map(|own| format!("{own}/")).unwrap_or_default();
        let count = if outcome.errors.is_empty() { outcome.levels } else { set.level_count() };
        let (levels, pack) = (counted(count, "level"), settings.language.0.file_stem());
        summary.took.push(format!("{name}: {levels}, for {folder}{pack}.lpak"));
    }
    summary.unsettled.extend(remarks.iter().map(|own| format!("{name}: {own}")));
    let remarks = remarks.iter().map(|own| format!("To check: {own}.")).collect();
    Pack { table, remarks, is_switched_off, reuses_tiles: mapping.reuses_tiles }
}

//! Compares translations with their source.

mod markup;

use super::{
    StringSet, Text, Translation,
    checks::{
        BROKEN_SOURCE, BROKEN_TRANSLATION, MISSING_ARGUMENT, MISSING_PLURAL_FORM, UNKNOWN_KEY,
        UNKNOWN_PLURAL_RULES,
    },
    message::{self, Choice, ChoiceKind, Part, Selector},
    plurals::{self, Rules},
};
use crate::{diagnostics::Diagnostics, language::Language};
use foldhash::HashSet;
use rayon::prelude::*;
use std::collections::BTreeSet;

/// Counts that a game commonly shows. French has a form for millions, which few translators give.
const EVERYDAY_COUNTS: u64 = 200;

/// Reports the faults of every text, and takes out broken translations and unknown keys.
pub fn check(set: &mut StringSet, diagnostics: &mut Diagnostics) {
    let mut found = diagnostics.fork();
    check_by_key(set, &mut found);
    let mut problems = found.all().to_vec();
    problems.sort_by(|a, b| (&a.file, a.line).cmp(&(&b.file, b.line)));
    diagnostics.extend(problems);
}

fn check_by_key(set: &mut StringSet, diagnostics: &mut Diagnostics) {
    let Some((source, translations)) = set.translations.split_first_mut() else {
        return;
    };
    let forms = Forms::of(&source.language);
    for (key, text) in &source.texts {
        match fault_of(text, source) {
            Some(fault) => diagnostics.push(source.problem(key, BROKEN_SOURCE, fault)),
            None => forms.check(source, key, text, diagnostics),
        }
    }
    remove_unknown_keys(source, translations, diagnostics);
    let check_one = |translation: &mut Translation| {
        let mut found = diagnostics.fork();
        check_translation(translation, source, &mut found);
        found
    };
    let found: Vec<_> = translations.par_iter_mut().map(check_one).collect();
    found.into_iter().for_each(|found| diagnostics.merge(found));
}

fn remove_unknown_keys(
    source: &Translation,
    translations: &mut [Translation],
    diagnostics: &mut Diagnostics,
) {
    let mut reported = HashSet::default();
    for Translation { language, texts } in translations {
        let mut original_of = source.in_order();
        texts.retain(|key, text| {
            let is_known = original_of(key).is_some();
            // One warning does for a table's whole row.
            if !is_known && reported.insert((key.clone(), text.place.clone())) {
                let message = format!("{} has no such key, so it is left out", source.language);
                let problem = text.place.problem(UNKNOWN_KEY, message).for_key(key);
                let help = "correct the key, delete it, or give it a source text";
                diagnostics.push(problem.in_language(&language).with_help(help));
            }
            is_known
        });
    }
}

fn check_translation(
    translation: &mut Translation,
    source: &Translation,
    diagnostics: &mut Diagnostics,
) {
    let forms = Forms::of(&translation.language);
    let (mut broken, mut original_of) = (Vec::new(), source.in_order());
    for (key, text) in &translation.texts {
        let Some(original) = original_of(key).filter(|original| original.parsed.is_ok()) else {
            continue;
        };
        let (expected, used) = (arguments_of(original, source), arguments_of(text, source));
        if let Some(fault) = fault_of(text, source).or_else(|| stray_argument(&used, &expected)) {
            let problem = translation.problem(key, BROKEN_TRANSLATION, fault);
            let help = format!(
                "it falls back until this is fixed; the source is `{}`",
                excerpt(original)
            );
            diagnostics.push(problem.with_help(help));
            broken.push(key.clone());
            continue;
        }
        if used != expected {
            let message = format!("it leaves out {}", in_braces(expected.difference(&used)));
            let problem = translation.problem(key, MISSING_ARGUMENT, message);
            diagnostics.push(problem.with_help(format!("the source is `{}`", excerpt(original))));
        }
        forms.check(translation, key, text, diagnostics);
        for (check, message) in markup::differences(original, text) {
            diagnostics.push(translation.problem(key, check, message));
        }
    }
    for key in broken {
        translation.texts.remove(&key);
    }
}

fn fault_of(text: &Text, source: &Translation) -> Option<String> {
    let mut references = message::references(text.parts()).into_iter();
    let unknown = references.find(|key| !source.texts.contains_key(*key));
    let unknown = unknown.map(|key| format!("`{{@{key}}}` names no key of this catalog"));
    text.parsed.as_ref().err().cloned().or(unknown)
}

/// A text's own arguments, and those of the source messages that it pulls in.
fn arguments_of<'a>(text: &'a Text, source: &'a Translation) -> BTreeSet<&'a str> {
    let mut names = message::arguments(text.parts());
    let mut seen = message::references(text.parts());
    let mut waiting = Vec::from_iter(seen.iter().copied());
    while let Some(key) = waiting.pop() {
        let parts = source.texts.get(key).map_or(&[][..], Text::parts);
        names.extend(message::arguments(parts));
        waiting.extend(
            message::references(parts)
                .into_iter()
                .filter(|key| seen.insert(key)),
        );
    }
    names
}

fn stray_argument(used: &BTreeSet<&str>, expected: &BTreeSet<&str>) -> Option<String> {
    (!used.is_subset(expected)).then(|| {
        let stray = in_braces(used.difference(expected));
        format!("the source has no argument {stray}; names in braces stay as they are there")
    })
}

fn in_braces<'a>(names: impl Iterator<Item = &'a &'a str>) -> String {
    let names: Vec<_> = names.map(|name| format!("`{{{name}}}`")).collect();
    names.join(", ")
}

fn excerpt(text: &Text) -> String {
    crate::terminal::excerpt(&text.pattern, 100)
}

/// The category of each everyday count and rank in a language.
struct Forms {
    cardinals: Vec<u8>,
    ordinals: Vec<u8>,
    are_known: bool,
}

impl Forms {
    fn of(language: &Language) -> Self {
        let [cardinals, ordinals] = [ChoiceKind::Cardinal, ChoiceKind::Ordinal].map(|kind| {
            let rules = Rules::new(language, kind);
            (0..EVERYDAY_COUNTS)
                .map(|count| rules.category(count))
                .collect()
        });
        Self {
            cardinals,
            ordinals,
            are_known: plurals::are_known(language),
        }
    }

    fn check(
        &self,
        translation: &Translation,
        key: &str,
        text: &Text,
        diagnostics: &mut Diagnostics,
    ) {
        let (mut lacking, mut has_categories) = (BTreeSet::new(), false);
        message::walk(text.parts(), &mut |part| {
            if let Part::Choice(choice) = part {
                lacking.extend(self.lacking(choice));
                has_categories |= (choice.branches.iter())
                    .any(|(selector, _)| matches!(selector, Selector::Category(_)));
            }
        });
        if has_categories && !self.are_known {
            let message =
                "this language's plural rules are not known, so every number takes `other`";
            let problem = translation.problem(key, UNKNOWN_PLURAL_RULES, message);
            diagnostics.push(problem.with_help("use exact branches, such as `=1`"));
        }
        if !lacking.is_empty() {
            let forms = Vec::from_iter(lacking).join(" or ");
            let problem = translation.problem(
                key,
                MISSING_PLURAL_FORM,
                format!("it has no branch {forms}"),
            );
            diagnostics.push(problem.with_help("add it; such numbers now take `other`"));
        }
    }

    /// Each form that the choice lacks, with a number that needs it.
    fn lacking(&self, choice: &Choice) -> Vec<String> {
        let categories = match choice.kind {
            ChoiceKind::Cardinal => &self.cardinals,
            ChoiceKind::Ordinal => &self.ordinals,
            ChoiceKind::Select => return Vec::new(),
        };
        let has = |selector: &Selector| choice.branch(selector).is_some();
        let (mut seen, mut lacking) = (0_u8, Vec::new());
        for (count, &category) in (0_u64..).zip(categories) {
            let number = count.saturating_add(choice.offset);
            if seen & 1 << category == 0 && !has(&Selector::Exact(number)) {
                seen |= 1 << category;
                let form = Selector::of_category(category);
                lacking.extend((!has(&form)).then(|| format!("`{form}` (as for {number})")));
            }
        }
        lacking
    }
}

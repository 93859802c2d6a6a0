//! Picks each key's text for a language, and fills in its references.

use super::{
    StringSet, Text, Translation,
    checks::{INCOMPLETE_SCENE, REFERENCE_CYCLE, STRINGS_LIMIT},
    message::{self, Part},
};
use crate::{
    diagnostics::Diagnostics,
    language::Language,
    terminal::{counted, grouped},
};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
};

/// Without a limit, a few references that each pull in the next twice would fill the memory.
const MAX_INCLUDED_BYTES: usize = 1 << 16;
const MAX_REFERENCE_DEPTH: usize = 32;

/// Every string as one language shows it.
#[derive(Clone, Debug)]
pub struct Resolved<'a> {
    /// The language.
    pub language: &'a Language,
    /// One for each key of the source, sorted by key.
    pub texts: Vec<ResolvedText<'a>>,
    /// Where they come from.
    pub coverage: Coverage,
}

/// A string after fallback, with no reference left in it.
#[derive(Clone, Debug)]
pub struct ResolvedText<'a> {
    /// Its key.
    pub key: &'a str,
    /// The language that it is really in.
    pub language: &'a Language,
    /// The text that it was made from.
    pub origin: &'a Text,
    /// In ICU syntax.
    pub pattern: Cow<'a, str>,
    /// The same, parsed.
    pub parts: Cow<'a, [Part]>,
}

/// How many of a catalog's strings come from where.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Coverage {
    /// From its own language.
    pub own: usize,
    /// From another form of it, as `fr-CH` takes from `fr`.
    pub inherited: usize,
    /// From the source, for want of a translation.
    pub missing: usize,
}

impl Coverage {
    /// All the strings.
    pub fn total(self) -> usize {
        self.own + self.inherited + self.missing
    }

    /// The share that is not missing, rounded down so that 100 means all.
    pub fn percent(self) -> usize {
        ((self.own + self.inherited) * 100)
            .checked_div(self.total())
            .unwrap_or(100)
    }
}

/// Each language of a set that has been [`check`](super::check())ed.
pub fn resolve<'a>(set: &'a StringSet, diagnostics: &mut Diagnostics) -> Vec<Resolved<'a>> {
    let resolve_one = |chain: Vec<&'a Translation>| {
        let (own, mut found) = (chain[0], diagnostics.fork());
        let (picks, coverage) = pick(set, &chain, &mut found);
        let texts = Expansion::run(&own.language, &picks, &mut found);
        let language = &own.language;
        (
            Resolved {
                language,
                texts,
                coverage,
            },
            found,
        )
    };
    let all: Vec<_> = chains(set).into_par_iter().map(resolve_one).collect();
    let (resolved, found): (Vec<_>, Vec<_>) = all.into_iter().unzip();
    found.into_iter().for_each(|found| diagnostics.merge(found));
    resolved
}

/// For each language, the translations that a text may come from without counting as missing: its
/// own, then its parents'.
pub(crate) fn chains(set: &StringSet) -> Vec<Vec<&Translation>> {
    let lineages: Vec<_> = (set.translations.iter())
        .map(|other| other.language.lineage())
        .collect();
    let all = || set.translations.iter().zip(&lineages);
    let mut chains = Vec::new();
    for (own, ancestors) in all() {
        let mut chain = vec![own];
        for ancestor in ancestors {
            let parents = all().filter(|(_, lineage)| lineage.first() == Some(ancestor));
            chain.extend(parents.map(|(parent, _)| parent));
        }
        if own.language.is_written_like(&set.source().language) {
            chain.push(set.source());
        }
        chains.push(chain);
    }
    chains
}

/// A key, and the translation that gives its text.
type Pick<'a> = (&'a str, &'a Translation, &'a Text);

/// A key of the source, and what a language has for it.
struct Offer<'a> {
    key: &'a str,
    scene: Option<&'a str>,
    original: &'a Text,
    translated: Option<(&'a Translation, &'a Text)>,
}

/// Takes each key from the first of `chain` that has it, or else from the source.
fn pick<'a>(
    set: &'a StringSet,
    chain: &[&'a Translation],
    diagnostics: &mut Diagnostics,
) -> (Vec<Pick<'a>>, Coverage) {
    let (source, own) = (set.source(), &chain[0].language);
    let mut finders: Vec<_> = chain.iter().map(|from| (*from, from.in_order())).collect();
    let offer = |(key, original): (&'a String, _)| Offer {
        key,
        scene: set.scene_of(key),
        original,
        translated: finders
            .iter_mut()
            .find_map(|(from, find)| Some((*from, find(key)?))),
    };
    let offers: Vec<_> = source.texts.iter().map(offer).collect();
    let held_back = incomplete_scenes(&offers, source, own, diagnostics);
    let mut coverage = Coverage::default();
    let picks = offers.into_iter().map(|offer| {
        let is_held_back = offer.scene.is_some_and(|scene| held_back.contains(scene));
        let found = offer.translated.filter(|_| !is_held_back);
        match found {
            Some((from, _)) if from.language == *own => coverage.own += 1,
            Some(_) => coverage.inherited += 1,
            None => coverage.missing += 1,
        }
        let (from, text) = found.unwrap_or((source, offer.original));
        (offer.key, from, text)
    });
    (picks.collect(), coverage)
}

/// The scenes that are translated in part, each of which is reported.
fn incomplete_scenes<'a>(
    offers: &[Offer<'a>],
    source: &Translation,
    own: &Language,
    diagnostics: &mut Diagnostics,
) -> BTreeSet<&'a str> {
    let mut scenes = BTreeMap::<&str, (Vec<&str>, usize)>::new();
    for (offer, scene) in offers
        .iter()
        .filter_map(|offer| Some((offer, offer.scene?)))
    {
        let (gaps, done) = scenes.entry(scene).or_default();
        match offer.translated {
            Some(_) => *done += 1,
            None if offer.original.needs_translation() => gaps.push(offer.key),
            None => {}
        }
    }
    scenes.retain(|_, (gaps, done)| !gaps.is_empty() && *done > 0);
    for (scene, (gaps, done)) in &scenes {
        let message = format!(
            "this is not translated, so all of scene `{scene}` is shown in {} ({} missing, {} unused)",
            source.language,
            counted(gaps.len(), "text"),
            counted(*done, "translation"),
        );
        diagnostics.push(
            source
                .problem(gaps[0], INCOMPLETE_SCENE, message)
                .in_language(own),
        );
    }
    scenes.into_keys().collect()
}

/// Fills in references, each message once.
struct Expansion<'a, 'r> {
    language: &'a Language,
    picks: &'r [Pick<'a>],
    /// Each finished text, with the length of its longest chain of references.
    done: Vec<Option<(ResolvedText<'a>, usize)>>,
    path: Vec<usize>,
    diagnostics: &'r mut Diagnostics,
}

impl<'a, 'r> Expansion<'a, 'r> {
    fn run(
        language: &'a Language,
        picks: &'r [Pick<'a>],
        diagnostics: &'r mut Diagnostics,
    ) -> Vec<ResolvedText<'a>> {
        let (done, path) = (vec![None; picks.len()], Vec::new());
        let mut expansion = Self {
            language,
            picks,
            done,
            path,
            diagnostics,
        };
        (0..picks.len()).for_each(|position| expansion.finish(position));
        expansion
            .done
            .into_iter()
            .flatten()
            .map(|(text, _)| text)
            .collect()
    }

    fn finish(&mut self, position: usize) {
        if self.done[position].is_some() {
            return;
        }
        let (key, from, origin) = self.picks[position];
        let mut text = ResolvedText {
            key,
            language: &from.language,
            origin,
            pattern: origin.pattern.as_str().into(),
            parts: origin.parts().into(),
        };
        let mut depth = 0;
        if !message::references(&text.parts).is_empty() {
            self.path.push(position);
            depth = self.include_all(text.parts.to_mut());
            self.path.pop();
            text.pattern = message::print(&text.parts).into();
        }
        self.done[position] = Some((text, depth));
    }

    /// A reference that cannot be followed is reported, and becomes empty text.
    fn include_all(&mut self, parts: &mut [Part]) -> usize {
        let (mut bytes, mut depth, mut is_too_much) = (0, 0, self.path.len() > MAX_REFERENCE_DEPTH);
        message::walk_mut(parts, &mut |part| {
            let Part::Reference(key) = part else { return };
            let target = self
                .picks
                .binary_search_by_key(&key.as_str(), |pick| pick.0);
            *part = Part::Text(String::new());
            let Some(target) = target
                .ok()
                .filter(|&target| !is_too_much && !self.closes_cycle(target))
            else {
                return;
            };
            self.finish(target);
            if let Some((text, below)) = &self.done[target] {
                // Parts count too, since empty texts multiply like any others.
                message::walk(&text.parts, &mut |_| bytes += 1);
                (bytes, depth) = (bytes + text.pattern.len(), depth.max(below + 1));
                is_too_much = bytes > MAX_INCLUDED_BYTES || depth > MAX_REFERENCE_DEPTH;
                *part = Part::Included(text.language.clone(), text.parts.to_vec());
            }
        });
        if is_too_much {
            let limit = grouped(MAX_INCLUDED_BYTES);
            let message = format!(
                "its references pull in more than {limit} bytes, or go more than {MAX_REFERENCE_DEPTH} deep"
            );
            let (key, from, _) = self.picks[self.path[self.path.len() - 1]];
            self.diagnostics
                .push(from.problem(key, STRINGS_LIMIT, message));
            parts.fill(Part::Text(String::new()));
            return 0;
        }
        depth
    }

    fn closes_cycle(&mut self, target: usize) -> bool {
        let Some(start) = self.path.iter().position(|&position| position == target) else {
            return false;
        };
        let cycle = || {
            self.path[start..]
                .iter()
                .map(|&position| self.picks[position])
        };
        // A cycle among another language's texts is reported with that language.
        if let Some((key, from, _)) = cycle().find(|(_, from, _)| from.language == *self.language) {
            let keys: Vec<_> = cycle()
                .map(|pick| pick.0)
                .chain([self.picks[target].0])
                .collect();
            let message = format!("references form a cycle: {}", keys.join(" -> "));
            self.diagnostics
                .push(from.problem(key, REFERENCE_CYCLE, message));
        }
        true
    }
}

//! Words that no level may hold.

use super::{
    checks::UNUSED_BLOCKLIST,
    wheel::{LIST_SEPARATORS, crossword_form},
};
use crate::{
    diagnostics::{Diagnostic, Diagnostics},
    inputs,
    language::Language,
    table::unpadded,
    text_file::{self, Encoding},
};
use foldhash::{HashMap, HashSet};
use std::{
    hash::Hash,
    path::PathBuf,
    sync::{Arc, Mutex, OnceLock},
};
use xxhash_rust::xxh3::Xxh3;

/// Block list files: a word on each line, and comments after `#`.
///
/// A file named for a language (`de.txt`) holds for that language. Any other holds for all.
#[derive(Debug, Default)]
pub struct Blocklists {
    files: Vec<ListFile>,
    fingerprint: u128,
    /// By tag, since a language may have thousands of level files.
    prepared: Mutex<HashMap<String, Arc<OnceLock<Blocklist>>>>,
}

#[derive(Clone, Debug)]
struct ListFile {
    path: PathBuf,
    /// As opposed to found in a folder, which may well hold lists for other games' languages.
    was_named: bool,
    language: Option<Language>,
    text: String,
}

impl ListFile {
    /// A list may come from a spreadsheet. Blocking a cell too many is safer than missing a word.
    fn words(&self) -> impl Iterator<Item = &str> {
        let lines = self.text.lines().filter_map(|line| line.split('#').next());
        let cells =
            lines.flat_map(|line| line.split(|c| c == '\t' || LIST_SEPARATORS.contains(&c)));
        let words = cells.map(|cell| unpadded(cell).trim_matches('"'));
        words.filter(|word| !word.is_empty())
    }

    /// `pt.txt` holds for `pt-BR`, but not the other way round.
    fn holds_for(&self, language: &Language) -> bool {
        self.language.as_ref().is_none_or(|own| {
            let (own, other) = (own.identifier(), language.identifier());
            own.language == other.language
                && own.script.is_none_or(|script| other.script == Some(script))
                && own.region.is_none_or(|region| other.region == Some(region))
        })
    }
}

impl Blocklists {
    /// Reads files, and the `.txt` files of folders.
    pub fn read(
        paths: &[PathBuf],
        encoding: Option<&'static Encoding>,
        found: &mut Diagnostics,
    ) -> Self {
        let inputs = inputs::find(paths, &["txt"], found);
        let files = inputs.into_iter().filter_map(|inputs::Input { path, .. }| {
            Some(ListFile {
                text: found.take(text_file::read(&path, encoding))?,
                // `bad.txt` is more likely meant for all than for a rare language with that tag.
                language: Language::from_file_name(&path)
                    .ok()
                    .filter(Language::is_common),
                was_named: paths.contains(&path),
                path,
            })
        });
        let files: Vec<_> = files.collect();
        let mut hash = Xxh3::new();
        for file in &files {
            (file.path.file_name(), &file.text).hash(&mut hash);
        }
        Self {
            files,
            fingerprint: hash.digest128(),
            ..Self::default()
        }
    }

    /// Changes whenever the blocked words might.
    pub(crate) fn fingerprint(&self) -> u128 {
        self.fingerprint
    }

    /// The words that are blocked in `language`.
    pub fn for_language(&self, language: &Language) -> Blocklist {
        let mut prepared = self.prepared.lock().expect("no holder panics");
        let list = prepared.entry(language.to_string()).or_default().clone();
        drop(prepared);
        list.get_or_init(|| self.prepare(language)).clone()
    }

    fn prepare(&self, language: &Language) -> Blocklist {
        let files = self.files.iter().filter(|file| file.holds_for(language));
        let words = files.flat_map(ListFile::words);
        let words = words.map(|word| key(word, language)).collect();
        Blocklist(Some((Arc::new(words), language.clone())))
    }

    /// Warns of each list that was given by name, and is empty or holds for none of `languages`.
    pub fn report_unused<'a>(
        &self,
        languages: impl Iterator<Item = &'a Language> + Clone,
        found: &mut Diagnostics,
    ) {
        for file in self.files.iter().filter(|file| file.was_named) {
            if file.words().next().is_none() {
                let problem = Diagnostic::new(UNUSED_BLOCKLIST, "this list has no word");
                found.push(problem.in_file(&file.path));
            } else if let Some(own) = &file.language
                && !languages.clone().any(|language| file.holds_for(language))
            {
                let message = format!(
                    "by its name this list is for `{own}`, and no input is in that language"
                );
                let help = "a list with no language tag in its name holds for every language";
                found.push(
                    Diagnostic::new(UNUSED_BLOCKLIST, message)
                        .in_file(&file.path)
                        .with_help(help),
                );
            }
        }
    }
}

fn key(word: &str, language: &Language) -> String {
    let mut key = crossword_form(word, language);
    key.retain(|c| !c.is_whitespace());
    key
}

/// One language's blocked words. The default blocks none.
#[derive(Clone, Debug, Default)]
pub struct Blocklist(Option<(Arc<HashSet<String>>, Language)>);

impl Blocklist {
    /// Whether no word is blocked.
    pub fn is_empty(&self) -> bool {
        self.0.as_ref().is_none_or(|(words, _)| words.is_empty())
    }

    /// Whether `word` is blocked, in any case.
    pub fn contains(&self, word: &str) -> bool {
        self.0
            .as_ref()
            .is_some_and(|(words, language)| words.contains(&key(word, language)))
    }
}

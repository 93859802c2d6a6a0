//! Words that no level may hold.

use super::{checks::UNUSED_BLOCKLIST, wheel::crossword_form};
use crate::{
    diagnostics::{Diagnostic, Diagnostics},
    inputs,
    language::Language,
    text_file::{self, Encoding},
};
use foldhash::HashSet;
use std::path::PathBuf;

/// Block list files: a word on each line, and comments after `#`.
///
/// A file named for a language (`de.txt`) holds for that language. Any other holds for all.
#[derive(Clone, Debug, Default)]
pub struct Blocklists(Vec<ListFile>);

#[derive(Clone, Debug)]
struct ListFile {
    path: PathBuf,
    /// As opposed to found in a folder, which may well hold lists for other games' languages.
    was_named: bool,
    language: Option<Language>,
    text: String,
}

impl ListFile {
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
        Self(files.collect())
    }

    /// The words that are blocked in `language`.
    pub fn for_language(&self, language: &Language) -> Blocklist {
        let files = self.0.iter().filter(|file| file.holds_for(language));
        let lines = files.flat_map(|file| file.text.lines());
        let words = lines.filter_map(|line| {
            Some(line.split('#').next()?.trim()).filter(|word| !word.is_empty())
        });
        Blocklist(Some((
            words.map(|word| key(word, language)).collect(),
            language.clone(),
        )))
    }

    /// Warns of each list that was given by name and holds for none of `languages`.
    pub fn report_unused<'a>(
        &self,
        languages: impl Iterator<Item = &'a Language> + Clone,
        found: &mut Diagnostics,
    ) {
        for file in self.0.iter().filter(|file| file.was_named) {
            if let Some(own) = &file.language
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
    crossword_form(word, language).replace(char::is_whitespace, "")
}

/// One language's blocked words. The default blocks none.
#[derive(Clone, Debug, Default)]
pub struct Blocklist(Option<(HashSet<String>, Language)>);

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

//! What a translator is asked to do.

use super::{Options, sheet::Sheet};
use crate::{
    diagnostics::Diagnostic,
    language::Language,
    strings::{self, Note, Notes, StringSet, Text, key_padding},
};
use std::sync::LazyLock;

/// The texts of one catalog for one language.
pub(super) struct Work<'a> {
    pub set: &'a StringSet,
    pub language: &'a Language,
    /// In the order of the source's files, which keeps a screen or a dialogue together.
    pub items: Vec<Item<'a>>,
}

pub(super) struct Item<'a> {
    pub key: &'a str,
    pub original: &'a Text,
    /// Empty where it is missing.
    pub translation: &'a str,
    pub notes: &'a Notes,
}

impl<'a> Work<'a> {
    /// For each wanted language that has any.
    pub fn of(set: &'a StringSet, options: &Options) -> Vec<Self> {
        static NO_NOTES: LazyLock<Notes> = LazyLock::new(Notes::default);
        let mut originals = Vec::from_iter(&set.source().texts);
        originals.sort_by_key(|(_, text)| &text.place);
        let mut all = Vec::new();
        for chain in strings::chains(set).into_iter().skip(1) {
            let item = |&(key, original): &(&'a String, &'a Text)| {
                let own = chain[0].texts.get(key).filter(|_| options.all);
                let is_wanted = own.is_some()
                    || original.needs_translation()
                        && (options.all || chain.iter().all(|from| !from.texts.contains_key(key)));
                is_wanted.then(|| Item {
                    key,
                    original,
                    translation: own.map_or("", |text| &text.pattern),
                    notes: set.notes.get(key).unwrap_or(&NO_NOTES),
                })
            };
            let language = &chain[0].language;
            if options.wants(language) {
                let items = originals.iter().filter_map(item).collect();
                all.push(Self {
                    set,
                    language,
                    items,
                });
            }
        }
        all.retain(|work| !work.items.is_empty());
        all
    }

    pub fn workbook(&self) -> Result<Vec<u8>, Diagnostic> {
        let is_used = |note: &Note| self.items.iter().any(|item| note.get(item.notes).is_some());
        let notes: Vec<_> = Note::ALL.into_iter().filter(is_used).collect();
        let source = &self.set.source().language;
        let mut sheet = Sheet::new();
        sheet.column("key", None);
        sheet.column(&format!("{source} (source)"), Some(source));
        let target = match self.language.is_common() {
            true => self.language.to_string(),
            false => format!("{} ({})", self.language.own_name(), self.language),
        };
        sheet.column(&target, Some(self.language));
        notes
            .iter()
            .for_each(|note| sheet.column(note.name(), None));
        for item in &self.items {
            let key = key_padding::show(item.key);
            let values: Vec<_> = notes.iter().map(|note| note.get(item.notes)).collect();
            let values = values.iter().map(|value| value.as_deref().unwrap_or(""));
            let cells = [&key, &item.original.pattern, item.translation].into_iter();
            sheet.row(cells.chain(values), item.key, item.original)?;
        }
        sheet.finish()
    }
}

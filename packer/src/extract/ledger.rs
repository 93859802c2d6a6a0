//! The keys that exist, those that are used, and the rows to add to the table.

use super::{CHANGED_TEXT, MISSING_KEY, UNUSED_KEY, document::Document};
use crate::{
    diagnostics::{Diagnostic, Diagnostics},
    inputs::{Input, has_extension},
    language::Language,
    output::OUTPUT_NAME,
    strings::{self, Place, StringSet, checks::NO_SOURCE, message, tab},
    terminal::excerpt,
    text_file::unify_line_ends,
};
use foldhash::{HashMap, HashSet};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

/// A longer run of digits is somebody's data, and no id.
const MAX_ID_DIGITS: usize = 9;

pub(super) struct Ledger {
    table: Document,
    /// Each key's text as `translate` gives it.
    texts: HashMap<String, String>,
    /// The table's keys by their texts.
    ids: HashMap<String, String>,
    /// The table's keys that nothing has used yet.
    unused: BTreeMap<String, Place>,
    last_id: u64,
    /// Whether the game has keys such as `menu.play`.
    has_named_keys: bool,
    rows: Vec<(String, String)>,
}

impl Ledger {
    pub fn read(
        table: Option<&Path>,
        strings: &[PathBuf],
        options: &strings::Options,
        diagnostics: &mut Diagnostics,
    ) -> Option<Self> {
        // The strings' warnings are for `check` to give, and there may be no strings yet.
        let mut found = Diagnostics::default();
        let mut inputs = strings::find_inputs(strings, &mut Diagnostics::default());
        let mut sets = strings::read_inputs(&inputs, options, &mut found);
        let source = sets.first().map(|set| set.source().language.clone());
        let path = diagnostics.take(table_path(
            table,
            strings,
            source.or(options.source.clone()),
        ))?;
        let is_table = |input: &Input| input.path.canonicalize().ok() == path.canonicalize().ok();
        let listed = inputs.iter().position(is_table);
        if listed.is_none() && path.exists() {
            inputs.push(Input {
                path: path.clone(),
                subfolder: PathBuf::new(),
            });
            let source = Language::from_file_name(&path).ok();
            let options = strings::Options {
                source,
                ..options.clone()
            };
            sets = strings::read_inputs(&inputs, &options, &mut found);
        }
        let is_fatal = |own: &&Diagnostic| !own.check.is_adjustable() && own.check != NO_SOURCE;
        diagnostics.extend(found.all().iter().filter(is_fatal).cloned());
        let table = match path.exists() {
            true => Document::read(&path, options.encoding),
            false => Ok(Document::new(&path, options.encoding)),
        };
        let mut ledger = Self {
            table: table.map_err(|problem| diagnostics.push(problem)).ok()?,
            texts: HashMap::default(),
            ids: HashMap::default(),
            unused: BTreeMap::new(),
            last_id: 0,
            has_named_keys: false,
            rows: Vec::new(),
        };
        let listed_as = listed.map_or(&path, |index| &inputs[index].path);
        sets.iter().for_each(|set| ledger.learn(set, listed_as));
        (!diagnostics.has_errors()).then_some(ledger)
    }

    fn learn(&mut self, set: &StringSet, table: &Path) {
        let mut referenced = HashSet::default();
        for (key, text) in set.translations.iter().flat_map(|own| &own.texts) {
            // A deleted key may live on in a translation, which a new text must not inherit.
            self.last_id = self.last_id.max(number(key).unwrap_or(0));
            referenced.extend(message::references(text.parts()));
        }
        for (key, text) in &set.source().texts {
            let is_plain = text.parsed.is_ok() && message::references(text.parts()).is_empty();
            let plain = message::plain_text(text.parts()).filter(|_| is_plain);
            let shown = plain.map_or_else(|| text.pattern.clone(), String::from);
            self.has_named_keys |= is_key_name(key) && *key != shown;
            if *text.place.file != *table {
                self.texts.entry(key.clone()).or_insert(shown);
                continue;
            }
            if is_plain && number(key).is_some() {
                self.ids.entry(shown.clone()).or_insert_with(|| key.clone());
            }
            if !referenced.contains(key.as_str()) {
                self.unused.insert(key.clone(), text.place.clone());
            }
            self.texts.insert(key.clone(), shown);
        }
    }

    pub fn path(&self) -> &Path {
        &self.table.path
    }

    pub fn new_rows(&self) -> usize {
        self.rows.len()
    }

    /// Keeps new ids clear of the one that `text` may carry.
    pub fn reserve(&mut self, text: &str) {
        let id = text.split_once('|').and_then(|(id, _)| number(id));
        self.last_id = self.last_id.max(id.unwrap_or(0));
    }

    /// Whether it is a key, or starts with one or with what looks like one. `Yes|No` does not.
    pub fn is_tagged(&self, text: &str) -> bool {
        let Some((id, _)) = text.split_once('|') else {
            return number(text).is_none() && self.texts.contains_key(text);
        };
        let is_mark = |own: char| own.is_ascii_digit() || matches!(own, '.' | '_');
        let is_name = id
            .chars()
            .all(|own| own.is_ascii_alphabetic() || is_mark(own));
        self.texts.contains_key(id) || is_name && id.trim_end_matches('.').contains(is_mark)
    }

    /// Whether it is a key that exists, or starts with one.
    pub fn is_known(&self, text: &str) -> bool {
        self.is_tagged(text) && self.texts.contains_key(key_of(text))
    }

    /// Whether an untagged text is a key without a string. With an id, players would read the key.
    pub fn is_missing_key(&self, text: &str) -> bool {
        self.has_named_keys && is_key_name(text)
    }

    pub fn count_use(&mut self, text: &str) {
        self.unused.remove(key_of(text));
    }

    /// Counts a tagged text as a use. A missing key gets a row, if the text is surely meant as one.
    pub fn note_use(&mut self, text: &str, is_sure: bool) -> Option<Diagnostic> {
        self.count_use(text);
        let (id, original) = text.split_once('|')?;
        let problem = match self.texts.get(id) {
            // Git may have changed the line ends inside a literal.
            Some(known) if unify_line_ends(known) == unify_line_ends(original) => return None,
            Some(known) => {
                let message = format!(
                    "the game will show `{}` in place of this text",
                    excerpt(known, 60)
                );
                Diagnostic::new(CHANGED_TEXT, message)
                    .with_help("correct the string, or delete the id here to get a new one")
            }
            None if !is_sure => return None,
            None => {
                self.add_row(id, original);
                Diagnostic::new(MISSING_KEY, "no string file has this key")
                    .with_help("--write adds it to the table, with this text")
            }
        };
        Some(problem.for_key(id))
    }

    /// Equal texts share an id, so a run that was cut short finds its rows again.
    pub fn id_for(&mut self, text: &str) -> String {
        if let Some(id) = self.ids.get(text) {
            self.unused.remove(id);
            return id.clone();
        }
        self.last_id += 1;
        // Ids that are too long to count as numbers may be taken.
        while self.texts.contains_key(&self.last_id.to_string()) {
            self.last_id += 1;
        }
        let id = self.last_id.to_string();
        self.add_row(&id, text);
        self.ids.insert(text.into(), id.clone());
        id
    }

    fn add_row(&mut self, id: &str, text: &str) {
        self.texts.insert(id.into(), text.into());
        self.rows.push((id.into(), pattern_for(text)));
    }

    pub fn report_unused(&self, diagnostics: &mut Diagnostics) {
        let mut unused = Vec::from_iter(&self.unused);
        unused.sort_by_key(|(_, place)| place.line);
        for (key, place) in unused {
            diagnostics.push(
                place
                    .problem(UNUSED_KEY, "none of the searched files uses it")
                    .for_key(key),
            );
        }
    }

    pub fn into_change(self) -> Result<(Document, Vec<u8>), Diagnostic> {
        let text = &self.table.text;
        let bytes = (self.table).with(&[(text.len(), tab::addition(text, &self.rows))])?;
        Ok((self.table, bytes))
    }
}

fn key_of(text: &str) -> &str {
    text.split_once('|').map_or(text, |(id, _)| id)
}

/// `menu.play` or `MENU_PLAY`, but not `Loading...` or `1.5`.
fn is_key_name(text: &str) -> bool {
    let is_word =
        |word: &str| !word.is_empty() && word.bytes().all(|own| own.is_ascii_alphanumeric());
    text.starts_with(|own: char| own.is_ascii_alphabetic())
        && text.contains(['.', '_'])
        && text.split(['.', '_']).all(is_word)
}

fn number(id: &str) -> Option<u64> {
    let is_id = id.len() <= MAX_ID_DIGITS && id.bytes().all(|byte| byte.is_ascii_digit());
    id.parse().ok().filter(|_| is_id)
}

/// The message for which `translate` gives `text`. One with arguments comes back as it was typed.
fn pattern_for(text: &str) -> String {
    match message::parse(text) {
        Ok(parts)
            if !message::arguments(&parts).is_empty() && message::references(&parts).is_empty() =>
        {
            text.into()
        }
        _ => message::print(&[message::Part::Text(text.into())]),
    }
}

fn table_path(
    given: Option<&Path>,
    strings: &[PathBuf],
    source: Option<Language>,
) -> Result<PathBuf, Diagnostic> {
    let stem = source.as_ref().map_or("en".into(), Language::file_stem);
    let Some(path) = given else {
        let folder = strings.iter().find(|path| path.is_dir());
        return Ok(folder
            .map_or(Path::new("strings"), PathBuf::as_path)
            .join(format!("{stem}.tab")));
    };
    let help = format!("name it for the source language, as in `{stem}.tab` or `code_{stem}.txt`");
    let fault = match Language::from_file_name(path) {
        _ if !has_extension(path, &["tab", "txt"]) => "a string table's name ends in .tab or .txt",
        Ok(own) if source.is_none_or(|source| source == own) => return Ok(path.into()),
        _ => "its name does not tell the source language",
    };
    Err(Diagnostic::new(OUTPUT_NAME, fault)
        .in_file(path)
        .with_help(help))
}

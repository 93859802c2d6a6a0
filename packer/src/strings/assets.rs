//! Pictures, sounds and other files that differ by language, such as `art/de/title.png`.

use super::{CatalogSummary, StringOptions, formats::language_of_folder};
use crate::{
    diagnostics::{
        Diagnostic, Diagnostics,
        checks::{MISSING_ASSET, NO_INPUT, OUTPUT_NAME, UNUSED_ASSET},
    },
    files::{
        inputs::{self, ANY_EXTENSION, Input, has_extension},
        language::{Aliases, Language},
        output, text_file,
    },
};
use rayon::prelude::*;
use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

/// The folder of all assets, below the output folder.
pub const ASSET_FOLDER: &str = "assets/";

/// A file below a folder that has a subfolder for each language.
pub(super) struct LocalizedFile {
    /// `None` if it is in no language's subfolder.
    pub language: Option<Language>,
    /// Its path below that subfolder.
    pub name: PathBuf,
    pub input: Input,
}

/// The files below `root`, less those that Unity and Windows put beside them.
pub(super) fn localized_files(
    root: &Path,
    extensions: &[&str],
    aliases: &Aliases,
    diagnostics: &mut Diagnostics,
) -> Vec<LocalizedFile> {
    let mut found = diagnostics.fork();
    let mut all = inputs::find(&[root], extensions, &mut found);
    diagnostics.extend(found.all().iter().filter(|problem| problem.check != NO_INPUT).cloned());
    all.retain(|Input { path, .. }| {
        !has_extension(path, &["meta"])
            && !path.ends_with("Thumbs.db")
            && !path.ends_with("desktop.ini")
    });
    let localized = |input: Input| {
        let mut folders = input.subfolder.iter();
        let language = folders.next().and_then(|name| language_of_folder(name, aliases));
        let name = folders.as_path().join(input.path.file_name().unwrap_or_default());
        LocalizedFile { language, name, input }
    };
    all.into_iter().map(localized).collect()
}

/// One language's assets, by their names in lower case.
struct Folder {
    language: Language,
    lineage: Vec<Language>,
    files: BTreeMap<String, Input>,
}

impl Folder {
    fn output_folder(&self) -> String {
        format!("{ASSET_FOLDER}{}/", self.language.file_stem())
    }
}

/// The assets of a build.
#[derive(Default)]
pub struct Assets {
    /// Each file's path below the output folder, and its bytes.
    pub files: Vec<(String, Vec<u8>)>,
    /// For each language, the output folders in which it looks for an asset, in order.
    pub folders: Vec<Vec<String>>,
}

impl Assets {
    /// [`read`](Self::read) for strings that are compiled without a project.
    pub fn of_catalogs<'a>(
        options: &StringOptions,
        catalogs: impl Iterator<Item = &'a CatalogSummary> + Clone,
        diagnostics: &mut Diagnostics,
    ) -> Self {
        let Some(source) = catalogs.clone().find(|catalog| catalog.is_source) else {
            return Self::default();
        };
        let languages: BTreeMap<_, _> =
            catalogs.map(|own| (own.language.to_string(), &own.language)).collect();
        Self::read(options, &Vec::from_iter(languages.into_values()), &source.language, diagnostics)
    }

    /// Reads the assets that `languages` use. Each falls back to its parents, and then to `source`.
    pub fn read(
        options: &StringOptions,
        languages: &[&Language],
        source: &Language,
        diagnostics: &mut Diagnostics,
    ) -> Self {
        let all = find(options, diagnostics);
        // Recordings have checks of their own, which know what is spoken and what is dubbed.
        let is_checked =
            |file: &Input| options.voice.as_ref().is_none_or(|voice| !file.path.starts_with(voice));
        let mut originals = BTreeMap::new();
        for folder in chain(&all, source).iter().rev() {
            originals.extend(&folder.files);
        }
        let (mut assets, mut used) = (Self::default(), BTreeSet::new());
        for &language in languages {
            let mut folders = chain(&all, language);
            let lacks = |name: &String| folders.iter().all(|own| !own.files.contains_key(name));
            if !language.is_pseudo() && !language.is_written_like(source) {
                let missing =
                    originals.iter().filter(|(name, file)| lacks(name) && is_checked(file));
                diagnostics.extend(missing.map(|(_, file)| {
                    let message = format!("{language} has no file of this name, and uses this one");
                    Diagnostic::new(MISSING_ASSET, message)
                        .in_file(&file.path)
                        .in_language(language)
                }));
            }
            folders.extend(chain(&all, source));
            let mut names = Vec::from_iter(folders.iter().map(|folder| folder.output_folder()));
            let mut seen = BTreeSet::new();
            names.retain(|name| seen.insert(name.clone()));
            used.extend(seen);
            assets.folders.push(names);
        }
        let mut copies = Vec::new();
        for folder in &all {
            let (output, language) = (folder.output_folder(), &folder.language);
            for (name, file) in &folder.files {
                let fault = if !used.contains(&output) {
                    format!(
                        "no language of the build uses the assets of {language}, so it is left out"
                    )
                } else {
                    copies.push((format!("{output}{name}"), file));
                    if originals.contains_key(name) || !is_checked(file) {
                        continue;
                    }
                    format!(
                        "{source} has no asset of this name, so other languages have none to fall back to"
                    )
                };
                diagnostics.push(
                    Diagnostic::new(UNUSED_ASSET, fault).in_file(&file.path).in_language(language),
                );
            }
        }
        let read = |(name, file)| Ok((name, text_file::read_bytes(file, text_file::MAX_BYTES)?));
        let files: Vec<_> = copies.into_par_iter().map(read).collect();
        assets.files = files.into_iter().filter_map(|file| diagnostics.take(file)).collect();
        assets
    }
}

fn find(options: &StringOptions, diagnostics: &mut Diagnostics) -> Vec<Folder> {
    let mut folders = BTreeMap::new();
    for root in &options.assets {
        let mut found = diagnostics.fork();
        let files = localized_files(root, ANY_EXTENSION, &options.aliases, &mut found);
        // It may be a drive that is not mounted. Recordings, though, come late in a project.
        if files.is_empty() && !found.has_errors() && options.voice.as_ref() != Some(root) {
            found.push(Diagnostic::new(NO_INPUT, "this folder has no asset").in_file(root));
        }
        diagnostics.merge(found);
        for LocalizedFile { language, name, input } in files {
            let problem =
                |check, message: &str| Diagnostic::new(check, message).in_file(&input.path);
            let parts = Vec::from_iter(name.iter().map(|part| part.to_string_lossy()));
            let name = parts.join("/").to_ascii_lowercase();
            let Some(language) = language else {
                let help = "move it into a folder named with a language tag, such as en/ or pt-BR/";
                diagnostics.push(
                    problem(UNUSED_ASSET, "it is in no language's folder, so it is left out")
                        .with_help(help),
                );
                continue;
            };
            let folder = folders.entry(language.file_stem()).or_insert_with(|| Folder {
                lineage: language.lineage(),
                language,
                files: BTreeMap::new(),
            });
            if let Err(fault) = output::check_name(&name) {
                diagnostics.push(fault.in_file(&input.path));
            } else if let Some(first) = folder.files.insert(name, input.clone()) {
                let message = format!("this file and {} would be one asset", first.path.display());
                diagnostics.push(problem(OUTPUT_NAME, &message));
            }
        }
    }
    folders.into_values().collect()
}

/// The folders of a language and of its parents or, without any, those of its nearest relative.
fn chain<'a>(all: &'a [Folder], language: &Language) -> Vec<&'a Folder> {
    let lineage = language.lineage();
    let own = all.iter().filter(|folder| folder.language == *language);
    let parents = lineage.iter().flat_map(|ancestor| {
        all.iter().filter(move |folder| folder.lineage.first() == Some(ancestor))
    });
    let folders: Vec<_> = own.chain(parents).collect();
    let is_relative = |folder: &&Folder| {
        !folder.language.is_pseudo() && folder.language.is_written_like(language)
    };
    match all.iter().find(is_relative) {
        Some(relative) if folders.is_empty() => chain(all, &relative.language),
        _ => folders,
    }
}

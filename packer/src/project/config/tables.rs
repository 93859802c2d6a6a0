//! The tables and keys of `levelpack.toml`, and the project that they describe.

use super::{
    one_or_many::OneOrMany,
    syntax_setting::SyntaxSetting,
    values::{self, ConfigPath},
};
use crate::{
    files::{
        document::FieldPath,
        inputs::{Input, is_folder},
        language::{Aliases, Language},
        text_file::Encoding,
    },
    levels::{Codec, Column, LevelOptions, Origin, SameTiles, Template},
    project::{ExtractOptions, LEVELS_FOLDER, LevelList, Project, STRINGS_FOLDER},
    strings::{self, CodeLanguage, JavaClass, fonts::FontOptions},
};
use levelpack_runtime::{Direction, Role};
use serde::Deserialize;
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};
use toml::Spanned;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[serde(rename_all = "kebab-case", expecting = "a table")]
pub(super) struct Config {
    output: Option<ConfigPath>,
    pub report: Option<ConfigPath>,
    version: u64,
    default_language: Option<Language>,
    levels: Option<OneOrMany<LevelsTable>>,
    strings: Option<StringsTable>,
    fonts: OneOrMany<FontTable>,
    extract: ExtractTable,
    pub checks: BTreeMap<Spanned<String>, Verdict>,
    code: CodeFiles,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[serde(rename_all = "kebab-case", expecting = "a table")]
struct LevelsTable {
    paths: Option<OneOrMany<ConfigPath>>,
    #[serde(deserialize_with = "values::subfolder")]
    folder: PathBuf,
    #[serde(deserialize_with = "values::codec")]
    codec: Codec,
    language: Option<Language>,
    #[serde(deserialize_with = "values::encoding")]
    encoding: Option<&'static Encoding>,
    origin: Origin,
    #[serde(deserialize_with = "values::count_from")]
    count_from: Option<u8>,
    #[serde(deserialize_with = "values::directions")]
    directions: Vec<(String, Direction)>,
    id: Option<Template>,
    each: Option<FieldPath>,
    pattern: Option<Template>,
    #[serde(deserialize_with = "values::roles")]
    roles: Vec<(String, Role)>,
    crop: bool,
    ignore_files: OneOrMany<ConfigPath>,
    columns: BTreeMap<Column, String>,
    level_columns: OneOrMany<String>,
    word_columns: OneOrMany<String>,
    ignore_columns: OneOrMany<String>,
    blocklists: OneOrMany<ConfigPath>,
    drop_blocked: bool,
    dictionaries: OneOrMany<ConfigPath>,
    #[serde(deserialize_with = "values::shortest_word")]
    shortest_word: u8,
    #[serde(deserialize_with = "values::same_tiles")]
    same_tiles: SameTiles,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[serde(rename_all = "kebab-case", expecting = "a table")]
struct StringsTable {
    paths: Option<OneOrMany<ConfigPath>>,
    source: Option<Language>,
    #[serde(deserialize_with = "values::encoding")]
    encoding: Option<&'static Encoding>,
    syntax: SyntaxSetting,
    escapes: Option<bool>,
    #[serde(deserialize_with = "values::aliases")]
    aliases: Aliases,
    ignore_files: OneOrMany<ConfigPath>,
    catalog_per_file: bool,
    plurals_suffix: String,
    pseudo: Option<strings::Pseudo>,
    fall_back: bool,
    #[serde(deserialize_with = "values::examples")]
    examples: BTreeMap<String, String>,
    voice: Option<ConfigPath>,
    assets: OneOrMany<ConfigPath>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table")]
struct FontTable {
    paths: OneOrMany<ConfigPath>,
    name: Option<String>,
    #[serde(default)]
    languages: OneOrMany<Language>,
    #[serde(default, deserialize_with = "values::font_size")]
    size: Option<f32>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[serde(rename_all = "kebab-case", expecting = "a table")]
struct CodeTable {
    rust: Option<ConfigPath>,
    csharp: Option<ConfigPath>,
    java: Option<ConfigPath>,
    java_package: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(try_from = "CodeTable")]
struct CodeFiles(Vec<(ConfigPath, CodeLanguage)>);

impl TryFrom<CodeTable> for CodeFiles {
    type Error = String;

    fn try_from(table: CodeTable) -> Result<Self, String> {
        let mut files = Vec::new();
        files.extend(table.rust.map(|path| (path, CodeLanguage::Rust)));
        files.extend(table.csharp.map(|path| (path, CodeLanguage::CSharp)));
        match (table.java, table.java_package) {
            (Some(path), Some(package)) => {
                let class = JavaClass::new(path.0.as_ref(), &package)?;
                files.push((path, CodeLanguage::Java(class)));
            }
            (None, None) => {}
            _ => return Err("give both `java` and `java-package`, such as com.example.game".into()),
        }
        Ok(Self(files))
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[serde(rename_all = "kebab-case", expecting = "a table")]
struct ExtractTable {
    paths: OneOrMany<ConfigPath>,
    table: Option<ConfigPath>,
    calls: OneOrMany<String>,
    all: bool,
    ignore: OneOrMany<String>,
    ignore_lists: OneOrMany<ConfigPath>,
    #[serde(deserialize_with = "values::encoding")]
    encoding: Option<&'static Encoding>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Verdict {
    Allow,
    Warn,
    Deny,
}

impl Config {
    pub fn into_project(self, root: &Path) -> Project {
        let path = |given: &ConfigPath| root.join(&given.0);
        let input = |given: &ConfigPath| Input::from(path(given));
        let paths = |given: Option<OneOrMany<ConfigPath>>, usual: &str| match given {
            Some(OneOrMany(given)) => given.iter().map(input).collect(),
            None => vec![root.join(usual).into()],
        };
        let has = |folder| is_folder(&root.join(folder));
        let levels = self
            .levels
            .map(|list| list.0)
            .or_else(|| has(LEVELS_FOLDER).then(|| vec![LevelsTable::default()]));
        let list = |table: LevelsTable| LevelList {
            inputs: paths(table.paths, LEVELS_FOLDER),
            folder: table.folder,
            options: LevelOptions {
                same_tiles: table.same_tiles,
                language: table.language,
                encoding: table.encoding,
                origin: table.origin,
                columns: table.columns.into_iter().collect(),
                count_from: table.count_from,
                directions: table.directions,
                id: table.id,
                each: table.each,
                pattern: table.pattern,
                roles: table.roles,
                crop: table.crop,
                ignore_files: table.ignore_files.0.iter().map(path).collect(),
                level_columns: table.level_columns.0,
                word_columns: table.word_columns.0,
                ignore_columns: table.ignore_columns.0,
                blocklists: table.blocklists.0.iter().map(input).collect(),
                drop_blocked: table.drop_blocked,
                dictionaries: table.dictionaries.0.iter().map(input).collect(),
                shortest_word: table.shortest_word,
                codec: table.codec,
            },
        };
        let has_strings = self.strings.is_some() || has(STRINGS_FOLDER);
        let strings = self.strings.unwrap_or_default();
        let font = |table: FontTable| FontOptions {
            paths: table.paths.0.iter().map(path).collect(),
            name: table.name,
            languages: table.languages.0,
            size: table.size,
        };
        Project {
            root: root.into(),
            output: self.output.as_ref().map_or(root.join("build"), path),
            report: self.report.as_ref().map(path),
            version: self.version,
            default_language: self.default_language,
            levels: levels.into_iter().flatten().map(list).collect(),
            strings: if has_strings { paths(strings.paths, STRINGS_FOLDER) } else { Vec::new() },
            string_options: strings::StringOptions {
                source: strings.source,
                encoding: strings.encoding,
                syntax: strings.syntax.below(root),
                escapes: strings.escapes.unwrap_or(true),
                aliases: strings.aliases,
                ignore_files: strings.ignore_files.0.iter().map(path).collect(),
                catalog_per_file: strings.catalog_per_file,
                plurals_suffix: strings.plurals_suffix,
                pseudo: strings.pseudo,
                fonts: self.fonts.0.into_iter().map(font).collect(),
                fall_back: strings.fall_back,
                examples: strings.examples,
                voice: strings.voice.as_ref().map(path),
                assets: strings.assets.0.iter().map(path).collect(),
            },
            extract: ExtractOptions {
                paths: self.extract.paths.0.iter().map(path).collect(),
                table: self.extract.table.as_ref().map(path),
                calls: self.extract.calls.0,
                all: self.extract.all,
                ignore: self.extract.ignore.0,
                ignore_lists: self.extract.ignore_lists.0.iter().map(path).collect(),
                encoding: self.extract.encoding,
            },
            key_constants: Vec::from_iter(
                self.code.0.into_iter().map(|(file, language)| (path(&file), language)),
            ),
            ..Project::default()
        }
    }
}

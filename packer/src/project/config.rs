//! Reads `levelpack.toml`.

use super::{
    CONFIG_NAME, ExtractOptions, LEVELS_FOLDER, LevelList, Project, STRINGS_FOLDER,
    one_or_many::OneOrMany, syntax_setting::SyntaxSetting,
};
use crate::{
    diagnostics::{
        Diagnostic, Policy, Severity,
        checks::{BAD_CONFIG, NO_INPUT},
        wording::code_point,
    },
    files::{
        document::FieldPath,
        inputs::{Input, has_extension, is_folder},
        language::{Aliases, Language, alias_target},
        output,
        text_file::{self, Encoding},
    },
    levels::{
        Codec, Column, LevelOptions, Origin, SameTiles, Template, direction_named, role_named,
    },
    strings::{
        self, CodeLanguage, JavaClass,
        fonts::{self, FontOptions},
    },
};
use levelpack_runtime::{Direction, Role};
use serde::{Deserialize, Deserializer, de};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};
use toml::Spanned;

const MAX_BYTES: u64 = 1 << 20;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[serde(rename_all = "kebab-case", expecting = "a table")]
struct Config {
    output: Option<ConfigPath>,
    report: Option<ConfigPath>,
    version: u64,
    default_language: Option<Language>,
    levels: Option<OneOrMany<LevelsTable>>,
    strings: Option<StringsTable>,
    fonts: OneOrMany<FontTable>,
    extract: ExtractTable,
    checks: BTreeMap<Spanned<String>, Verdict>,
    code: CodeFiles,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[serde(rename_all = "kebab-case", expecting = "a table")]
struct LevelsTable {
    paths: Option<OneOrMany<ConfigPath>>,
    #[serde(deserialize_with = "subfolder")]
    folder: PathBuf,
    #[serde(deserialize_with = "codec")]
    codec: Codec,
    language: Option<Language>,
    #[serde(deserialize_with = "encoding")]
    encoding: Option<&'static Encoding>,
    origin: Origin,
    #[serde(deserialize_with = "count_from")]
    count_from: Option<u8>,
    #[serde(deserialize_with = "directions")]
    directions: Vec<(String, Direction)>,
    id: Option<Template>,
    each: Option<FieldPath>,
    pattern: Option<Template>,
    #[serde(deserialize_with = "roles")]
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
    #[serde(deserialize_with = "shortest_word")]
    shortest_word: u8,
    #[serde(deserialize_with = "same_tiles")]
    same_tiles: SameTiles,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[serde(rename_all = "kebab-case", expecting = "a table")]
struct StringsTable {
    paths: Option<OneOrMany<ConfigPath>>,
    source: Option<Language>,
    #[serde(deserialize_with = "encoding")]
    encoding: Option<&'static Encoding>,
    syntax: SyntaxSetting,
    escapes: Option<bool>,
    #[serde(deserialize_with = "aliases")]
    aliases: Aliases,
    ignore_files: OneOrMany<ConfigPath>,
    catalog_per_file: bool,
    plurals_suffix: String,
    pseudo: Option<strings::Pseudo>,
    fall_back: bool,
    #[serde(deserialize_with = "examples")]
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
    #[serde(default, deserialize_with = "font_size")]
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
    #[serde(deserialize_with = "encoding")]
    encoding: Option<&'static Encoding>,
}

/// A path from the configuration's folder.
#[derive(Deserialize)]
#[serde(try_from = "String")]
struct ConfigPath(String);

impl TryFrom<String> for ConfigPath {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        if text.trim().is_empty() {
            return Err("this path is empty; the project's own folder is `.`");
        }
        // A project is shared between systems, so either slash separates folders on all of them.
        Ok(Self(text.replace('\\', "/")))
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Verdict {
    Allow,
    Warn,
    Deny,
}

impl Project {
    /// Reads a configuration file, or the one in a folder. A folder needs none if it keeps its
    /// files in `levels/` and `strings/`.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Diagnostic> {
        let path = path.as_ref();
        let project = Self::read(path)?;
        if project.strings.is_empty() && project.levels.iter().all(|list| list.inputs.is_empty()) {
            let help = format!(
                "put files in {LEVELS_FOLDER}/ or {STRINGS_FOLDER}/, or list them in {CONFIG_NAME}"
            );
            return Err(Diagnostic::new(NO_INPUT, "there is nothing to build here")
                .in_file(path)
                .with_help(help));
        }
        if project.strings.is_empty() && !project.key_constants.is_empty() {
            let message = "[code] asks for key constants, but the project has no strings";
            let help = format!(
                "put files in {STRINGS_FOLDER}/, list them under [strings], or remove [code]"
            );
            let problem = Diagnostic::new(BAD_CONFIG, message).with_help(help);
            return Err(problem.in_file(project.config.as_deref().unwrap_or(path)));
        }
        Ok(project)
    }

    /// The `report` of a project that cannot be loaded, if that line of its configuration is readable.
    pub(crate) fn report_despite_errors(path: &Path) -> Option<PathBuf> {
        let file = if path.is_dir() { path.join(CONFIG_NAME) } else { path.into() };
        let text = text_file::read_up_to(MAX_BYTES, &Input::from(&file), None).ok()?;
        // Each line is parsed alone, since an unclosed quote above it would hide the key.
        let top = text.lines().take_while(|line| !line.trim_start().starts_with('['));
        let report = top.filter_map(|line| toml::from_str::<Config>(line).ok()?.report).next()?;
        Some(file.parent()?.join(report.0))
    }

    /// The project that `text` would give as the configuration in `root`.
    pub(crate) fn parse(text: &str, root: &Path) -> Result<Self, Diagnostic> {
        let (config, policy) = parse(text, &root.join(CONFIG_NAME))?;
        Ok(Self { policy, ..config.into_project(root) })
    }

    /// Like [`load`](Self::load), for a project that may have nothing to build yet.
    pub(crate) fn read(path: impl AsRef<Path>) -> Result<Self, Diagnostic> {
        let path = path.as_ref();
        let (root, file) = match path.is_dir() {
            true => {
                (path, Some(path.join(CONFIG_NAME)).filter(|file| file.symlink_metadata().is_ok()))
            }
            false => (path.parent().unwrap_or(path), Some(path.to_owned())),
        };
        // Messages then name `levels/en.csv`, with no `./` before it.
        let root = root.strip_prefix(".").unwrap_or(root);
        let (config, policy) = file.as_deref().map(read).transpose()?.unwrap_or_default();
        // Two configurations in one folder may have different strings.
        let name = file.as_deref().and_then(Path::file_name).unwrap_or(CONFIG_NAME.as_ref());
        let lock = Some(root.join(name).with_extension("lock"));
        Ok(Self { config: file, lock, policy, ..config.into_project(root) })
    }
}

fn read(file: &Path) -> Result<(Config, Policy), Diagnostic> {
    if file.is_file() && !has_extension(file, &["toml"]) {
        let problem = Diagnostic::new(BAD_CONFIG, "this is no .toml file").in_file(file);
        let help = "give the game's folder, or compile single files with `pack` or `strings`";
        return Err(problem.with_help(help));
    }
    parse(&text_file::read_up_to(MAX_BYTES, &file.into(), None)?, file)
}

fn parse(text: &str, file: &Path) -> Result<(Config, Policy), Diagnostic> {
    let problem = |message: &str, offset| {
        let line = text_file::line_at(text, offset);
        let problem = Diagnostic::new(BAD_CONFIG, message).in_file(file).at_line(line);
        let help = text.lines().nth(line - 1).and_then(typography_help);
        help.into_iter().fold(problem, Diagnostic::with_help)
    };
    let config: Config = toml::from_str(text)
        .map_err(|error| problem(error.message(), error.span().map_or(0, |span| span.start)))?;
    let mut policy = Policy::default();
    for (name, verdict) in &config.checks {
        let severity = match verdict {
            Verdict::Allow => Severity::Allowed,
            Verdict::Warn => Severity::Warning,
            Verdict::Deny => Severity::Error,
        };
        policy
            .set(name.get_ref(), severity)
            .map_err(|message| problem(&message, name.span().start))?;
    }
    Ok((config, policy))
}

/// Text copied from a page or a word processor looks right, and is no TOML.
fn typography_help(line: &str) -> Option<String> {
    let is_lookalike = |c: &char| !c.is_ascii() && (c.is_whitespace() || "‘’“”„".contains(*c));
    let found = code_point(line.chars().find(is_lookalike)?);
    Some(format!("the line has {found}; TOML takes only plain spaces and quotes"))
}

impl Config {
    fn into_project(self, root: &Path) -> Project {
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

fn same_tiles<'de, D: Deserializer<'de>>(from: D) -> Result<SameTiles, D::Error> {
    SameTiles::parse(OneOrMany::<String>::deserialize(from)?.0).map_err(de::Error::custom)
}

fn codec<'de, D: Deserializer<'de>>(from: D) -> Result<Codec, D::Error> {
    let name = String::deserialize(from)?;
    let names = Codec::ALL.map(Codec::name).join(", ");
    Codec::named(&name).ok_or_else(|| {
        de::Error::custom(format!("no codec is called `{name}`; there are: {names}"))
    })
}

fn count_from<'de, D: Deserializer<'de>>(from: D) -> Result<Option<u8>, D::Error> {
    match u8::deserialize(from)? {
        first @ (0 | 1) => Ok(Some(first)),
        _ => Err(de::Error::custom("rows and columns count from 0 or from 1")),
    }
}

fn roles<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<(String, Role)>, D::Error> {
    let named = |(value, name): (String, String)| {
        let unknown = || de::Error::custom(format!("`{name}` is not answer or bonus"));
        Ok((value, role_named(&name).ok_or_else(unknown)?))
    };
    BTreeMap::deserialize(from)?.into_iter().map(named).collect()
}

fn shortest_word<'de, D: Deserializer<'de>>(from: D) -> Result<u8, D::Error> {
    match u8::deserialize(from)? {
        tiles @ 1..=16 => Ok(tiles),
        _ => Err(de::Error::custom("a word has from 1 to 16 tiles")),
    }
}

fn directions<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<(String, Direction)>, D::Error> {
    let named = |(value, name): (String, String)| {
        let unknown = || de::Error::custom(format!("`{name}` is not across, down or none"));
        Ok((value, direction_named(&name).ok_or_else(unknown)?))
    };
    BTreeMap::deserialize(from)?.into_iter().map(named).collect()
}

fn encoding<'de, D: Deserializer<'de>>(from: D) -> Result<Option<&'static Encoding>, D::Error> {
    text_file::encoding_named(&String::deserialize(from)?).map(Some).map_err(de::Error::custom)
}

fn font_size<'de, D: Deserializer<'de>>(from: D) -> Result<Option<f32>, D::Error> {
    let size = fonts::parse_size(&f32::deserialize(from)?.to_string());
    size.map(Some).map_err(de::Error::custom)
}

fn aliases<'de, D: Deserializer<'de>>(from: D) -> Result<Aliases, D::Error> {
    let alias =
        |(name, tag): (String, String)| Ok((name, alias_target(&tag).map_err(de::Error::custom)?));
    BTreeMap::deserialize(from)?.into_iter().map(alias).collect()
}

fn examples<'de, D: Deserializer<'de>>(from: D) -> Result<BTreeMap<String, String>, D::Error> {
    let as_text = |(name, value): (String, toml::Value)| match value {
        toml::Value::String(text) => Ok((name, text)),
        toml::Value::Integer(number) => Ok((name, number.to_string())),
        _ => Err(de::Error::custom("an example is a text or a whole number")),
    };
    toml::Table::deserialize(from)?.into_iter().map(as_text).collect()
}

fn subfolder<'de, D: Deserializer<'de>>(from: D) -> Result<PathBuf, D::Error> {
    let subfolder = PathBuf::from(String::deserialize(from)?.replace('\\', "/"));
    output::folder(&subfolder).map_err(|problem| de::Error::custom(&problem.message))?;
    Ok(subfolder)
}

//! The list of a build's languages and their files.

use super::file_table::{FileTable, ListedFile};
use super::format::{ASSET_FOLDER, ENVELOPE, Envelope, FileKind, Locale};
use crate::{Error, cursor::Cursor};
use core::fmt;

/// A build's `manifest.lman`.
#[derive(Clone)]
pub struct Manifest<B> {
    bytes: B,
}

/// A language that a player can choose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LanguageInfo<'a> {
    /// Its position among the manifest's languages.
    pub index: usize,
    /// Its BCP 47 tag.
    pub tag: &'a str,
    /// What it calls itself.
    pub name: &'a str,
    /// Whether it runs from right to left.
    pub is_right_to_left: bool,
    files: &'a [u8],
}

/// A pack or a catalog of a language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FileInfo<'a> {
    /// Which of the two it is.
    pub kind: FileKind,
    /// Its subfolder, such as `daily`. The main pack and catalog have the empty name.
    pub group: &'a str,
    /// Its path below the output folder, with `/` between the parts.
    pub path: &'a str,
}

struct Sections<'a> {
    default: usize,
    languages: Cursor<'a>,
    matches: Cursor<'a>,
    /// The build's version and its files. A manifest of format 1 has neither.
    rest: Cursor<'a>,
}

impl<B: AsRef<[u8]>> Manifest<B> {
    /// Opens a manifest and verifies its checksum.
    ///
    /// A game saves its downloads at the paths of the [`files`](Self::files), so a manifest is
    /// [`Error::Corrupt`] if one of them would lead out of the folder.
    pub fn open(bytes: B) -> Result<Self, Error> {
        ENVELOPE.open(bytes.as_ref(), true)?;
        let manifest = Self { bytes };
        manifest.default_language()?;
        let is_sound = manifest.files().all(|file| file.stays_inside());
        is_sound.then_some(manifest).ok_or(Error::Corrupt)
    }

    fn sections(&self) -> Option<Sections<'_>> {
        let mut body =
            Cursor(ENVELOPE.open(self.bytes.as_ref(), false).ok()?.get(Envelope::SIZE..)?);
        Some(Sections {
            default: body.size()?,
            languages: Cursor(body.field()?),
            matches: Cursor(body.field()?),
            rest: body,
        })
    }

    fn version_and_files(&self) -> (u64, FileTable<'_>) {
        let read = || {
            let mut rest = self.sections()?.rest;
            Some((rest.varint()?, FileTable { rows: rest.field()?, paths: rest.field()? }))
        };
        read().unwrap_or_default()
    }

    /// The build's `version` from `levelpack.toml`, or 0.
    pub fn version(&self) -> u64 {
        self.version_and_files().0
    }

    /// Every pack, catalog and asset of the build, by path. A manifest of format 1 lists none.
    pub fn files(&self) -> impl Iterator<Item = ListedFile<'_>> {
        self.version_and_files().1.iter()
    }

    /// The size and checksum of the file at `path`.
    pub fn file(&self, path: &str) -> Option<ListedFile<'_>> {
        self.version_and_files().1.find("", path)
    }

    /// The file that `language` uses for an asset such as `title.png`: its own, or its fallback's.
    pub fn asset(&self, language: LanguageInfo<'_>, name: &str) -> Option<ListedFile<'_>> {
        let table = self.version_and_files().1;
        language.asset_folders().find_map(|folder| table.find(folder, name))
    }

    /// The files of this build that `bundled` lacks or has with other bytes, and that a game must
    /// therefore download: those that `language` uses, or else all.
    pub fn changed_files<'a>(
        &'a self,
        bundled: &'a Manifest<impl AsRef<[u8]>>,
        language: Option<LanguageInfo<'a>>,
    ) -> impl Iterator<Item = ListedFile<'a>> {
        let is_used = move |path| language.is_none_or(|language| self.uses(language, path));
        self.files()
            .filter(move |file| is_used(file.path) && bundled.file(file.path) != Some(*file))
    }

    fn uses(&self, language: LanguageInfo<'_>, path: &str) -> bool {
        match language.asset_folders().find_map(|folder| path.strip_prefix(folder)) {
            Some(name) => self.asset(language, name).is_some_and(|file| file.path == path),
            None => language.files().any(|file| file.path == path),
        }
    }

    /// The languages, by tag.
    pub fn languages(&self) -> impl Iterator<Item = LanguageInfo<'_>> {
        let mut records = self.sections().map_or(Cursor(&[]), |all| all.languages);
        (0..usize::MAX).map_while(move |index| LanguageInfo::read(index, records.field()?))
    }

    /// The language at `index`.
    pub fn language(&self, index: usize) -> Result<LanguageInfo<'_>, Error> {
        let record = self.sections().ok_or(Error::Corrupt)?.languages.field_after(index);
        LanguageInfo::read(index, record.ok_or(Error::NoSuchLanguage)?).ok_or(Error::Corrupt)
    }

    /// The language for players whose own is not there.
    pub fn default_language(&self) -> Result<LanguageInfo<'_>, Error> {
        self.language(self.sections().ok_or(Error::Corrupt)?.default)
    }

    /// The language with this tag, or else the one closest to it in the same script. It takes a
    /// locale as any system gives it: `pt_BR.UTF-8`, `zh-Hant-TW`, or `no` for `nb`.
    pub fn best_match(&self, locale: &str) -> Option<LanguageInfo<'_>> {
        let normalize = |byte: u8| {
            if byte == b'_' { b'-' } else { byte.to_ascii_lowercase() }
        };
        let is_exact = |language: &LanguageInfo<'_>| {
            language.tag.bytes().map(normalize).eq(locale.bytes().map(normalize))
        };
        self.languages().find(is_exact).or_else(|| {
            let locale = Locale::parse(locale);
            let choice = self.choice(locale).or_else(|| self.choice(locale.without_region()));
            self.language(choice?.checked_sub(1)?).ok()
        })
    }

    /// What the packer chose for a locale: a language's index plus one, or 0 for none.
    fn choice(&self, wanted: Locale) -> Option<usize> {
        let row = self.match_rows().find(|(locale, _)| *locale == wanted);
        row.map(|(_, choice)| choice)
    }

    /// Each locale that has a row of its own, with the packer's choice for it.
    #[doc(hidden)]
    pub fn match_rows(&self) -> impl Iterator<Item = (Locale, usize)> {
        let mut matches = self.sections().map_or(Cursor(&[]), |all| all.matches);
        core::iter::from_fn(move || {
            let locale = Locale {
                language: matches.array()?,
                script: matches.array()?,
                region: matches.array()?,
            };
            Some((locale, matches.size()?))
        })
    }
}

impl<B: AsRef<[u8]>> fmt::Debug for Manifest<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Manifest ")?;
        let tags = self.languages().map(|language| language.tag);
        f.debug_list().entries(tags).finish()
    }
}

impl<'a> LanguageInfo<'a> {
    fn read(index: usize, record: &'a [u8]) -> Option<Self> {
        let mut record = Cursor(record);
        Some(Self {
            index,
            tag: record.text()?,
            name: record.text()?,
            is_right_to_left: record.byte()? != 0,
            files: record.0,
        })
    }

    /// Its packs and catalogs. Where it has none of its own, these are its fallback's.
    pub fn files(&self) -> impl Iterator<Item = FileInfo<'a>> + use<'a> {
        self.entries().filter_map(|(kind, group, path)| {
            let kind = *[FileKind::Levels, FileKind::Strings].get(usize::from(kind))?;
            Some(FileInfo { kind, group, path })
        })
    }

    /// The folders in which it looks for an asset, in order.
    fn asset_folders(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.entries().filter_map(|(kind, _, path)| (kind == ASSET_FOLDER).then_some(path))
    }

    fn entries(&self) -> impl Iterator<Item = (u8, &'a str, &'a str)> + use<'a> {
        let mut files = Cursor(self.files);
        core::iter::from_fn(move || Some((files.byte()?, files.text()?, files.text()?)))
    }

    /// The path of its pack or catalog in a group.
    pub fn path(&self, kind: FileKind, group: &str) -> Option<&'a str> {
        let file = self.files().find(|file| file.kind == kind && file.group == group);
        file.map(|file| file.path)
    }
}

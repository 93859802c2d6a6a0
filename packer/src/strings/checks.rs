//! The named checks of string files.

use crate::diagnostics::{Check, Severity::Warning};

/// A file that does not follow its format, or an entry without a key.
pub const BAD_STRING_FILE: Check = Check::fatal("bad-string-file");
/// No file has text in the source language.
pub const NO_SOURCE: Check = Check::fatal("no-source");
/// A source message with bad syntax, or a reference to no key.
pub const BROKEN_SOURCE: Check = Check::fatal("broken-source");
/// One key with two different texts in one language, or in two scenes.
pub const DUPLICATE_KEY: Check = Check::fatal("duplicate-key");
/// Messages that pull each other in.
pub const REFERENCE_CYCLE: Check = Check::fatal("reference-cycle");
/// A message or a catalog past its limit.
pub const STRINGS_LIMIT: Check = Check::fatal("strings-limit");
/// A catalog that is damaged, or of another version.
pub const BAD_CATALOG: Check = Check::fatal("bad-catalog");
/// A key that a catalog lacks, or an argument that was not given.
pub const NO_SUCH_TEXT: Check = Check::fatal("no-such-text");
/// A translation with bad syntax, or an argument that the source lacks. It falls back.
pub const BROKEN_TRANSLATION: Check = Check::new("broken-translation", Warning);
/// A key that the source lacks. It is left out.
pub const UNKNOWN_KEY: Check = Check::new("unknown-key", Warning);
/// A translation that leaves out one of the source's arguments.
pub const MISSING_ARGUMENT: Check = Check::new("missing-argument", Warning);
/// A plural without a form that its language needs.
pub const MISSING_PLURAL_FORM: Check = Check::new("missing-plural-form", Warning);
/// A plural in a rare language that ICU4X has no rules for.
pub const UNKNOWN_PLURAL_RULES: Check = Check::new("unknown-plural-rules", Warning);
/// printf or .NET placeholders that differ from the source's.
pub const PLACEHOLDER_MISMATCH: Check = Check::new("placeholder-mismatch", Warning);
/// Rich-text tags that differ from the source's.
pub const TAG_MISMATCH: Check = Check::new("tag-mismatch", Warning);
/// A scene that falls back whole, though part of it is translated.
pub const INCOMPLETE_SCENE: Check = Check::new("incomplete-scene", Warning);
/// A PO or XLIFF file whose copy of a source text differs from the one in use.
pub const OUTDATED_SOURCE: Check = Check::new("outdated-source", Warning);
/// A file whose name and content tell different languages.
pub const LANGUAGE_MISMATCH: Check = Check::new("language-mismatch", Warning);
/// Spaces or tabs in texts that look like a file's layout.
pub const STRAY_SPACE: Check = Check::new("stray-space", Warning);
/// Quotes in a string table that a spreadsheet seems to have added.
pub const STRAY_QUOTES: Check = Check::new("stray-quotes", Warning);
/// A filled column that is neither a language nor a note.
pub const IGNORED_COLUMN: Check = Check::new("ignored-column", Warning);
/// A `.txt` file, a note or an XLIFF inline code that is not used.
pub const IGNORED_CONTENT: Check = Check::new("ignored-content", Warning);
/// A line with a speaker, and no sound file in a language that is dubbed.
pub const MISSING_RECORDING: Check = Check::new("missing-recording", Warning);
/// A sound file that is named for no key.
pub const UNUSED_RECORDING: Check = Check::new("unused-recording", Warning);

pub(crate) const ALL: &[Check] = &[
    BAD_STRING_FILE,
    NO_SOURCE,
    BROKEN_SOURCE,
    DUPLICATE_KEY,
    REFERENCE_CYCLE,
    STRINGS_LIMIT,
    BAD_CATALOG,
    NO_SUCH_TEXT,
    BROKEN_TRANSLATION,
    UNKNOWN_KEY,
    MISSING_ARGUMENT,
    MISSING_PLURAL_FORM,
    UNKNOWN_PLURAL_RULES,
    PLACEHOLDER_MISMATCH,
    TAG_MISMATCH,
    INCOMPLETE_SCENE,
    OUTDATED_SOURCE,
    LANGUAGE_MISMATCH,
    STRAY_SPACE,
    STRAY_QUOTES,
    IGNORED_COLUMN,
    IGNORED_CONTENT,
    MISSING_RECORDING,
    UNUSED_RECORDING,
];

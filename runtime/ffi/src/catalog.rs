//! UI strings.

use crate::{
    INVALID, LevelpackFile, LevelpackSpan, LevelpackStatus, LevelpackText, Outcome, Units, Writer,
    as_catalog, pointer, report_length, status_of,
};
use core::ffi::c_char;
use levelpack_runtime::{Argument, Catalog, Error, Key, Message, StringId};

/// The testers' mode: text starts with its key, and says where it fell back.
pub const LEVELPACK_SHOW_KEYS: u32 = 1;

/// A language, as a catalog or a manifest describes it.
#[repr(C)]
pub struct LevelpackLanguage {
    /// The BCP 47 tag.
    pub tag: LevelpackSpan,
    /// What the language calls itself, such as `Deutsch`.
    pub name: LevelpackSpan,
    /// 1 if it runs from right to left, and otherwise 0.
    pub is_right_to_left: u32,
}

/// What is known of one string.
#[repr(C)]
pub struct LevelpackStringInfo {
    /// Its key.
    pub key: LevelpackSpan,
    /// The tag of the language that its text is really in.
    pub language: LevelpackSpan,
    /// 1 if that is another language, for want of a translation, and otherwise 0.
    pub is_fallback: u32,
    /// 1 if it has arguments to fill in, and otherwise 0.
    pub has_arguments: u32,
}

/// The argument is `text`. Where a number is wanted, `21` and `-1.50` count as numbers.
pub const LEVELPACK_TEXT: u32 = 0;
/// The argument is `number`, with its last `places` digits after the point.
pub const LEVELPACK_NUMBER: u32 = 1;

/// A message's argument. Its value is never read as a pattern.
#[repr(C)]
pub struct LevelpackArgument {
    /// For a `LEVELPACK_NUMBER`: its digits. 1.50 is 150, with 2 places.
    pub number: i64,
    /// For a `LEVELPACK_NUMBER`: from 0 to 18.
    pub places: u32,
    /// `LEVELPACK_TEXT` or `LEVELPACK_NUMBER`.
    pub kind: u32,
    /// The bytes in `name`.
    pub name_length: u32,
    /// The bytes in `text`.
    pub text_length: u32,
    /// Such as `count`, or `0` for `{0}`.
    pub name: *const c_char,
    /// For a `LEVELPACK_TEXT`.
    pub text: *const c_char,
}

impl LevelpackArgument {
    unsafe fn name(&self) -> Outcome<&[u8]> {
        // SAFETY: the crate's contract.
        unsafe { pointer::inputs(self.name.cast(), self.name_length) }
    }

    unsafe fn value(&self) -> Outcome<Argument<'_>> {
        match (self.kind, self.places) {
            (LEVELPACK_TEXT, _) => {
                // SAFETY: the crate's contract.
                unsafe { pointer::utf8(self.text, self.text_length) }.map(Argument::Text)
            }
            (LEVELPACK_NUMBER, 0) => Ok(Argument::Integer(self.number)),
            (LEVELPACK_NUMBER, places @ ..=18) => Ok(Argument::Decimal {
                units: self.number,
                places: places as u8,
            }),
            _ => Err(INVALID),
        }
    }
}

/// The catalog in the mode that `flags` ask for. It is a copy, so that threads can share the file.
unsafe fn catalog_with(file: *const LevelpackFile, flags: u32) -> Outcome<Catalog<&'static [u8]>> {
    // SAFETY: the crate's contract.
    let mut catalog = unsafe { as_catalog(file) }?.clone();
    catalog.show_keys(flags == LEVELPACK_SHOW_KEYS);
    (flags <= LEVELPACK_SHOW_KEYS)
        .then_some(catalog)
        .ok_or(INVALID)
}

/// Describes the catalog's language.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn levelpack_catalog_language(
    catalog: *const LevelpackFile,
    language: *mut LevelpackLanguage,
    text: *mut LevelpackText,
) -> LevelpackStatus {
    status_of(|| {
        // SAFETY: the crate's contract.
        let (catalog, language, mut text) = unsafe {
            let text = Writer::new(text)?;
            (as_catalog(catalog)?, pointer::output(language)?, text)
        };
        *language = LevelpackLanguage {
            tag: text.push(&[catalog.language()]),
            name: text.push(&[catalog.language_name()]),
            is_right_to_left: catalog.is_right_to_left().into(),
        };
        text.finish()
    })
}

/// The id of the string with this key. It is the generated constant, and holds for every language
/// of the build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn levelpack_string_id(
    catalog: *const LevelpackFile,
    key: *const c_char,
    key_length: u32,
    id: *mut u64,
) -> LevelpackStatus {
    status_of(|| {
        // SAFETY: the crate's contract.
        let (catalog, key, id) = unsafe {
            let key = pointer::inputs(key.cast(), key_length)?;
            (as_catalog(catalog)?, key, pointer::output(id)?)
        };
        *id = catalog.message(Key::Name(key))?.id().0;
        Ok(())
    })
}

/// A string's text, or its pattern if it has arguments. `flags` is 0 or `LEVELPACK_SHOW_KEYS`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn levelpack_string(
    catalog: *const LevelpackFile,
    id: u64,
    flags: u32,
    text: *mut LevelpackText,
) -> LevelpackStatus {
    status_of(|| {
        // SAFETY: the crate's contract.
        let (catalog, text) = unsafe { (catalog_with(catalog, flags)?, Writer::new(text)?) };
        let reason = || {
            catalog
                .message(StringId(id))
                .err()
                .unwrap_or(Error::Corrupt)
        };
        text.answer(catalog.get(StringId(id)).ok_or_else(reason)?)
    })
}

/// Fills in a string's arguments. `flags` is 0 or `LEVELPACK_SHOW_KEYS`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn levelpack_string_format(
    catalog: *const LevelpackFile,
    id: u64,
    flags: u32,
    arguments: *const LevelpackArgument,
    argument_count: u32,
    text: *mut LevelpackText,
) -> LevelpackStatus {
    // SAFETY: the crate's contract, which covers the pointers inside the arguments too.
    status_of(|| unsafe {
        let (catalog, text) = (catalog_with(catalog, flags)?, Writer::new(text)?);
        let arguments = pointer::inputs(arguments, argument_count)?;
        for argument in arguments {
            argument.name().and(argument.value())?;
        }
        let value_of = |name: &[u8]| {
            let is_named = |argument: &&LevelpackArgument| argument.name().ok() == Some(name);
            arguments.iter().find(is_named)?.value().ok()
        };
        format(catalog.message(StringId(id))?, &value_of, text)
    })
}

fn format<'v>(
    message: Message<'_>,
    value_of: &dyn Fn(&[u8]) -> Option<Argument<'v>>,
    text: Writer<'_>,
) -> Outcome {
    let written = match text.units {
        Units::Utf8(units) => message.format_with(value_of, units).map(<[u8]>::len),
        Units::Utf16(units) => message.format_with(value_of, units).map(<[u16]>::len),
    };
    report_length(written, text.length)
}

/// The text for `ID|original text`, or the original if no string has that id. `flags` is 0 or
/// `LEVELPACK_SHOW_KEYS`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn levelpack_string_translate(
    catalog: *const LevelpackFile,
    tagged: *const c_char,
    tagged_length: u32,
    flags: u32,
    text: *mut LevelpackText,
) -> LevelpackStatus {
    status_of(|| {
        // SAFETY: the crate's contract.
        let (catalog, tagged, text) = unsafe {
            let tagged = pointer::utf8(tagged, tagged_length)?;
            (catalog_with(catalog, flags)?, tagged, Writer::new(text)?)
        };
        text.answer(catalog.translate(tagged))
    })
}

/// Describes a string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn levelpack_string_info(
    catalog: *const LevelpackFile,
    id: u64,
    info: *mut LevelpackStringInfo,
    text: *mut LevelpackText,
) -> LevelpackStatus {
    status_of(|| {
        // SAFETY: the crate's contract.
        let (catalog, info, mut text) = unsafe {
            let text = Writer::new(text)?;
            (as_catalog(catalog)?, pointer::output(info)?, text)
        };
        let message = catalog.message(StringId(id))?;
        *info = LevelpackStringInfo {
            key: text.push(&[message.key()?]),
            language: text.push(&[message.language()?]),
            is_fallback: message.is_fallback().into(),
            has_arguments: message.has_arguments().into(),
        };
        text.finish()
    })
}

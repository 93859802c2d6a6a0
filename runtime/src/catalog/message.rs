//! One string of a catalog.

use super::{
    Argument, CodeUnit, StringId,
    format::{LanguageField, op},
    layout::Layout,
    output::{Buffer, Output},
    program,
};
use crate::{Error, cursor::Cursor, utf8};

/// One string of a [`Catalog`](super::Catalog). Its parts are read when asked for, and fail only
/// with [`Error::Corrupt`].
#[derive(Clone, Copy, Debug)]
pub struct Message<'a> {
    pub(super) bytes: &'a [u8],
    pub(super) layout: &'a Layout,
    pub(super) position: usize,
    pub(super) shows_key: bool,
}

impl<'a> Message<'a> {
    /// Its key.
    pub fn key(&self) -> Result<&'a str, Error> {
        let key = self.layout.key(self.bytes, self.position);
        utf8::checked(key.ok_or(Error::Corrupt)?)
    }

    /// Its generated id.
    pub fn id(&self) -> StringId {
        StringId(self.layout.first_id.wrapping_add(self.position as u64))
    }

    /// Its text, or its pattern if it has arguments.
    #[inline]
    pub fn text(&self) -> Result<&'a str, Error> {
        utf8::checked(self.text_bytes()?)
    }

    /// The tag of the language that the text is really in.
    pub fn language(&self) -> Result<&'a str, Error> {
        self.tag_of(self.program()?.0)
    }

    /// Whether the text is another language's, for want of a translation.
    pub fn is_fallback(&self) -> bool {
        self.program().is_ok_and(|(language, _)| language != 0)
    }

    /// Whether it has arguments to fill in.
    pub fn has_arguments(&self) -> bool {
        (self.program()).is_ok_and(|(_, mut code)| code.byte() != Ok(op::PLAIN))
    }

    /// Formats it into UTF-8 or UTF-16, asking `argument` for each value by its name's UTF-8.
    pub fn format_with<'v, 'b, U: CodeUnit>(
        &self,
        argument: &dyn Fn(&[u8]) -> Option<Argument<'v>>,
        buffer: &'b mut [U],
    ) -> Result<&'b [U], Error> {
        let written = self.write(argument, buffer)?;
        U::check(written).map(|()| written)
    }

    /// Like `format_with`, but a damaged catalog may give bytes that are not UTF-8.
    pub(super) fn write<'v, 'b, U: CodeUnit>(
        &self,
        argument: &dyn Fn(&[u8]) -> Option<Argument<'v>>,
        buffer: &'b mut [U],
    ) -> Result<&'b [U], Error> {
        let mut out = Buffer::new(buffer);
        if self.shows_key {
            self.write_label(&mut out)?;
        }
        program::run(self, argument, &mut out)?;
        out.finish()
    }

    #[cold]
    fn write_label(&self, out: &mut impl Output) -> Result<(), Error> {
        out.push(b"[")?;
        out.push(self.key()?.as_bytes())?;
        if self.is_fallback() {
            out.push(b"!")?;
            out.push(self.language()?.as_bytes())?;
        }
        out.push(b"] ")
    }

    #[inline]
    pub(super) fn text_bytes(&self) -> Result<&'a [u8], Error> {
        (self.layout.text(self.bytes, self.position)).ok_or(Error::Corrupt)
    }

    /// The text's language, and the instructions.
    #[inline]
    pub(super) fn program(&self) -> Result<(usize, Cursor<'a>), Error> {
        let program = self.layout.program(self.bytes, self.position);
        let mut code = Cursor(program.ok_or(Error::Corrupt)?);
        Ok((code.size()?, code))
    }

    pub(super) fn tag_of(&self, language: usize) -> Result<&'a str, Error> {
        utf8::checked(self.field_of(language, LanguageField::Tag)?)
    }

    #[inline]
    pub(super) fn field_of(
        &self,
        language: usize,
        field: LanguageField,
    ) -> Result<&'a [u8], Error> {
        let records = self.bytes.get(self.layout.languages.clone());
        let record = Cursor(records.ok_or(Error::Corrupt)?).field_after(language)?;
        Cursor(record).field_after(field as usize)
    }
}

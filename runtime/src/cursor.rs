//! Checked reading of bytes, variable-length integers and length-prefixed fields.

use crate::Error;

/// The bytes that are still to be read. Running out of them is [`Error::Corrupt`].
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cursor<'a>(pub &'a [u8]);

impl<'a> Cursor<'a> {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    pub fn byte(&mut self) -> Result<u8, Error> {
        self.array().map(|[byte]| byte)
    }

    #[inline]
    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Error> {
        let (array, rest) = self.0.split_first_chunk().ok_or(Error::Corrupt)?;
        self.0 = rest;
        Ok(*array)
    }

    /// An unsigned LEB128 number.
    #[inline]
    pub fn number(&mut self) -> Result<u64, Error> {
        match self.byte()? {
            small @ ..0x80 => Ok(small.into()),
            first => {
                let mut number = u64::from(first & 0x7f);
                for group in 1..10 {
                    let byte = self.byte()?;
                    number |= u64::from(byte & 0x7f).wrapping_shl(7 * group);
                    if byte < 0x80 {
                        return Ok(number);
                    }
                }
                Err(Error::Corrupt)
            }
        }
    }

    /// A number that counts something in memory.
    #[inline]
    pub fn size(&mut self) -> Result<usize, Error> {
        usize::try_from(self.number()?).map_err(|_| Error::Corrupt)
    }

    /// A length, and that many bytes.
    #[inline]
    pub fn field(&mut self) -> Result<&'a [u8], Error> {
        let length = self.size()?;
        let (field, rest) = self.0.split_at_checked(length).ok_or(Error::Corrupt)?;
        self.0 = rest;
        Ok(field)
    }

    pub fn text(&mut self) -> Result<&'a str, Error> {
        crate::utf8::checked(self.field()?)
    }

    /// The field after `skipped` others.
    #[inline]
    pub fn field_after(mut self, skipped: usize) -> Result<&'a [u8], Error> {
        for _ in 0..skipped {
            self.field()?;
        }
        self.field()
    }
}

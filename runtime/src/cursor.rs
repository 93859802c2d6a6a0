//! The further ways of reading that catalogs and manifests need.

pub(crate) use crate::pack::format::Cursor;

impl<'a> Cursor<'a> {
    #[inline]
    pub(crate) fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        let (array, rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Some(*array)
    }

    /// A varint that most likely has one byte or two.
    #[inline]
    pub(crate) fn number(&mut self) -> Option<u64> {
        let (number, rest) = match *self.0 {
            [low @ ..0x80, ref rest @ ..] => (low.into(), rest),
            [low, high @ ..0x80, ref rest @ ..] => {
                (u64::from(low & 0x7f) | u64::from(high) << 7, rest)
            }
            _ => self.long_number()?,
        };
        self.0 = rest;
        Some(number)
    }

    #[cold]
    #[inline(never)]
    fn long_number(mut self) -> Option<(u64, &'a [u8])> {
        Some((self.varint()?, self.0))
    }

    /// A number that counts something in memory.
    #[inline]
    pub(crate) fn size(&mut self) -> Option<usize> {
        self.number()?.try_into().ok()
    }

    /// A length, and that many bytes.
    #[inline]
    pub(crate) fn field(&mut self) -> Option<&'a [u8]> {
        let length = self.number()?;
        self.take(length)
    }

    pub(crate) fn text(&mut self) -> Option<&'a str> {
        core::str::from_utf8(self.field()?).ok()
    }

    /// The field after `skipped` others.
    #[inline(never)]
    pub(crate) fn field_after(mut self, skipped: usize) -> Option<&'a [u8]> {
        for _ in 0..skipped {
            self.field()?;
        }
        self.field()
    }
}

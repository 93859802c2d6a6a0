//! The caller's buffer, which goes on counting once it is full.

use crate::{Error, utf8};

/// `u8` for UTF-8, or `u16` for UTF-16.
pub trait CodeUnit: sealed::Encode {}

impl CodeUnit for u8 {}
impl CodeUnit for u16 {}

mod sealed {
    use crate::Error;

    pub trait Encode: Sized {
        /// Writes `text` if it fits, and gives its length in units either way.
        fn encode(text: &[u8], room: &mut [Self]) -> Result<usize, Error>;
        /// Whatever validation `encode` has left for the end.
        fn check(written: &[Self]) -> Result<(), Error>;
    }
}

impl sealed::Encode for u8 {
    #[inline]
    fn encode(text: &[u8], room: &mut [u8]) -> Result<usize, Error> {
        room.iter_mut().zip(text).for_each(|(to, byte)| *to = *byte);
        Ok(text.len())
    }

    fn check(written: &[u8]) -> Result<(), Error> {
        utf8::checked(written).map(drop)
    }
}

impl sealed::Encode for u16 {
    fn encode(text: &[u8], room: &mut [u16]) -> Result<usize, Error> {
        let mut length = 0;
        for unit in utf8::checked(text)?.encode_utf16() {
            if let Some(to) = room.get_mut(length) {
                *to = unit;
            }
            length = length.wrapping_add(1);
        }
        Ok(length)
    }

    fn check(_: &[u16]) -> Result<(), Error> {
        Ok(())
    }
}

/// Takes pieces of UTF-8.
pub(super) trait Output {
    fn push(&mut self, text: &[u8]) -> Result<(), Error>;
}

pub(super) struct Buffer<'b, U> {
    units: &'b mut [U],
    needed: usize,
}

impl<'b, U> Buffer<'b, U> {
    pub fn new(units: &'b mut [U]) -> Self {
        Self { units, needed: 0 }
    }

    pub fn finish(self) -> Result<&'b [U], Error> {
        let Self { units, needed } = self;
        units.get(..needed).ok_or(Error::BufferTooSmall { needed })
    }
}

impl<U: CodeUnit> Output for Buffer<'_, U> {
    #[inline]
    fn push(&mut self, text: &[u8]) -> Result<(), Error> {
        let room = self.units.get_mut(self.needed..).unwrap_or_default();
        self.needed = self.needed.saturating_add(U::encode(text, room)?);
        Ok(())
    }
}

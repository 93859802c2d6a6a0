//! A growing string of bits.

use bitvec::prelude::*;
use levelpack_runtime::pack_format::BitSink;

#[derive(Default)]
pub(super) struct Bits {
    /// Longer than `len`, since growing by each field would cost more than storing it.
    room: BitVec<usize, Lsb0>,
    len: usize,
}

impl Bits {
    /// What `write` writes.
    pub(super) fn capture(write: impl FnOnce(&mut Self)) -> Vec<u8> {
        let mut bits = Self::default();
        write(&mut bits);
        bits.into_bytes()
    }

    pub(super) fn into_bytes(self) -> Vec<u8> {
        let words = self.room.as_raw_slice().iter();
        let mut bytes = Vec::with_capacity(self.len.div_ceil(8));
        bytes.extend(
            words
                .flat_map(|word| word.to_le_bytes())
                .take(self.len.div_ceil(8)),
        );
        bytes
    }
}

impl BitSink for Bits {
    #[inline]
    fn put(&mut self, value: u64, width: u32) {
        let end = self.len + width as usize;
        if end > self.room.len() {
            self.room
                .resize((end + end / 2).next_multiple_of(512), false);
        }
        if width > 0 {
            self.room[self.len..end].store_le(value);
        }
        self.len = end;
    }

    fn bit_len(&self) -> u64 {
        self.len as u64
    }

    fn put_bytes(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks();
        words
            .iter()
            .for_each(|&word| self.put(u64::from_le_bytes(word), 64));
        rest.iter().for_each(|&byte| self.put(byte.into(), 8));
    }
}

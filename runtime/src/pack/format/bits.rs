//! Bit fields and varints. Bits fill each byte from its lowest, and numbers are little-endian.

/// Takes the bits of a file that is being written.
pub trait BitSink {
    /// Appends the low `width` bits of `value`. `width` is at most 64, and may be 0.
    fn put(&mut self, value: u64, width: u32);

    /// The number of bits so far.
    fn bit_len(&self) -> u64;

    /// Appends zeros up to a whole byte.
    fn align(&mut self) {
        self.put(0, (self.bit_len().wrapping_neg() % 8) as u32);
    }

    /// Appends bytes.
    fn put_bytes(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.put(byte.into(), 8));
    }

    /// Appends 7 bits a byte, lowest first. The top bit says that more follow.
    fn put_varint(&mut self, mut value: u64) {
        while value >= 0x80 {
            self.put(value & 0x7f | 0x80, 8);
            value >>= 7;
        }
        self.put(value, 8);
    }

    /// Appends a length and that many bytes.
    fn put_sized(&mut self, bytes: &[u8]) {
        self.put_varint(bytes.len() as u64);
        self.put_bytes(bytes);
    }
}

/// Writes into a caller's buffer, and goes on counting past its end.
pub(crate) struct SliceSink<'a> {
    pub(crate) bytes: &'a mut [u8],
    pub(crate) bit_len: u64,
}

impl BitSink for SliceSink<'_> {
    #[inline(never)]
    fn put(&mut self, value: u64, width: u32) {
        for bit in 0..width {
            if let Some(byte) = self.bytes.get_mut((self.bit_len / 8) as usize) {
                let place = self.bit_len % 8;
                let new_bit = (value.wrapping_shr(bit) & 1) as u8;
                *byte = *byte & ((1 << place) - 1) | new_bit << place;
            }
            self.bit_len += 1;
        }
    }

    fn bit_len(&self) -> u64 {
        self.bit_len
    }
}

/// The fewest bits that hold `value`.
pub(crate) fn width_of(value: u64) -> u32 {
    u64::BITS - value.leading_zeros()
}

/// A number with its low `width` bits set. `width` is below 64.
#[inline(always)]
pub(crate) fn mask(width: u32) -> u64 {
    !u64::MAX.wrapping_shl(width)
}

/// At least 57 bits from bit position `at`, or 0 where fewer than 8 bytes are left.
#[inline(always)]
pub(crate) fn peek(bytes: &[u8], at: u64) -> u64 {
    let start = (at / 8) as usize;
    let window = bytes.get(start..start.wrapping_add(8));
    match window.and_then(|window| window.try_into().ok()) {
        Some(window) => u64::from_le_bytes(window) >> (at % 8),
        None => 0,
    }
}

/// Reads byte-aligned parts one after another.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a>(pub(crate) &'a [u8]);

impl<'a> Cursor<'a> {
    #[inline]
    pub(crate) fn take(&mut self, length: u64) -> Option<&'a [u8]> {
        let (taken, rest) = self.0.split_at_checked(length.try_into().ok()?)?;
        self.0 = rest;
        Some(taken)
    }

    #[inline]
    pub(crate) fn byte(&mut self) -> Option<u8> {
        self.take(1)?.first().copied()
    }

    pub(crate) fn varint(&mut self) -> Option<u64> {
        let mut value = 0;
        for group in 0..10 {
            let byte = self.byte()?;
            value |= u64::from(byte & 0x7f) << (7 * group);
            if byte < 0x80 {
                return Some(value);
            }
        }
        None
    }

    pub(crate) fn sized(&mut self) -> Option<&'a [u8]> {
        let length = self.varint()?;
        self.take(length)
    }

    /// How far into `file` the cursor is.
    pub(crate) fn offset_in(&self, file: &[u8]) -> usize {
        file.len().saturating_sub(self.0.len())
    }
}

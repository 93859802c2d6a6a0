//! UTF-8 validation that is quick on short text in any script.
//!
//! Text is checked each time it is handed out, since a checksum proves nothing about a crafted
//! file and `AsRef` may give other bytes on each call. `core::str::from_utf8` branches on every
//! character and would cost more than the rest of a lookup; SIMD crates leave short text to it.
#![allow(unsafe_code)]

use crate::Error;

// A state is the bit position, in a byte's row, of the state that follows it.
const STATE_BITS: u32 = 6;
const INVALID: u32 = 0;
const START: u32 = STATE_BITS;
const NEEDS_1: u32 = 2 * STATE_BITS;
const NEEDS_2: u32 = 3 * STATE_BITS;
const NEEDS_3: u32 = 4 * STATE_BITS;
const AFTER_E0: u32 = 5 * STATE_BITS;
const AFTER_ED: u32 = 6 * STATE_BITS;
const AFTER_F0: u32 = 7 * STATE_BITS;
const AFTER_F4: u32 = 8 * STATE_BITS;

/// The Unicode Standard's table of well-formed byte sequences.
const fn next(state: u32, byte: u8) -> u32 {
    match (state, byte) {
        (START, 0x00..=0x7f) | (NEEDS_1, 0x80..=0xbf) => START,
        (START, 0xc2..=0xdf) | (NEEDS_2, 0x80..=0xbf) => NEEDS_1,
        (AFTER_E0, 0xa0..=0xbf) | (AFTER_ED, 0x80..=0x9f) => NEEDS_1,
        (START, 0xe1..=0xec | 0xee..=0xef) | (NEEDS_3, 0x80..=0xbf) => NEEDS_2,
        (AFTER_F0, 0x90..=0xbf) | (AFTER_F4, 0x80..=0x8f) => NEEDS_2,
        (START, 0xf1..=0xf3) => NEEDS_3,
        (START, 0xe0) => AFTER_E0,
        (START, 0xed) => AFTER_ED,
        (START, 0xf0) => AFTER_F0,
        (START, 0xf4) => AFTER_F4,
        _ => INVALID,
    }
}

#[allow(clippy::indexing_slicing, reason = "runs at compile time")]
static ROWS: [u64; 256] = {
    let mut rows = [0; 256];
    let mut cell = 0;
    while cell < 256 * 9 {
        let (byte, state) = (cell / 9, (cell % 9) as u32 * STATE_BITS);
        rows[byte] |= (next(state, byte as u8) as u64) << state;
        cell += 1;
    }
    rows
};

fn is_well_formed(bytes: &[u8]) -> bool {
    // A wrapping shift reads the low six bits alone, so each byte costs one dependent instruction.
    let last = bytes.iter().fold(u64::from(START), |state, &byte| {
        let row = ROWS.get(usize::from(byte)).unwrap_or(&0);
        row.wrapping_shr(state as u32)
    });
    last % (1 << STATE_BITS) == u64::from(START)
}

/// `bytes` as text.
#[inline]
pub(crate) fn checked(bytes: &[u8]) -> Result<&str, Error> {
    if bytes.is_ascii() || is_well_formed(bytes) {
        // SAFETY: these very bytes were just found to be UTF-8.
        Ok(unsafe { core::str::from_utf8_unchecked(bytes) })
    } else {
        Err(Error::Corrupt)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn agrees_with_core_on_every_mix_of_boundary_bytes() {
        const EDGES: [u8; 25] = *b"\0a\x7f\x80\x8f\x90\x9f\xa0\xbf\xc0\xc1\xc2\xdf\
            \xe0\xe1\xec\xed\xee\xef\xf0\xf1\xf3\xf4\xf5\xff";
        for number in 0..EDGES.len().pow(4) {
            let bytes = [0, 1, 2, 3].map(|at| EDGES[number / EDGES.len().pow(at) % EDGES.len()]);
            let expected = core::str::from_utf8(&bytes).ok();
            assert_eq!(super::checked(&bytes).ok(), expected, "{bytes:x?}");
        }
    }
}

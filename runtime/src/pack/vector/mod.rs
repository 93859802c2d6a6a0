//! The few operations on 16 bytes at once that decoding needs: SSSE3 on x86-64, NEON on AArch64, and
//! WebAssembly's SIMD.
//!
//! Each processor's module has the same two types. [`Vectors`] proves that the processor has the
//! instructions, and is the only way to make a [`Vector`]. `x86_64.rs` describes each operation.
//!
//! # Why the `unsafe` holds
//!
//! Every operation works on registers alone, and any 16 bytes are a valid vector. What is left is
//! that the processor must have the instructions. SSE2, NEON and WebAssembly's SIMD are part of the
//! targets for which their modules are compiled, and SSSE3 is detected.
#![allow(unsafe_code)]

#[cfg_attr(all(target_arch = "x86_64", target_feature = "sse2"), path = "x86_64.rs")]
#[cfg_attr(
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
    path = "aarch64.rs"
)]
#[cfg_attr(all(target_arch = "wasm32", target_feature = "simd128"), path = "wasm32.rs")]
// This one always applies. With a plain `path`, rustfmt would skip the other files.
#[cfg_attr(not(any()), path = "absent.rs")]
#[allow(unused_attributes, reason = "the first path that applies is taken")]
mod processor;

pub(crate) use processor::{Vector, Vectors};

/// The bytes of a vector. The processors that have vectors here are all little-endian.
pub(crate) type Bytes = [u8; 16];

impl Vectors {
    /// The numbers 0 to 15.
    #[inline]
    pub(crate) fn lane_numbers(self) -> Vector {
        self.load([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15])
    }

    /// Of 32 lanes, all bits set in those from `first` on, and none in the others.
    #[inline]
    pub(crate) fn lanes_from(self, first: usize) -> [Vector; 2] {
        static EDGE: [[u8; 32]; 2] = [[0; 32], [0xff; 32]];
        let from = |start| EDGE.as_flattened().get(start..).and_then(<[u8]>::first_chunk).copied();
        let start = 32 - first.min(32);
        [
            self.load(from(start).unwrap_or_default()),
            self.load(from(start + 16).unwrap_or_default()),
        ]
    }
}

impl Vector {
    /// Each of its 32 nibbles in a lane of its own, lowest first.
    #[inline]
    pub(crate) fn nibbles(self) -> [Self; 2] {
        self.low_nibbles().interleave(self.high_nibbles())
    }

    #[inline]
    pub(crate) fn low_nibbles(self) -> Self {
        self.and(self.vectors().splat(0xf))
    }

    /// For lanes of all bits or none: `chosen` where they are set, and elsewhere `other`.
    #[inline]
    pub(crate) fn select(self, chosen: Self, other: Self) -> Self {
        chosen.and(self).or(other.and_not(self))
    }

    /// Each lane as a 16-bit number.
    #[inline]
    pub(crate) fn widened(self) -> [u16; 16] {
        let [front, back] = self.interleave(self.vectors().splat(0));
        // SAFETY: both types are 32 bytes with no invalid values.
        unsafe { core::mem::transmute([front.bytes(), back.bytes()]) }
    }
}

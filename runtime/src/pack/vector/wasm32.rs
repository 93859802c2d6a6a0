//! Vectors in WebAssembly that is built with the feature `simd128`.

use super::Bytes;
use core::{arch::wasm32::*, mem::transmute};

#[derive(Clone, Copy)]
pub(crate) struct Vectors(());

#[derive(Clone, Copy)]
pub(crate) struct Vector(v128);

impl Vectors {
    #[inline]
    pub(crate) fn detect() -> Option<Self> {
        Some(Self(()))
    }

    #[inline]
    pub(crate) fn load(self, bytes: Bytes) -> Vector {
        // SAFETY: see the parent module's notes.
        unsafe { Vector(transmute::<Bytes, v128>(bytes)) }
    }

    #[inline]
    pub(crate) fn splat(self, byte: u8) -> Vector {
        Vector(u8x16_splat(byte))
    }
}

impl Vector {
    #[inline]
    pub(crate) fn vectors(self) -> Vectors {
        Vectors(())
    }

    #[inline]
    pub(crate) fn bytes(self) -> Bytes {
        // SAFETY: see the parent module's notes.
        unsafe { transmute(self.0) }
    }

    #[inline]
    pub(crate) fn shuffle(self, indices: Self) -> Self {
        Self(u8x16_swizzle(self.0, indices.0))
    }

    #[inline]
    pub(crate) fn interleave(self, other: Self) -> [Self; 2] {
        let (a, b) = (self.0, other.0);
        [
            Self(u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(a, b)),
            Self(u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>(
                a, b,
            )),
        ]
    }

    #[inline]
    pub(crate) fn high_nibbles(self) -> Self {
        Self(u8x16_shr(self.0, 4))
    }

    #[inline]
    pub(crate) fn and(self, other: Self) -> Self {
        Self(v128_and(self.0, other.0))
    }

    #[inline]
    pub(crate) fn xor(self, other: Self) -> Self {
        Self(v128_xor(self.0, other.0))
    }

    #[inline]
    pub(crate) fn add(self, other: Self) -> Self {
        Self(u8x16_add(self.0, other.0))
    }

    #[inline]
    pub(crate) fn top_bits(self) -> u16 {
        u8x16_bitmask(self.0)
    }

    #[inline]
    pub(crate) fn sum(self) -> usize {
        let fours = u32x4_extadd_pairwise_u16x8(u16x8_extadd_pairwise_u8x16(self.0));
        let eights = u64x2_extract_lane::<0>(fours) + u64x2_extract_lane::<1>(fours);
        (eights as u32 + (eights >> 32) as u32) as usize
    }

    #[inline]
    pub(crate) fn look_up(self, indices: Self) -> Self {
        self.shuffle(indices)
    }

    #[inline]
    pub(crate) fn or(self, other: Self) -> Self {
        Self(v128_or(self.0, other.0))
    }

    #[inline]
    pub(crate) fn and_not(self, other: Self) -> Self {
        Self(v128_andnot(self.0, other.0))
    }

    #[inline]
    pub(crate) fn is_zero(self) -> Self {
        Self(u8x16_eq(self.0, u8x16_splat(0)))
    }

    #[inline]
    pub(crate) fn multiply_pairs(self, other: Self) -> Self {
        Self(u16x8_mul(self.0, other.0))
    }
}

//! Vectors on x86-64.

use super::Bytes;
use core::{arch::x86_64::*, mem::transmute};

cpufeatures::new!(ssse3, "ssse3");

/// Proof that the processor has a byte shuffle.
#[derive(Clone, Copy)]
pub(crate) struct Vectors(());

#[derive(Clone, Copy)]
pub(crate) struct Vector(__m128i);

impl Vectors {
    #[inline]
    pub(crate) fn detect() -> Option<Self> {
        ssse3::get().then_some(Self(()))
    }

    #[inline]
    pub(crate) fn load(self, bytes: Bytes) -> Vector {
        // SAFETY: see the parent module's notes.
        Vector(unsafe { transmute::<Bytes, __m128i>(bytes) })
    }

    /// `byte` in every lane.
    #[inline]
    pub(crate) fn splat(self, byte: u8) -> Vector {
        // SAFETY: see the parent module's notes.
        unsafe { Vector(_mm_set1_epi8(byte as i8)) }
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

    /// `self[index]` for each index below 16, and 0 for each from 128.
    #[inline]
    pub(crate) fn shuffle(mut self, indices: Self) -> Self {
        // SAFETY: a `Vector` proves SSSE3. The intrinsic could not be inlined into a caller built
        // without that feature, and a call for each word would cost more than the shuffle.
        unsafe {
            core::arch::asm!(
                "pshufb {0}, {1}",
                inout(xmm_reg) self.0,
                in(xmm_reg) indices.0,
                options(pure, nomem, nostack, preserves_flags),
            );
        }
        self
    }

    /// `self[0], other[0], self[1], other[1]` and so on: the first 16 bytes, and the second 16.
    #[inline]
    pub(crate) fn interleave(self, other: Self) -> [Self; 2] {
        // SAFETY: see the parent module's notes.
        unsafe {
            [Self(_mm_unpacklo_epi8(self.0, other.0)), Self(_mm_unpackhi_epi8(self.0, other.0))]
        }
    }

    /// The high 4 bits of each lane, moved down.
    #[inline]
    pub(crate) fn high_nibbles(self) -> Self {
        // SAFETY: see the parent module's notes.
        Self(unsafe { _mm_srli_epi16::<4>(self.0) }).low_nibbles()
    }

    #[inline]
    pub(crate) fn and(self, other: Self) -> Self {
        // SAFETY: see the parent module's notes.
        Self(unsafe { _mm_and_si128(self.0, other.0) })
    }

    #[inline]
    pub(crate) fn xor(self, other: Self) -> Self {
        // SAFETY: see the parent module's notes.
        Self(unsafe { _mm_xor_si128(self.0, other.0) })
    }

    /// Each lane wraps on its own.
    #[inline]
    pub(crate) fn add(self, other: Self) -> Self {
        // SAFETY: see the parent module's notes.
        Self(unsafe { _mm_add_epi8(self.0, other.0) })
    }

    /// The top bit of each lane.
    #[inline]
    pub(crate) fn top_bits(self) -> u16 {
        // SAFETY: see the parent module's notes.
        unsafe { _mm_movemask_epi8(self.0) as u16 }
    }

    /// The sum of the lanes.
    #[inline]
    pub(crate) fn sum(self) -> usize {
        // SAFETY: see the parent module's notes.
        unsafe {
            let halves = _mm_sad_epu8(self.0, _mm_setzero_si128());
            _mm_cvtsi128_si64(_mm_add_epi64(halves, _mm_srli_si128::<8>(halves))) as usize
        }
    }

    /// `self[index]` for each index below 16, and 0 for every other.
    #[inline]
    pub(crate) fn look_up(self, indices: Self) -> Self {
        // SAFETY: see the parent module's notes.
        unsafe { self.shuffle(Self(_mm_adds_epu8(indices.0, _mm_set1_epi8(0x70)))) }
    }

    #[inline]
    pub(crate) fn or(self, other: Self) -> Self {
        // SAFETY: see the parent module's notes.
        unsafe { Self(_mm_or_si128(self.0, other.0)) }
    }

    /// Without the bits that `other` has.
    #[inline]
    pub(crate) fn and_not(self, other: Self) -> Self {
        // SAFETY: see the parent module's notes.
        unsafe { Self(_mm_andnot_si128(other.0, self.0)) }
    }

    /// All bits set in each lane that is 0, and none in the others.
    #[inline]
    pub(crate) fn is_zero(self) -> Self {
        // SAFETY: see the parent module's notes.
        unsafe { Self(_mm_cmpeq_epi8(self.0, _mm_setzero_si128())) }
    }

    /// Takes each two lanes as a 16-bit number, and keeps the low 16 bits of each product.
    #[inline]
    pub(crate) fn multiply_pairs(self, other: Self) -> Self {
        // SAFETY: see the parent module's notes.
        unsafe { Self(_mm_mullo_epi16(self.0, other.0)) }
    }
}

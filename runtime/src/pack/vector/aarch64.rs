//! Vectors on 64-bit ARM.

use super::Bytes;
use core::{arch::aarch64::*, mem::transmute};

#[derive(Clone, Copy)]
pub(crate) struct Vectors(());

#[derive(Clone, Copy)]
pub(crate) struct Vector(uint8x16_t);

impl Vectors {
    #[inline]
    pub(crate) fn detect() -> Option<Self> {
        Some(Self(()))
    }

    #[inline]
    pub(crate) fn load(self, bytes: Bytes) -> Vector {
        // SAFETY: see the parent module's notes.
        unsafe { Vector(transmute::<Bytes, uint8x16_t>(bytes)) }
    }

    #[inline]
    pub(crate) fn splat(self, byte: u8) -> Vector {
        // SAFETY: see the parent module's notes.
        unsafe { Vector(vdupq_n_u8(byte)) }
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
        // SAFETY: see the parent module's notes.
        unsafe { Self(vqtbl1q_u8(self.0, indices.0)) }
    }

    #[inline]
    pub(crate) fn interleave(self, other: Self) -> [Self; 2] {
        // SAFETY: see the parent module's notes.
        unsafe { [Self(vzip1q_u8(self.0, other.0)), Self(vzip2q_u8(self.0, other.0))] }
    }

    #[inline]
    pub(crate) fn high_nibbles(self) -> Self {
        // SAFETY: see the parent module's notes.
        unsafe { Self(vshrq_n_u8::<4>(self.0)) }
    }

    #[inline]
    pub(crate) fn and(self, other: Self) -> Self {
        // SAFETY: see the parent module's notes.
        unsafe { Self(vandq_u8(self.0, other.0)) }
    }

    #[inline]
    pub(crate) fn xor(self, other: Self) -> Self {
        // SAFETY: see the parent module's notes.
        unsafe { Self(veorq_u8(self.0, other.0)) }
    }

    #[inline]
    pub(crate) fn add(self, other: Self) -> Self {
        // SAFETY: see the parent module's notes.
        unsafe { Self(vaddq_u8(self.0, other.0)) }
    }

    #[inline]
    pub(crate) fn top_bits(self) -> u16 {
        // SAFETY: see the parent module's notes.
        unsafe {
            // NEON has no such instruction, so each lane's bit is moved to its place and added up.
            let places = Vectors(()).load([0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7]);
            let bits = vshlq_u8(vshrq_n_u8::<7>(self.0), vreinterpretq_s8_u8(places.0));
            u16::from_le_bytes([vaddv_u8(vget_low_u8(bits)), vaddv_u8(vget_high_u8(bits))])
        }
    }

    #[inline]
    pub(crate) fn sum(self) -> usize {
        // SAFETY: see the parent module's notes.
        unsafe { vaddlvq_u8(self.0).into() }
    }

    #[inline]
    pub(crate) fn look_up(self, indices: Self) -> Self {
        self.shuffle(indices)
    }

    #[inline]
    pub(crate) fn or(self, other: Self) -> Self {
        // SAFETY: see the parent module's notes.
        unsafe { Self(vorrq_u8(self.0, other.0)) }
    }

    #[inline]
    pub(crate) fn and_not(self, other: Self) -> Self {
        // SAFETY: see the parent module's notes.
        unsafe { Self(vbicq_u8(self.0, other.0)) }
    }

    #[inline]
    pub(crate) fn is_zero(self) -> Self {
        // SAFETY: see the parent module's notes.
        unsafe { Self(vceqzq_u8(self.0)) }
    }

    #[inline]
    pub(crate) fn multiply_pairs(self, other: Self) -> Self {
        // SAFETY: see the parent module's notes.
        unsafe {
            Self(vreinterpretq_u8_u16(vmulq_u16(
                vreinterpretq_u16_u8(self.0),
                vreinterpretq_u16_u8(other.0),
            )))
        }
    }
}

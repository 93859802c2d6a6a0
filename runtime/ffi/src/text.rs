//! The caller's text buffers.

use crate::{INVALID, Outcome, narrow, pointer, require_room};
use core::ffi::c_void;

/// Text as `char` or `uint8_t` units.
pub const LEVELPACK_UTF8: u32 = 8;
/// Text as `uint16_t` units, in the machine's byte order.
pub const LEVELPACK_UTF16: u32 = 16;

/// A buffer that receives text. Units past `length` may be overwritten too, up to `capacity`.
#[repr(C)]
pub struct LevelpackText {
    /// The first unit.
    pub units: *mut c_void,
    /// `LEVELPACK_UTF8` or `LEVELPACK_UTF16`.
    pub encoding: u32,
    /// How many units there is room for.
    pub capacity: u32,
    /// Set by the call: how many units the result has.
    pub length: u32,
}

/// A piece of a `LevelpackText`, counted in its units.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct LevelpackSpan {
    /// Where it starts.
    pub start: u32,
    /// How long it is.
    pub length: u32,
}

pub(crate) enum Units<'a> {
    Utf8(&'a mut [u8]),
    Utf16(&'a mut [u16]),
}

/// Fills a [`LevelpackText`], and goes on counting once it is full.
pub(crate) struct Writer<'a> {
    pub units: Units<'a>,
    pub length: &'a mut u32,
}

impl Writer<'_> {
    #[inline(always)]
    pub unsafe fn new(text: *mut LevelpackText) -> Outcome<Self> {
        // SAFETY: the crate's contract, which covers the pointer inside too.
        unsafe {
            let text = pointer::output(text)?;
            let units = match text.encoding {
                LEVELPACK_UTF8 => Units::Utf8(pointer::outputs(text.units.cast(), text.capacity)?),
                LEVELPACK_UTF16 => {
                    Units::Utf16(pointer::outputs(text.units.cast(), text.capacity)?)
                }
                _ => return Err(INVALID),
            };
            text.length = 0;
            let length = &mut text.length;
            Ok(Self { units, length })
        }
    }

    /// Appends the parts as one piece.
    #[inline(never)]
    pub fn push(&mut self, parts: &[&str]) -> LevelpackSpan {
        let start = *self.length;
        let mut end = start as usize;
        for part in parts.iter().filter(|part| !part.is_empty()) {
            end = match &mut self.units {
                Units::Utf8(units) => copy(units, end, part.as_bytes()),
                Units::Utf16(units) => widen(units, end, part),
            };
        }
        *self.length = narrow(end);
        let length = self.length.saturating_sub(start);
        LevelpackSpan { start, length }
    }

    #[inline(always)]
    pub fn finish(&self) -> Outcome {
        let capacity = match &self.units {
            Units::Utf8(units) => units.len(),
            Units::Utf16(units) => units.len(),
        };
        require_room(*self.length as usize <= capacity)
    }

    /// Makes `text` the whole result.
    pub fn answer(mut self, text: &str) -> Outcome {
        self.push(&[text]);
        self.finish()
    }
}

/// Writes `text` from `start` on if it fits, and gives its end either way.
pub(crate) fn copy<U: Copy>(units: &mut [U], start: usize, text: &[U]) -> usize {
    let end = start.saturating_add(text.len());
    if let Some(room) = units.get_mut(start..end) {
        // SAFETY: `room` is as long as `text`. Built for size, `copy_from_slice` keeps its panic.
        unsafe {
            room.as_mut_ptr()
                .copy_from_nonoverlapping(text.as_ptr(), room.len())
        };
    }
    end
}

/// [`copy`], into UTF-16.
fn widen(units: &mut [u16], start: usize, text: &str) -> usize {
    if !text.is_ascii() {
        return append(units, start, text.encode_utf16());
    }
    let room = units.get_mut(start..).unwrap_or_default();
    for (unit, byte) in room.iter_mut().zip(text.bytes()) {
        *unit = byte.into();
    }
    start.saturating_add(text.len())
}

/// Writes as much of `text` as fits from `start` on, and gives the end of all of it.
#[inline(always)]
fn append<U>(units: &mut [U], start: usize, text: impl Iterator<Item = U>) -> usize {
    text.fold(start, |at, unit| {
        if let Some(place) = units.get_mut(at) {
            *place = unit;
        }
        at.saturating_add(1)
    })
}

/// Stores as many of `items` as fit, and counts them all.
pub(crate) fn list<T>(
    places: &mut [T],
    count: &mut u32,
    items: impl Iterator<Item = T>,
) -> Outcome {
    let needed = append(places, 0, items);
    *count = narrow(needed);
    require_room(needed <= places.len())
}

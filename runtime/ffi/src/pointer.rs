//! Turns the caller's pointers into references.
//!
//! Each function here needs what the crate's contract promises of its pointer.

use crate::{INVALID, Outcome};
use core::slice;

#[inline(always)]
fn check<T>(pointer: *const T, count: u32) -> Outcome<usize> {
    let count = count as usize;
    let is_addressable = count.saturating_mul(size_of::<T>()) <= isize::MAX as usize;
    let is_valid = !pointer.is_null() && pointer.is_aligned() && is_addressable;
    is_valid.then_some(count).ok_or(INVALID)
}

#[inline(always)]
pub(crate) unsafe fn input<'a, T>(pointer: *const T) -> Outcome<&'a T> {
    // SAFETY: it is aligned and not null, and the caller vouches for the rest.
    check(pointer, 1).map(|_| unsafe { &*pointer })
}

#[inline(always)]
pub(crate) unsafe fn output<'a, T>(pointer: *mut T) -> Outcome<&'a mut T> {
    // SAFETY: as in `input`.
    check(pointer, 1).map(|_| unsafe { &mut *pointer })
}

#[inline(always)]
pub(crate) unsafe fn inputs<'a, T>(pointer: *const T, count: u32) -> Outcome<&'a [T]> {
    // SAFETY: as in `input`.
    check(pointer, count).map(|count| unsafe { slice::from_raw_parts(pointer, count) })
}

#[inline(always)]
pub(crate) unsafe fn outputs<'a, T>(pointer: *mut T, count: u32) -> Outcome<&'a mut [T]> {
    // SAFETY: as in `input`.
    check(pointer, count).map(|count| unsafe { slice::from_raw_parts_mut(pointer, count) })
}

pub(crate) unsafe fn utf8<'a>(text: *const core::ffi::c_char, length: u32) -> Outcome<&'a str> {
    // SAFETY: the caller vouches for it.
    let bytes = unsafe { inputs(text.cast(), length) }?;
    core::str::from_utf8(bytes).map_err(|_| INVALID)
}

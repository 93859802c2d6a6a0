//! Finding a level, and sending a level on its own.

use crate::{LevelpackFile, LevelpackStatus, as_pack, narrow, pointer, report_length, status_of};
use core::ffi::{c_char, c_void};
use levelpack_runtime::{Error, Level, Pack};

/// One copy of the decoder serves every call whose speed does not hang on it.
#[inline(never)]
pub(crate) fn level_of<'a>(pack: &'a Pack<&[u8]>, index: u32) -> Result<Level<'a>, Error> {
    pack.level(index as usize)
}

/// The index of the level whose `level` cell was `id`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn levelpack_level_index(
    pack: *const LevelpackFile,
    id: *const c_char,
    id_length: u32,
    index: *mut u32,
) -> LevelpackStatus {
    status_of(|| {
        // SAFETY: the crate's contract.
        let (pack, id, index) = unsafe {
            let id = pointer::utf8(id, id_length)?;
            (as_pack(pack)?, id, pointer::output(index)?)
        };
        *index = narrow(pack.index_of(id)?);
        Ok(())
    })
}

/// Writes a level on its own, with its language, id and attributes, and sets `length`.
/// `levelpack_open` reads it back as a `LEVELPACK_SINGLE_LEVEL`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn levelpack_level_bytes(
    pack: *const LevelpackFile,
    index: u32,
    bytes: *mut c_void,
    capacity: u32,
    length: *mut u32,
) -> LevelpackStatus {
    status_of(|| {
        // SAFETY: the crate's contract.
        let (pack, bytes, length) = unsafe {
            let bytes = pointer::outputs(bytes.cast(), capacity)?;
            (as_pack(pack)?, bytes, pointer::output(length)?)
        };
        report_length(level_of(pack, index)?.to_bytes(bytes), length)
    })
}

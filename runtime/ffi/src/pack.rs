//! Finding levels and words, and sending a level on its own.

use crate::{
    Failure, LEVELPACK_NO_SUCH_WORD, LevelpackFile, LevelpackStatus, Outcome, as_pack, narrow,
    pointer, report_length, status_of,
};
use core::ffi::{c_char, c_void};
use levelpack_runtime::Level;

/// One copy of the decoder serves every call whose speed does not hang on it.
#[inline(never)]
pub(crate) unsafe fn level_of<'a>(pack: *const LevelpackFile, index: u32) -> Outcome<Level<'a>> {
    // SAFETY: the crate's contract.
    Ok(unsafe { as_pack(pack) }?.level(index as usize)?)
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

/// The place among a level's words of the one whose text is exactly `guess`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn levelpack_level_find(
    pack: *const LevelpackFile,
    index: u32,
    guess: *const c_char,
    guess_length: u32,
    word_index: *mut u32,
) -> LevelpackStatus {
    status_of(|| {
        // SAFETY: the crate's contract.
        let (level, guess, word_index) = unsafe {
            let guess = pointer::utf8(guess, guess_length)?;
            (level_of(pack, index)?, guess, pointer::output(word_index)?)
        };
        let word = level.find(guess).ok_or(Failure(LEVELPACK_NO_SUCH_WORD))?;
        *word_index = narrow(word.index());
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
        let (level, bytes, length) = unsafe {
            let bytes = pointer::outputs(bytes.cast(), capacity)?;
            (level_of(pack, index)?, bytes, pointer::output(length)?)
        };
        report_length(level.to_bytes(bytes), length)
    })
}

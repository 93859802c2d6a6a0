//! Finding a level, and sending a level on its own.

use crate::{
    Bytes, LevelpackFile, LevelpackStatus, Outcome, as_pack, pointer, report_length, status_of,
};
use core::ffi::{c_char, c_void};
use levelpack_runtime::{Error, Level, Pack, pack_format::Ids};

/// A pack and its ids. Finding those anew would be a quarter of the work for each level.
pub(crate) struct OpenPack {
    pub pack: Pack<Bytes>,
    pub ids: Ids<'static>,
}

impl OpenPack {
    pub fn open(bytes: Bytes, trusted: bool) -> Result<Self, Error> {
        let pack = [Pack::open, Pack::open_trusted][usize::from(trusted)](bytes)?;
        let ids = Ids::read(bytes).ok_or(Error::Corrupt)?;
        Ok(Self { pack, ids })
    }

    /// One copy of the decoder serves every call whose speed does not hang on it.
    #[inline(never)]
    pub fn level(&self, index: u32) -> Result<Level<'_>, Error> {
        self.pack.level(index as usize)
    }
}

/// In place of `?`, since a level is large enough for a move to show in the time.
#[inline(always)]
pub(crate) fn borrow<'l, 'a>(decoded: &'l Result<Level<'a>, Error>) -> Outcome<&'l Level<'a>> {
    Ok(decoded.as_ref().map_err(|error| *error)?)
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
        let found = pack.ids.find(id, pack.pack.len() as u64);
        *index = found.ok_or(Error::NoSuchLevel)? as u32;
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
        report_length(borrow(&pack.level(index))?.to_bytes(bytes), length)
    })
}

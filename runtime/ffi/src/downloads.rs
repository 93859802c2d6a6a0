//! A manifest's files: which one is an asset, which ones an update changes, and whether one is whole.

use crate::{
    LevelpackFile, LevelpackSpan, LevelpackStatus, LevelpackText, Writer, as_manifest,
    buffer::write_list, pointer, status_of,
};
use core::ffi::c_char;
use levelpack_runtime::{Error, game::ListedFile};

/// In place of a language's index, for the files of every language.
pub const LEVELPACK_ALL_LANGUAGES: u32 = 0xffff_ffff;

/// A pack, a catalog or an asset, as a manifest lists it.
#[repr(C)]
pub struct LevelpackListedFile {
    /// The 64-bit XXH3 of all its bytes.
    pub checksum: u64,
    /// Its size in bytes.
    pub size: u64,
    /// Its path below the build's folder, with `/` between the parts.
    pub path: LevelpackSpan,
}

fn listed(file: ListedFile<'_>, text: &mut Writer<'_>) -> LevelpackListedFile {
    let path = text.push(&[file.path]);
    LevelpackListedFile { checksum: file.checksum, size: file.size.into(), path }
}

/// The build's version. A downloaded build is played only if its version is above the bundled one's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn levelpack_manifest_version(
    manifest: *const LevelpackFile,
    version: *mut u64,
) -> LevelpackStatus {
    status_of(|| {
        // SAFETY: the crate's contract.
        let (manifest, version) = unsafe { (as_manifest(manifest)?, pointer::output(version)?) };
        version.write(manifest.version());
        Ok(())
    })
}

/// The path of the file that the language at `index` uses for an asset such as `title.png`: its
/// own, or its fallback's. Fails with `LEVELPACK_NO_SUCH_KEY` if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn levelpack_manifest_asset(
    manifest: *const LevelpackFile,
    index: u32,
    name: *const c_char,
    name_length: u32,
    text: *mut LevelpackText,
) -> LevelpackStatus {
    status_of(|| {
        // SAFETY: the crate's contract.
        let (manifest, name, text) = unsafe {
            (as_manifest(manifest)?, pointer::utf8(name, name_length)?, Writer::new(text)?)
        };
        let file = manifest.asset(manifest.language(index as usize)?, name);
        text.finish_with(file.ok_or(Error::NoSuchKey)?.path)
    })
}

/// The checksum of the file at `path`. Fails with `LEVELPACK_NO_SUCH_KEY` if it is not listed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn levelpack_manifest_checksum(
    manifest: *const LevelpackFile,
    path: *const c_char,
    path_length: u32,
    checksum: *mut u64,
) -> LevelpackStatus {
    status_of(|| {
        // SAFETY: the crate's contract.
        let (manifest, path, checksum) = unsafe {
            (as_manifest(manifest)?, pointer::utf8(path, path_length)?, pointer::output(checksum)?)
        };
        checksum.write(manifest.file(path).ok_or(Error::NoSuchKey)?.checksum);
        Ok(())
    })
}

/// Lists the files of `newer` that `bundled` lacks or has with other bytes, and sets `count`. These
/// must come from the downloads. `index` is a language of `newer`, or `LEVELPACK_ALL_LANGUAGES`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn levelpack_manifest_changes(
    newer: *const LevelpackFile,
    bundled: *const LevelpackFile,
    index: u32,
    files: *mut LevelpackListedFile,
    capacity: u32,
    count: *mut u32,
    text: *mut LevelpackText,
) -> LevelpackStatus {
    status_of(|| {
        // SAFETY: the crate's contract.
        let (newer, bundled, places, count, mut text) = unsafe {
            let (places, count) = (pointer::outputs(files, capacity)?, pointer::output(count)?);
            (as_manifest(newer)?, as_manifest(bundled)?, places, count, Writer::new(text)?)
        };
        let language = (index != LEVELPACK_ALL_LANGUAGES).then(|| newer.language(index as usize));
        let changed = newer.changed_files(bundled, language.transpose()?);
        write_list(places, count, changed.map(|file| listed(file, &mut text))).and(text.finish())
    })
}

/// Succeeds if `bytes` are the file that the manifest lists at `path`. Otherwise it fails with
/// `LEVELPACK_CHECKSUM_MISMATCH`, or with `LEVELPACK_NO_SUCH_KEY` if the path is not listed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn levelpack_manifest_verify(
    manifest: *const LevelpackFile,
    path: *const c_char,
    path_length: u32,
    bytes: *const u8,
    length: u32,
) -> LevelpackStatus {
    status_of(|| {
        // SAFETY: the crate's contract.
        let (manifest, path, bytes) = unsafe {
            (
                as_manifest(manifest)?,
                pointer::utf8(path, path_length)?,
                pointer::inputs(bytes, length)?,
            )
        };
        let is_whole = manifest.file(path).ok_or(Error::NoSuchKey)?.matches(bytes);
        Ok(is_whole.then_some(()).ok_or(Error::ChecksumMismatch)?)
    })
}

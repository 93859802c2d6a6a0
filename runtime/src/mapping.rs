//! Read-only file mappings.
//!
//! # Why the `unsafe` holds
//!
//! A mapping is sound as long as nobody changes the file in place. The packer never does: it
//! renames a new file over the old one, which leaves existing mappings on the old bytes. Files in
//! an installed app are read-only. [`Mapping`] asks the same of any other writer.
#![allow(unsafe_code)]

use memmap2::{Mmap, MmapOptions};
use std::{fs::File, io, path::Path};

/// A file, or a range of one, mapped into memory.
///
/// To update a mapped file, rename a new one over it. Truncating or overwriting it in place can
/// crash the process.
#[derive(Debug)]
pub struct Mapping(Mmap);

impl Mapping {
    /// Maps a whole file.
    pub fn open(path: impl AsRef<Path>) -> io::Result<Self> {
        let file = File::open(path)?;
        let metadata = file.metadata()?;
        if metadata.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        let length = usize::try_from(metadata.len()).map_err(|_| io::ErrorKind::FileTooLarge)?;
        Self::range(&file, 0, length)
    }

    /// Maps `length` bytes from `offset`, such as an asset stored in an APK. The offset needs no
    /// alignment, and the file may be closed afterwards.
    pub fn range(file: &File, offset: u64, length: usize) -> io::Result<Self> {
        // The system maps pages past the end without complaint, then kills whoever reads them.
        let file_length = file.metadata()?.len();
        if offset.saturating_add(length as u64) > file_length {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        // SAFETY: the range lies inside the file, which does not change in place (see above).
        unsafe { MmapOptions::new().offset(offset).len(length).map(file) }.map(Self)
    }
}

impl AsRef<[u8]> for Mapping {
    #[inline]
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

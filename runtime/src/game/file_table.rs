//! A manifest's list of every file in the build, sorted by path.

use super::format::FILE_ROW_SIZE;
use crate::cursor::Cursor;
use xxhash_rust::xxh3::xxh3_64;

/// A pack, a catalog or an asset, as a manifest lists it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ListedFile<'a> {
    /// Its path below the output folder, with `/` between the parts.
    pub path: &'a str,
    /// Its size in bytes.
    pub size: u32,
    /// The 64-bit XXH3 of all its bytes.
    pub checksum: u64,
}

impl ListedFile<'_> {
    /// Whether `bytes` are this file.
    pub fn matches(&self, bytes: &[u8]) -> bool {
        bytes.len() as u64 == u64::from(self.size) && xxh3_64(bytes) == self.checksum
    }

    /// Whether its path, joined to a folder, stays in that folder on every system.
    pub(super) fn stays_inside(&self) -> bool {
        let path = self.path.as_bytes();
        let mut parts = path.split(|byte| matches!(byte, b'/' | b'\\'));
        !matches!(path, [_, b':', ..]) && parts.all(|part| !matches!(part, [] | [b'.', b'.']))
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct FileTable<'a> {
    pub rows: &'a [u8],
    pub paths: &'a [u8],
}

impl<'a> FileTable<'a> {
    fn len(self) -> usize {
        self.rows.len() / FILE_ROW_SIZE
    }

    fn row(self, index: usize) -> Option<Cursor<'a>> {
        self.rows.get(index.checked_mul(FILE_ROW_SIZE)?..).map(Cursor)
    }

    fn get(self, index: usize) -> Option<ListedFile<'a>> {
        let number = |row: &mut Cursor<'_>| row.array().map(u32::from_le_bytes);
        let start = match index.checked_sub(1) {
            Some(before) => number(&mut self.row(before)?)?,
            None => 0,
        };
        let mut row = self.row(index)?;
        let path = self.paths.get(start as usize..number(&mut row)? as usize)?;
        Some(ListedFile {
            path: core::str::from_utf8(path).ok()?,
            size: number(&mut row)?,
            checksum: u64::from_le_bytes(row.array()?),
        })
    }

    pub fn iter(self) -> impl Iterator<Item = ListedFile<'a>> {
        (0..self.len()).map_while(move |index| self.get(index))
    }

    /// The file whose path is `folder` and then `name`. Every path of a build is in lower case.
    pub fn find(self, folder: &str, name: &str) -> Option<ListedFile<'a>> {
        let wanted = folder.bytes().chain(name.bytes()).map(|byte| byte.to_ascii_lowercase());
        let (mut low, mut high) = (0, self.len());
        while low < high {
            let middle = low + (high - low) / 2;
            let file = self.get(middle)?;
            match file.path.bytes().cmp(wanted.clone()) {
                core::cmp::Ordering::Less => low = middle + 1,
                core::cmp::Ordering::Greater => high = middle,
                core::cmp::Ordering::Equal => return Some(file),
            }
        }
        None
    }
}

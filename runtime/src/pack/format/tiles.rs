//! The language's tiles.

use super::{BitSink, Section, TextTable};

/// A count, a UTF-16 unit for each tile, and a [`TextTable`] of the tiles as UTF-8.
///
/// The units let a level build its letter table without reading any text.
#[derive(Clone, Copy)]
pub struct Tiles {
    units_at: usize,
    count: usize,
}

impl Tiles {
    /// Stands for a tile of several units. No tile of one unit is a surrogate.
    pub(crate) const NO_UNIT: u16 = 0xd800;

    /// Writes the section. A tile's number is its place in `tiles`.
    pub fn write<'t>(sink: &mut dyn BitSink, tiles: impl Iterator<Item = &'t str> + Clone) {
        sink.put_varint(tiles.clone().count() as u64);
        for mut units in tiles.clone().map(str::encode_utf16) {
            let only = units.next().filter(|_| units.next().is_none());
            sink.put(only.unwrap_or(Self::NO_UNIT).into(), 16);
        }
        TextTable::write(sink, tiles.map(str::as_bytes));
    }

    fn parts(file: &[u8]) -> Option<(Self, TextTable<'_>)> {
        let mut cursor = Section::Tiles.cursor(file);
        let count = cursor.varint()?;
        let units_at = cursor.offset_in(file);
        cursor.take(count.checked_mul(2)?)?;
        let count = count as usize;
        Some((Self { units_at, count }, TextTable::read(&mut cursor)?))
    }

    pub(crate) fn read(file: &[u8]) -> Option<Self> {
        Self::parts(file).map(|(tiles, _)| tiles)
    }

    pub(crate) fn texts(file: &[u8]) -> TextTable<'_> {
        Self::parts(file)
            .map(|(_, texts)| texts)
            .unwrap_or_default()
    }

    pub(crate) fn count(&self) -> usize {
        self.count
    }

    /// The rest of the file from the units.
    #[inline(always)]
    pub(crate) fn units<'a>(&self, file: &'a [u8]) -> &'a [u8] {
        file.get(self.units_at..).unwrap_or_default()
    }
}

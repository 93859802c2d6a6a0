//! The language's tiles.

use super::{BitSink, Cursor, Section, TextTable};

/// The UTF-16 units of the first tiles, then a [`TextTable`] of all.
///
/// Only tiles that are one unit long have one, so these should come first. A level made of such
/// tiles gets its letter table without reading any text.
#[derive(Clone, Copy)]
pub struct Tiles {
    units_at: usize,
    unit_count: usize,
    count: usize,
}

impl Tiles {
    /// The tile's one UTF-16 unit, unless it has several.
    pub fn unit_of(tile: &str) -> Option<u16> {
        let mut units = tile.encode_utf16();
        units.next().filter(|_| units.next().is_none())
    }

    /// Writes the section. A tile's number is its place in `tiles`.
    pub fn write<'t>(sink: &mut dyn BitSink, tiles: impl Iterator<Item = &'t str> + Clone) {
        let units = tiles.clone().map_while(Self::unit_of);
        sink.put_varint(units.clone().count() as u64);
        units.for_each(|unit| sink.put(unit.into(), 16));
        TextTable::write(sink, tiles.map(str::as_bytes));
    }

    fn parts(file: &[u8]) -> Option<(usize, usize, TextTable<'_>)> {
        let mut cursor = Section::Tiles.cursor(file);
        let unit_count = cursor.varint()?;
        let units_at = cursor.offset_in(file);
        cursor.take(unit_count.checked_mul(2)?)?;
        Some((units_at, unit_count as usize, TextTable::read(&mut cursor)?))
    }

    pub(crate) fn read(file: &[u8]) -> Option<Self> {
        let (units_at, unit_count, texts) = Self::parts(file)?;
        Some(Self {
            units_at,
            unit_count,
            count: texts.len().try_into().ok()?,
        })
    }

    pub(crate) fn texts(file: &[u8]) -> TextTable<'_> {
        Self::parts(file)
            .map(|(.., texts)| texts)
            .unwrap_or_default()
    }

    pub(crate) fn count(&self) -> usize {
        self.count
    }

    /// Two bytes for each tile that has a unit.
    #[inline(always)]
    pub(crate) fn units<'a>(&self, file: &'a [u8]) -> &'a [u8] {
        let mut cursor = Cursor(file.get(self.units_at..).unwrap_or_default());
        cursor.take(2 * self.unit_count as u64).unwrap_or_default()
    }
}

//! Lists of numbers with random access, which take almost no room when they are regular.

use super::bits::{BitSink, Cursor, mask, peek, width_of};

/// Numbers below 2^55, as a straight line plus a bit field each for the distance above it.
#[derive(Clone, Copy, Default)]
pub struct Packed<'a> {
    count: u64,
    base: u64,
    slope: u64,
    width: u32,
    fields: &'a [u8],
}

impl<'a> Packed<'a> {
    /// Writes `values`, on a flat line or one from the first to the last, whichever is closer.
    pub fn write(sink: &mut dyn BitSink, values: impl Iterator<Item = u64> + Clone) {
        let (count, last) = values.clone().fold((0u64, 0), |(n, _), v| (n + 1, v));
        let rise = last.saturating_sub(values.clone().next().unwrap_or(0));
        let distances = |slope: u64| {
            let indexed = (0u64..).zip(values.clone());
            indexed.map(move |(index, value)| value.wrapping_sub(slope.wrapping_mul(index)) as i64)
        };
        let mut best = (u32::MAX, 0, 0);
        for slope in [0, rise.checked_div(count.saturating_sub(1)).unwrap_or(0)] {
            let (low, high) = distances(slope).fold((i64::MAX, i64::MIN), |(low, high), d| {
                (low.min(d), high.max(d))
            });
            let (low, high) = if count == 0 { (0, 0) } else { (low, high) };
            best = best.min((width_of(high.abs_diff(low)), slope, low));
        }
        let (width, slope, base) = best;
        sink.put_varint(count);
        sink.put_varint((base << 1 ^ base >> 63) as u64);
        sink.put_varint(slope);
        sink.put(width.into(), 8);
        distances(slope).for_each(|distance| sink.put(distance.abs_diff(base), width));
        sink.align();
    }

    pub(crate) fn read(cursor: &mut Cursor<'a>) -> Option<Self> {
        let count = cursor.varint()?;
        let zigzag = cursor.varint()?;
        let packed = Self {
            count,
            base: zigzag >> 1 ^ (zigzag & 1).wrapping_neg(),
            slope: cursor.varint()?,
            width: cursor.byte()?.into(),
            fields: cursor.0,
        };
        cursor.take(count.checked_mul(packed.width.into())?.div_ceil(8))?;
        Some(packed)
    }

    pub(crate) fn len(&self) -> u64 {
        self.count
    }

    #[inline]
    pub(crate) fn get(&self, index: u64) -> u64 {
        let field = peek(self.fields, index.wrapping_mul(self.width.into())) & mask(self.width);
        let line = self.base.wrapping_add(self.slope.wrapping_mul(index));
        line.wrapping_add(field)
    }
}

/// The first index below `count` for which `is_before` is false, where all later ones are too.
pub(crate) fn partition_point(count: u64, mut is_before: impl FnMut(u64) -> bool) -> u64 {
    let (mut low, mut size) = (0, count);
    // The same steps for any answer, and no branch on it.
    while size > 0 {
        let half = size / 2;
        low += u64::from(is_before(low + half)) * (size - half);
        size = half;
    }
    low
}

/// Numbers stored one by one, or as runs that each repeat a number or count up from it.
#[derive(Clone, Copy)]
pub struct Sequence<'a> {
    values: Packed<'a>,
    /// The index at which each run starts, and the step inside runs.
    runs: Option<(Packed<'a>, u64)>,
}

impl<'a> Sequence<'a> {
    /// Writes every value.
    pub fn write_each(sink: &mut dyn BitSink, values: impl Iterator<Item = u64> + Clone) {
        sink.put(0, 8);
        Packed::write(sink, values);
    }

    /// Writes runs, each as its first index and value. `counting` runs go up by one.
    pub fn write_runs(sink: &mut dyn BitSink, counting: bool, runs: &[(u64, u64)]) {
        sink.put(1 + u64::from(counting), 8);
        Packed::write(sink, runs.iter().map(|&(_, value)| value));
        Packed::write(sink, runs.iter().map(|&(start, _)| start));
    }

    pub(crate) fn read(cursor: &mut Cursor<'a>) -> Option<Self> {
        let step = cursor.byte()?.checked_sub(1);
        let values = Packed::read(cursor)?;
        let runs = match step {
            Some(step) => Some((Packed::read(cursor)?, step.into())),
            None => None,
        };
        Some(Self { values, runs })
    }

    pub(crate) fn get(&self, index: u64) -> u64 {
        let Some((starts, step)) = self.runs else {
            return self.values.get(index);
        };
        let run = partition_point(starts.len(), |run| starts.get(run) <= index).saturating_sub(1);
        let steps = index.wrapping_sub(starts.get(run));
        self.values.get(run).wrapping_add(steps.wrapping_mul(step))
    }
}

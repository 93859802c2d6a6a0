//! Measures one format.

use crate::{
    checksum::Checksum,
    compressors::deflated_size,
    formats::{Format, items},
};
use levelpack::levels::LevelSet;
use levelpack_benches::Stopwatch;
use rayon::prelude::*;
use std::{hint::black_box, time::Instant};

/// Too many for a branch predictor to learn.
const PICKS: usize = 1 << 18;

/// One format's figures. Times are in nanoseconds.
#[derive(Default)]
pub struct Row {
    pub name: &'static str,
    pub bytes: usize,
    pub deflated_bytes: usize,
    pub open: Option<f64>,
    pub utf8: Option<f64>,
    pub utf16: Option<f64>,
    pub every_byte: Option<f64>,
    pub one_language: Option<f64>,
    pub slowest: Option<f64>,
}

pub struct Trial<'a> {
    sets: &'a [LevelSet],
    /// The language that stands for all in the one-language figures.
    typical: usize,
    /// A language and a level each.
    picks: Vec<(u32, u32)>,
    typical_picks: Vec<(u32, u32)>,
    pub stopwatch: Stopwatch,
}

impl<'a> Trial<'a> {
    pub fn new(sets: &'a [LevelSet]) -> Self {
        let typical = sets
            .iter()
            .position(|set| set.language.to_string() == "en")
            .unwrap_or(0);
        let mut random = fastrand::Rng::with_seed(1);
        let mut picks_among = |languages: std::ops::Range<usize>| {
            let pick = |_| {
                let language = random.usize(languages.clone());
                (
                    language as u32,
                    random.u32(..sets[language].levels.len() as u32),
                )
            };
            (0..PICKS).map(pick).collect()
        };
        Self {
            sets,
            typical,
            picks: picks_among(0..sets.len()),
            typical_picks: picks_among(typical..typical + 1),
            stopwatch: Stopwatch::from_arguments(),
        }
    }

    pub fn typical(&self) -> &'a LevelSet {
        &self.sets[self.typical]
    }

    pub fn run<F: Format>(&mut self, name: &'static str) -> Row {
        let files: Vec<_> = self.sets.par_iter().map(F::write::<false>).collect();
        let wide_files: Vec<_> = self.sets.par_iter().map(F::write::<true>).collect();
        let mut readers = open_and_compare::<F, false>(&files, self.sets);
        let mut wide_readers = open_and_compare::<F, true>(&wide_files, self.sets);
        let watch = &mut self.stopwatch;
        let id = |figure| format!("{figure}/{name}");
        Row {
            name,
            bytes: files.iter().map(Vec::len).sum(),
            deflated_bytes: files.par_iter().map(|file| deflated_size(file)).sum(),
            open: watch.time(&id("open"), || {
                F::open::<false>(black_box(&files[self.typical]))
            }),
            utf8: watch.time(
                &id("utf-8"),
                reading::<F, false, false>(&mut readers, &self.picks),
            ),
            utf16: watch.time(
                &id("utf-16"),
                reading::<F, true, false>(&mut wide_readers, &self.picks),
            ),
            every_byte: watch.time(
                &id("every byte"),
                reading::<F, false, true>(&mut readers, &self.picks),
            ),
            one_language: watch.time(
                &id("one language"),
                reading::<F, false, false>(&mut readers, &self.typical_picks),
            ),
            slowest: slowest_level::<F>(&mut readers, self.sets),
        }
    }
}

fn sum_of<F: Format, const WIDE: bool, const ALL: bool>(
    reader: &mut F::Reader<'_>,
    level: usize,
) -> u64 {
    let mut sum = Checksum::<ALL>::default();
    F::read::<WIDE, ALL>(reader, level, &mut sum);
    sum.0
}

/// Holds the format to the input, for every unit of every level.
fn open_and_compare<'f, F: Format, const WIDE: bool>(
    files: &'f [Vec<u8>],
    sets: &[LevelSet],
) -> Vec<F::Reader<'f>> {
    let mut readers: Vec<_> = files.iter().map(|file| F::open::<WIDE>(file)).collect();
    for (reader, set) in readers.iter_mut().zip(sets) {
        for (index, level) in set.levels.iter().enumerate() {
            let mut expected = Checksum::<true>::default();
            for (text, numbers) in items(level) {
                match WIDE {
                    true => expected.add(&text.encode_utf16().collect::<Vec<_>>(), numbers),
                    false => expected.add(text.as_bytes(), numbers),
                }
            }
            assert_eq!(
                sum_of::<F, WIDE, true>(reader, index),
                expected.0,
                "level {}",
                level.id
            );
        }
    }
    readers
}

fn reading<F: Format, const WIDE: bool, const ALL: bool>(
    readers: &mut [F::Reader<'_>],
    picks: &[(u32, u32)],
) -> impl FnMut() -> u64 {
    let mut turn = 0;
    move || {
        turn = (turn + 1) % PICKS;
        let (language, level) = picks[turn];
        sum_of::<F, WIDE, ALL>(&mut readers[language as usize], level as usize)
    }
}

/// Each level's time is its best of three passes over all, which leaves out interruptions.
fn slowest_level<F: Format>(readers: &mut [F::Reader<'_>], sets: &[LevelSet]) -> Option<f64> {
    let of_language = |(reader, set): (&mut F::Reader<'_>, &LevelSet)| {
        let mut best = vec![u128::MAX; set.levels.len()];
        for _ in 0..3 {
            for (level, best) in best.iter_mut().enumerate() {
                let start = Instant::now();
                black_box(sum_of::<F, false, false>(reader, level));
                *best = start.elapsed().as_nanos().min(*best);
            }
        }
        best.into_iter().max()
    };
    readers
        .iter_mut()
        .zip(sets)
        .filter_map(of_language)
        .max()
        .map(|time| time as f64)
}

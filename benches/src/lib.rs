//! What the benchmarks share: a stopwatch whose figures can go into one table, and input paths.

use criterion::Criterion;
use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

const SAMPLES: usize = 20;

/// Times with criterion, which takes its usual arguments, such as a filter on names.
pub struct Stopwatch(Criterion);

impl Stopwatch {
    /// Under a second for each figure, unless the arguments say otherwise.
    pub fn from_arguments() -> Self {
        let criterion = Criterion::default()
            .sample_size(SAMPLES)
            .nresamples(2_000)
            .warm_up_time(Duration::from_millis(150))
            .measurement_time(Duration::from_millis(450));
        Self(criterion.configure_from_args())
    }

    /// The median nanoseconds of one call of `routine`, or `None` if the filter skips `name`.
    pub fn time<T>(&mut self, name: &str, mut routine: impl FnMut() -> T) -> Option<f64> {
        let mut samples = Vec::new();
        self.0.bench_function(name, |bencher| {
            bencher.iter_custom(|calls| {
                let start = Instant::now();
                for _ in 0..calls {
                    std::hint::black_box(routine());
                }
                let elapsed = start.elapsed();
                samples.push(elapsed.as_nanos() as f64 / calls as f64);
                elapsed
            });
        });
        // The earlier ones were the warm-up.
        let mut measured = samples.split_off(samples.len().saturating_sub(SAMPLES));
        measured.sort_by(f64::total_cmp);
        measured.get(measured.len() / 2).copied()
    }
}

/// The path in an environment variable, or `default`. Both count from the workspace's root, since
/// cargo runs a benchmark in its crate's folder.
pub fn path_from(variable: &str, default: &str) -> PathBuf {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("");
    root.join(std::env::var_os(variable).unwrap_or(default.into()))
}

/// Nanoseconds in the unit that suits them, or a dash for none.
pub fn duration_text(nanoseconds: Option<f64>) -> String {
    match nanoseconds {
        None => "-".into(),
        Some(time @ ..1e3) => format!("{time:.0} ns"),
        Some(time @ ..1e6) => format!("{:.2} µs", time / 1e3),
        Some(time @ ..1e9) => format!("{:.2} ms", time / 1e6),
        Some(time) => format!("{:.2} s", time / 1e9),
    }
}

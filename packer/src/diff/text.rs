//! A comparison for people to read.

use super::{Changed, Listed, Moved, PackDiff, WordChanges, Words};
use crate::terminal::{counted, grouped, printable};
use std::io;

/// How much of a large change is shown.
#[derive(Clone, Copy)]
pub struct Limits {
    packs: usize,
    lines: usize,
    words: usize,
}

impl Limits {
    /// A line for each changed pack, and the first few changes of the first few.
    pub const SHORT: Self = Self {
        packs: 3,
        lines: 5,
        words: 4,
    };
    /// Everything.
    pub const NONE: Self = Self {
        packs: usize::MAX,
        lines: usize::MAX,
        words: usize::MAX,
    };
}

/// Prints the packs that changed, first those that break saved progress.
pub fn write(packs: &[PackDiff], limits: Limits, out: &mut impl io::Write) -> io::Result<()> {
    let mut changed: Vec<_> = packs.iter().filter(|pack| !pack.is_unchanged()).collect();
    changed.sort_by_key(|pack| !pack.breaks_progress());
    let (mut detailed, mut is_cut) = (0, false);
    for pack in &changed {
        writeln!(out, "{}", printable(&headline(pack)))?;
        if counts(pack).is_empty() {
            continue;
        }
        detailed += 1;
        is_cut |= detailed > limits.packs || write_details(pack, limits, out)?;
    }
    if changed.len() < packs.len() {
        writeln!(
            out,
            "{} unchanged",
            counted(packs.len() - changed.len(), "pack")
        )?;
    }
    if is_cut {
        writeln!(out, "--all lists every change")?;
    }
    Ok(())
}

fn counts(pack: &PackDiff) -> Vec<String> {
    let counts = [
        (pack.removed.len(), "removed"),
        (pack.moved.len(), "moved"),
        (pack.changed.len(), "changed"),
        (pack.edited.len(), "edited"),
        (pack.added.len(), "added"),
    ];
    let counts = counts.into_iter().filter(|&(count, _)| count > 0);
    counts
        .map(|(count, kind)| format!("{} {kind}", grouped(count)))
        .collect()
}

fn headline(pack: &PackDiff) -> String {
    let name = &pack.name;
    let (Some(old), Some(new)) = (&pack.old, &pack.new) else {
        let state = if pack.new.is_some() { "new" } else { "gone" };
        let levels = pack
            .old
            .iter()
            .chain(&pack.new)
            .map(|only| only.levels)
            .sum();
        return format!("{name}: {state}, with {}", counted(levels, "level"));
    };
    let mut parts = counts(pack);
    if parts.is_empty() {
        parts.push("the same levels".into());
    }
    if old.language != new.language {
        parts.push(format!("language {} to {}", old.language, new.language));
    }
    if old.codec != new.codec {
        parts.push(format!("codec {} to {}", old.codec, new.codec));
    }
    format!(
        "{name}: {} ({} now)",
        parts.join(", "),
        counted(new.levels, "level")
    )
}

/// Returns whether any line was left out.
fn write_details(pack: &PackDiff, limits: Limits, out: &mut impl io::Write) -> io::Result<bool> {
    let runs = |levels| <[Listed]>::chunk_by(levels, |a, b| a.index + 1 == b.index);
    let shifts = (pack.moved).chunk_by(|a, b| a.from + 1 == b.from && a.to + 1 == b.to);
    let run_line = |run: &[Listed]| (run.len(), span(run, |level| &level.id));
    let change_line = |level: &Changed| (1, change(level, limits.words));
    let last_old = pack.old.as_ref().map_or(0, |old| old.levels) - pack.removed.len();
    let mut added_before = 0;
    let mut added = runs(&pack.added).map(|run| {
        let is_inserted = run[0].index - added_before < last_old;
        added_before += run.len();
        let (count, line) = run_line(run);
        (
            count,
            line + if is_inserted {
                ": in front of old levels"
            } else {
                ""
            },
        )
    });
    let kinds: [(_, _, &mut dyn Iterator<Item = (usize, String)>); 5] = [
        (
            "removed",
            pack.removed.len(),
            &mut runs(&pack.removed).map(run_line),
        ),
        (
            "moved",
            pack.moved.len(),
            &mut shifts.map(|run| (run.len(), shift(run))),
        ),
        (
            "changed",
            pack.changed.len(),
            &mut pack.changed.iter().map(change_line),
        ),
        (
            "edited",
            pack.edited.len(),
            &mut pack.edited.iter().map(change_line),
        ),
        ("added", pack.added.len(), &mut added),
    ];
    let mut is_cut = false;
    for (kind, mut left, lines) in kinds {
        for (count, line) in lines.take(limits.lines) {
            writeln!(out, "  {kind:8} {}", printable(&line))?;
            left -= count;
        }
        if left > 0 {
            writeln!(out, "  {kind:8} ... and {} more", grouped(left))?;
            is_cut = true;
        }
    }
    Ok(is_cut)
}

/// "7", or "7 to 9 (3 levels)" for neighbours.
fn span<T>(run: &[T], id: impl Fn(&T) -> &str) -> String {
    match run {
        [first, .., last] => format!(
            "{} to {} ({})",
            id(first),
            id(last),
            counted(run.len(), "level")
        ),
        _ => id(&run[0]).to_owned(),
    }
}

fn shift(run: &[Moved]) -> String {
    let Moved { from, to, .. } = run[0];
    let way = if to > from { "later" } else { "earlier" };
    format!(
        "{}: {} {way}",
        span(run, |level| &level.id),
        counted(from.abs_diff(to), "place")
    )
}

fn change(level: &Changed, most_words: usize) -> String {
    if let Some(was) = &level.was {
        return format!("{}: holds what was level {was}", level.id);
    }
    let what = &level.differences;
    let words = |name, words: &WordChanges| {
        let lists =
            signed('-', &words.removed, most_words) + &signed('+', &words.added, most_words);
        (!words.is_empty()).then(|| format!("{name}{lists}"))
    };
    let flag = |name: &str, is_set: bool| is_set.then(|| name.to_owned());
    let names: Vec<&str> = what.attributes.iter().map(String::as_str).collect();
    let parts = [
        words("answers", &what.answers),
        flag("grid", what.grid),
        flag("wheel tiles", what.wheel_tiles),
        flag("wheel order", what.wheel_order),
        // Beside new answers they are noise.
        words("bonus words", &what.bonus_words)
            .filter(|_| what.answers.is_empty() || most_words == usize::MAX),
        flag("word order", what.word_order),
        flag(
            &format!("attributes {}", names.join(", ")),
            !names.is_empty(),
        ),
    ];
    let parts: Vec<_> = parts.into_iter().flatten().collect();
    format!("{}: {}", level.id, parts.join("; "))
}

fn signed(sign: char, words: &Words, most: usize) -> String {
    let shown: String = words
        .iter()
        .take(most)
        .map(|word| format!(" {sign}{word}"))
        .collect();
    match words.iter().count().saturating_sub(most) {
        0 => shown,
        rest => format!("{shown} (and {rest} more)"),
    }
}

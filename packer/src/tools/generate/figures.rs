//! What a designer wants to know of new levels.

use super::{Outcome, grid::are_twins};
use crate::{
    diagnostics::wording::{counted, grouped, printable},
    levels::LevelData,
    tools::columns::Columns,
};
use foldhash::HashMap;
use std::{cmp::Reverse, fmt};

/// The lines that follow the file's name.
pub struct Figures<'a> {
    pub outcome: &'a Outcome,
    /// Whether each new level gets a row. Otherwise each wheel size gets one.
    pub lists_each_level: bool,
}

impl fmt::Display for Figures<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Outcome { levels, made } = self.outcome;
        write!(f, "made {}", counted(made.len(), "level"))?;
        if made.len() < levels.len() {
            write!(f, " of {}", grouped(levels.len()))?;
        }
        let mut table = Columns::new(1);
        table.row(["Levels", "Tiles", "Answers", "Bonus words", "Difficulty"]);
        let share_row = |&a: &usize, &b: &usize| {
            !self.lists_each_level && a + 1 == b && levels[a].wheel.len() == levels[b].wheel.len()
        };
        for run in made.chunk_by(share_row) {
            table.row(row(&levels[run[0]..][..run.len()]));
        }
        write!(f, "\n{table}")?;

        let twins = levels.iter().filter(|level| has_twins(level)).count();
        let percent = 100.0 * twins as f64 / levels.len() as f64;
        writeln!(
            f,
            "A word stands beside itself with one more letter in {} ({percent:.1}%).",
            counted(twins, "level")
        )?;
        let mut uses: HashMap<String, usize> = HashMap::default();
        for level in levels {
            for answer in level.answers() {
                *uses.entry(level.text(answer.tiles)).or_default() += 1;
            }
        }
        let Some((word, &count)) = uses.iter().max_by_key(|&(word, count)| (count, Reverse(word)))
        else {
            return Ok(());
        };
        writeln!(
            f,
            "The file has {}. The most used is {}, in {}.",
            counted(uses.len(), "different answer"),
            printable(word),
            counted(count, "level")
        )
    }
}

/// The means of some levels that follow each other.
fn row(levels: &[LevelData]) -> [String; 5] {
    let mean = |figure: fn(&LevelData) -> f64| {
        format!("{:.1}", levels.iter().map(figure).sum::<f64>() / levels.len() as f64)
    };
    let ids = match levels {
        [first, .., last] => format!("{} to {}", first.id, last.id),
        _ => levels[0].id.to_string(),
    };
    [
        ids,
        levels[0].wheel.len().to_string(),
        mean(|level| level.answers().count() as f64),
        mean(|level| (level.words.len() - level.answers().count()) as f64),
        mean(LevelData::difficulty),
    ]
}

fn has_twins(level: &LevelData) -> bool {
    let words = || level.placed_words().map(|word| word.tiles);
    words().any(|word| words().any(|other| are_twins(word, other)))
}

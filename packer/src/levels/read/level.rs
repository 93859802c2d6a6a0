//! Makes the rows of one id into a level.

use super::{
    Column,
    header::Header,
    ids::{Ids, RESTART_HELP},
    rows::{RawWord, Run},
    words,
};
use crate::{
    diagnostics::{
        Diagnostic, Diagnostics,
        checks::{DUPLICATE_ID, LIMIT, NO_ANSWER, OUTSIDE_ANY_GRID, VARYING_COLUMN},
        wording::{grouped, shell_word, start_of},
    },
    levels::{
        LevelData, Origin, Text,
        wheel::{TileKeys, split_tiles, write_wheel},
    },
};
use levelpack_runtime::{
    Direction, Role,
    pack_format::{Entry, MAX_WORDS},
};

pub(super) struct Assembler<'a> {
    pub(super) header: &'a Header,
    pub(super) keys: TileKeys,
    pub(super) origin: Origin,
    pub(super) ids: Ids<'a>,
}

/// What the rows of a level say once for all its words. An empty cell says nothing.
struct Shared {
    wheel: Option<Vec<Text>>,
    width: Option<u8>,
    height: Option<u8>,
}

impl Assembler<'_> {
    /// The level, with each word's line in `lines`. A word with an error is left out, so that the
    /// others can still be checked.
    pub(super) fn level<'a>(
        &self,
        index: usize,
        runs: impl Iterator<Item = Run<'a>> + Clone,
        lines: &mut Vec<usize>,
        found: &mut Diagnostics,
    ) -> Option<LevelData> {
        let first = runs.clone().next()?;
        let id = self.ids.id(first.key(), index);
        let mut problems = Vec::new();
        let level = self.build(runs, lines, &mut problems);
        let level = level.map_err(|problem| problems.push(problem)).ok();
        for problem in problems {
            let line = problem.line.unwrap_or(first.line());
            found.push(problem.at_line(line).in_level(&id));
        }
        level.filter(|level| !level.words.is_empty()).map(|level| LevelData { id, ..level })
    }

    fn build<'a>(
        &self,
        runs: impl Iterator<Item = Run<'a>> + Clone,
        lines: &mut Vec<usize>,
        problems: &mut Vec<Diagnostic>,
    ) -> Result<LevelData, Diagnostic> {
        let first = runs.clone().next().expect("an id has a run");
        let shared = Shared::of(runs.clone())?;
        problems.extend(self.varying_columns(runs.clone()));
        let has_lost_word = runs.clone().any(Run::has_lost_word);
        let raw = self.raw_words(runs, first.line(), shared.wheel.as_deref())?;
        let (wheel, mut words) = words::spell(&raw, shared.wheel, &self.keys, problems)?;
        if self.header.has_lists() {
            words::drop_repeated_bonus(&mut words);
            check_word_count(words.len(), MAX_WORDS)?;
        }

        let has_grid = raw.iter().any(|word| word.cell.direction != Direction::None);
        let entries = words.iter().map(|(RawWord { cell, .. }, indices, _)| {
            let is_answer = !has_grid || cell.direction != Direction::None;
            let role = cell.role.unwrap_or(if is_answer { Role::Answer } else { Role::Bonus });
            Entry::new(*indices, cell.direction, cell.position, role)
        });
        lines.clear();
        lines.extend(words.iter().map(|(word, ..)| word.line()));
        let mut level = LevelData {
            wheel,
            words: entries.collect(),
            spellings: words.iter().map(|(.., written)| written.clone()).collect(),
            attributes: (0..self.header.attributes.len())
                .map(|index| first.attribute(index).into())
                .collect(),
            word_attributes: words
                .iter()
                .flat_map(|(word, ..)| word.attributes())
                .map(Text::from)
                .collect(),
            ..LevelData::default()
        };
        let is_whole = problems.is_empty() && !has_lost_word;
        if is_whole && level.words.iter().all(|word| word.role() == Role::Bonus) {
            let problem =
                Diagnostic::new(NO_ANSWER, "it has only bonus words, so nothing can finish it");
            problems.push(problem.with_help("make one of its words an answer"));
        }
        self.set_size(&mut level, shared.width, shared.height, lines)?;
        Ok(level)
    }

    fn raw_words<'a>(
        &self,
        runs: impl Iterator<Item = Run<'a>> + Clone,
        first_line: usize,
        wheel: Option<&[Text]>,
    ) -> Result<Vec<RawWord<'a>>, Diagnostic> {
        let cells = runs.clone().flat_map(Run::words);
        if !self.header.has_lists() {
            let count = runs.map(|run| run.words().len()).sum();
            check_word_count(count, MAX_WORDS)?;
            let mut words = Vec::with_capacity(count);
            words.extend(cells);
            return Ok(words);
        }
        let mut lines = runs.flat_map(Run::words).map(RawWord::line);
        if let Some(line) = lines.find(|&line| self.header.is_list() && line != first_line) {
            let message = format!(
                "line {first_line} and line {line} have this id, but a row is a whole level"
            );
            return Err(Diagnostic::new(DUPLICATE_ID, message)
                .at_line(line)
                .with_help(RESTART_HELP));
        }
        let words = words::split_lists(&Vec::from_iter(cells), wheel, &self.keys)?;
        // The bonus words may repeat all the answers.
        check_word_count(words.len(), 2 * MAX_WORDS)?;
        Ok(words)
    }

    fn varying_columns<'a>(
        &self,
        runs: impl Iterator<Item = Run<'a>> + Clone,
    ) -> impl Iterator<Item = Diagnostic> {
        self.header.attributes.iter().enumerate().filter_map(move |(index, (name, _))| {
            let mut values = runs.clone().map(|run| (run.attribute(index), run.line()));
            let (first, first_line) = values.next()?;
            let (other, line) = values.find(|(value, _)| *value != first)?;
            let (first, other) = (start_of(first), start_of(other));
            let message = format!("it is `{first}` on line {first_line}, but `{other}` here");
            Some(varying_column(name, message).at_line(line))
        })
    }

    fn set_size(
        &self,
        level: &mut LevelData,
        width: Option<u8>,
        mut height: Option<u8>,
        lines: &[usize],
    ) -> Result<(), Diagnostic> {
        if self.origin == Origin::BottomLeft {
            let top_row = level.placed_words().map(|word| word.y + 1).max();
            let rows = *height.get_or_insert(top_row.unwrap_or(0));
            level.flip_rows(rows).map_err(|index| {
                let (word, y) = (level.text(level.words[index].tiles), level.words[index].y);
                let message = format!("{word} starts at y {y}, above a grid of {rows} rows");
                Diagnostic::new(OUTSIDE_ANY_GRID, message).at_line(lines[index])
            })?;
        }
        let size = |given: Option<u8>, needed: &dyn Fn() -> usize| match given {
            Some(given) => Ok(given),
            None => needed()
                .try_into()
                .map_err(|_| Diagnostic::new(LIMIT, "the words need a grid larger than 255 × 255")),
        };
        level.width = size(width, &|| level.bounding_box().0)?;
        level.height = size(height, &|| level.bounding_box().1)?;
        Ok(())
    }
}

fn check_word_count(count: usize, most: usize) -> Result<(), Diagnostic> {
    if count <= most {
        return Ok(());
    }
    let (count, most) = (grouped(count), grouped(MAX_WORDS));
    let message = format!("it has {count} words; the most is {most}");
    Err(Diagnostic::new(LIMIT, message))
}

fn varying_column(name: &str, message: String) -> Diagnostic {
    let (quoted, id) = (shell_word(name), shell_word(&format!("{{{name}}}/{{level}}")));
    let help = format!(
        "keep it for each word with --word-column {quoted}, or leave it out with --ignore-column {quoted}; if ids start again where it changes, set `id`, as in --id {id}"
    );
    Diagnostic::new(VARYING_COLUMN, message).in_column(name).with_help(help)
}

impl Shared {
    fn of<'a>(runs: impl Iterator<Item = Run<'a>> + Clone) -> Result<Self, Diagnostic> {
        let wheel_of =
            |run: Run<'_>| (!run.letters().is_empty()).then(|| split_tiles(run.letters()));
        let describe = |wheel: &Vec<Text>| start_of(&write_wheel(wheel));
        Ok(Self {
            wheel: agreed(runs.clone(), Column::Letters, wheel_of, describe)?,
            width: agreed(runs.clone(), Column::Width, Run::width, u8::to_string)?,
            height: agreed(runs, Column::Height, Run::height, u8::to_string)?,
        })
    }
}

/// The one value that the runs give, if any gives one.
fn agreed<'a, T: PartialEq>(
    runs: impl Iterator<Item = Run<'a>>,
    column: Column,
    value_of: impl Fn(Run<'a>) -> Option<T>,
    describe: impl Fn(&T) -> String,
) -> Result<Option<T>, Diagnostic> {
    let mut values = runs.filter_map(|run| Some((value_of(run)?, run.line())));
    let Some((first, first_line)) = values.next() else {
        return Ok(None);
    };
    let Some((other, line)) = values.find(|(value, _)| *value != first) else {
        return Ok(Some(first));
    };
    let (first, other) = (describe(&first), describe(&other));
    let message = format!("line {first_line} has {first}, but line {line} has {other}");
    Err(Diagnostic::new(DUPLICATE_ID, message)
        .at_line(line)
        .in_column(column.name())
        .with_help(format!("give each level its own id, or make its rows agree; {RESTART_HELP}")))
}

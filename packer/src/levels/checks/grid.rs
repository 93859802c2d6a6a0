//! Checks of a level's crossword.

use super::level::CheckedLevel;
use crate::{
    diagnostics::{
        Diagnostic, Diagnostics,
        checks::{CROSSING_CONFLICT, DISCONNECTED, HIDDEN_WORD, OUT_OF_BOUNDS, TOUCHING_WORDS},
    },
    levels::LevelData,
};
use levelpack_runtime::{
    Direction,
    pack_format::{Entry, TileIndices},
};
use std::cmp::Reverse;

#[derive(Clone, Copy, Default)]
struct Cell {
    /// The wheel index, and the first word to cover the cell.
    content: Option<(u8, u16)>,
    /// A bit for each direction in which a word covers it.
    directions: u8,
}

/// A grid with an empty border. Only the used cells are wiped, so a large sparse grid is cheap.
#[derive(Default)]
pub(super) struct Board {
    cells: Vec<Cell>,
    stride: usize,
    used: Vec<usize>,
    /// The words that share a cell.
    crossings: Vec<(usize, usize)>,
    has_parallel_overlap: bool,
}

fn placed(level: &LevelData) -> impl Iterator<Item = (usize, &Entry)> {
    level.words.iter().enumerate().filter(|(_, word)| word.direction() != Direction::None)
}

impl Board {
    pub(super) fn check(
        &mut self,
        checked: &mut CheckedLevel<'_>,
        is_word: impl Fn(TileIndices) -> bool,
    ) {
        if !self.lay_out(checked) {
            return;
        }
        self.check_runs(checked, is_word);
        if self.has_parallel_overlap {
            check_hidden_words(checked);
        }
        if checked.found.wants(DISCONNECTED) {
            self.check_connection(checked);
        }
    }

    pub(super) fn is_possible(&mut self, level: &LevelData) -> bool {
        let found = &mut Diagnostics::default();
        self.lay_out(&mut CheckedLevel { level, lines: &[], found });
        !found.has_errors()
    }

    /// Fills the board, and returns whether the crossings agree.
    fn lay_out(&mut self, checked: &mut CheckedLevel<'_>) -> bool {
        let level = checked.level;
        let (columns, rows) = level.bounding_box();
        self.clear(columns, rows);
        let (width, height) = (usize::from(level.width), usize::from(level.height));
        let mut agrees = true;
        for (index, word) in placed(level) {
            let direction = 1 << word.direction() as u8;
            for (x, y, tile) in word.cells() {
                let at = (y + 1) * self.stride + x + 1;
                let cell = &mut self.cells[at];
                self.has_parallel_overlap |= cell.directions & direction != 0;
                cell.directions |= direction;
                let Some((other_tile, other)) = cell.content else {
                    cell.content = Some((tile, index as u16));
                    self.used.push(at);
                    continue;
                };
                self.crossings.push((other.into(), index));
                if other_tile != tile {
                    agrees = false;
                    if checked.found.only_counts(CROSSING_CONFLICT) {
                        continue;
                    }
                    let [mine, theirs] =
                        [tile, other_tile].map(|tile| &level.wheel[usize::from(tile)]);
                    let (word, other) = (checked.text(index), checked.mention(other.into()));
                    let message =
                        format!("{word} puts {mine} at x {x}, y {y}, where {other} has {theirs}");
                    checked.report(index, Diagnostic::new(CROSSING_CONFLICT, message));
                }
            }
            if (columns > width || rows > height)
                && let Some((x, y, _)) =
                    word.cells().next_back().filter(|&(x, y, _)| x >= width || y >= height)
            {
                let word = checked.text(index);
                let message =
                    format!("{word} reaches x {x}, y {y}, outside the {width} × {height} grid");
                checked.report(index, Diagnostic::new(OUT_OF_BOUNDS, message));
            }
        }
        agrees
    }

    fn clear(&mut self, columns: usize, rows: usize) {
        self.used.drain(..).for_each(|at| self.cells[at] = Cell::default());
        self.crossings.clear();
        self.has_parallel_overlap = false;
        self.stride = columns + 2;
        self.cells.resize(self.cells.len().max(self.stride * (rows + 2)), Cell::default());
    }

    fn check_runs(&self, checked: &mut CheckedLevel<'_>, is_word: impl Fn(TileIndices) -> bool) {
        let is_filled = |at: usize| self.cells[at].content.is_some();
        let mut strays = Vec::new();
        let mut first_word = None;
        for (step, way) in [(1, "across"), (self.stride, "down")] {
            for &start in
                self.used.iter().filter(|&&at| !is_filled(at - step) && is_filled(at + step))
            {
                let contents = (start..).step_by(step).map_while(|at| self.cells[at].content);
                let mut tiles = contents.clone().map(|(tile, _)| tile);
                if !tiles
                    .clone()
                    .try_fold(TileIndices::default(), TileIndices::pushed)
                    .is_some_and(&is_word)
                {
                    let text: String = tiles
                        .by_ref()
                        .map(|tile| &*checked.level.wheel[usize::from(tile)])
                        .collect();
                    let (x, y) = (start % self.stride - 1, start / self.stride - 1);
                    strays.push(format!("{text} ({way} from x {x}, y {y})"));
                    first_word = first_word.or(contents.map(|(_, word)| word).max());
                }
            }
        }
        if let Some(word) = first_word {
            let message =
                format!("touching tiles spell what is no word of the level: {}", strays.join(", "));
            checked.report(word.into(), Diagnostic::new(TOUCHING_WORDS, message));
        }
    }

    fn check_connection(&self, checked: &mut CheckedLevel<'_>) {
        let mut parents: Vec<usize> = (0..checked.level.words.len()).collect();
        let root = |parents: &mut [usize], mut word: usize| {
            while parents[word] != word {
                parents[word] = parents[parents[word]];
                word = parents[word];
            }
            word
        };
        for &(a, b) in &self.crossings {
            let (a, b) = (root(&mut parents, a), root(&mut parents, b));
            parents[a.max(b)] = a.min(b);
        }
        let mut part_leaders =
            placed(checked.level).map(|(index, _)| index).filter(|&i| parents[i] == i);
        if let (Some(first), Some(apart)) = (part_leaders.next(), part_leaders.next()) {
            let message = format!(
                "no crossings lead from {} to {}",
                checked.text(apart),
                checked.mention(first)
            );
            checked.report(apart, Diagnostic::new(DISCONNECTED, message));
        }
    }
}

fn check_hidden_words(checked: &mut CheckedLevel<'_>) {
    let spans = placed(checked.level).map(|(index, word)| {
        let is_across = word.direction() == Direction::Horizontal;
        let (track, start) = if is_across { (word.y, word.x) } else { (word.x, word.y) };
        ((is_across, track), start, Reverse(usize::from(start) + word.tiles.len()), index)
    });
    let mut spans: Vec<_> = spans.collect();
    spans.sort_unstable();
    for track in spans.chunk_by(|a, b| a.0 == b.0) {
        let (.., Reverse(mut reach), mut outer) = track[0];
        for &(.., Reverse(end), index) in &track[1..] {
            if end > reach {
                (reach, outer) = (end, index);
            } else {
                let message = format!(
                    "{} lies wholly inside {}",
                    checked.text(index),
                    checked.mention(outer)
                );
                checked.report(index, Diagnostic::new(HIDDEN_WORD, message));
            }
        }
    }
}

//! Checks that need only one level.

use super::{grid::Board, tiles::check_tiles};
use crate::{
    diagnostics::{
        Diagnostic, Diagnostics,
        checks::{BLOCKED_WORD, DUPLICATE_WORD, SHORT_WORD, TILE_REUSE},
    },
    levels::{
        Blocklist, LevelData,
        wheel::{TileCounts, round_readings},
    },
};
use levelpack_runtime::{
    Direction, Role,
    pack_format::{Entry, TileIndices},
};

/// Half of all orders of three tiles have a given word somewhere round the wheel.
const FEWEST_TILES_READ_ROUND: usize = 4;

/// A level under test, and where its problems go.
pub(super) struct CheckedLevel<'a> {
    pub level: &'a LevelData,
    pub lines: &'a [usize],
    pub found: &'a mut Diagnostics,
}

impl CheckedLevel<'_> {
    pub fn text(&self, word: usize) -> String {
        self.level.written(word)
    }

    /// "GOLD (line 2)", for a word other than the one whose line the message has.
    pub fn mention(&self, word: usize) -> String {
        match self.lines.get(word) {
            Some(line) => format!("{} (line {line})", self.text(word)),
            None => self.text(word),
        }
    }

    pub fn report(&mut self, word: usize, problem: Diagnostic) {
        let problem = problem.in_level(&self.level.id);
        self.found.push(match self.lines.get(word) {
            Some(&line) => problem.at_line(line),
            None => problem,
        });
    }
}

/// Runs the checks that need only one level. Use one for many levels: it keeps its buffers.
pub(crate) struct LevelChecker<'a> {
    blocklist: &'a Blocklist,
    shortest_word: usize,
    board: Board,
    /// Each word and its index, sorted.
    sorted_words: Vec<(TileIndices, usize)>,
}

impl<'a> LevelChecker<'a> {
    pub fn new(blocklist: &'a Blocklist, shortest_word: usize) -> Self {
        Self { blocklist, shortest_word, board: Board::default(), sorted_words: Vec::new() }
    }

    /// Reports a level's problems. `lines` has each word's line, or is empty.
    pub fn check(
        &mut self,
        level: &LevelData,
        has_derived_wheel: bool,
        lines: &[usize],
        found: &mut Diagnostics,
    ) {
        let checked = &mut CheckedLevel { level, lines, found };
        check_tiles(checked, has_derived_wheel);
        check_reuse(checked);
        self.check_words(checked);
        let words = &self.sorted_words;
        let is_word =
            |run: TileIndices| words.binary_search_by_key(&run, |&(word, _)| word).is_ok();
        self.board.check(checked, is_word);
    }

    fn check_words(&mut self, checked: &mut CheckedLevel<'_>) {
        let level = checked.level;
        self.sorted_words.clear();
        self.sorted_words.extend(level.words.iter().map(|word| word.tiles).zip(0..));
        self.sorted_words.sort_unstable();
        for same in self.sorted_words.chunk_by(|a, b| a.0 == b.0) {
            for &(_, repeat) in &same[1..] {
                checked.report(repeat, duplicate(checked, same[0].1, repeat));
            }
        }
        for (index, word) in level.words.iter().enumerate() {
            if word.tiles.len() < self.shortest_word {
                let (text, fewest) = (checked.text(index), self.shortest_word);
                let message =
                    format!("{text} has fewer than the {fewest} tiles of `shortest-word`");
                checked.report(index, Diagnostic::new(SHORT_WORD, message));
            }
        }
        if self.blocklist.is_empty() {
            return;
        }
        for index in 0..level.words.len() {
            let text = checked.text(index);
            if self.blocklist.contains(&text) {
                let problem = Diagnostic::new(BLOCKED_WORD, format!("{text} is on the block list"));
                let help = is_droppable(&level.words[index])
                    .then_some("--drop-blocked leaves out blocked bonus words");
                checked.report(index, help.into_iter().fold(problem, Diagnostic::with_help));
            }
        }
    }

    /// Reports a wheel that reads as a blocked word, once its order is settled.
    pub fn check_wheel_order(&self, level: &LevelData, lines: &[usize], found: &mut Diagnostics) {
        let wheel = &level.wheel;
        let starts = match wheel.len() {
            _ if self.blocklist.is_empty() => 0,
            ..FEWEST_TILES_READ_ROUND => 1,
            all => all,
        };
        if let Some(text) =
            round_readings(wheel).take(starts).find(|text| self.blocklist.contains(text))
        {
            let message = format!(
                "the wheel {} reads as {text}, which is on the block list",
                wheel.join(" ")
            );
            let problem =
                Diagnostic::new(BLOCKED_WORD, message).with_help("put its tiles in another order");
            CheckedLevel { level, lines, found }.report(0, problem);
        }
    }
}

fn duplicate(checked: &CheckedLevel<'_>, first: usize, repeat: usize) -> Diagnostic {
    let (mention, written) = (checked.mention(first), checked.text(repeat));
    if written == checked.text(first) {
        return Diagnostic::new(DUPLICATE_WORD, format!("{mention} stands here again"));
    }
    let help = "a player swipes both alike, so keep one; --allow duplicate-word keeps both";
    Diagnostic::new(DUPLICATE_WORD, format!("{written} has the same tiles as {mention}"))
        .with_help(help)
}

/// Whether the level stays the same puzzle without this word.
pub(crate) fn is_droppable(word: &Entry) -> bool {
    word.role() == Role::Bonus && word.direction() == Direction::None
}

fn check_reuse(checked: &mut CheckedLevel<'_>) {
    let level = checked.level;
    let counts = TileCounts::of(&level.wheel);
    for (index, word) in level.words.iter().enumerate() {
        if let Some(tile) = counts.overused(word.tiles) {
            let (text, tile) = (checked.text(index), &level.wheel[usize::from(tile)]);
            let message = format!(
                "{text} uses {tile} more often than the wheel {} has it",
                level.wheel.join(" ")
            );
            let help =
                "add the tile to the wheel or, if your game reuses tiles, pass --allow tile-reuse";
            checked.report(index, Diagnostic::new(TILE_REUSE, message).with_help(help));
        }
    }
}

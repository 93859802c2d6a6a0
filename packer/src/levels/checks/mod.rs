//! What can be wrong with levels.

mod grid;
mod repeats;

pub use repeats::SetChecker;

use super::{
    Blocklist, LevelData, Origin,
    wheel::{LIST_SEPARATORS, Stock},
};
use crate::diagnostics::{
    Check, Diagnostic, Diagnostics,
    Severity::{Allowed, Error, Warning},
};
use grid::Board;
use icu_properties::{CodePointSetData, props::DefaultIgnorableCodePoint};
use levelpack_runtime::{Direction, pack_format::Spelling};

/// A column is missing, doubled, unnamed or of the other layout.
pub const BAD_COLUMN: Check = Check::fatal("bad-column");
/// A cell does not hold what its column needs.
pub const BAD_VALUE: Check = Check::fatal("bad-value");
/// The format cannot store this much.
pub const LIMIT: Check = Check::fatal("limit");
/// A level attribute differs between the level's rows.
pub const VARYING_COLUMN: Check = Check::fatal("varying-column");
/// The wheel spells a word in two ways.
pub const AMBIGUOUS_SPELLING: Check = Check::fatal("ambiguous-spelling");
/// A word needs a tile that the wheel lacks.
pub const OFF_WHEEL: Check = Check::fatal("off-wheel");
/// Rows of one id disagree on the wheel or the size.
pub const DUPLICATE_ID: Check = Check::fatal("duplicate-id");
/// A pack cannot be read, or does not hold what was put in.
pub const BAD_PACK: Check = Check::fatal("bad-pack");
/// A word uses a tile more often than the wheel has it.
pub const TILE_REUSE: Check = Check::new("tile-reuse", Error);
/// A wheel has a list's punctuation or an invisible character as a tile.
pub const STRAY_TILE: Check = Check::new("stray-tile", Error);
/// A word reaches past the grid.
pub const OUT_OF_BOUNDS: Check = Check::new("out-of-bounds", Error);
/// [`OUT_OF_BOUNDS`] for a negative position, which cannot be stored and so cannot be allowed.
pub(super) const OUTSIDE_ANY_GRID: Check = Check::fatal("out-of-bounds");
/// Two words put different tiles in one cell.
pub const CROSSING_CONFLICT: Check = Check::new("crossing-conflict", Error);
/// A word stands twice in a level.
pub const DUPLICATE_WORD: Check = Check::new("duplicate-word", Error);
/// A word is on the block list.
pub const BLOCKED_WORD: Check = Check::new("blocked-word", Error);
/// A block list's name gives a language that no input has.
pub const UNUSED_BLOCKLIST: Check = Check::new("unused-blocklist", Warning);
/// Neighbouring tiles spell a run that is no word of the level.
pub const TOUCHING_WORDS: Check = Check::new("touching-words", Warning);
/// A placed word lies wholly inside another.
pub const HIDDEN_WORD: Check = Check::new("hidden-word", Warning);
/// Two levels have the same wheel, words and grid.
pub const REPEATED_LEVEL: Check = Check::new("repeated-level", Warning);
/// The grid falls into several parts.
pub const DISCONNECTED: Check = Check::new("disconnected", Allowed);
/// Two levels have the same tiles.
pub const REPEATED_WHEEL: Check = Check::new("repeated-wheel", Allowed);

/// Every check of levels.
pub const ALL: &[Check] = &[
    BAD_COLUMN,
    BAD_VALUE,
    LIMIT,
    VARYING_COLUMN,
    AMBIGUOUS_SPELLING,
    OFF_WHEEL,
    DUPLICATE_ID,
    BAD_PACK,
    TILE_REUSE,
    STRAY_TILE,
    OUT_OF_BOUNDS,
    CROSSING_CONFLICT,
    DUPLICATE_WORD,
    BLOCKED_WORD,
    UNUSED_BLOCKLIST,
    TOUCHING_WORDS,
    HIDDEN_WORD,
    REPEATED_LEVEL,
    DISCONNECTED,
    REPEATED_WHEEL,
];

/// A level under test, and where its problems go.
struct Subject<'a> {
    level: &'a LevelData,
    lines: &'a [usize],
    found: &'a mut Diagnostics,
}

impl Subject<'_> {
    fn text(&self, word: usize) -> String {
        self.level.text(self.level.words[word].spelling)
    }

    /// "GOLD (line 2)", for a word other than the one whose line the message has.
    fn mention(&self, word: usize) -> String {
        match self.lines.get(word) {
            Some(line) => format!("{} (line {line})", self.text(word)),
            None => self.text(word),
        }
    }

    fn report(&mut self, word: usize, problem: Diagnostic) {
        let problem = problem.in_level(&self.level.id);
        self.found.push(match self.lines.get(word) {
            Some(&line) => problem.at_line(line),
            None => problem,
        });
    }
}

/// Runs the checks that need only one level. Use one for many levels: it keeps its buffers.
pub struct LevelChecker<'a> {
    blocklist: &'a Blocklist,
    board: Board,
    /// Each word and its index, sorted.
    sorted_words: Vec<(Spelling, usize)>,
}

impl<'a> LevelChecker<'a> {
    /// A checker that refuses the words of `blocklist`.
    pub fn new(blocklist: &'a Blocklist) -> Self {
        Self {
            blocklist,
            board: Board::default(),
            sorted_words: Vec::new(),
        }
    }

    /// Reports a level's problems. `lines` has each word's line, or is empty.
    pub fn check(&mut self, level: &LevelData, lines: &[usize], found: &mut Diagnostics) {
        let subject = &mut Subject {
            level,
            lines,
            found,
        };
        check_tiles(subject);
        self.check_words(subject);
        let words = &self.sorted_words;
        let is_word = |run: Spelling| words.binary_search_by_key(&run, |&(word, _)| word).is_ok();
        self.board.check(subject, is_word);
    }

    fn check_words(&mut self, subject: &mut Subject<'_>) {
        let level = subject.level;
        self.sorted_words.clear();
        self.sorted_words
            .extend(level.words.iter().map(|word| word.spelling).zip(0..));
        self.sorted_words.sort_unstable();
        for same in self.sorted_words.chunk_by(|a, b| a.0 == b.0) {
            for &(_, repeat) in &same[1..] {
                let message = format!("{} stands here again", subject.mention(same[0].1));
                subject.report(repeat, Diagnostic::new(DUPLICATE_WORD, message));
            }
        }
        if self.blocklist.is_empty() {
            return;
        }
        for index in 0..level.words.len() {
            let text = subject.text(index);
            if self.blocklist.contains(&text) {
                subject.report(
                    index,
                    Diagnostic::new(BLOCKED_WORD, format!("{text} is on the block list")),
                );
            }
        }
    }
}

fn check_tiles(subject: &mut Subject<'_>) {
    let level = subject.level;
    let invisible = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    let is_stray = |c: char| {
        LIST_SEPARATORS.contains(&c)
            || matches!(c, '"' | '[' | ']')
            || c.is_control()
            || (!c.is_ascii() && invisible.contains(c))
    };
    if let Some(tile) = level.wheel.iter().find(|tile| tile.chars().all(is_stray)) {
        let problem = Diagnostic::new(
            STRAY_TILE,
            format!("the wheel has the tile `{}`", tile.escape_default()),
        );
        subject.report(
            0,
            problem.with_help("write the tiles side by side, or with spaces between them"),
        );
    }
    let stock = Stock::of(&level.wheel);
    for (index, word) in level.words.iter().enumerate() {
        if let Some(tile) = stock.overused(word.spelling) {
            let (text, tile) = (subject.text(index), &level.wheel[usize::from(tile)]);
            let message = format!(
                "{text} uses {tile} more often than the wheel {} has it",
                level.wheel.join(" ")
            );
            let help =
                "add the tile to the wheel or, if your game reuses tiles, pass --allow tile-reuse";
            subject.report(index, Diagnostic::new(TILE_REUSE, message).with_help(help));
        }
    }
}

/// The fix for a file with impossible grids, if another way to count would make them all possible.
pub(super) fn origin_hint(
    levels: &[LevelData],
    origin: Origin,
    found: &Diagnostics,
) -> Option<&'static str> {
    found
        .all()
        .iter()
        .find(|problem| [OUT_OF_BOUNDS, CROSSING_CONFLICT].contains(&problem.check))?;
    let mut board = Board::default();
    let mut fixes_all = |change: &dyn Fn(&mut LevelData) -> Option<()>| {
        levels
            .iter()
            .cloned()
            .all(|mut level| change(&mut level).is_some() && board.is_possible(&level))
    };
    if fixes_all(&|level| level.flip_rows(level.height).ok()) {
        return Some(match origin {
            Origin::TopLeft => "every grid is right if y counts upwards: pass --origin bottom-left",
            Origin::BottomLeft => {
                "every grid is right if y counts downwards: drop --origin bottom-left"
            }
        });
    }
    let count_from_zero = |level: &mut LevelData| {
        for word in level
            .words
            .iter_mut()
            .filter(|word| word.direction() != Direction::None)
        {
            (word.x, word.y) = (word.x.checked_sub(1)?, word.y.checked_sub(1)?);
        }
        Some(())
    };
    fixes_all(&count_from_zero)
        .then_some("the file seems to count x and y from 1; they count from 0")
}

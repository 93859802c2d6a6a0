//! What can be wrong with levels.

mod grid;
mod level;
mod origin;
mod repeats;

pub use crate::diagnostics::LIMIT;
pub(super) use {level::LevelChecker, origin::origin_hint, repeats::check_repeats};

use crate::diagnostics::{
    Check,
    Severity::{Allowed, Error, Warning},
};

/// A column is missing, doubled, unnamed or of the other layout.
pub(crate) const BAD_COLUMN: Check = Check::fatal("bad-column");
/// A cell does not hold what its column needs.
pub(crate) const BAD_VALUE: Check = Check::fatal("bad-value");
/// A level attribute differs between the level's rows.
pub(crate) const VARYING_COLUMN: Check = Check::fatal("varying-column");
/// The wheel spells a word in two ways.
pub(crate) const AMBIGUOUS_SPELLING: Check = Check::fatal("ambiguous-spelling");
/// A word needs a tile that the wheel lacks.
pub(crate) const OFF_WHEEL: Check = Check::fatal("off-wheel");
/// Rows of one id disagree on the wheel or the size.
pub(crate) const DUPLICATE_ID: Check = Check::fatal("duplicate-id");
/// A pack cannot be read, or does not hold what was put in.
pub(crate) const BAD_PACK: Check = Check::fatal("bad-pack");
/// A word uses a tile more often than the wheel has it.
pub(crate) const TILE_REUSE: Check = Check::new("tile-reuse", Error);
/// A wheel has a list's punctuation or an invisible character as a tile.
pub(crate) const STRAY_TILE: Check = Check::new("stray-tile", Error);
/// A word reaches past the grid.
pub(crate) const OUT_OF_BOUNDS: Check = Check::new("out-of-bounds", Error);
/// [`OUT_OF_BOUNDS`] for a negative position, which cannot be stored and so cannot be allowed.
pub(super) const OUTSIDE_ANY_GRID: Check = Check::fatal("out-of-bounds");
/// Two words put different tiles in one cell.
pub(crate) const CROSSING_CONFLICT: Check = Check::new("crossing-conflict", Error);
/// A word stands twice in a level.
pub(crate) const DUPLICATE_WORD: Check = Check::new("duplicate-word", Error);
/// A word is on the block list.
pub(crate) const BLOCKED_WORD: Check = Check::new("blocked-word", Error);
/// A block list is empty, or its name gives a language that no input has.
pub(crate) const UNUSED_BLOCKLIST: Check = Check::new("unused-blocklist", Warning);
/// Neighbouring tiles spell a run that is no word of the level.
pub(crate) const TOUCHING_WORDS: Check = Check::new("touching-words", Warning);
/// A placed word lies wholly inside another.
pub(crate) const HIDDEN_WORD: Check = Check::new("hidden-word", Warning);
/// Two levels have the same wheel, words and grid.
pub(crate) const REPEATED_LEVEL: Check = Check::new("repeated-level", Warning);
/// The grid falls into several parts.
pub(crate) const DISCONNECTED: Check = Check::new("disconnected", Allowed);
/// Two levels have the same tiles.
pub(crate) const REPEATED_WHEEL: Check = Check::new("repeated-wheel", Allowed);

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

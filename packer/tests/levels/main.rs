//! Levels, from files through packs to the runtime.

mod cases;
mod checks;
mod commands;
mod dense;
mod documents;
mod files;
mod format;
mod golden;
mod golden_inputs;
mod invented;
mod limits;
mod misreads;
mod properties;
#[expect(dead_code, reason = "these tests need only a part of it")]
#[path = "../project/support.rs"]
mod sandbox;
mod settings;
mod shared_tiles;
mod support;
mod word_lists;

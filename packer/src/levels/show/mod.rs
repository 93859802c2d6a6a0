//! One level for people and programs to look at.

mod json;
mod svg;
mod text;

pub use json::json;
pub use svg::svg;
pub use text::text;

use super::LevelData;
use crate::{
    diagnostics::Diagnostic,
    inputs::has_extension,
    language::Language,
    output::{self, OUTPUT_NAME},
};
use std::path::Path;

/// Writes the [`svg()`] picture, unless that would replace a file of another kind.
pub(crate) fn write_svg(
    path: &Path,
    level: &LevelData,
    language: &Language,
) -> Result<(), Diagnostic> {
    if output::has_content(path) && !has_extension(path, &["svg"]) {
        let problem = Diagnostic::new(OUTPUT_NAME, "the picture would replace this file");
        return Err(problem.in_file(path).with_help("end the name with .svg"));
    }
    output::write(path, svg(level, language).as_bytes())
}

/// The tile in each cell, row by row. A word that was allowed out of bounds widens the grid.
pub fn grid(level: &LevelData) -> Vec<Vec<Option<&str>>> {
    let (columns, rows) = level.bounding_box();
    let mut grid = vec![vec![None; columns.max(level.width.into())]; rows.max(level.height.into())];
    for (x, y, tile) in level.words.iter().flat_map(|word| word.cells()) {
        grid[y][x].get_or_insert(level.wheel[usize::from(tile)].as_str());
    }
    grid
}

//! Finds which details place the words, by laying them out in every way.
//!
//! Swapping x and y and both directions gives a grid that is as sound as the right one. Only names,
//! sizes or a picture can tell the two apart, and without any the choice is left open.

use super::{
    details::{Detail, Place, number},
    fields::{Shape, WordField, text},
};
use crate::{
    files::document::{FieldPath, Node, Step},
    levels::{direction_named, wheel::split_tiles},
    tools::init::{
        letters::{HALF, MOST, NEARLY_ALL, share},
        names,
    },
};
use foldhash::HashMap;
use levelpack_runtime::Direction;

const ACROSS: &[&str] = &[
    "across",
    "horizontal",
    "horiz",
    "horizontally",
    "hor",
    "h",
    "right",
    "row",
    "x",
    "ltr",
    "yatay",
    "east",
];
const DOWN: &[&str] = &[
    "down",
    "vertical",
    "vert",
    "vertically",
    "ver",
    "v",
    "column",
    "col",
    "y",
    "ttb",
    "dikey",
    "south",
];
const COLUMNS: &[&str] = &["col", "column", "c", "left", "width", "w", "columna", "sutun"];
const ROWS: &[&str] = &["row", "r", "top", "line", "height", "h", "fila", "satir"];

/// How many details are tried as x and y, and on how many levels.
const MAX_POSITIONS: usize = 6;
const SAMPLE_LEVELS: usize = 60;
/// Layouts are as sound as each other if they differ by one of those levels at most.
const SOUNDNESS_MARGIN: f64 = 0.02;
/// With this part of the grids at row 1 and column 1, the game counts from 1.
const LEAST_AT_ONE: f64 = 0.8;

/// One way to read the details.
#[derive(Clone)]
pub(super) struct Layout<'a> {
    pub x: &'a Detail,
    pub y: &'a Detail,
    /// Without it, the words' cells give the direction, or all run across.
    pub direction: Option<&'a Detail>,
    /// Each value of the direction, and whether it is across.
    pub values: Vec<(String, bool)>,
    pub is_upwards: bool,
}

/// A word's index, its first cell, and whether it runs across.
type Placed = (usize, (i32, i32, bool));

/// The best layout, and what is known of it.
pub(super) struct Grid<'a> {
    pub layout: Layout<'a>,
    /// The part of the levels whose words cross and agree.
    pub soundness: f64,
    /// What tells it from its mirror image.
    pub evidence: Option<&'static str>,
    /// The number of the first row and column, or `None` if positions go below 0.
    pub count_from: Option<u8>,
    pub size: Option<[FieldPath; 2]>,
    /// The least y of any cell.
    first_row: i32,
    /// Whether it is as sound with y growing the other way, as when words cross only at the first
    /// letters of those that run down.
    pub is_reversible: bool,
}

/// The levels whose words are to be placed.
pub(super) struct Board<'a, 'd> {
    pub field: &'a WordField,
    pub levels: &'a [Node<'d>],
    pub paths: &'a [FieldPath],
    pub picture: Option<&'a WordField>,
}

/// 1 if the name is of columns, -1 if it is of rows, and 0 if it tells nothing.
fn axis(name: &str, across: &[&str], down: &[&str]) -> i32 {
    i32::from(names::suggests(name, across)) - i32::from(names::suggests(name, down))
}

/// Whether some details are named as positions and differ, so that the level must have a grid.
pub(super) fn has_named_positions(details: &[Detail]) -> bool {
    let is_named = |own: &&Detail| match &own.place {
        // A list of numbers for each word, such as `"cells": [0, 1, 2]`.
        Place::Path(path) if matches!(path.steps(), [.., Step::Field(_), Step::Item(_)]) => {
            own.is_position()
        }
        _ => {
            axis(own.name(), COLUMNS, ROWS) != 0
                || names::suggests(own.name(), &["x", "y", "start", "pos", "position"])
        }
    };
    details.iter().filter(is_named).any(|own| own.distinct().len() > 1)
}

/// Whether an object with these fields has a column and a row.
pub(super) fn are_coordinates(fields: &[&str]) -> bool {
    let has = |hints: &[&str]| fields.iter().any(|own| names::suggests(own, hints));
    has(&["x", "col", "column"]) && has(&["y", "row"])
}

impl<'a> Layout<'a> {
    fn all(details: &'a [Detail]) -> Vec<Self> {
        let mut numbers = Vec::from_iter(details.iter().filter(|own| own.is_position()));
        numbers.sort_by_key(|own| {
            axis(own.name(), COLUMNS, ROWS) == 0 && axis(own.name(), &["x"], &["y"]) == 0
        });
        numbers.truncate(MAX_POSITIONS);
        let mut layouts = Vec::new();
        for (&x, &y) in numbers.iter().flat_map(|x| numbers.iter().map(move |y| (x, y))) {
            if x.place == y.place || x.seconds.is_some() != y.seconds.is_some() {
                continue;
            }
            let mut ways = vec![(None, Vec::new())];
            let others = details.iter().filter(|own| own.place != x.place && own.place != y.place);
            for detail in others.filter(|own| x.seconds.is_none() && own.seconds.is_none()) {
                ways.extend(readings(detail, x).into_iter().map(|values| (Some(detail), values)));
            }
            for (direction, values) in ways {
                let layout =
                    |is_upwards| Self { x, y, direction, values: values.clone(), is_upwards };
                layouts.extend([false, true].map(layout));
            }
        }
        layouts
    }

    fn placed(&self, level: usize) -> impl Iterator<Item = Placed> {
        (0..self.x.values[level].len()).filter_map(move |word| {
            let (x, y) =
                (number(&self.x.values[level][word])?, number(self.y.values[level].get(word)?)?);
            let is_across = match (self.direction, &self.x.seconds) {
                (Some(detail), _) => {
                    let value = detail.values[level].get(word)?;
                    self.values
                        .iter()
                        .find(|(own, _)| {
                            own.eq_ignore_ascii_case(value)
                                || !value.is_ascii() && *own == value.to_lowercase()
                        })?
                        .1
                }
                (None, Some(seconds)) => number(&seconds[level][word]) != Some(x),
                (None, None) => true,
            };
            Some((word, (x, y, is_across)))
        })
    }

    fn is_reverse_of(&self, other: &Self) -> bool {
        let key = |own: &Self| (&own.x.place, &own.y.place, own.values.clone());
        key(self) == key(other) && self.is_upwards != other.is_upwards
    }

    /// How far its names agree with it. A game's `x` is often its row, so that name counts least.
    fn by_names(&self) -> [i32; 3] {
        let of =
            |across, down| axis(self.x.name(), across, down) - axis(self.y.name(), across, down);
        let name = self.direction.map_or("", Detail::name);
        let meanings = self.values.iter().map(|(value, is_across)| {
            let meaning = match (direction_named(value), value.as_str()) {
                (Some(Direction::Horizontal), _) => 1,
                (Some(Direction::Vertical), _) => -1,
                (_, "true" | "1") => axis(name, ACROSS, DOWN),
                (_, "false" | "0" | "") => -axis(name, ACROSS, DOWN),
                _ => axis(value, ACROSS, DOWN),
            };
            if *is_across { meaning } else { -meaning }
        });
        [meanings.sum(), of(COLUMNS, ROWS), of(&["x"], &["y"])]
    }
}

/// Both ways to read a detail as the direction, if the words with an `x` have two values in it.
fn readings(detail: &Detail, x: &Detail) -> Vec<Vec<(String, bool)>> {
    let mut counts = HashMap::<String, usize>::default();
    for (value, x) in detail.values.iter().flatten().zip(x.values.iter().flatten()) {
        if !x.is_empty() && !value.eq_ignore_ascii_case("none") {
            *counts.entry(value.to_lowercase()).or_default() += 1;
        }
    }
    let total: usize = counts.values().sum();
    let mut values = Vec::from_iter(counts);
    values.sort_by(|a, b| (b.1, &a.0).cmp(&(a.1, &b.0)));
    // A third value may be a slip.
    values.truncate(2);
    if (values.iter().map(|own| own.1).sum::<usize>() as f64) < NEARLY_ALL * total as f64 {
        return Vec::new();
    }
    values.sort();
    let reading =
        |first: bool| values.iter().map(|own| own.0.clone()).zip([first, !first]).collect();
    vec![reading(true), reading(false)]
}

impl Board<'_, '_> {
    pub(super) fn best<'a>(&self, details: &'a [Detail]) -> Option<Grid<'a>> {
        let tiles =
            |words: &Vec<String>| Vec::from_iter(words.iter().map(|word| split_tiles(word)));
        let tiles = Vec::from_iter(self.field.words.iter().map(tiles));
        let soundness = |layout: &Layout<'_>| {
            let levels = tiles.iter().enumerate().filter(|(_, words)| words.len() > 1);
            share(levels.take(SAMPLE_LEVELS).map(|(level, words)| {
                let (mut cells, mut crosses) = (HashMap::default(), false);
                let down = if layout.is_upwards { -1 } else { 1 };
                let agrees = layout.placed(level).all(|(word, (x, y, is_across))| {
                    words.get(word).into_iter().flatten().zip(0..).all(|(tile, step)| {
                        let cell = if is_across { (x + step, y) } else { (x, y + down * step) };
                        let other = cells.insert(cell, (tile, is_across));
                        crosses |= other.is_some_and(|other| other.1 != is_across);
                        other.is_none_or(|other| other.0 == tile)
                    })
                });
                agrees && crosses
            }))
        };
        let scored =
            Vec::from_iter(Layout::all(details).into_iter().map(|own| (soundness(&own), own)));
        let top = scored.iter().map(|own| own.0).fold(0.0, f64::max);
        // Where no layout is sound, names alone may choose one, and the checks will say what is wrong.
        let is_named = |layout: &Layout<'_>| {
            let [direction, rows, letters] = layout.by_names();
            rows + letters > 0
                && (direction > 0 || layout.direction.is_none() && layout.x.seconds.is_some())
        };
        let fits = |(own, layout): &(f64, Layout<'_>)| {
            if top > HALF {
                *own >= top - SOUNDNESS_MARGIN
            } else {
                is_named(layout) && !layout.is_upwards
            }
        };
        let grids =
            scored.into_iter().filter(fits).map(|(soundness, layout)| self.grid(layout, soundness));
        let mut grids = Vec::from_iter(grids.rev());
        // Where the crossings do not show which way y grows, the grids should start near row 0.
        grids.sort_by_key(|(weight, Grid { soundness, first_row, layout, .. })| {
            let sound_levels = (soundness * SAMPLE_LEVELS as f64).round() as usize;
            (*weight, sound_levels, *first_row >= 0, -first_row.abs(), !layout.is_upwards)
        });
        let mut best = grids.pop()?.1;
        best.is_reversible = grids.iter().any(|(_, other)| {
            other.layout.is_reverse_of(&best.layout)
                && (other.first_row >= 0 || best.first_row < 0)
                && other.size.is_some() == best.size.is_some()
                && other.first_row != best.first_row
        });
        let differ = |own: &Detail| own.distinct().len() > 1;
        (top > HALF || differ(best.layout.x) || differ(best.layout.y)).then_some(best)
    }

    /// The grid, and the weight of all that speaks for it.
    fn grid<'a>(&self, layout: Layout<'a>, soundness: f64) -> (i32, Grid<'a>) {
        let extents =
            Vec::from_iter((0..self.levels.len()).map(|level| self.extent(&layout, level)));
        let placed = || extents.iter().flatten();
        let least = placed().map(|(least, _)| least[0].min(least[1])).min().unwrap_or(0);
        let starts_at_one = share(placed().map(|(least, _)| *least == [1, 1])) > LEAST_AT_ONE;
        let sizes = [0, 1].map(|first| self.size(&extents, first));
        let count_from = match least {
            ..=-1 => None,
            1 if sizes[0].is_none() && (starts_at_one || sizes[1].is_some()) => Some(1),
            _ => Some(0),
        };
        let size = count_from.and_then(|first| sizes[usize::from(first)].clone());
        let [direction, rows, letters] = layout.by_names();
        let signs = [
            (16, self.matches_picture(&layout).into(), "the level's picture shows the same grid"),
            (8, direction, "the directions' names tell across from down"),
            (4, rows, "the names tell rows from columns"),
            (
                2,
                size.as_ref().map_or(0, |own| own.1),
                "the grid's width and height tell rows from columns",
            ),
            (1, letters, "the names tell x from y"),
        ];
        let weight: i32 = signs.iter().map(|(weight, sign, _)| weight * sign.signum()).sum();
        let evidence = signs.iter().find(|own| own.1 > 0 && weight > 0).map(|own| own.2);
        // In a small file, a direction may pass for a position. Two fitting names go before one.
        let weight = 8 * weight + rows.abs() + letters.abs();
        let (size, is_reversible) = (size.map(|own| own.0), false);
        let first_row = placed().map(|(least, _)| least[1]).min().unwrap_or(0);
        (weight, Grid { layout, soundness, evidence, count_from, size, first_row, is_reversible })
    }

    /// The least and the greatest x and y of a level's cells.
    fn extent(&self, layout: &Layout<'_>, level: usize) -> Option<([i32; 2], [i32; 2])> {
        let extents = layout.placed(level).filter_map(|(word, (x, y, is_across))| {
            let rest = split_tiles(self.field.words[level].get(word)?).len() as i32 - 1;
            Some(match (is_across, layout.is_upwards) {
                (true, _) => ([x, y], [x + rest, y]),
                (false, false) => ([x, y], [x, y + rest]),
                (false, true) => ([x, y - rest], [x, y]),
            })
        });
        extents.reduce(|a, b| {
            ([0, 1].map(|at| a.0[at].min(b.0[at])), [0, 1].map(|at| a.1[at].max(b.1[at])))
        })
    }

    /// The fields of the width and height that hold the words, if they count from `first`. With them
    /// comes 1 if they hold them only as named, and -1 if only the other way round.
    fn size(
        &self,
        extents: &[Option<([i32; 2], [i32; 2])>],
        first: i32,
    ) -> Option<([FieldPath; 2], i32)> {
        let holds = |path: &FieldPath, at: usize| {
            let levels =
                self.levels.iter().zip(extents).filter_map(|(&level, own)| Some((level, (*own)?)));
            share(levels.map(|(level, (_, most))| {
                number(text(path, level))
                    .is_some_and(|size| most[at] - first < size && u8::try_from(size).is_ok())
            })) > NEARLY_ALL
        };
        let named = |sign| {
            self.paths.iter().find(|path| {
                let name = path.to_string();
                let is_size = names::suggests(&name, &["size"]);
                let is_other = names::suggests(
                    &name,
                    &["cell", "tile", "font", "difference", "offset", "start"],
                );
                axis(&name, COLUMNS, ROWS) + i32::from(is_size) * axis(&name, &["x"], &["y"])
                    == sign
                    && (sign != 0
                        || is_size
                            && (names::words(&name).len() == 1
                                || names::suggests(&name, names::GRID)))
                    && !is_other
                    && self.levels.iter().any(|&level| number(text(path, level)).is_some())
            })
        };
        let (width, height) = named(1).zip(named(-1)).or(named(0).map(|side| (side, side)))?;
        match (holds(width, 0) && holds(height, 1), holds(height, 0) && holds(width, 1)) {
            (true, swapped) => Some(([width.clone(), height.clone()], (!swapped).into())),
            (false, true) => Some(([height.clone(), width.clone()], -1)),
            (false, false) => None,
        }
    }

    fn matches_picture(&self, layout: &Layout<'_>) -> bool {
        let Some(WordField { shape: Shape::Picture(_, places), words, .. }) = self.picture else {
            return false;
        };
        let placed = (0..self.levels.len())
            .flat_map(|level| layout.placed(level).map(move |own| (level, own)));
        share(placed.map(|(level, (word, (.., is_across)))| {
            let mut drawn = words[level].iter().zip(&places[level]);
            drawn.any(|(own, place)| {
                Some(own) == self.field.words[level].get(word) && place.2 == is_across
            })
        })) > MOST
    }
}

//! Invents games with any mix of the habits that real ones have.

use fastrand::Rng;
use levelpack::internals::levels::{LevelData, LevelSet, Schema, Text, wheel::Speller};
use levelpack_runtime::{
    Direction, Role,
    pack_format::{Entry, TileIndices},
};
use std::collections::{BTreeMap, BTreeSet};

/// Tiles of one, two, three and four bytes, of several characters, and some that CSV must quote.
pub const SCRIPTS: [&str; 7] = [
    "A B D E I L N O R S T U",
    "A Ą C Ć E Ę L Ł O Ó S Ś Z Ż",
    "А В Е И К Л Н О Р С Т Я",
    "ア イ ウ カ ガ キ ク サ ト ド ン ー",
    "क का कि म मा हुं न नी र ल ई",
    "A E L LL L·L N NY Y Ạ",
    "𐐀 𐐁 😀 👩‍👩‍👧 🇳🇴 = ' \" , 7 ẞ",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grid {
    None,
    Crossword,
    /// Some words lie apart, and the grid has margins.
    Loose,
    /// Anywhere, even on top of each other and outside the grid.
    Lawless,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sorting {
    Shuffled,
    ByLength,
    /// All words together, by an alphabet that runs backwards.
    Backwards,
    ByCell,
    ByFrequency,
}

#[derive(Clone, Debug)]
pub struct Habits {
    pub scripts: Vec<&'static str>,
    pub levels: usize,
    pub largest_wheel: usize,
    pub most_words: usize,
    /// How many of a level's first words look for a place in the grid.
    pub most_placed: usize,
    pub grid: Grid,
    pub sorting: Sorting,
    pub sorts_wheel: bool,
    pub reuses_tiles: bool,
    /// Roles, odd ids, and attributes of levels and words.
    pub has_extras: bool,
}

impl Default for Habits {
    fn default() -> Self {
        Self {
            scripts: vec![SCRIPTS[0]],
            levels: 300,
            largest_wheel: 7,
            most_words: 20,
            most_placed: 8,
            grid: Grid::Crossword,
            sorting: Sorting::ByLength,
            sorts_wheel: false,
            reuses_tiles: false,
            has_extras: false,
        }
    }
}

pub fn game(habits: &Habits, seed: u64) -> LevelSet {
    let random = &mut Rng::with_seed(seed);
    let names = |names: &[&str]| {
        names.iter().filter(|_| habits.has_extras).map(|&name| name.into()).collect()
    };
    LevelSet {
        language: "en".parse().unwrap(),
        schema: Schema {
            explicit_roles: habits.has_extras,
            attributes: names(&["difficulty", "world"]),
            word_attributes: names(&["clue"]),
        },
        levels: (0..habits.levels).map(|index| level(habits, index, random)).collect(),
    }
}

/// Adds copies of each level that are no exact repeats, so that a dictionary of their words pays.
pub fn repeat_in_wider_grids(set: &mut LevelSet, copies: u8) {
    let originals = set.levels.clone();
    for copy in 1..=copies {
        set.levels.extend(originals.iter().map(|level| LevelData {
            id: format!("{} again {copy}", level.id).into(),
            width: level.width.saturating_add(copy),
            ..level.clone()
        }));
    }
}

/// The same for the same text, so that levels share a vocabulary and an order.
fn frequency(text: &str) -> u32 {
    let hash = text.bytes().fold(7u64, |hash, byte| Rng::with_seed(hash ^ u64::from(byte)).u64(..));
    hash as u32
}

fn level(habits: &Habits, index: usize, random: &mut Rng) -> LevelData {
    let tiles: Vec<_> = habits.scripts[index % habits.scripts.len()].split(' ').collect();
    let size = random.usize(habits.largest_wheel.div_ceil(2)..=habits.largest_wheel);
    let mut level = LevelData {
        id: (index + 1).to_string().into(),
        wheel: (0..size).map(|_| Text::from(*random.choice(&tiles).unwrap())).collect(),
        ..LevelData::default()
    };
    if habits.sorts_wheel {
        level.wheel.sort();
    }
    let words = spellings(habits, &level, random);
    lay_out(habits, &mut level, &words, random);
    let mut words = level.words.clone();
    let (text, is_loose) =
        (|word: &Entry| level.text(word.tiles), |word: &Entry| word.is_unplaced_bonus());
    match habits.sorting {
        Sorting::Shuffled => random.shuffle(&mut words),
        Sorting::ByLength => words.sort_by_key(|w| is_loose(w).then(|| (w.tiles.len(), text(w)))),
        Sorting::Backwards => {
            words.sort_by_key(|w| Vec::from_iter(text(w).bytes().map(|byte| !byte)))
        }
        Sorting::ByCell => words.sort_by_key(|w| (is_loose(w), w.y, w.x, w.direction(), text(w))),
        Sorting::ByFrequency => words.sort_by_key(|w| (is_loose(w), frequency(&text(w)))),
    }
    level.words = words;
    if habits.has_extras {
        add_extras(&mut level, index, random);
    }
    level
}

fn spellings(habits: &Habits, level: &LevelData, random: &mut Rng) -> Vec<TileIndices> {
    let (wheel, mut words) = (&level.wheel, Vec::new());
    let mut seen = BTreeSet::new();
    for attempt in 0..12 * habits.most_words {
        let mut places: Vec<_> = (0..wheel.len()).collect();
        random.shuffle(&mut places);
        if habits.reuses_tiles {
            places.fill_with(|| random.usize(..wheel.len()));
        }
        let first_of_kind =
            |place: usize| wheel.iter().position(|tile| *tile == wheel[place]).unwrap() as u8;
        let len =
            if attempt == 0 { wheel.len() } else { random.usize(1..=4).max(random.usize(1..=4)) };
        // Few wheels spell thousands of short words.
        let len = if words.len() < 100 { len } else { len + random.usize(..8) };
        let word = places
            .into_iter()
            .take(len)
            .map(first_of_kind)
            .try_fold(TileIndices::default(), TileIndices::pushed)
            .unwrap();
        let text = level.text(word);
        let is_word = attempt == 0 || frequency(&text).is_multiple_of(5);
        // A file cannot mark a word of one tile that other tiles spell too.
        let can_be_written =
            word.len() > 1 || Speller::new(wheel, &"en".parse().unwrap()).spell(&text) == Ok(word);
        if is_word && can_be_written && words.len() < habits.most_words && seen.insert(word) {
            words.push(word);
        }
    }
    words
}

type Cells = BTreeMap<(i32, i32), u8>;

fn cells_of(
    word: TileIndices,
    (x, y, is_down): (i32, i32, bool),
) -> impl Iterator<Item = ((i32, i32), u8)> {
    (0..)
        .zip(word.indices())
        .map(move |(step, tile)| (if is_down { (x, y + step) } else { (x + step, y) }, tile))
}

fn crossing(word: TileIndices, cells: &Cells, random: &mut Rng) -> Option<(i32, i32, bool)> {
    let fits = |&(x, y, is_down): &(i32, i32, bool)| {
        let (right, down) = if is_down { (0, 1) } else { (1, 0) };
        let is_free = |(x, y)| !cells.contains_key(&(x, y));
        let len = word.len() as i32;
        let new_cells = cells_of(word, (x, y, is_down)).filter(|&(cell, _)| is_free(cell)).count();
        new_cells + 1 == word.len()
            && is_free((x - right, y - down))
            && is_free((x + right * len, y + down * len))
            && cells_of(word, (x, y, is_down)).all(|((x, y), tile)| match cells.get(&(x, y)) {
                Some(&other) => other == tile,
                None => is_free((x + down, y + right)) && is_free((x - down, y - right)),
            })
    };
    let through = |(&(x, y), _)| {
        (0..word.len() as i32).flat_map(move |step| [(x - step, y, false), (x, y - step, true)])
    };
    random.choice(cells.iter().flat_map(through).filter(fits).collect::<Vec<_>>())
}

pub fn lay_out(habits: &Habits, level: &mut LevelData, words: &[TileIndices], random: &mut Rng) {
    let (mut cells, mut places) = (Cells::new(), Vec::new());
    for (index, &word) in words.iter().enumerate() {
        let anywhere = (random.i32(-6..6), random.i32(-6..6), random.bool());
        let place = match habits.grid {
            Grid::None => None,
            _ if index >= habits.most_placed => None,
            Grid::Lawless => Some(anywhere),
            _ if index == 0 => Some(anywhere),
            Grid::Loose if index == 3 => {
                Some((anywhere.0, cells.keys().map(|cell| cell.1).max().unwrap() + 2, false))
            }
            _ => crossing(word, &cells, random),
        };
        cells.extend(place.into_iter().flat_map(|place| cells_of(word, place)));
        places.push(place);
    }
    let mut margin = || {
        if habits.grid == Grid::Loose { random.u8(..3) } else { 0 }
    };
    let left = cells.keys().map(|cell| cell.0).min().unwrap_or(0) - i32::from(margin());
    let top = cells.keys().map(|cell| cell.1).min().unwrap_or(0) - i32::from(margin());
    let entry = |(&word, place): (&TileIndices, Option<(i32, i32, bool)>)| match place {
        Some((x, y, is_down)) => {
            let direction = if is_down { Direction::Vertical } else { Direction::Horizontal };
            Entry::new(word, direction, ((x - left) as u8, (y - top) as u8), Role::Answer)
        }
        None => Entry::new(
            word,
            Direction::None,
            (0, 0),
            if cells.is_empty() { Role::Answer } else { Role::Bonus },
        ),
    };
    level.words = words.iter().zip(places).map(entry).collect();
    let (width, height) = level.bounding_box();
    (level.width, level.height) = (width as u8 + margin(), height as u8 + margin());
    if habits.grid == Grid::Lawless && random.u8(..8) == 0 {
        (level.width, level.height) = (random.u8(..), random.u8(..));
    }
}

fn add_extras(level: &mut LevelData, index: usize, random: &mut Rng) {
    level.id = format!("world-{}/{:02}", 9 - index as i64 / 25, index % 25 * 3).into();
    let difficulty = format!("{}.{:02}", random.u8(..12), random.u8(..4) * 25);
    level.attributes = vec![difficulty.into(), ["Meadow", "", "Café 2 go"][index / 40 % 3].into()];
    for word in &mut level.words {
        let role = if random.u8(..6) == 0 { Role::Bonus } else { Role::Answer };
        *word = Entry::new(word.tiles, word.direction(), (word.x, word.y), role);
        level.word_attributes.push(["", "a clue", "007"][random.usize(..3)].into());
    }
}

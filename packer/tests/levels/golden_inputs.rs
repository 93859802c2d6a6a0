//! The inputs of format version 2's golden files. Together they use every feature of the format.

use crate::invented::{self, Grid, Habits, SCRIPTS, Sorting};
use fastrand::Rng;
use levelpack::internals::levels::{LevelData, LevelSet, Text};
use levelpack_runtime::{
    Direction, Role,
    pack_format::{Entry, MAX_TILE_BYTES, MAX_WORDS, TileIndices},
};
use std::cmp::Reverse;

/// A project with a version, subfolders, assets and regional languages.
pub const GAME: &[(&str, &str)] = &[
    ("levelpack.toml", "default-language = 'en'\nversion = 300\nstrings.assets = 'art'"),
    ("levels/en.csv", "level,letters,word\n1,GLOD,GOLD\n1,GLOD,OLD\n"),
    ("levels/de.csv", "level,letters,word\n1,SERI,REIS\n"),
    ("levels/daily/en.csv", "level,letters,word\n2027-01-01,TAC,CAT\n"),
    ("strings/ui.csv", "key,en,de,de-AT,ar\nplay,Play,Los,Auf,العب\n"),
    ("strings/story/story.csv", "key,en,de\nend,The end,Ende\n"),
    ("art/en/Title.txt", "en title"),
    ("art/en/signs/exit.txt", "en exit"),
    ("art/de/title.txt", "de title"),
    ("art/de-AT/signs/exit.txt", "at exit"),
];

/// The levels of `v1/levels.csv`.
pub fn first() -> LevelSet {
    let habits = Habits {
        scripts: SCRIPTS[..6].into(),
        levels: 120,
        most_words: 8,
        has_extras: true,
        ..Habits::default()
    };
    let mut set = invented::game(&habits, 5);
    let large = invented::game(&Habits { largest_wheel: 16, grid: Grid::Lawless, ..habits }, 5);
    set.levels[96..].clone_from_slice(&large.levels[96..]);
    set
}

pub fn in_parts() -> LevelSet {
    let habits = Habits {
        levels: 1,
        largest_wheel: 16,
        most_words: 600,
        most_placed: 70,
        ..Habits::default()
    };
    let mut set = invented::game(&habits, 5);
    invented::repeat_in_wider_grids(&mut set, 2);
    set
}

/// Few tiles, so that the levels share their words.
fn small_game() -> Habits {
    Habits { scripts: vec!["A E N O R S T"], levels: 120, most_placed: 5, ..Habits::default() }
}

fn sorted_by<K: Ord>(mut set: LevelSet, key: impl Fn(&LevelData, &Entry) -> K) -> LevelSet {
    for level in &mut set.levels {
        let mut words = level.words.clone();
        words.sort_by_key(|word| {
            (word.is_unplaced_bonus(), key(level, word), level.text(word.tiles))
        });
        level.words = words;
    }
    set
}

/// Words in one order for the whole language. Some levels repeat others, or break the model's rules.
pub fn ranked() -> LevelSet {
    let habits = Habits { sorting: Sorting::ByFrequency, levels: 200, ..small_game() };
    let mut set = invented::game(&habits, 1);
    for (repeat, first) in [(7, 0), (150, 149)] {
        set.levels[repeat] =
            LevelData { id: format!("again {first}").into(), ..set.levels[first].clone() };
    }
    set.levels[3].height = 0;
    set
}

/// Words that reuse tiles: across and then down in the grid, and the longest first outside it.
pub fn reused() -> LevelSet {
    let set = invented::game(&Habits { reuses_tiles: true, most_placed: 10, ..small_game() }, 2);
    sorted_by(set, |_, word| match word.direction() {
        Direction::Horizontal => (0, word.y, word.x),
        Direction::Vertical => (1, word.x, word.y),
        Direction::None => (2, !(word.tiles.len() as u8), 0),
    })
}

/// A Spelling Bee, with the words that use the whole wheel first.
pub fn shared_letter() -> LevelSet {
    let habits = Habits { grid: Grid::None, most_words: 60, ..small_game() };
    let mut set = invented::game(&habits, 3);
    for level in &mut set.levels {
        let longest = level.words.iter().map(|word| word.tiles).max_by_key(|tiles| tiles.len());
        let centre = longest.unwrap().at(0);
        level.words.retain(|word| word.tiles.has(centre));
    }
    sorted_by(set, |level, word| word.tiles.len() < level.wheel.len())
}

/// Sorted wheels, and loose grids whose words go by rows.
pub fn sorted() -> LevelSet {
    let (sorting, grid) = (Sorting::ByCell, Grid::Loose);
    invented::game(&Habits { sorts_wheel: true, sorting, grid, ..small_game() }, 4)
}

/// Wheels that read like a word, in four scripts, and grids whose words go by columns.
pub fn spelled() -> LevelSet {
    let mut set = invented::game(&Habits { scripts: SCRIPTS[..4].into(), ..small_game() }, 5);
    for level in &mut set.levels {
        let first_of_kind = |tile| level.wheel.iter().position(|other| other == tile).unwrap();
        let wheel = word(level.wheel.iter().map(first_of_kind));
        if level.words.iter().all(|word| word.tiles != wheel) {
            level.words.push(bonus(wheel));
        }
    }
    sorted_by(set, |_, word| (word.x, word.y, word.direction(), Reverse(word.tiles.len())))
}

/// All words in one order, with roles, attributes, and spellings that differ between levels.
pub fn spellings() -> LevelSet {
    let habits = Habits { sorting: Sorting::Backwards, has_extras: true, ..small_game() };
    let mut set = invented::game(&habits, 6);
    for (index, level) in set.levels.iter_mut().enumerate() {
        let spellings = level.words.iter().map(|word| {
            let text = level.text(word.tiles);
            let accented = ["Á", "À", "Â", "Ä", "A"][index % 5];
            let written = text.replace("OE", "Œ").replacen('A', accented, 1);
            (written != text).then(|| written.into())
        });
        level.spellings = spellings.collect();
    }
    set
}

fn word(places: impl IntoIterator<Item = usize>) -> TileIndices {
    places.into_iter().fold(TileIndices::default(), |word, place| word.pushed(place as u8).unwrap())
}

fn bonus(tiles: TileIndices) -> Entry {
    Entry::new(tiles, Direction::None, (0, 0), Role::Bonus)
}

/// The `len` digits of `number` in `base`, highest first.
fn digits(number: usize, base: usize, len: u32) -> TileIndices {
    word((0..len).rev().map(|digit| number / base.pow(digit) % base))
}

fn level(wheel: impl Iterator<Item = char>, words: impl Iterator<Item = Entry>) -> LevelData {
    let wheel = wheel.map(|tile| tile.to_string().into()).collect();
    let mut level = LevelData { wheel, words: words.collect(), ..LevelData::default() };
    let (width, height) = level.bounding_box();
    (level.width, level.height) = (width as u8, height as u8);
    level
}

fn set_of(mut levels: Vec<LevelData>) -> LevelSet {
    for (index, level) in levels.iter_mut().enumerate() {
        level.id = (index + 1).to_string().into();
    }
    LevelSet { levels, ..invented::game(&Habits { levels: 0, ..Habits::default() }, 0) }
}

/// Wheels that spell more of the dictionary than the search's queue and the list of candidates hold.
pub fn crowded() -> LevelSet {
    let is_different = |word: &TileIndices| {
        word.indices().map(|place| 1u16 << place).fold(0, |a, b| a | b).count_ones() == 4
    };
    let words = |tiles: usize| {
        (0..tiles.pow(4))
            .map(move |number| digits(number, tiles, 4))
            .filter(is_different)
            .map(bonus)
    };
    let mut set =
        set_of(vec![level('A'..='G', words(7).take(400)), level('A'..='P', words(16).take(1100))]);
    invented::repeat_in_wider_grids(&mut set, 3);
    let few = (7..=10)
        .chain([16])
        .map(|tiles| level(('A'..).take(tiles), words(tiles).step_by(37).take(30)));
    set.levels.extend(few);
    set_of(set.levels)
}

/// Crosswords so large that the board wraps around and runs out of anchors, in which far cells share a
/// key of the order. The dictionary of their small wheel has many words, and many long ones.
pub fn wide() -> LevelSet {
    let random = &mut Rng::with_seed(8);
    let short = (0..400).map(|number| digits(number, 4, 5));
    let long = (0..80).map(|number| digits(number, 4, 9));
    let mut set = set_of(vec![level('A'..='D', short.chain(long).map(bonus))]);
    invented::repeat_in_wider_grids(&mut set, 2);
    for len in [6, 6, 7, 8, 12, 16] {
        let mut crossword = level('A'..='D', [].into_iter());
        let words = (0..63).map(|number| {
            word(
                digits(number, 4, 3)
                    .indices()
                    .map(usize::from)
                    .chain((3..len).map(|_| random.usize(..4))),
            )
        });
        let habits = Habits { most_placed: 63, ..Habits::default() };
        invented::lay_out(&habits, &mut crossword, &Vec::from_iter(words), random);
        let moved = crossword.words.iter().map(|&word| {
            Entry::new(word.tiles, word.direction(), (word.x + 40, word.y + 100), word.role())
        });
        set.levels.push(level('A'..='D', moved));
    }
    sorted_by(set_of(set.levels), |_, word| (word.y, word.x))
}

/// A level at each limit, among more tiles than a byte can number.
pub fn limits() -> LevelSet {
    let random = &mut Rng::with_seed(7);
    let most_words = (0..MAX_WORDS).map(|number| match digits(number, 16, 3) {
        tiles if number < 70 => {
            let place = (random.u8(..255), random.u8(..=252));
            Entry::new(tiles, Direction::Vertical, place, Role::Answer)
        }
        tiles => bonus(tiles),
    });
    let largest = LevelData { width: 255, height: 255, ..level('A'..='P', most_words) };

    // These share their first 8 tiles, which is all that the dense codec sorts by.
    let long_words = (0..70).map(|shift| {
        bonus(word((0..16).map(|at| if at < 14 { at } else { [shift / 16, shift % 16][at - 14] })))
    });
    let mut longest = level('𐐀'..='𐐏', long_words);
    longest.wheel.iter_mut().for_each(|tile| *tile = Text::from(tile.repeat(MAX_TILE_BYTES / 4)));
    longest.spellings.push(0, Some(longest.written(0).replace('𐐁', "𐐩").into()));

    let far_word = |x| Entry::new(word(0..9), Direction::Horizontal, (x, 17), Role::Answer);
    let mut levels = vec![largest, longest];
    levels.extend([20, 200].map(|x| level('A'..='J', [far_word(x)].into_iter())));
    let firsts = ('一'..).step_by(16).take(16);
    levels
        .extend(firsts.map(|first| level((first..).take(16), [bonus(word([15, 0]))].into_iter())));
    set_of(levels)
}

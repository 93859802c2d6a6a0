//! Every way to read a level, on every form of nibble record, against what was written.

use fastrand::Rng;
use levelpack_runtime::{
    Codec, Direction, Error, Level, LevelBuffer, Pack, Role, TextBuffer,
    pack_format::{
        BitSink, Entry, Index, MAX_DIFFERENT_TILES, MAX_WORDS, Outline, Preamble, Section,
        TileIndices, Tiles, nibble::Layout, seal,
    },
};

#[derive(Default)]
struct Bits {
    bytes: Vec<u8>,
    length: u64,
}

impl BitSink for Bits {
    fn put(&mut self, value: u64, width: u32) {
        for bit in 0..width {
            let at = (self.length / 8) as usize;
            self.bytes.resize(at + 1, 0);
            self.bytes[at] |= ((value >> bit & 1) as u8) << (self.length % 8);
            self.length += 1;
        }
    }

    fn bit_len(&self) -> u64 {
        self.length
    }
}

type Written = (Outline, Vec<Entry>);

fn pack_of(tiles: &[String], levels: &[Written]) -> Pack<Vec<u8>> {
    let (mut records, mut offsets, mut file) = (Bits::default(), vec![0], Bits::default());
    for (outline, words) in levels {
        Layout::new(tiles.len()).write_record(&mut records, outline, || words.iter().copied());
        offsets.push(records.bytes.len() as u32);
    }
    let mut preamble = Preamble::new(Codec::Nibble, true, levels.len() as u32);
    preamble.write_sections(&mut file, |sink, section| match section {
        Section::Tiles => Tiles::write(sink, tiles.iter().map(String::as_str)),
        Section::Index => Index::write(sink, &offsets),
        Section::Levels => sink.put_bytes(&records.bytes),
        _ => {}
    });
    seal(&mut file.bytes, &preamble);
    Pack::open(file.bytes).unwrap()
}

fn indices_of(places: impl IntoIterator<Item = usize>) -> TileIndices {
    places.into_iter().fold(TileIndices::default(), |word, place| word.pushed(place as u8).unwrap())
}

/// Each choice lies on either side of a limit at which the record takes another form.
fn random_level(random: &mut Rng, tiles: usize) -> Written {
    let (tile_count, side) = (random.u8(1..=16), random.choice([0, 15, 16, 31, 32, 255]).unwrap());
    let mut outline =
        Outline { tile_count, width: side, height: random.u8(..=side), ..Outline::default() };
    outline.tiles[..tile_count.into()].fill_with(|| random.usize(..tiles) as u16);
    let (wheel, is_usual) = (outline.wheel(), random.bool());
    let count = random.choice([1, 2, 15, 31, 32, 33, 64, 65, 255, 256]).unwrap();
    let lead = random.usize(..=count);
    let words = (0..count).map(|index| {
        let longest = tile_count.max(8);
        let length = if is_usual { random.u8(longest - 7..=longest) } else { random.u8(1..=16) };
        let tiles = (0..length).map(|_| *random.choice(wheel).unwrap());
        let indices =
            indices_of(tiles.map(|tile| wheel.iter().position(|&other| other == tile).unwrap()));
        let directions = [Direction::Horizontal, Direction::Vertical, Direction::None];
        let (direction, role) = match (index < lead, is_usual) {
            (false, _) => (Direction::None, Role::Bonus),
            (true, true) => (directions[random.usize(..2)], Role::Answer),
            (true, false) => {
                (directions[random.usize(..3)], [Role::Answer, Role::Bonus][random.usize(..2)])
            }
        };
        Entry::new(indices, direction, (random.u8(..=side), random.u8(..=side)), role)
    });
    (outline, words.collect())
}

fn utf16(text: &str) -> Vec<u16> {
    text.encode_utf16().collect()
}

fn holds_level(pack: &Pack<Vec<u8>>, index: usize, tiles: &[String], (outline, words): &Written) {
    let wheel: Vec<&str> = outline.wheel().iter().map(|&tile| &*tiles[usize::from(tile)]).collect();
    let text_of =
        |word: &Entry| word.tiles.indices().map(|place| wheel[usize::from(place)]).collect();
    let texts: Vec<String> = words.iter().map(text_of).collect();
    holds_word_by_word(&pack.level(index).unwrap(), &wheel, words, &texts);

    let (mut narrow, mut wide) = (LevelBuffer::new(), LevelBuffer::new());
    let (narrow, wide) =
        (pack.read(index, &mut narrow).unwrap(), pack.read(index, &mut wide).unwrap());
    assert_eq!((narrow.width(), narrow.height()), (outline.width, outline.height));
    assert_eq!(
        (Vec::from_iter(narrow.letters()), narrow.letters_text()),
        (wheel.clone(), &*wheel.concat())
    );
    assert!(wide.tiles_utf16().eq(wheel.iter().map(|tile| utf16(tile))));
    assert_eq!(wide.letters_utf16(), utf16(&wheel.concat()));
    assert!(narrow.words().map(|word| word.text()).eq(&texts));
    assert!(wide.words().map(|word| word.text_utf16()).eq(texts.iter().map(|text| utf16(text))));
    for (index, (word, written)) in narrow.words().zip(words).enumerate() {
        assert!(word.tile_indices().eq(written.tiles.indices()));
        assert_eq!(
            (word.index(), word.direction(), word.role(), word.x(), word.y()),
            (index, written.direction(), written.role(), written.x, written.y)
        );
    }
}

fn holds_word_by_word(level: &Level<'_>, wheel: &[&str], words: &[Entry], texts: &[String]) {
    let (mut narrow, mut wide) = (TextBuffer::new(), TextBuffer::new());
    assert_eq!(level.letters_text(&mut narrow), wheel.concat());
    assert!(level.words().map(|word| word.entry()).eq(words.iter().copied()));
    let mut rest = level.words();
    for (index, text) in texts.iter().enumerate() {
        assert_eq!(rest.len(), texts.len() - index);
        let word = rest.next().unwrap();
        assert_eq!((word.index(), word.text(&mut narrow)), (index, &**text));
        assert_eq!(word.text_utf16(&mut wide), utf16(text));
    }
    let last = texts.last().unwrap();
    let mut shorter = last.clone();
    shorter.pop();
    for guess in [last, &shorter, &last.repeat(2), &format!("{last}\0"), &format!("{last}🙂")] {
        let expected = texts.iter().position(|text| text == guess);
        assert_eq!(level.find(guess).map(|word| word.index()), expected, "{guess}");
        assert_eq!(level.find_utf16(&utf16(guess)).map(|word| word.index()), expected);
    }
}

#[test]
fn every_form_of_record_reads_the_same_in_every_way() {
    let from = |first: char, count| Vec::from_iter((first..).take(count).map(String::from));
    let alphabets = [
        from('A', 1),
        from('A', 2),
        from('A', 26),
        from('А', 33),
        from('ぁ', 81),
        [from('A', 8), from('Ā', 8)].concat(),
        [from('A', 3), from('А', 2), from('ぁ', 3)].concat(),
        from('가', 128),
        from('가', 129),
        from('一', 3000),
        from('𠀀', MAX_DIFFERENT_TILES),
        ["A".repeat(16), "B".repeat(17), "Я".repeat(32), "𐐀".repeat(16)].into(),
        ["N", "Y", "NY", "हुं", "𐐀", "👩‍👩‍👧"].map(String::from).into(),
    ];
    let random = &mut Rng::with_seed(16);
    for tiles in alphabets {
        let levels = Vec::from_iter((0..70).map(|_| random_level(random, tiles.len())));
        let pack = pack_of(&tiles, &levels);
        levels
            .iter()
            .enumerate()
            .for_each(|(index, level)| holds_level(&pack, index, &tiles, level));
    }
}

/// The most words, all of 16 tiles and in the grid.
fn largest_level() -> Written {
    let outline = Outline {
        tiles: std::array::from_fn(|tile| tile as u16),
        tile_count: 16,
        width: 255,
        height: 255,
    };
    let word = |index: usize| {
        let indices = indices_of((0..16).map(|place| (index >> (place % 3 * 4)) % 16));
        Entry::new(indices, Direction::Vertical, (index as u8, (index / 16) as u8), Role::Bonus)
    };
    (outline, (0..MAX_WORDS).map(word).collect())
}

#[test]
fn the_usual_buffer_holds_a_level_at_the_limits() {
    for first in ['A', 'x', 'А', 'ぁ'] {
        let tiles = Vec::from_iter((first..).take(16).map(String::from));
        // The last level of a pack is read word by word, and the first with vectors.
        let pack = pack_of(&tiles, &[largest_level(), largest_level()]);
        (0..2).for_each(|index| holds_level(&pack, index, &tiles, &largest_level()));
    }
}

#[test]
fn a_buffer_that_is_too_small_tells_its_size_and_is_left_empty() {
    let tiles = Vec::from_iter(('А'..).take(16).map(String::from));
    let (outline, words) = largest_level();
    let pack = pack_of(
        &tiles,
        &[(outline, words[..2].into()), (outline, words[..3].into()), (outline, words)],
    );
    let mut exact = LevelBuffer::<u16, 96>::default();
    assert_eq!(pack.read(0, &mut exact).unwrap().words().len(), 2);
    assert_eq!(pack.read(1, &mut exact).err(), Some(Error::BufferTooSmall { needed: 128 }));
    assert_eq!((exact.words().len(), exact.letters_utf16()), (0, &[][..]));
    assert_eq!(pack.read(3, &mut exact).err(), Some(Error::NoSuchLevel));
}

#[test]
fn a_level_of_version_1_at_the_limits_opens_whole() {
    let tiles: Vec<String> = "АБВГДЕЖЗИКЛМНОПР".chars().map(String::from).collect();
    let word = |index: usize| {
        let number = [index % 16, index / 16 % 16, index / 256];
        let indices =
            indices_of(number.into_iter().chain((0..index % 14).map(|step| (index + step) % 16)));
        let place = ((index / 32) as u8, (index / 16) as u8);
        match index % 32 {
            0 => Entry::new(indices, Direction::Horizontal, place, Role::Answer),
            _ => Entry::new(indices, Direction::None, (0, 0), Role::Bonus),
        }
    };
    let written = (largest_level().0, Vec::from_iter((0..MAX_WORDS).map(word)));
    let pack = Pack::open(include_bytes!("golden/v1/largest.lpak").to_vec()).unwrap();
    assert_eq!(pack.format_version(), 1);
    holds_level(&pack, 0, &tiles, &written);

    let (level, mut alone) = (pack.level(0).unwrap(), vec![0; 1 << 16]);
    assert_eq!((level.cell(127, 254), level.cell(126, 254)), (Some("А"), None));
    let places = Vec::from_iter(word(4094).tiles.indices());
    assert_eq!(level.find_swipe(&places).unwrap().index(), 4094);
    let length = level.to_bytes(&mut alone).unwrap();
    holds_level(&Pack::open(alone[..length].to_vec()).unwrap(), 0, &tiles, &written);
}

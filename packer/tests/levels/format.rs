//! Holds the packer to the bytes that the manual describes.

use crate::{
    invented::{self, Habits},
    support::{CASES, pack},
};
use levelpack::internals::levels::{self, Codec, LevelSet};
use levelpack_runtime::{Pack, pack_format::Section};
use std::fs;

#[test]
fn the_worked_example_is_right_to_the_byte() {
    let manual =
        fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/reference/format.md"))
            .unwrap();
    let listing = manual.split("```hex\n").nth(1).unwrap().split("```").next().unwrap();
    let digits =
        listing.lines().flat_map(|line| line.split('|').next().unwrap().split_whitespace());
    let bytes: Vec<_> = digits.map(|pair| u8::from_str_radix(pair, 16).unwrap()).collect();
    let gold = fs::read_to_string(format!("{CASES}/gold/en.csv")).unwrap();
    assert!(manual.contains(&gold));
    assert_eq!(pack("en.csv", gold, "", 0).bytes(), bytes);
}

#[test]
fn regular_ids_and_attributes_take_the_same_room_for_any_number_of_levels() {
    let sizes = |levels| {
        let mut set: LevelSet =
            invented::game(&Habits { levels, most_words: 1, ..Habits::default() }, 6);
        set.schema.attributes = vec!["chapter".into(), "season".into()];
        for (index, level) in set.levels.iter_mut().enumerate() {
            level.id = format!("level_{:04}.json", 10 * index).into();
            level.attributes = vec![(1 + index / 20).to_string().into(), "winter".into()];
        }
        let pack = Pack::open(levels::encode(&set, Codec::Nibble).unwrap()).unwrap();
        [Section::Ids, Section::Attributes, Section::WordAttributes]
            .map(|section| pack.section_size(section))
    };
    let (few, many) = (sizes(200), sizes(2000));
    assert_eq!(few, many);
    assert!(many.iter().sum::<usize>() < 200, "{many:?}");
}

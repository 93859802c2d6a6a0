//! All that a pack holds, as text.

use levelpack_runtime::{Attributes, Level, LevelBuffer, Pack, TextBuffer};
use std::fmt::Write;

/// What [`Pack::level`] gives. On the way, [`Pack::read`] is held to the same, in both encodings.
pub fn listing(pack: &Pack<impl AsRef<[u8]>>) -> String {
    let mut text = format!("{} {}\n", pack.language(), pack.has_explicit_roles());
    for level in pack.levels().map(Result::unwrap) {
        assert_eq!(pack.index_of(level.id()), Ok(level.index()));
        assert_read_gives(pack, &level);
        text += &level_listing(&level);
    }
    text
}

/// A line for the level, and one for each word.
pub fn level_listing(level: &Level<'_>) -> String {
    let (wheel, extras) = (Vec::from_iter(level.letters()).join("|"), joined(level.attributes()));
    let mut text = format!("{} {wheel} {} {}{extras}\n", level.id(), level.width(), level.height());
    let (mut narrow, mut wide) = (TextBuffer::new(), TextBuffer::new());
    for word in level.words() {
        let places: String = word.tile_indices().map(|place| format!("{place:x}")).collect();
        let (spelling, extras) = (word.spelling(&mut narrow), joined(word.attributes()));
        assert_eq!(word.spelling_utf16(&mut wide), utf16(spelling));
        let (direction, x, y, role) =
            (word.direction().name(), word.x(), word.y(), word.role().name());
        writeln!(text, "{places} {word} {spelling} {direction} {x} {y} {role}{extras}").unwrap();
    }
    text
}

fn joined(attributes: Attributes<'_>) -> String {
    attributes.map(|(name, value)| format!(" {name}={value}")).collect()
}

fn utf16(text: &str) -> Vec<u16> {
    text.encode_utf16().collect()
}

pub fn assert_read_gives(pack: &Pack<impl AsRef<[u8]>>, level: &Level<'_>) {
    let (mut narrow, mut wide) = (LevelBuffer::<u8>::new(), LevelBuffer::<u16>::new());
    let narrow = pack.read(level.index(), &mut narrow).unwrap();
    let wide = pack.read(level.index(), &mut wide).unwrap();
    assert!(narrow.letters().eq(level.letters()));
    assert!(wide.tiles_utf16().eq(level.letters().map(utf16)));
    let sizes = [
        (narrow.width(), narrow.height(), narrow.words().len()),
        (wide.width(), wide.height(), wide.words().len()),
    ];
    assert_eq!(sizes, [(level.width(), level.height(), level.words().len()); 2]);
    for (word, (narrow, wide)) in level.words().zip(narrow.words().zip(wide.words())) {
        let text = word.to_string();
        assert_eq!((narrow.text(), wide.text_utf16()), (&*text, &*utf16(&text)));
        assert!(narrow.tile_indices().eq(word.tile_indices()));
        assert!(wide.tile_indices().eq(word.tile_indices()));
        let places = [
            (narrow.direction(), narrow.role(), narrow.x(), narrow.y()),
            (wide.direction(), wide.role(), wide.x(), wide.y()),
        ];
        assert_eq!(places, [(word.direction(), word.role(), word.x(), word.y()); 2]);
    }
}

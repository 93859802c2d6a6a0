//! Words as they are written, which may differ from their tiles.

use super::{
    Level, TextBuffer, Word,
    format::{BitSink, MAX_TILES, Outline, Spellings},
};

impl Word<'_> {
    /// The word as it was written, in the wheel's case: `CAFÉ`, where [`text`](Self::text) is the
    /// tiles `CAFE`. For most words the two are equal.
    pub fn spelling<'b>(&self, buffer: &'b mut TextBuffer<u8>) -> &'b str {
        match Speller::of(self.level).respelled(self, &mut TextBuffer::new()) {
            Some(spelling) => {
                core::str::from_utf8(buffer.filled_with(spelling.bytes())).unwrap_or("")
            }
            None => self.text(buffer),
        }
    }

    /// [`spelling`](Self::spelling) as UTF-16.
    pub fn spelling_utf16<'b>(&self, buffer: &'b mut TextBuffer<u16>) -> &'b [u16] {
        match Speller::of(self.level).respelled(self, &mut TextBuffer::new()) {
            Some(spelling) => buffer.filled_with(spelling.encode_utf16()),
            None => self.text_utf16(buffer),
        }
    }
}

impl Level<'_> {
    /// Whether any word of its pack is written otherwise than its tiles.
    #[doc(hidden)]
    pub fn may_have_spellings(&self) -> bool {
        Speller::of(self).0.is_some()
    }

    /// The first word that is written otherwise than its tiles, and in a way that `is_wanted`.
    pub(super) fn find_respelled(&self, is_wanted: &dyn Fn(&str) -> bool) -> Option<Word<'_>> {
        let (speller, mut buffer) = (Speller::of(self), TextBuffer::new());
        speller.0.as_ref()?;
        self.words().find(|word| speller.respelled(word, &mut buffer).is_some_and(is_wanted))
    }

    /// Writes the spellings section for a pack of only this level.
    pub(super) fn write_spellings(&self, sink: &mut dyn BitSink) {
        let speller = Speller::of(self);
        let length = |word| speller.respelled(&word, &mut TextBuffer::new()).map_or(0, str::len);
        if self.find_respelled(&|_| true).is_some() {
            Spellings::start_listed(sink, self.words().map(length));
            let mut buffer = TextBuffer::new();
            for word in self.words() {
                sink.put_bytes(speller.respelled(&word, &mut buffer).unwrap_or("").as_bytes());
            }
        }
    }
}

/// What all words of one level need to find their spellings, if the pack has any.
struct Speller<'a>(Option<(Spellings<'a>, Outline)>);

impl<'a> Speller<'a> {
    fn of(level: &Level<'a>) -> Self {
        Self(Spellings::read(level.file).map(|spellings| (spellings, level.outline())))
    }

    /// `None` for a word that is written as its tiles, or whose spelling is damaged.
    #[inline(never)]
    fn respelled<'b>(&self, word: &Word<'_>, buffer: &'b mut TextBuffer<u8>) -> Option<&'b str> {
        let (spellings, outline) = self.0.as_ref()?;
        let mut tiles = [0; MAX_TILES];
        for (number, place) in tiles.iter_mut().zip(word.tile_indices()) {
            *number = *outline.tiles.get(usize::from(place))?;
        }
        let (tiles, place) =
            (tiles.get(..word.tile_count())?, (word.level.index, word.index() as u16));
        let mut is_respelled = false;
        let bytes = buffer.joined(|put| is_respelled = spellings.spell(tiles, place, put));
        core::str::from_utf8(bytes).ok().filter(|_| is_respelled)
    }
}

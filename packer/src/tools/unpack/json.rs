//! Levels as JSON with the usual names.

use crate::{
    files::language::Language,
    levels::{
        Column, LevelData, Schema, Text,
        wheel::{Speller, write_wheel},
    },
};
use levelpack_runtime::Direction;
use std::io;

/// Writes a list with a level on each line, which packs to the same levels again with no mapping.
pub struct JsonWriter<'a, W: io::Write> {
    out: W,
    language: &'a Language,
    schema: &'a Schema,
    is_first: bool,
}

impl<'a, W: io::Write> JsonWriter<'a, W> {
    /// Opens the list.
    pub fn new(mut out: W, language: &'a Language, schema: &'a Schema) -> io::Result<Self> {
        out.write_all(b"[")?;
        Ok(Self { out, language, schema, is_first: true })
    }

    pub fn write(&mut self, level: &LevelData) -> io::Result<()> {
        let comma = if std::mem::take(&mut self.is_first) { "" } else { "," };
        self.field(&format!("{comma}\n{{"), "level", &level.id)?;
        self.field(",", "letters", &write_wheel(&level.wheel))?;
        write!(self.out, r#","width":{},"height":{}"#, level.width, level.height)?;
        self.attributes(&self.schema.attributes, &level.attributes)?;
        self.out.write_all(br#","words":["#)?;
        let speller = Speller::new(&level.wheel, self.language);
        for (index, word) in level.words.iter().enumerate() {
            let start = if index == 0 { "{" } else { ",{" };
            self.field(start, "word", &speller.write(word.tiles, level.spellings.get(index)))?;
            if word.direction() != Direction::None {
                self.field(",", "direction", word.direction().name())?;
                write!(self.out, r#","x":{},"y":{}"#, word.x, word.y)?;
            }
            if self.schema.explicit_roles {
                self.field(",", "role", word.role().name())?;
            }
            self.attributes(&self.schema.word_attributes, level.attributes_of_word(index))?;
            self.out.write_all(b"}")?;
        }
        self.out.write_all(b"]}")
    }

    /// Closes the list.
    pub fn finish(mut self) -> io::Result<()> {
        self.out.write_all(b"\n]\n")?;
        self.out.flush()
    }

    fn attributes(&mut self, names: &[String], values: &[Text]) -> io::Result<()> {
        let mut pairs = names.iter().zip(values);
        pairs.try_for_each(|(name, value)| {
            self.field(",", &Column::heading_of_attribute(name), value)
        })
    }

    fn field(&mut self, before: &str, name: &str, value: &str) -> io::Result<()> {
        self.out.write_all(before.as_bytes())?;
        serde_json::to_writer(&mut self.out, name)?;
        self.out.write_all(b":")?;
        Ok(serde_json::to_writer(&mut self.out, value)?)
    }
}

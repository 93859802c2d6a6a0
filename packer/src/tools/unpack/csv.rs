//! Levels as canonical CSV.

use crate::{
    files::{
        language::Language,
        table::{DELIMITERS, guard_formula},
    },
    levels::{
        Column, LevelData, Schema,
        wheel::{Speller, write_wheel},
    },
};
use levelpack_runtime::Direction;
use smol_str::ToSmolStr;
use std::io;

/// Writes a row for each word, in a form that packs to the same levels again.
pub struct CsvWriter<'a, W: io::Write> {
    csv: csv::Writer<W>,
    row: csv::ByteRecord,
    language: &'a Language,
    explicit_roles: bool,
}

impl<'a, W: io::Write> CsvWriter<'a, W> {
    /// Writes the header.
    pub fn new(out: W, language: &'a Language, schema: &Schema) -> io::Result<Self> {
        use Column::*;
        let attributes = schema.attributes.iter().chain(&schema.word_attributes);
        // The header tells a reader the delimiter, so one in a name must stand inside quotes.
        let mut name_bytes = attributes.clone().flat_map(|name| name.bytes());
        let quote_style = match name_bytes.any(|byte| DELIMITERS.contains(&byte)) {
            true => csv::QuoteStyle::Always,
            false => csv::QuoteStyle::Necessary,
        };
        let mut writer = Self {
            csv: csv::WriterBuilder::new().quote_style(quote_style).from_writer(out),
            row: csv::ByteRecord::new(),
            language,
            explicit_roles: schema.explicit_roles,
        };
        let fixed = [Level, Letters, Width, Height, Word, Direction, X, Y].into_iter();
        let fixed = fixed.chain(schema.explicit_roles.then_some(Role)).map(Column::name);
        fixed.for_each(|name| writer.push(name));
        attributes.for_each(|name| writer.push(&Column::heading_of_attribute(name)));
        writer.write_row()?;
        writer.row.clear();
        Ok(writer)
    }

    pub fn write(&mut self, level: &LevelData) -> io::Result<()> {
        self.push(&level.id);
        self.push(&write_wheel(&level.wheel));
        self.push(&level.width.to_smolstr());
        self.push(&level.height.to_smolstr());
        let shared_cells = self.row.len();
        let speller = Speller::new(&level.wheel, self.language);
        for (index, word) in level.words.iter().enumerate() {
            self.push(&speller.write(word.tiles, level.spellings.get(index)));
            self.push(word.direction().name());
            for coordinate in [word.x, word.y] {
                match word.direction() {
                    Direction::None => self.push(""),
                    _ => self.push(&coordinate.to_smolstr()),
                }
            }
            if self.explicit_roles {
                self.push(word.role().name());
            }
            let attributes = level.attributes.iter().chain(level.attributes_of_word(index));
            attributes.for_each(|value| self.push(value));
            self.write_row()?;
            self.row.truncate(shared_cells);
        }
        self.row.clear();
        Ok(())
    }

    /// Writes what is still buffered.
    pub fn finish(mut self) -> io::Result<()> {
        self.csv.flush()
    }

    fn push(&mut self, cell: &str) {
        self.row.push_field(guard_formula(cell).as_bytes());
    }

    /// Keeps the error's kind, by which the caller knows a closed pipe.
    fn write_row(&mut self) -> io::Result<()> {
        self.csv.write_byte_record(&self.row).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            _ => io::Error::other("a level has the wrong number of attributes"),
        })
    }
}

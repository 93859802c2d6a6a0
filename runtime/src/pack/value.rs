//! Ids and attribute values.

use super::format::{ColumnList, Template};
use core::fmt;

/// As many as `u64::MAX` has.
const MAX_DIGITS: usize = 20;

/// An id or an attribute's value, exactly as typed.
///
/// A pack keeps the number in `world-3/17` apart from the text, so a value is not one `&str`.
/// Print it, compare it with a string, or copy its [`parts`](Self::parts).
#[derive(Clone, Copy, Default)]
pub struct Value<'a> {
    prefix: &'a str,
    /// Aligned to the right.
    digits: [u8; MAX_DIGITS],
    digit_count: u8,
    suffix: &'a str,
}

impl<'a> Value<'a> {
    pub(crate) fn new(template: Template<'a>, mut number: u64) -> Self {
        let mut value = Self {
            prefix: template.prefix,
            suffix: template.suffix,
            ..Self::default()
        };
        for digit in value.digits.iter_mut().rev() {
            if template.digits == 0 || (number == 0 && value.digit_count >= template.digits) {
                break;
            }
            *digit = b'0' + (number % 10) as u8;
            number /= 10;
            value.digit_count += 1;
        }
        value
    }

    fn digits(&self) -> &[u8] {
        let start = MAX_DIGITS.saturating_sub(self.digit_count.into());
        self.digits.get(start..).unwrap_or_default()
    }

    /// The text, in three pieces of which any may be empty.
    pub fn parts(&self) -> [&str; 3] {
        let digits = core::str::from_utf8(self.digits()).unwrap_or("");
        [self.prefix, digits, self.suffix]
    }

    /// The text's UTF-8 bytes.
    pub fn bytes(&self) -> impl Iterator<Item = u8> {
        let digits = self.digits().iter().copied();
        self.prefix.bytes().chain(digits).chain(self.suffix.bytes())
    }

    /// The text's length in UTF-8 bytes.
    pub fn len(&self) -> usize {
        self.prefix.len() + self.digits().len() + self.suffix.len()
    }

    /// Whether the cell was empty.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The text as a number or a `bool`, as `str::parse` reads it. `None` past 64 bytes.
    pub fn parse<T: core::str::FromStr>(&self) -> Option<T> {
        let mut joined = [0; 64];
        let text = joined.get_mut(..self.len())?;
        text.iter_mut()
            .zip(self.bytes())
            .for_each(|(to, byte)| *to = byte);
        core::str::from_utf8(text).ok()?.parse().ok()
    }
}

impl PartialEq<str> for Value<'_> {
    fn eq(&self, text: &str) -> bool {
        self.len() == text.len() && self.bytes().eq(text.bytes())
    }
}

impl PartialEq<&str> for Value<'_> {
    fn eq(&self, text: &&str) -> bool {
        self == *text
    }
}

impl PartialEq for Value<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.bytes().eq(other.bytes())
    }
}

impl Eq for Value<'_> {}

impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.parts().iter().try_for_each(|part| f.write_str(part))
    }
}

impl fmt::Debug for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}

/// The attributes of a level or a word, as names and values, sorted by name.
#[derive(Clone)]
pub struct Attributes<'a> {
    pub(crate) columns: ColumnList<'a>,
    pub(crate) row: u64,
}

impl<'a> Attributes<'a> {
    pub(crate) fn named(mut self, name: &str) -> Option<Value<'a>> {
        let (_, column) = self
            .columns
            .find(|(other, _)| other.eq_ignore_ascii_case(name))?;
        Some(column.get(self.row))
    }
}

impl<'a> Iterator for Attributes<'a> {
    type Item = (&'a str, Value<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        let (name, column) = self.columns.next()?;
        Some((name, column.get(self.row)))
    }
}

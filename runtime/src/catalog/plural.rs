//! Evaluates CLDR's plural rules, as a catalog stores them.

use super::{
    format::{OTHER, operand, tabled_count},
    number::Number,
};
use crate::cursor::Cursor;

/// The category of a whole number, without a branch that depends on it. `None` if it is not tabled.
#[inline]
pub(super) fn tabled(table: &[u8], number: Number) -> Option<u8> {
    let count = tabled_count(number.whole).filter(|_| number.places == 0)? as usize;
    Some(table.get(count / 2)? >> (count % 2 * 4) & 0xf)
}

/// The category of the first clause whose relations all hold.
#[inline]
pub(super) fn category(rules: &[u8], number: Number) -> Option<u8> {
    let mut clauses = Cursor(rules);
    while let Some(category) = clauses.byte() {
        if all_hold(Cursor(clauses.field()?), number)? {
            return Some(category);
        }
    }
    Some(OTHER)
}

#[inline]
fn all_hold(mut relations: Cursor<'_>, number: Number) -> Option<bool> {
    while let Some(kind) = relations.byte() {
        let (modulus, ranges) = (relations.varint()?, Cursor(relations.field()?));
        let is_inside = match operand_of(number, kind & !operand::NEGATED) {
            Some(value) => is_in(ranges, value.checked_rem(modulus).unwrap_or(value))?,
            None => false,
        };
        if is_inside == (kind & operand::NEGATED != 0) {
            return Some(false);
        }
    }
    Some(true)
}

/// `None` for a value with a fraction, which no range holds.
#[inline]
fn operand_of(number: Number, operand: u8) -> Option<u64> {
    match operand {
        operand::N => (number.fraction == 0).then_some(number.whole),
        operand::I => Some(number.whole),
        operand::V => Some(number.places.into()),
        operand::W => Some(number.without_trailing_zeros().places.into()),
        operand::F => Some(number.fraction),
        operand::T => Some(number.without_trailing_zeros().fraction),
        _ => Some(0),
    }
}

#[inline]
fn is_in(mut ranges: Cursor<'_>, value: u64) -> Option<bool> {
    while !ranges.0.is_empty() {
        if (ranges.varint()?..=ranges.varint()?).contains(&value) {
            return Some(true);
        }
    }
    Some(false)
}

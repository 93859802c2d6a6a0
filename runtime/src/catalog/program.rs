//! Runs the program that the packer compiled from a message.
//!
//! Every jump goes forward, so a program ends whatever its bytes are.

use super::{
    Argument, Message,
    format::{LanguageField, OTHER, op},
    number::{Number, Style},
    output::Output,
    plural,
};
use crate::cursor::Cursor;

/// `None` if an argument is missing or the program is damaged.
pub(super) fn run<'v>(
    message: &Message<'_>,
    argument: &dyn Fn(&[u8]) -> Option<Argument<'v>>,
    out: &mut dyn Output,
) -> Option<()> {
    let text = message.text_bytes()?;
    let (_, mut code) = message.program()?;
    let named = |code: &mut _| argument(span(code, text)?);
    let (mut current, mut number, mut category) = (Argument::Text(""), None, OTHER);
    loop {
        match code.byte()? {
            op::END => return Some(()),
            op::PLAIN => return out.push(text),
            op::TEXT => out.push(span(&mut code, text)?)?,
            op::LOAD => {
                current = named(&mut code)?;
                number = current.number();
            }
            op::ARGUMENT => named(&mut code)?.write(out)?,
            op::NUMBER => {
                let style = message.field_of(code.size()?, LanguageField::Numbers)?;
                match (number, code.varint()?) {
                    (Some(number), offset) => {
                        number.less(offset).write(&Style::read(style)?, out)?
                    }
                    (None, _) => current.write(out)?,
                }
            }
            kind @ (op::CARDINAL | op::ORDINAL) => {
                let (language, offset) = (code.size()?, code.varint()?);
                category = match number {
                    Some(number) => category_of(message, kind, language, number.less(offset))?,
                    None => OTHER,
                };
            }
            test => {
                let holds = match test {
                    op::IF_NUMBER => {
                        let exact = code.varint()?;
                        number.is_some_and(|number| number.equals(exact))
                    }
                    op::IF_CATEGORY => code.byte()? == category,
                    op::IF_TEXT => current.reads(span(&mut code, text)?),
                    op::SKIP => false,
                    _ => return None,
                };
                // A branch is entered by reading past its length.
                if holds {
                    code.size()?;
                } else {
                    code.field()?;
                }
            }
        }
    }
}

#[inline]
fn category_of(message: &Message<'_>, kind: u8, language: usize, number: Number) -> Option<u8> {
    let field = |field| message.field_of(language, field);
    if kind == op::ORDINAL {
        return plural::category(field(LanguageField::Ordinals)?, number);
    }
    match plural::tabled(field(LanguageField::Counts)?, number) {
        Some(category) => Some(category),
        None => plural::category(field(LanguageField::Cardinals)?, number),
    }
}

#[inline(never)]
fn span<'t>(code: &mut Cursor<'_>, text: &'t [u8]) -> Option<&'t [u8]> {
    let (start, length) = (code.size()?, code.size()?);
    text.get(start..)?.get(..length)
}

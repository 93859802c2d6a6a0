//! Runs the program that the packer compiled from a message.
//!
//! Every jump goes forward, so a program ends whatever its bytes are.

use super::{
    Argument, Message,
    format::{LanguageField, OTHER, op},
    number::Style,
    output::Output,
    plural,
};
use crate::{Error, cursor::Cursor};

pub(super) fn run<'v>(
    message: &Message<'_>,
    argument: &dyn Fn(&[u8]) -> Option<Argument<'v>>,
    out: &mut impl Output,
) -> Result<(), Error> {
    let text = message.text_bytes()?;
    let (_, mut code) = message.program()?;
    let named = |code: &mut _| argument(span(code, text)?).ok_or(Error::MissingArgument);
    let (mut current, mut category) = (Argument::Text(""), OTHER);
    loop {
        match code.byte()? {
            op::END => return Ok(()),
            op::PLAIN => return out.push(text),
            op::TEXT => out.push(span(&mut code, text)?)?,
            op::LOAD => current = named(&mut code)?,
            op::ARGUMENT => named(&mut code)?.write(out)?,
            op::NUMBER => {
                let style = message.field_of(code.size()?, LanguageField::Numbers)?;
                match (current.number(), code.number()?) {
                    (Some(number), offset) => {
                        number.less(offset).write(&Style::read(style)?, out)?
                    }
                    (None, _) => current.write(out)?,
                }
            }
            kind @ (op::CARDINAL | op::ORDINAL) => {
                let field = match kind {
                    op::CARDINAL => LanguageField::Cardinals,
                    _ => LanguageField::Ordinals,
                };
                let rules = message.field_of(code.size()?, field)?;
                category = match (current.number(), code.number()?) {
                    (Some(number), offset) => plural::category(rules, number.less(offset))?,
                    (None, _) => OTHER,
                };
            }
            test => {
                let holds = match test {
                    op::IF_NUMBER => {
                        let exact = code.number()?;
                        current.number().is_some_and(|number| number.equals(exact))
                    }
                    op::IF_CATEGORY => code.byte()? == category,
                    op::IF_TEXT => current.reads(span(&mut code, text)?),
                    op::SKIP => false,
                    _ => return Err(Error::Corrupt),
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
fn span<'t>(code: &mut Cursor<'_>, text: &'t [u8]) -> Result<&'t [u8], Error> {
    let (start, length) = (code.size()?, code.size()?);
    let piece = text.get(start..).and_then(|rest| rest.get(..length));
    piece.ok_or(Error::Corrupt)
}

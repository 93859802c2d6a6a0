//! A script's literals, and the calls that they stand in.

use super::{
    Candidate, Fault, Role,
    lexer::{
        self, Dialect, Token,
        Token::{Mark, Word},
    },
    literal::Literal,
    syntax::{self, Around},
};
use std::sync::Arc;

const JOINED: &str = "this is only a part of the call's text; write one message with an argument, as in `Hello {name}`";

/// An open bracket.
#[derive(Clone, Default)]
struct Group {
    /// The innermost call's name, such as `Debug.Log`.
    call: Option<Arc<str>>,
    /// Whether what stands here now is the first argument of a call that takes text.
    is_text: bool,
    /// Whether it holds the arguments of a call that compares them.
    is_comparison: bool,
    is_in_attribute: bool,
}

/// Whether `call` is one of `names`, with or without something before a dot.
pub(super) fn is_call_of(call: &str, names: &[String]) -> bool {
    let mut before = names
        .iter()
        .filter_map(|name| call.strip_suffix(name.as_str()));
    !call.is_empty() && before.any(|before| before.is_empty() || before.ends_with('.'))
}

pub(super) fn scan(
    text: &str,
    dialect: Dialect,
    calls: &[String],
) -> Result<Vec<Candidate>, Fault> {
    let tokens = lexer::tokens(text, dialect)?;
    let (mut group, mut outer, mut candidates) = (Group::default(), Vec::new(), Vec::new());
    for (index, token) in tokens.iter().enumerate() {
        let around = Around {
            before: &tokens[..index],
            after: &tokens[index + 1..],
            dialect,
        };
        match token {
            Mark(bracket @ (b'(' | b'[' | b'{')) => {
                let inner = group.open(*bracket, around, calls);
                outer.push(std::mem::replace(&mut group, inner));
            }
            Mark(b')' | b']' | b'}') => group = outer.pop().unwrap_or_default(),
            Mark(b',') => group.is_text = false,
            Token::Literal(literal) if !around.is_module_name() => {
                candidates.push(group.candidate(literal, around));
            }
            _ => {}
        }
    }
    // A literal inside another's hole ends first.
    candidates.sort_by_key(|candidate| candidate.offset);
    Ok(candidates)
}

impl Group {
    fn open(&self, bracket: u8, around: Around<'_>, calls: &[String]) -> Self {
        let (name, before_name) = match bracket {
            b'(' => syntax::name_at_end(around.before),
            _ => (String::new(), &[][..]),
        };
        Self {
            is_text: is_call_of(&name, calls),
            is_comparison: syntax::is_comparison(&name),
            is_in_attribute: self.is_in_attribute
                || matches!(before_name, [.., Mark(b'@')])
                || bracket == b'[' && around.opens_attribute(),
            call: ((!name.is_empty()).then(|| name.into())).or_else(|| self.call.clone()),
        }
    }

    fn candidate(&self, literal: &Literal, around: Around<'_>) -> Candidate {
        let role = if self.is_comparison || around.is_compared() {
            Role::Compared
        } else if self.is_text {
            Role::Marked
        } else if around.is_label() {
            Role::Compared
        } else if self.is_in_attribute || around.is_name() {
            Role::Fixed
        } else {
            Role::Other
        };
        let is_whole = matches!(around.before, [.., Mark(b'(' | b'?' | b':') | Word("else")])
            && matches!(around.after, [Mark(b')' | b',' | b':') | Word("if"), ..]);
        Candidate {
            offset: literal.offset,
            text: literal.text.clone(),
            role,
            is_indented: literal.text.starts_with(char::is_whitespace),
            call: self.call.clone(),
            obstacle: (literal.obstacle).or((role == Role::Marked && !is_whole).then_some(JOINED)),
        }
    }
}

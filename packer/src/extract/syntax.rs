//! Tells from the tokens around a literal that it is part of the program, which an id would break.

use super::lexer::{
    Dialect, Token,
    Token::{Mark, Word},
};

const COMPARISONS: &[&str] = &["Equals", "equals", "equalsIgnoreCase"];

/// The tokens on each side of one.
#[derive(Clone, Copy)]
pub(super) struct Around<'a> {
    pub before: &'a [Token<'a>],
    pub after: &'a [Token<'a>],
    pub dialect: Dialect,
}

impl Around<'_> {
    pub fn is_compared(self) -> bool {
        matches!(self.before, [.., Mark(b'=' | b'!'), Mark(b'=')])
            || matches!(self.after, [Mark(b'=' | b'!'), Mark(b'='), ..])
            || matches!(self.after, [Mark(b'.'), Word(name), ..] if COMPARISONS.contains(name))
    }

    /// A `case` label, a pattern, an index, or the key of an entry.
    pub fn is_label(self) -> bool {
        let is_index = matches!(
            (self.before, self.after),
            (
                [.., Word(_) | Mark(b')' | b']' | b'?'), Mark(b'[')],
                [Mark(b']'), ..]
            ) | ([.., Mark(b'[')], [Mark(b']'), Mark(b'='), ..])
        );
        let is_pattern = match self.dialect {
            Dialect::CSharp => {
                matches!(self.before, [.., Word("is" | "not" | "or" | "and")])
                    || matches!(
                        self.after,
                        [Mark(b'='), Mark(b'>'), ..] | [Word("or" | "when"), ..]
                    )
            }
            Dialect::Java => matches!(
                (self.before, after_list(self.after)),
                ([.., Token::Literal(_), Mark(b',')], [Mark(b':' | b'-'), ..])
            ),
            Dialect::JavaScript => matches!(
                (self.before, self.after),
                ([.., Mark(b'{' | b',')], [Mark(b':'), ..])
            ),
            // In `{"a": "Text", "b": 1}`, the value is no part of a list.
            Dialect::GdScript => {
                matches!(self.after, [Mark(b':'), ..])
                    || !matches!(self.before, [.., Token::Literal(_), Mark(b':')])
                        && matches!(after_list(self.after), [Mark(b':'), ..])
            }
        };
        is_index || is_pattern || matches!(self.before, [.., Word("case")])
    }

    /// GDScript's `$"Node"`, `&"name"` and `^"path"`, an opening `"use strict"`, or the type `"a" | "b"`.
    pub fn is_name(self) -> bool {
        match self.dialect {
            Dialect::GdScript => matches!(self.before, [.., Mark(b'$' | b'&' | b'^')]),
            Dialect::JavaScript => {
                matches!(self.before, [] | [.., Token::Literal(_), Mark(b'|')])
                    || matches!(self.after, [Mark(b'|'), Token::Literal(_), ..])
            }
            Dialect::CSharp | Dialect::Java => false,
        }
    }

    /// For a `[`: whether it is that of C#'s `[Header("Sound")]`.
    pub fn opens_attribute(self) -> bool {
        self.dialect == Dialect::CSharp
            && matches!(
                self.before,
                [] | [.., Mark(b';' | b'{' | b'}' | b']' | b'(' | b',')]
            )
            && matches!(self.after, [Word(_), ..])
    }

    pub fn is_module_name(self) -> bool {
        match self.dialect {
            Dialect::JavaScript => matches!(
                self.before,
                [.., Word("from" | "import")] | [.., Word("require" | "import"), Mark(b'(')]
            ),
            Dialect::GdScript => matches!(
                self.before,
                [.., Word("extends")] | [.., Word("preload"), Mark(b'(')]
            ),
            Dialect::CSharp | Dialect::Java => false,
        }
    }
}

/// Whether a call compares its arguments, as `string.Equals` and `assertEquals` do.
pub(super) fn is_comparison(call: &str) -> bool {
    COMPARISONS.iter().any(|name| call.ends_with(name))
}

/// What follows the rest of a short list of literals, as in `"a", "b":`.
fn after_list<'a>(mut tokens: &'a [Token<'a>]) -> &'a [Token<'a>] {
    const LONGEST: usize = 64;
    for _ in 0..LONGEST {
        let [Mark(b','), Token::Literal(_), rest @ ..] = tokens else {
            break;
        };
        tokens = rest;
    }
    tokens
}

/// The dotted name that `tokens` end in, and the tokens before it.
pub(super) fn name_at_end<'a>(mut tokens: &'a [Token<'a>]) -> (String, &'a [Token<'a>]) {
    let mut words = Vec::new();
    while let [rest @ .., Word(word)] = tokens {
        words.push(*word);
        tokens = rest;
        let [rest @ .., Mark(b'.')] = rest else {
            break;
        };
        tokens = rest;
    }
    words.reverse();
    (words.join("."), tokens)
}

//! Splits a script into words, marks and string literals, and drops its comments.

use super::{
    Fault,
    literal::{Form, Literal, marks_at},
};
use crate::inputs::has_extension;
use std::path::Path;

const MAX_NESTED_HOLES: usize = 32;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dialect {
    CSharp,
    Java,
    JavaScript,
    GdScript,
}

impl Dialect {
    pub fn of(path: &Path) -> Option<Self> {
        let all: [(_, &[&str]); 4] = [
            (Self::CSharp, &["cs"]),
            (Self::Java, &["java"]),
            (Self::JavaScript, &["js", "mjs", "ts"]),
            (Self::GdScript, &["gd"]),
        ];
        let mut all = all.into_iter();
        all.find_map(|(dialect, extensions)| has_extension(path, extensions).then_some(dialect))
    }
}

pub(super) enum Token<'a> {
    /// A name, a keyword, a number, or a literal that is no string.
    Word(&'a str),
    Mark(u8),
    Literal(Box<Literal>),
}

/// The code in an interpolated literal's holes comes before that literal, between braces.
pub(super) fn tokens(text: &str, dialect: Dialect) -> Result<Vec<Token<'_>>, Fault> {
    let mut lexer = Lexer {
        text,
        dialect,
        at: 0,
        holes: 0,
        no_regex_before: 0,
        tokens: Vec::new(),
    };
    while lexer.at < text.len() {
        lexer.step()?;
    }
    Ok(lexer.tokens)
}

struct Lexer<'a> {
    text: &'a str,
    dialect: Dialect,
    at: usize,
    holes: usize,
    /// The end of a line on which a regular expression was looked for in vain.
    no_regex_before: usize,
    tokens: Vec<Token<'a>>,
}

fn run_of(bytes: &[u8], test: impl Fn(u8) -> bool) -> usize {
    bytes.iter().take_while(|&&byte| test(byte)).count()
}

impl<'a> Lexer<'a> {
    fn rest(&self) -> &'a [u8] {
        self.text.as_bytes().get(self.at..).unwrap_or_default()
    }

    fn step(&mut self) -> Result<(), Fault> {
        let (rest, dialect) = (self.rest(), self.dialect);
        if let Some(form) = Form::at(rest, dialect) {
            return self.literal(form);
        }
        let line = || run_of(rest, |byte| !matches!(byte, b'\n' | b'\r'));
        let is_word = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii();
        let length = match rest {
            // In C#, a directive such as `#region Don't`.
            [b'#', ..] if matches!(dialect, Dialect::CSharp | Dialect::GdScript) => line(),
            [b'/', b'/', ..] if dialect != Dialect::GdScript => line(),
            [b'/', b'*', after @ ..] if dialect != Dialect::GdScript => {
                4 + memchr::memmem::find(after, b"*/")
                    .ok_or(("this comment has no end".into(), self.at))?
            }
            [b'/', ..] if self.may_start_regex() => match regex_length(rest) {
                Some(length) => {
                    self.tokens.push(Token::Word("/"));
                    length
                }
                None => {
                    self.no_regex_before = self.at + line();
                    self.tokens.push(Token::Mark(b'/'));
                    1
                }
            },
            [first, ..] if is_word(*first) => {
                let length = run_of(rest, is_word);
                self.tokens
                    .push(Token::Word(self.text[self.at..self.at + length].trim()));
                length
            }
            [first, ..] if !first.is_ascii_whitespace() => {
                self.tokens.push(Token::Mark(*first));
                1
            }
            _ => 1,
        };
        self.at += length;
        Ok(())
    }

    /// After a value, a slash divides.
    fn may_start_regex(&self) -> bool {
        self.dialect == Dialect::JavaScript
            && self.at >= self.no_regex_before
            && match self.tokens.last() {
                Some(Token::Word(word)) => matches!(*word, "return" | "case" | "typeof" | "yield"),
                Some(Token::Mark(b')' | b']' | b'+' | b'-') | Token::Literal(_)) => false,
                _ => true,
            }
    }

    fn literal(&mut self, form: Form) -> Result<(), Fault> {
        let start = self.at + form.prefix + form.quotes;
        let unclosed = || Err(("this literal has no end".into(), start));
        let mut has_holes = false;
        self.at = start;
        loop {
            let rest = self.rest();
            let Some(&first) = rest.first() else {
                return unclosed();
            };
            let is_hole = first == b'{' && form.braces > 0;
            let run = if is_hole || first == form.quote {
                marks_at(rest, |byte| byte == first)
            } else {
                1
            };
            self.at += match first {
                b'\\' if form.has_escapes => 2 + usize::from(rest.starts_with(b"\\\r\n")),
                b'"' if form.is_verbatim && run > 1 => run / 2 * 2,
                _ if first == form.quote && run >= form.quotes => break,
                b'\n' | b'\r' if !form.spans_lines => return unclosed(),
                b'{' if is_hole && form.opens_hole(run) => {
                    has_holes = true;
                    self.hole(run)?
                }
                b'$' if form.quote == b'`' && rest.starts_with(b"${") => {
                    has_holes = true;
                    self.hole(2)?
                }
                _ => run,
            };
        }
        self.tokens.push(match form.is_character {
            true => Token::Word("'"),
            false => Token::Literal(
                Literal::new(&self.text[start..self.at], start, form, has_holes).into(),
            ),
        });
        self.at += form.quotes;
        Ok(())
    }

    /// Reads a hole's code, and gives the length of the format that follows it.
    fn hole(&mut self, opener: usize) -> Result<usize, Fault> {
        let (start, mut depth) = (self.at, 0_usize);
        self.holes += 1;
        if self.holes > MAX_NESTED_HOLES {
            return Err((
                format!("literals are nested more than {MAX_NESTED_HOLES} deep"),
                start,
            ));
        }
        self.at += opener;
        self.tokens.push(Token::Mark(b'{'));
        loop {
            match self.rest().first() {
                None => return Err(("this literal has no end".into(), start)),
                Some(b'}') if depth == 0 => break,
                Some(b':') if depth == 0 && self.dialect == Dialect::CSharp => break,
                Some(b'(' | b'[' | b'{') => depth += 1,
                Some(b')' | b']' | b'}') => depth = depth.saturating_sub(1),
                _ => {}
            }
            self.step()?;
        }
        self.holes -= 1;
        self.tokens.push(Token::Mark(b'}'));
        Ok(run_of(self.rest(), |byte| byte != b'}'))
    }
}

fn regex_length(bytes: &[u8]) -> Option<usize> {
    let (mut at, mut in_class) = (1, false);
    loop {
        match bytes.get(at)? {
            b'\n' | b'\r' => return None,
            b'/' if !in_class => return Some(at + 1),
            b'\\' => at += 1,
            b'[' => in_class = true,
            b']' => in_class = false,
            _ => {}
        }
        at += 1;
    }
}

//! A script's literals, and the calls that they stand in.

use super::{
    Candidate, Fault,
    lexer::{self, Dialect, Token},
};

const JOINED: &str = "this is only a part of the call's text; write one message with an argument, as in `Hello {name}`";

/// An open bracket.
struct Group {
    /// The innermost call's name, such as `Debug.Log`.
    call: String,
    /// Whether what stands here now is the first argument of a call that takes text.
    is_text: bool,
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
    let (mut groups, mut candidates) = (Vec::<Group>::new(), Vec::new());
    for (index, token) in tokens.iter().enumerate() {
        let (before, after) = (&tokens[..index], &tokens[index + 1..]);
        let outer_call = |groups: &[Group]| {
            groups
                .last()
                .map(|group| group.call.clone())
                .unwrap_or_default()
        };
        match token {
            Token::Mark(bracket @ (b'(' | b'[' | b'{')) => {
                let own = if *bracket == b'(' {
                    name_at_end(before)
                } else {
                    String::new()
                };
                let is_text = is_call_of(&own, calls);
                let call = if own.is_empty() {
                    outer_call(&groups)
                } else {
                    own
                };
                groups.push(Group { call, is_text });
            }
            Token::Mark(b')' | b']' | b'}') => _ = groups.pop(),
            Token::Mark(b',') => groups
                .last_mut()
                .into_iter()
                .for_each(|group| group.is_text = false),
            Token::Literal(literal) if !is_module_name(before, dialect) => {
                let is_marked =
                    groups.last().is_some_and(|group| group.is_text) && !is_compared(before, after);
                let is_whole = matches!(
                    before.last(),
                    Some(Token::Mark(b'(' | b'?' | b':') | Token::Word("else"))
                ) && matches!(
                    after.first(),
                    Some(Token::Mark(b')' | b',' | b':') | Token::Word("if"))
                );
                candidates.push(Candidate {
                    offset: literal.offset,
                    text: literal.text.clone(),
                    is_marked,
                    call: outer_call(&groups),
                    obstacle: literal
                        .obstacle
                        .or((is_marked && !is_whole).then_some(JOINED)),
                });
            }
            _ => {}
        }
    }
    // A literal inside another's hole ends first.
    candidates.sort_by_key(|candidate| candidate.offset);
    Ok(candidates)
}

fn name_at_end(mut tokens: &[Token<'_>]) -> String {
    let mut words = Vec::new();
    while let [rest @ .., Token::Word(word)] = tokens {
        words.push(*word);
        let [rest @ .., Token::Mark(b'.')] = rest else {
            break;
        };
        tokens = rest;
    }
    words.reverse();
    words.join(".")
}

fn is_compared(before: &[Token<'_>], after: &[Token<'_>]) -> bool {
    matches!(before, [.., Token::Mark(b'=' | b'!'), Token::Mark(b'=')])
        || matches!(after, [Token::Mark(b'=' | b'!'), Token::Mark(b'='), ..])
}

fn is_module_name(before: &[Token<'_>], dialect: Dialect) -> bool {
    match dialect {
        Dialect::JavaScript => matches!(
            before,
            [.., Token::Word("from" | "import")]
                | [.., Token::Word("require" | "import"), Token::Mark(b'(')]
        ),
        Dialect::GdScript => matches!(
            before,
            [.., Token::Word("extends")] | [.., Token::Word("preload"), Token::Mark(b'(')]
        ),
        Dialect::CSharp | Dialect::Java => false,
    }
}

//! gettext's PO files and their templates.

use super::{Contents, Note, malformed, parse_tag, plural_forms::PluralForms};
use crate::{
    diagnostics::Diagnostic,
    inputs::has_extension,
    strings::{
        Place, Text,
        checks::BAD_STRING_FILE,
        message::{self, Choice, ChoiceKind, Part, Selector},
    },
};
use rspolib::{POEntry, errors::SyntaxError};

/// The argument that picks among the forms of an entry.
const COUNT: &str = "count";

/// The header of a file whose keys are its contexts, as an export's are.
pub(crate) const PO_KEY_HEADER: (&str, &str) = ("X-Levelpack-Key", "msgctxt");

pub(super) fn read(text: &str, contents: &mut Contents) -> Result<(), Diagnostic> {
    let (text, lines) = outline(text)?;
    let file = rspolib::pofile(text.as_str()).map_err(syntax_error)?;
    let header = |name: &str| file.metadata.get(name).map(String::as_str);
    let is_export = header(PO_KEY_HEADER.0).map(str::trim) == Some(PO_KEY_HEADER.1);
    let source = header("X-Source-Language").filter(|_| is_export);
    let source = source.map(|tag| parse_tag(tag.trim(), 1)).transpose()?;
    let mut target = None;
    if !has_extension(&contents.input.path, &["pot"]) {
        let language = contents.language(header("Language"), 1)?;
        let forms = PluralForms::new(header("Plural-Forms"), &language);
        target = Some((contents.declare(language), forms));
    }
    // The header is the first entry, which rspolib has taken out.
    let lines = &lines[lines.len().saturating_sub(file.entries.len())..];
    for (entry, &line) in file
        .entries
        .iter()
        .zip(lines)
        .filter(|(entry, _)| !entry.obsolete)
    {
        let key = match &entry.msgctxt {
            Some(context) if is_export => context.clone(),
            Some(context) => format!("{context}/{}", entry.msgid),
            None => entry.msgid.clone(),
        };
        let Some(key) = contents.key(&key, line) else {
            continue;
        };
        contents.originals.push((
            key.clone(),
            source.clone(),
            original(entry, contents.place(line)),
        ));
        let comments = entry.comment.iter().flat_map(|comment| comment.lines());
        contents.add_notes(&key, line, comments.map(Note::in_comment));
        if let Some((language, forms)) = &target
            && let Some(text) = translation(entry, forms, contents.place(line))
        {
            contents.add_text(*language, &key, text);
        }
    }
    Ok(())
}

fn original(entry: &POEntry, place: Place) -> Text {
    match &entry.msgid_plural {
        Some(many) => plural(
            &[&entry.msgid, many],
            Ok(&[(Selector::Exact(1), 0), (Selector::Other, 1)]),
            place,
        ),
        None => Text::parse(entry.msgid.clone(), place),
    }
}

fn translation(entry: &POEntry, forms: &PluralForms, place: Place) -> Option<Text> {
    if entry.flags.iter().any(|flag| flag == "fuzzy") {
        return None;
    }
    if entry.msgid_plural.is_none() {
        let pattern = entry.msgstr.clone().filter(|pattern| !pattern.is_empty());
        return pattern.map(|pattern| Text::parse(pattern, place));
    }
    let texts: Vec<_> = entry.msgstr_plural.iter().collect();
    (texts.iter().any(|text| !text.is_empty())).then(|| plural(&texts, forms.branches(), place))
}

/// One plural message, with the given one of `texts` in each branch.
fn plural(texts: &[&String], branches: Result<&[(Selector, usize)], &str>, place: Place) -> Text {
    let branch = |(selector, form): &(Selector, usize)| {
        let text = texts.get(*form).filter(|text| !text.is_empty());
        let text = text.ok_or_else(|| format!("msgstr[{form}] is missing or empty"))?;
        Ok((selector.clone(), message::parse(text)?))
    };
    let branches = branches
        .map_err(String::from)
        .and_then(|all| all.iter().map(branch).collect());
    match branches {
        Ok(branches) => {
            let choice = Choice {
                argument: COUNT.into(),
                kind: ChoiceKind::Cardinal,
                offset: 0,
                branches,
            };
            Text::from_parts(vec![Part::Choice(choice)], place)
        }
        Err(fault) => Text {
            pattern: texts.iter().map(|text| text.as_str()).collect(),
            parsed: Err(fault),
            place,
        },
    }
}

/// The file less the comments that are of no use, and the line of each `msgid`.
///
/// rspolib keeps no lines, refuses some comments, and panics on a line that is out of order or has
/// no quoted text. It is given none of these.
fn outline(text: &str) -> Result<(String, Vec<usize>), Diagnostic> {
    let (mut kept, mut lines, mut previous) = (String::new(), Vec::new(), "#");
    for (number, whole) in (1..).zip(text.lines().map(str::trim)) {
        let line = whole.strip_prefix("#~ ").map_or(whole, str::trim_start);
        let is_note = whole.starts_with("#,") && whole != "#," || whole.starts_with("#. ");
        if is_note || !(line.is_empty() || line.starts_with('#')) {
            let kind = if is_note { Some("#") } else { keyword(line) };
            let Some(kind) = kind.filter(|kind| may_follow(previous, kind)) else {
                let help = "an entry has comments, msgctxt, msgid, then msgstr or msgid_plural and \
                            msgstr[0], msgstr[1]..., each with its text between quotes";
                return Err(
                    malformed("this line is incomplete or out of place", number).with_help(help)
                );
            };
            lines.extend((kind == "msgid").then_some(number));
            previous = if kind.is_empty() { previous } else { kind };
            match whole.strip_prefix("#,") {
                Some(flags) => kept.extend(["#, ", flags.trim_start()]),
                None => kept += whole,
            }
        }
        kept.push('\n');
    }
    Ok((kept, lines))
}

/// What stands before a line's quoted text: nothing, where it goes on from the line above.
fn keyword(line: &str) -> Option<&str> {
    let (start, _) = line.strip_suffix('"')?.split_once('"')?;
    let word = start.trim_end();
    let is_indexed = matches!(
        word.strip_prefix("msgstr[").map(str::as_bytes),
        Some([b'0'..=b'9', b']'])
    );
    (word.is_empty() || word != start).then_some(if is_indexed { "msgstr[N]" } else { word })
}

fn may_follow(previous: &str, kind: &str) -> bool {
    matches!(
        (previous, kind),
        ("#" | "msgstr" | "msgstr[N]", "#" | "msgctxt" | "msgid")
            | ("msgctxt", "msgid" | "")
            | ("msgid", "msgid_plural" | "msgstr" | "")
            | ("msgid_plural" | "msgstr[N]", "msgstr[N]" | "")
            | ("msgstr", "")
    )
}

fn syntax_error(error: SyntaxError) -> Diagnostic {
    let problem = Diagnostic::new(BAD_STRING_FILE, format!("this is not PO: {error}"));
    match error {
        SyntaxError::UnescapedDoubleQuoteFound { line, .. }
        | SyntaxError::Generic { line, .. }
        | SyntaxError::Custom { line, .. } => problem.at_line(line),
        _ => problem,
    }
}

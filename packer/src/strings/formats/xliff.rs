//! XLIFF 1.2 and 2.0.

use super::{Contents, Lines, Note, malformed, parse_tag};
use crate::{
    diagnostics::Diagnostic,
    language::Language,
    strings::{Text, checks::IGNORED_CONTENT},
};
use roxmltree::{Document, Node, ParsingOptions};

/// States in which a target may be a mere copy of its source.
const UNTRANSLATED: &[&str] = &["new", "needs-translation", "initial"];

pub(super) fn read(text: &str, contents: &mut Contents) -> Result<(), Diagnostic> {
    let options = ParsingOptions {
        allow_dtd: true,
        ..ParsingOptions::default()
    };
    let lines = Lines::of(text);
    let document = Document::parse_with_options(text, options).map_err(|error| {
        malformed(
            format!("this is not XML: {error}"),
            error.pos().row as usize,
        )
    })?;
    let root = document.root_element();
    if !root.has_tag_name("xliff") {
        return Err(malformed(
            "this is not XLIFF: its root is no `xliff` element",
            lines.at(root.range().start),
        ));
    }
    for file in children(root, "file") {
        let line = lines.at(file.range().start);
        let source = file
            .attribute("source-language")
            .or(root.attribute("srcLang"));
        let target = file
            .attribute("target-language")
            .or(root.attribute("trgLang"));
        // A template has no targets, and needs no language for them.
        let is_translated = target.is_some()
            || file
                .descendants()
                .any(|node| node.has_tag_name("target") && node.has_children());
        let target = is_translated
            .then(|| contents.language(target, line))
            .transpose()?;
        let mut reader = Reader {
            source: source.map(|tag| parse_tag(tag, line)).transpose()?,
            target: target.map(|language| contents.declare(language)),
            lines: &lines,
            contents,
        };
        let units = file
            .descendants()
            .filter(|node| matches!(node.tag_name().name(), "trans-unit" | "unit"));
        units.for_each(|unit| reader.unit(unit));
    }
    Ok(())
}

fn children<'a, 't>(node: Node<'a, 't>, name: &'static str) -> impl Iterator<Item = Node<'a, 't>> {
    node.children()
        .filter(move |child| child.has_tag_name(name))
}

struct Reader<'a> {
    source: Option<Language>,
    target: Option<usize>,
    lines: &'a Lines,
    contents: &'a mut Contents,
}

impl Reader<'_> {
    fn line(&self, node: Node<'_, '_>) -> usize {
        self.lines.at(node.range().start)
    }

    fn unit(&mut self, unit: Node<'_, '_>) {
        let line = self.line(unit);
        let Some(key) = self
            .contents
            .key(unit.attribute("id").unwrap_or("").trim(), line)
        else {
            return;
        };
        let (mut original, mut translation, mut target_line) =
            (String::new(), Some(String::new()), None);
        // A unit of version 2 is made of segments; one of 1.2 is its own only segment.
        let segments = unit
            .children()
            .filter(|node| matches!(node.tag_name().name(), "segment" | "ignorable"));
        for segment in segments.chain(unit.has_tag_name("trans-unit").then_some(unit)) {
            let source = children(segment, "source")
                .next()
                .map(|node| self.content(node, unit));
            let source = source.unwrap_or_default();
            let target = children(segment, "target").next();
            target_line = target_line.or(target.map(|node| self.line(node)));
            let state = target
                .and_then(|node| node.attribute("state"))
                .or(segment.attribute("state"));
            let is_copy = |text: &String| {
                *text == source && state.is_some_and(|state| UNTRANSLATED.contains(&state))
            };
            let target = target
                .map(|node| self.content(node, unit))
                .filter(|text| !text.is_empty() && !is_copy(text));
            let target = target.or(segment.has_tag_name("ignorable").then(|| source.clone()));
            translation = translation.zip(target).map(|(start, more)| start + &more);
            original += &source;
        }
        let original = Text::parse(original, self.contents.place(line));
        self.contents
            .originals
            .push((key.clone(), self.source.clone(), original));
        if let Some((language, pattern)) = self.target.zip(translation) {
            self.contents
                .add_pattern(language, &key, &pattern, target_line.unwrap_or(line));
        }
        let comments = unit.descendants().filter(|node| node.has_tag_name("note"));
        let comments = comments
            .filter_map(|note| note.text())
            .flat_map(str::lines)
            .map(Note::in_comment);
        let width = unit
            .attribute("maxwidth")
            .filter(|_| unit.attribute("size-unit") == Some("char"));
        self.contents.add_notes(
            &key,
            line,
            comments.chain(width.map(|width| (Note::MaxLength, width))),
        );
    }

    /// The text of a source or a target, with each inline code as the game's own markup.
    fn content(&mut self, parent: Node<'_, '_>, unit: Node<'_, '_>) -> String {
        let mut text = String::new();
        for node in parent.children() {
            let data = |attribute| {
                let id = node.attribute(attribute)?;
                let mut all = children(unit, "originalData").flat_map(|data| data.children());
                all.find(|data| data.attribute("id") == Some(id))?.text()
            };
            let code = match node.tag_name().name() {
                _ if node.is_text() => node.text().map(String::from),
                "cp" => (node.attribute("hex"))
                    .and_then(|hex| char::from_u32(u32::from_str_radix(hex, 16).ok()?))
                    .map(String::from),
                "pc" | "g" => {
                    let start = data("dataRefStart").or(node.attribute("equivStart"));
                    let end = data("dataRefEnd").or(node.attribute("equivEnd"));
                    text += start.unwrap_or_default();
                    text += &self.content(node, unit);
                    start.map(|_| end.unwrap_or_default().into())
                }
                "x" | "bx" | "ex" | "ph" | "sc" | "ec" if !node.has_children() => {
                    let equivalent = node.attribute("equiv-text").or(node.attribute("equiv"));
                    data("dataRef").or(equivalent).map(String::from)
                }
                _ => Some(self.content(node, unit)),
            };
            match code {
                Some(code) => text += &code,
                None => self.report_empty_code(node),
            }
        }
        text
    }

    fn report_empty_code(&mut self, node: Node<'_, '_>) {
        let name = node.tag_name().name();
        let message =
            format!("the inline code `<{name}>` does not say what it stands for, and is left out");
        let problem = Diagnostic::new(IGNORED_CONTENT, message).at_line(self.line(node));
        self.contents
            .diagnostics
            .push(problem.with_help("export the file with its original codes"));
    }
}

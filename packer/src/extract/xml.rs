//! The XML elements that are marked `Localizable="true"`.

use super::{Candidate, Fault};
use crate::text_file::unify_line_ends;
use roxmltree::{Attribute, Document, Node, ParsingOptions};

const MARK: &str = "localizable";
const CDATA: &str = "<![CDATA[";

pub(super) fn scan(text: &str) -> Result<Vec<Candidate>, Fault> {
    if !text.to_ascii_lowercase().contains(MARK) {
        return Ok(Vec::new());
    }
    let options = ParsingOptions {
        allow_dtd: true,
        ..ParsingOptions::default()
    };
    let document = Document::parse_with_options(text, options).map_err(|error| {
        let above = text
            .split_inclusive('\n')
            .take(error.pos().row as usize - 1);
        (
            format!("this is not XML: {error}"),
            above.map(str::len).sum(),
        )
    })?;
    let is_mark = |own: Attribute<'_, '_>| {
        own.name().eq_ignore_ascii_case(MARK) && own.value().trim().eq_ignore_ascii_case("true")
    };
    let body = document.root_element().range().start;
    let marked = (document.descendants()).filter(|node| node.attributes().any(is_mark));
    Ok(marked
        .map(|element| candidate(element, text, body))
        .collect())
}

fn candidate(element: Node<'_, '_>, file: &str, body: usize) -> Candidate {
    let range = element.range();
    let last_attribute = element.attributes().map(|own| own.range().end).max();
    let from = last_attribute.unwrap_or(range.start);
    let start = file[from..].find('>').map_or(from, |at| from + at + 1);
    let content = file.get(start..range.end).unwrap_or_default();
    let content = content.rsplit_once("</").map_or("", |(content, _)| content);
    let section = (content.trim().strip_prefix(CDATA))
        .and_then(|rest| rest.strip_suffix("]]>"))
        .filter(|inner| !inner.contains("]]>"));
    // Readers drop the white space around a lone CDATA section, unless an id stands in it.
    let (offset, text) = match section {
        Some(inner) => {
            let offset = start + content.len() - content.trim_start().len() + CDATA.len();
            (offset, unify_line_ends(inner).into())
        }
        None => (start, element.text().unwrap_or_default().into()),
    };
    let obstacle = if range.start < body {
        Some("this element is part of an entity, which may be used anywhere")
    } else if element.children().any(|child| !child.is_text()) {
        Some("this element holds other elements or comments; put its text alone in it, or in CDATA")
    } else if !element.has_children() {
        Some("this element has no text, and attributes are not extracted")
    } else {
        None
    };
    Candidate {
        offset,
        text,
        is_marked: true,
        call: String::new(),
        obstacle,
    }
}

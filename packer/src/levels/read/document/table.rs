//! Joins the rows of a document's levels under one header.

use super::{
    Places,
    rows::{Owner, Rows},
};
use crate::{
    diagnostics::{Diagnostic, checks::BAD_COLUMN},
    files::table::{Table, guard_formula},
    levels::{Column, LevelOptions, Origin, read::file},
};
use std::{borrow::Cow, collections::BTreeSet};

/// `bytes` is the size of the file.
pub(super) fn join(
    parts: Vec<Rows>,
    places: Places,
    options: &LevelOptions,
    bytes: usize,
) -> Result<file::Rows<'static>, Diagnostic> {
    let has = |column: Column| parts.iter().any(|rows| rows.has_column[column as usize]);
    let columns = Vec::from_iter(Column::ALL.map(|own| own.0).into_iter().filter(|&own| has(own)));
    if has(Column::Word) && has(Column::Words) {
        let message = "some levels list their words as texts, and others as objects or a picture";
        return Err(Diagnostic::new(BAD_COLUMN, message).with_help("write all in one way"));
    }
    let is_counted = has(Column::Grid) || options.crop;
    let mut options = LevelOptions {
        origin: if is_counted { Origin::TopLeft } else { options.origin },
        count_from: if is_counted { Some(0) } else { options.count_from },
        id: None,
        columns: Vec::new(),
        word_columns: Vec::new(),
        level_columns: options.level_columns.iter().map(|name| name.replace("[]", "")).collect(),
        ignore_columns: Vec::new(),
        ..options.clone()
    };
    options.level_columns.retain(|name| Column::named(&name.to_ascii_lowercase()).is_none());

    let fixed = Vec::from_iter(columns.iter().copied().filter(|&own| own != Column::Grid));
    let attributes = BTreeSet::from_iter(parts.iter().flat_map(|rows| &rows.attributes).cloned());
    let mut header = Vec::from_iter(fixed.iter().map(|column| column.name().to_owned()));
    for (owner, name) in &attributes {
        // A level and its words may both have a `score`.
        let is_shared = *owner == Owner::Word && attributes.contains(&(Owner::Level, name.clone()));
        let is_fixed = *owner == Owner::Word && Column::named(name).is_some();
        let name = if is_shared || is_fixed { format!("word.{name}") } else { name.clone() };
        let heading = guard_formula(&Column::heading_of_attribute(&name)).into_owned();
        options.word_columns.extend((*owner == Owner::Word).then(|| heading.clone()));
        header.push(heading);
    }
    let attributes = Vec::from_iter(attributes);
    let blocks = parts.into_iter().map(|mut rows| {
        let own = Column::ALL.iter().map(|own| fixed.partition_point(|other| *other < own.0));
        let place = |name| fixed.len() + attributes.partition_point(|other| other < name);
        rows.block.places = own.chain(rows.attributes.iter().map(place)).collect();
        rows.block
    });
    let table = Table::of_blocks(header, blocks.collect(), bytes)?;
    Ok(file::Rows { table, options: Cow::Owned(options), places, columns: Some(columns) })
}

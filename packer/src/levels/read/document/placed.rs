//! Finds a level's words where each has a row of its own: in objects, a pattern or a picture.

use super::{
    mapping::{Detail, Mapping, WORD_DETAILS},
    pattern::Pattern,
    picture::Picture,
    values::{self, Fault, scalar, single},
};
use crate::{
    diagnostics::wording::{counted, start_of},
    files::document::{FieldPath, Kind, Node},
    levels::{
        Column, Origin, direction_named,
        wheel::{LIST_SEPARATORS, composed},
    },
};
use foldhash::HashSet;
use levelpack_runtime::Direction;
use std::borrow::Cow;

/// The places of the columns in [`WORD_DETAILS`].
const DIRECTION: usize = 0;
const X: usize = 1;
const Y: usize = 2;
const ROLE: usize = 3;

#[derive(Default)]
pub(super) struct WordRow<'d> {
    pub text: Cow<'d, str>,
    /// A cell for each of [`WORD_DETAILS`], if the file has one.
    pub details: [Option<Cow<'d, str>>; 4],
    pub line: usize,
    /// The object whose other fields are its attributes.
    pub object: Option<Node<'d>>,
    /// A pattern's other fields.
    pub attributes: Vec<(&'d str, &'d str)>,
}

pub(super) fn from_objects<'d>(
    mapping: &Mapping<'_>,
    level: Node<'d>,
) -> Result<Vec<WordRow<'d>>, Fault<'d>> {
    let items = mapping.items.all(level);
    if mapping.items.steps().iter().filter(|step| step.is_repeated()).count() == 1 {
        // Two lists of one name are not one list.
        let steps = mapping.items.steps();
        single(&FieldPath::of(&steps[..steps.len() - 1]), level)?;
    }
    let mut rows = Vec::with_capacity(items.len());
    for &item in &items {
        rows.push(from_object(mapping, item)?);
    }
    for (index, detail) in mapping.details.iter().enumerate() {
        let Some(Detail::Parallel(path)) = detail else { continue };
        let values = values::items(std::slice::from_ref(path), level)?;
        if values.len() != rows.len() {
            let (values, words) = (counted(values.len(), "value"), counted(rows.len(), "word"));
            return Err(Fault::new(level, format!("`{path}` has {values} for {words}")));
        }
        for (row, value) in rows.iter_mut().zip(values) {
            row.details[index] = Some(scalar(value, "one value")?.into());
        }
    }
    Ok(rows)
}

fn from_object<'d>(mapping: &Mapping<'_>, item: Node<'d>) -> Result<WordRow<'d>, Fault<'d>> {
    let Some(word) = single(&mapping.word, item)? else {
        return Err(match item.kind() == Kind::Object && !item.is_asset_link() {
            true => Fault::new(item, format!("it has no `{}`", mapping.word)).with_help(
                "give the word's path, as in --column \"word=words[].text\", or let `levelpack init` find it",
            ),
            false => Fault::unfit(item, &format!("an object with `{}`", mapping.word)),
        });
    };
    let mut row = WordRow {
        text: values::word(word)?,
        line: word.line(),
        object: (item.kind() == Kind::Object).then_some(item),
        ..WordRow::default()
    };
    let mut cells = [Vec::new(), Vec::new()];
    for (index, detail) in mapping.details.iter().enumerate() {
        let Some(Detail::Own(path)) = detail else { continue };
        if matches!(index, X | Y) && path.steps().iter().any(|step| step.is_repeated()) {
            cells[index - X] = path.all(item);
        } else if let Some(value) = single(path, item)? {
            row.details[index] = Some(scalar(value, "one value")?.into());
        }
    }
    if cells.iter().any(|cells| !cells.is_empty()) {
        place_by_cells(&mut row, &cells, mapping, item)?;
    }
    Ok(row)
}

/// Where a word lists each of its cells, the first is its position and the rest give its direction.
fn place_by_cells<'d>(
    row: &mut WordRow<'d>,
    [xs, ys]: &[Vec<Node<'d>>; 2],
    mapping: &Mapping<'_>,
    item: Node<'d>,
) -> Result<(), Fault<'d>> {
    let number = |node: &Node<'d>| {
        let number = node.text().and_then(|text| text.trim().parse::<i32>().ok());
        number.map(i64::from).ok_or_else(|| Fault::unfit(*node, "a whole number"))
    };
    let cells = xs.iter().zip(ys).map(|(x, y)| Ok((number(x)?, number(y)?)));
    let cells = cells.collect::<Result<Vec<_>, _>>()?;
    let runs = |step: (i64, i64)| {
        let mut pairs = cells.windows(2);
        pairs.all(|pair| (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1) == step)
    };
    let down = if mapping.options.origin == Origin::BottomLeft { -1 } else { 1 };
    let direction = match cells.len() {
        count if count != xs.len().max(ys.len()) => None,
        _ if runs((1, 0)) => Some(Direction::Horizontal),
        _ => runs((0, down)).then_some(Direction::Vertical),
    };
    let direction = direction
        .ok_or_else(|| Fault::new(item, "the word's cells run neither across nor down"))?;
    row.details[X] = xs[0].text().map(Cow::from);
    row.details[Y] = ys[0].text().map(Cow::from);
    if !mapping.is_set(Column::Direction) {
        row.details[DIRECTION] = Some(direction.name().into());
    }
    Ok(())
}

pub(super) fn from_pattern<'d>(
    pattern: &Pattern<'d>,
    texts: &[Node<'d>],
) -> Result<Vec<WordRow<'d>>, Fault<'d>> {
    let mut rows = Vec::new();
    for &node in texts {
        for item in pattern.items(scalar(node, "a text that fits the pattern")?) {
            let mut row = WordRow { line: node.line(), ..WordRow::default() };
            let fits = pattern.split(item, |name, text| {
                match WORD_DETAILS.iter().position(|column| column.name() == name) {
                    Some(index) => row.details[index] = Some(text.into()),
                    None if name == Column::Word.name() => row.text = text.into(),
                    None => row.attributes.push((name, text)),
                }
            });
            if fits.is_none() {
                let (item, template) = (start_of(item), pattern.template);
                return Err(Fault::new(node, format!("`{item}` does not fit `{template}`")));
            }
            rows.push(row);
        }
    }
    Ok(rows)
}

/// The picture's runs. If the level also lists its words, the two must agree.
pub(super) fn from_picture<'d>(
    picture: &Picture,
    node: Node<'d>,
    listed: &[Node<'d>],
) -> Result<Vec<WordRow<'d>>, Fault<'d>> {
    let words = picture.words(node)?;
    if !listed.is_empty() {
        let plain = |word: &str| composed(word).replace(' ', "").to_lowercase().to_uppercase();
        let list = values::word_list(listed)?;
        let has_separator = list.contains(LIST_SEPARATORS);
        let parts_words =
            |own: char| LIST_SEPARATORS.contains(&own) || own == ' ' && !has_separator;
        let listed = list.split(parts_words).map(plain).filter(|word| !word.is_empty());
        let listed: HashSet<_> = listed.collect();
        let drawn: HashSet<_> = words.iter().map(|word| plain(&word.text)).collect();
        if let Some(word) = listed.symmetric_difference(&drawn).min() {
            let fault = if drawn.contains(word) { "is not listed" } else { "is no run of it" };
            let word = start_of(word);
            return Err(Fault::new(
                node,
                format!("the picture and the words differ: {word} {fault}"),
            ));
        }
    }
    let rows = words.into_iter().map(|word| {
        let (x, y) = word.position;
        let cells = [word.direction.name().into(), x.to_string().into(), y.to_string().into()];
        let [direction, x, y] = cells.map(Some);
        let (text, details) = (word.text.into(), [direction, x, y, None]);
        WordRow { text, details, line: word.line, ..WordRow::default() }
    });
    Ok(rows.collect())
}

/// Applies `roles`, and `crop`, which moves the words so that the least x and y are 0, counted
/// from the top left.
pub(super) fn apply_settings(rows: &mut [WordRow<'_>], mapping: &Mapping<'_>) {
    let options = mapping.options;
    for row in rows.iter_mut().filter(|_| !options.roles.is_empty()) {
        let cell = row.details[ROLE].as_deref().unwrap_or_default().trim();
        let role = options.roles.iter().find(|(value, _)| value.eq_ignore_ascii_case(cell));
        if let Some((_, role)) = role {
            row.details[ROLE] = Some(role.name().into());
        }
    }
    let is_placed = |row: &WordRow<'_>| {
        let cell = row.details[DIRECTION].as_deref().unwrap_or_default().trim();
        let own = options.directions.iter().find(|(value, _)| value.eq_ignore_ascii_case(cell));
        let direction = own.map(|own| own.1).or_else(|| direction_named(cell));
        direction != Some(Direction::None)
    };
    for axis in [X, Y].into_iter().filter(|_| options.crop) {
        let sign = if axis == Y && options.origin == Origin::BottomLeft { -1 } else { 1 };
        let position = |row: &WordRow<'_>| {
            let number = row.details[axis].as_ref()?.trim().trim_end_matches(".0").parse::<i32>();
            number.ok().filter(|_| is_placed(row)).map(|own| sign * i64::from(own))
        };
        let least = rows.iter().filter_map(position).min().unwrap_or(0);
        for row in rows.iter_mut() {
            if let Some(own) = position(row) {
                row.details[axis] = Some((own - least).to_string().into());
            }
        }
    }
}

//! Chooses ids that no two levels share.

use super::{
    Mapping, answers_of,
    fields::{names_in, text},
};
use crate::{
    files::document::{Document, FieldPath, Node, Step},
    levels::{Column, LevelOptions, level_ids},
    tools::init::names,
};
use foldhash::HashSet;
use std::hash::Hash;

/// If no more than one id in so many repeats, that is a slip.
const IDS_PER_SLIP: usize = 20;
const CHAPTERS: &[&str] = &[
    "chapter",
    "world",
    "pack",
    "section",
    "set",
    "category",
    "group",
    "stage",
    "unit",
    "difficulty",
    "theme",
];

/// How well a name suits a level's id. Lower is better.
fn rank(name: &str) -> Option<usize> {
    let name = names::words(name).concat();
    let subjects = ["level", "lvl", "puzzle", "stage", "game"];
    let rest = subjects.iter().find_map(|own| name.strip_prefix(own));
    let endings = ["id", "", "number", "num", "no", "nr", "n", "index", "idx", "date", "day"];
    let place = endings.iter().position(|own| *own == rest.unwrap_or(&name))?;
    (!name.is_empty()).then_some(place + usize::from(name == "stage") * endings.len())
}

/// The field that gives a level's place in the game, and its value.
pub(in crate::tools::init) fn number_of<'d>(level: Node<'d>) -> Option<(&'d str, u64)> {
    let numbers = level.children().filter_map(|own| {
        let is_order = names::words(own.key()).last().is_some_and(|own| own == "order");
        let rank = if is_order { None } else { Some(rank(own.key())?) };
        Some((rank, own.key(), own.text()?.trim().parse().ok()?))
    });
    numbers.min().map(|(_, name, number)| (name, number))
}

/// A doubt, if each of the levels has a number of its own and they are not in that order.
pub(in crate::tools::init) fn disorder(levels: &[Node<'_>]) -> Option<String> {
    let numbers = levels.iter().map(|&own| number_of(own)).collect::<Option<Vec<_>>>()?;
    let back = numbers.windows(2).find(|pair| pair[0].1 > pair[1].1)?;
    let [(name, earlier), (_, later)] = [back[0], back[1]];
    (repeats(&numbers) == 0).then(|| {
        format!(
            "`{name}` {earlier} comes before {later}, and the pack keeps that order; if the game sorts its levels, sort them in the files"
        )
    })
}

/// A doubt, if a field such as `levelIds` beside the levels picks some of them by their ids.
pub(in crate::tools::init) fn picked_elsewhere(root: Node<'_>, each: &FieldPath) -> Option<String> {
    let [Step::Field(levels), ..] = each.steps() else { return None };
    let mut rest = Vec::from_iter(root.children().filter(|own| own.key() != levels));
    let mut links = Vec::new();
    while let Some(node) = rest.pop() {
        let key = node.key();
        // Other sets of levels have ids of their own, beside their words.
        let is_own_id = || node.parent().is_some_and(|own| answers_of(&[own]).is_some());
        if node.text().is_some()
            && names::suggests(key, names::LEVELS)
            && names::suggests(key, &["id"])
            && !is_own_id()
        {
            links.push(key);
        }
        rest.extend(node.children());
    }
    let name = links.get(1)?;
    Some(format!(
        "the game may choose and order its levels by `{name}`, but the pack has them all, in the file's order"
    ))
}

/// How many of the ids an earlier level has too.
fn repeats(ids: &[impl Eq + Hash]) -> usize {
    ids.len() - HashSet::from_iter(ids).len()
}

/// Whether few ids repeat. Where ids start again in a short last chapter, the first one does.
fn repeats_by_mistake(ids: &[String]) -> bool {
    IDS_PER_SLIP * repeats(ids) <= ids.len()
        && ids.split_first().is_some_and(|(first, rest)| !rest.contains(first))
}

impl Mapping {
    /// `files` has each document with what `{file}` stands for, and `levels` some of their levels.
    pub(in crate::tools::init) fn choose_ids(
        &mut self,
        files: &[(String, Document<'_>)],
        each: &FieldPath,
        levels: &[Node<'_>],
    ) {
        let ids_by = |template: &str| {
            let options =
                LevelOptions { id: Some(template.parse().ok()?), ..LevelOptions::default() };
            let ids = files.iter().map(|(file, own)| level_ids(own, each, file, &options));
            Some(ids.collect::<Option<Vec<_>>>()?.concat())
        };
        let is_unique = |template: &str| ids_by(template).is_some_and(|ids| repeats(&ids) == 0);
        let path = |name: &str| FieldPath::default().then_field(name);
        let mut fields = names_in(levels);
        fields.retain(|name| levels.iter().any(|&level| !text(&path(name), level).is_empty()));
        let mut own =
            Vec::from_iter(fields.iter().filter_map(|name| Some((rank(name)?, path(name)))));
        own.retain(|(_, path)| !self.uses(path));
        own.sort();
        // `{index}` means the level's place, even beside a field of that name.
        let template =
            |path: &FieldPath| format!("{{{}}}", path.to_string().replace("index", "Index"));
        if let Some((_, path)) = own.iter().find(|(_, path)| is_unique(&template(path))) {
            return self.map(Column::Level, vec![path.clone()], "No two levels share this id.");
        }
        let is_whole_file = !each.steps().iter().any(Step::is_repeated);
        // Other ids would hide the slip, and would not be those that the game saves.
        if let Some((_, path)) = own.first().filter(|_| !is_whole_file)
            && ids_by(&template(path)).is_some_and(|ids| repeats_by_mistake(&ids))
        {
            let reason = "A few levels share this id, which looks like a mistake in them.";
            return self.map(Column::Level, vec![path.clone()], reason);
        }
        let mut scopes = vec!["{key}".to_owned()];
        scopes.extend(
            fields
                .iter()
                .filter(|name| names::suggests(name, CHAPTERS) && !self.uses(&path(name)))
                .map(|name| template(&path(name))),
        );
        scopes.extend(enclosing_labels(each, levels));
        scopes.extend((files.len() > 1).then(|| "{file}".into()));
        if let Some((_, field)) = own.first().filter(|_| !is_whole_file) {
            let mut templates = scopes.iter().map(|scope| format!("{scope}/{}", template(field)));
            if let Some(id) = templates.find(|id| is_unique(id)) {
                self.id = Some((id, format!("`{field}` starts again in each group of levels.")));
                return;
            }
            self.doubts.push(format!(
                "`{field}` is missing or the same in some levels, so it is not used as the id"
            ));
        }
        let file_names = Vec::from_iter(files.iter().map(|own| &own.0));
        let (id, reason) = match each.steps().last() {
            _ if is_whole_file && repeats(&file_names) == 0 => {
                ("{file}", "Each file is one level.")
            }
            _ if is_whole_file => {
                ("{index}", "The files' names repeat, so they are numbered from 1.")
            }
            Some(Step::Values) if is_unique("{key}") => {
                ("{key}", "Each level has a key of its own.")
            }
            _ if files.len() > 1 => (
                "{file}/{index}",
                "No field tells the levels apart, so they are numbered in each file.",
            ),
            _ => ("{index}", "No field tells the levels apart, so they are numbered from 1."),
        };
        self.id = Some((id.into(), reason.into()));
    }
}

/// Templates for the id or name of what encloses the levels: the nearest alone, and then all.
fn enclosing_labels(each: &FieldPath, levels: &[Node<'_>]) -> Vec<String> {
    let (mut labels, mut node) = (Vec::new(), levels.first().copied());
    for count in (1..each.steps().len()).rev() {
        node = node.and_then(Node::parent);
        let (Some(object), [.., Step::Field(list), Step::Items]) = (node, &each.steps()[..count])
        else {
            continue;
        };
        let names = names_in(&[object]);
        let hints = [&["id", "number"][..], &["name", "title"], CHAPTERS];
        let mut fitting =
            hints.iter().flat_map(|own| names.iter().filter(|name| names::suggests(name, own)));
        let label = fitting.find(|name| object.field(name).is_some_and(|own| own.text().is_some()));
        labels.extend(
            label.map(|name| {
                format!("{{{}}}", FieldPath::default().then_field(list).then_field(name))
            }),
        );
    }
    let all = Vec::from_iter(labels.iter().rev().cloned()).join("/");
    labels.truncate(1);
    labels.extend((!all.is_empty()).then_some(all));
    labels
}

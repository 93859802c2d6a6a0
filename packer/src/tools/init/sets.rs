//! Sorts the files that have levels into sets, each of which would make one pack.

use super::{
    letters::spread,
    mapping::answers_of,
    names,
    order::Playlist,
    scan::{Tree, folder, shown, stem},
    survey::{Content, Site},
};
use crate::{
    files::{
        document::Step,
        inputs::{Input, natural_key},
        language::Language,
    },
    levels::sources::FileKind,
};
use foldhash::HashSet;
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

/// More files than this are given by their folder.
const MAX_LISTED: usize = 12;
/// How many levels the language and the mapping are worked out from.
pub(super) const SAMPLE_LEVELS: usize = 200;
const SAMPLE_FILES: usize = 4;

#[derive(Clone)]
pub(super) struct Member<'t> {
    pub path: &'t Path,
    pub site: Site,
}

/// Files of one kind and language, with their levels at the same path.
#[derive(Clone)]
pub(super) struct Set<'t> {
    pub kind: FileKind,
    pub members: Vec<Member<'t>>,
    /// With the reason for it.
    pub language: Option<(Language, &'static str)>,
    /// What a person should check of the files' order.
    pub order_doubt: Option<String>,
}

/// The `paths` and `ignore-files` that give a set's files.
pub(super) struct Paths {
    pub given: Vec<PathBuf>,
    pub ignored: Vec<PathBuf>,
    pub inputs: Vec<Input>,
}

impl<'t> Set<'t> {
    pub(super) fn site(&self) -> &Site {
        &self.members[0].site
    }

    pub(super) fn is_file_for_each_level(&self) -> bool {
        self.site().is_whole_file()
    }

    pub(super) fn level_count(&self) -> usize {
        self.members.iter().map(|own| own.site.count).sum()
    }

    /// Its one file, or the folder that holds all.
    pub(super) fn place(&self) -> &'t Path {
        let mut ancestors = self.members[0].path.ancestors();
        ancestors
            .find(|own| self.members.iter().all(|other| other.path.starts_with(own)))
            .unwrap_or(Path::new(""))
    }

    /// Its place, with the path to its levels.
    pub(super) fn name(&self) -> String {
        let (place, each) = (shown(self.place()), &self.site().each);
        if each.steps().iter().any(|own| matches!(own, Step::Field(_))) {
            format!("{place}, {each}")
        } else {
            place
        }
    }

    /// The answers of some levels from all over it.
    pub(super) fn sample_answers(&self, tree: &Tree) -> Vec<String> {
        let file_count = if self.is_file_for_each_level() { SAMPLE_LEVELS } else { SAMPLE_FILES };
        let members = spread(Vec::from_iter(&self.members), file_count);
        let answers = |member: &&Member<'_>| {
            let content = Content::read(&tree.root.join(member.path))?;
            let document = content.parse()?;
            let levels = spread(member.site.each.all(document.root()), SAMPLE_LEVELS);
            Some(answers_of(&levels)?.1.concat())
        };
        members.iter().filter_map(answers).flatten().collect()
    }

    /// Whether most of its files start with a level that one of `other` starts with.
    pub(super) fn repeats(&self, other: &Self) -> bool {
        repeats(&self.members, &other.members)
    }

    /// Parts what are several sets, such as the levels and a copy of them.
    pub(super) fn split(self, playlists: &[Playlist<'_>]) -> Vec<Self> {
        // Levels that the game lists together belong together, whatever the names suggest.
        if self.is_file_for_each_level() && playlists.iter().any(|own| own.cover(&self) == 1.0) {
            return vec![self];
        }
        let place = self.place();
        let mut children = Vec::<(&Path, Vec<Member<'t>>)>::new();
        for member in &self.members {
            let Some(child) = member.path.ancestors().find(|own| own.parent() == Some(place))
            else {
                return vec![self];
            };
            // The files of single levels stay together.
            let child =
                if child == member.path && self.is_file_for_each_level() { place } else { child };
            match children.iter_mut().rev().find(|own| own.0 == child) {
                Some(own) => own.1.push(member.clone()),
                None => children.push((child, vec![member.clone()])),
            }
        }
        let (mut groups, mut depths) = (BTreeMap::<_, Vec<Member<'t>>>::new(), BTreeMap::new());
        for (child, members) in children {
            let name = if child == place { "" } else { stem(child) };
            let is_folder = child != members[0].path;
            let is_apart = names::suggests(name, names::SIDE_LEVELS)
                || names::suggests(name, names::LEFTOVERS)
                || is_folder && place.as_os_str().is_empty() && !names::is_numbered(name);
            let mut depth = members[0].path.iter().count();
            // `World_1` follows `World_0`, even if only one of them has subfolders.
            if is_folder && names::is_numbered(name) {
                depth = *depths.entry(names::words(name)).or_insert(depth);
            }
            let mut key = (depth, is_apart.then_some(child));
            let is_sure = members.len() > 2 || !self.is_file_for_each_level();
            if is_sure && groups.get(&key).is_some_and(|earlier| repeats(&members, earlier)) {
                key.1 = Some(child);
            }
            groups.entry(key).or_default().extend(members);
        }
        if groups.len() == 1 {
            return vec![self];
        }
        let set = |members| Self {
            kind: self.kind,
            members,
            language: self.language.clone(),
            order_doubt: None,
        };
        groups.into_values().flat_map(|members| set(members).split(playlists)).collect()
    }

    /// Takes in the files beside its own that `is_like` them, so that a faulty level is reported
    /// and not left out.
    pub(super) fn adopt(&mut self, strays: &[&'t Path], is_like: impl Fn(&Path, &Site) -> bool) {
        let pattern = |path: &Path| names::without_digits(&shown(path));
        let patterns: HashSet<_> = self.members.iter().map(|own| pattern(own.path)).collect();
        let folders: HashSet<_> =
            self.members.iter().map(|own| (folder(own.path), own.path.extension())).collect();
        let site = Site { count: 1, first_words: Vec::new(), number: None, ..self.site().clone() };
        for &path in strays {
            let is_beside = folders.contains(&(folder(path), path.extension()))
                && self.is_file_for_each_level();
            if patterns.contains(&pattern(path)) || is_beside && is_like(path, &site) {
                self.members.push(Member { path, site: site.clone() });
            }
        }
        self.members.sort_by_cached_key(|own| natural_key(own.path));
    }

    pub(super) fn paths(&self, tree: &Tree) -> Paths {
        let place = self.place();
        let is_few = self.members.len() <= MAX_LISTED
            && (place.as_os_str().is_empty() || !self.is_file_for_each_level());
        if self.members.len() == 1 && !self.is_file_for_each_level()
            || is_few
            || self.kind == FileKind::Table
        {
            let given = Vec::from_iter(self.members.iter().map(|own| own.path.to_owned()));
            let names: HashSet<_> = given.iter().map(|own| stem(own)).collect();
            if names.len() == given.len() || self.kind == FileKind::Table {
                let inputs = given.iter().map(|own| tree.root.join(own).into()).collect();
                return Paths { given, ignored: Vec::new(), inputs };
            }
        }
        let is_alone = self.members.len() == 1;
        let place = if is_alone { folder(place) } else { place };
        let on_the_way: HashSet<_> =
            self.members.iter().flat_map(|own| own.path.ancestors()).collect();
        let others = tree.files.iter().chain(&tree.skipped).filter(|own| own.starts_with(place));
        let outermost =
            others.filter_map(|own| own.ancestors().filter(|own| !on_the_way.contains(own)).last());
        let mut ignored = Vec::from_iter(outermost.map(Path::to_owned));
        ignored.retain(|own| !crate::levels::sources::is_companion(own));
        ignored.extend(place.as_os_str().is_empty().then(|| "build".into()));
        ignored.sort();
        ignored.dedup();
        if is_alone && !ignored.is_empty() {
            let path = self.members[0].path;
            return Paths {
                given: vec![path.into()],
                ignored: Vec::new(),
                inputs: vec![tree.root.join(path).into()],
            };
        }
        let mut given = self.ordered_parts(place);
        let input = |(own, part): (&Member<'_>, &PathBuf)| Input {
            subfolder: folder(own.path.strip_prefix(part).unwrap_or(own.path)).into(),
            ..tree.root.join(own.path).into()
        };
        let inputs = self.members.iter().zip(&given).map(input).collect();
        given.dedup();
        Paths { given, ignored, inputs }
    }

    /// For each file, its outermost folder within `place` whose files are played in one run and in
    /// the order of their names, or else the file itself.
    fn ordered_parts(&self, place: &Path) -> Vec<PathBuf> {
        let mut entered: HashSet<_> = self.members[0].path.ancestors().collect();
        let mut mixed = HashSet::default();
        for pair in self.members.windows(2) {
            let (last, next) = (pair[0].path, pair[1].path);
            let goes_back = natural_key(next) < natural_key(last);
            mixed.extend(next.ancestors().filter(|&own| {
                if last.starts_with(own) { goes_back } else { !entered.insert(own) }
            }));
        }
        let part = |member: &Member<'_>| {
            let parts = member.path.ancestors();
            let whole = parts.take_while(|own| own.starts_with(place) && !mixed.contains(own));
            whole.last().unwrap_or(member.path).to_owned()
        };
        self.members.iter().map(part).collect()
    }
}

fn repeats(members: &[Member<'_>], others: &[Member<'_>]) -> bool {
    let firsts: HashSet<_> = others.iter().map(|own| &own.site.first_words).collect();
    2 * members.iter().filter(|own| firsts.contains(&own.site.first_words)).count() > members.len()
}

//! Puts the files of a set in the order in which the game plays them.

use super::{
    letters::{NEARLY_ALL, share},
    names,
    scan::{Tree, folder, shown, stem},
    sets::{Member, Set},
};
use crate::{
    diagnostics::wording::{counted, grouped},
    files::{inputs::has_extension, text_file},
};
use foldhash::{HashMap, HashSet};
use rayon::prelude::*;
use std::{collections::BTreeMap, path::Path};

const DIFFICULTIES: &[&str] =
    &["beginner", "easy", "normal", "medium", "intermediate", "hard", "advanced", "expert"];
const MAX_HOLDER_BYTES: u64 = 64 << 20;

/// Files of the levels' kind, as another file of the game lists them.
pub(super) struct Playlist<'t> {
    holder: &'t Path,
    files: Vec<&'t Path>,
}

impl Playlist<'_> {
    /// The part of the set's files that it has.
    pub(super) fn cover(&self, set: &Set<'_>) -> f64 {
        let listed: HashSet<_> = self.files.iter().collect();
        share(set.members.iter().map(|own| listed.contains(&own.path)))
    }

    fn within(&self, set: &Set<'_>) -> Self {
        let members: HashSet<_> = set.members.iter().map(|own| own.path).collect();
        let files = self.files.iter().copied().filter(|own| members.contains(own)).collect();
        Self { holder: self.holder, files }
    }
}

/// The lists in Unity's scenes, prefabs and assets, and in JSON beside level files without numbers.
pub(super) fn playlists<'t>(sets: &[Set<'t>], tree: &'t Tree) -> Vec<Playlist<'t>> {
    let read = |path: &Path| {
        text_file::read_up_to(MAX_HOLDER_BYTES, &tree.root.join(path).into(), None).ok()
    };
    let files: HashSet<_> = sets.iter().flat_map(|set| &set.members).map(|own| own.path).collect();
    // A set may yet adopt files that showed too little to count as levels.
    let kinds: HashSet<_> = files.iter().map(|own| own.extension()).collect();
    let folders: HashSet<_> = files.iter().map(|own| folder(own)).collect();
    let alike = tree.files.iter().map(|own| &**own).filter(|own| kinds.contains(&own.extension()));
    let with_guid = |path: &'t Path| {
        let meta = read(Path::new(&format!("{}.meta", shown(path))))?;
        Some((guid_in(&meta)?.to_owned(), path))
    };
    let by_guid: HashMap<_, _> = alike.clone().filter_map(with_guid).collect();
    let named = Vec::from_iter(
        alike.filter(|own| folders.contains(folder(own)) && !names::is_numbered(stem(own))),
    );
    let lists_in = |holder: &'t Path| {
        let lists = if has_extension(holder, &["json"]) {
            let is_near = |own: &Path| own.ancestors().take(3).any(|own| own == folder(holder));
            let near = named.iter().filter(|own| is_near(own)).map(|&own| (stem(own), own));
            let by_name: HashMap<_, _> = near.collect();
            let text = (by_name.len() > 1).then(|| read(holder))??;
            let listed = text.split('"').filter_map(|own| by_name.get(stem(Path::new(own))));
            let mut listed = Vec::from_iter(listed.copied());
            // An entry may have the name both as its id and in its path.
            listed.dedup();
            vec![listed]
        } else if has_extension(holder, &["unity", "prefab", "asset"]) && !by_guid.is_empty() {
            unity_lists(&read(holder)?, &by_guid)
        } else {
            return None;
        };
        Some(Vec::from_iter(lists.into_iter().map(|files| Playlist { holder, files })))
    };
    let holders = tree.files.par_iter().filter(|own| !files.contains(own.as_path()));
    holders.filter_map(|own| lists_in(own)).flatten().filter(|own| own.files.len() > 1).collect()
}

fn guid_in(text: &str) -> Option<&str> {
    text.split_once("guid: ")?.1.split(|own: char| !own.is_ascii_hexdigit()).next()
}

/// The level files that lists link to. Lists of one name are joined, as those of chapters are.
fn unity_lists<'t>(text: &str, by_guid: &HashMap<String, &'t Path>) -> Vec<Vec<&'t Path>> {
    let (mut lists, mut name) = (BTreeMap::<_, Vec<_>>::new(), "");
    for line in text.lines() {
        // Buttons that each link to one level, and a prefab's overrides, are saved in any order.
        // So are the bare GUIDs in editors' caches.
        let is_in_list = (line.starts_with("  -") || line.starts_with("    "))
            && line.contains("{fileID:")
            && !line.contains("objectReference:");
        if line.ends_with(':') {
            name = line.trim();
        } else if is_in_list && let Some(&file) = guid_in(line).and_then(|own| by_guid.get(own)) {
            lists.entry(name).or_default().push(file);
        }
    }
    lists.into_values().collect()
}

/// Sorts the set's files, which are in the order of their names, and says what to check of that.
pub(super) fn arrange(set: &mut Set<'_>, playlists: &[Playlist<'_>]) -> Option<String> {
    let place = set.place();
    let name = |member: &Member<'_>| {
        let below = member.path.strip_prefix(place).ok().and_then(|own| own.iter().next());
        stem(Path::new(below.unwrap_or_default())).to_owned()
    };
    // In `2_easy`, the number comes first.
    let difficulty = |member: &Member<'_>| {
        let name = name(member);
        let start = name.split(|own: char| own.is_ascii_digit()).next()?;
        DIFFICULTIES.iter().position(|own| names::suggests(start, &[own]))
    };
    let is_numbered = |member: &Member<'_>| names::is_numbered(&name(member));
    let numbers: HashSet<_> = set.members.iter().filter_map(|own| own.site.number).collect();
    let fitting = playlists.iter().filter(|own| own.cover(set) > NEARLY_ALL);
    let closest = fitting
        .map(|own| own.within(set))
        .min_by_key(|own| own.files.len().abs_diff(set.members.len()));
    if set.members.len() == 1 {
        None
    } else if let Some(playlist) = closest {
        follow(&playlist, &mut set.members)
    } else if numbers.len() == set.members.len() && !set.members.iter().all(is_numbered) {
        set.members.sort_by_key(|own| own.site.number);
        None
    } else {
        set.members.sort_by_cached_key(difficulty);
        let is_told = set.members.iter().all(|own| is_numbered(own) || difficulty(own).is_some());
        let doubt = "nothing tells the order of play, so the files go by name; for another order, list them in `paths`";
        (!is_told).then(|| doubt.into())
    }
}

fn follow(playlist: &Playlist<'_>, members: &mut [Member<'_>]) -> Option<String> {
    let (holder, files) = (shown(playlist.holder), &playlist.files);
    if members.iter().map(|own| own.path).eq(files.iter().copied()) {
        return None;
    }
    let places: HashMap<_, _> =
        files.iter().enumerate().rev().map(|(at, &own)| (own, at)).collect();
    members.sort_by_key(|own| places.get(own.path).copied().unwrap_or(usize::MAX));
    let mut doubt = format!("the order of play is taken from a list in {holder}");
    if files.len() != members.len() || places.len() != members.len() {
        doubt += &format!(
            "; its length is {}, but each of the {} is packed once, and any that it lacks come last",
            grouped(files.len()),
            counted(members.len(), "file")
        );
    }
    Some(doubt)
}

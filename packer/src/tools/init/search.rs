//! Looks at every file, and gives the sets of levels and what else it saw.

use super::{
    language,
    mapping::names_in,
    order,
    scan::Tree,
    sets::{Member, Set},
    string_files::is_translation,
    survey::{self, Content, Site},
    unread::{self, Unread},
};
use crate::{files::language::Language, levels::sources::FileKind};
use foldhash::{HashMap, HashSet};
use rayon::prelude::*;
use std::path::Path;

pub(super) struct Search<'t> {
    pub sets: Vec<Set<'t>>,
    /// The files that are in no set, each with what it seems to be.
    pub others: Vec<(&'t Path, Option<Unread>)>,
}

/// A file's kind, its levels, and the names of its outermost fields.
type Seen = (FileKind, Vec<Site>, Vec<String>);

fn look_at(path: &Path) -> Option<Seen> {
    let content = Content::read(path)?;
    let document = content.parse()?;
    let names = names_in(&[document.root()]).into_iter().map(String::from).collect();
    Some((content.kind, survey::sites(&document, content.kind), names))
}

/// `given` is the language for levels whose file names none.
pub(super) fn search<'t>(tree: &'t Tree, given: Option<&Language>) -> Search<'t> {
    let (translations, files): (Vec<_>, Vec<_>) =
        tree.files.iter().map(|own| &**own).partition(|own| is_translation(own));
    let seen: Vec<_> =
        files.par_iter().map(|path| (*path, look_at(&tree.root.join(path)))).collect();
    let mut sets = Vec::<Set<'t>>::new();
    let (mut strays, mut fields) = (Vec::new(), HashMap::default());
    for (path, seen) in seen {
        let (kind, sites, names) = seen.unwrap_or((FileKind::Table, Vec::new(), Vec::new()));
        if sites.is_empty() {
            strays.push(path);
            fields.insert(path, names);
        }
        for site in sites {
            let language = language_of(path, &site, given);
            let language_or_script = |language: &Option<(Language, _)>, site: &Site| {
                let script = || language::script(&site.first_words);
                language.as_ref().map(|own| own.0.clone()).ok_or_else(script)
            };
            let own = language_or_script(&language, &site);
            let home = sets.iter_mut().find(|set| {
                set.kind == kind
                    && set.site().is_like(&site)
                    && language_or_script(&set.language, set.site()) == own
            });
            let member = Member { path, site };
            match home {
                Some(set) => set.members.push(member),
                None => sets.push(Set { kind, members: vec![member], language, order_doubt: None }),
            }
        }
    }
    let playlists = order::playlists(&sets, tree);
    let mut sets = Vec::from_iter(sets.into_iter().flat_map(|set| set.split(&playlists)));
    for set in &mut sets {
        set.adopt(&strays, |path, site| site.has_answers_in(&fields[path]));
        set.order_doubt = order::arrange(set, &playlists);
        let taken: HashSet<_> = set.members.iter().map(|own| own.path).collect();
        strays.retain(|path| !taken.contains(path));
    }
    let mut others: Vec<_> =
        strays.into_par_iter().map(|path| (path, unread::examine(path, tree))).collect();
    others.extend(translations.into_iter().map(|path| (path, None)));
    Search { sets, others }
}

fn language_of(
    path: &Path,
    site: &Site,
    given: Option<&Language>,
) -> Option<(Language, &'static str)> {
    let script = language::script(&site.first_words);
    let named = [
        (site.language.clone(), "The file names its language."),
        (language::in_path(path, site.is_whole_file()), "The path names the language."),
        (given.cloned(), "As given with --language."),
    ];
    let mut named = named.into_iter().filter_map(|(own, reason)| Some((own?, reason)));
    named.find(|(own, _)| language::suits(own, script))
}

//! Writes a `levelpack.toml` for a game that has none. This is the only part of Levelpack that guesses.
//!
//! `scan` lists the files. `search` asks `survey` where each has levels, and sorts them into
//! `sets`, whose files `order` arranges. For each set, `mapping` works out which field is which,
//! and `proof` tries that with the checks of a build. `config` writes it down.

mod config;
mod language;
mod letters;
mod mapping;
mod names;
mod order;
mod packs;
mod proof;
mod scan;
mod search;
mod sets;
mod string_files;
mod string_settings;
mod strings;
mod summary;
mod survey;
mod tables;
mod unread;

pub use summary::Summary;

use crate::{
    diagnostics::{
        checks::UNAPPLIED_FORMAT,
        wording::{counted, listed},
    },
    files::{inputs::has_extension, language::Language},
    levels::sources::SOURCE_CODE,
};
use config::{Table, comment, quoted};
use packs::Pack;
use scan::{Tree, folder, shown};
use std::{collections::BTreeMap, path::Path};
use unread::Unread;

/// What a game's folder was found to hold.
pub struct Proposal {
    /// The text of `levelpack.toml`, unless there is nothing to put in it.
    pub config: Option<String>,
    pub summary: Summary,
    /// Whether there are levels whose language nothing tells.
    pub lacks_language: bool,
}

/// Looks through the game in `root`. `language` is for levels whose files name none.
pub fn propose(root: &Path, language: Option<&Language>) -> Proposal {
    let (tree, mut summary) = (Tree::scan(root), Summary::default());
    let search::Search { sets, others } = search::search(&tree, language);
    let is_list = |own: &&(_, Option<Unread>)| matches!(own.1, Some(Unread::WordList));
    let word_lists = Vec::from_iter(others.iter().filter(is_list).map(|own| own.0));
    let has_unread_data = others.iter().any(|(path, unread)| {
        matches!(unread, Some(Unread::Levels(_)))
            && is_named_for_levels(path)
            && !has_extension(path, SOURCE_CODE)
    });
    let (packs, lacks_language) =
        packs::choose(sets, has_unread_data, &word_lists, &tree, &mut summary);
    let rest = Vec::from_iter(others.iter().filter(|own| own.1.is_none()).map(|own| own.0));
    let strings = strings::find(&rest, &tree, language, &mut summary);
    report_unread(&others, packs.iter().all(|own| own.is_switched_off), &tree, &mut summary);
    if packs.is_empty() && strings.is_some() && !lacks_language {
        let question = "no levels were found that can be read, so a build will have only strings";
        summary.unsettled.push(question.into());
    }
    if !tree.skipped.is_empty() {
        let folders = listed(tree.skipped.iter().map(|own| shown(own)), 4);
        summary.passed_over.push(format!("{folders}: not searched, as generated or downloaded"));
    }
    let has_content = !packs.is_empty() || strings.is_some() && !lacks_language;
    Proposal {
        config: has_content.then(|| text(&packs, strings.as_ref(), &tree)),
        summary,
        lacks_language,
    }
}

fn is_named_for_levels(path: &Path) -> bool {
    let name = scan::stem(path);
    names::suggests(name, names::LEVELS) && !names::suggests(name, &["generate", "generator"])
}

/// Several files of a folder that are unread for one reason get one line.
fn report_unread(
    others: &[(&Path, Option<Unread>)],
    has_no_levels: bool,
    tree: &Tree,
    summary: &mut Summary,
) {
    let mut groups = BTreeMap::<_, Vec<&Path>>::new();
    for (path, unread) in others {
        let (place, reason) = match unread {
            Some(Unread::Faulty(fault)) => {
                let advice = "if the file has levels, correct it and run `init` again";
                summary.unsettled.push(format!("{}; {advice}", tree.describe(fault)));
                continue;
            }
            Some(Unread::Levels(reason)) => (folder(path), *reason),
            Some(Unread::LinkedAsset) if has_no_levels => (
                Path::new(""),
                "assets that are linked by GUID are not read; export the levels as JSON from an editor script",
            ),
            Some(Unread::WordList) => (folder(path), "a list of words, with no levels"),
            _ => continue,
        };
        // The files that were taken may be a draft of these.
        let is_rival = !has_no_levels
            && matches!(unread, Some(Unread::Levels(_)))
            && is_named_for_levels(path);
        groups.entry((reason, place, is_rival)).or_default().push(path);
    }
    for ((reason, _, is_rival), paths) in groups {
        let more = if paths.len() > 1 {
            format!(" and {}", counted(paths.len() - 1, "other file"))
        } else {
            String::new()
        };
        let (lines, doubt) = match is_rival {
            true => (&mut summary.unsettled, "the game may play other levels than those taken: "),
            false => (&mut summary.passed_over, ""),
        };
        lines.push(format!("{}{more}: {doubt}{reason}", shown(paths[0])));
    }
}

fn text(packs: &[Pack], strings: Option<&strings::Found>, tree: &Tree) -> String {
    let mut text =
        comment("Written by `levelpack init`. Each comment gives the reason for a guess.");
    // Without these, a build would read the folders of the usual names.
    if packs.iter().all(|own| own.is_switched_off) {
        text +=
            &(comment("Delete the next line when you add a `[[levels]]` table, or switch one on.")
                + "levels = []\n");
    }
    let mut written = Vec::new();
    for pack in packs {
        text.push('\n');
        text.extend(pack.remarks.iter().map(|own| comment(own)));
        match pack.is_switched_off {
            true => text.extend(pack.table.text(&[]).lines().map(|line| format!("# {line}\n"))),
            false => {
                text += &pack.table.text(&written);
                written.push(&pack.table);
            }
        }
    }
    if let Some(strings) = strings {
        text += &format!("\n{}", strings.table.text(&[]));
    } else if tree.root.join("strings").is_dir() {
        text += &format!("\n[strings]\n{}paths = []\n", comment("Nothing in strings/ compiles."));
    }
    let reuses_tiles = packs.iter().any(|own| own.reuses_tiles && !own.is_switched_off);
    let has_formats = strings.is_some_and(|own| own.has_formats);
    let mut checks = Table::new("[checks]");
    if reuses_tiles {
        checks.set(
            "tile-reuse",
            quoted("allow"),
            "Most levels have words that use a tile twice, as in a Spelling Bee.",
        );
    }
    if has_formats {
        checks.set(
            UNAPPLIED_FORMAT.name(),
            quoted("warn"),
            "The game must format these dates and amounts itself, and pass them as text.",
        );
    }
    if reuses_tiles || has_formats {
        text += &format!("\n{}", checks.text(&[]));
    }
    text
}

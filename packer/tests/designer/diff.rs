use crate::{
    generate::{make, plan, sample_words},
    support::Sandbox,
};
use levelpack::internals::{
    diagnostics::Diagnostics,
    levels::{self, Codec, LevelData, LevelSet},
    tools::diff::{self, PackDiff},
};
use levelpack_runtime::pack_format::TileIndices;
use proptest::prelude::*;
use std::{fs, sync::LazyLock};

const HEADER: &str = "level,letters,width,height,word,direction,x,y\n";
const GOLD: &str = "1,GLOD,4,3,GOLD,h,0,0\n1,GLOD,4,3,GOD,v,0,0\n1,GLOD,4,3,OLD,,,\n";
const STAR: &str = "2,RATS,4,3,STAR,h,0,0\n2,RATS,4,3,SAT,v,0,0\n";
const LAMP: &str = "3,PALM,4,3,LAMP,h,0,0\n3,PALM,4,3,LAP,v,0,0\n";

static SET: LazyLock<LevelSet> =
    LazyLock::new(|| make(&sample_words("en"), "en", &plan(40)).0.unwrap());

fn pack(sandbox: &Sandbox, name: &str, levels: &[LevelData], codec: Codec) {
    let set = LevelSet { levels: levels.to_vec(), ..SET.clone() };
    sandbox.write(name, levels::encode(&set, codec).unwrap());
}

fn packed(old: &str, new: &str) -> Sandbox {
    let sandbox = Sandbox::with(&[("a/en.csv", old), ("b/en.csv", new)]);
    sandbox.run(&["pack", "a", "-o", "old"], 0);
    sandbox.run(&["pack", "b", "-o", "new"], 0);
    sandbox
}

/// What `diff` prints when GOLD and STAR become `rows`.
#[track_caller]
fn update(rows: &[&str], status: i32) -> String {
    packed(&[HEADER, GOLD, STAR].concat(), &(HEADER.to_owned() + &rows.concat()))
        .run(&["diff", "old", "new"], status)
}

#[track_caller]
pub fn assert_has(printed: &str, lines: &[&str]) {
    assert!(lines.iter().all(|line| printed.contains(line)), "{printed}");
}

#[track_caller]
pub fn assert_one_error(printed: &str, lines: &[&str]) {
    assert_has(printed, lines);
    assert_eq!(printed.matches("error[").count(), 1, "{printed}");
}

#[test]
fn harmless_updates_pass_and_are_listed() {
    assert_eq!(update(&[GOLD, STAR], 0), "1 pack unchanged\n");
    assert_eq!(update(&[GOLD, STAR, LAMP], 0), "en.lpak: 1 added (3 levels now)\n  added     3\n");
    assert_has(
        &update(&[&GOLD.replace(",OLD", ",LOG"), STAR], 0),
        &["edited    1: bonus words -OLD +LOG\n"],
    );
    assert_has(&update(&[&GOLD.replace("GLOD", "DGOL"), STAR], 0), &["edited    1: wheel order\n"]);
    assert_has(
        &update(&[&GOLD.replace("GLOD", "GLODX"), STAR], 0),
        &["edited    1: wheel tiles\n"],
    );
    let bonus_words_swapped =
        packed("level,words,bonus\n1,GOLD,OLD LOG\n", "level,words,bonus\n1,GOLD,LOG OLD\n");
    assert_has(
        &bonus_words_swapped.run(&["diff", "old", "new"], 0),
        &["edited    1: word order\n"],
    );
}

#[test]
fn an_answer_must_keep_its_index() {
    let rows: Vec<_> = GOLD.split_inclusive('\n').collect();
    let (gold, god, old, log) = (rows[0], rows[1], rows[2], "1,GLOD,4,3,LOG,,,\n");
    assert_has(
        &update(&[god, gold, old, STAR], 1),
        &["reordered 1: answer indices; word order\n", "error[reordered-answers]"],
    );
    assert_has(
        &update(&[gold, log, god, old, STAR], 1),
        &["reordered 1: bonus words +LOG; answer indices\n", "error[reordered-answers]"],
    );
    assert_has(&update(&[gold, god, log, old, STAR], 0), &["1 edited"]);

    let bonus_word_removed =
        packed(&[HEADER, old, gold, god].concat(), &[HEADER, gold, god].concat());
    bonus_word_removed.run(&["diff", "old", "new"], 1);
    bonus_word_removed.run(&["diff", "old", "new", "--allow", "reordered-answers"], 0);
}

#[test]
fn a_word_that_lies_in_the_grid_twice_keeps_both_indices() {
    let mut level = SET.levels[0].clone();
    let mut twin = *level.placed_words().next().unwrap();
    twin.y += level.height;
    level.height *= 2;
    level.words.push(twin);
    let first = level.words.iter().position(|word| word.tiles == twin.tiles);
    let mut swapped = level.clone();
    swapped.words.swap(first.unwrap(), level.words.len() - 1);
    let (diff, failed) = compare(&[level], &[swapped], Codec::default());
    assert!(failed && diff.reordered.len() == 1, "{diff:?}");
}

#[test]
fn an_accept_lets_one_level_of_one_pack_pass() {
    let old = "level,words\n1,CAT\nété:1/2,DOG\n";
    let new = "level,words\n1,COT\nété:1/2,DIG\n";
    let sandbox = Sandbox::with(&[]);
    for (side, levels) in [("old", old), ("new", new)] {
        for name in ["en.csv", "pt_BR.csv", "daily/en.csv"] {
            sandbox.write(&format!("levels/{name}"), levels);
        }
        sandbox.run(&["build", "-o", side], 0);
    }
    let run = |accepts: &[&str], status| {
        let flags = accepts.iter().flat_map(|accept| ["--accept", accept]);
        let arguments: Vec<_> = ["diff", "old", "new"].into_iter().chain(flags).collect();
        sandbox.run(&arguments, status)
    };
    let all = [
        "en:1",
        "en:été:1/2",
        "pt_br:1",
        "pt-BR:e\u{301}te\u{301}:1/2",
        "daily/en:1",
        "Daily\\en:été:1/2",
    ];
    let printed = run(&all, 0);
    assert_has(&printed, &["en.lpak: 2 changed, 2 accepted", "accepted  1\n"]);
    assert!(!printed.contains("warning"), "{printed}");
    for left_out in 0..all.len() {
        let mut others = all.to_vec();
        others.remove(left_out);
        assert_one_error(&run(&others, 1), &["error[changed-level]"]);
    }
    assert_has(&run(&[], 1), &["--accept daily/en:ID", "--accept pt-BR:ID"]);
    for malformed in ["daily/", "en:", ":1", "daily/:1"] {
        assert_has(&run(&[malformed], 2), &["as in en:7"]);
    }
}

#[test]
fn an_accepted_removal_does_not_cover_the_levels_that_it_moves() {
    let sandbox = packed(&[HEADER, GOLD, STAR].concat(), &[HEADER, STAR].concat());
    let printed = sandbox.run(&["diff", "old", "new", "--accept", "en:1"], 1);
    assert_one_error(&printed, &["error[moved-level]"]);
    sandbox.run(&["diff", "old", "new", "--accept=en:1", "--accept=en:2"], 0);
}

#[test]
fn an_accept_that_matches_nothing_is_reported() {
    let sandbox = packed(&[HEADER, GOLD].concat(), &[HEADER, GOLD, STAR].concat());
    for accept in ["en:1", "en:2", "en:9", "de:1", "daily/en:1"] {
        let printed = sandbox.run(&["diff", "old", "new", "--accept", accept], 0);
        assert_has(&printed, &[&format!("warning[unused-accept]: --accept {accept} ")]);
    }
}

#[test]
fn attributes_are_compared_by_name() {
    let old = "level,words,coins,theme\n1,GOLD,5,sea\n2,STAR,5,sky\n";
    let new = "level,words,boss,theme,coins\n1,GOLD,,sea,5\n2,STAR,yes,sky,9\n";
    let printed = packed(old, new).run(&["diff", "old", "new"], 0);
    assert_eq!(
        printed,
        "en.lpak: 1 edited (2 levels now)\n  edited    2: attributes boss, coins\n"
    );

    let sandbox = Sandbox::with(&[
        ("a/en.csv", "level,word,clue\n1,GOLD,Au\n1,OLD,Aged\n"),
        ("b/en.csv", "level,word,clue\n1,GOLD,Au\n1,OLD,Worn\n"),
    ]);
    sandbox.run(&["pack", "a", "-o", "old", "--word-column", "clue"], 0);
    sandbox.run(&["pack", "b", "-o", "new", "--word-column", "clue"], 0);
    assert_has(&sandbox.run(&["diff", "old", "new"], 0), &["edited    1: attributes clue\n"]);
}

#[test]
fn what_breaks_saved_progress_fails() {
    assert_has(&update(&[GOLD], 1), &["removed   2\n", "error[removed-level]"]);
    let inserted = [
        "moved     1 to 2 (2 levels): 1 place later",
        "added     3: in front of old levels",
        "error[moved-level]",
    ];
    assert_has(&update(&[LAMP, GOLD, STAR], 1), &inserted);
    let other_answer = ["changed   2: answers -SAT +TAR; grid\n", "error[changed-level]"];
    assert_has(&update(&[GOLD, &STAR.replace("SAT,v,0", "TAR,v,1")], 1), &other_answer);
    assert_has(
        &update(&[&GOLD.replace("GOD,v,0,0", "GOD,v,0,0\n1,GLOD,4,3,DOG,v,3,0"), STAR], 1),
        &["answers +DOG"],
    );
    assert_has(&update(&[GOLD, &STAR.replace("4,3", "5,3")], 1), &["changed   2: grid\n"]);
    let demoted = packed("level,words,bonus\n1,GOLD OLD,\n", "level,words,bonus\n1,GOLD,OLD\n");
    assert_has(&demoted.run(&["diff", "old", "new"], 1), &["changed   1: answers -OLD\n"]);
}

#[test]
fn levels_that_were_numbered_anew_are_recognised() {
    let renumbered =
        |rows: &str, id| rows.lines().map(|row| format!("{id}{}\n", &row[1..])).collect::<String>();
    let printed = update(&[GOLD, &renumbered(LAMP, 2), &renumbered(STAR, 3)], 1);
    assert_has(
        &printed,
        &["changed   2: answers -SAT -STAR +LAMP +LAP; grid; wheel tiles\n", "added     3\n"],
    );
    assert_has(&update(&[&renumbered(STAR, 1)], 1), &["changed   1: holds what was level 2\n"]);
}

#[test]
fn a_game_that_saves_ids_may_allow_moves() {
    let sandbox = packed(&[HEADER, GOLD, STAR].concat(), &[HEADER, STAR, GOLD].concat());
    assert_has(&sandbox.run(&["diff", "old", "new", "--allow", "moved-level"], 0), &["2 moved"]);
}

#[test]
fn folders_are_paired_by_path() {
    let sandbox = Sandbox::with(&[("new/en.lcat", "not a pack")]);
    for name in
        ["old/en.lpak", "old/daily/en.lpak", "new/en.lpak", "new/daily/en.lpak", "new/de.lpak"]
    {
        pack(
            &sandbox,
            name,
            &SET.levels[..if name.contains("daily") { 2 } else { 9 }],
            Codec::default(),
        );
    }
    assert_eq!(
        sandbox.run(&["diff", "old", "new"], 0),
        "de.lpak: new, with 9 levels\n2 packs unchanged\n"
    );
    assert_has(
        &sandbox.run(&["diff", "new", "old"], 1),
        &["de.lpak: gone, with 9 levels", "error[removed-pack]"],
    );
    sandbox.run(&["diff", "old/en.lpak", "new"], 0);
    sandbox.run(&["diff", "old/daily", "new/de.lpak"], 1);
    sandbox.run(&["diff", "old/daily/en.lpak", "new/de.lpak"], 0);
}

#[test]
fn a_missing_or_damaged_build_never_passes() {
    let sandbox = packed(&[HEADER, GOLD].concat(), &[HEADER, GOLD].concat());
    for paths in
        [["typo", "new"], ["old", "typo"], ["a", "new"], ["old", "b"], ["a/en.csv", "b/en.csv"]]
    {
        let printed = sandbox.run(&["diff", paths[0], paths[1]], 1);
        assert!(printed.contains("error[") && !printed.contains("with 1 level"), "{printed}");
    }
    let mut bytes = fs::read(sandbox.path("new/en.lpak")).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    sandbox.write("new/en.lpak", bytes);
    assert_has(&sandbox.run(&["diff", "old", "new"], 1), &["error[bad-pack]"]);
}

#[test]
fn a_large_change_is_short_until_all_is_asked_for() {
    let sandbox = Sandbox::with(&[]);
    let mut rewritten = SET.levels.clone();
    rewritten.iter_mut().for_each(|level| level.width += 1);
    for name in 'a'..='j' {
        pack(&sandbox, &format!("old/{name}/en.lpak"), &SET.levels, Codec::default());
        pack(&sandbox, &format!("new/{name}/en.lpak"), &rewritten, Codec::default());
    }
    let short = sandbox.run(&["diff", "old", "new"], 1);
    assert!(short.lines().count() < 45);
    assert_has(&short, &["j/en.lpak: 40 changed", "... and 35 more", "--all"]);
    assert_eq!(sandbox.run(&["diff", "old", "new", "--all"], 1).matches(": grid\n").count(), 400);
    let json = sandbox.run(&["diff", "old", "new", "--json", "--allow", "changed-level"], 0);
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!(
        (&json[9]["changed"][39]["id"], &json[9]["changed"][39]["grid"]),
        (&"40".into(), &true.into())
    );
}

/// The same puzzle, with its wheel in reverse.
fn with_reversed_wheel(level: &LevelData) -> LevelData {
    let mut other = level.clone();
    other.wheel.reverse();
    for word in &mut other.words {
        let mut places =
            level.tiles(word.tiles).map(|tile| other.wheel.iter().position(|other| other == tile));
        word.tiles = places
            .try_fold(TileIndices::default(), |indices, place| indices.pushed(place? as u8))
            .unwrap();
    }
    other
}

fn compare(old: &[LevelData], new: &[LevelData], codec: Codec) -> (PackDiff, bool) {
    let (sandbox, mut found) = (Sandbox::with(&[]), Diagnostics::default());
    pack(&sandbox, "old.lpak", old, Codec::default());
    pack(&sandbox, "new.lpak", new, codec);
    let mut packs =
        diff::compare(&sandbox.path("old.lpak"), &sandbox.path("new.lpak"), &[], &mut found);
    (packs.remove(0), found.has_errors())
}

proptest! {
    #![proptest_config(crate::seeded(64))]

    #[test]
    fn it_passes_exactly_when_the_old_levels_still_come_first(
        kept in prop::sample::subsequence((0..8).collect::<Vec<usize>>(), 4..=8),
        swap in prop::option::weighted(0.3, (0..4usize, 0..4usize)),
        rewritten in prop::option::weighted(0.3, 0..4usize),
        codec in prop::sample::select(Codec::ALL.to_vec()),
    ) {
        let mut order = kept;
        swap.inspect(|&(a, b)| order.swap(a, b));
        let mut new: Vec<_> = order.iter().map(|&index| with_reversed_wheel(&SET.levels[index])).collect();
        if let Some(at) = rewritten {
            new[at] = LevelData { id: new[at].id.clone(), ..SET.levels[20].clone() };
        }
        let (diff, failed) = compare(&SET.levels[..4], &new, codec);
        prop_assert_eq!(failed, order[..4] != [0, 1, 2, 3] || rewritten.is_some());
        prop_assert_eq!(failed, diff.breaks_progress());
        prop_assert_eq!(diff.added.len(), order.iter().filter(|&&index| index >= 4).count());
        prop_assert_eq!(diff.removed.len(), (0..4).filter(|index| !order.contains(index)).count());
        prop_assert_eq!(diff.moved.len(), order.iter().zip(0..).filter(|&(&index, at)| index < 4 && index != at).count());
        prop_assert_eq!(diff.changed.len(), rewritten.iter().filter(|&&at| order[at] < 4).count());
    }
}

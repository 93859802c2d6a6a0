//! Which files `init` takes, in which sets and in which order.

use super::{CAT, DOG, SUN, init_and_build, levels_of};
use crate::support::Sandbox;

#[test]
fn numbered_folders_are_one_set_at_any_depth() {
    let sandbox = Sandbox::with(&[]);
    for (folder, wheels) in [
        ("g/Land_0", ["CAT", "DOG", "PIN"]),
        ("g/Land_1/Part_0", ["SUN", "TEN", "RAT"]),
        ("g/Land_1 1/Part_0", ["SUN", "TEN", "RAT"]),
    ] {
        for (wheel, number) in wheels.iter().zip(1..) {
            let reversed = String::from_iter(wheel.chars().rev());
            let json = format!(r#"{{"letters":"{wheel}","answers":["{wheel}","{reversed}"]}}"#);
            sandbox.write(&format!("{folder}/{number}.json"), json);
        }
    }
    let (printed, rows) = init_and_build(&sandbox, "en");
    assert!(printed.contains("g: 6 levels, for en.lpak"), "{printed}");
    assert!(printed.contains("g/Land_1 1/Part_0: 3 levels") && printed.contains("plays them too"));
    assert!(rows.starts_with("Land_0/1,") && rows.contains("Land_1/Part_0/3,"), "{rows}");
}

#[test]
fn json_needs_no_extension_if_it_is_numbered() {
    let sandbox = Sandbox::with(&[
        ("levels/1", r#"{"letters":"TAC","answers":["CAT","ACT"]}"#),
        ("levels/2", r#"{"letters":"GDO","answers":["DOG","GOD"]}"#),
    ]);
    assert!(init_and_build(&sandbox, "en").1.ends_with("2,GDO,0,0,GOD,none,,"));
}

#[test]
fn levels_that_are_not_read_are_named() {
    let sandbox = Sandbox::with(&[
        ("data/levels/1", r#"{"across":[412,77]}"#),
        ("data/levels/2", r#"{"across":[9,1020]}"#),
        ("src/puzzles.ts", r#"export const all = [{ words: "STONE|TONE|NOTE|NET" }];"#),
        ("locales/en.json", r#"{"play":"Play"}"#),
    ]);
    let printed = sandbox.run(&["init"], 0);
    for line in [
        "data/levels/1 and 1 other file: this seems to hold levels",
        "src/puzzles.ts: this source code",
        "a build will have only strings",
    ] {
        assert!(printed.contains(line), "{printed}");
    }
}

#[test]
fn settings_are_not_taken_for_levels() {
    let sandbox = Sandbox::with(&[
        ("shapes.json", &format!("[{}]", [r#"{"wordBox":{"min":[0],"max":[2]}}"#; 3].join(","))),
        ("app.yml", "targets:\n  state: 1\n  start: 2\n"),
        (
            "menu.json",
            r#"{"useMusic":{"title":"Use music"},"showHints":{"title":"Show hints"},"playAgain":{"title":"Play again"}}"#,
        ),
    ]);
    assert!(sandbox.run(&["init", "--language", "en"], 1).contains("no levels or strings"));
}

#[test]
fn files_that_need_different_mappings_are_different_sets() {
    let plans = r#"[{"letters":"NUS","choices":["SUN","US"]}]"#;
    let (printed, levels) =
        levels_of(&[("d/game.json", &format!("[{CAT},{DOG}]")), ("d/plans.json", plans)]);
    assert_eq!(levels, "1:TAC 2:GDO");
    assert!(printed.contains("d/plans.json: 1 level, for plans/en.lpak"), "{printed}");
}

#[test]
fn by_products_are_not_taken_in_place_of_levels_that_are_not_read() {
    let sandbox = Sandbox::with(&[
        ("report.json", &format!("[{CAT}]")),
        ("wordlist.json", r#"{"TAC":["CAT","ACT"],"GDO":["DOG","GOD"],"NUS":["SUN","US"]}"#),
        ("levels.txt", "ENOTS|STONE,TONE,NOTE,NET\n"),
    ]);
    assert!(sandbox.run(&["init", "--language", "en"], 1).contains("levels.txt: this seems"));
}

#[test]
fn files_are_put_in_the_order_of_play() {
    let numbered = |level: &str, id: u8| level.replace('{', &format!(r#"{{"id":{id},"#));
    let (cat, dog) = (numbered(CAT, 2), numbered(DOG, 1));
    assert_eq!(levels_of(&[("l/cat.json", &cat), ("l/dog.json", &dog)]).1, "1:GDO 2:TAC");

    let by_difficulty = [("l/easy/1.json", CAT), ("l/hard/1.json", DOG), ("l/medium/1.json", SUN)];
    assert_eq!(levels_of(&by_difficulty).1, "1:TAC 2:NUS 3:GDO");

    let index = ("l/index.json", r#"["l/dog.json","l/cat.json"]"#);
    assert_eq!(levels_of(&[("l/cat.json", CAT), ("l/dog.json", DOG), index]).1, "dog:GDO cat:TAC");

    let (printed, _) = levels_of(&[("l/cat.json", CAT), ("l/dog.json", DOG)]);
    assert!(printed.contains("nothing tells the order of play"), "{printed}");
    let (printed, _) = levels_of(&[("a.json", &format!("[{cat},{dog}]"))]);
    assert!(printed.contains("`id` 2 comes before 1"), "{printed}");
}

#[test]
fn a_list_in_a_unity_scene_gives_the_order() {
    let link = |guid| format!("  - {{fileID: 4900000, guid: {guid}, type: 3}}\n");
    let scene =
        format!("MonoBehaviour:\n  rounds:\n{}", ["c3", "d4", "a1", "b2"].map(link).concat());
    let (printed, levels) = levels_of(&[
        ("Assets/L/1.json", CAT),
        ("Assets/L/1.json.meta", "guid: a1\n"),
        ("Assets/L/2.json", DOG),
        ("Assets/L/2.json.meta", "guid: b2\n"),
        ("Assets/L/4.json", r#"{"letters":"NEH","words":["HEN"]}"#),
        ("Assets/L/4.json.meta", "guid: d4\n"),
        ("Assets/L/extra/3.json", SUN),
        ("Assets/L/extra/3.json.meta", "guid: c3\n"),
        (
            "Assets/Cache.asset",
            "MonoBehaviour:\n  all:\n  - guid: b2\n  - guid: a1\n  - guid: c3\n",
        ),
        ("Assets/Play.unity", &scene),
    ]);
    assert_eq!(levels, "3:NUS 4:NEH 1:TAC 2:GDO");
    assert!(printed.contains("from a list in Assets/Play.unity"), "{printed}");
}

#[test]
fn a_file_that_cannot_be_parsed_is_reported() {
    let broken = format!("[\n{DOG} {SUN}]");
    let (printed, _) = levels_of(&[("d/easy.json", &format!("[{CAT}]")), ("d/hard.json", &broken)]);
    assert!(printed.contains("d/hard.json:2: error[bad-document]"), "{printed}");

    let sandbox = Sandbox::with(&[]);
    sandbox.write("levels.csv", b"level,letters,words\n1,T\xc9E,T\xc9E|ET\n");
    assert!(sandbox.run(&["init"], 1).contains("levels.csv:2: error[encoding]"));
}

#[test]
fn levels_in_several_languages_do_not_make_one_pack() {
    let json = format!(r#"[{{"lang":"en","levels":[{CAT}]}},{{"lang":"de","levels":[{DOG}]}}]"#);
    let sandbox = Sandbox::with(&[("a.json", &json)]);
    assert!(sandbox.run(&["init"], 0).contains("several languages (de, en)"));
    assert!(sandbox.run(&["build"], 1).contains("nothing to build"));
}

#[test]
fn tile_reuse_is_not_allowed_for_levels_that_do_not_need_it() {
    let bee = r#"[{"letters":"ACT","words":["TACT","CAT","ATTA"]}]"#;
    assert_eq!(levels_of(&[("bee.json", bee)]).1, "1:ACT");

    let sandbox = Sandbox::with(&[("a.json", &format!("[{DOG},{SUN}]")), ("daily.json", bee)]);
    let (printed, _) = init_and_build(&sandbox, "en");
    assert!(printed.contains("daily.json: only some"), "{printed}");
    sandbox.write("a.json", format!("[{}]", DOG.replace("GOD", "GOOD")));
    assert!(sandbox.run(&["build"], 1).contains("error[tile-reuse]"));
}

#[test]
fn what_may_be_a_part_of_the_levels_and_is_not_read_is_named() {
    for (fields, beside, doubt) in [
        (r#""mainWord":"FARM","words":["ARM","RAM"]"#, "", "`mainWord` is not among the answers"),
        (r#""words":[{"w":"ARM","shown":1},{"w":"RAM","shown":0}]"#, "", "if `shown` marks bonus"),
        (
            r#""words":["ARM","RAM"],"slots":[{"x":0,"y":0},{"x":1,"y":0},{"x":2,"y":0}]"#,
            "",
            "`slots`",
        ),
        (r#""words":["ARM","RAM"]"#, r#","bonusWords":{"1":["FAR"]}"#, "`bonusWords` is outside"),
        (r#""words":["ARM","RAM"]"#, r#","maps":[{"levelIds":[2,1]}]"#, "levels by `levelIds`"),
    ] {
        let json = format!(r#"{{"levels":[{{"letters":"MRAF",{fields}}}]{beside}}}"#);
        let (printed, _) = levels_of(&[("a.json", &json)]);
        assert!(printed.contains(doubt), "{printed}");
    }
}

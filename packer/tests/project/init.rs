//! `init` and then `build`, on the shapes in which games keep their levels.

use crate::support::Sandbox;
use std::fs;

const FARM: &str = "1,MRAF,4,3,FARM,horizontal,0,0 1,MRAF,4,3,ARM,vertical,1,0";
const CAT: &str = r#"{"letters":"TAC","words":["CAT","ACT"]}"#;
const DOG: &str = r#"{"letters":"GDO","words":["DOG","GOD"]}"#;
const SUN: &str = r#"{"letters":"NUS","words":["SUN","US"]}"#;

/// What `init` printed, and the first eight cells of each row of a pack.
#[track_caller]
fn init_and_build(sandbox: &Sandbox, pack: &str) -> (String, String) {
    let printed = sandbox.run(&["init", "--language", "en"], 0);
    sandbox.run(&["build"], 0);
    let csv = sandbox.run(&["unpack", &format!("build/{pack}.lpak")], 0);
    let rows = csv.lines().skip(1).map(|row| Vec::from_iter(row.split(',').take(8)).join(","));
    (printed, Vec::from_iter(rows).join(" "))
}

/// What `init` printed, and each level of the English pack as `id:wheel`.
#[track_caller]
fn levels_of(files: &[(&str, &str)]) -> (String, String) {
    let (printed, rows) = init_and_build(&Sandbox::with(files), "en");
    let level = |row: &str| Vec::from_iter(row.split(',').take(2)).join(":");
    let mut levels = Vec::from_iter(rows.split(' ').map(level));
    levels.dedup();
    (printed, levels.join(" "))
}

#[test]
fn each_shape_needs_no_edit() {
    let with_bonus = format!("{FARM} 1,MRAF,4,3,FAR,none,,");
    for (shape, expected) in [
        ("asset", "Level_0,onw,0,0,no,none,, Level_0,onw,0,0,on,none,,"),
        ("cells", &with_bonus),
        ("file-per-level", "2,MRAF,4,3,ARM,vertical,1,0 10,NUS,3,2,SUN,horizontal,0,0"),
        ("groups", "Farm/1,NEH,0,0,HE,none,, Sky/1,NUS,0,0,SUN,none,,"),
        ("one-file", "1,MRAF,4,3,FAR,vertical,0,0 1,MRAF,4,3,ARM,none,,"),
        ("packed", "1,MRAF,4,3,RAM,vertical,2,0 1,MRAF,4,3,FAR,none,,"),
        ("picture", "4,3,ARM,vertical,1,0"),
    ] {
        let (sandbox, root) = (
            Sandbox::with(&[]),
            format!("{}/tests/project/shapes/{shape}", env!("CARGO_MANIFEST_DIR")),
        );
        for file in
            walkdir::WalkDir::new(&root).into_iter().flatten().filter(|own| own.path().is_file())
        {
            let name = file.path().strip_prefix(&root).unwrap().to_str().unwrap();
            sandbox.write(name, fs::read(file.path()).unwrap());
        }
        let (_, rows) = init_and_build(&sandbox, "en");
        assert!(rows.contains(expected), "{shape}: {rows}");
    }
}

#[test]
fn the_checks_and_names_settle_the_grid() {
    for (name, content) in [
        // The game's x is the row, and it counts from 1.
        (
            "a.json",
            r#"[{"id":1,"base":"FARM","letters":"MRAF","words":[{"t":"FARM","x":1,"y":1,"d":"H"},{"t":"ARM","x":1,"y":2,"d":"V"}]}]"#,
        ),
        (
            "a.yaml",
            "- id: 1\n  letters: [M, R, A, F]\n  words:\n  - [FARM, -2, 0, across]\n  - [ARM, -2, 1, down]\n",
        ),
        (
            "a.csv",
            "Puzzle,Tiles,Answer,Row,Col,Horizontal\n1,MRAF,FARM,0,0,true\n1,MRAF,ARM,0,1,false\n",
        ),
    ] {
        assert_eq!(init_and_build(&Sandbox::with(&[(name, content)]), "en").1, FARM, "{content}");
    }
}

#[test]
fn y_may_grow_upwards() {
    let json = r#"[{"letters":"MRAF","words":[{"t":"FARM","x":0,"y":0,"isVertical":0},{"t":"ARM","x":3,"y":2,"isVertical":1}]}]"#;
    let (_, rows) = init_and_build(&Sandbox::with(&[("a.json", json)]), "en");
    assert_eq!(rows, "1,MRAF,4,3,FARM,horizontal,0,2 1,MRAF,4,3,ARM,vertical,3,0");
}

#[test]
fn what_could_build_wrongly_is_switched_off() {
    for (level, question) in [
        (r#""words":[["FARM",0,0,0],["ARM",0,1,1]]"#, "nothing tells rows from columns"),
        (r#""words":[{"w":"FARM","cells":[0,1,2,3]},{"w":"ARM","cells":[1,5,9]}]"#, "positions"),
        (
            r#""red":["FARM","ARM"],"blue":["FAR","RAM"],"words":3"#,
            "nothing tells which are the answers",
        ),
    ] {
        let sandbox =
            Sandbox::with(&[("levels/en.json", &format!(r#"[{{"letters":"MRAF",{level}}}]"#))]);
        let printed = sandbox.run(&["init"], 0);
        assert!(printed.contains(question), "{printed}");
        assert!(sandbox.run(&["build"], 1).contains("nothing to build"));
    }
}

#[test]
fn a_faulty_level_is_reported_and_not_left_out() {
    let level = |word| format!(r#"{{"letters":"TAC","answers":["{word}","{word}S"]}}"#);
    let good = r#"{"letters":"TAC","answers":["CAT","ACT"]}"#;
    let sandbox = Sandbox::with(&[
        ("l/1.json", good),
        ("l/2.json", good),
        ("l/3.json", good),
        ("l/4.json", good),
        ("l/5.json", &level("DOG")),
        ("l/index.json", "{}"),
    ]);
    let printed = sandbox.run(&["init", "--language", "en"], 0);
    assert!(printed.contains("5 levels") && printed.contains("2 off-wheel"), "{printed}");
}

#[test]
fn languages_strings_and_settings_are_found() {
    let sandbox = Sandbox::with(&[
        ("data/dataFrench.json", r#"[{"letters":"CAFE","words":["café","face"],"bonus":50}]"#),
        ("data/eng/cats.json", &format!("[{CAT}]")),
        ("locales/en/ui.json", r#"{"play":"Play"}"#),
        ("locales/fr/ui.json", r#"{"play":"Jouer"}"#),
        (
            "src/levels.js",
            r#"[["STONE","TONE","NOTE","NET"],["PLANT","PLAN","ANT","TAP"],["HEART","HEAT","EAR","TEA"]]"#,
        ),
    ]);
    let (printed, _) = init_and_build(&sandbox, "fr");
    assert!(
        printed.contains("locales: strings in 2 catalogs") && printed.contains("src/levels.js"),
        "{printed}"
    );
    let config = fs::read_to_string(sandbox.path("levelpack.toml")).unwrap();
    assert!(config.contains("same-tiles = \"usual\""), "{config}");
    assert!(sandbox.run(&["init"], 1).contains("never replaces"));
    assert_eq!(fs::read_to_string(sandbox.path("levelpack.toml")).unwrap(), config);
}

#[test]
fn a_games_own_text_stays_text() {
    let json = r#"{"a\"\noutput = \"x\" #.[]":[{"tiles\n[x]":"TAC","answers":["CAT","ACT"]}]}"#;
    let sandbox = Sandbox::with(&[("it's #1.json", json)]);
    assert!(init_and_build(&sandbox, "en").1.starts_with("1,TAC,0,0,CAT"));
}

#[test]
fn nothing_is_written_without_levels_or_a_language() {
    let sandbox = Sandbox::with(&[
        ("package.json", r#"{"name":"game","keywords":["word","words"]}"#),
        ("words.db", ""),
    ]);
    assert!(sandbox.run(&["init"], 1).contains("words.db: databases are not read"));
    sandbox.write("levels.json", r#"[{"letters":"SIER","words":["REIS","EIS"]}]"#);
    assert!(sandbox.run(&["init"], 1).contains("--language TAG"));
    assert!(!sandbox.path("levelpack.toml").exists());
}

#[test]
fn a_chapters_colours_are_no_words() {
    let set = |id, colour| {
        format!(
            r#"{{"tint":"{colour}","Levels":[{{"id":{id},"Letters":"TAC","Words":"CAT|ACT"}}]}}"#
        )
    };
    let sections = [1, 3, 5].map(|id| {
        format!(r#"{{"ink":"ffffffaa","Sets":[{},{}]}}"#, set(id, "ffffff"), set(id + 1, "ffffaa"))
    });
    let json = format!(r#"{{"Sections":[{}]}}"#, sections.join(","));
    let (printed, _) = init_and_build(&Sandbox::with(&[("data.txt", &json)]), "en");
    assert!(printed.contains("Sections[].Sets[].Levels[]: 6 levels"), "{printed}");
}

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

/// A table of levels with these ids, whose wheels stand in a column that is named like a chapter.
fn table_with_ids(ids: impl Iterator<Item = u8>) -> String {
    let rows = ids.zip('B'..='Z').map(|(id, letter)| {
        format!("{id},{},70,TA{letter},{letter}AT|A{letter}T\n", 10 * u32::from(id))
    });
    format!("Level,  X, Y,World,Answers\n{}", String::from_iter(rows))
}

#[test]
fn a_tables_levels_may_have_an_x_and_a_y_of_their_own() {
    let sandbox = Sandbox::with(&[("a.csv", &table_with_ids(1..=4))]);
    assert!(init_and_build(&sandbox, "en").1.starts_with("1,TAB,0,0,BAT,none,,"));
}

#[test]
fn an_id_that_repeats_by_mistake_is_reported() {
    let sandbox = Sandbox::with(&[("a.csv", &table_with_ids((1..=24).chain([9])))]);
    let printed = sandbox.run(&["init", "--language", "en"], 0);
    assert!(printed.contains("such as a.csv:26: error[duplicate-id]: level 9"), "{printed}");
}

#[test]
fn the_wheel_is_never_a_part_of_the_id() {
    let sandbox = Sandbox::with(&[("a.csv", &table_with_ids((1..=24).chain([1])))]);
    assert!(init_and_build(&sandbox, "en").1.contains(" 25,TAZ,"));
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
fn a_few_short_words_do_not_make_a_game_english() {
    let german =
        r#"[{"letters":"TRA","words":["ART","RAT"]},{"letters":"SIE","words":["EIS","SIE"]}]"#;
    assert!(Sandbox::with(&[("a.json", german)]).run(&["init"], 1).contains("--language TAG"));

    let levels =
        ["EMU", "CAT", "DOG", "EAR", "EAT", "NOW", "SEA", "SUN", "TEN", "TOP", "HEN"].map(|word| {
            let reversed = String::from_iter(word.chars().rev());
            format!(r#"{{"letters":"{word}","words":["{word}","{reversed}"]}}"#)
        });
    let english = format!("[{}]", levels.join(","));
    assert!(Sandbox::with(&[("a.json", &english)]).run(&["init"], 0).contains("for en.lpak"));
}

#[test]
fn a_level_may_be_a_list_of_fields_without_names() {
    let levels = |first: &str, second: &str| {
        let json = format!(
            r#"{{"7":["MRAF",["{first}","ARM"],"Barn",["{second}","RAM"]],
            "8":["DLOG",["GOLD","DOG"],"Mine",["OLD"]],
            "9":["TAC",["CAT","ACT"],"Home",["TAC"]]}}"#
        );
        Sandbox::with(&[("a.json", &json)])
    };
    let sandbox = levels("FARM", "FAR");
    init_and_build(&sandbox, "en");
    let csv = sandbox.run(&["unpack", "build/en.lpak"], 0);
    assert!(csv.contains("7,MRAF,0,0,ARM,none,,,answer\n7,MRAF,0,0,FAR,none,,,bonus"), "{csv}");

    let printed = levels("FAR", "FARM").run(&["init", "--language", "en"], 0);
    assert!(printed.contains("nothing tells which are the answers"), "{printed}");
}

#[test]
fn levels_may_be_the_values_of_an_object() {
    for (json, expected) in [
        (format!(r#"{{"level1":{CAT},"level2":{DOG}}}"#), "level1:TAC level2:GDO"),
        (format!(r#"{{"levels":{{"1":{CAT},"2":{DOG}}}}}"#), "1:TAC 2:GDO"),
        (format!(r#"{{"barn":{CAT},"yard":{DOG}}}"#), "barn:TAC yard:GDO"),
        (format!(r#"[{{"en":{CAT},"de":{DOG}}},{{"en":{SUN},"de":{CAT}}}]"#), "1:TAC 2:NUS"),
    ] {
        assert_eq!(levels_of(&[("a.json", &json)]).1, expected, "{json}");
    }
}

#[test]
fn a_list_beside_the_levels_is_no_part_of_them() {
    let level = CAT.replace('{', r#"{"id":7,"#);
    let json = format!(r#"{{"rounds":[{level}],"maps":[{{"id":1,"tint":2,"music":3}}]}}"#);
    assert_eq!(levels_of(&[("a.json", &json)]).1, "7:TAC");

    let json = format!(r#"[{{"rounds":[{level}],"tints":[1,2],"tunes":[3,4]}}]"#);
    let (printed, _) = levels_of(&[("a.json", &json)]);
    assert!(printed.contains("a.json, [].rounds[]: 1 level"), "{printed}");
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

/// FARM, and a word that runs down from one of its letters.
fn farm_with(y: i8, down: &str) -> String {
    format!(r#"{{"letters":"MRAF","words":[{{"t":"FARM","x":0,"y":{y},"dir":"H"}},{down}]}}"#)
}

#[test]
fn words_that_cross_at_first_letters_leave_the_origin_in_doubt() {
    let run = |y| {
        let level = farm_with(y, &format!(r#"{{"t":"ARM","x":1,"y":{y},"dir":"V"}}"#));
        init_and_build(&Sandbox::with(&[("a.json", &format!("[{level}]"))]), "en")
    };
    let (printed, rows) = run(2);
    assert!(printed.contains("taken to grow upwards"), "{printed}");
    assert_eq!(rows, FARM);
    // Upwards, ARM would leave the grid.
    let (printed, rows) = run(0);
    assert!(!printed.contains("taken to grow"), "{printed}");
    assert_eq!(rows, FARM);
}

#[test]
fn y_may_grow_upwards_from_below_zero() {
    let level = farm_with(-1, r#"{"t":"RAM","x":1,"y":0,"dir":"V"}"#);
    let (_, rows) = init_and_build(&Sandbox::with(&[("a.json", &format!("[{level}]"))]), "en");
    assert_eq!(rows, "1,MRAF,4,3,FARM,horizontal,0,1 1,MRAF,4,3,RAM,vertical,1,0");
}

#[test]
fn faulty_grids_do_not_change_the_mapping() {
    let good = farm_with(0, r#"{"t":"ARM","x":1,"y":0,"dir":"V"}"#);
    let slip = format!("[{}{}]", format!("{good},").repeat(9), good.replace(":1,", r#":"n/a","#));
    let printed = Sandbox::with(&[("a.json", &slip)]).run(&["init", "--language", "en"], 0);
    assert!(printed.contains("Took") && printed.contains("1 bad-value"), "{printed}");

    // One of these would be sound if y grew upwards.
    let levels = [r#""RAM","x":1,"y":1"#, r#""ARM","x":0,"y":0"#, r#""ARM","x":2,"y":0"#];
    let levels = levels.map(|word| farm_with(0, &format!(r#"{{"t":{word},"dir":"V"}}"#)));
    let sandbox = Sandbox::with(&[("a.json", &format!("[{}]", levels.join(",")))]);
    sandbox.run(&["init", "--language", "en"], 0);
    assert!(!fs::read_to_string(sandbox.path("levelpack.toml")).unwrap().contains("origin"));
}

#[test]
fn names_tell_answers_from_bonus_words_and_clues_are_kept() {
    for (fields, expected) in [
        (r#""words":[{"w":"FARM","isMain":true},{"w":"RAM","isMain":false}]"#, "RAM,none,,,bonus"),
        (r#""targets":["FARM","ARM"],"spare":["RAM","FAR"]"#, "RAM,none,,,bonus"),
        (r#""answers":["FARM","RAM"],"clues":{"FARM":"Has a barn.","RAM":"A sheep."}"#, "A sheep."),
    ] {
        let sandbox = Sandbox::with(&[("a.json", &format!(r#"[{{"letters":"MRAF",{fields}}}]"#))]);
        init_and_build(&sandbox, "en");
        let csv = sandbox.run(&["unpack", "build/en.lpak"], 0);
        assert!(csv.contains(expected), "{csv}");
    }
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

//! `init` and then `build`, on the shapes in which games keep their levels.

mod files;
mod grids;
mod strings;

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

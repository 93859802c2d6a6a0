//! `init`, then `build`, on the string files of each engine.

use crate::support::Sandbox;
use std::fs;

const APP_NAME: (&str, &str) = (
    "android/res/values/strings.xml",
    r#"<resources><string name="play">App</string></resources>"#,
);

/// The configuration has `settings`, and the catalog gives `expected` for the key `play`.
#[track_caller]
fn check(files: &[(&str, &str)], settings: &[&str], catalog: &str, expected: &str) {
    let sandbox = Sandbox::with(files);
    sandbox.run(&["init"], 0);
    let config = fs::read_to_string(sandbox.path("levelpack.toml")).unwrap();
    assert!(settings.iter().all(|own| config.contains(own)), "{config}");
    sandbox.run(&["build"], 0);
    let shown = sandbox.run(&["text", &format!("build/{catalog}.lcat"), "play", "n=2"], 0);
    assert_eq!(shown.trim(), expected);
}

#[test]
fn tables_get_their_source_aliases_and_syntax() {
    let table = "key,ID,ko,jp\nplay,17,놀이 {},遊ぶ {}\n";
    let settings = [r#"source = "ko""#, r#""ID" = """#, r#""jp" = "ja""#, r#""godot""#];
    check(&[("data/text.csv", table), APP_NAME], &settings, "ja", "遊ぶ {}");
}

#[test]
fn unitys_tables_may_share_keys() {
    let files = [
        ("Assets/Localization/Menu.csv", "Key,Id,English(en),German(de)\nplay,1,Play,Spielen\n"),
        ("Assets/Localization/Music.csv", "Key,Id,English(en),German(de)\nplay,1,Start,Ab\n"),
    ];
    check(&files, &["catalog-per-file = true"], "music/de", "Ab");
}

#[test]
fn an_i18next_folder_is_read_in_one_way_and_without_its_strays() {
    let files = [
        ("locales/en.json", r#"{"play": "Play {n}", "hi": "Hi {{name}}"}"#),
        ("locales/nb-NO.json", r#"{"play": "Spill {n}"}"#),
        ("locales/German.json", r#"{"play": "Spiel {n}"}"#),
        ("locales/percentages.json", r#"{"en": 100}"#),
    ];
    let settings = [r#"ignore-files = ["locales/percentages.json"]"#, r#""German" = "de""#];
    check(&files, &settings, "nb-no", "Spill {n}");
}

#[test]
fn android_and_java_are_found_by_their_names() {
    let plural = r#"<resources><plurals name="play"><item quantity="other">Plays</item></plurals></resources>"#;
    check(&[APP_NAME, ("android/res/values/more.xml", plural)], &["plurals-suffix"], "en", "App");
    let files = [
        APP_NAME,
        ("gradle.properties", "play=no"),
        ("assets/text.properties", "play=Play"),
        ("assets/text_de.properties", "play=Spielen"),
    ];
    check(&files, &[r#"paths = ["assets"]"#], "de", "Spielen");
}

#[test]
fn flutters_formats_are_left_to_the_game() {
    let arb = r#"{"play": "On {n}", "@play": {"placeholders": {"n": {"type": "DateTime", "format": "yMd"}}}}"#;
    check(&[("lib/l10n/app_en.arb", arb)], &[r#"unapplied-format = "warn""#], "en", "On 2");
}

#[test]
fn translations_are_not_taken_for_levels() {
    let menus = r#"{"play": "Go", "menus": [{"letters": "STONE", "words": ["TONE", "NOTE"]},
        {"letters": "PLANT", "words": ["PLAN", "ANT"]}]}"#;
    check(&[("locales/en.json", menus)], &["levels = []"], "en", "Go");
}

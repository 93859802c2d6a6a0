use crate::support::{compile, table};
use levelpack::{CodeLanguage, JavaClass, internals::strings::constants::source};
use levelpack_runtime::{Error, StringId};
use std::collections::BTreeSet;

fn id_in(code: &str, name: &str) -> StringId {
    let line = code.lines().find(|line| line.contains(&format!(" {name}"))).unwrap();
    StringId(u64::from_str_radix(&line.split_once("0x").unwrap().1[..16], 16).unwrap())
}

fn java() -> CodeLanguage {
    CodeLanguage::Java(JavaClass::new("game/Keys.java".as_ref(), "com.example").unwrap())
}

#[test]
fn generated_ids_work_in_every_language_and_in_no_other_build() {
    let outcome = compile(&[
        ("ui.csv", "key,en,de\nmenu.play,Play,Los\nquit,Quit,"),
        ("story/en.tab", "intro\tOnce"),
    ]);
    let (rust, csharp) =
        (source(&outcome.sets, &CodeLanguage::Rust), source(&outcome.sets, &CodeLanguage::CSharp));
    let play = id_in(&rust, "MENU_PLAY:");
    assert_eq!(id_in(&csharp, "MenuPlay ="), play);
    assert_eq!(id_in(&source(&outcome.sets, &java()), "MENU_PLAY ="), play);
    assert_eq!(outcome.catalog("de").get(play), Some("Los"));
    assert_eq!(outcome.catalog("story/en").get(id_in(&rust, "STORY_INTRO:")), Some("Once"));
    assert_eq!(outcome.catalog("story/en").get(play), None);

    let reworded = table(&["key|en", "quit|Leave", "menu.play|Start"]);
    assert_eq!(reworded.catalog("en").get(play), Some("Start"));
    let renamed = table(&["key|en", "about|About", "menu.play|Play"]);
    assert_eq!(renamed.catalog("en").message(play).err(), Some(Error::StaleId));
}

#[test]
fn any_key_gives_a_distinct_name_and_stays_in_its_comment() {
    let awkward = [
        "a.b",
        "a_b",
        "A-B",
        // The name that `a.b` gets with its suffix.
        "A_B_BB7402F6",
        "1st",
        "играть",
        "выход",
        "keys",
        "to string",
        "?",
        "x\n*/ `y` </summary>\u{2028}z",
    ];
    let json = serde_json::Map::from_iter(awkward.map(|key| (key.into(), "text".into())));
    let outcome = compile(&[("en.json", &serde_json::to_string(&json).unwrap())]);
    for (code, start, end) in [
        (source(&outcome.sets, &CodeLanguage::Rust), "pub const ", ':'),
        (source(&outcome.sets, &CodeLanguage::CSharp), "public const ulong ", ' '),
        (source(&outcome.sets, &java()), "public static final long ", ' '),
    ] {
        let names =
            code.lines().filter_map(|line| line.trim().strip_prefix(start)?.split(end).next());
        let names: BTreeSet<_> = names.collect();
        assert_eq!(names.len(), awkward.len(), "{code}");
        for name in names {
            assert!(name.starts_with(|c: char| c.is_ascii_uppercase()), "{name}");
            assert!(name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_'), "{name}");
            assert!(!["Keys", "ToString"].contains(&name));
        }
        assert!(code.contains("x??/ ?y? ?/summary??z"), "{code}");
    }
}

#[test]
fn java_source_is_ascii_and_has_no_more_constants_in_a_type_than_a_class_file_holds() {
    let rows: String = (0..22_000).map(|number| format!("k{number}\tText\n")).collect();
    let code = source(&compile(&[("en.tab", &(rows + "да\tYes"))]).sets, &java());
    assert!(code.is_ascii());
    assert!(code.contains("package com.example;"));
    assert!(code.contains("public final class Keys implements KeysPart2 {"));
    let types = code.split("interface KeysPart2 {");
    assert_eq!(Vec::from_iter(types.map(|part| part.matches(" long ").count())), [20_000, 2_001]);
}

#[test]
fn a_key_is_the_same_with_its_accents_apart() {
    let (whole, apart) = ("caf\u{e9}", "cafe\u{301}");
    let compiled = |english: &str, german: &str| {
        crate::support::compile(&[
            ("en.tab", &format!("{english}\tCoffee\nz\t{{@{apart}}}!")),
            ("de.tab", &format!("{german}\tKaffee")),
        ])
    };
    let clean = compiled(whole, whole);
    assert_eq!(compiled(whole, apart).bytes("de"), clean.bytes("de"));
    assert_eq!(clean.text("de", "z", ""), "Kaffee!");
    let outcome = compiled(apart, whole);
    let catalog = outcome.catalog("de");
    assert_eq!([whole, apart].map(|key| catalog.get(key)), [Some("Kaffee"); 2]);
    assert_eq!(outcome.catalogs[1].summary.coverage.total(), 2);
    let id = format!("{:#018x}UL", catalog.message("z").unwrap().id().0);
    assert!(source(&outcome.sets, &CodeLanguage::CSharp).contains(&format!("Z = {id}")));
}

use crate::support::{Sandbox, seeded};
use levelpack::internals::{
    diagnostics::Diagnostics,
    strings::{self, StringSet},
    tools::export::{self, Format, Options},
};
use proptest::prelude::*;
use std::fs;

const STRINGS: &str = "key,scene,comment,max_length,en,de,de-CH
title,,,,Wheel,Rad,
sum,shop,Keep it short,9,=1+2,,
buy,shop,,,Buy,Kaufen,
hello,,,,Hello {name},Hallo {Name},
again,,,,{@title},,
";

fn game() -> Sandbox {
    let config = "[checks]\nbroken-translation = 'deny'";
    Sandbox::with(&[("strings/ui.csv", STRINGS), ("levelpack.toml", config)])
}

#[test]
fn a_workbook_has_what_is_missing_or_broken_as_text() {
    let sandbox = game();
    sandbox.run(&["export"], 0);
    let rows = sandbox.rows("export/de.xlsx");
    let expected = [
        "key|en (source)|de|comment|scene|max_length|source location",
        "sum|=1+2||Keep it short|shop|9|strings/ui.csv:3",
        "hello|Hello {name}|||||strings/ui.csv:5",
    ];
    assert_eq!(rows, expected);
    assert_eq!(sandbox.rows("export/de-ch.xlsx")[1..], expected[1..]);
    sandbox.run(&["export", "-o", "again"], 0);
    assert_eq!(sandbox.files("again"), sandbox.files("export"));
}

#[test]
fn the_list_of_keys_has_any_key_as_the_game_asks_for_it() {
    let po = "msgid \"; a\\tb\\n\"\nmsgstr \"It's here\"\n";
    let sandbox = Sandbox::with(&[
        ("strings/ui.csv", "key,en,de\nhello,Hello {name},Hallo {name}\n"),
        ("strings/Story/en.po", po),
    ]);
    sandbox.run(&["export", "--format=keys"], 0);
    let list: serde_json::Value = serde_json::from_str(&sandbox.read("export/keys.json")).unwrap();
    let expected = serde_json::json!({ "keys": [
        { "subfolder": "", "key": "hello", "text": "Hello {name}" },
        { "subfolder": "story", "key": "; a\tb\n", "text": "It's here" },
    ] });
    assert_eq!(list, expected);
}

#[test]
fn a_csv_file_has_no_cell_that_a_spreadsheet_would_run() {
    let sandbox = game();
    sandbox.run(&["export", "--format=csv"], 0);
    let row = r#""sum","'=1+2","","Keep it short","shop","9","strings/ui.csv:3""#;
    let file = sandbox.read("export/de.csv");
    assert!(file.starts_with("\u{feff}\"key\",") && file.contains(&format!("\r\n{row}\r\n")));
    sandbox.write("strings/round.csv", file.replace("2\",\"\"", "2\",\"'=3\""));
    sandbox.run(&["build", "--allow=broken-translation", "--deny=outdated-source"], 0);
    assert_eq!(sandbox.text("de", "sum"), "=3");
}

#[test]
fn each_format_tells_the_place_and_the_plural_forms_that_the_language_needs() {
    let table = "key,en\na,A\ncoins,\"{n, plural, =0 {none} one {# coin} other {# coins}}\"";
    let sandbox = Sandbox::with(&[("game/strings/ui.csv", table)]);
    for format in ["xlsx", "csv", "po", "xliff"] {
        sandbox.run(&["export", "game", "--language=ru,ja", "--format", format], 0);
    }
    let forms = "one: 1, 21, 31, 41; few: 2, 3, 4, 22; many: 0, 5, 6, 7; other: any other number";
    let outline =
        "{n, plural, =0 {none} one {# coin} few {# coins} many {# coins} other {# coins}}";
    let row = &sandbox.rows("export/ru.xlsx")[2];
    assert!(row.ends_with(&format!("||{forms}\n{outline}|strings/ui.csv:3")), "{row}");
    assert!(
        sandbox.rows("export/ja.xlsx")[2].contains("\n{n, plural, =0 {none} other {# coins}}|")
    );
    let comments = format!("# {forms}\n# {outline}\n#: strings/ui.csv:3\nmsgctxt \"coins\"");
    assert!(sandbox.read("export/ru.po").contains(&comments));
    let xliff = sandbox.read("export/ru.xlf");
    for part in [outline, "\"sourcefile\">strings/ui.csv<", "\"linenumber\">3<"] {
        assert!(xliff.contains(part), "{xliff}");
    }
    // None of it comes back as a text or a note.
    let returned = read(&sandbox, "export");
    assert!(returned.notes.is_empty());
    assert!(returned.translations[1..].iter().all(|own| own.texts.is_empty()));
}

#[test]
fn a_new_language_comes_back_translated() {
    for (format, name, blank, filled) in [
        ("po", "it.po", "\"Buy\"\nmsgstr \"\"", "\"Buy\"\nmsgstr \"Compra\""),
        ("xliff", "it.xlf", "Buy</source>\n        <target>", "Buy</source><target>Compra"),
    ] {
        let sandbox = Sandbox::with(&[("strings/story/en.tab", "buy\tBuy\nsell\tSell")]);
        sandbox.run(&["export", "--format", format, "--language", "it"], 0);
        let returned = sandbox.read(&format!("export/story/{name}")).replace(blank, filled);
        sandbox.write(&format!("strings/story/{name}"), returned);
        assert_eq!(sandbox.findings(), [""; 0]);
        assert_eq!(sandbox.text("story/it", "buy"), "Compra");
        sandbox.write("strings/story/en.tab", "buy\tBuy now\nsell\tSell");
        assert!(sandbox.findings()[0].starts_with("outdated-source"));
    }
}

#[test]
fn an_export_never_replaces_an_input() {
    let po = "msgid \"Go\"\nmsgstr \"Los\"\n\nmsgid \"Stop\"\nmsgstr \"\"\n";
    let sandbox = Sandbox::with(&[("strings/de.po", po)]);
    let printed = sandbox.run(&["export", "--format", "po", "-o", "strings"], 1);
    assert!(printed.contains("among the inputs"));
    assert_eq!(sandbox.read("strings/de.po"), po);
}

#[test]
fn what_cannot_be_exported_is_said() {
    let sandbox = Sandbox::with(&[("strings/en.json", r#"{"bell": "a\u0007"}"#)]);
    assert!(sandbox.run(&["export"], 0).contains("no translation is missing"));
    let printed = sandbox.run(&["export", "--format=xliff", "--language=de"], 1);
    assert!(printed.contains("`bell` in de: XML cannot hold U+0007"));
}

#[test]
fn a_character_set_has_strings_fallbacks_and_tiles() {
    let sandbox = Sandbox::with(&[
        ("strings/ui.csv", "key,en,de-AT\na,<b>a</b>{who},<b>ä\u{200d}</b>{who}\nb,b,"),
        ("levels/de.csv", "level,word\n1,ÖL"),
        ("levels/en.csv", "level,word\n1,GO"),
    ]);
    sandbox.run(&["export", "--format", "charset", "--pseudo"], 0);
    assert_eq!(sandbox.read("export/en.txt"), " 0123456789GOab");
    assert_eq!(sandbox.read("export/de-at.txt"), " 0123456789LbÖä");
    assert_eq!(sandbox.read("export/en-xa.txt"), " 0123456789GO[]áƀ");
}

fn read(sandbox: &Sandbox, folder: &str) -> StringSet {
    let mut diagnostics = Diagnostics::default();
    let mut sets =
        strings::read(&[sandbox.path(folder).into()], &Default::default(), &mut diagnostics);
    assert!(diagnostics.all().is_empty(), "{diagnostics}");
    sets.remove(0)
}

fn export_all(sandbox: &Sandbox, format: Format) {
    let mut diagnostics = Diagnostics::default();
    let mut project = levelpack::Project::default();
    project.strings.push(sandbox.path("in").into());
    let options = Options { format, all: true, ..Options::default() };
    let files = export::export(&project, &options, &sandbox.path("out"), &mut diagnostics);
    assert_eq!(files.len(), 1, "{diagnostics}");
}

fn patterns(set: &StringSet) -> Vec<(String, &str, &str)> {
    let mut all = Vec::new();
    for own in &set.translations {
        all.extend(
            (own.texts.iter())
                .map(|(key, text)| (own.language.to_string(), &**key, &*text.pattern)),
        );
    }
    all
}

#[test]
fn a_padded_msgid_keeps_its_key_in_every_format() {
    for format in [Format::Xlsx, Format::Csv, Format::Po, Format::Xliff] {
        let po = "msgid \"Map: \"\nmsgstr \"Karte: \"\n\nmsgid \"Map:\"\nmsgstr \"K:\"\n\nmsgid \"\\na\\nb\\n\"\nmsgstr \"c\"\n";
        let sandbox = Sandbox::with(&[("in/de.po", po)]);
        export_all(&sandbox, format);
        assert_eq!(patterns(&read(&sandbox, "out")), patterns(&read(&sandbox, "in")));
    }
}

fn text() -> impl Strategy<Value = String> {
    let pieces = &[
        "a",
        "Ж",
        "😀",
        " ",
        "\n",
        "\t",
        "\"",
        "\\",
        "\\n",
        "'",
        "=",
        "+1",
        "<b>",
        "&amp;",
        "]]>",
        "#",
        "007",
        "%s",
        "'{'",
        "{n}",
        "{n, plural, one {#} other {# s}}",
        "_x0041_",
        "msgid",
        "\u{a0}",
    ];
    prop::collection::vec(prop::sample::select(&pieces[..]), 1..6)
        .prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn an_export_reads_back_to_the_same_strings(
        entries in prop::collection::btree_map("[a-z\"<=][a-z./ ]{0,4}[a-z0-9]", (text(), "(scene: )?[a-z<\"]{1,5}(\n[a-z]{2})?"), 1..5),
        suffix in "[a-zä \"\\\\]{0,3}",
    ) {
        let (mut english, mut german) = (serde_json::Map::new(), serde_json::Map::new());
        for (index, (key, (text, comment))) in entries.iter().enumerate() {
            english.insert(key.clone(), text.clone().into());
            let notes = serde_json::json!({ "description": comment, "speaker": "Ana", "max_length": index, "font_size": 10.5 });
            english.insert(format!("@{key}"), notes);
            if index % 2 == 0 {
                german.insert(key.clone(), format!("{text}{suffix}").into());
            }
        }
        let sandbox = Sandbox::with(&[]);
        sandbox.write("in/en.json", serde_json::to_vec(&english).unwrap());
        sandbox.write("in/de.json", serde_json::to_vec(&german).unwrap());
        let before = read(&sandbox, "in");
        for format in [Format::Xlsx, Format::Csv, Format::Po, Format::Xliff] {
            export_all(&sandbox, format);
            let after = read(&sandbox, "out");
            prop_assert_eq!(patterns(&after), patterns(&before), "{:?}", format);
            prop_assert_eq!(&after.notes, &before.notes, "{:?}", format);
            fs::remove_dir_all(sandbox.path("out")).unwrap();
        }
    }
}

#[test]
fn an_export_never_replaces_a_translators_work() {
    let sandbox = Sandbox::with(&[("strings/en.tab", "buy\tBuy\n")]);
    let export = |format, status| sandbox.run(&["export", "--language=de", format], status);
    let formats = ["--format=xlsx", "--format=po", "--format=xliff"];
    for table in ["buy\tBuy\n", "buy\tBuy\nsell\tSell\n"] {
        sandbox.write("strings/en.tab", table);
        formats.iter().for_each(|format| _ = export(format, 0));
    }
    let filled = (sandbox.read("export/de.po")).replace("Buy\"\nmsgstr \"", "Buy\"\nmsgstr \"Kauf");
    for work in [&filled.replace("Kauf\"", "Kauf\"\n?"), &filled] {
        sandbox.write("export/de.po", work);
        assert!(export("--format=po", 1).contains("has been changed since"));
        assert_eq!(sandbox.read("export/de.po"), *work);
    }
    std::fs::rename(sandbox.path("export/de.po"), sandbox.path("strings/de.po")).unwrap();
    export("--format=po", 0);
    assert!(!sandbox.read("export/de.po").contains("Buy"));
}

#[test]
fn a_character_set_covers_texts_that_fall_back_for_not_fitting() {
    let sandbox = Sandbox::with(&[
        ("levelpack.toml", "[strings]\nfall-back = true"),
        ("strings/ui.csv", "key,max_length,en,ru,de\nok,1,K,Да,J"),
    ]);
    sandbox.run(&["export", "--format", "charset"], 0);
    assert_eq!(sandbox.read("export/ru.txt"), " 0123456789KДа");
}

#[test]
fn a_translation_whose_source_changed_goes_out_for_review() {
    let round = |source| format!("key,en (source),de\nbuy,{source},Kaufen\nsell,Sell,Verkaufen");
    let sandbox = Sandbox::with(&[
        ("strings/en.tab", "buy\tBuy now\nsell\tSell"),
        ("strings/de.csv", &round("Buy")),
    ]);
    for format in ["xlsx", "po", "xliff"] {
        sandbox.run(&["export", "--format", format], 0);
    }
    let rows = [
        "key|en (source)|de|de (previous)|source location",
        "buy|Buy now||Kaufen|strings/en.tab:1",
    ];
    assert_eq!(sandbox.rows("export/de.xlsx"), rows);
    let entry = "#, fuzzy\nmsgctxt \"buy\"\nmsgid \"Buy now\"\nmsgstr \"Kaufen\"\n";
    assert!(sandbox.read("export/de.po").ends_with(entry));
    assert!(sandbox.read("export/de.xlf").contains("needs-review-translation\">Kaufen"));
    fs::rename(sandbox.path("export/de.xlsx"), sandbox.path("strings/2.de.xlsx")).unwrap();
    assert_eq!(sandbox.findings().len(), 1);
    sandbox.write("strings/2.de.xlf", sandbox.read("export/de.xlf"));
    sandbox.run(&["export", "-o", "again"], 0);
    assert_eq!(sandbox.rows("again/de.xlsx"), rows);
    sandbox.write("strings/round3.de.csv", round("Buy now"));
    assert!(sandbox.run(&["export"], 0).contains("no translation is missing"));
}

#[test]
fn subtitles_and_scripts_fall_back_as_the_build_does() {
    let sandbox = Sandbox::with(&[
        ("levelpack.toml", "[strings]\nfall-back = true"),
        ("strings/intro.en.srt", "1\n00:00:01,000 --> 00:00:02,000\nGo\n"),
        ("strings/ui.csv", "key,speaker,max_length,de\nintro.1,Ana,3,Los geht es"),
    ]);
    sandbox.run(&["export", "--format=srt"], 0);
    assert!(sandbox.read("export/intro.de.srt").ends_with("\nGo\n\n"));
    sandbox.run(&["export", "--format=script"], 0);
    assert!(sandbox.rows("export/de/ana.xlsx")[1].ends_with("not translated"));
}

#[test]
fn line_ends_that_a_workbook_unifies_are_no_change() {
    let english = r#"{"k": "One\r\nTwo", "old\r\nmac\r": "One\rTwo"}"#;
    let german = r#"{"k": "Eins\r\nZwei", "old\r\nmac\r": "Eins\rZwei"}"#;
    for (format, name) in [("xlsx", "de.xlsx"), ("po", "de.po"), ("xliff", "de.xlf")] {
        let sandbox = Sandbox::with(&[("strings/en.json", english), ("strings/de.json", german)]);
        for _ in 0..2 {
            sandbox.run(&["export", "--all", "--format", format], 0);
        }
        let returned = sandbox.path(&format!("strings/{name}"));
        fs::rename(sandbox.path(&format!("export/{name}")), returned).unwrap();
        assert_eq!(sandbox.findings(), [""; 0], "{format}");
        fs::remove_file(sandbox.path("strings/de.json")).unwrap();
        assert_eq!(sandbox.findings(), [""; 0], "{format}");
        sandbox.run(&["export", "--format", format], 0);
        assert!(!sandbox.path(&format!("export/{name}")).exists());
    }
}

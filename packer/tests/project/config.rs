use crate::support::{GOLD, STRINGS, Sandbox};

#[test]
fn what_only_looks_like_a_configuration_is_explained() {
    let sandbox = Sandbox::small_game();
    assert!(sandbox.run(&["build", "levels/en.csv"], 1).contains("no .toml file"));
    sandbox.write("levelpack.toml", "output\u{a0}= 'out'");
    assert!(sandbox.run(&["build"], 1).contains("U+00A0"));
}

#[test]
fn a_flag_overrules_the_origin_even_with_the_default() {
    let sandbox = Sandbox::with(&[
        ("levels/en.csv", "level,height,word,direction,x,y\n1,3,CAT,down,0,0\n"),
        ("levelpack.toml", "levels.origin = 'bottom-left'"),
    ]);
    assert!(sandbox.run(&["check"], 1).starts_with("levels"));
    sandbox.run(&["check", "--origin", "top-left"], 0);
}

#[test]
fn a_fault_is_reported_at_its_line() {
    for (config, cause) in [
        ("\noutptu = 'x'", "unknown field `outptu`"),
        ("[levels]\ncodek = 'nibble'", "unknown field `codek`"),
        ("[[levels]]\ncodec = 'zip'", "no codec is called `zip`"),
        ("[levels]\nfolder = '../x'", "below the output folder"),
        ("[strings]\nsource = 'English (US)'", "no language tag"),
        ("[code]\ncobol = 'x'", "unknown field `cobol`"),
        ("[checks]\nmissing-argumnt = 'deny'", "no check is called"),
        ("[checks]\nduplicate-key = 'allow'", "always an error"),
        ("[checks]\nunknown-key = 'maybe'", "unknown variant `maybe`"),
    ] {
        let sandbox = Sandbox::small_game();
        sandbox.write("levelpack.toml", config);
        let said = sandbox.try_build().1.to_string();
        assert!(
            said.contains("levelpack.toml:2: error[bad-config]") && said.contains(cause),
            "{said}"
        );
    }
}

#[test]
fn each_list_has_its_own_options_and_folder() {
    let config = "\u{feff}output = 'out'\r\n\
        [[levels]]\npaths = ['data\\main']\n\
        [[levels]]\npaths = 'data/today.csv'\nfolder = 'Daily'\nlanguage = 'en'\ncolumns.word = 'Answer'\n\
        [strings]\npaths = 'ui.csv'\n[code]\ncsharp = 'Keys.cs'";
    let today = GOLD.replace("word", "Answer");
    let sandbox = Sandbox::with(&[
        ("levelpack.toml", config),
        ("data/main/en.csv", GOLD),
        ("data/today.csv", &today),
        ("ui.csv", STRINGS),
    ]);
    sandbox.build();
    let names: Vec<_> = sandbox.files("out").into_iter().map(|(name, _)| name).collect();
    assert_eq!(names[1..], ["daily/en.lpak", "de.lcat", "en.lcat", "en.lpak", "manifest.lman"]);
    assert!(sandbox.path("Keys.cs").exists());

    sandbox.write("levelpack.toml", config.replace("folder = 'Daily'", ""));
    assert!(sandbox.try_build().1.to_string().contains("error[output-name]"));
}

#[test]
fn a_flag_goes_before_the_configuration() {
    let sandbox = Sandbox::small_game();
    sandbox.write("levelpack.toml", "checks.missing-argument = 'deny'");
    sandbox.run(&["build"], 1);
    sandbox.run(&["build", "--warn", "missing-argument"], 0);
    sandbox.run(&["build"], 1);
}

#[test]
fn a_folder_with_nothing_to_build_is_an_error() {
    assert!(Sandbox::with(&[]).run(&["build"], 1).contains("nothing to build"));
}

#[test]
fn key_constants_need_strings() {
    let config = ("levelpack.toml", "[code]\ncsharp = 'Keys.cs'");
    let sandbox = Sandbox::with(&[config, ("levels/en.csv", GOLD)]);
    assert!(sandbox.run(&["build"], 1).contains("the project has no strings"));
}

#[test]
fn java_constants_need_a_class_and_a_package() {
    let sandbox = Sandbox::with(&[("strings/ui.csv", STRINGS)]);
    let build = |code: &str, status| {
        sandbox.write("levelpack.toml", format!("[code]\n{code}"));
        sandbox.run(&["build"], status)
    };
    assert!(build("java = 'Keys.java'", 1).contains("java-package"));
    assert!(build("java = 'my-keys.java'\njava-package = 'a'", 1).contains("named for its class"));
    assert!(build("java = 'Keys.java'\njava-package = 'a; b'", 1).contains("joined by dots"));
    for package in ["first.game", "second.game"] {
        build(&format!("java = 'Keys.java'\njava-package = '{package}'"), 0);
        let code = std::fs::read_to_string(sandbox.path("Keys.java")).unwrap();
        assert!(code.contains(&format!("package {package};")), "{code}");
    }
}

#[test]
fn a_folder_that_windows_takes_for_a_drive_is_refused() {
    let sandbox =
        Sandbox::with(&[("levelpack.toml", "levels.folder = 'c:'"), ("levels/en.csv", GOLD)]);
    assert!(sandbox.run(&["build"], 1).contains("has a colon"));
}

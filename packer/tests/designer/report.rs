//! The report as a file. `tests/report-page` opens it in a browser.

use crate::support::{GOLD, Sandbox};
use std::fs;

fn page(sandbox: &Sandbox) -> String {
    fs::read_to_string(sandbox.path("out/report.html")).unwrap()
}

const BUILD: &[&str] = &["build", "--report", "out/report.html"];

#[test]
fn the_page_is_the_same_from_the_cache_and_from_any_folder() {
    let (first, second) = (Sandbox::small_game(), Sandbox::small_game());
    first.run(BUILD, 0);
    let fresh = page(&first);
    assert!(fresh.contains("passed with") && fresh.contains("data-pack=\"de.lpak\""));
    assert!(first.run(BUILD, 0).contains("up to date"));
    assert!(page(&first) == fresh);
    second.run(&["build", second.path("").to_str().unwrap(), "--report", "out/report.html"], 0);
    assert!(page(&second) == fresh);
}

#[test]
fn the_sizes_are_those_of_the_files() {
    let sandbox = Sandbox::small_game();
    sandbox.run(BUILD, 0);
    let size = |name| fs::metadata(sandbox.path(name)).unwrap().len();
    let (pack, catalog) = (size("build/en.lpak"), size("build/en.lcat"));
    let cells =
        [pack + catalog, pack, catalog, GOLD.len() as u64, 1, 2].map(|n| format!("<td>{n}</td>"));
    assert!(page(&sandbox).contains(&format!("en</th>{}", cells.concat())));
}

#[test]
fn a_failed_build_writes_its_report_and_nothing_else() {
    let sandbox = Sandbox::small_game();
    sandbox.write("levelpack.toml", "report = \"out/report.html\"\n");
    sandbox.run(&["check"], 0);
    assert!(!sandbox.path("out").exists());
    sandbox.run(&["build"], 0);
    let before = sandbox.files("build");
    sandbox.write("levels/de.csv", "level,letters,word\n1,SERI,REIZ\n");
    sandbox.write("levels/fr.csv", "level,word\n1,MER\n");
    sandbox.run(&["build"], 1);
    assert_eq!(sandbox.files("build"), before);
    let page = page(&sandbox);
    assert!(page.contains("The build failed") && page.contains("data-pack=\"fr.lpak\""));
}

#[test]
fn no_failure_leaves_the_page_of_a_good_build_in_place() {
    let config = "report = 'out/report.html'\n";
    for (name, content) in [
        ("levelpack.toml", format!("output = \"build\n{config}")),
        ("levelpack.toml", format!("{config}[levels]\ncodek = 'dense'")),
        ("build/de.lpak", "someone's notes".into()),
    ] {
        let sandbox = Sandbox::small_game();
        sandbox.write("levelpack.toml", config);
        sandbox.run(&["build"], 0);
        sandbox.write(name, &content);
        sandbox.run(&["build"], 1);
        assert!(page(&sandbox).contains("failed with <a href=\"#problems\">1 error"), "{content}");
    }
}

#[test]
fn force_replaces_another_page_even_if_the_configuration_is_broken() {
    let sandbox = Sandbox::with(&[("levelpack.toml", "colour = 1"), ("out/report.html", "Mine")]);
    sandbox.run(&["build", "--report", "out/report.html"], 1);
    assert_eq!(page(&sandbox), "Mine");
    sandbox.run(&["build", "--report", "out/report.html", "--force"], 1);
    assert!(page(&sandbox).contains("The build failed"));
}

#[test]
fn the_languages_are_counted_as_the_build_counts_them() {
    let sandbox = Sandbox::with(&[
        ("levels/pt.csv", GOLD),
        ("levels/en.csv", GOLD),
        ("strings/ui.csv", "key,en,pt-BR\na,A,B\n"),
    ]);
    assert!(sandbox.run(BUILD, 0).contains("2 languages"));
    assert!(page(&sandbox).contains("<dt>Languages</dt><dd>2</dd>"));
}

#[test]
fn a_report_that_cannot_be_written_fails_the_build_and_harms_nothing() {
    let sandbox = Sandbox::small_game();
    assert!(sandbox.run(&["build", "--report", "levels/en.csv"], 1).contains(".html"));
    assert_eq!(fs::read_to_string(sandbox.path("levels/en.csv")).unwrap(), GOLD);
    sandbox.write("out", "a file, not a folder");
    sandbox.run(BUILD, 1);
    assert!(sandbox.files("build").is_empty());
}

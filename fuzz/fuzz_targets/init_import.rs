//! Any bytes as a game's file for `init`, as a string file that `import` edits or takes its texts
//! from, or as the lock file.

#![no_main]

use levelpack::internals::{
    diagnostics::Diagnostics,
    project::{CONFIG_NAME, Project},
    tools::{import, init},
};
use levelpack_fuzz::files::{self, Folder};
use std::{fs, path::Path};

const LOCK_NAME: &str = "levelpack.lock";
const TABLE: &str = "key,en,de\nplay,Play,Los\na,\"{n, plural, one {# gem} other {# gems}}\",\n";

libfuzzer_sys::fuzz_target!(init: files::use_one_thread(), |input: &[u8]| {
    match files::split(input) {
        Some((LOCK_NAME, content)) => build_with_lock(content),
        Some((CONFIG_NAME, _)) | None => {}
        Some((name, content)) => {
            propose_for(name, content);
            import_into(("ui.csv", TABLE.as_bytes()), (name, content));
            import_into((name, content), ("it.json", br#"{"play": "Gioca \"l'uno\"", "a": "<\\"}"#));
        }
    }
});

/// Whatever the file holds, the configuration that is written for it loads.
fn propose_for(name: &str, content: &[u8]) {
    let folder = Folder::default();
    folder.write(&format!("data/{name}"), content);
    let proposal = init::propose(&folder.path(""), Some(&"en".parse().unwrap()));
    if let Some(config) = proposal.config
        && let Err(problem) = Project::load(folder.write(CONFIG_NAME, &config))
    {
        // All its levels may be switched off.
        assert_eq!(problem.check.name(), "no-input", "{problem}\n{config}");
    }
}

/// An import that fails changes nothing, and after one that succeeds there is nothing left to take.
fn import_into(own: (&str, &[u8]), returned: (&str, &[u8])) {
    let folder = Folder::default();
    let own_path = folder.write(&format!("strings/{}", own.0), own.1);
    let files = vec![folder.write(&format!("inbox/{}", returned.0), returned.1).into()];
    let options = import::Options { files, ..import::Options::default() };
    let (project, mut found) = (Project::load(folder.path("")).unwrap(), Diagnostics::default());
    let summary = import::import(&project, &options, &mut found);
    assert_eq!(summary.is_none(), found.has_errors(), "{found}");
    if summary.is_none() {
        assert!(fs::read(&own_path).unwrap() == own.1 && !folder.path(LOCK_NAME).exists());
        return;
    }
    let again = import::import(&project, &options, &mut found).ok_or(&found).unwrap();
    assert!(again.values().all(|counts| counts.added + counts.changed == 0), "{again:?}");
}

/// A build refuses the lock file and leaves it, or brings it up to date once and for all.
fn build_with_lock(content: &[u8]) {
    let folder = Folder::default();
    folder.write("strings/ui.csv", TABLE);
    let lock = folder.write(LOCK_NAME, content);
    let build = |lock: &Path| {
        let mut found = Diagnostics::default();
        let is_built = Project::load(folder.path("")).unwrap().build(&mut found).is_ok();
        files::check_problems(&found, is_built, content);
        (is_built, fs::read(lock).unwrap())
    };
    let first = build(&lock);
    assert!(first.0 || first.1 == content);
    assert!(build(&lock) == first);
}

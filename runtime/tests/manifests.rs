//! Manifests that the packer does not write.

use levelpack_runtime::{
    Error,
    game::{Manifest, format::ENVELOPE},
};

const GOLDEN: &[u8] = include_bytes!("golden/v2/game/manifest.lman");

/// The golden manifest, with another path of the same length in its list of files.
fn with_path(path: &str) -> Vec<u8> {
    const LISTED: &[u8] = b"assets/en/title.txt";
    let mut bytes = GOLDEN.to_vec();
    let at = bytes.windows(LISTED.len()).position(|window| window == LISTED).unwrap();
    bytes[at..][..LISTED.len()].copy_from_slice(path.as_bytes());
    ENVELOPE.seal(&mut bytes).unwrap();
    bytes
}

/// A game saves each download at its listed path.
#[test]
fn a_path_that_leaves_the_folder_is_refused() {
    for path in [
        "../../en/titles.txt",
        "assets/../../titles",
        "assets/en/titles/..",
        r"assets\..\..\titles",
        "/sets/en/titles.txt",
        r"\sets\en\titles.txt",
        "c:/ets/en/title.txt",
    ] {
        assert_eq!(Manifest::open(with_path(path)).err(), Some(Error::Corrupt), "{path}");
    }
    for path in ["assets/en/wait..txt", "assets/en/..a:b.txt"] {
        assert!(Manifest::open(with_path(path)).unwrap().files().any(|file| file.path == path));
    }
}

#[test]
fn later_parts_and_kinds_of_file_are_skipped() {
    const DAILY_PACK: &[u8] = b"\0\x05daily";
    let mut bytes = [GOLDEN, b"a later part"].concat();
    let at = bytes.windows(DAILY_PACK.len()).position(|window| window == DAILY_PACK).unwrap();
    bytes[at] = 3;
    ENVELOPE.seal(&mut bytes).unwrap();
    let manifest = Manifest::open(bytes).unwrap();
    let paths = manifest.default_language().unwrap().files().map(|file| file.path);
    assert_eq!(Vec::from_iter(paths), ["en.lpak", "en.lcat", "story/en.lcat"]);
    assert!(manifest.files().eq(Manifest::open(GOLDEN).unwrap().files()));
}

//! Files that a release has written. Every later release must open them whole, so they never change.
//!
//! Each format version has a folder here. The packer's test `the_packer_writes_the_golden_files`
//! has the inputs of the newest.

mod listing;
mod v1;
mod v2;

use levelpack_runtime::{Catalog, Level, Pack, game::Manifest};
use std::{fs, path::Path};
use xxhash_rust::xxh3::xxh3_64;

fn golden(path: &str) -> Vec<u8> {
    fs::read(Path::new("tests/golden").join(path)).unwrap()
}

/// The paths of all files below a folder, sorted.
fn paths_in(folder: &str) -> Vec<String> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(Path::new("tests/golden").join(folder)).unwrap().map(Result::unwrap) {
        let path = format!("{folder}/{}", entry.file_name().to_str().unwrap());
        match entry.path().is_dir() {
            true => paths.extend(paths_in(&path)),
            // Such as macOS's `.DS_Store`.
            false if path.contains("/.") => {}
            false => paths.push(path),
        }
    }
    paths.sort();
    paths
}

#[test]
fn no_released_file_has_changed() {
    let hashes = ["v1", "v2"].map(|folder| {
        let files = paths_in(folder).into_iter().flat_map(|path| [golden(&path), path.into()]);
        format!("{:016x}", xxh3_64(&files.collect::<Vec<_>>().concat()))
    });
    assert_eq!(
        hashes,
        ["ea065707140dbf3b", "a1ab249f1a279d39"],
        "restore the files; new bytes take a new version"
    );
}

fn refuses_all_damage(path: &str, opens: impl Fn(&[u8]) -> bool) {
    let bytes = golden(path);
    assert!(opens(&bytes));
    let mut damaged = bytes.clone();
    for at in 0..bytes.len() {
        for bit in 0..8 {
            damaged[at] ^= 1 << bit;
            assert!(!opens(&damaged), "bit {bit} of byte {at} of {path}");
            damaged[at] = bytes[at];
        }
        assert!(!opens(&bytes[..at]), "{at} bytes of {path}");
    }
}

#[test]
fn open_refuses_every_flipped_bit_and_every_truncation() {
    for version in ["v1", "v2"] {
        let path = |name| format!("{version}/{name}");
        for name in ["nibble.lpak", "dense.lpak"] {
            refuses_all_damage(&path(name), |bytes| Pack::open(bytes).is_ok());
        }
        refuses_all_damage(&path("level.lpak"), |bytes| Level::from_bytes(bytes).is_ok());
        refuses_all_damage(&path("game/ar.lcat"), |bytes| Catalog::open(bytes).is_ok());
        refuses_all_damage(&path("game/manifest.lman"), |bytes| Manifest::open(bytes).is_ok());
    }
}

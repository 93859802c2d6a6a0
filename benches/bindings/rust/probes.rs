//! What the calls are given. Every language reads the same list.

use levelpack_runtime::{Catalog, Pack, StringId};
use std::{fs, path::Path};

pub const COUNT: usize = 1024;

pub struct Probe {
    pub index: usize,
    pub id: String,
    /// A word of that level.
    pub guess: String,
    pub x: u8,
    pub y: u8,
    pub key: String,
    pub string_id: StringId,
    /// A message with a plural, and the name of its only argument.
    pub plural: (String, String),
}

pub fn draw(pack: &Pack<&[u8]>, catalog: &Catalog<&[u8]>) -> Vec<Probe> {
    let keys: Vec<&str> = catalog.messages().flat_map(|of| of.key()).collect();
    let plurals: Vec<_> = keys.iter().flat_map(|key| plural(catalog, key)).collect();
    let mut random = fastrand::Rng::with_seed(1);
    let draw_one = |_| {
        let level = pack.level(random.usize(..pack.len())).expect("a level");
        let key = *random.choice(&keys).expect("a string");
        Probe {
            index: level.index(),
            id: level.id().to_string(),
            guess: random.choice(level.words()).expect("a word").to_string(),
            x: random.u8(..level.width().max(1)),
            y: random.u8(..level.height().max(1)),
            key: key.into(),
            string_id: catalog.message(key).expect("a string").id(),
            plural: random.choice(&plurals).expect("a plural").clone(),
        }
    };
    (0..COUNT).map(draw_one).collect()
}

fn plural(catalog: &Catalog<&[u8]>, key: &str) -> Option<(String, String)> {
    let (before, _) = catalog.get(key)?.split_once("plural,")?;
    let name = before.rsplit_once('{')?.1.trim_matches([',', ' ']);
    let arguments = [(name, 2.into())];
    catalog.format(key, &arguments, &mut [0; 1024]).ok()?;
    Some((key.into(), name.into()))
}

/// Writes a line of tab-separated fields for each.
pub fn save(probes: &[Probe], path: &Path) {
    let line = |probe: &Probe| {
        let Probe {
            index,
            id,
            guess,
            x,
            y,
            key,
            string_id: StringId(number),
            plural: (plural, name),
        } = probe;
        format!("{index}\t{id}\t{guess}\t{x}\t{y}\t{key}\t{plural}\t{name}\t{number}\n")
    };
    fs::write(path, probes.iter().map(line).collect::<String>()).expect("a writable folder");
}

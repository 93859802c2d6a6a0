//! Pairs the levels of two packs by id.

use super::level::{Differences, Side};
use crate::{diagnostics::Diagnostic, inspect::PackFile, levels::Text};
use foldhash::{HashMap, quality::FixedState};
use rayon::prelude::*;
use serde::Serialize;
use std::{hash::BuildHasher, path::PathBuf};

/// A level that only one of the packs has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Listed {
    /// Its id.
    pub id: Text,
    /// Its index in that pack.
    pub index: usize,
}

/// A level that has another index now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Moved {
    /// Its id.
    pub id: Text,
    /// Its old index.
    pub from: usize,
    /// Its new index.
    pub to: usize,
}

/// A level that has other content now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Changed {
    /// Its id.
    pub id: Text,
    /// The id that its answers and grid had before, as when levels were numbered anew.
    pub was: Option<Text>,
    /// What differs.
    #[serde(flatten)]
    pub differences: Box<Differences>,
}

/// What one version of a pack is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Version {
    /// Where it is.
    #[serde(skip)]
    pub path: PathBuf,
    /// Its language's tag.
    pub language: String,
    /// Its codec's name.
    pub codec: &'static str,
    /// The number of levels.
    pub levels: usize,
}

impl Version {
    fn of(file: &PackFile) -> Self {
        Self {
            path: file.path.clone(),
            language: file.language.to_string(),
            codec: file.pack.codec().name(),
            levels: file.pack.len(),
        }
    }
}

/// How a pack changed. The lists are empty for a pack that is itself new or gone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct PackDiff {
    /// Its path below the compared folders.
    pub name: String,
    /// The old pack, unless the pack is new.
    pub old: Option<Version>,
    /// The new pack, unless the pack is gone.
    pub new: Option<Version>,
    /// Levels that are gone.
    pub removed: Vec<Listed>,
    /// Levels with another index.
    pub moved: Vec<Moved>,
    /// Levels with other answers or another grid.
    pub changed: Vec<Changed>,
    /// Levels that differ only in ways that saved progress survives.
    pub edited: Vec<Changed>,
    /// New levels.
    pub added: Vec<Listed>,
}

/// What became of one old level.
struct Fate {
    id: Text,
    new_index: Option<usize>,
    differences: Option<Box<Differences>>,
    /// Hashes of the puzzle that its id lost, and of the one that it gained.
    puzzles: [Option<u64>; 2],
}

fn fate(old: &PackFile, new: &PackFile, index: usize) -> Result<Fate, Diagnostic> {
    let level = old.level(index)?;
    let hash = |side: &Side<'_>| Some(FixedState::default().hash_one(side.puzzle()));
    let mut fate = Fate {
        id: level.id.clone(),
        new_index: new.pack.index_of(&level.id).ok(),
        differences: None,
        puzzles: [None; 2],
    };
    let Some(successor) = fate.new_index.map(|index| new.level(index)).transpose()? else {
        fate.puzzles[0] = hash(&Side::new(&level, &old.schema));
        return Ok(fate);
    };
    if level != successor || old.schema != new.schema {
        let sides = [
            Side::new(&level, &old.schema),
            Side::new(&successor, &new.schema),
        ];
        let differences = Differences::between(&sides[0], &sides[1]);
        if differences.breaks_progress() {
            fate.puzzles = sides.each_ref().map(hash);
        }
        fate.differences = (differences != Differences::default()).then(|| differences.into());
    }
    Ok(fate)
}

impl PackDiff {
    /// Compares two packs, of which one may be missing.
    pub fn new(
        name: String,
        old: Option<&PackFile>,
        new: Option<&PackFile>,
    ) -> Result<Self, Diagnostic> {
        let mut diff = Self {
            name,
            old: old.map(Version::of),
            new: new.map(Version::of),
            ..Self::default()
        };
        if let Some((old, new)) = old.zip(new)
            && old.pack.as_bytes() != new.pack.as_bytes()
        {
            let fates = (0..old.pack.len())
                .into_par_iter()
                .map(|index| fate(old, new, index));
            let fates: Vec<Fate> = fates.collect::<Result<_, _>>()?;
            diff.list_added(new, &fates)?;
            diff.list_old(fates);
        }
        Ok(diff)
    }

    fn list_added(&mut self, new: &PackFile, fates: &[Fate]) -> Result<(), Diagnostic> {
        let mut is_new = vec![true; new.pack.len()];
        for index in fates.iter().filter_map(|fate| fate.new_index) {
            is_new[index] = false;
        }
        for index in (0..is_new.len()).filter(|&index| is_new[index]) {
            self.added.push(Listed {
                id: new.id(index)?,
                index,
            });
        }
        Ok(())
    }

    fn list_old(&mut self, fates: Vec<Fate>) {
        let lost = fates
            .iter()
            .filter_map(|fate| Some((fate.puzzles[0]?, fate.id.clone())));
        let former_ids: HashMap<u64, Text> = lost.collect();
        for (index, fate) in fates.into_iter().enumerate() {
            let id = fate.id;
            match fate.new_index {
                None => self.removed.push(Listed {
                    id: id.clone(),
                    index,
                }),
                Some(to) if to != index => self.moved.push(Moved {
                    id: id.clone(),
                    from: index,
                    to,
                }),
                Some(_) => {}
            }
            if let Some(differences) = fate.differences {
                let list = match differences.breaks_progress() {
                    true => &mut self.changed,
                    false => &mut self.edited,
                };
                let was = fate.puzzles[1]
                    .and_then(|puzzle| former_ids.get(&puzzle))
                    .cloned();
                list.push(Changed {
                    id,
                    was,
                    differences,
                });
            }
        }
    }

    /// Whether a player's saved progress may no longer fit.
    pub fn breaks_progress(&self) -> bool {
        self.new.is_none() || self.removed.len() + self.moved.len() + self.changed.len() > 0
    }

    /// Whether both packs exist, with the same language, codec and levels.
    pub fn is_unchanged(&self) -> bool {
        let kind = |version: &Version| (version.language.clone(), version.codec);
        self.old.as_ref().map(kind) == self.new.as_ref().map(kind)
            && !self.breaks_progress()
            && self.edited.len() + self.added.len() == 0
    }
}

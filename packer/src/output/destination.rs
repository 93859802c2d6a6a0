//! Puts files in place, all or none, and one run at a time.

use crate::diagnostics::Diagnostic;
use rayon::prelude::*;
use std::{
    collections::{BTreeMap, BTreeSet},
    env,
    fs::{self, File, TryLockError},
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};
use xxhash_rust::xxh3::xxh3_64;

/// Unity and Android's packager skip a name with a leading dot. Only the run that holds the lock
/// uses it, so whatever it finds there is from a run that was killed.
const STAGING: &str = ".levelpack-staging";
/// Each lock is an open file, and macOS allows 256. Further folders go without.
const MAX_LOCKS: usize = 64;

/// The folders that a run writes to. Other runs wait until it is dropped.
pub(crate) struct Destination {
    /// For each file's folder, the one inside it where the file is staged. A rename from any other
    /// might cross file systems.
    stagings: BTreeMap<PathBuf, PathBuf>,
    _locks: Vec<File>,
    keeps_permissions: bool,
}

/// A file that is written, and waits for its rename.
struct Staged {
    path: PathBuf,
    new: PathBuf,
    /// Another name of the file that it replaces, by which that can be put back.
    old: Option<PathBuf>,
}

/// A link stays, and the file that it names is replaced.
fn target_of(path: &Path) -> PathBuf {
    let linked = path.is_symlink().then(|| path.canonicalize().ok());
    linked.flatten().unwrap_or_else(|| path.to_owned())
}

fn folder_of(path: &Path) -> PathBuf {
    let parent = path.parent().filter(|parent| *parent != Path::new(""));
    parent.unwrap_or(Path::new(".")).to_owned()
}

/// A run that has locked a folder further up has another name for it, so the two cannot clash.
fn staging_name(below_lock: &Path) -> String {
    match below_lock.components().count() {
        0 => STAGING.into(),
        depth => format!("{STAGING}-{depth}"),
    }
}

/// Makes a folder, and gives the one name that all runs have for it.
fn make_folder(folder: &Path) -> Result<PathBuf, Diagnostic> {
    let made = fs::create_dir_all(folder.join("")).and_then(|()| folder.join(".").canonicalize());
    made.map_err(|error| Diagnostic::io("write to", folder, &error))
}

/// The system gives up the lock when its process ends, however that happens.
fn lock(folder: &Path) -> io::Result<File> {
    let file = if cfg!(unix) {
        File::open(folder)?
    } else {
        // Windows cannot lock a folder, and a lock file inside it would ship.
        let name = xxh3_64(folder.as_os_str().as_encoded_bytes());
        File::create(env::temp_dir().join(format!("levelpack-{name:016x}.lock")))?
    };
    // Some network drives have no locks, which is no reason not to build there.
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        // Only for a person: a program may be reading each line as JSON.
        if io::stderr().is_terminal() {
            eprintln!(
                "waiting for another run that writes to {}",
                folder.display()
            );
        }
        file.lock()?;
    }
    Ok(file)
}

impl Destination {
    /// Locks the folders of `paths`. `root` stands for all that are inside it.
    pub fn lock<'a>(
        root: Option<&Path>,
        paths: impl IntoIterator<Item = &'a PathBuf>,
    ) -> Result<Self, Diagnostic> {
        let mut locked = Vec::from_iter(root.map(make_folder).transpose()?);
        let mut stagings = BTreeMap::new();
        let folders = paths.into_iter().map(|path| folder_of(&target_of(path)));
        for folder in BTreeSet::from_iter(folders) {
            // One inside the root is made under the lock, since the run before may remove it.
            let name = match root.and_then(|root| folder.strip_prefix(root).ok()) {
                Some(below) if super::stays_inside(below) => staging_name(below),
                _ => {
                    let real = make_folder(&folder)?;
                    let below = locked
                        .iter()
                        .find_map(|outer| real.strip_prefix(outer).ok());
                    let name = staging_name(below.unwrap_or(Path::new("")));
                    if below.is_none() && locked.len() < MAX_LOCKS {
                        locked.push(real);
                    }
                    name
                }
            };
            stagings.insert(folder.clone(), folder.join(name));
        }
        // All runs lock in one order, so that no two wait for each other.
        locked.sort();
        let locks = (locked.iter())
            .map(|folder| lock(folder).map_err(|error| Diagnostic::io("write to", folder, &error)));
        let destination = Self {
            stagings,
            _locks: locks.collect::<Result<_, _>>()?,
            keeps_permissions: false,
        };
        destination.clear_staging();
        Ok(destination)
    }

    /// For people's own files.
    pub fn keeping_permissions(self) -> Self {
        Self {
            keeps_permissions: true,
            ..self
        }
    }

    /// Writes all files aside, then renames them in order. After an error, none has changed.
    pub fn write(&self, files: &[(PathBuf, &[u8])]) -> Result<(), Diagnostic> {
        let staged = files.par_iter().enumerate().map(|(number, (path, bytes))| {
            (self.stage(number, path, bytes)).map_err(|error| Diagnostic::io("write", path, &error))
        });
        // Collected in two steps, so that the error is the first one on any number of threads.
        let staged: Result<Vec<_>, _> = staged.collect::<Vec<_>>().into_iter().collect();
        let outcome = staged.and_then(|staged| rename_all(&staged));
        self.clear_staging();
        outcome
    }

    fn stage(&self, number: usize, path: &Path, bytes: &[u8]) -> io::Result<Staged> {
        let path = target_of(path);
        let existing = fs::metadata(&path).ok();
        // A rename would replace a device.
        if existing.as_ref().is_some_and(|found| !found.is_file()) {
            return Err(io::Error::other(
                "something other than a file has this name",
            ));
        }
        let staging = self.stagings.get(&folder_of(&path));
        let staging = staging.ok_or_else(|| io::Error::other("its link changed meanwhile"))?;
        fs::create_dir_all(staging)?;
        let [new, old] = ["new", "old"].map(|age| staging.join(format!("{number}.{age}")));
        let mut file = File::create_new(&new)?;
        if let Some(existing) = &existing {
            if self.keeps_permissions {
                file.set_permissions(existing.permissions())?;
            }
            fs::hard_link(&path, &old).or_else(|_| fs::copy(&path, &old).map(drop))?;
        }
        file.write_all(bytes)?;
        file.sync_all()?;
        let old = existing.map(|_| old);
        Ok(Staged { path, new, old })
    }

    fn clear_staging(&self) {
        for staging in self.stagings.values() {
            // What cannot be removed is reported when a file is staged there.
            let _ = fs::remove_dir_all(staging);
        }
    }
}

fn rename_all(staged: &[Staged]) -> Result<(), Diagnostic> {
    for (count, file) in staged.iter().enumerate() {
        if let Err(error) = fs::rename(&file.new, &file.path) {
            for done in staged[..count].iter().rev() {
                let _ = match &done.old {
                    Some(old) => fs::rename(old, &done.path),
                    None => fs::remove_file(&done.path),
                };
            }
            return Err(Diagnostic::io("write", &file.path, &error));
        }
    }
    Ok(())
}

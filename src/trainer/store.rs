//! The progress file.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::{Change, Progress};
use crate::whole_file;

const VERSION: u64 = 1;
const MAX_BYTES: u64 = 64 << 20;
/// Another copy holds the lock only while it writes, unless it has been suspended just then.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);

#[derive(Clone, Debug)]
pub struct Store {
    file: Option<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error(
        "progress is not saved: there is no home folder; set XDG_DATA_HOME to a folder you can write"
    )]
    NoHome,
    #[error("progress is not saved: {} is damaged, and is left untouched; move it away to start afresh", .0.display())]
    Damaged(PathBuf),
    #[error(
        "progress is not saved: {} is from a newer knightwalk (format {}), and is left untouched",
        .0.display(), .1
    )]
    Newer(PathBuf, u64),
    #[error("progress is not saved: cannot use {}: {}; set XDG_DATA_HOME to a folder you can write", .0.display(), .1)]
    Unusable(PathBuf, io::Error),
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

#[derive(Serialize)]
struct Versioned<'a> {
    version: u64,
    #[serde(flatten)]
    progress: &'a Progress,
}

impl Store {
    /// In the platform's data directory.
    pub fn for_user() -> Self {
        let from_variable =
            |name| std::env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
        let platform = || match std::env::consts::OS {
            "windows" => from_variable("APPDATA"),
            "macos" => Some(std::env::home_dir()?.join("Library/Application Support")),
            _ => Some(std::env::home_dir()?.join(".local/share")),
        };
        from_variable("XDG_DATA_HOME")
            .or_else(platform)
            .map_or(Self { file: None }, |data| Self::under(&data))
    }

    pub fn under(data_directory: &Path) -> Self {
        Self { file: Some(data_directory.join("knightwalk").join("progress.json")) }
    }

    pub fn load(&self) -> Result<Progress, StoreError> {
        let file = self.file.as_ref().ok_or(StoreError::NoHome)?;
        let mut bytes = Vec::new();
        match File::open(file).and_then(|opened| opened.take(MAX_BYTES).read_to_end(&mut bytes)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Progress::default()),
            Err(error) => return Err(StoreError::Unusable(file.clone(), error)),
            Ok(_) => {}
        }
        let damaged = || StoreError::Damaged(file.clone());
        match serde_json::from_slice::<Header>(&bytes).map_err(|_| damaged())?.version {
            VERSION => {
                serde_json::from_slice(&bytes).ok().filter(Progress::is_sound).ok_or_else(damaged)
            }
            0 => Err(damaged()),
            newer => Err(StoreError::Newer(file.clone(), newer)),
        }
    }

    /// Saves `changes` after those in `unsaved`, where they all stay for next time if that fails.
    pub fn save_or_keep(
        &self,
        unsaved: &mut Vec<Change>,
        changes: Vec<Change>,
    ) -> Result<(), StoreError> {
        for change in changes {
            // Only a game's latest state matters, and a whole session of them would add up.
            if matches!((unsaved.last(), &change), (Some(Change::SaveGame(_)), Change::SaveGame(_)))
            {
                unsaved.pop();
            }
            unsaved.push(change);
        }
        self.save(unsaved).map(|()| unsaved.clear())
    }

    /// Reads, changes and replaces the file under a lock.
    pub fn save(&self, changes: &[Change]) -> Result<(), StoreError> {
        let file = self.file.as_ref().ok_or(StoreError::NoHome)?;
        let unusable = |error| StoreError::Unusable(file.clone(), error);
        let _lock = lock_beside(file).map_err(unusable)?;
        let mut progress = self.load()?;
        changes.iter().for_each(|change| progress.apply(change));
        let text = serde_json::to_vec_pretty(&Versioned { version: VERSION, progress: &progress });
        text.map_err(io::Error::from)
            .and_then(|text| whole_file::write(file, &text))
            .map_err(unusable)
    }
}

/// The lock is on a file of its own, because every save replaces the progress file.
fn lock_beside(file: &Path) -> io::Result<File> {
    file.parent().map_or(Ok(()), fs::create_dir_all)?;
    let lock = File::options()
        .create(true)
        .truncate(false)
        .write(true)
        .open(file.with_extension("lock"))?;
    let asked = Instant::now();
    loop {
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) if asked.elapsed() < LOCK_PATIENCE => {
                std::thread::sleep(Duration::from_millis(1));
            }
            Err(TryLockError::WouldBlock) => {
                return Err(io::Error::other("another copy has it locked"));
            }
            // A file system without locks still gets atomic writes.
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(lock),
        }
    }
}

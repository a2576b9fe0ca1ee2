//! A census on disk, where it never takes the place of another.

use std::format;
use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::string::{String, ToString};
use std::vec::Vec;

use lifelike_patterns::file::save;

use super::saved::FORMAT;
use super::{Census, CensusError};

/// Room for millions of kinds of object.
const MAX_FILE_BYTES: u64 = 1 << 30;
/// More than the writers that could get in first.
const MAX_LOCK_ATTEMPTS: u32 = 10_000;

impl Census {
    /// Writes [`Self::to_json`] to a file, which is either all new or all old whatever happens.
    ///
    /// A census that is already there is replaced only if this one includes it: an earlier state,
    /// or one of the shards merged. That holds too when several processes write at once.
    ///
    /// ```no_run
    /// # use lifelike_census::Census;
    /// let mut census = Census::read("census.json")?;
    /// census.run();
    /// census.write("census.json")?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the file cannot be written, holds [another census](CensusError::Occupied), or holds this
    /// one with [soups that `self` lacks](CensusError::Behind).
    pub fn write(&self, path: impl AsRef<Path>) -> Result<(), CensusError> {
        let (path, text) = (path.as_ref(), self.to_json() + "\n");
        let failed = |error: io::Error| {
            let (path, error) = (path.into(), error.into());
            CensusError::Write { path, error }
        };
        if save::is_stream(path) {
            return save::replace(path, text.as_bytes()).map_err(failed);
        }
        let is_new = !path.exists();
        let old = lock(path).map_err(failed)?;
        let bytes = read_limited(&old).map_err(failed)?;
        self.check_includes(&bytes, path)?;
        save::replace(path, text.as_bytes()).map_err(|error| {
            if is_new && bytes.is_empty() {
                drop(path.canonicalize().and_then(fs::remove_file));
            }
            failed(error)
        })
    }

    /// Reads what [`Self::write`] saved.
    ///
    /// # Errors
    /// If the file cannot be read, is [empty](CensusError::Empty) or is over 1 GiB, and as
    /// [`Self::from_json`].
    pub fn read(path: impl AsRef<Path>) -> Result<Self, CensusError> {
        let path = path.as_ref();
        let bytes = (File::open(path).and_then(|file| read_limited(&file))).map_err(|error| {
            let (path, error) = (path.into(), error.into());
            CensusError::Read { path, error }
        })?;
        if bytes.trim_ascii().is_empty() {
            return Err(CensusError::Empty { path: path.into() });
        }
        Self::from_bytes(&bytes)
    }

    /// Refuses to replace `bytes` if they are a census, even a damaged one, that this one lacks.
    fn check_includes(&self, bytes: &[u8], path: &Path) -> Result<(), CensusError> {
        let occupied = |reason| {
            let path = path.into();
            Err(CensusError::Occupied { path, reason })
        };
        let old = match Self::from_bytes(bytes) {
            Ok(old) => old,
            Err(error) if String::from_utf8_lossy(bytes).contains(&format!("{FORMAT:?}")) => {
                return occupied(error.to_string());
            }
            Err(_) => return Ok(()),
        };
        let mut settings = self.settings().into_iter().zip(old.settings());
        if let Some(((setting, ours), (_, theirs))) = settings.find(|(a, b)| a != b) {
            return occupied(format!("its {setting} is {theirs}, not {ours}"));
        }
        let (ours, theirs) = (self.shard.range(self.total), old.shard.range(old.total));
        if theirs.start < ours.start || ours.end < theirs.end {
            return occupied(format!("it is shard {} of {} soups", old.shard, old.total));
        }
        let lacks = |run: &core::ops::Range<u64>| self.counted.first_gap(run.clone()).is_some();
        if old.counted.runs().iter().any(lacks) {
            return Err(CensusError::Behind { path: path.into() });
        }
        Ok(())
    }
}

/// The file at `path`, made empty if there is none. Other writers wait until it is dropped.
fn lock(path: &Path) -> io::Result<File> {
    for _ in 0..MAX_LOCK_ATTEMPTS {
        let file = (File::options().read(true).write(true).create(true))
            .truncate(false)
            .open(path)?;
        // Some cluster file systems have no locks, and a census must still be saved there.
        if file.lock().is_err() {
            return Ok(file);
        }
        // The writer before us may have put another file in its place.
        let locked = identity(&file.metadata()?);
        if path.metadata().is_ok_and(|now| identity(&now) == locked) {
            return Ok(file);
        }
    }
    Err(io::Error::other("it keeps being replaced"))
}

#[cfg(unix)]
fn identity(file: &Metadata) -> u64 {
    std::os::unix::fs::MetadataExt::ino(file)
}

#[cfg(not(unix))]
fn identity(file: &Metadata) -> (u64, Option<std::time::SystemTime>) {
    (file.len(), file.modified().ok())
}

fn read_limited(file: &File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    // A pipe has no length until it is read.
    if file.metadata()?.len() > MAX_FILE_BYTES
        || file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_FILE_BYTES
    {
        return Err(io::Error::new(ErrorKind::FileTooLarge, "it is over 1 GiB"));
    }
    Ok(bytes)
}

//! Saving any file so that it is either all new or all old, whatever fails on the way.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{PoisonError, RwLock};
use std::{format, process};

/// As many symbolic links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// Every temporary file exists under a read lock on this.
static DRAFTS: RwLock<()> = RwLock::new(());

/// Waits until no temporary file exists, and lets none be made while the result is held. For a
/// thread that is about to end the process.
#[must_use]
pub fn pause() -> impl Sized {
    DRAFTS.write().unwrap_or_else(PoisonError::into_inner)
}

/// Whether saving to `path` adds to a stream: a pipe, a device or an open file such as `/dev/stdout`.
pub fn is_stream(path: &Path) -> bool {
    descriptor(path).is_some()
        || fs::metadata(path).is_ok_and(|old| !old.is_file() && !old.is_dir())
}

/// Puts `contents` at `path` by writing a file beside it and renaming that. A
/// [stream](is_stream) is added to instead.
///
/// # Errors
/// What the system reports. The old file is then whole.
pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    match descriptor(path) {
        // Opened afresh, these would not share their position with what is printed later.
        Some(1) => {
            return io::stdout()
                .write_all(contents)
                .and_then(|()| io::stdout().flush());
        }
        Some(2) => return io::stderr().write_all(contents),
        _ if is_stream(path) => {
            return File::options().append(true).open(path)?.write_all(contents);
        }
        _ => {}
    }
    let permissions = match fs::metadata(path) {
        Ok(old) => {
            // Renaming would get round the file's being read-only.
            File::options().write(true).open(path)?;
            Some(old.permissions())
        }
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let target = follow_links(path);
    let _drafting = DRAFTS.read();
    let (draft_path, draft) = create_beside(&target)?;
    fill(draft, permissions, contents)
        .and_then(|()| fs::rename(&draft_path, &target))
        .inspect_err(|_| drop(fs::remove_file(&draft_path)))
}

/// Finds out whether a file could be saved at `path`, and changes nothing. Needs the `std` feature.
///
/// # Errors
/// What the system would report on saving.
pub fn check_writable(path: &Path) -> io::Result<()> {
    let last_byte = path.as_os_str().as_encoded_bytes().last();
    if last_byte.is_some_and(|&byte| std::path::is_separator(byte.into())) {
        return Err(ErrorKind::IsADirectory.into());
    }
    match fs::metadata(path) {
        Ok(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        Ok(_) if is_stream(path) => return Ok(()),
        Ok(_) => drop(File::options().write(true).open(path)?),
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Err(error) => return Err(error),
    }
    let _drafting = DRAFTS.read();
    fs::remove_file(create_beside(&follow_links(path))?.0)
}

fn fill(mut file: File, permissions: Option<fs::Permissions>, contents: &[u8]) -> io::Result<()> {
    if let Some(permissions) = permissions {
        file.set_permissions(permissions)?;
    }
    file.write_all(contents)?;
    file.sync_all()
}

/// `path`, and then each place that its symbolic links lead to.
fn links(path: &Path) -> impl Iterator<Item = PathBuf> {
    let follow = |path: &PathBuf| Some(path.parent()?.join(fs::read_link(path).ok()?));
    std::iter::successors(Some(path.to_path_buf()), follow).take(MOST_LINKS + 1)
}

/// Where `path` leads, whether or not a file is there yet.
fn follow_links(path: &Path) -> PathBuf {
    links(path).last().unwrap_or_default()
}

/// The number of the open file that `path` names, as `/dev/stdout` and `/proc/self/fd/1` name 1.
fn descriptor(path: &Path) -> Option<u32> {
    links(path).find_map(|path| {
        let number = path.file_name()?.to_str()?.parse().ok()?;
        let folder = fs::canonicalize(path.parent()?).ok()?;
        let is_folder = |name| fs::canonicalize(name).is_ok_and(|open| open == folder);
        ["/dev/fd", "/proc/self/fd"]
            .into_iter()
            .any(is_folder)
            .then_some(number)
    })
}

fn create_beside(target: &Path) -> io::Result<(PathBuf, File)> {
    for attempt in 0..=u16::MAX {
        let path = target.with_file_name(format!(".lifelike-{}-{attempt}.tmp", process::id()));
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            created => return created.map(|file| (path, file)),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

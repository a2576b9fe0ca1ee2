//! Plumbing: saving a file so that it is either all new or all old, whatever fails on the way.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::{format, process};

/// As many symbolic links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// Puts `contents` at `path` by writing a file beside it and renaming that.
///
/// # Errors
/// What the system reports. The old file is then whole.
pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let permissions = match fs::metadata(path) {
        // A pipe or a device is written to, never replaced.
        Ok(old) if !old.is_file() => return fs::write(path, contents),
        Ok(old) => {
            // Renaming would get round the file's being read-only.
            File::options().write(true).open(path)?;
            Some(old.permissions())
        }
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let target = follow_links(path);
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
    match fs::metadata(path) {
        Ok(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        Ok(old) if !old.is_file() => return Ok(()),
        Ok(_) => drop(File::options().write(true).open(path)?),
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        Err(error) => return Err(error),
    }
    fs::remove_file(create_beside(&follow_links(path))?.0)
}

fn fill(mut file: File, permissions: Option<fs::Permissions>, contents: &[u8]) -> io::Result<()> {
    if let Some(permissions) = permissions {
        file.set_permissions(permissions)?;
    }
    file.write_all(contents)?;
    file.sync_all()
}

/// Where `path` leads, whether or not a file is there yet.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_path_buf();
    for _ in 0..MOST_LINKS {
        let Ok(link) = fs::read_link(&path) else {
            break;
        };
        path.pop();
        path.push(link);
    }
    path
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

//! Files are replaced whole or not at all.

use std::fs;
use std::path::{Path, PathBuf};

use lifelike_patterns::{WriteError, file};

use crate::read;

const BLINKER: &str = "x = 3, y = 1, rule = B3/S23\n3o!\n";

pub(crate) fn empty_folder(name: &str) -> PathBuf {
    let name = format!("{name}-{}", std::process::id());
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// Removes the folder, and says how many entries it had.
pub(crate) fn clear(folder: &Path) -> usize {
    let entries = fs::read_dir(folder).unwrap().count();
    fs::remove_dir_all(folder).unwrap();
    entries
}

#[test]
fn the_old_file_is_replaced_and_never_written_to() {
    let folder = empty_folder("replace");
    let (path, old) = (folder.join("a.rle"), folder.join("old.rle"));
    fs::write(&path, "old").unwrap();
    fs::hard_link(&path, &old).unwrap();
    file::write(&path, &read(BLINKER)).unwrap();
    assert_eq!(fs::read_to_string(path).unwrap(), BLINKER);
    assert_eq!(fs::read_to_string(old).unwrap(), "old");
    assert_eq!(clear(&folder), 2);
}

#[test]
fn a_failure_names_the_path_and_leaves_nothing_behind() {
    let folder = empty_folder("fail");
    for path in [
        folder.clone(),
        folder.join("missing/a.rle"),
        folder.join("a.rle/"),
    ] {
        let error = file::write(&path, &read(BLINKER)).unwrap_err();
        assert!(matches!(error, WriteError::Io { path: named, .. } if named == path));
    }
    assert_eq!(clear(&folder), 0);
}

#[cfg(unix)]
#[test]
fn links_and_permissions_stay() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = empty_folder("link");
    let (link, target) = (folder.join("link.rle"), folder.join("target.rle"));
    symlink("target.rle", &link).unwrap();
    file::write(&link, &read("o!")).unwrap();
    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    file::write(&link, &read(BLINKER)).unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&target).unwrap(), BLINKER);
    assert_eq!(
        target.metadata().unwrap().permissions().mode() & 0o777,
        0o640
    );
    assert_eq!(clear(&folder), 2);
}

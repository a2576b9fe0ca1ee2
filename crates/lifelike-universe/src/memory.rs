//! The memory limit.
//!
//! Finding the default takes longer than a small run, so it waits until a few megabytes are needed.

use std::path::Path;
use std::sync::OnceLock;

/// The limit where the machine's memory is unknown.
const FALLBACK: usize = if usize::BITS > 32 { 2 << 30 } else { 1 << 30 };

/// Any machine is taken to have this much to spare.
const SMALL: usize = 4 << 20;

/// Cells outside an engine may take this much, however low the limit.
const ALLOWANCE: u64 = 8 << 20;

/// Tiles get one part in this many of the default, since saving them takes several times as much.
const DEFAULT_SHARE_OF_TILES: usize = 4;

/// The address space that a thread reserves for its stack and its part of glibc's heap.
const ADDRESSES_PER_THREAD: u64 = 72 << 20;

/// A number of bytes, or else the machine's default.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Limit(pub(crate) Option<usize>);

impl From<usize> for Limit {
    fn from(bytes: usize) -> Self {
        Self(Some(bytes))
    }
}

impl From<Option<usize>> for Limit {
    fn from(bytes: Option<usize>) -> Self {
        Self(bytes)
    }
}

impl Limit {
    pub(crate) fn bytes(self) -> usize {
        self.0.unwrap_or_else(default_limit)
    }

    /// The lower of two limits. Any that was set replaces the default.
    pub(crate) fn at_most(self, bytes: Option<usize>) -> Self {
        Self(self.0.into_iter().chain(bytes).min())
    }

    /// The limit, if it can matter to a holder of `size` bytes.
    fn at_size(self, size: usize) -> Option<usize> {
        self.0.or_else(|| (size > SMALL).then(default_limit))
    }

    /// The limit to plan by, for one who asks again before holding more than `size` bytes.
    pub(crate) fn assumed(self, size: usize) -> usize {
        self.at_size(size).unwrap_or(FALLBACK)
    }

    pub(crate) fn allows(self, size: u64) -> bool {
        usize::try_from(size).is_ok_and(|size| size <= self.assumed(size))
    }

    /// Whether cells may be listed in `size` bytes, on their way into or out of an engine.
    pub(crate) fn allows_listing(self, size: u64) -> bool {
        size <= ALLOWANCE || size <= self.for_tiles(usize::MAX, 0) as u64
    }

    /// What tiles may take, beside `others` bytes held elsewhere. They ask again on reaching it.
    pub(crate) fn for_tiles(self, size: usize, others: usize) -> usize {
        match self.0 {
            Some(bytes) => bytes.saturating_sub(others),
            None if size.saturating_add(others) < SMALL / 2 => SMALL - others,
            None => {
                let bytes = default_limit();
                (bytes / DEFAULT_SHARE_OF_TILES).min(bytes.saturating_sub(others))
            }
        }
    }
}

/// Half of the memory that this process may use. The machine is asked once.
fn default_limit() -> usize {
    static LIMIT: OnceLock<usize> = OnceLock::new();
    *LIMIT.get_or_init(|| {
        let read = |path: &Path| std::fs::read_to_string(path).ok();
        let threads = || std::thread::available_parallelism().map_or(1, usize::from) as u64 + 1;
        let total = cfg!(target_os = "linux").then(|| linux_memory(read, threads()));
        total
            .flatten()
            .and_then(|total| usize::try_from(total / 2).ok())
            .unwrap_or(FALLBACK)
    })
}

/// The least of the machine's memory, its control groups' limits, and what `ulimit` leaves.
fn linux_memory(read: impl Fn(&Path) -> Option<String>, threads: u64) -> Option<u64> {
    let number = |file: &str, label: &str| -> Option<u64> {
        let text = read(Path::new(file))?;
        let line = text.lines().find_map(|line| line.strip_prefix(label))?;
        line.split_whitespace().next()?.parse().ok()
    };
    let kib = |file, label| number(file, label)?.checked_mul(1024);
    let machine = kib("/proc/meminfo", "MemTotal:");
    let left = |limit, used, reserved: u64| {
        let limit = number("/proc/self/limits", limit)?;
        let used = kib("/proc/self/status", used).unwrap_or(0);
        // The threads may never start, so they are not granted everything.
        let left = limit
            .saturating_sub(used.max(reserved))
            .max(limit.saturating_sub(used) / 4);
        // Passing a `ulimit` is fatal, and a change of engine can take three times the limit.
        Some(left / 3 * 2)
    };
    let ulimits = [
        left(
            "Max address space",
            "VmSize:",
            threads * ADDRESSES_PER_THREAD,
        ),
        left("Max data size", "VmData:", 0),
    ];
    let groups = read(Path::new("/proc/self/cgroup")).unwrap_or_default();
    let files = groups.lines().filter_map(|line| {
        let (controllers, group) = line.split_once(':')?.1.split_once(':')?;
        let (root, file) = match controllers {
            "" => ("/sys/fs/cgroup", "memory.max"),
            "memory" => ("/sys/fs/cgroup/memory", "memory.limit_in_bytes"),
            _ => return None,
        };
        // A group is also bound by the limits of those above it.
        let above = Path::new(group.trim_start_matches('/')).ancestors();
        Some(above.map(move |group| Path::new(root).join(group).join(file)))
    });
    let limits = files
        .flatten()
        .filter_map(|file| read(&file)?.trim().parse().ok());
    limits
        .chain(machine)
        .chain(ulimits.into_iter().flatten())
        .min()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn memory(files: &[(&str, &str)]) -> Option<u64> {
        linux_memory(
            |path| {
                let file = files.iter().find(|file| Path::new(file.0) == path);
                file.map(|file| file.1.to_owned())
            },
            3,
        )
    }

    #[test]
    fn the_tightest_limit_counts() {
        let machine = ("/proc/meminfo", "MemTotal:    8000 kB\nMemFree: 1 kB\n");
        assert_eq!(memory(&[]), None);
        assert_eq!(memory(&[machine]), Some(8_192_000));
        let version_2 = [
            machine,
            ("/proc/self/cgroup", "0::/outer/inner\n"),
            ("/sys/fs/cgroup/outer/inner/memory.max", "max\n"),
            ("/sys/fs/cgroup/outer/memory.max", "5000\n"),
        ];
        assert_eq!(memory(&version_2), Some(5000));
        let version_1 = [
            machine,
            ("/proc/self/cgroup", "5:cpu:/\n4:memory:/job\n"),
            ("/sys/fs/cgroup/memory/memory.limit_in_bytes", "7000\n"),
        ];
        assert_eq!(memory(&version_1), Some(7000));
        let limits = "Max data size  9000  unlimited  bytes\nMax address space  unlimited  unlimited  bytes\n";
        let status = ("/proc/self/status", "VmSize:\t 5 kB\nVmData:\t 2 kB\n");
        let ulimit = [machine, ("/proc/self/limits", limits), status];
        assert_eq!(memory(&ulimit), Some((9000 - 2048) / 3 * 2));
        let limits = (
            "/proc/self/limits",
            "Max address space  1073741824  unlimited  bytes",
        );
        assert_eq!(
            memory(&[limits, status]),
            Some((1024 - 3 * 72) * (1 << 20) / 3 * 2)
        );
    }
}

//! The memory limit.
//!
//! Reading the machine's memory takes longer than a small run. So the default limit is only looked
//! up when an engine is about to hold more than a few megabytes.

use std::path::Path;
use std::sync::OnceLock;

/// The default limit in bytes, where the machine's memory is unknown.
const FALLBACK: usize = if usize::BITS > 32 { 2 << 30 } else { 1 << 30 };

/// The bytes that any machine is assumed to have, without looking.
const ALWAYS_AVAILABLE: usize = 4 << 20;

/// The bytes that a list of cells outside an engine may take, however low the limit.
const LISTING_ALLOWANCE: u64 = 8 << 20;

/// Tiles get the default limit divided by this, since saving them takes several times their size.
const DEFAULT_SHARE_OF_TILES: usize = 4;

/// The bytes of address space that a thread reserves for its stack and its part of glibc's heap.
const ADDRESSES_PER_THREAD: u64 = 72 << 20;

/// A number of bytes, or else the machine's default.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct MemoryLimit(pub(crate) Option<usize>);

impl From<usize> for MemoryLimit {
    fn from(bytes: usize) -> Self {
        Self(Some(bytes))
    }
}

impl From<Option<usize>> for MemoryLimit {
    fn from(bytes: Option<usize>) -> Self {
        Self(bytes)
    }
}

impl MemoryLimit {
    pub(crate) fn bytes(self) -> usize {
        self.0.unwrap_or_else(default_limit)
    }

    /// The lower of two limits. Any that was set replaces the default.
    pub(crate) fn at_most(self, bytes: Option<usize>) -> Self {
        Self(self.0.into_iter().chain(bytes).min())
    }

    /// The limit in bytes, for an engine that is about to hold `size` bytes. For a small `size` the
    /// default is not looked up but guessed, so the engine must ask again before it grows further.
    pub(crate) fn bytes_for(self, size: usize) -> usize {
        match self.0 {
            None if size <= ALWAYS_AVAILABLE => FALLBACK,
            _ => self.bytes(),
        }
    }

    pub(crate) fn allows(self, size: u64) -> bool {
        usize::try_from(size).is_ok_and(|size| size <= self.bytes_for(size))
    }

    /// Whether cells may be listed in `size` bytes, on their way into or out of an engine.
    pub(crate) fn allows_listing(self, size: u64) -> bool {
        size <= LISTING_ALLOWANCE || size <= self.for_tiles(usize::MAX, 0) as u64
    }

    /// The bytes that tiles may take, when they hold `size` now and an idle HashLife holds `others`.
    /// While both are small the answer is provisional, so tiles must ask again when they reach it.
    pub(crate) fn for_tiles(self, size: usize, others: usize) -> usize {
        match self.0 {
            Some(bytes) => bytes.saturating_sub(others),
            None if size.saturating_add(others) < ALWAYS_AVAILABLE / 2 => ALWAYS_AVAILABLE - others,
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

/// In bytes, the least of the machine's memory, its control groups' limits, and what `ulimit` leaves.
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
        // The reserve is for threads that may never start, so it takes three quarters at most.
        let left = limit
            .saturating_sub(used.max(reserved))
            .max(limit.saturating_sub(used) / 4);
        // Passing a `ulimit` is fatal, and a change of engine can take three times our limit.
        // Once the caller has halved it, this is a third.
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

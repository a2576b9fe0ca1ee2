//! The memory limit.
//!
//! Finding the default takes longer than a small run, so it waits until a few megabytes are needed.

use std::path::Path;
use std::sync::OnceLock;

use crate::engine::Stop;

/// The limit where the machine's memory is unknown.
const FALLBACK: usize = if usize::BITS > 32 { 2 << 30 } else { 1 << 30 };

/// Any machine is taken to have this much to spare.
const SMALL: usize = 4 << 20;

/// A number of bytes, or else the machine's default.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Limit(Option<usize>);

impl From<usize> for Limit {
    fn from(bytes: usize) -> Self {
        Self(Some(bytes))
    }
}

impl Limit {
    pub(crate) fn bytes(self) -> usize {
        self.0.unwrap_or_else(default_limit)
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

    /// Gives `work`, of about `size` bytes, a cap: a small one first, if that may be enough.
    pub(crate) fn apply<T>(
        self,
        size: usize,
        mut work: impl FnMut(usize) -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        match self.at_size(size.saturating_mul(2)) {
            Some(bytes) => work(bytes),
            None => match work(SMALL) {
                Err(Stop::OutOfMemory) => work(self.bytes()),
                outcome => outcome,
            },
        }
    }
}

/// Half of the memory that this process may use. The machine is asked once.
fn default_limit() -> usize {
    static LIMIT: OnceLock<usize> = OnceLock::new();
    *LIMIT.get_or_init(|| {
        let read = |path: &Path| std::fs::read_to_string(path).ok();
        let total = cfg!(target_os = "linux").then(|| linux_memory(read));
        total
            .flatten()
            .and_then(|total| usize::try_from(total / 2).ok())
            .unwrap_or(FALLBACK)
    })
}

/// The least of the machine's memory and the limits of this process's control groups.
fn linux_memory(read: impl Fn(&Path) -> Option<String>) -> Option<u64> {
    let machine = read(Path::new("/proc/meminfo")).and_then(|text| {
        let line = text.lines().find_map(|line| line.strip_prefix("MemTotal:"));
        let kib: u64 = line?.trim_end_matches("kB").trim().parse().ok()?;
        kib.checked_mul(1024)
    });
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
    limits.chain(machine).min()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn memory(files: &[(&str, &str)]) -> Option<u64> {
        linux_memory(|path| {
            let file = files.iter().find(|file| Path::new(file.0) == path);
            file.map(|file| file.1.to_owned())
        })
    }

    #[test]
    fn the_default_is_found_only_for_large_work() {
        let caps = |limit: Limit, size: usize, needed: usize| {
            let mut caps = Vec::new();
            _ = limit.apply(size, |cap| {
                caps.push(cap);
                (needed <= cap).then_some(()).ok_or(Stop::OutOfMemory)
            });
            caps
        };
        assert_eq!(caps(Limit::default(), 0, SMALL), [SMALL]);
        assert_eq!(
            caps(Limit::default(), 0, SMALL + 1),
            [SMALL, default_limit()]
        );
        assert_eq!(caps(Limit::default(), SMALL, SMALL), [default_limit()]);
        assert_eq!(caps(100.into(), 0, 101), [100]);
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
    }
}

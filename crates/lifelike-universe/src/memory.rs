//! The default memory limit.

use std::path::Path;
use std::sync::OnceLock;

/// The limit where the machine's memory is unknown.
const FALLBACK: usize = if usize::BITS > 32 { 2 << 30 } else { 1 << 30 };

/// Half of the memory that this process may use. The machine is asked once.
pub(crate) fn default_limit() -> usize {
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

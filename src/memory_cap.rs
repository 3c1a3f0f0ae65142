//! How much memory the system will let this process have.

use std::sync::LazyLock;

/// `usize::MAX` when nothing caps it.
pub fn bytes() -> usize {
    static CAP: LazyLock<usize> = LazyLock::new(|| {
        let lowest = resource_limits().into_iter().chain([container_limit()]).flatten().min();
        lowest.and_then(|bytes| bytes.try_into().ok()).unwrap_or(usize::MAX)
    });
    *CAP
}

/// `ulimit -v` and `ulimit -d`.
#[cfg(target_os = "linux")]
fn resource_limits() -> [Option<u64>; 2] {
    use rustix::process::{Resource, getrlimit};
    [Resource::As, Resource::Data].map(|resource| getrlimit(resource).current)
}

#[cfg(not(target_os = "linux"))]
fn resource_limits() -> [Option<u64>; 0] {
    []
}

/// `docker run --memory`, where passing the limit kills the process without warning.
fn container_limit() -> Option<u64> {
    std::fs::read_to_string("/sys/fs/cgroup/memory.max").ok()?.trim().parse().ok()
}

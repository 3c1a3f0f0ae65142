//! Tests that need another program skip, and say so, on a machine without it. CI forbids the skip.

use std::io::Write;
use std::path::PathBuf;

pub fn find(program: &str) -> Option<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let folders = std::env::split_paths(&path).chain([PathBuf::from("/usr/sbin")]);
    let found = folders.map(|folder| folder.join(program)).find(|file| file.is_file());
    if found.is_none() {
        skip(&format!("{program} is not installed"));
    }
    found
}

pub fn skip(reason: &str) {
    let thread = std::thread::current();
    let notice = format!("SKIPPED {}: {reason}\n", thread.name().unwrap_or("a test"));
    assert!(std::env::var_os("KNIGHTWALK_REQUIRE_TOOLS").is_none(), "{notice}");
    // Written directly, because the test harness hides `eprintln!` from a test that passes.
    std::io::stderr().write_all(notice.as_bytes()).unwrap();
}

//! Precompiled C++ headers, since g++ spends most of each compilation on `bits/stdc++.h`.
//!
//! g++ takes a precompiled header only if it was built with the same options, and otherwise reads the
//! real one. So if these options and the judge's drift apart, the tests only get slower.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Once;

const OPTIONS: &str = "-O2 -w -D_GLIBCXX_ASSERTIONS -xc++-header";
const SANITIZERS: &str = "-g1 -fsanitize=address,undefined -fno-sanitize-recover=all";

/// The folder for `CPLUS_INCLUDE_PATH`.
pub fn folder() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("cpp-headers")
}

/// Builds those that no earlier run has left.
pub fn precompile() {
    static DONE: Once = Once::new();
    DONE.call_once(|| crate::support::together([("plain", ""), ("sanitized", SANITIZERS)], build));
}

fn build((name, more_options): (&str, &str)) {
    let variants = folder().join("bits/stdc++.h.gch");
    if variants.join(name).exists() {
        return;
    }
    fs::create_dir_all(&variants).unwrap();
    let scratch = tempfile::tempdir_in(folder()).unwrap();
    fs::write(scratch.path().join("all.h"), "#include <bits/stdc++.h>\n").unwrap();
    let builds = |standard: &str| {
        let mut compiler = Command::new("g++");
        compiler.current_dir(&scratch).stderr(Stdio::null());
        compiler.args(
            format!("{standard} {OPTIONS} {more_options} all.h -o all.gch").split_whitespace(),
        );
        compiler.status().is_ok_and(|status| status.success())
    };
    if builds("-std=c++2c") || builds("-std=c++2b") {
        fs::rename(scratch.path().join("all.gch"), variants.join(name)).unwrap();
    }
}

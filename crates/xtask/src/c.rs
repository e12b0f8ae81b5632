//! Builds the C library.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::{cargo_command, empty_output_folder, notices, root, run, with_rustflags};

/// The shared library first. On Windows, a program links to the shared library through the import library.
pub const FILES: &[&str] = if cfg!(windows) {
    &["matchfall.dll", "matchfall.dll.lib", "matchfall.lib"]
} else if cfg!(target_os = "macos") {
    &["libmatchfall.dylib", "libmatchfall.a"]
} else {
    &["libmatchfall.so", "libmatchfall.a"]
};

/// Without its own name, a shared library is recorded in a program by the path that it had when it was linked.
const LINKER_FLAGS: &[&str] = if cfg!(windows) {
    &[]
} else if cfg!(target_os = "macos") {
    &["-Clink-arg=-Wl,-install_name,@rpath/libmatchfall.dylib"]
} else {
    &["-Clink-arg=-Wl,-soname,libmatchfall.so"]
};

pub fn build() -> Result<PathBuf> {
    let builds = root().join("target").join("native");
    let build =
        ["rustc", "--locked", "--profile", "dist", "--package", "matchfall-c", "--lib", "--target-dir"];
    run(with_rustflags(&mut cargo_command(), &[]).args(build).arg(&builds).arg("--").args(LINKER_FLAGS))?;

    let folder = empty_output_folder("c")?;
    for name in ["include", "lib"] {
        fs::create_dir(folder.join(name))?;
    }
    fs::copy(root().join("bindings/c/include/matchfall.h"), folder.join("include/matchfall.h"))?;
    for name in FILES {
        fs::copy(builds.join("dist").join(name), folder.join("lib").join(name))
            .with_context(|| format!("cannot copy {name}"))?;
    }
    fs::copy(root().join("examples/game.c"), folder.join("game.c"))?;
    notices::write_with_manual("matchfall-c", "c.md", &folder)?;
    Ok(folder)
}

//! Finds a Rust that can compile for another target.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};

use crate::{cargo_command, root, run};

/// The Rust version that is installed from conda-forge if rustup cannot add a target. It has all the targets here.
const CONDA_RUST: &str = "1.94.0";

/// A cargo whose compiler has the target.
pub fn cargo_for(target: &str) -> Result<Command> {
    let conda = root().join("target").join("cross-rust");
    let add_target = || Command::new("rustup").args(["target", "add", target]).stderr(Stdio::null()).status();
    let rustc = conda.join("bin").join("rustc");
    if has_target("rustc".as_ref(), target)
        || !has_target(&rustc, target) && add_target().is_ok() && has_target("rustc".as_ref(), target)
    {
        return Ok(cargo_command());
    }
    if !has_target(&rustc, target) {
        let packages = [format!("rust={CONDA_RUST}"), format!("rust-std-{target}={CONDA_RUST}")];
        run(Command::new("micromamba")
            .arg(if rustc.exists() { "install" } else { "create" })
            .args(["--quiet", "--yes", "--channel", "conda-forge", "--prefix"])
            .arg(&conda)
            .args(packages))
        .with_context(|| {
            format!("Rust has no target {target}: `rustup target add {target}` failed, and so did micromamba")
        })?;
    }
    let mut cargo = Command::new(conda.join("bin").join("cargo"));
    cargo.env("RUSTC", rustc);
    Ok(cargo)
}

fn has_target(rustc: &Path, target: &str) -> bool {
    let output = Command::new(rustc).args(["--print", "target-libdir", "--target", target]).output();
    output.is_ok_and(|output| Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir())
}

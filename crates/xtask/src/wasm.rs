//! Builds the engine in WebAssembly, with its JavaScript glue.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

use crate::{cargo_command, root, run, with_rustflags};

const TARGET: &str = "wasm32-unknown-unknown";

/// The Rust version that is installed from conda-forge if rustup cannot add the target.
const CONDA_RUST: &str = "1.96.0";

/// Every current browser has SIMD. The stack is 8 MiB, as on a main thread, because the searches recurse.
const FLAGS: [&str; 2] = ["-Ctarget-feature=+simd128", "-Clink-arg=-zstack-size=8388608"];

/// Writes `engine.js` and `engine_bg.wasm` for one feature of the bindings, and `engine.d.ts` if `has_types`.
pub fn build(feature: &str, has_types: bool, folder: &Path) -> Result<()> {
    let builds = root().join("target").join("wasm");
    run(with_rustflags(&mut cargo()?, &FLAGS)
        .args([
            "build",
            "--locked",
            "--profile",
            "wasm",
            "--package",
            "matchfall-wasm",
            "--target",
            TARGET,
            "--features",
            feature,
        ])
        .arg("--target-dir")
        .arg(&builds))?;
    Bindgen::new()
        .input_path(builds.join(TARGET).join("wasm").join("matchfall_wasm.wasm"))
        .out_name("engine")
        .web(true)?
        .omit_default_module_path(false)
        .typescript(has_types)
        .remove_name_section(true)
        .generate(folder)
}

/// A cargo whose compiler has the target.
fn cargo() -> Result<Command> {
    let conda = root().join("target").join("wasm-rust");
    let add_target = || Command::new("rustup").args(["target", "add", TARGET]).stderr(Stdio::null()).status();
    let rustc = conda.join("bin").join("rustc");
    if has_target("rustc".as_ref())
        || !has_target(&rustc) && add_target().is_ok() && has_target("rustc".as_ref())
    {
        return Ok(cargo_command());
    }
    if !has_target(&rustc) {
        let packages = [format!("rust={CONDA_RUST}"), format!("rust-std-{TARGET}={CONDA_RUST}")];
        run(Command::new("micromamba")
            .args(["create", "--quiet", "--yes", "--channel", "conda-forge", "--prefix"])
            .arg(&conda)
            .args(packages))
        .with_context(|| {
            format!("Rust has no target {TARGET}: `rustup target add {TARGET}` failed, and so did micromamba")
        })?;
    }
    let mut cargo = Command::new(conda.join("bin").join("cargo"));
    cargo.env("RUSTC", rustc);
    Ok(cargo)
}

fn has_target(rustc: &Path) -> bool {
    let output = Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]).output();
    output.is_ok_and(|output| Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir())
}

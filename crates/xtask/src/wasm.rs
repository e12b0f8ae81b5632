//! Builds the engine in WebAssembly, with its JavaScript glue.

use std::path::Path;

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use crate::toolchain::cargo_for;
use crate::{root, run, with_rustflags};

const TARGET: &str = "wasm32-unknown-unknown";

/// Every current browser has SIMD. The stack is 8 MiB, as on a main thread, because the searches recurse.
const FLAGS: [&str; 2] = ["-Ctarget-feature=+simd128", "-Clink-arg=-zstack-size=8388608"];

/// Writes `engine.js` and `engine_bg.wasm` for one feature of the bindings. The package also gets
/// `engine.d.ts`, and its entry points say where the engine is.
pub fn build(feature: &str, folder: &Path) -> Result<()> {
    let is_package = feature == "package";
    let builds = root().join("target").join("wasm");
    run(with_rustflags(&mut cargo_for(TARGET)?, &FLAGS)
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
        .omit_default_module_path(is_package)
        .typescript(is_package)
        .remove_name_section(true)
        .generate(folder)
}

//! Builds the JavaScript package.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};

use crate::{empty_output_folder, notices, root, wasm};

/// Edits to the generated glue, which make a call before `init` say what is wrong.
const GLUE_EDITS: [(&str, &str); 2] = [
    (
        "let wasmModule, wasmInstance, wasm;",
        "let wasmModule, wasmInstance;\nlet wasm = new Proxy({}, { get() { \
            throw new Error('the engine is not loaded yet: call `await init(url)` first'); } });",
    ),
    ("if (wasm !== undefined)", "if (wasmInstance !== undefined)"),
];

pub fn build() -> Result<PathBuf> {
    let folder = empty_output_folder("js")?;
    let source = root().join("bindings/js/package");
    wasm::build("package", &folder)?;

    let mut glue = fs::read_to_string(folder.join("engine.js"))?;
    for (old, new) in GLUE_EDITS {
        ensure!(glue.contains(old), "the generated glue has changed its form");
        glue = glue.replace(old, new);
    }
    fs::write(folder.join("engine.js"), glue)?;

    // The generated types end with the functions that initialise the engine, which are not public.
    let types = fs::read_to_string(folder.join("engine.d.ts"))?;
    let (public, _) =
        types.split_once("export type InitInput").context("the generated types have changed their form")?;
    // The types use `Symbol.dispose`, which a project's TypeScript settings may not include.
    fs::write(folder.join("index.d.ts"), format!("/// <reference lib=\"esnext.disposable\" />\n{public}"))?;
    for name in ["engine.d.ts", "engine_bg.wasm.d.ts"] {
        fs::remove_file(folder.join(name))?;
    }

    for name in ["index.js", "browser.js", "bundler.js", "node.js", "init.js", "init.d.ts"] {
        fs::copy(source.join(name), folder.join(name))?;
    }
    let engine = BASE64_STANDARD.encode(fs::read(folder.join("engine_bg.wasm"))?);
    fs::write(folder.join("engine_base64.js"), format!("export default \"{engine}\";\n"))?;
    let manifest = fs::read_to_string(source.join("package.json"))?;
    fs::write(folder.join("package.json"), manifest.replace("0.0.0", env!("CARGO_PKG_VERSION")))?;
    notices::write_with_manual("matchfall-wasm", "javascript.md", &folder)?;
    Ok(folder)
}

//! The page as static files.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use crate::{fresh_folder, root, wasm};

/// The first tells the page to ask a worker. The second stands for the header that the program's server sends.
const HEAD: &str = r#"<meta name="matchfall-engine" content="worker">
<meta http-equiv="Content-Security-Policy" content="default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; base-uri 'none'; form-action 'none'">
<title>"#;

pub fn build() -> Result<PathBuf> {
    let folder = fresh_folder("site")?;
    wasm::build("site", false, &folder)?;
    for (name, text) in matchfall_web::files() {
        fs::write(
            folder.join(name),
            if name == "index.html" { text.replace("<title>", HEAD) } else { text.into() },
        )?;
    }
    fs::copy(root().join("LICENSE"), folder.join("LICENSE"))?;
    Ok(folder)
}

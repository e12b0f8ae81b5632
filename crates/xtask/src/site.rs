//! Builds the page as a static site.

use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::{cargo_command, empty_output_folder, notices, pyodide, root, run, wasm};

/// Replaces `<title>` in the page. The first tag makes the page send its requests to a worker. The second replaces the
/// header that `matchfall serve` sends.
const HEAD: &str = r#"<meta name="matchfall-engine" content="worker">
<meta http-equiv="Content-Security-Policy" content="default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; style-src-attr 'unsafe-inline'; base-uri 'none'; form-action 'none'">
<title>"#;

const README: &str = "\
Put this folder on any static host. A browser will not run it from a file, so to try it here:

    python3 -m http.server --bind 127.0.0.1
";

/// `program` records the traces of the examples. Without it, cargo builds one. `problems` are teachers' folders.
pub fn build(program: Option<&Path>, problems: &[PathBuf]) -> Result<PathBuf> {
    let folder = empty_output_folder("site")?;
    wasm::build("site", &folder)?;
    for file in matchfall_web::files() {
        let path = folder.join(file.path);
        fs::create_dir_all(path.parent().unwrap_or(&folder))?;
        fs::write(
            path,
            if file.path == "index.html" { file.text.replace("<title>", HEAD) } else { file.text.into() },
        )?;
    }
    fs::copy(root().join("LICENSE"), folder.join("LICENSE"))?;
    notices::write("matchfall-wasm", &[notices::EDITOR], &folder)?;
    pyodide::copy_into(&folder.join("pyodide"))?;
    fs::write(folder.join("README.txt"), README)?;

    let mut command = program.map_or_else(cargo_command, Command::new);
    if program.is_none() {
        command.args(["run", "--locked", "--quiet", "--package", "matchfall-cli", "--"]);
    }
    command.args(["problem", "site"]).arg(&folder);
    for problem in problems {
        command.arg("--problems").arg(path::absolute(problem)?);
    }
    run(&mut command)?;
    Ok(folder)
}

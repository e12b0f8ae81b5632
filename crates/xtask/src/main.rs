//! `cargo xtask`. It is in Rust and not a script, so that it runs wherever cargo does.

mod package;
mod site;
mod wasm;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::Parser;

/// Build what cargo alone does not, into target/dist
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// The JavaScript package, as a folder for `npm pack`
    Js,
    /// The page as static files, with the engine in WebAssembly
    Site,
}

fn main() -> Result<()> {
    let folder = match Task::parse() {
        Task::Js => package::build()?,
        Task::Site => site::build()?,
    };
    println!("{}", folder.display());
    Ok(())
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("this crate is two folders down")
}

/// An empty folder in `target/dist`.
fn fresh_folder(name: &str) -> Result<PathBuf> {
    let folder = root().join("target").join("dist").join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder).with_context(|| format!("cannot empty {}", folder.display()))?;
    }
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    Ok(folder)
}

fn run(command: &mut Command) -> Result<()> {
    let name = command.get_program().to_string_lossy().into_owned();
    let status = command
        .current_dir(root())
        .stdout(std::io::stderr())
        .status()
        .with_context(|| format!("cannot run {name}"))?;
    ensure!(status.success(), "{name} failed");
    Ok(())
}

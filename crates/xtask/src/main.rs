//! `cargo xtask`. It is in Rust and not a script, so that it runs wherever cargo does.

mod notices;
mod package;
mod release;
mod site;
mod wasm;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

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
    /// What a release offers: the program, the wheel and its source, the JavaScript package and the site
    Release,
}

fn main() -> Result<()> {
    let folder = match Task::parse() {
        Task::Js => package::build()?,
        Task::Site => site::build()?,
        Task::Release => release::build()?,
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

/// Gives a build some flags for the compiler, and keeps the builder's folders out of the messages of its panics.
fn with_flags<'a>(command: &'a mut Command, flags: &[&str]) -> &'a mut Command {
    let homes = [env::home_dir(), env::var_os("CARGO_HOME").map(PathBuf::from), Some(root().into())];
    let remaps = homes.into_iter().flatten().map(|home| format!("--remap-path-prefix={}=", home.display()));
    let flags = Vec::from_iter(flags.iter().map(ToString::to_string).chain(remaps));
    command.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\u{1f}"))
}

fn own_cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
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

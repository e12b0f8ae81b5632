//! `cargo xtask`: the builds that need more than `cargo build`. It is written in Rust, so it runs wherever cargo does.

mod c;
mod dotnet;
mod notices;
mod package;
mod platforms;
mod pyodide;
mod release;
mod site;
mod toolchain;
mod unity;
mod wasm;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use clap::Parser;

/// Build the packages and the static site into target/dist, or test other platforms
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// The C header, and the static and the shared library
    C,
    /// The C# package, for NuGet and for Unity
    Dotnet {
        /// Pack the native libraries in this folder, each at RUNTIME/native/FILE, instead of building one
        #[arg(long, value_name = "FOLDER")]
        libraries: Option<PathBuf>,
    },
    /// The JavaScript package, as a folder for `npm pack`
    Js,
    /// The page as static files, with the engine in WebAssembly
    Site {
        /// Add the problem in this folder, or those in its subfolders
        #[arg(long, value_name = "FOLDER")]
        problems: Vec<PathBuf>,
        /// The matchfall program that records the examples' traces. By default, cargo builds it
        #[arg(long, value_name = "FILE")]
        program: Option<PathBuf>,
    },
    /// The files of a release: the program, the wheel and its source, the C library, the JavaScript package and the site
    Release {
        /// Build only the files that differ between platforms: the program, the wheel and the C library
        #[arg(long)]
        native: bool,
    },
    /// Type-check the workspace for Windows and macOS
    CheckPlatforms,
    /// Run the engines' tests on 64-bit Arm, under QEMU
    TestArm {
        /// Run only the frozen games, and the tests of the rules and of settling a grid
        #[arg(long)]
        quick: bool,
    },
}

fn main() -> Result<()> {
    let folder = match Task::parse() {
        Task::C => c::build()?,
        Task::Dotnet { libraries } => dotnet::build(libraries.as_deref())?,
        Task::Js => package::build()?,
        Task::Site { problems, program } => {
            site::build(program.map(std::path::absolute).transpose()?.as_deref(), &problems)?
        }
        Task::Release { native } => release::build(native)?,
        Task::CheckPlatforms => return platforms::check(),
        Task::TestArm { quick } => return platforms::test_arm(quick),
    };
    println!("{}", folder.display());
    Ok(())
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("this crate is two folders down")
}

/// Creates or empties a folder in `target/dist`.
fn empty_output_folder(name: &str) -> Result<PathBuf> {
    let folder = root().join("target").join("dist").join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder).with_context(|| format!("cannot empty {}", folder.display()))?;
    }
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    Ok(folder)
}

/// Sets the compiler's flags for a build. It adds flags that keep this machine's paths out of panic messages.
fn with_rustflags<'a>(command: &'a mut Command, flags: &[&str]) -> &'a mut Command {
    let homes = [env::home_dir(), env::var_os("CARGO_HOME").map(PathBuf::from), Some(root().into())];
    let remaps = homes.into_iter().flatten().map(|home| format!("--remap-path-prefix={}=", home.display()));
    let flags = Vec::from_iter(flags.iter().map(ToString::to_string).chain(remaps));
    command.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\u{1f}"))
}

/// The cargo that is running this program.
fn cargo_command() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}

fn npm_command() -> Command {
    Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" })
}

/// Runs a command in the repository. Its output goes to standard error, because standard output is for the result.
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

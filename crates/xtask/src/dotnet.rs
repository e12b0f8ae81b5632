//! Builds the C# package, for NuGet and for Unity.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::{c, empty_output_folder, notices, root, run, unity};

/// `libraries` has the native libraries, each at `RUNTIME/native/FILE` as in a NuGet package. Without it, the package
/// gets the library for this machine.
pub fn build(libraries: Option<&Path>) -> Result<PathBuf> {
    let libraries = match libraries {
        Some(folder) => path::absolute(folder)?,
        None => own_library(&c::build()?)?,
    };
    let folder = empty_output_folder("dotnet")?;
    let package = folder.join("org.matchfall.engine");
    fs::create_dir(&package)?;
    notices::write_with_manual("matchfall-c", "dotnet.md", &package)?;

    let builds = root().join("target").join("dotnet");
    let properties = [("Documents", &package), ("NativeLibraries", &libraries), ("ArtifactsPath", &builds)];
    run(Command::new("dotnet")
        .args(["pack", "bindings/dotnet/Matchfall.csproj", "--nologo", "--disable-build-servers", "--output"])
        .arg(&folder)
        .arg(concat!("-p:Version=", env!("CARGO_PKG_VERSION")))
        .args(properties.map(|(name, path)| format!("-p:{name}={}", path.display()))))?;
    unity::fill(&package, &libraries)?;
    Ok(folder)
}

/// Copies the shared library from the C package to `target/dist/runtimes`, and returns that folder.
pub fn own_library(c_package: &Path) -> Result<PathBuf> {
    let system = OS.replace("windows", "win").replace("macos", "osx");
    let processor = ARCH.replace("x86_64", "x64").replace("aarch64", "arm64");
    let runtimes = empty_output_folder("runtimes")?;
    let folder = runtimes.join(format!("{system}-{processor}")).join("native");
    fs::create_dir_all(&folder)?;
    fs::copy(c_package.join("lib").join(c::FILES[0]), folder.join(c::FILES[0]))?;
    Ok(runtimes)
}

//! Builds the files of a release, for the platform that it runs on.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use walkdir::{DirEntry, WalkDir};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::{
    c, cargo_command, dotnet, empty_output_folder, notices, npm_command, package, root, run, site,
    with_rustflags,
};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const MATURIN: &str = "maturin==1.17.0";

/// With `is_only_native`, it leaves out the files that are the same on every platform.
pub fn build(is_only_native: bool) -> Result<PathBuf> {
    // The folder gets its final name only when it is complete.
    let draft = empty_output_folder("release.part")?;
    let builds = root().join("target").join("native");

    // Naming the wheel's package gives each library the features that it has there, so it is compiled only once.
    let build = ["build", "--locked", "--profile", "dist", "--bin", "matchfall", "--target-dir"];
    let packages = ["--package", "matchfall-cli", "--package", "matchfall-py"];
    run(with_rustflags(&mut cargo_command(), &[]).args(build).arg(&builds).args(packages))?;
    let program = builds.join("dist").join(format!("matchfall{EXE_SUFFIX}"));
    // The wheel includes every file at the root whose name starts with LICENSE. The wheel has all the crates of the
    // program, so one file serves both.
    let notices = notices::write("matchfall-py", &notices::ALL_BUNDLES, root())?;
    let mut files = vec![program.clone(), notices.clone()];
    for name in ["README.md", "LICENSE", "docs", "examples"] {
        files.extend(files_in(&root().join(name))?);
    }
    zip(&draft, &format!("matchfall-{VERSION}-{ARCH}-{OS}"), root(), &files, Some(&program))?;

    let maturin = maturin()?;
    let build = ["build", "--locked", "--target-dir"];
    run(with_rustflags(&mut Command::new(&maturin), &[]).args(build).arg(&builds).arg("--out").arg(&draft))?;
    fs::remove_file(notices)?;

    let library = c::build()?;
    zip(&draft, &format!("libmatchfall-{VERSION}-{ARCH}-{OS}"), &library, &files_in(&library)?, None)?;
    dotnet::own_library(&library)?;

    if !is_only_native {
        run(Command::new(&maturin).args(["sdist", "--out"]).arg(&draft))?;
        run(npm_command()
            .args(["pack", "--silent", "--pack-destination"])
            .arg(&draft)
            .arg(package::build()?))?;
        let site = site::build(Some(&program), &[])?;
        zip(&draft, &format!("matchfall-{VERSION}-site"), &site, &files_in(&site)?, None)?;
    }

    let folder = empty_output_folder("release")?;
    fs::remove_dir(&folder)?;
    fs::rename(draft, &folder)?;
    Ok(folder)
}

/// Installs maturin in a virtual environment of its own, and returns its path.
fn maturin() -> Result<PathBuf> {
    let (python, programs) = if cfg!(windows) { ("python", "Scripts") } else { ("python3", "bin") };
    let home = root().join("target").join("maturin");
    let program = |name: &str| home.join(programs).join(format!("{name}{EXE_SUFFIX}"));
    if !program("pip").exists() {
        run(Command::new(python).args(["-m", "venv"]).arg(&home))?;
    }
    run(Command::new(program("pip")).args(["install", "--quiet", "--disable-pip-version-check", MATURIN]))?;
    Ok(program("maturin"))
}

/// A file itself, or all the files in a folder and its subfolders, without hidden files and Python's caches.
pub fn files_in(path: &Path) -> Result<Vec<PathBuf>> {
    let is_wanted = |entry: &DirEntry| !entry.file_name().to_string_lossy().starts_with(['.', '_']);
    let mut files = Vec::new();
    for entry in WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_wanted) {
        let path = entry?.into_path();
        if path.is_file() {
            files.push(path);
        }
    }
    Ok(files)
}

/// Writes `NAME.zip` into `folder`. It unpacks to a folder `NAME`, with each file at its path relative to `base`, and
/// with the program at the top.
fn zip(folder: &Path, name: &str, base: &Path, files: &[PathBuf], program: Option<&Path>) -> Result<()> {
    let mut archive = ZipWriter::new(File::create(folder.join(format!("{name}.zip")))?);
    for file in files {
        let (mode, base) =
            if program == Some(file) { (0o755, file.parent().unwrap_or(base)) } else { (0o644, base) };
        let inner = format!("{name}/{}", file.strip_prefix(base)?.display()).replace('\\', "/");
        archive.start_file(inner, SimpleFileOptions::default().unix_permissions(mode))?;
        archive.write_all(&fs::read(file).with_context(|| format!("cannot read {}", file.display()))?)?;
    }
    archive.finish()?;
    Ok(())
}

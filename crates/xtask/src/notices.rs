//! The licences of the crates that are built into a file, which must go wherever it does.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::{own_cargo, root};

/// The fonts' licence lies this many folders down in its crate.
const DEPTH: usize = 2;

/// Gives each text once, under the crates that have it. A crate that ships none has its licence's name.
pub fn write(package: &str, folder: &Path) -> Result<PathBuf> {
    let tree =
        ["tree", "--locked", "--edges", "normal,no-proc-macro", "--prefix", "none", "--package", package];
    let (used, all) = (cargo(&tree)?, cargo(&["metadata", "--locked", "--format-version", "1"])?);
    let all: Value = serde_json::from_str(&all)?;
    let mut texts = BTreeMap::<String, Vec<String>>::new();
    for each in all["packages"].as_array().into_iter().flatten().filter(|each| !each["source"].is_null()) {
        let field = |name: &str| each[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if used.lines().any(|line| line.trim_end_matches(" (*)") == name) {
            let mut own = licences(
                Path::new(field("manifest_path")).parent().context("a crate has no folder")?,
                DEPTH,
            )?;
            own.extend(
                own.is_empty().then(|| format!("{}, as at {}", field("license"), field("repository"))),
            );
            own.into_iter().for_each(|text| texts.entry(text).or_default().push(name.clone()));
        }
    }
    let section = |(text, names): (String, Vec<String>)| format!("==== {}\n\n{text}\n\n", names.join(", "));
    let path = folder.join("LICENSE-THIRD-PARTY");
    fs::write(&path, String::from_iter(texts.into_iter().map(section)))?;
    Ok(path)
}

fn licences(folder: &Path, depth: usize) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in folder.read_dir()? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        let is_licence =
            ["LICEN", "COPYING", "COPYRIGHT", "NOTICE"].iter().any(|start| name.starts_with(start));
        if path.is_dir() && depth > 0 {
            texts.extend(licences(&path, depth - 1)?);
        } else if path.is_file() && is_licence {
            texts.push(String::from_utf8_lossy(&fs::read(path)?).trim().into());
        }
    }
    Ok(texts)
}

fn cargo(arguments: &[&str]) -> Result<String> {
    let output = own_cargo().args(arguments).current_dir(root()).output()?;
    ensure!(
        output.status.success(),
        "cargo {} failed: {}",
        arguments[0],
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(String::from_utf8(output.stdout)?)
}

//! Writes the documents that go with a binary. The licences of its third-party crates must be distributed with it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::{cargo_command, root};

/// How deep to search a crate's folders. The licence of the fonts is two folders down.
const DEPTH: usize = 2;

/// The licences of the bundles of npm packages.
pub const EDITOR: &str = "web/src/screens/code/generated/LICENSE-editor.txt";
pub const ALL_BUNDLES: [&str; 3] = [
    EDITOR,
    "crates/matchfall-judge/src/languages/javascript/generated/LICENSE-libraries.txt",
    "crates/matchfall-judge/src/languages/javascript/generated/LICENSE-transpiler.txt",
];

/// Writes `LICENSE-THIRD-PARTY` into `folder`. Each text appears once, under the names of the crates that have it. For
/// a crate with no licence file, it gives the licence's name and the crate's address. The files in `bundles` follow.
pub fn write(package: &str, bundles: &[&str], folder: &Path) -> Result<PathBuf> {
    let tree =
        ["tree", "--locked", "--edges", "normal,no-proc-macro", "--prefix", "none", "--package", package];
    let used = cargo(&tree)?;
    let metadata: Value = serde_json::from_str(&cargo(&["metadata", "--locked", "--format-version", "1"])?)?;
    let mut texts = BTreeMap::<String, Vec<String>>::new();
    for package in
        metadata["packages"].as_array().into_iter().flatten().filter(|package| !package["source"].is_null())
    {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if used.lines().any(|line| line.trim_end_matches(" (*)") == name) {
            let folder = Path::new(field("manifest_path")).parent().context("a crate has no folder")?;
            let mut crate_texts = licences(folder, DEPTH)?;
            if crate_texts.is_empty() {
                crate_texts.push(format!("{}, see {}", field("license"), field("repository")));
            }
            for text in crate_texts {
                texts.entry(text).or_default().push(name.clone());
            }
        }
    }
    let section = |(text, names): (String, Vec<String>)| format!("==== {}\n\n{text}\n\n", names.join(", "));
    let path = folder.join("LICENSE-THIRD-PARTY");
    let mut text = String::from_iter(texts.into_iter().map(section));
    for bundle in bundles {
        text += &fs::read_to_string(root().join(bundle))?;
    }
    fs::write(&path, text)?;
    Ok(path)
}

/// Writes the documents of a package: both licence files, and a page of the reference as its README.
pub fn write_with_manual(package: &str, page: &str, folder: &Path) -> Result<()> {
    fs::copy(root().join("LICENSE"), folder.join("LICENSE"))?;
    write(package, &[], folder)?;
    let page = fs::read_to_string(root().join("docs/reference").join(page))?;
    let (for_users, _) =
        page.split_once("\n## Building").context("the package's page has changed its form")?;
    // The manual's other pages are not in the package, so links to them become plain text.
    Ok(fs::write(folder.join("README.md"), without_links(for_users))?)
}

/// Replaces each Markdown link with its text.
fn without_links(page: &str) -> String {
    let mut parts = page.split("](");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |mut text, part| {
        text.rfind('[').map(|start| text.remove(start));
        text + part.split_once(')').map_or(part, |(_, rest)| rest)
    })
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
    let output = cargo_command().args(arguments).current_dir(root()).output()?;
    ensure!(
        output.status.success(),
        "cargo {} failed: {}",
        arguments[0],
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(String::from_utf8(output.stdout)?)
}

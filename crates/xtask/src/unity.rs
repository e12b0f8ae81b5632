//! Lays out the C# sources and the native libraries as a package for Unity's package manager.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use uuid::Uuid;
use walkdir::WalkDir;

use crate::{release, root};

/// Adds the code and the libraries to a folder that has the package's documents.
pub fn fill(package: &Path, libraries: &Path) -> Result<()> {
    let source = root().join("bindings/dotnet");
    let manifest = fs::read_to_string(source.join("package.json"))?;
    fs::write(package.join("package.json"), manifest.replace("0.0.0", env!("CARGO_PKG_VERSION")))?;
    let folders = [("Runtime", source.join("Runtime")), ("Samples~", source.join("Samples~"))];
    for (name, folder) in folders.into_iter().chain([("Plugins", libraries.into())]) {
        for file in release::files_in(&folder)? {
            let copy = package.join(name).join(file.strip_prefix(&folder)?);
            fs::create_dir_all(copy.parent().unwrap_or(package))?;
            fs::copy(file, copy)?;
        }
    }

    // Unity ignores an asset of a package that has no `.meta` file. A folder whose name ends in `~` holds no assets.
    let assets =
        WalkDir::new(package).min_depth(1).into_iter().filter_entry(|entry| entry.file_name() != "Samples~");
    for entry in assets.collect::<Result<Vec<_>, _>>()? {
        let name = entry.path().strip_prefix(package)?.to_string_lossy().replace('\\', "/");
        let settings = match name.strip_prefix("Plugins/").and_then(|rest| rest.split_once('/')) {
            _ if entry.file_type().is_dir() => "folderAsset: yes\n".into(),
            Some((runtime, _)) => plugin_settings(runtime)?,
            None => String::new(),
        };
        // Users' projects refer to an asset by its id, so the id must be the same in every release.
        let id =
            Uuid::new_v5(&Uuid::NAMESPACE_URL, format!("org.matchfall.engine/{name}").as_bytes()).simple();
        fs::write(
            package.join(format!("{name}.meta")),
            format!("fileFormatVersion: 2\nguid: {id}\n{settings}"),
        )?;
    }
    Ok(())
}

/// The settings that turn a native library on for its own platform only. `runtime` is a name such as `linux-x64`.
fn plugin_settings(runtime: &str) -> Result<String> {
    let (system, processor) =
        runtime.split_once('-').with_context(|| format!("{runtime} is not a runtime"))?;
    let processor = if processor == "x64" { "x86_64".into() } else { processor.to_uppercase() };
    let (platform, editor) = match system {
        "linux" => ("Standalone: Linux64", Some("Linux")),
        "win" => ("Standalone: Win64", Some("Windows")),
        "osx" => ("Standalone: OSXUniversal", Some("OSX")),
        "android" => ("Android: Android", None),
        "ios" => ("iPhone: iOS", None),
        _ => bail!("found the runtime {runtime}, expected one for linux, win, osx, android or ios"),
    };
    let entry = |platform: &str, is_on: bool, settings: &str| {
        format!(
            "  - first:\n      {platform}\n    second:\n      enabled: {}\n      settings:{settings}\n",
            u8::from(is_on)
        )
    };
    let processor = format!("\n        CPU: {processor}");
    let in_editor = format!(
        "{processor}\n        DefaultValueInitialized: true\n        OS: {}",
        editor.unwrap_or("AnyOS")
    );
    let entries = [
        entry("Any: ", false, " {}"),
        entry("Editor: Editor", editor.is_some(), &in_editor),
        entry(platform, true, &processor),
    ];
    Ok(format!("PluginImporter:\n  serializedVersion: 2\n  platformData:\n{}", entries.concat()))
}

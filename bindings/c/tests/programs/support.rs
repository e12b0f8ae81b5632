//! Runs programs, and builds a C# program against the NuGet package. The benchmark uses this file too.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const PROJECT: &str = r#"<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
    <ImplicitUsings>enable</ImplicitUsings>
    <TreatWarningsAsErrors>true</TreatWarningsAsErrors>
    <NuGetAudit>false</NuGetAudit>
    <RestoreSources>FEED</RestoreSources>
    <RestorePackagesPath>.packages</RestorePackagesPath>
  </PropertyGroup>
  <ItemGroup><PackageReference Include="Matchfall" Version="VERSION" /></ItemGroup>
</Project>"#;

pub fn repository_path(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap().join(path)
}

/// The standard output of a command, which must succeed.
pub fn output(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    let end = Vec::from_iter(stdout.lines().rev().take(20)).join("\n");
    assert!(output.status.success(), "{command:?}: {}\n{stderr}\n{end}", output.status);
    stdout
}

pub fn dotnet(folder: &Path) -> Command {
    let mut command = Command::new("dotnet");
    command.current_dir(folder);
    command
}

/// Builds `out/Program.dll` in a folder, from the C# files there and copies of these.
pub fn build_csharp(folder: &Path, files: &[&str]) {
    for file in files.iter().map(|file| repository_path(file)) {
        fs::copy(&file, folder.join(file.file_name().unwrap())).unwrap();
    }
    let feed = repository_path("target/dist/dotnet");
    let project =
        PROJECT.replace("VERSION", env!("CARGO_PKG_VERSION")).replace("FEED", feed.to_str().unwrap());
    fs::write(folder.join("Program.csproj"), project).unwrap();
    output(dotnet(folder).args([
        "build",
        "--configuration=Release",
        "--output=out",
        "--disable-build-servers",
    ]));
}

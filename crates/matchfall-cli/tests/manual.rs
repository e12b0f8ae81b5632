//! Tests the manual against the program: runs every `console` example, and checks the command reference.
//! `scripts/generate` rewrites both.
#![cfg(unix)]

use std::path::{Path, PathBuf};
use std::process::Command;

use expect_test::expect_file;

const PROGRAM: &str = env!("CARGO_BIN_EXE_matchfall");

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn pages() -> Vec<PathBuf> {
    let folders = ["", "docs", "docs/reference"].map(|folder| root().join(folder).read_dir().unwrap());
    let files = folders.into_iter().flatten().map(|entry| entry.unwrap().path());
    files.filter(|file| file.extension().is_some_and(|extension| extension == "md")).collect()
}

/// What a shell command prints, on standard output and standard error together.
fn output_of(command: &str, folder: &Path) -> String {
    let path =
        format!("{}:{}", Path::new(PROGRAM).parent().unwrap().display(), std::env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("exec 2>&1; {command}")]).env("PATH", path).env("NO_COLOR", "1");
    String::from_utf8(shell.env("COLUMNS", "100").current_dir(folder).output().unwrap().stdout).unwrap()
}

/// The page with the real output under each command of its `console` blocks.
fn with_real_output(page: &str, examples: &mut usize) -> String {
    // Some examples write files.
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(root().join("examples"), folder.path().join("examples")).unwrap();
    let mut text = String::new();
    let mut is_in_block = false;
    for line in page.lines() {
        if line.starts_with("```") {
            is_in_block = line == "```console";
        } else if is_in_block {
            if let Some(command) = line.strip_prefix("$ ") {
                text += format!("{line}\n{}", output_of(command, folder.path())).trim_end();
                text.push('\n');
                *examples += 1;
            }
            continue;
        }
        text += line;
        text.push('\n');
    }
    text
}

#[test]
fn the_output_of_every_example_is_up_to_date() {
    let mut examples = 0;
    for page in pages() {
        let text = with_real_output(&std::fs::read_to_string(&page).unwrap(), &mut examples);
        expect_file![page].assert_eq(&text);
    }
    assert!(examples > 50, "only {examples} examples were found");
}

/// Adds a section with the help of a command, and then one for each of its subcommands.
fn add_help(command: &str, text: &mut String) {
    let help = output_of(&format!("{command} --help"), &root());
    let lines = Vec::from_iter(help.trim_end().lines().map(str::trim_end));
    *text += &format!("\n## {command}\n\n```text\n{}\n```\n", lines.join("\n"));
    let list =
        lines.iter().skip_while(|&&line| line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    for name in list.filter_map(|line| line.strip_prefix("  ")?.split(' ').next()) {
        // The second line of a long description starts with spaces, so its name is empty.
        if !name.is_empty() && name != "help" {
            add_help(&format!("{command} {name}"), text);
        }
    }
}

#[test]
fn the_command_reference_is_up_to_date() {
    let mut text =
        "# Commands\n\nThis page has the `--help` of every command. `scripts/generate` writes it.\n"
            .to_owned();
    add_help("matchfall", &mut text);
    expect_file![root().join("docs/reference/commands.md")].assert_eq(&text);
}

#[test]
fn every_link_leads_to_a_file() {
    for page in pages() {
        let text = std::fs::read_to_string(&page).unwrap();
        let prose = String::from_iter(text.split("```").step_by(2));
        for rest in prose.split("](").skip(1) {
            let file = rest.split([')', '#']).next().unwrap();
            let exists = file.starts_with("https://") || page.parent().unwrap().join(file).exists();
            assert!(exists, "{} links to {file}", page.display());
        }
    }
}

//! Runs every `console` example of the README and the manual, and compares what it prints.
#![cfg(unix)]

use std::path::Path;
use std::process::Command;

#[test]
fn the_examples_print_what_the_manual_shows() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let programs = Path::new(env!("CARGO_BIN_EXE_matchfall")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
    let pages = root.join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut examples = 0;
    for page in
        pages.chain([root.join("README.md")]).filter(|page| page.extension().is_some_and(|kind| kind == "md"))
    {
        let text = std::fs::read_to_string(&page).unwrap();
        // Some examples write files.
        let folder = tempfile::tempdir().unwrap();
        std::os::unix::fs::symlink(root.join("examples"), folder.path().join("examples")).unwrap();
        let blocks = text.split("```console").skip(1).map(|rest| rest.split_once("\n```").unwrap().0);
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
            let mut shell = Command::new("sh");
            shell.args(["-c", &format!("exec 2>&1; {command}")]).env("PATH", &path).env("NO_COLOR", "1");
            let printed = String::from_utf8(shell.current_dir(&folder).output().unwrap().stdout).unwrap();
            assert_eq!(printed.trim_end(), expected.trim_end(), "{}: {command}", page.display());
            examples += 1;
        }
    }
    assert!(examples > 10, "only {examples} examples were found");
}

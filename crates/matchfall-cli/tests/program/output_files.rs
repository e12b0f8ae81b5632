//! Tests that no command replaces a file that the user may want to keep.

use std::fs;
use std::path::Path;

use crate::runner::{Run, command};

const LEVEL: &str = "moves = 5\nboard = \"?????/?????/?????\"\n[goals]\nscore = 500\n";

/// Each command that saves one file. The file's name comes next.
const SAVING_COMMANDS: [&str; 5] = [
    "explain crush AAA --html",
    "explain crush AAA --svg",
    "explain crush AAA --steps 1 --gif",
    "practice --count 1 --html",
    "level test first-steps --games 2 --html",
];

fn run_in(folder: &Path, arguments: &str) -> Run {
    command(&Vec::from_iter(arguments.split(' '))).current_dir(folder).output().unwrap().into()
}

fn make_read_only(path: &Path) {
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(path, permissions).unwrap();
}

#[test]
fn only_a_writable_file_of_the_same_kind_is_replaced() {
    for saving in SAVING_COMMANDS {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out.html");
        let save = |flag: &str| run_in(folder.path(), &format!("{saving} out.html{flag}"));

        fs::write(&path, LEVEL).unwrap();
        let message = save("").error();
        assert!(
            message.contains("out.html: it exists, and is not") && message.contains("--force"),
            "{message}"
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), LEVEL);
        assert_eq!(save(" --force").code, 0, "{saving}");
        assert_ne!(fs::read(&path).unwrap(), LEVEL.as_bytes());
        assert_eq!(save("").code, 0, "{saving}");

        fs::write(&path, "").unwrap();
        assert_eq!(save("").code, 0, "{saving}");
        make_read_only(&path);
        assert!(save("").error().contains("it is read-only (--force replaces it)"), "{saving}");
        assert_eq!(save(" --force").code, 0, "{saving}");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}

#[test]
fn a_forgotten_file_name_does_not_cost_an_input() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["a.toml", "b.toml"] {
        fs::write(folder.path().join(name), LEVEL).unwrap();
    }
    fs::write(folder.path().join("grid.csv"), "1,1,1\n").unwrap();
    for arguments in [
        "level test --html a.toml b.toml",
        "level test --force --html a.toml a.toml",
        "explain crush --gif grid.csv",
        "explain crush grid.csv --force --svg grid.csv",
    ] {
        assert!(run_in(folder.path(), arguments).error().contains("cannot write"), "{arguments}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("a.toml")).unwrap(), LEVEL);
    assert_eq!(fs::read_to_string(folder.path().join("grid.csv")).unwrap(), "1,1,1\n");
}

/// These commands would run for hours if they did their work first. Nobody can make a file in `/proc`.
#[cfg(target_os = "linux")]
#[test]
fn a_folder_that_cannot_be_written_is_refused_before_the_work() {
    for arguments in [
        "level test the-works --bot search --games 10000000 --html /proc/report.html",
        "level generate --count 10000 --folder /proc/puzzles",
    ] {
        assert!(run_in(Path::new("."), arguments).error().contains("cannot write /proc/"), "{arguments}");
    }
}

#[test]
fn saved_cases_do_not_replace_other_cases() {
    let folder = tempfile::tempdir().unwrap();
    let save = |flags: &str| run_in(folder.path(), &format!("check 62 --save cases{flags}"));
    fs::write(folder.path().join("notes"), "mine").unwrap();
    assert!(run_in(folder.path(), "check 62 --save notes").error().contains("expected a folder"));
    assert_eq!([save("").code, save("").code], [0, 0]);

    let first = folder.path().join("cases/unique-paths-001.in");
    let mine = folder.path().join("cases/unique-paths-050.in");
    fs::remove_file(&first).unwrap();
    fs::write(&mine, "my own case\n").unwrap();
    assert!(save("").error().contains("050.in: it exists, and has other content (--force replaces it)"));
    assert!(!first.exists() && fs::read_to_string(&mine).unwrap() == "my own case\n");
    assert_eq!(save(" --force").code, 0);
    assert!(first.exists() && fs::read_to_string(&mine).unwrap().starts_with('['));
}

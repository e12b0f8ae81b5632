//! Tests of what Windows and macOS need, as far as any machine can run them.

use std::fs;

use crate::runner::{Run, command, parse_json};

/// The shells of Windows pass a pattern on unchanged.
#[test]
fn the_program_expands_wildcards_itself() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| {
        Run::from(command(&Vec::from_iter(line.split(' '))).current_dir(&folder).output().unwrap())
    };
    fs::create_dir(folder.path().join("v[2]")).unwrap();
    for name in ["10.csv", "2.csv", ".hidden.csv", "notes.txt"] {
        fs::write(folder.path().join("v[2]").join(name), "A,A,B\nB,B,A\n").unwrap();
    }
    assert_eq!(run("level import v[2]/*.csv --moves 3 --goals clear -o new").code, 0);
    for line in ["level solve new/*.toml --json", "level test new/*.to?l --games 1 --json"] {
        let results = parse_json(&run(line).out);
        let files = results
            .as_array()
            .unwrap()
            .iter()
            .map(|level| level["file"].as_str().unwrap().replace('\\', "/"));
        assert_eq!(Vec::from_iter(files), ["new/2.toml", "new/10.toml"], "{line}");
    }
    assert!(run("level test new/*.json").err.contains("new/*.json"));
    // A drawn board is no pattern, even if it matches a file.
    fs::write(folder.path().join("new/abc"), "").unwrap();
    assert!(!format!("{:?}", run("level solve ???/???")).contains("abc"));
}

/// libc++ is the C++ library of macOS. It has no `bits/stdc++.h`, and other switches for its checks.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "it needs Clang and libc++"]
fn cpp_is_judged_with_libcxx() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let compiler = folder.path().join("clang-libc++");
    fs::write(&compiler, "#!/bin/sh\nexec clang++-19 -stdlib=libc++ \"$@\"\n").unwrap();
    fs::set_permissions(&compiler, fs::Permissions::from_mode(0o755)).unwrap();
    let source = "#include <bits/stdc++.h>\nint uniquePaths(int m, int n) {\n  vector<int> row(n, 1);\n  \
        while (--m) for (int c = 1; c < n; c++) row[c] += row[c - 1];\n  return row[n - 1];\n}\n";
    for (source, verdict) in [(source.into(), "accepted"), (source.replace("c < n", "c <= n"), "error")] {
        fs::write(folder.path().join("paths.cpp"), source).unwrap();
        let mut check = command(&["check", "62", "paths.cpp", "--json"]);
        let run = Run::from(check.current_dir(&folder).env("CXX", &compiler).output().unwrap());
        assert_eq!(parse_json(&run.out)["verdict"], verdict, "{run:?}");
    }
}

//! Java solutions. The harness finds the solution's method by reflection.

use std::ffi::OsString;

use super::language::{Build, Commands, Language, class_names, find_tool};
use crate::error::Halt;

pub const JAVA: Language = Language { extensions: &["java"], prelude: IMPORTS, build };

/// LeetCode imports these packages for every solution.
const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
    import java.util.regex.*; import java.math.*; ";

fn build(build: &Build) -> Result<Commands, Halt> {
    let Build { folder, source, .. } = *build;
    let first_class = class_names(source).next().filter(|_| source.lines().any(is_class_line));
    let class = class_names(source).find(|&name| name == "Solution").or(first_class);
    let solution =
        folder.write(build.source_path.with_extension("java"), &complete(source, class.is_some()))?;

    let mut harness = include_str!("MatchfallHarness.java").to_owned();
    if !declares_pair(source) {
        harness += include_str!("Pair.java");
    }
    let harness = folder.write("MatchfallHarness.java", &harness)?;

    let compiler = find_tool("Java", "JAVAC", &["javac"])?;
    let java = find_tool("Java", "JAVA", &["java"])?;
    let classes = OsString::from(folder.path(""));
    let mut compile = vec![compiler];
    compile.extend(["-encoding", "UTF-8", "-Xmaxerrs", "3", "-d"].map(OsString::from));
    compile.extend([classes.clone(), harness, solution]);
    folder.compile(&compile)?;

    let heap = format!("-Xmx{}m", (build.memory_limit >> 20).max(32) * 3 / 4);
    let mut run = vec![java];
    run.extend([&heap, "-Xss64m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp"].map(OsString::from));
    run.push(classes);
    run.extend(["MatchfallHarness", class.unwrap_or("Solution"), build.problem.entry].map(OsString::from));
    Ok(Commands { run, debug_build: None })
}

/// Makes pasted code a complete file: adds the imports, and a class around methods that have none. Nothing is added
/// on a line of its own, so the line numbers in messages stay the user's.
fn complete(source: &str, has_class: bool) -> String {
    let mut is_class_open = has_class;
    let mut lines = Vec::new();
    for line in source.lines() {
        let code = line.trim_start();
        lines.push(if code.starts_with("package ") || code.starts_with("import javafx.util.") {
            String::new()
        } else if code.starts_with("import ") || code.is_empty() || code.starts_with("//") {
            line.to_owned()
        } else if is_class_line(line) {
            // A public class would have to be in a file of the same name.
            code.strip_prefix("public ").unwrap_or(code).to_owned()
        } else if is_class_open {
            line.to_owned()
        } else {
            is_class_open = true;
            format!("class Solution {{ {line}")
        });
    }
    [IMPORTS, &lines.join("\n"), if has_class { "" } else { "\n}" }].concat()
}

/// Whether the solution has its own `Pair`. LeetCode supplies one otherwise.
fn declares_pair(source: &str) -> bool {
    ["class Pair", "record Pair"]
        .iter()
        .any(|start| source.split(start).skip(1).any(|rest| !rest.starts_with(char::is_alphanumeric)))
}

/// Whether a line of Java opens a class at the top level.
fn is_class_line(line: &str) -> bool {
    let mut words = line.split_whitespace().skip_while(|word| matches!(*word, "public" | "final"));
    !line.starts_with(char::is_whitespace) && words.next() == Some("class")
}

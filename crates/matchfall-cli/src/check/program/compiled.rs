//! Builds a C++ or a Java solution together with its harness.

use std::ffi::OsString;
use std::path::Path;

use matchfall_learn::Problem;
use matchfall_learn::exercise::Arguments;

use super::{Halt, Program, tool};

/// Overflow wraps, since right solutions overflow in entries that they never read. A trap needs no library.
const CPP_FLAGS: &str =
    "-std=c++20 -fwrapv -D_GLIBCXX_ASSERTIONS -fsanitize-undefined-trap-on-error -w -Wfatal-errors";

pub const JAVA_IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.util.regex.*; import java.math.*; ";

impl Program {
    pub(super) fn build_cpp(
        &mut self,
        name: &Path,
        source: &str,
        problem: &Problem,
    ) -> Result<Vec<OsString>, Halt> {
        let types = match problem.traps()[0] {
            Arguments::Grid(_) => "std::vector<std::vector<int>>",
            Arguments::Size(_) => "int, int",
            Arguments::Chain(_) => "std::string, std::string",
        };
        let owner = if class_names(source).any(|name| name == "Solution") { "Solution()." } else { "" };
        self.write(name, source)?;
        let settings = format!(
            "#define MATCHFALL_SOLUTION \"{}\"\n#define MATCHFALL_TYPES {types}\n#define MATCHFALL_CALL {owner}{}\n",
            name.display(),
            problem.entry
        );
        let (harness, binary) = (
            self.write("harness.cpp", &(settings + include_str!("../harness/harness.cpp")))?,
            self.place("solution.exe"),
        );
        let compiler = tool("C++", "CXX", &["g++", "clang++", "c++"])?;
        // Only GCC can check an array that ends a class, and on macOS its name belongs to Clang.
        let is_gcc = compiler == "g++" && !cfg!(target_os = "macos");
        let bounds = if is_gcc { "-fsanitize=bounds-strict" } else { "-fsanitize=bounds" };
        let command = |flags: &str| {
            let flags = [CPP_FLAGS, bounds, flags].into_iter().flat_map(str::split_whitespace);
            [compiler.clone()]
                .into_iter()
                .chain(flags.map(OsString::from))
                .chain([harness.clone(), "-o".into(), binary.clone().into()])
                .collect::<Vec<_>>()
        };
        self.compile(&command("-O2"))?;
        self.debug_build = Some(command("-g -fsanitize=address"));
        Ok(vec![binary.into()])
    }

    pub(super) fn build_java(
        &self,
        name: &Path,
        source: &str,
        entry: OsString,
        memory_limit: usize,
    ) -> Result<Vec<OsString>, Halt> {
        let first_class = class_names(source).next().filter(|_| source.lines().any(is_class_line));
        let class = class_names(source).find(|&name| name == "Solution").or(first_class);
        // Everything is added within lines, so that their numbers stay the user's.
        let mut is_open = class.is_some();
        let line = |line: &str| match line.trim_start() {
            words if words.starts_with("package ") || words.starts_with("import javafx.util.") => {
                String::new()
            }
            words if words.starts_with("import ") || words.is_empty() || words.starts_with("//") => {
                line.to_owned()
            }
            words if is_class_line(line) => words.strip_prefix("public ").unwrap_or(words).to_owned(),
            _ if !std::mem::replace(&mut is_open, true) => format!("class Solution {{ {line}"),
            _ => line.to_owned(),
        };
        let body = source.lines().map(line).collect::<Vec<_>>().join("\n");
        let copy = self.write(
            name.with_extension("java"),
            &[JAVA_IMPORTS, &body, if class.is_some() { "" } else { "\n}" }].concat(),
        )?;
        let has_pair = ["class Pair", "record Pair"]
            .iter()
            .any(|own| source.split(own).skip(1).any(|rest| !rest.starts_with(char::is_alphanumeric)));
        let supplied = [
            include_str!("../harness/MatchfallHarness.java"),
            if has_pair { "" } else { include_str!("../harness/Pair.java") },
        ];
        let harness = self.write("MatchfallHarness.java", &supplied.concat())?;
        let (compiler, java, classes) = (
            tool("Java", "JAVAC", &["javac"])?,
            tool("Java", "JAVA", &["java"])?,
            OsString::from(self.place("")),
        );
        self.compile(&[
            compiler,
            "-encoding".into(),
            "UTF-8".into(),
            "-Xmaxerrs".into(),
            "3".into(),
            "-d".into(),
            classes.clone(),
            harness,
            copy,
        ])?;
        let heap = format!("-Xmx{}m", (memory_limit >> 20).max(32) * 3 / 4);
        let flags = [&heap, "-Xss64m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp"].map(OsString::from);
        Ok([java]
            .into_iter()
            .chain(flags)
            .chain([classes, "MatchfallHarness".into(), class.unwrap_or("Solution").into(), entry])
            .collect())
    }
}

/// Whether a line of Java opens a class at the top level.
fn is_class_line(line: &str) -> bool {
    let mut words = line.split_whitespace().skip_while(|word| matches!(*word, "public" | "final"));
    !line.starts_with(char::is_whitespace) && words.next() == Some("class")
}

fn class_names(source: &str) -> impl Iterator<Item = &str> {
    source.lines().filter_map(|line| {
        let mut words = line
            .split(|character: char| !character.is_alphanumeric() && !"_/*".contains(character))
            .filter(|word| !word.is_empty());
        words
            .find(|word| !matches!(*word, "public" | "final"))
            .filter(|word| matches!(*word, "class" | "struct"))?;
        words.next()
    })
}

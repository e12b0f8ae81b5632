//! Turns a solution, as it was pasted, into a command that answers cases.

mod compiled;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use matchfall_learn::Problem;
use tempfile::TempDir;

use super::process::{Process, Stop};
use super::{Fault, Halt, Verdict};
use crate::exit::Failure;
use crate::input::{Input, MAX_PAIR_BYTES};
use crate::report::harmless;

/// What a harness puts before an answer.
const MARK: &str = "\u{1}matchfall:";
const COMPILE_TIME: Duration = Duration::from_secs(120);
const COMPILE_MEMORY: usize = 4 << 30;

#[derive(Clone, Copy)]
enum Language {
    Python,
    JavaScript,
    Cpp,
    Java,
}

pub struct Program {
    words: Vec<OsString>,
    /// Where the harness and a copy of the solution are. A user's own command has none.
    folder: Option<TempDir>,
    /// A command that builds it again with checks, where it would crash with no traceback.
    debug_build: Option<Vec<OsString>>,
}

impl Program {
    pub fn own(words: Vec<OsString>) -> Self {
        Self { words, folder: None, debug_build: None }
    }

    pub fn build(path: &Path, problem: &Problem, memory_limit: usize) -> Result<Self, Halt> {
        let file = Input::File(path.into());
        let language =
            match path.extension().and_then(|extension| extension.to_str()).map(str::to_lowercase).as_deref()
            {
                Some("py") => Language::Python,
                Some("js" | "mjs" | "cjs") => Language::JavaScript,
                Some("cpp" | "cc" | "cxx") => Language::Cpp,
                Some("java") => Language::Java,
                _ => {
                    return Err(file
                        .failure(
                            "expected a .py, .cpp, .java or .js file (`-- COMMAND` runs any other language)",
                        )
                        .into());
                }
            };
        let source = unpasted(&file.read(MAX_PAIR_BYTES, |text| Ok(text.to_owned()))?);
        if !source.contains(problem.entry) {
            let message = format!(
                "it has no `{}`, which is the function that the judge calls for {}",
                problem.entry, problem.name
            );
            return Err(Fault::before_any_case(Verdict::Error, message, String::new()).into());
        }
        let mut program = Self {
            words: Vec::new(),
            folder: Some(TempDir::new().map_err(Failure::from)?),
            debug_build: None,
        };
        let name = Path::new("source").join(path.file_name().unwrap_or_default());
        let entry = OsString::from(problem.entry);
        program.words = match language {
            Language::Python => {
                let (harness, copy) = (
                    program.write("harness.py", include_str!("../harness/harness.py"))?,
                    program.write(name, &source)?,
                );
                vec![
                    tool("Python", "PYTHON", &["python3", "python"])?,
                    "-Xutf8".into(),
                    "-B".into(),
                    harness,
                    copy,
                    entry,
                ]
            }
            Language::JavaScript => {
                let (harness, copy) = (
                    program.write("harness.cjs", include_str!("../harness/harness.cjs"))?,
                    program.write(name, &source)?,
                );
                vec![
                    tool("JavaScript", "NODE", &["node", "nodejs"])?,
                    "--stack-size=3900".into(),
                    harness,
                    copy,
                    entry,
                ]
            }
            Language::Cpp => program.build_cpp(&name, &source, problem)?,
            Language::Java => program.build_java(&name, &source, entry, memory_limit)?,
        };
        program.words.push(MARK.into());
        Ok(program)
    }

    /// What comes before an answer. With none, the program is the user's own and every line is an answer.
    pub fn mark(&self) -> &'static str {
        if self.folder.is_some() { MARK } else { "" }
    }

    pub fn start(&self, memory_limit: usize) -> Result<Process, Failure> {
        start(&self.words, self.mark(), memory_limit)
    }

    /// Returns whether there is now a build that says where it crashes.
    pub fn rebuild_for_debugging(&mut self) -> bool {
        self.debug_build.take().is_some_and(|words| self.compile(&words).is_ok())
    }

    /// A message with the copy of the solution named as the user knows it.
    pub fn tidied(&self, message: &str) -> String {
        let Some(folder) = &self.folder else { return message.to_owned() };
        [folder.path().join("source").join(""), folder.path().join("")]
            .iter()
            .fold(message.replace(compiled::JAVA_IMPORTS, ""), |message, prefix| {
                message.replace(&*prefix.to_string_lossy(), "")
            })
    }

    fn place(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.as_ref().map_or(Path::new(""), TempDir::path).join(name)
    }

    fn write(&self, name: impl AsRef<Path>, text: &str) -> Result<OsString, Failure> {
        let path = self.place(name);
        path.parent().map_or(Ok(()), std::fs::create_dir_all).and_then(|()| std::fs::write(&path, text))?;
        Ok(path.into())
    }

    fn compile(&self, words: &[OsString]) -> Result<(), Halt> {
        let mut compiler = start(words, MARK, COMPILE_MEMORY)?;
        compiler.close_input();
        let message = match compiler.receive(COMPILE_TIME) {
            Err(Stop::Ended(status)) if status.success() => return Ok(()),
            Err(Stop::Interrupted) => return Err(Halt::Interrupted),
            Err(Stop::Ended(_)) => "it does not compile",
            _ => "the compiler ran out of time or memory",
        };
        Err(Fault::before_any_case(
            Verdict::Error,
            message.to_owned(),
            self.tidied(&compiler.output().errors),
        )
        .into())
    }
}

fn start(words: &[OsString], mark: &'static str, memory_limit: usize) -> Result<Process, Failure> {
    let mut command = Command::new(&words[0]);
    command
        .args(&words[1..])
        .env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0");
    let fault = |error| format!("cannot run `{}`: {error}", harmless(&words[0].to_string_lossy())).into();
    Process::start(command, mark, memory_limit).map_err(fault)
}

/// The program that a variable names, or else the first of some that is on the path.
fn tool(language: &str, variable: &str, names: &[&str]) -> Result<OsString, Failure> {
    let folders: Vec<_> = std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).collect();
    let is_there = |name: &&&str| {
        folders
            .iter()
            .any(|folder| folder.join(name).with_extension(std::env::consts::EXE_EXTENSION).is_file())
    };
    let found = std::env::var_os(variable)
        .filter(|name| !name.is_empty())
        .or_else(|| names.iter().find(is_there).map(OsString::from));
    found.ok_or_else(|| {
        format!(
            "a {language} solution needs `{}`, which is not on the PATH (install it, or set {variable})",
            names[0]
        )
        .into()
    })
}

/// Drops what copying from a web page adds, and keeps each line in its place.
fn unpasted(source: &str) -> String {
    let line = |line: &str| {
        if line.starts_with("```") {
            "\n".to_owned()
        } else {
            line.replace('\u{a0}', " ").replace('\u{200b}', "") + "\n"
        }
    };
    source.lines().map(line).collect()
}

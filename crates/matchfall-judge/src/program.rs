//! Turns a solution into a command that answers cases.

use std::ffi::OsString;
use std::path::Path;

use matchfall_learn::Problem;

use crate::error::{Halt, JudgeError};
use crate::languages::{Build, DebugBuild};
use crate::process::Process;
use crate::protocol::{Message, Solution};
use crate::verdict::{Failure, Verdict};
use crate::work_folder::{ANSWER_PREFIX, SOURCE_FOLDER, WorkFolder};

/// A solution that is ready to run.
pub struct Program {
    command: Vec<OsString>,
    /// `None` for a user's own command, which needs no harness.
    folder: Option<WorkFolder>,
    debug_build: Option<DebugBuild>,
}

impl Program {
    pub fn build(
        solution: &Solution,
        problem: &Problem,
        memory_limit: usize,
        report: &dyn Fn(Message),
    ) -> Result<Self, Halt> {
        let file = match solution {
            Solution::File(file) => file,
            Solution::Command(command) => {
                return Ok(Self { command: command.clone(), folder: None, debug_build: None });
            }
        };
        let (language, source) = (file.language(), file.code());
        if !source.contains(problem.entry) {
            let message = format!(
                "it has no `{}`, which is the function that the judge calls for {}",
                problem.entry, problem.name
            );
            return Err(Failure::new(Verdict::Error, message, String::new()).into());
        }
        let folder = WorkFolder::new(language.prelude)?;
        report(Message::WorkFolder(folder.root().into()));
        let source_path = &Path::new(SOURCE_FOLDER).join(&file.name);
        let mut commands = (language.build)(&Build {
            folder: &folder,
            source_path,
            source: &source,
            problem,
            memory_limit,
        })?;
        commands.run.push(ANSWER_PREFIX.into());
        Ok(Self { command: commands.run, folder: Some(folder), debug_build: commands.debug_build })
    }

    pub fn has_harness(&self) -> bool {
        self.folder.is_some()
    }

    pub fn start(&self, memory_limit: usize) -> Result<Process, JudgeError> {
        // Without a harness, every line of output is an answer.
        let answer_prefix = if self.has_harness() { ANSWER_PREFIX } else { "" };
        Process::start(&self.command, answer_prefix, memory_limit, self.folder.as_ref().map(WorkFolder::root))
    }

    /// Replaces the program with its debug build, if it has one, and returns the reader of that build's stack traces.
    pub fn rebuild_for_debugging(&mut self) -> Option<fn(&str) -> String> {
        let DebugBuild { compile, stack_trace } = self.debug_build.take()?;
        self.folder.as_ref()?.compile(&compile).ok()?;
        Some(stack_trace)
    }

    /// Removes the temporary paths from a message of the program.
    pub fn clean_message(&self, message: &str) -> String {
        self.folder.as_ref().map_or_else(|| message.to_owned(), |folder| folder.clean_message(message))
    }
}

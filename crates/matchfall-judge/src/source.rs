//! The text of a user's solution.

use std::path::Path;

use matchfall_files::{Input, InputError, MAX_PAIR_BYTES};
use matchfall_learn::words;
use serde::{Deserialize, Serialize};

use crate::languages::{self, LANGUAGES, Language};

/// Source code, as it would be pasted into LeetCode.
#[derive(Clone, Serialize, Deserialize)]
pub struct Source {
    /// The name of its file. The extension gives the language.
    pub name: String,
    /// Every line ends with `\n` alone, so that all tools agree on the numbers of the lines.
    pub text: String,
}

impl Source {
    /// Reads a file in any of the languages.
    pub fn read(path: &Path) -> Result<Self, InputError> {
        let file = Input::File(path.into());
        if languages::of_file(path).is_none() {
            let known =
                words::join_list(LANGUAGES.map(|language| format!(".{}", language.extensions[0])), "or");
            return Err(file.error(format!("expected a {known} file (`-- COMMAND` runs any other language)")));
        }
        let text = file.read_text(MAX_PAIR_BYTES)?.replace("\r\n", "\n").replace('\r', "\n");
        Ok(Self { name: path.file_name().unwrap_or_default().to_string_lossy().into(), text })
    }

    /// Reads a file that must be Python.
    pub fn read_python(path: &Path) -> Result<Self, InputError> {
        if !languages::is_python(path) {
            let message =
                "expected a .py file, because only Python can be traced (`check` runs other languages)";
            return Err(Input::File(path.into()).error(message.to_owned()));
        }
        Self::read(path)
    }

    pub fn is_python(&self) -> bool {
        languages::is_python(Path::new(&self.name))
    }

    pub(crate) fn language(&self) -> &'static Language {
        languages::of_file(Path::new(&self.name)).expect("a source is only read if its language is known")
    }

    /// The text without what copying from a web page adds: Markdown fences and special spaces. Line numbers stay the
    /// same.
    pub(crate) fn code(&self) -> String {
        let mut code = String::new();
        for line in self.text.lines() {
            if !line.starts_with("```") {
                code += &line.replace('\u{a0}', " ").replace('\u{200b}', "");
            }
            code.push('\n');
        }
        code
    }
}

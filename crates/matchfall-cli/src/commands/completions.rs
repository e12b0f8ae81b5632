//! `matchfall completions`, which prints a completion script for a shell.

use std::io::Write;

use clap_complete::Shell;

use crate::exit::{CommandError, Exit};

const EXAMPLES: &str = "\
Examples:
  matchfall completions bash > ~/.local/share/bash-completion/completions/matchfall
  matchfall completions zsh > ~/.zfunc/_matchfall
  matchfall completions fish > ~/.config/fish/completions/matchfall.fish";

/// Print a script that adds tab completion for matchfall to a shell
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Completions {
    /// The shell that will use the script
    shell: Shell,
}

impl Completions {
    pub fn run(self, mut program: clap::Command) -> Result<Exit, CommandError> {
        // The generator panics if a write fails, so it writes to a buffer first.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "matchfall", &mut script);
        std::io::stdout().write_all(&script)?;
        Ok(Exit::Success)
    }
}

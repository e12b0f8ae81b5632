//! `matchfall completions`.

use std::io::Write;

use clap_complete::Shell;

use crate::exit::{Exit, Failure};

const EXAMPLES: &str = "\
Examples:
  matchfall completions bash > ~/.local/share/bash-completion/completions/matchfall
  matchfall completions zsh > ~/.zfunc/_matchfall
  matchfall completions fish > ~/.config/fish/completions/matchfall.fish";

/// Print the script that completes matchfall's commands in a shell
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Completions {
    shell: Shell,
}

impl Completions {
    pub fn run(self, mut program: clap::Command) -> Result<Exit, Failure> {
        // The generator panics if it cannot write, so it is given memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "matchfall", &mut script);
        std::io::stdout().write_all(&script)?;
        Ok(Exit::Answer)
    }
}

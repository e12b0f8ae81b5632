//! `matchfall level examples`, which lists or prints the built-in levels.

use clap::builder::PossibleValuesParser;
use matchfall_files::levels::all_examples;

use crate::exit::{CommandError, Exit};
use crate::output;

const EXAMPLES: &str = "\
Examples:
  matchfall level examples
  matchfall level examples two-ponds > my-level.toml";

/// List the example levels, or print one as a level file
///
/// The levels with the classic rules come first, from easy to hard.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Examples {
    /// The name of the example to print [default: list all examples]
    #[arg(
        hide_possible_values = true,
        value_parser = PossibleValuesParser::new(all_examples().map(|example| example.id))
    )]
    name: Option<String>,
}

impl Examples {
    pub fn run(self) -> Result<Exit, CommandError> {
        output::print(|out| {
            if let Some(example) = all_examples().find(|example| self.name.as_deref() == Some(example.id)) {
                return out.write_all(example.text.as_bytes());
            }
            for example in all_examples() {
                writeln!(out, "{:17}{}", example.id, example.summary())?;
            }
            Ok(())
        })?;
        Ok(Exit::Success)
    }
}

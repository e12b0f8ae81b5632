//! `matchfall level examples`, which lists or prints the built-in levels.

use clap::builder::PossibleValuesParser;
use matchfall_levels::examples;

use crate::exit::{CommandError, Exit};
use crate::output;

const EXAMPLES: &str = "\
Examples:
  matchfall level examples
  matchfall level examples two-ponds > my-level.toml";

/// List the example levels, from easy to hard, or print one as a level file
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Examples {
    /// The name of the example to print [default: list all examples]
    #[arg(
        hide_possible_values = true,
        value_parser = PossibleValuesParser::new(examples().iter().map(|example| example.id))
    )]
    name: Option<String>,
}

impl Examples {
    pub fn run(self) -> Result<Exit, CommandError> {
        output::print(|out| {
            if let Some(example) = examples().iter().find(|example| self.name.as_deref() == Some(example.id))
            {
                return out.write_all(example.text.as_bytes());
            }
            for example in examples() {
                writeln!(out, "{:15}{}", example.id, example.summary())?;
            }
            Ok(())
        })?;
        Ok(Exit::Success)
    }
}

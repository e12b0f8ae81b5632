//! `matchfall level examples`.

use crate::output;
use clap::builder::PossibleValuesParser;
use matchfall_levels::examples;

use crate::exit::{Exit, Failure};

const EXAMPLES: &str = "\
Examples:
  matchfall level examples
  matchfall level examples two-ponds > my-level.toml";

/// List the example levels, from easy to hard, or print the file of one
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Examples {
    /// The one to print
    #[arg(hide_possible_values = true, value_parser = PossibleValuesParser::new(examples().iter().map(|example| example.id)))]
    name: Option<String>,
}

impl Examples {
    pub fn run(self) -> Result<Exit, Failure> {
        output::print(|out| {
            match examples().iter().find(|example| self.name.as_deref() == Some(example.id)) {
                Some(example) => out.write_all(example.text.as_bytes()),
                None => examples()
                    .iter()
                    .try_for_each(|example| writeln!(out, "{:15}{}", example.id, example.summary())),
            }
        })?;
        Ok(Exit::Answer)
    }
}

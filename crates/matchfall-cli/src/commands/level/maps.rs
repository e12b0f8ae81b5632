//! `matchfall level maps`, which lists or prints the shipped maps of `level import`.

use clap::builder::PossibleValuesParser;
use matchfall_import::SHIPPED_MAPS;

use super::rules::print_summaries;
use crate::exit::{CommandError, Exit};
use crate::output;

const EXAMPLES: &str = "\
Examples:
  matchfall level maps
  matchfall level maps vexed > my-map.toml";

/// List the shipped maps for `level import`, or print one
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Maps {
    /// The name of the map to print [default: list all maps]
    #[arg(hide_possible_values = true, value_parser = PossibleValuesParser::new(SHIPPED_MAPS.map(|(name, _)| name)))]
    name: Option<String>,
}

impl Maps {
    pub fn run(self) -> Result<Exit, CommandError> {
        match SHIPPED_MAPS.iter().find(|&&(name, _)| self.name.as_deref() == Some(name)) {
            Some((_, text)) => output::print(|out| out.write_all(text.as_bytes()))?,
            None => print_summaries(SHIPPED_MAPS.into_iter())?,
        }
        Ok(Exit::Success)
    }
}

//! `matchfall level rules`, which lists or prints the shipped rule sets, and checks rules files.

use std::path::Path;

use matchfall_files::rules;
use matchfall_levels::RuleSet;
use matchfall_view::text;

use crate::exit::{CommandError, Exit};
use crate::output;

const EXAMPLES: &str = "\
Examples:
  matchfall level rules
  matchfall level rules blast > my-rules.toml
  matchfall level rules my-rules.toml";

/// List the shipped rule sets, print one as a rules file, or check a rules file of your own
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Rules {
    /// The name of the rule set to print, or the path of a rules file whose things to list [default: list all rule
    /// sets]
    #[arg(value_name = "NAME", value_hint = clap::ValueHint::FilePath)]
    name: Option<String>,
}

impl Rules {
    pub fn run(self) -> Result<Exit, CommandError> {
        match self.name.as_deref().map(|name| (name, RuleSet::text_of(name))) {
            None => {
                print_summaries(RuleSet::names().filter_map(|name| Some((name, RuleSet::text_of(name)?))))?
            }
            Some((_, Some(text))) => output::print(|out| out.write_all(text.as_bytes()))?,
            Some((path, None)) => {
                let rules = rules::load(path, Path::new(""))?;
                output::print(|out| text::level::write_things(out, &rules))?;
            }
        }
        Ok(Exit::Success)
    }
}

/// Lists shipped files by their names, each with the comment on its first line.
pub fn print_summaries<'a>(files: impl Iterator<Item = (&'a str, &'a str)>) -> std::io::Result<()> {
    let lines = Vec::from_iter(files);
    output::print(|out| {
        for (name, text) in &lines {
            let summary = text.lines().next().unwrap_or_default().trim_start_matches("# ");
            text::wrap::write_paragraph(out, &format!("{name:15}"), summary)?;
        }
        Ok(())
    })
}

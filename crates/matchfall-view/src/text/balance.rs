//! Writes a fit and a tuned game as text.

use std::io::{self, Write};

use matchfall::internal::terminal_safe;
use matchfall_balance::{Players, Tuned};

use super::style::STRONG;
use super::table::{bar, name_cell, write_table};
use super::wrap::write_paragraph;
use crate::balance::{describe_moves, describe_stars, fit_facts, remarks, tuning_summary};

pub fn write_fit(out: &mut dyn Write, players: &Players) -> io::Result<()> {
    writeln!(out, "{STRONG}Fitted to {} levels{STRONG:#}", players.levels)?;
    fit_facts(players)
        .into_iter()
        .try_for_each(|(label, text)| write_paragraph(out, &format!("  {label:<12}"), &text))
}

/// Writes one row for each level, whose bars show the difficulty curve before and after.
pub fn write_tuning(out: &mut dyn Write, levels: &[&Tuned]) -> io::Result<()> {
    let rate = |share: f64| format!("{} {:3.0}%", bar(share), 100.0 * share);
    let row = |level: &&Tuned| {
        vec![
            name_cell(&level.file, &level.name),
            format!("{:5.0}%", 100.0 * level.target),
            rate(level.before.rate.win_rate),
            rate(level.after.rate.win_rate),
            describe_moves(level),
            describe_stars(level),
            terminal_safe(&remarks(level)),
        ]
    };
    write_table(
        out,
        &["Level", "Target", "Before", "After", "Moves", "Stars", "Also"],
        levels.iter().map(row),
    )?;
    writeln!(out)?;
    write_paragraph(out, "", &tuning_summary(levels))
}

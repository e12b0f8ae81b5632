//! Shows how `level import` read each board.

use std::io::{self, Write};
use std::path::PathBuf;

use matchfall::internal::terminal_safe;
use matchfall_files::messages::display_path;
use matchfall_import::{Imported, Legend};
use matchfall_view::text::level;
use matchfall_view::text::style::STRONG;
use matchfall_view::text::wrap::write_paragraph;
use matchfall_view::words::level_summary;

use super::stderr;

/// A longer list of notes, or of levels with notes, is cut short.
const MAX_LISTED: usize = 20;

/// Prints the notes that are not about one level.
pub fn print_notes(notes: &[String]) {
    for note in notes.iter().take(MAX_LISTED) {
        stderr::note(note);
    }
    if notes.len() > MAX_LISTED {
        stderr::note(&format!("and {} more", notes.len() - MAX_LISTED));
    }
}

/// Writes the legend and each level. If `is_brief` is set, it writes only the first few levels that have notes or
/// findings, and no boards.
pub fn write(
    out: &mut dyn Write,
    legend: &Legend,
    levels: &[Imported],
    paths: &[PathBuf],
    is_brief: bool,
) -> io::Result<()> {
    let describe_code = |(code, description, signs)| {
        format!("{code} is {} ({})", terminal_safe(description), level::format_cell(&signs, &legend.rules()))
    };
    let codes = Vec::from_iter(legend.list().map(describe_code));
    if !codes.is_empty() && !is_brief {
        write_paragraph(out, "Legend: ", &codes.join(", "))?;
        writeln!(out)?;
    }
    let mut listed = 0;
    for (Imported { level, source, area, notes, ignored_cells, .. }, path) in levels.iter().zip(paths) {
        let findings = level.lint();
        if is_brief && findings.is_empty() && notes.is_empty() {
            continue;
        }
        listed += 1;
        if is_brief && listed > MAX_LISTED {
            continue;
        }
        let area = area.as_ref().map(|area| format!(", {area}")).unwrap_or_default();
        writeln!(out, "{STRONG}{}{STRONG:#} from {source}{area}", display_path(path))?;
        if !is_brief {
            write_paragraph(out, "", &format!("{}: {}", terminal_safe(level.name()), level_summary(level)))?;
            level::write_board(out, level)?;
        }
        if let Some(cells) = ignored_cells {
            write_paragraph(out, "note: ", &format!("ignored {cells}"))?;
        }
        for note in notes {
            write_paragraph(out, "note: ", note)?;
        }
        level::write_findings(out, "", &findings)?;
        writeln!(out)?;
    }
    if is_brief && listed > MAX_LISTED {
        writeln!(
            out,
            "and {} more with notes or problems; leave out --quiet to see them",
            listed - MAX_LISTED
        )?;
    }
    Ok(())
}

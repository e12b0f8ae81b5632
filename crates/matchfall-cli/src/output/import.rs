//! How each board of a spreadsheet was read.

use matchfall::internal::terminal_safe;
use matchfall_files::messages::display_path;
use matchfall_import::{Imported, Legend};
use matchfall_view::text::level;
use matchfall_view::text::style::STRONG;
use matchfall_view::text::wrap::paragraph;
use matchfall_view::words::level_summary;
use std::io::{self, Write};
use std::path::PathBuf;

/// If `is_brief`, only the levels with something to say, and not their boards.
pub fn write(
    out: &mut dyn Write,
    legend: &Legend,
    levels: &[Imported],
    paths: &[PathBuf],
    is_brief: bool,
) -> io::Result<()> {
    let code = |(code, words, signs)| {
        format!("{code} is {} ({})", terminal_safe(words), level::cell_of_signs(signs))
    };
    let codes = Vec::from_iter(legend.list().map(code));
    if !codes.is_empty() && !is_brief {
        paragraph(out, "Legend: ", &codes.join(", "))?;
        writeln!(out)?;
    }
    for (Imported { level, source, area, notes, aside, .. }, path) in levels.iter().zip(paths) {
        let findings = level.lint();
        if is_brief && findings.is_empty() && notes.is_empty() {
            continue;
        }
        writeln!(out, "{STRONG}{}{STRONG:#} from {source}, {area}", display_path(path))?;
        if !is_brief {
            paragraph(out, "", &format!("{}: {}", terminal_safe(level.name()), level_summary(level)))?;
            level::write_board(out, level.board())?;
        }
        aside.iter().try_for_each(|cells| paragraph(out, "note: ", &format!("set aside {cells}")))?;
        notes.iter().try_for_each(|note| paragraph(out, "note: ", note))?;
        level::write_findings(out, "", &findings)?;
        writeln!(out)?;
    }
    Ok(())
}

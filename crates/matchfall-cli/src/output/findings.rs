//! Writes where a Python solution goes wrong.

use std::io::{self, Write};

use matchfall::internal::terminal_safe;
use matchfall_learn::code::Findings;
use matchfall_learn::words::shortened;
use matchfall_view::text::style::STRONG;
use matchfall_view::text::wrap::write_paragraph;

const MAX_CODE_LENGTH: usize = 200;

pub fn write(out: &mut dyn Write, findings: &Findings, source: &str, reveals: bool) -> io::Result<()> {
    let shown = |code: &str| shortened(&terminal_safe(code), MAX_CODE_LENGTH).into_owned();
    let code_at =
        |line: u32| shown(source.lines().nth((line as usize).wrapping_sub(1)).unwrap_or_default().trim());

    writeln!(out, "\n{STRONG}First wrong step{STRONG:#}")?;
    match &findings.departure {
        Some(departure) => {
            writeln!(
                out,
                "  Step {}, line {}:  {}",
                departure.step,
                departure.line,
                code_at(departure.line)
            )?;
            write_paragraph(out, "  ", &terminal_safe(&departure.message))?;
        }
        None => writeln!(out, "  It could not be located.")?,
    }
    if !findings.suspects.is_empty() {
        writeln!(out, "\n{STRONG}Suspect lines{STRONG:#}")?;
    }
    for suspect in &findings.suspects {
        writeln!(out, "  Line {}:  {}", suspect.line, code_at(suspect.line))?;
        write_paragraph(out, "    ", &terminal_safe(&suspect.reason))?;
    }
    if !reveals {
        return Ok(());
    }
    writeln!(out, "\n{STRONG}Repair{STRONG:#}")?;
    let Some(repair) = &findings.repair else { return writeln!(out, "  No small change passes every case.") };
    writeln!(out, "  With this change to line {}, every case passes:", repair.line)?;
    writeln!(out, "  - {}", shown(&repair.old))?;
    repair.new.lines().try_for_each(|line| writeln!(out, "  + {}", shown(line)))
}

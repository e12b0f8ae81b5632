//! What a playtest found, for each level and across them.

use std::io::{self, Write};
use std::path::Path;

use crate::level_report::{CAUTION, LevelReport, LevelResult};
use crate::words::percent;
use matchfall_levels::Report;
use unicode_width::UnicodeWidthStr;

use super::level;
use super::style::{FAINT, STRONG};
use super::wrap::paragraph;
use matchfall::internal::terminal_safe;

const LABEL_WIDTH: usize = 12;
const LIMITS_PER_LINE: usize = 16;

/// With more limits than this to show, only every second or third is.
const MAX_LIMITS: usize = 4 * LIMITS_PER_LINE;

const NAME_WIDTH: usize = 28;
const BAR_WIDTH: usize = 10;

pub fn write(out: &mut dyn Write, tested: &LevelReport) -> io::Result<()> {
    let label = |label: &str| format!("  {label:<0$}", LABEL_WIDTH - 2);
    let (title, file) = (terminal_safe(tested.title()), terminal_safe(&tested.file));
    writeln!(
        out,
        "{STRONG}{title}{STRONG:#}{}",
        if title == file { String::new() } else { format!(" ({file})") }
    )?;
    level::write_findings(out, "  ", &tested.findings)?;
    tested.caveats.iter().try_for_each(|caveat| paragraph(out, "  note: ", caveat))?;
    for (name, text) in tested.facts() {
        paragraph(out, &label(name), &terminal_safe(&text))?;
    }
    for limits in limits(&tested.report).chunks(LIMITS_PER_LINE * 4 / cell_width(&tested.report)) {
        let width = cell_width(&tested.report);
        let line = |text: &dyn Fn(u32) -> String| {
            let style = |moves| if moves == tested.report.limit() { STRONG } else { anstyle::Style::new() };
            String::from_iter(
                limits.iter().map(|&moves| format!("{0}{1:>width$}{0:#}", style(moves), text(moves))),
            )
        };
        writeln!(out, "{}{}", label("Limit"), line(&|moves| moves.to_string()))?;
        writeln!(
            out,
            "{}{}",
            label("Wins, %"),
            line(&|moves| format!("{:.0}", 100.0 * tested.report.win_rate_within(moves).value))
        )?;
    }
    // On one line, so that it can be copied.
    tested
        .replay()
        .iter()
        .try_for_each(|command| writeln!(out, "{}{}", label("Lost game"), terminal_safe(command)))?;
    writeln!(out)
}

fn cell_width(report: &Report) -> usize {
    report.win_rates().last().map_or(0, |(moves, _)| moves.to_string().len()).max(3) + 1
}

/// Those over which the rate rises, to the nearest percent.
fn limits(report: &Report) -> Vec<u32> {
    let best = report.win_rate_within(report.max_moves()).value;
    let first = |least: f64| report.win_rates().find(|(_, rate)| rate.value >= least).map(|(moves, _)| moves);
    let Some((start, end)) = first(0.005).zip(first(best - 0.005)) else { return Vec::new() };
    let end = end.max(start);
    (start..=end).step_by(((end - start) as usize + 1).div_ceil(MAX_LIMITS)).collect()
}

/// A line a level, if there are several or `is_wanted`.
pub fn write_summary(out: &mut dyn Write, results: &[LevelResult], is_wanted: bool) -> io::Result<()> {
    if results.len() > 1 || is_wanted {
        let tested = || results.iter().flatten();
        let target =
            tested().find_map(|each| each.target).map(|target| format!("For {}", percent(target.wanted)));
        let change = tested().any(|each| each.against.is_some()).then_some(" Change");
        let target = target.map(|heading| format!("{heading:>9}"));
        let heading = format!(
            "{:NAME_WIDTH$} Limit  {:BAR_WIDTH$} {:23}{}{}",
            "Level",
            "",
            "Wins (95% interval)",
            target.as_deref().unwrap_or(""),
            change.unwrap_or("")
        );
        writeln!(out, "{STRONG}{}{STRONG:#}", heading.trim_end())?;
        for result in results {
            let line = match result {
                Ok(tested) => summary_line(tested),
                Err(untested) => format!("{} not tested", padded(&untested.file)),
            };
            writeln!(out, "{}", line.trim_end())?;
        }
        writeln!(out)?;
    }
    writeln!(out, "{FAINT}{CAUTION}{FAINT:#}")
}

fn summary_line(tested: &LevelReport) -> String {
    let rate = tested.report.win_rate();
    let filled = (rate.value * BAR_WIDTH as f64).round() as usize;
    let bar = format!("{}{FAINT}{}{FAINT:#}", "█".repeat(filled), "·".repeat(BAR_WIDTH - filled));
    let digits = format!("{:.1}", 100.0 * rate.value).len();
    let target = tested
        .target
        .map(|target| format!("{:>9}", target.moves.map_or("none".into(), |moves| moves.to_string())));
    let change = tested.against.as_ref().map(|against| match against.comparison.is_beyond_noise() {
        true => format!("{:>+7.1}", 100.0 * against.comparison.change().value),
        false => "  noise".to_owned(),
    });
    let rate = format!("{}{rate}", " ".repeat(5 - digits));
    format!(
        "{} {:>5}  {bar} {rate:23}{}{}",
        padded(&label(tested)),
        tested.report.limit(),
        target.unwrap_or_default(),
        change.unwrap_or_default()
    )
}

/// The file to edit, and the level's name if that says more.
fn label(tested: &LevelReport) -> String {
    let (stem, name) = (
        Path::new(&tested.file).file_stem().unwrap_or_default().to_string_lossy(),
        tested.report.level().name(),
    );
    let letters = |text: &str| text.to_lowercase().replace(|sign: char| !sign.is_alphanumeric(), "");
    if letters(&stem).ends_with(&letters(name)) { stem.into() } else { format!("{stem} {name}") }
}

fn padded(name: &str) -> String {
    let mut name = String::from_iter(terminal_safe(name).chars().take(2 * NAME_WIDTH));
    if name.width() > NAME_WIDTH {
        while name.width() >= NAME_WIDTH {
            name.pop();
        }
        name.push('…');
    }
    format!("{name}{}", " ".repeat(NAME_WIDTH.saturating_sub(name.width())))
}

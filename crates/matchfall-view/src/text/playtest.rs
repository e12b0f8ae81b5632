//! Writes playtest reports as text: a section for each level, and a table that summarises all the levels.

use std::io::{self, Write};

use matchfall::internal::terminal_safe;
use matchfall_levels::Report;
use unicode_width::UnicodeWidthStr;

use super::level::write_findings;
use super::style::{FAINT, STRONG};
use super::table::{BAR_WIDTH, NAME_WIDTH, bar, name_cell, shorten};
use super::wrap::write_paragraph;
use crate::level_report::{LevelReport, LevelResult, caution, has_several_players};
use crate::words::format_percent;

const BOT_WIDTH: usize = 13;
const LABEL_WIDTH: usize = 12;
const LIMITS_PER_LINE: usize = 16;

/// At most this many move limits are shown. If there are more, they are sampled at an even interval.
const MAX_LIMITS: usize = 4 * LIMITS_PER_LINE;

/// Writes the section for one level.
pub fn write(out: &mut dyn Write, level: &LevelReport) -> io::Result<()> {
    let title = terminal_safe(level.title());
    let file = terminal_safe(&level.file);
    let file_note = if title == file { String::new() } else { format!(" ({file})") };
    writeln!(out, "{STRONG}{title}{STRONG:#}{file_note}")?;
    write_findings(out, "  ", &level.findings)?;
    for caveat in &level.caveats {
        write_paragraph(out, "  note: ", caveat)?;
    }
    for (label, text) in level.facts() {
        write_paragraph(out, &pad_label(label), &terminal_safe(&text))?;
    }
    if !level.report.is_by_agent() {
        write_win_rates(out, &level.report, if level.players.is_some() { "Bot, %" } else { "Wins, %" })?;
    }
    if let Some(command) = level.replay_command() {
        // The command is not wrapped, so that it can be copied.
        writeln!(out, "{}{}", pad_label("Lost game"), terminal_safe(&command))?;
    }
    writeln!(out)
}

fn pad_label(label: &str) -> String {
    format!("  {label:<0$}", LABEL_WIDTH - 2)
}

/// Writes a table of move limits and their win rates. The level's own limit is in bold.
fn write_win_rates(out: &mut dyn Write, report: &Report, label: &str) -> io::Result<()> {
    let width = cell_width(report);
    let style = |moves| if moves == report.limit() { STRONG } else { anstyle::Style::new() };
    let win_percent = |moves| format!("{:.0}", 100.0 * report.win_rate_within(moves).value);
    for limits in limits_to_show(report).chunks(LIMITS_PER_LINE * 4 / width) {
        let row = |text: &dyn Fn(u32) -> String| {
            String::from_iter(
                limits.iter().map(|&moves| format!("{0}{1:>width$}{0:#}", style(moves), text(moves))),
            )
        };
        writeln!(out, "{}{}", pad_label("Limit"), row(&|moves| moves.to_string()))?;
        writeln!(out, "{}{}", pad_label(label), row(&win_percent))?;
    }
    Ok(())
}

fn cell_width(report: &Report) -> usize {
    report.win_rates().last().map_or(0, |(moves, _)| moves.to_string().len()).max(3) + 1
}

/// The range of move limits over which the win rate rises, when it is rounded to whole percent.
fn limits_to_show(report: &Report) -> Vec<u32> {
    let best_rate = report.win_rate_within(report.max_moves()).value;
    let first_reaching =
        |min_rate: f64| report.win_rates().find(|(_, rate)| rate.value >= min_rate).map(|(moves, _)| moves);
    let Some((start, end)) = first_reaching(0.005).zip(first_reaching(best_rate - 0.005)) else {
        return Vec::new();
    };
    let end = end.max(start);
    (start..=end).step_by(((end - start) as usize + 1).div_ceil(MAX_LIMITS)).collect()
}

/// Writes the end of a report. It has a table with one line per level if there are several levels, or if
/// `force_table` is set.
pub fn write_summary(out: &mut dyn Write, results: &[LevelResult], force_table: bool) -> io::Result<()> {
    if results.len() > 1 || force_table {
        let shows_bot = has_several_players(results);
        let bot_cell = |name: &str| if shows_bot { format!("{name:BOT_WIDTH$}") } else { String::new() };
        writeln!(out, "{STRONG}{}{}{STRONG:#}", bot_cell("Bot"), summary_heading(results).trim_end())?;
        for result in results {
            let row = match result {
                Ok(level) => {
                    let skill =
                        level.report.player().skill().map_or(String::new(), |skill| format!(" {skill}"));
                    bot_cell(&format!("{}{skill}", level.report.bot())) + &summary_row(level)
                }
                Err(untested) => format!("{} not tested", pad_name(&shorten(&untested.file))),
            };
            writeln!(out, "{}", row.trim_end())?;
        }
        writeln!(out)?;
    }
    writeln!(out, "{FAINT}{}{FAINT:#}", caution(results))
}

fn summary_heading(results: &[LevelResult]) -> String {
    let mut heading =
        format!("{:NAME_WIDTH$} Limit  {:BAR_WIDTH$} {:23}", "Level", "", "Wins (95% interval)");
    if results.iter().flatten().any(|level| level.players.is_some()) {
        heading += &format!("{:23}", "Players, predicted");
    }
    if let Some(target) = results.iter().flatten().find_map(|level| level.target) {
        let title = format!("For {}", format_percent(target.wanted));
        heading += &format!("{title:>9}");
    }
    if results.iter().flatten().any(|level| level.against.is_some()) {
        heading += " Change";
    }
    heading
}

fn summary_row(level: &LevelReport) -> String {
    let rate = level.report.win_rate();
    let bar = bar(rate.value);
    let digits = format!("{:.1}", 100.0 * rate.value).len();
    let target = level
        .target
        .map(|target| format!("{:>9}", target.moves.map_or("none".into(), |moves| moves.to_string())));
    let change = level.against.as_ref().map(|against| {
        if against.comparison.is_beyond_noise() {
            format!("{:>+7.1}", 100.0 * against.comparison.change().value)
        } else {
            "  noise".to_owned()
        }
    });
    let rate = format!("{}{rate}", " ".repeat(5 - digits));
    format!(
        "{} {:>5}  {bar} {rate:23}{}{}{}",
        pad_name(&name_cell(&level.file, level.report.level().name())),
        level.report.limit(),
        level
            .players
            .as_ref()
            .map(|players| format!("{:23}", players.at_limit.to_string()))
            .unwrap_or_default(),
        target.unwrap_or_default(),
        change.unwrap_or_default()
    )
}

/// Pads a name to `NAME_WIDTH` columns.
fn pad_name(name: &str) -> String {
    format!("{name}{}", " ".repeat(NAME_WIDTH.saturating_sub(name.width())))
}

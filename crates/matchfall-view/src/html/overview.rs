//! Renders the top of a report on several levels: the hardest level, the difficulty curve and the table.

use matchfall_learn::words::count;
use matchfall_levels::Severity;
use maud::{Markup, html};

use super::plots;
use crate::level_report::{LevelReport, LevelResult, has_several_players, result_title};
use crate::words::{format_percent, goal_name};

/// If more levels than this share the lowest win rate, the others are only counted.
const MAX_NAMED_LEVELS: usize = 5;

pub fn section(results: &[LevelResult]) -> Markup {
    let tested = Vec::from_iter(
        (1..).zip(results).filter_map(|(number, result)| Some((number, result.as_ref().ok()?))),
    );
    let hardest = hardest_numbers(&tested);
    let curve = |width, label| plots::difficulty_curve(results, &hardest, width, label);
    html! {
        section.card {
            h2 { "The difficulty curve" }
            (describe_hardest(&tested, &hardest))
            p.aside { "The bot's win rate in each level, with its 95% interval. Lower is harder." }
            div.for-wide-screens { (curve(1000.0, "The difficulty curve")) }
            div.for-narrow-screens { (curve(340.0, "The difficulty curve, for a narrow screen")) }
            (table(results))
        }
    }
}

/// The numbers of the levels with the lowest win rate, in order. There are none if no level has a higher rate.
fn hardest_numbers(tested: &[(usize, &LevelReport)]) -> Vec<usize> {
    let rate = |level: &LevelReport| level.report.win_rate().value;
    let lowest = tested.iter().map(|(_, level)| rate(level)).fold(f64::INFINITY, f64::min);
    let numbers =
        Vec::from_iter(tested.iter().filter(|(_, level)| rate(level) == lowest).map(|&(number, _)| number));
    if numbers.len() == tested.len() { Vec::new() } else { numbers }
}

/// Names the hardest levels, and says how many others may be as hard.
fn describe_hardest(tested: &[(usize, &LevelReport)], numbers: &[usize]) -> Markup {
    let (hardest, others): (Vec<_>, Vec<_>) =
        tested.iter().copied().partition(|(number, _)| numbers.binary_search(number).is_ok());
    let Some((_, first)) = hardest.first() else {
        return html! { @if tested.len() > 1 { p.hardest { "Every tested level has the same win rate." } } };
    };
    let rate = first.report.win_rate();
    let close_count = others.iter().filter(|(_, level)| level.report.win_rate().low <= rate.high).count();
    html! {
        p.hardest {
            b { "Hardest: " }
            @for (index, (number, level)) in hardest.iter().take(MAX_NAMED_LEVELS).enumerate() {
                @if index > 0 { ", " }
                a href={ "#level-" (number) } { (number) ". " bdi { (level.title()) } }
            }
            @if hardest.len() > MAX_NAMED_LEVELS { " and " (hardest.len() - MAX_NAMED_LEVELS) " more" }
            ", won in " (rate) " of games."
            @if close_count > 0 {
                " This interval overlaps with that of " (count(close_count, "other level")) "."
            }
        }
    }
}

/// A cell that the page's script sorts by `key`. A cell with no key comes last.
fn keyed_cell(key: Option<f64>, content: Markup) -> Markup {
    html! { td data-key=(key.map_or(String::new(), |key| key.to_string())) { (content) } }
}

/// Renders the table, with one row per level.
fn table(results: &[LevelResult]) -> Markup {
    let target = results.iter().flatten().find_map(|level| level.target);
    let has_comparison = results.iter().flatten().any(|level| level.against.is_some());
    let mut headings =
        ["No.", "Level", "Limit", "Wins (95% interval)", "Goal missed most"].map(String::from).to_vec();
    if results.iter().flatten().any(|level| level.players.is_some()) {
        headings.push("Players, predicted".into());
    }
    if let Some(target) = target {
        headings.push(format!("Limit for {}", format_percent(target.wanted)));
    }
    if has_comparison {
        headings.push("Change".into());
    }
    headings.push("Lint".into());

    let shows_bot = has_several_players(results);
    let row = |number: usize, result: &LevelResult| {
        let mut cells = vec![
            html! { td { (number) } },
            html! {
                td {
                    a href={ "#level-" (number) } { bdi { (result_title(result)) } }
                    @if let (true, Ok(level)) = (shows_bot, result) { ", by " (level.report.player()) }
                }
            },
        ];
        match result {
            Ok(level) => cells.extend(result_cells(level, has_comparison)),
            Err(_) => cells.extend([html! { td {} }, keyed_cell(None, html! { b.error { "not tested" } })]),
        }
        cells.resize(headings.len(), html! { td {} });
        html! { tr id={ "row-" (number) } { @for cell in cells { (cell) } } }
    };
    html! {
        div.wide tabindex="0" role="region" aria-label="All levels" {
            table {
                thead { tr { @for heading in &headings { th scope="col" { (heading) } } } }
                tbody { @for (number, result) in (1..).zip(results) { (row(number, result)) } }
            }
        }
    }
}

/// The cells of a tested level's row, after its number and its name.
fn result_cells(level: &LevelReport, has_comparison: bool) -> Vec<Markup> {
    let report = &level.report;
    let rate = report.win_rate();
    let mut cells = vec![
        html! { td { (report.limit()) } },
        keyed_cell(Some(rate.value), html! { (rate) }),
        html! { td { @if let Some(shortfall) = report.shortfalls().first() { (goal_name(shortfall.goal)) } } },
    ];
    if let Some(players) = &level.players {
        cells.push(keyed_cell(Some(players.at_limit.win_rate), html! { (players.at_limit) }));
    }
    if let Some(target) = level.target {
        let text = target.moves.map_or("none".into(), |moves| moves.to_string());
        cells.push(keyed_cell(target.moves.map(f64::from), html! { (text) }));
    }
    if has_comparison {
        let (key, text) = match &level.against {
            Some(against) if against.comparison.is_beyond_noise() => {
                let points = 100.0 * against.comparison.change().value;
                (Some(points), format!("{points:+.1} points"))
            }
            Some(_) => (Some(0.0), "within noise".into()),
            None => (None, "new".into()),
        };
        cells.push(keyed_cell(key, html! { (text) }));
    }
    if let Some(severity) = level.findings.first().map(|finding| finding.severity) {
        let rank = match severity {
            Severity::Error => 0.0,
            Severity::Warning => 1.0,
            _ => 2.0,
        };
        cells.push(keyed_cell(Some(rank), html! { b class=(severity) { (severity) } }));
    }
    cells
}

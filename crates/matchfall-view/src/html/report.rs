//! Renders playtest reports as one page that works offline. The web page also uses `section`, for a single level.

use matchfall_learn::words::count;
use matchfall_levels::Severity;
use maud::{Markup, PreEscaped, html};

use super::document::{document, offline_policy, page_styles};
use super::plots;
use crate::level_report::{CAUTION, LevelReport, LevelResult};
use crate::words::{format_percent, goal_name, level_summary, with_commas};

/// A script that selects the light or the dark theme, to match the reader's system.
const CHOOSE_THEME: &str = concat!(
    "document.documentElement.dataset.theme = ",
    r#"matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";"#
);

pub fn page(results: &[LevelResult]) -> String {
    let levels = Vec::from_iter(results.iter().flatten());
    let title = match levels[..] {
        [only] => format!("Playtest of {}", only.title()),
        _ => format!("Playtest of {}", count(results.len(), "level")),
    };
    let has_several = results.len() > 1;
    let head = html! {
        (offline_policy("'unsafe-inline'"))
        script { (PreEscaped(CHOOSE_THEME)) }
    };
    let body = html! {
        main.report {
            header {
                span.brand { "matchfall" }
                h1 { (title) }
                p {
                    @if let Some(LevelReport { report, .. }) = levels.first() {
                        (with_commas(report.games())) " games per level by the " (report.bot())
                        " bot, with seed " (report.seed()) ". "
                    }
                    b { (CAUTION) }
                }
            }
            @if has_several {
                section.card {
                    h2 { "The difficulty curve" }
                    (plots::difficulty_curve(results))
                    (table(results))
                }
            }
            @for (number, result) in (1..).zip(results) {
                section.card id={ "level-" (number) } {
                    h2 { @if has_several { (number) ". " } bdi { (result_title(result)) } }
                    @match result {
                        Ok(level) => (details(level)),
                        Err(untested) => pre.error { (untested.error) },
                    }
                }
            }
        }
    };
    document(&title, &page_styles(&["screens/design/report.css"]), head, body)
}

fn result_title(result: &LevelResult) -> &str {
    result.as_ref().map_or_else(|untested| untested.file.as_str(), LevelReport::title)
}

/// Renders a level's summary, findings, figures and plots.
fn details(level: &LevelReport) -> Markup {
    let item =
        |severity: Severity, text: &str| html! { li class=(severity) { b { (severity) ":" } " " (text) } };
    html! {
        p.aside { bdi { (level.file) } ": " (level_summary(level.report.level())) }
        ul.findings {
            @for finding in &level.findings { (item(finding.severity, &finding.message)) }
            @for caveat in &level.caveats { (item(Severity::Note, caveat)) }
        }
        (section(level))
        @if let Some(command) = level.replay_command() { p { "To watch a lost game: " code { (command) } } }
    }
}

/// Renders one level's figures and plots. It uses no `style` attributes, because the web page's content security
/// policy forbids them.
pub fn section(level: &LevelReport) -> Markup {
    let figure = |caption: &str, plot: Markup| html! { figure { figcaption { (caption) } (plot) } };
    html! {
        div.playtest {
            dl { @for (label, text) in level.facts() { dt { (label) } dd { (text) } } }
            div.plots {
                (figure("Win rate by move limit", plots::win_rate_by_limit(level)))
                @if let Some(plot) = plots::score_histogram(&level.report) {
                    (figure("Scores (wins are solid, losses are faint)", plot))
                }
                @for (kind, rows) in level.report.leftovers() {
                    @let caption = format!("Uncleared {kind}, % of losses");
                    (figure(&caption, plots::heat_map(&level.report, kind, &rows)))
                }
            }
        }
    }
}

/// Renders the summary table, with one row per level.
fn table(results: &[LevelResult]) -> Markup {
    let target = results.iter().flatten().find_map(|level| level.target);
    let has_comparison = results.iter().flatten().any(|level| level.against.is_some());
    let mut headings =
        ["No.", "Level", "Limit", "Wins (95% interval)", "Goal missed most"].map(String::from).to_vec();
    if let Some(target) = target {
        headings.push(format!("Limit for {}", format_percent(target.wanted)));
    }
    if has_comparison {
        headings.push("Change".into());
    }
    headings.push("Lint".into());

    let row = |number: usize, result: &LevelResult| {
        let mut cells = vec![
            html! { (number) },
            html! { a href={ "#level-" (number) } { bdi { (result_title(result)) } } },
        ];
        match result {
            Ok(level) => cells.extend(table_cells(level, has_comparison)),
            Err(_) => cells.extend([html! {}, html! { b.error { "not tested" } }]),
        }
        cells.resize(headings.len(), html! {});
        html! { tr { @for cell in cells { td { (cell) } } } }
    };
    html! {
        div.wide tabindex="0" role="region" aria-label="All levels" {
            table {
                tr { @for heading in &headings { th { (heading) } } }
                @for (number, result) in (1..).zip(results) { (row(number, result)) }
            }
        }
    }
}

/// The cells of a tested level's row, after its number and its name.
fn table_cells(level: &LevelReport, has_comparison: bool) -> Vec<Markup> {
    let report = &level.report;
    let failed_goal =
        report.shortfalls().first().map_or(String::new(), |shortfall| goal_name(shortfall.goal));
    let mut texts = vec![report.limit().to_string(), report.win_rate().to_string(), failed_goal];
    if let Some(target) = level.target {
        texts.push(target.moves.map_or("none".into(), |moves| moves.to_string()));
    }
    if has_comparison {
        texts.push(match &level.against {
            Some(against) if against.comparison.is_beyond_noise() => {
                format!("{:+.1} points", 100.0 * against.comparison.change().value)
            }
            Some(_) => "within noise".into(),
            None => "new".into(),
        });
    }
    let mut cells = Vec::from_iter(texts.iter().map(|text| html! { (text) }));
    if let Some(finding) = level.findings.first() {
        cells.push(html! { b class=(finding.severity) { (finding.severity) } });
    }
    cells
}

//! Renders playtest reports as one page that works offline. The web page also uses `section`, for a single level.

use matchfall_learn::words::count;
use matchfall_levels::Severity;
use maud::{Markup, PreEscaped, html};

use super::document::{document, offline_policy, page_file, page_styles};
use super::{overview, plots};
use crate::level_report::{LevelReport, LevelResult, caution, result_title};
use crate::words::{level_summary, with_commas};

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
    let settings = |level: &LevelReport| (level.report.player(), level.report.seed(), level.report.games());
    let typical =
        levels.first().filter(|first| levels.iter().all(|level| settings(level) == settings(first)));
    let about = html! {
        @if let Some(LevelReport { report, .. }) = typical {
            (with_commas(report.games())) " games per level by the " (report.player())
            " bot, with seed " (report.seed()) ". "
        }
        b { (caution(results)) }
    };
    let body = html! {
        @if has_several { (overview::section(results)) }
        @for (number, result) in (1..).zip(results) {
            section.card id={ "level-" (number) } {
                h2 { @if has_several { (number) ". " } bdi { (result_title(result)) } }
                @if has_several { a.to-table href={ "#row-" (number) } { "Back to the table" } }
                @match result {
                    Ok(level) => (details(level)),
                    Err(untested) => pre.error { (untested.error) },
                }
            }
        }
    };
    frame(&title, about, has_several, body)
}

/// The page around a report.
pub(super) fn frame(title: &str, about: Markup, is_sortable: bool, body: Markup) -> String {
    let head = html! {
        (offline_policy("'unsafe-inline'"))
        script { (PreEscaped(CHOOSE_THEME)) }
        @if is_sortable { script type="module" { (PreEscaped(page_file("report/sort.js"))) } }
    };
    let body = html! {
        main.report {
            header { span.brand { "matchfall" } h1 { (title) } p { (about) } }
            (body)
        }
    };
    document(title, &page_styles(&["screens/design/report.css"]), head, body)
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
                @if !level.report.is_by_agent() {
                    (figure("Win rate by move limit", plots::win_rate_by_limit(level)))
                }
                @if let Some(plot) = plots::score_histogram(&level.report) {
                    (figure("Scores (wins are solid, losses are faint)", plot))
                }
                @for (kind, rows) in level.report.heat_maps() {
                    @let caption = match kind.strip_prefix("missing ") {
                        Some(floor) => format!("Cells without {floor}, % of losses"),
                        None => format!("Uncleared {kind}, % of losses"),
                    };
                    (figure(&caption, plots::heat_map(&level.report, &kind, &rows)))
                }
            }
        }
    }
}

//! Renders a fit and a tuned game. The HTML has no `style` attributes, so that the web page can show it.

use matchfall_balance::{FittedLevel, Players, Tuned};
use matchfall_learn::words::count;
use maud::{Markup, html};

use super::{plots, report};
use crate::balance::{describe_moves, describe_stars, fit_facts, remarks, tuning_summary};
use crate::words::format_percent;

pub fn fit_section(players: &Players, results: &[FittedLevel]) -> Markup {
    html! {
        div.playtest {
            dl { @for (label, text) in fit_facts(players) { dt { (label) } dd { (text) } } }
            @if !results.is_empty() { div.plots {
                figure { figcaption { "The players' rate on each level (faint: by raw greedy)" } (plots::fit(results)) }
            } }
        }
    }
}

pub fn tuning_section(levels: &[&Tuned]) -> Markup {
    let curve = |width, label| plots::tuning(levels, width, label);
    let percent = |share: f64| format!("{:.1}%", 100.0 * share);
    html! {
        div.tuning {
            p { b { (tuning_summary(levels)) } }
            @if levels.len() > 1 {
                p.aside { "The solid line is the win rate after tuning, the dashed line is before, and the dotted line is the target." }
                div.for-wide-screens { (curve(1000.0, "The difficulty curve before and after")) }
                div.for-narrow-screens { (curve(340.0, "The difficulty curve before and after, for a narrow screen")) }
            }
            div.wide tabindex="0" role="region" aria-label="The tuned levels" {
                table {
                    thead { tr { @for heading in ["No.", "Level", "Moves", "Target", "Before", "After (95% interval)", "Stars", "Also"] { th scope="col" { (heading) } } } }
                    tbody {
                        @for (number, level) in (1..).zip(levels) {
                            tr {
                                td { (number) }
                                td { bdi { @if level.name.trim().is_empty() { (level.file) } @else { (level.name) } } }
                                td { (describe_moves(level)) }
                                td { (format_percent(level.target)) }
                                td { (percent(level.before.rate.win_rate)) }
                                td { (level.after.rate) }
                                td { (describe_stars(level)) }
                                td { (remarks(level)) @for caveat in &level.caveats { " " span.aside { "(" (caveat) ")" } } }
                            }
                        }
                    }
                }
            }
        }
    }
}

/// A page that works offline. `about` says whose win rates these are.
pub fn tuning_page(levels: &[&Tuned], about: &str) -> String {
    let title = format!("Tuning of {}", count(levels.len(), "level"));
    report::frame(&title, html! { (about) }, false, html! { section.card { (tuning_section(levels)) } })
}

//! Playtests as one offline page, and one level's part of it, which the served page shows too.

use matchfall_learn::words::count;
use matchfall_levels::Severity;

use super::{CAUTION, Tested, Untested, goal_name, grouped, percent, plots, summary};
use crate::picture::escaped;

pub fn page(results: &[Result<Tested, Untested>]) -> String {
    let tested = Vec::from_iter(results.iter().flatten());
    let title = match tested[..] {
        [only] => format!("Playtest of {}", escaped(only.title())),
        _ => format!("Playtest of {}", count(results.len(), "level")),
    };
    let settings = tested.first().map_or(String::new(), |Tested { report, .. }| {
        format!(
            "{} games a level by the {} bot, with seed {}.",
            grouped(report.games()),
            report.bot(),
            report.seed()
        )
    });
    let mut body = String::new();
    if results.len() > 1 {
        let (curve, table) = (plots::difficulty(results), table(results));
        body += &format!(r#"<section class="card"><h2>The difficulty curve</h2>{curve}{table}</section>"#);
    }
    for (number, result) in (1..).zip(results) {
        let (title, rest) = match result {
            Ok(tested) => (tested.title(), described(tested)),
            Err(untested) => {
                (&*untested.file, format!("<pre class=\"error\">{}</pre>", escaped(&untested.error)))
            }
        };
        let order = if results.len() > 1 { format!("{number}. ") } else { String::new() };
        body += &format!(
            "\n<section class=\"card\" id=\"level-{number}\"><h2>{order}<bdi>{}</bdi></h2>{rest}</section>",
            escaped(title)
        );
    }
    let styles = [include_str!("../../page/base.css"), include_str!("../../page/report.css")].concat();
    format!(
        include_str!("../../page/report.html"),
        title = title,
        styles = styles,
        settings = settings,
        caution = CAUTION,
        body = body
    )
}

fn described(tested: &Tested) -> String {
    let remark = |(severity, text): (Severity, &String)| {
        format!(r#"<li class="{severity}"><b>{severity}:</b> {}</li>"#, escaped(text))
    };
    let findings = tested.findings.iter().map(|finding| (finding.severity, &finding.message));
    let remarks = String::from_iter(
        findings.chain(tested.caveats.iter().map(|text| (Severity::Note, text))).map(remark),
    );
    let replay = tested
        .replay()
        .map(|command| format!("<p>To watch a lost game: <code>{}</code></p>", escaped(&command)));
    format!(
        r#"<p class="aside"><bdi>{}</bdi>: {}</p><ul class="findings">{remarks}</ul>{}{}"#,
        escaped(&tested.file),
        summary(tested.report.level()),
        section(tested),
        replay.unwrap_or_default()
    )
}

/// The figures and the plots. It has no style attribute, since the served page allows none.
pub fn section(tested: &Tested) -> String {
    let fact = |(label, text): (&str, String)| format!("<dt>{label}</dt><dd>{}</dd>", escaped(&text));
    let figure =
        |caption: &str, plot: String| format!("<figure><figcaption>{caption}</figcaption>{plot}</figure>");
    let mut figures = figure("Win rate by move limit", plots::by_limit(tested));
    figures
        .extend(plots::scores(&tested.report).map(|plot| figure("Scores: wins solid, losses faint", plot)));
    for (kind, rows) in tested.report.leftovers() {
        figures +=
            &figure(&format!("Uncleared {kind}, % of losses"), plots::heat_map(&tested.report, kind, &rows));
    }
    format!(
        r#"<div class="playtest"><dl>{}</dl><div class="plots">{figures}</div></div>"#,
        String::from_iter(tested.facts().into_iter().map(fact))
    )
}

fn table(results: &[Result<Tested, Untested>]) -> String {
    let target = results.iter().flatten().find_map(|tested| tested.target);
    let has_change = results.iter().flatten().any(|tested| tested.against.is_some());
    let mut headings =
        ["No.", "Level", "Limit", "Wins (95% interval)", "Fails most on"].map(String::from).to_vec();

    headings.extend(target.map(|target| format!("Limit for {}", percent(target.wanted))));
    headings.extend(has_change.then(|| "Change".into()));
    headings.push("Lint".into());

    let row = |(number, result): (usize, &Result<Tested, Untested>)| {
        let link = |title| format!(r##"<a href="#level-{number}"><bdi>{}</bdi></a>"##, escaped(title));
        let mut cells = vec![number.to_string()];
        match result {
            Ok(tested @ Tested { report, .. }) => {
                let goal = report.shortfalls().first().map_or(String::new(), |missed| goal_name(missed.goal));
                cells.extend([
                    link(tested.title()),
                    report.limit().to_string(),
                    report.win_rate().to_string(),
                    goal,
                ]);
                cells.extend(
                    tested.target.map(|target| target.moves.map_or("none".into(), |moves| moves.to_string())),
                );
                cells.extend(has_change.then(|| match &tested.against {
                    Some(against) if against.comparison.is_beyond_noise() => {
                        format!("{:+.1} points", 100.0 * against.comparison.change().value)
                    }
                    Some(_) => "within noise".into(),
                    None => "new".into(),
                }));
                cells.extend(
                    tested
                        .findings
                        .first()
                        .map(|finding| format!(r#"<b class="{0}">{0}</b>"#, finding.severity)),
                );
            }
            Err(untested) => cells.extend([
                link(&untested.file),
                String::new(),
                r#"<b class="error">not tested</b>"#.into(),
            ]),
        }
        cells.resize(headings.len(), String::new());
        format!("\n<tr><td>{}</td></tr>", cells.join("</td><td>"))
    };
    let rows = String::from_iter((1..).zip(results).map(row));
    format!(
        r#"<div class="wide" tabindex="0" role="region" aria-label="All levels"><table><tr><th>{}</th></tr>{rows}</table></div>"#,
        headings.join("</th><th>")
    )
}

//! Playtests as CSV, with a row a level. `docs/playtest.md` has the columns.

use std::io::{self, Write};

use matchfall::internal::terminal_safe;

use crate::level_report::{LevelReport, LevelResult};
use crate::words::goal_name;

/// The rate at every limit up to this has a column.
const MAX_LISTED_MOVES: u32 = 1_000;

const COLUMNS: &str = "file name bot seed games wins win_rate win_rate_low win_rate_high limit max_moves moves_played \
    score_p10 score_p50 score_p90 winning_score_p10 winning_score_p50 winning_score_p90 failed_goal failed_goal_games \
    failed_goal_left_p50 shuffles shuffled_games lost_game_seed target target_moves old_win_rate change change_low \
    change_high beyond_noise warnings error";

pub fn write(out: &mut dyn Write, results: &[LevelResult]) -> io::Result<()> {
    let limits = 1..=results
        .iter()
        .flatten()
        .map(|tested| tested.report.max_moves())
        .max()
        .unwrap_or(0)
        .min(MAX_LISTED_MOVES);
    let mut rows = vec![Vec::from_iter(COLUMNS.split(' ').map(String::from))];
    let named = rows[0].len();
    rows[0].extend(limits.clone().map(|moves| format!("win_rate_at_{moves}")));
    for result in results {
        let mut row = result.as_ref().map_or_else(|untested| vec![text(&untested.file)], cells);
        row.resize(named - 1, String::new());
        row.push(
            result
                .as_ref()
                .err()
                .map_or(String::new(), |untested| text(untested.error.lines().next().unwrap_or_default())),
        );
        let report = result.as_ref().ok().map(|tested| &tested.report);
        let rate = |moves| {
            report
                .filter(|report| moves <= report.max_moves())
                .map(|report| share(report.win_rate_within(moves).value))
        };
        row.extend(limits.clone().map(|moves| rate(moves).unwrap_or_default()));
        rows.push(row);
    }
    // Every text is quoted, since some spreadsheets part cells at a semicolon too.
    let mut writer =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    rows.iter().try_for_each(|row| writer.write_record(row))?;
    out.write_all(&writer.into_inner().map_err(|error| error.into_error())?)
}

fn cells(
    LevelReport { file, report, findings, target, against, lost_game, .. }: &LevelReport,
) -> Vec<String> {
    fn cell(value: Option<impl ToString>) -> String {
        value.map_or(String::new(), |value| value.to_string())
    }

    let (rate, failed) = (report.win_rate(), report.shortfalls().into_iter().next());
    let mut row = vec![text(file), text(report.level().name()), report.bot().to_string()];
    row.extend([report.seed(), report.games(), report.wins()].map(|number| number.to_string()));
    row.extend([rate.value, rate.low, rate.high].map(share));
    row.extend(
        [report.limit().into(), report.max_moves().into(), report.moves_played()]
            .map(|number| number.to_string()),
    );
    for scores in [report.scores(), report.winning_scores()] {
        row.extend([0.1, 0.5, 0.9].map(|share| cell(scores.as_ref().map(|scores| scores.quantile(share)))));
    }
    row.push(cell(failed.as_ref().map(|failed| goal_name(failed.goal))));
    row.extend(
        [failed.as_ref().map(|failed| failed.games), failed.map(|failed| failed.left.quantile(0.5))]
            .map(cell),
    );
    row.extend(
        [Some(report.shuffles()), Some(report.shuffled_games()), lost_game.as_ref().map(|game| game.seed)]
            .map(cell),
    );
    row.extend([cell(target.map(|target| target.wanted)), cell(target.and_then(|target| target.moves))]);
    let comparison = against.as_ref().map(|against| &against.comparison);
    let changes = comparison
        .map(|each| [each.old.win_rate().value, each.change().value, each.change().low, each.change().high]);
    row.extend(changes.map_or_else(Default::default, |shares| shares.map(share)));
    row.push(cell(comparison.map(|comparison| comparison.is_beyond_noise())));
    row.push(Vec::from_iter(findings.iter().map(ToString::to_string)).join("; "));
    row
}

fn share(share: f64) -> String {
    ((share * 1e6).round() / 1e6 + 0.0).to_string()
}

/// Users' text, with an apostrophe before what a spreadsheet would take for a formula.
fn text(text: &str) -> String {
    let text = terminal_safe(text);
    if text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        format!("'{text}")
    } else {
        text
    }
}

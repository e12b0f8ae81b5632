//! Writes playtest reports and tuned levels as CSV, with one row per level. `docs/reference/playtest.md` and
//! `balance.md` describe the columns.

use std::collections::BTreeSet;
use std::io::{self, Write};

use matchfall::internal::terminal_safe;
use matchfall_balance::Tuned;
use serde_json::Value;

use crate::level_report::{LevelReport, LevelResult, UntestedLevel};
use crate::words::goal_name;

/// Each move limit up to this number has a column for its win rate.
const MAX_LISTED_MOVES: u32 = 1_000;

const COLUMNS: &str = "file name bot seed games wins win_rate win_rate_low win_rate_high limit max_moves \
    moves_played score_p10 score_p50 score_p90 winning_score_p10 winning_score_p50 winning_score_p90 \
    failed_goal failed_goal_games failed_goal_left_p50 shuffles shuffled_games lost_game_seed target \
    target_moves old_win_rate change change_low change_high beyond_noise warnings error";

/// A column that is there only if some level has a value for it. These come last, so that no other column moves.
type OptionalColumn = (&'static str, fn(&LevelReport) -> Option<String>);

const OPTIONAL_COLUMNS: [OptionalColumn; 7] = [
    ("skill", |level| Some(level.report.player().skill()?.to_string())),
    ("players_win_rate", |level| Some(format_share(level.players.as_ref()?.at_limit.win_rate))),
    ("players_low", |level| Some(format_share(level.players.as_ref()?.at_limit.interval[0]))),
    ("players_high", |level| Some(format_share(level.players.as_ref()?.at_limit.interval[1]))),
    ("expect_low", |level| Some(format_share(level.expect.as_ref()?.band?.low()))),
    ("expect_high", |level| Some(format_share(level.expect.as_ref()?.band?.high()))),
    ("passed", |level| Some(level.expect.as_ref()?.passed.to_string())),
];

pub fn write(out: &mut dyn Write, results: &[LevelResult]) -> io::Result<()> {
    let last_limit =
        |level: &LevelReport| if level.report.is_by_agent() { 0 } else { level.report.max_moves() };
    let max_moves = results.iter().flatten().map(last_limit).max().unwrap_or(0);
    let limits = 1..=max_moves.min(MAX_LISTED_MOVES);
    let mut header = Vec::from_iter(COLUMNS.split(' ').map(String::from));
    let error_column = header.len() - 1;
    header.extend(limits.clone().map(|moves| format!("win_rate_at_{moves}")));

    let mut rows = vec![header.clone()];
    for result in results {
        let mut row = match result {
            Ok(level) => {
                let mut row = report_cells(level);
                row.resize(error_column + 1, String::new());
                let played_limits = limits.clone().filter(|&moves| moves <= last_limit(level));
                row.extend(
                    played_limits.map(|moves| format_share(level.report.win_rate_within(moves).value)),
                );
                row
            }
            Err(untested) => {
                let mut row = vec![escape_text(&untested.file)];
                row.resize(error_column, String::new());
                row.push(escape_text(untested.error.lines().next().unwrap_or_default()));
                row
            }
        };
        row.resize(header.len(), String::new());
        rows.push(row);
    }
    for (name, cell) in OPTIONAL_COLUMNS {
        let cells = Vec::from_iter(results.iter().map(|result| result.as_ref().ok().and_then(cell)));
        if cells.iter().any(Option::is_some) {
            let cells = [name.to_owned()].into_iter().chain(cells.into_iter().map(Option::unwrap_or_default));
            rows.iter_mut().zip(cells).for_each(|(row, cell)| row.push(cell));
        }
    }
    write_rows(out, rows)
}

const TUNING_COLUMNS: &str =
    "file name target reached moves colours win_rate win_rate_low win_rate_high old_moves old_win_rate";

pub fn write_tuning(out: &mut dyn Write, results: &[Result<&Tuned, &UntestedLevel>]) -> io::Result<()> {
    let stars = results.iter().flatten().map(|level| level.stars.len()).max().unwrap_or(0);
    let keys = BTreeSet::from_iter(results.iter().flatten().flat_map(|level| level.values.keys()));
    let mut header = Vec::from_iter(TUNING_COLUMNS.split(' ').map(String::from));
    header.extend(
        (1..=stars).map(|star| format!("star_{star}")).chain(keys.iter().map(|key| escape_text(key))),
    );
    let width = header.len();
    header.push("error".into());

    let row = |result: &Result<&Tuned, &UntestedLevel>| {
        let (mut row, error) = match result {
            Ok(level) => {
                let Tuned { before, after, .. } = level;
                let mut row =
                    vec![escape_text(&level.file), escape_text(&level.name), format_share(level.target)];
                row.extend([level.reached.to_string(), cell(after.moves), after.colours.to_string()]);
                row.extend(
                    [after.rate.win_rate, after.rate.interval[0], after.rate.interval[1]].map(format_share),
                );
                row.extend([cell(before.moves), format_share(before.rate.win_rate)]);
                row.extend((0..stars).map(|star| cell(level.stars.get(star))));
                row.extend(keys.iter().map(|&key| match level.values.get(key) {
                    Some(Value::String(text)) => escape_text(text),
                    value => cell(value.map(|value| terminal_safe(&value.to_string()))),
                }));
                (row, "")
            }
            Err(untested) => {
                (vec![escape_text(&untested.file)], untested.error.lines().next().unwrap_or_default())
            }
        };
        row.resize(width, String::new());
        row.push(escape_text(error));
        row
    };
    write_rows(out, [header].into_iter().chain(results.iter().map(row)))
}

fn cell(value: Option<impl ToString>) -> String {
    value.map_or(String::new(), |value| value.to_string())
}

pub(crate) fn write_rows(out: &mut dyn Write, rows: impl IntoIterator<Item = Vec<String>>) -> io::Result<()> {
    // Every string is quoted, because some spreadsheets also split cells at a semicolon.
    let mut writer =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    rows.into_iter().try_for_each(|row| writer.write_record(row))?;
    out.write_all(&writer.into_inner().map_err(|error| error.into_error())?)
}

/// The cells of a tested level, in the order of `COLUMNS` and without the last column, `error`.
fn report_cells(level: &LevelReport) -> Vec<String> {
    let LevelReport { file, report, findings, target, against, lost_game, .. } = level;
    let rate = report.win_rate();
    let failed = report.shortfalls().into_iter().next();
    let mut row = vec![escape_text(file), escape_text(report.level().name()), report.bot().to_string()];
    row.extend([report.seed(), report.games(), report.wins()].map(|number| number.to_string()));
    row.extend([rate.value, rate.low, rate.high].map(format_share));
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
    let changes = comparison.map(|comparison| {
        let change = comparison.change();
        [comparison.old.win_rate().value, change.value, change.low, change.high]
    });
    row.extend(changes.map_or_else(Default::default, |shares| shares.map(format_share)));
    row.push(cell(comparison.map(|comparison| comparison.is_beyond_noise())));
    row.push(Vec::from_iter(findings.iter().map(ToString::to_string)).join("; "));
    row
}

/// Formats a fraction with up to six decimals. Adding zero turns `-0` into `0`.
fn format_share(share: f64) -> String {
    ((share * 1e6).round() / 1e6 + 0.0).to_string()
}

/// Makes a user's text safe. An apostrophe is put before text that a spreadsheet would run as a formula.
pub(crate) fn escape_text(text: &str) -> String {
    let text = terminal_safe(text);
    if text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        format!("'{text}")
    } else {
        text
    }
}

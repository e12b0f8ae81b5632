//! Finds the headings of a table of rates, and what each of them means.

use std::collections::BTreeMap;

use matchfall::internal::quote;

use crate::error::SourceError;
use crate::numbers::parse_decimal;
use crate::rates::RatesKind;
use crate::sheets::address::Address;
use crate::sheets::sheet::Sheet;
use crate::text::{short_list, split_words};

/// The words that add nothing to a heading, as in `total_level_starts`.
const FILLER: [&str; 18] = [
    "level", "levels", "lvl", "stage", "total", "num", "number", "no", "nr", "of", "count", "n", "sum",
    "event", "events", "avg", "average", "mean",
];

// Each list has the headings of one kind, without filler or spaces. If a table has several, the first here is used.
const LABELS: [&str; 7] = ["file", "", "id", "name", "filename", "index", "key"];
const ATTEMPTS: [&str; 11] = [
    "attempts",
    "tries",
    "plays",
    "games",
    "starts",
    "started",
    "start",
    "attempt",
    "played",
    "gamesplayed",
    "sessions",
];
const WINS: [&str; 14] = [
    "wins",
    "won",
    "win",
    "victories",
    "successes",
    "success",
    "completes",
    "completions",
    "completed",
    "complete",
    "passes",
    "passed",
    "clears",
    "gameswon",
];
const LOSSES: [&str; 9] =
    ["losses", "lost", "loss", "loses", "fails", "failures", "failed", "fail", "defeats"];
const WIN_RATES: [&str; 11] = [
    "winrate",
    "winsrate",
    "wr",
    "successrate",
    "passrate",
    "completionrate",
    "completerate",
    "clearrate",
    "wonrate",
    "rate",
    "playerswinrate",
];
const LOSS_RATES: [&str; 4] = ["lossrate", "failrate", "failurerate", "loserate"];
const ATTEMPTS_PER_WIN: [&str; 5] =
    ["attemptsperwin", "attemptspersuccess", "aps", "attemptspercompletion", "triesperwin"];
/// In a curve, one of these may stand alone or before any heading for a rate, as in `target fail rate`.
const TARGET_WORDS: [&str; 3] = ["target", "wanted", "desired"];

/// The column from which a row's win rate comes, by what it holds.
#[derive(Clone, Copy)]
pub enum Source {
    Wins(u32),
    Losses(u32),
    WinRate(u32),
    LossRate(u32),
    AttemptsPerWin(u32),
}

impl Source {
    pub fn column(self) -> u32 {
        let (Self::Wins(column)
        | Self::Losses(column)
        | Self::WinRate(column)
        | Self::LossRate(column)
        | Self::AttemptsPerWin(column)) = self;
        column
    }
}

pub struct Columns {
    heading_row: Option<u32>,
    pub first_row: u32,
    /// The columns that may say which level a row is about.
    pub labels: Vec<u32>,
    pub source: Source,
    pub attempts: Option<u32>,
    pub losses: Option<u32>,
    /// Whether the table is one row of rates.
    pub is_in_one_row: bool,
}

/// A heading in the form of the lists above, or `None` if it has no letters.
fn normalise(heading: &str) -> Option<String> {
    // A capital after a small letter starts a word, as in `winRate`.
    let mut spaced = String::new();
    for character in heading.chars() {
        if character.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(character);
    }
    let mut words = split_words(&spaced.replace('%', " rate "));
    for word in
        words.iter_mut().filter(|word| ["ratio", "pct", "percent", "percentage"].contains(&word.as_str()))
    {
        *word = "rate".into();
    }
    words.dedup();
    let is_about_levels = words.iter().any(|word| FILLER[..4].contains(&word.as_str()) || word == "number");
    words.retain(|word| !FILLER.contains(&word.as_str()));
    Some(words.concat().replace("raterate", "rate")).filter(|text| is_about_levels || !text.is_empty())
}

fn rows(sheet: &Sheet) -> BTreeMap<u32, Vec<Address>> {
    let mut rows = BTreeMap::<u32, Vec<Address>>::new();
    sheet.addresses().for_each(|cell| rows.entry(cell.row).or_default().push(cell));
    rows
}

impl Columns {
    /// The first row whose headings are enough to give a rate for each level.
    pub fn find(sheet: &Sheet, kind: RatesKind) -> Option<Self> {
        let rows = rows(sheet);
        let found = || rows.iter().filter_map(|(&row, cells)| Self::of_headings(sheet, row, cells, kind));
        // A title such as `Win rate` looks like the only heading of a table, so labelled rows come first.
        let has_one_column =
            |columns: &Self| rows.range(columns.first_row..).all(|(_, cells)| cells.len() == 1);
        found()
            .find(|columns| !columns.labels.is_empty())
            .or_else(|| found().rfind(|columns| kind == RatesKind::Targets && has_one_column(columns)))
    }

    fn of_headings(sheet: &Sheet, row: u32, cells: &[Address], kind: RatesKind) -> Option<Self> {
        let headings = Vec::from_iter(
            cells.iter().filter_map(|&cell| Some((normalise(sheet.text(cell))?, cell.column))),
        );
        let has_values = |column: u32| sheet.addresses().any(|cell| cell.column == column && cell.row > row);
        let all = |names: &'static [&str]| {
            let with_name = |name| headings.iter().filter(move |(heading, _)| heading == name);
            names.iter().flat_map(with_name).map(|&(_, column)| column).filter(|&column| has_values(column))
        };
        let first = |names| all(names).next();
        let (attempts, losses) = (first(&ATTEMPTS), first(&LOSSES));
        let target = |names: &[&str]| {
            let is_target = |heading: &str| {
                TARGET_WORDS
                    .iter()
                    .filter_map(|word| heading.strip_prefix(word))
                    .any(|rest| names.contains(&rest))
            };
            let columns =
                headings.iter().filter(|(heading, _)| kind == RatesKind::Targets && is_target(heading));
            columns.map(|&(_, column)| column).find(|&column| has_values(column))
        };
        let source = (target(&[""]).or(target(&WIN_RATES)).map(Source::WinRate))
            .or(target(&LOSS_RATES).map(Source::LossRate))
            .or(target(&ATTEMPTS_PER_WIN).map(Source::AttemptsPerWin))
            .or(first(&WINS).filter(|_| attempts.or(losses).is_some()).map(Source::Wins))
            .or(first(&WIN_RATES).map(Source::WinRate))
            .or(losses.filter(|_| attempts.is_some()).map(Source::Losses))
            .or(first(&LOSS_RATES).map(Source::LossRate))
            .or(first(&ATTEMPTS_PER_WIN).map(Source::AttemptsPerWin))?;
        let labels = all(&LABELS).collect();
        Some(Self {
            heading_row: Some(row),
            first_row: row + 1,
            labels,
            source,
            attempts,
            losses,
            is_in_one_row: false,
        })
    }

    /// Reads targets that have no headings: rates alone, or a label and a rate in each row.
    pub fn without_headings(sheet: &Sheet, kind: RatesKind) -> Result<Self, SourceError> {
        let rows = rows(sheet);
        let is_rate = |cell: &Address| parse_decimal(sheet.text(*cell).trim_end_matches('%')).is_some();
        let data = Vec::from_iter(rows.values().skip_while(|cells| !cells.last().is_some_and(is_rate)));
        let is_in_one_row = matches!(data[..], [cells] if cells.iter().all(is_rate));
        // A title is one cell. Any other row above the numbers has headings that are not understood, such as `moves`.
        let is_label =
            |cell: &Address| normalise(sheet.text(*cell)).is_some_and(|heading| LABELS.contains(&&*heading));
        let mut above = rows.values().take(rows.len() - data.len());
        let has_headings = above.any(|cells| cells.len() > 1 || is_label(&cells[0]));
        if let (RatesKind::Targets, Some(first), false) = (kind, data.first(), has_headings)
            && (is_in_one_row || data.iter().all(|cells| cells.len() <= 2))
        {
            let labels = if is_in_one_row || first.len() == 1 { Vec::new() } else { vec![first[0].column] };
            let source = Source::WinRate(first[first.len() - 1].column);
            return Ok(Self {
                heading_row: None,
                first_row: first[0].row,
                labels,
                source,
                attempts: None,
                losses: None,
                is_in_one_row,
            });
        }
        let widest = rows.values().take(20).rev().max_by_key(|cells| cells.len()).into_iter().flatten();
        let found = short_list(widest.map(|&cell| quote(sheet.text(cell)))).unwrap_or("nothing".into());
        let expected = match kind {
            RatesKind::Results => "`level` with `attempts` and `wins`, or with `win_rate`",
            RatesKind::Targets => "`level` and `target`, or one rate for each level in order",
        };
        Err(sheet.error(format!("found {found}, expected rows under the headings {expected}")))
    }

    /// A note that names the columns that are used, if the table has others.
    pub fn describe(&self, sheet: &Sheet) -> Option<String> {
        let row = self.heading_row?;
        let heading = |column| quote(sheet.text(Address::new(row, column)));
        let other = self
            .attempts
            .or(self.losses)
            .filter(|_| matches!(self.source, Source::Wins(_) | Source::Losses(_)));
        let used = Vec::from_iter([self.source.column()].into_iter().chain(other).map(heading));
        let has_others =
            sheet.addresses().filter(|cell| cell.row == row).count() > used.len() + self.labels.len();
        has_others.then(|| format!("the rates come from {}", used.join(" and ")))
    }
}

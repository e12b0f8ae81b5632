//! Faults of a level that show without playing it.

mod goals;
pub mod reach;

use std::fmt;

use matchfall::internal::count;
use reach::Reach;
use serde::Serialize;

use crate::engine::Opening;
use crate::engine::cells::Cells;
use crate::{Game, Level, Loss, Place, Status};

/// The seeds that are dealt to see whether a level starts.
const TRIED_SEEDS: u64 = 8;

/// A message names at most this many cells.
const NAMED_CELLS: usize = 6;

/// How much a [`Finding`] matters. It displays, and is in JSON, as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    /// The level cannot be won, or cannot be dealt.
    Error,
    /// It is probably not what was meant.
    Warning,
    /// It may well be meant, and makes the level much harder.
    Note,
}

/// Something that is wrong with a level, or may be. It displays as its message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// How much it matters.
    pub severity: Severity,
    /// A short name for its kind, which stays the same from release to release.
    pub code: &'static str,
    /// A clause for a person to read.
    pub message: String,
    /// The cells that it is about, row by row.
    pub cells: Vec<Place>,
}

impl Level {
    /// The goals that cannot be met, the cells that never fill, and some likely slips, from the gravest.
    ///
    /// What it calls impossible is so with any seed and any moves. A level with no finding may still be
    /// impossible, which a playtest then shows.
    ///
    /// ```
    /// let level: matchfall_levels::Level = "colours = 4 \n board = '????/????' \n goals.collect.F = 9".parse()?;
    /// assert_eq!(level.lint()[0].message, "the goal needs 9 orange (F) tiles, but F never appears: only A, B, C and D are dealt");
    /// # Ok::<(), matchfall_levels::ReadError>(())
    /// ```
    pub fn lint(&self) -> Vec<Finding> {
        let opening = self.opening();
        let [with_blasts, by_matches] = [true, false].map(|blasts| Reach::of(&opening.0, blasts));
        let mut survey =
            Survey { level: self, opening: &opening, with_blasts, by_matches, findings: Vec::new() };
        survey.goals();
        survey.filling();
        survey.start();
        survey.findings.sort_by_key(|finding| finding.severity);
        survey.findings
    }
}

struct Survey<'a> {
    level: &'a Level,
    opening: &'a Opening,
    with_blasts: Reach,
    by_matches: Reach,
    findings: Vec<Finding>,
}

impl<'a> Survey<'a> {
    fn game(&self) -> &'a Game {
        &self.opening.0
    }

    fn add(&mut self, severity: Severity, code: &'static str, message: String) {
        self.findings.push(Finding { severity, code, message, cells: Vec::new() });
    }

    /// Adds a finding if there are any such cells. `message` takes their names.
    fn add_at(
        &mut self,
        severity: Severity,
        code: &'static str,
        cells: Cells,
        message: impl Fn(&str) -> String,
    ) {
        let mut cells = cells.list();
        cells.sort_unstable();
        let mut names = Vec::from_iter(cells.iter().take(NAMED_CELLS).map(Place::to_string));
        names.extend((cells.len() > NAMED_CELLS).then(|| format!("and {} more", cells.len() - NAMED_CELLS)));
        if !cells.is_empty() {
            self.findings.push(Finding { severity, code, message: message(&names.join(" ")), cells });
        }
    }

    fn filling(&mut self) {
        let game = self.game();
        if !game.rules.refills() {
            return;
        }
        let never = self.with_blasts.open - self.with_blasts.fed;
        self.add_at(Severity::Warning, "never-fills", never, |cells| {
            format!("cells never fill, since new tiles cannot get past what stands above them: {cells}")
        });
        let late = self.by_matches.open - self.by_matches.fed - never;
        self.add_at(Severity::Warning, "fills-after-blast", late, |cells| {
            format!("cells never fill unless a blast opens the way, since no match breaks what is above them: {cells}")
        });
    }

    fn start(&mut self) {
        let seeds = if self.level.is_random() { TRIED_SEEDS } else { 1 };
        let mut games = Vec::new();
        for seed in 0..seeds {
            match self.opening.start(seed) {
                Ok(game) => games.push(game),
                Err(error) => {
                    return self.add(Severity::Error, "no-start", format!("with seed {seed}, {error}"));
                }
            }
        }
        // Where chance plays a part, other seeds may start otherwise.
        let (severity, tried) = match seeds {
            1 => (Severity::Error, String::new()),
            _ => (Severity::Warning, format!(" with each of {}", count(seeds as usize, "seed"))),
        };
        if games.iter().all(|game| game.status == Status::Won) {
            self.add(
                Severity::Warning,
                "won-at-start",
                format!("the level is won before the first move{tried}"),
            );
        } else if games.iter().all(|game| game.loss == Some(Loss::Stuck)) {
            self.add(severity, "no-move", format!("no first move is legal{tried}"));
        } else if games.iter().all(|game| game.loss == Some(Loss::OutOfMoves)) {
            self.add(severity, "no-move", "the limit is 0 moves".into());
        }
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        ["error", "warning", "note"][*self as usize].fmt(formatter)
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

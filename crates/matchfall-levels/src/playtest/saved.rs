//! A report as a text, to be kept or sent to another machine.

use matchfall::text::ReadError;
use serde::{Deserialize, Serialize};

use super::counts::Counts;
use super::{Playtest, Report};
use crate::Bot;
use crate::file::Saved;

const SAVED: Saved = Saved { what: "saved report", version: 1, key: "playtest" };

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Rest {
    bot: Bot,
    /// As a text, since JavaScript would round a number this large.
    seed: String,
    max_moves: u32,
    numbers: Vec<[u64; 2]>,
    counts: Counts,
}

impl Report {
    /// All of the report as one line of JSON, which every later version can restore. Merge only reports of one
    /// release, since a later one's bots may play better.
    pub fn save(&self) -> String {
        let numbers = self.numbers.iter().map(|range| [range.start, range.end]).collect();
        let (bot, seed, max_moves) = (self.bot(), self.seed().to_string(), self.max_moves());
        SAVED.write(&self.level, &Rest { bot, seed, max_moves, numbers, counts: self.counts.clone() })
    }

    /// The report that [`Report::save`] wrote.
    ///
    /// # Errors
    /// If the text is no saved report, or is one of a later version.
    pub fn restore(text: &str) -> Result<Self, ReadError> {
        SAVED.read(text, |level, Rest { bot, seed, max_moves, numbers, counts }| {
            let seed = seed.parse().map_err(|_| "its seed is no whole number")?;
            let is_whole = numbers.as_flattened().is_sorted_by(|before, after| before < after)
                && numbers.iter().map(|[start, end]| end - start).sum::<u64>() == counts.games
                && counts
                    .wins_by_move
                    .keys()
                    .all(|&moves| moves <= max_moves && u64::from(moves) <= counts.moves_played)
                && counts.fit(&level);
            if !is_whole {
                return Err("its counts do not agree");
            }
            let playtest = Playtest { bot, seed, max_moves: Some(max_moves) };
            Ok(Self {
                playtest,
                level,
                numbers: numbers.into_iter().map(|[start, end]| start..end).collect(),
                counts,
            })
        })
    }
}

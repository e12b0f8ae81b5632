//! Saves a playtest's report as a string, to keep it or to send it to another machine, and restores it.

use matchfall::text::ReadError;
use serde::{Deserialize, Serialize};

use crate::bot::choose::Bot;
use crate::bot::player::Player;
use crate::file::envelope::{Damage, Envelope};
use crate::model::place::Move;
use crate::playtest::counts::Counts;
use crate::playtest::report::Report;
use crate::playtest::settings::Playtest;

const ENVELOPE: Envelope = Envelope { description: "saved report", payload_key: "playtest" };

/// Everything in a report apart from its level.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedPlaytest {
    bot: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    skill: Option<f64>,
    /// The seed as a string, because JavaScript would round such a large number.
    seed: String,
    max_moves: u32,
    /// The start and the end of each range of game numbers.
    numbers: Vec<[u64; 2]>,
    counts: Counts,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    lost_moves: String,
}

impl Report {
    /// The whole report as one line of JSON, which every later release can restore. Merge only reports from the same
    /// release, because the bots of a later release may play better.
    pub fn save(&self) -> String {
        let numbers = self.numbers.iter().map(|range| [range.start, range.end]).collect();
        let playtest = SavedPlaytest {
            bot: self.bot().to_string(),
            skill: self.player().skill(),
            seed: self.seed().to_string(),
            max_moves: self.max_moves(),
            numbers,
            counts: self.counts.clone(),
            lost_moves: Vec::from_iter(self.lost_moves.iter().map(Move::to_string)).join(" "),
        };
        ENVELOPE.write(&self.level, &playtest)
    }

    /// Restores a report from the string that [`Report::save`] returned.
    ///
    /// # Errors
    /// If the text is not a saved report, or has a later version of the format.
    pub fn restore(text: &str) -> Result<Self, ReadError> {
        ENVELOPE.read(text, |level, payload| {
            let SavedPlaytest { bot, skill, seed, max_moves, numbers, counts, lost_moves } =
                serde_json::from_str(payload)?;
            let seed = seed.parse().map_err(|_| Damage::InvalidSeed)?;
            let is_consistent = numbers.as_flattened().is_sorted_by(|before, after| before < after)
                && numbers.iter().map(|[start, end]| end - start).sum::<u64>() == counts.games
                && counts
                    .wins_by_move
                    .keys()
                    .all(|&moves| moves <= max_moves && u64::from(moves) <= counts.moves_played)
                && counts.are_consistent_with(&level);
            if !is_consistent {
                return Err(Damage::InconsistentCounts);
            }
            let bot = if bot == Bot::Agent.to_string() { Bot::Agent } else { bot.parse()? };
            let playtest =
                Playtest { player: Player::new(Some(bot), skill)?, seed, max_moves: Some(max_moves) };
            Ok(Self {
                playtest,
                level,
                numbers: numbers.into_iter().map(|[start, end]| start..end).collect(),
                counts,
                lost_moves: Move::parse_list(&lost_moves)?,
            })
        })
    }
}

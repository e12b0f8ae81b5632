//! The settings of a playtest, and the seeds of its games.

use crate::bot::choose::Bot;
use crate::bot::player::Player;
use crate::level::definition::Level;
use crate::rng::{Stream, StreamPurpose};

/// The settings for testing levels: a bot, a seed, and the maximum length of a game.
///
/// The games of a playtest are numbered from 0. Each game depends only on the level, these settings and its number.
/// So the games can be split among threads or machines, and the merged reports equal the report of a single run.
///
/// ```
/// use matchfall_levels::{Bot, Budget, Level, Playtest, examples};
///
/// let level: Level = examples()[2].text.parse()?;
/// let playtest = Playtest::new(Bot::Greedy).with_seed(7);
/// let report = playtest.run(&level, 0..100, Budget::default().with_threads(2))?;
/// println!("{} wins {}", report.bot(), report.win_rate());
///
/// let mut parts = playtest.run(&level, 60..100, Budget::default())?;
/// parts.merge(&playtest.run(&level, 0..60, Budget::default())?)?;
/// assert_eq!(parts, report);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Playtest {
    pub(crate) player: Player,
    pub(crate) seed: u64,
    pub(crate) max_moves: Option<u32>,
}

impl Playtest {
    /// The default maximum length of a game, in a level that has no move limit.
    pub const DEFAULT_MAX_MOVES: u32 = 200;

    /// A playtest by this bot, with the seed 0.
    pub fn new(bot: Bot) -> Self {
        Self::by(bot.into())
    }

    /// A playtest by a bot with a chosen skill, with the seed 0.
    pub fn by(player: Player) -> Self {
        Self { player, ..Self::default() }
    }

    /// Sets the seed that chooses the games. Playtests with different seeds play unrelated games.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the maximum length of a game. Games continue past the level's move limit up to this length, to show the
    /// win rates that other limits would give. `None` means twice the level's limit, or 200 moves if the level has no
    /// limit.
    #[must_use]
    pub fn with_max_moves(self, max_moves: Option<u32>) -> Self {
        Self { max_moves, ..self }
    }

    /// The seed that starts the game with this number. It is the same in every level.
    pub fn seed_of(&self, game: u64) -> u64 {
        Stream::for_purpose(self.seed, StreamPurpose::Games, game).next_seed()
    }

    /// The maximum length of a game of this level.
    pub(super) fn max_moves(&self, level: &Level) -> u32 {
        self.max_moves
            .unwrap_or(level.moves().map_or(Self::DEFAULT_MAX_MOVES, |limit| limit.saturating_mul(2)))
    }

    /// The number of moves within which a game must be won to count as a win.
    pub(crate) fn limit(&self, level: &Level) -> u32 {
        self.max_moves(level).min(level.moves().unwrap_or(u32::MAX))
    }
}

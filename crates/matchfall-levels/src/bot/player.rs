//! A bot together with its skill, and the entry point that asks it for a move.

use std::fmt;

use matchfall::Limit;
use matchfall::internal::ChargeWork;

use crate::bot::choose::Bot;
use crate::bot::context::BotContext;
use crate::engine::game::Game;
use crate::engine::status::Status;
use crate::model::place::Move;
use crate::rng::{Stream, StreamPurpose};
use crate::solver::work::WORK_PER_PLAY;

/// A skill is stored in thousandths, so that two players can be compared exactly.
const FULL_SKILL: u16 = 1000;

/// Any [`Bot`], or [`Bot::Casual`] with a chosen skill. It displays as `greedy` or as `casual (skill 0.3)`.
///
/// ```
/// use matchfall_levels::{Budget, Level, Player, Playtest, examples};
///
/// let level: Level = examples()[2].text.parse()?;
/// let wins = |skill| -> Result<u64, Box<dyn std::error::Error>> {
///     Ok(Playtest::by(Player::with_skill(skill)?).run(&level, 0..100, Budget::default())?.wins())
/// };
/// assert!(wins(0.1)? < wins(0.9)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Player {
    bot: Bot,
    skill: u16,
}

/// Why a bot and a skill give no player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SkillError {
    /// The skill is not a number from 0 to 1.
    #[error("expected a skill from 0 to 1, such as 0.4")]
    OutOfRange,
    /// A skill was given for a bot that has none.
    #[error("only the bot casual has a skill, and {0} does not")]
    OtherBot(Bot),
}

impl Default for Player {
    fn default() -> Self {
        Bot::default().into()
    }
}

impl From<Bot> for Player {
    fn from(bot: Bot) -> Self {
        Self { bot, skill: FULL_SKILL / 2 }
    }
}

impl Player {
    /// The casual bot. With skill 0 it plays as [`Bot::Random`] does, and with skill 1 as [`Bot::Search`] does. The
    /// skill is rounded to three decimal places.
    ///
    /// # Errors
    /// If the skill is not from 0 to 1.
    pub fn with_skill(skill: f64) -> Result<Self, SkillError> {
        if !(0.0..=1.0).contains(&skill) {
            return Err(SkillError::OutOfRange);
        }
        Ok(Self { bot: Bot::Casual, skill: (skill * f64::from(FULL_SKILL)).round() as u16 })
    }

    /// The player for a user's choices. A skill alone means the casual bot, and no choice means the greedy one.
    ///
    /// # Errors
    /// If the skill is not from 0 to 1, or is given for another bot.
    pub fn new(bot: Option<Bot>, skill: Option<f64>) -> Result<Self, SkillError> {
        match (bot, skill) {
            (None | Some(Bot::Casual), Some(skill)) => Self::with_skill(skill),
            (Some(bot), Some(_)) => Err(SkillError::OtherBot(bot)),
            (_, None) => Ok(bot.unwrap_or_default().into()),
        }
    }

    /// The kind of bot.
    pub fn bot(self) -> Bot {
        self.bot
    }

    /// The skill, if the bot is the casual one.
    pub fn skill(self) -> Option<f64> {
        (self.bot == Bot::Casual).then(|| f64::from(self.skill) / f64::from(FULL_SKILL))
    }

    /// The player's move, as in [`Bot::choose`].
    #[inline]
    pub fn choose(self, game: &Game, seed: u64) -> Option<Move> {
        self.choose_counting_work(game, seed, &mut 0)
    }

    /// The moves with which the player plays a game to its end, as in [`Bot::moves`].
    pub fn moves(self, mut game: Game) -> impl Iterator<Item = Move> {
        std::iter::from_fn(move || self.choose(&game, game.seed()).filter(|&step| game.play(step).is_ok()))
    }

    /// Like [`Player::choose`], and also adds the effort to `work`, in the budget tracker's units.
    #[inline]
    pub(crate) fn choose_counting_work(self, game: &Game, seed: u64, work: &mut usize) -> Option<Move> {
        let stream = &mut Stream::for_purpose(seed, StreamPurpose::Bot, game.moves_made().into());
        if self.bot == Bot::Random {
            return game.legal().get(stream.below(game.legal().len()));
        }
        // The bots get only this copy, which has neither the real seed nor the move limit.
        let mut visible = game.clone().with_seed(0);
        visible.set_move_limit(None);
        let mut context = BotContext { stream, work };
        match self.bot {
            Bot::Search => context.search(&visible, visible.legal().iter()),
            Bot::Expert => context.expert(&visible),
            Bot::Casual => context.casual(&visible, self.skill()?),
            Bot::Agent => None,
            _ => context.best_choice(&visible).map(|choice| choice.step),
        }
    }

    /// Makes one move as in a playtest, and charges its work. Returns `false` if the game was already over.
    #[inline]
    pub(crate) fn play_move(self, game: &mut Game, charge: ChargeWork) -> Result<bool, Limit> {
        if game.status() != Status::Playing {
            return Ok(false);
        }
        let mut work = 0;
        let entered_before = game.total_tiles_entered();
        let Some(step) = self.choose_counting_work(game, game.seed(), &mut work) else { return Ok(false) };
        _ = game.play(step);
        charge(work + game.work_since_entered(entered_before)).map(|()| true)
    }

    /// The estimated work of choosing and playing one move.
    pub(crate) fn work_per_move(self) -> usize {
        WORK_PER_PLAY * [1, 15, 500, 50_000, 100, 1][self.bot as usize]
    }
}

impl fmt::Display for Player {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.skill() {
            Some(skill) => format!("{} (skill {skill})", self.bot).fmt(formatter),
            None => self.bot.fmt(formatter),
        }
    }
}

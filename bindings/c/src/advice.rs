//! Suggested moves: hints, and the moves of bots.

use std::mem::MaybeUninit;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use matchfall_levels::{Bot, Budget, Player};

use crate::game::MatchfallGame;
use crate::moves::MatchfallMove;
use crate::pointers::required;
use crate::status::{Error, MatchfallStatus, guard};

/// A hint runs inside a game, which may be on a phone.
const HINT_BYTES: usize = 64 << 20;

/// An automatic player.
#[repr(i32)]
pub enum MatchfallBot {
    Random = 0,
    /// It makes the move with the most progress towards the goals.
    Greedy = 1,
    /// It looks a few moves ahead.
    Search = 2,
    /// It is the strongest and the slowest.
    Expert = 3,
    /// It overlooks moves and misjudges them, as its skill says.
    Casual = 4,
}

const BOTS: [(i32, Bot); 5] = [
    (MatchfallBot::Random as i32, Bot::Random),
    (MatchfallBot::Greedy as i32, Bot::Greedy),
    (MatchfallBot::Search as i32, Bot::Search),
    (MatchfallBot::Expert as i32, Bot::Expert),
    (MatchfallBot::Casual as i32, Bot::Casual),
];

/// Suggests a good move. The search knows which tiles will fall. It runs on the caller's thread for about
/// `milliseconds`, but at most for about a second, and uses at most 64 MiB.
#[unsafe(no_mangle)]
pub extern "C" fn matchfall_game_hint(
    game: Option<&MatchfallGame>,
    milliseconds: u32,
    step: Option<&mut MaybeUninit<MatchfallMove>>,
) -> MatchfallStatus {
    guard(|| {
        let (game, step) = (&required(game, "game")?.game, required(step, "step")?);
        let deadline = Instant::now() + Duration::from_millis(milliseconds.into());
        let budget = Budget::default().with_memory(HINT_BYTES).with_watcher(|_| {
            if Instant::now() < deadline { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        step.write(game.hint(budget).ok_or(Error::GameOver)?.step.into());
        Ok(())
    })
}

/// Gives the move that a bot would make. A bot does not know which tiles will fall. `bot` is a MatchfallBot. `skill` is
/// from 0 to 1, and only the casual bot uses it.
#[unsafe(no_mangle)]
pub extern "C" fn matchfall_game_bot_move(
    game: Option<&MatchfallGame>,
    // This is not the enum, because Rust must never get an enum with an unknown value.
    bot: i32,
    skill: f64,
    step: Option<&mut MaybeUninit<MatchfallMove>>,
) -> MatchfallStatus {
    guard(|| {
        let (game, step) = (&required(game, "game")?.game, required(step, "step")?);
        let known = BOTS.into_iter().find(|&(number, _)| number == bot);
        let (_, bot) = known.ok_or_else(|| Error::input(format!("there is no bot {bot}")))?;
        let player = Player::new(Some(bot), (bot == Bot::Casual).then_some(skill)).map_err(Error::input)?;
        step.write(player.choose(game, game.seed()).ok_or(Error::GameOver)?.into());
        Ok(())
    })
}

//! Starting, copying, saving and freeing games, and their counters.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use matchfall_levels::{Game, Loss, Status};

use crate::events::EventLog;
use crate::level::MatchfallLevel;
use crate::pointers::{Buffer, read_text, required, write_handle};
use crate::status::{Error, MatchfallStatus, guard};

/// A level that is being played.
pub struct MatchfallGame {
    pub game: Game,
    /// The events of the last move. They are kept here so that a buffer that is too small loses nothing.
    pub events: EventLog,
    /// The rows and the columns, which the engine gives only with the whole board.
    size: [i32; 2],
}

impl MatchfallGame {
    fn new(game: Game) -> Self {
        let board = game.board();
        Self { game, events: EventLog::default(), size: [board.rows() as i32, board.columns() as i32] }
    }
}

/// Whether a game is in progress, won or lost.
#[repr(i32)]
pub enum MatchfallOutcome {
    Playing = 0,
    Won = 1,
    Lost = 2,
}

/// Why a game was lost.
#[repr(i32)]
pub enum MatchfallLoss {
    /// The game is not lost.
    None = 0,
    OutOfMoves = 1,
    /// No move is legal.
    Stuck = 2,
    /// A cascade never ended.
    Endless = 3,
    /// A trigger of the rules lost the game, as a countdown does.
    Trigger = 4,
}

/// The counters of a game.
#[repr(C)]
pub struct MatchfallState {
    pub seed: u64,
    pub score: u64,
    /// It is -1 if the level has no move limit.
    pub moves_left: i64,
    pub moves_made: u32,
    pub shuffles: u32,
    pub rows: i32,
    pub columns: i32,
    pub outcome: MatchfallOutcome,
    pub loss: MatchfallLoss,
}

/// Starts a game. A level, a seed and a list of moves give the same game on every machine and in every release.
#[unsafe(no_mangle)]
pub extern "C" fn matchfall_game_start(
    level: Option<&MatchfallLevel>,
    seed: u64,
    game: Option<&mut MaybeUninit<*mut MatchfallGame>>,
) -> MatchfallStatus {
    let start = || required(level, "level")?.0.start(seed).map_err(|error| Error::Start { seed, error });
    guard(|| write_handle(game, "game", || start().map(MatchfallGame::new)))
}

/// Makes an independent copy, for undo or for looking ahead. The copy has no events.
#[unsafe(no_mangle)]
pub extern "C" fn matchfall_game_copy(
    game: Option<&MatchfallGame>,
    copy: Option<&mut MaybeUninit<*mut MatchfallGame>>,
) -> MatchfallStatus {
    let clone = || {
        let MatchfallGame { game, size, .. } = required(game, "game")?;
        Ok(MatchfallGame { game: game.clone(), events: EventLog::default(), size: *size })
    };
    guard(|| write_handle(copy, "copy", clone))
}

/// Gives the game another future. The board stays, and new tiles come from this seed.
#[unsafe(no_mangle)]
pub extern "C" fn matchfall_game_reseed(game: Option<&mut MatchfallGame>, seed: u64) -> MatchfallStatus {
    guard(|| {
        let game = &mut required(game, "game")?.game;
        *game = game.clone().with_seed(seed);
        Ok(())
    })
}

/// Gives the counters of a game.
#[unsafe(no_mangle)]
pub extern "C" fn matchfall_game_state(
    game: Option<&MatchfallGame>,
    state: Option<&mut MaybeUninit<MatchfallState>>,
) -> MatchfallStatus {
    guard(|| {
        let &MatchfallGame { ref game, size: [rows, columns], .. } = required(game, "game")?;
        required(state, "state")?.write(MatchfallState {
            seed: game.seed(),
            score: game.score(),
            moves_left: game.moves_left().map_or(-1, i64::from),
            moves_made: game.moves_made(),
            shuffles: game.shuffles(),
            rows,
            columns,
            outcome: match game.status() {
                Status::Playing => MatchfallOutcome::Playing,
                Status::Won => MatchfallOutcome::Won,
                Status::Lost => MatchfallOutcome::Lost,
            },
            loss: match game.loss() {
                None => MatchfallLoss::None,
                Some(Loss::OutOfMoves) => MatchfallLoss::OutOfMoves,
                Some(Loss::Stuck) => MatchfallLoss::Stuck,
                Some(Loss::Endless) => MatchfallLoss::Endless,
                Some(Loss::Trigger) => MatchfallLoss::Trigger,
                Some(other) => unimplemented!("the loss {other:?}"),
            },
        });
        Ok(())
    })
}

/// Gives what a player sees as JSON, with the fields of `matchfall level play --json`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn matchfall_game_json(
    game: Option<&MatchfallGame>,
    buffer: *mut c_char,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> MatchfallStatus {
    guard(|| {
        // SAFETY: the header asks for a buffer of this capacity.
        let buffer = unsafe { Buffer::new(buffer, capacity, count) }?;
        buffer.fill_text(&serde_json::to_string(&required(game, "game")?.game).map_err(Error::input)?)
    })
}

/// Gives the whole game, with its level and its rules, as one line of text. Every later release can restore it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn matchfall_game_save(
    game: Option<&MatchfallGame>,
    buffer: *mut c_char,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> MatchfallStatus {
    // SAFETY: the header asks for a buffer of this capacity.
    guard(|| unsafe { Buffer::new(buffer, capacity, count) }?.fill_text(&required(game, "game")?.game.save()))
}

/// Restores a game that was saved in any language.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn matchfall_game_restore(
    text: *const c_char,
    game: Option<&mut MaybeUninit<*mut MatchfallGame>>,
) -> MatchfallStatus {
    // SAFETY: the header asks for a string that ends with a zero byte.
    let restore = || Game::restore(unsafe { read_text(text, "text") }?).map_err(Error::input);
    guard(|| write_handle(game, "game", || restore().map(MatchfallGame::new)))
}

/// Frees a game, which may be null.
#[unsafe(no_mangle)]
pub extern "C" fn matchfall_game_free(game: Option<Box<MatchfallGame>>) {
    drop(game);
}

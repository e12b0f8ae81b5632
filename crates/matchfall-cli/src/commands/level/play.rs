//! `matchfall level play`, which plays a level interactively or replays moves.

use matchfall_levels::{Event, Game, Move, Playtest};
use matchfall_view::text;

use super::choices::BotFlags;
use super::source::GameSource;
use crate::exit::{CommandError, Exit};
use crate::output;
use crate::terminal::{full_screen, game};

const EXAMPLES: &str = "\
Examples:
  matchfall level play two-ponds
  matchfall level play my-level.toml --seed 7
  matchfall level play two-ponds --bot greedy
  matchfall level play AAB/BBA --moves \"0,2-1,2\" --json --events
  matchfall level play AAB/ABB --rules samegame --moves \"0,0\"";

const BOT_HELP: &str =
    "Let a bot play, with the same moves as in `level test`. In a terminal, press Enter for each move";

/// Play a level in the terminal, or replay a list of moves
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("bot", |flag| flag.help(BOT_HELP)))]
pub struct Play {
    #[command(flatten)]
    source: GameSource,

    /// Play these moves, such as "2,0-3,0 1,1-1,2", and print the resulting game. A tap is written ROW,COLUMN. The
    /// list may be empty
    #[arg(long, value_name = "LIST", allow_hyphen_values = true, conflicts_with_all = ["bot", "skill"])]
    moves: Option<String>,

    #[command(flatten)]
    bot: BotFlags,

    /// Print the game as JSON
    #[arg(long)]
    json: bool,

    /// Add each move's events to the JSON
    #[arg(long, requires = "json")]
    events: bool,
}

#[derive(serde::Serialize)]
struct GameJson<'a> {
    #[serde(flatten)]
    game: &'a Game,
    /// The stars that a win has earned, if the level has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    stars: Option<usize>,
    /// With `--events`, one list of events per move.
    #[serde(skip_serializing_if = "Option::is_none")]
    events: Option<Vec<Vec<Event>>>,
}

impl Play {
    pub fn run(self) -> Result<Exit, CommandError> {
        let mut moves =
            Move::parse_list(self.moves.as_deref().unwrap_or_default()).map_err(|error| error.to_string())?;
        let (level, mut game) = self.source.start()?;
        let bot = self.bot.player()?;
        if self.moves.is_none() && !self.json && full_screen::is_available() {
            return game::run(&level, game, bot).map(|()| Exit::Success);
        }
        if let Some(bot) = bot {
            moves = bot
                .moves(game.clone())
                .take(level.moves().unwrap_or(Playtest::DEFAULT_MAX_MOVES) as usize)
                .collect();
        }
        let mut events = self.events.then(Vec::new);
        for (number, swap) in (1..).zip(moves) {
            let result = match &mut events {
                Some(events) => game.play_with_events(swap).map(|move_events| events.push(move_events)),
                None => game.play(swap),
            };
            result.map_err(|error| format!("move {number}: {error}"))?;
        }
        if self.json {
            output::print_json(&GameJson { game: &game, stars: level.stars_of(&game), events })?;
        } else {
            output::print(|out| text::level::write_game(out, &level, &game))?;
        }
        Ok(Exit::Success)
    }
}

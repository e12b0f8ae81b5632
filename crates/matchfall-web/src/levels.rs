//! What the page asks about a match-three level. It keeps no game here: each request brings all its moves.

use matchfall_learn::words::count;
use matchfall_levels::{Bot, Budget, Game, Goal, Level, LevelText, Move, Solution, examples};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::requests::Remark;

/// Each is about a millisecond.
const HINT_CALLS: usize = 400;
const SOLVE_CALLS: usize = 3_000;
const MEMORY: usize = 256 << 20;

const MAX_MOVES: usize = 10_000;

#[derive(Deserialize)]
pub struct Play {
    level: String,
    seed: Option<Value>,
    #[serde(default)]
    moves: Vec<String>,
    advice: Option<Advice>,
    /// Who is asked for the next move.
    bot: Option<Bot>,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Advice {
    Hint,
    Solve,
}

pub fn list() -> Value {
    let name = |text: &str| text.parse().map_or(String::new(), |level: Level| level.name().to_owned());
    let all = examples().iter().map(|each| json!({ "id": each.id, "name": name(each.text), "summary": each.summary(), "text": each.text }));
    json!({ "levels": Value::from_iter(all) })
}

impl Play {
    pub fn answer(&self) -> Result<Value, Remark> {
        if self.moves.len() > MAX_MOVES {
            return Err(format!("the game is past the page's limit of {MAX_MOVES} moves").into());
        }
        let LevelText { level, notes, .. } = LevelText::read(&self.level)?;
        let seed = seed(self.seed.as_ref())?;
        let start = level.start(seed).map_err(|error| format!("with seed {seed}, {error}"))?;
        let (mut game, mut events) = (start.clone(), Vec::new());
        for (number, text) in (1..).zip(&self.moves) {
            let step = text.parse::<Move>().map_err(|error| error.to_string())?;
            let played = if number == self.moves.len() {
                game.play_with_events(step).map(|told| events = told)
            } else {
                game.play(step)
            };
            played.map_err(|error| error.to_string())?;
        }
        let goal = |((goal, left), (_, total))| {
            let colour = if let Goal::Collect(colour) = goal { Some(colour) } else { None };
            json!({ "name": goal.to_string(), "colour": colour, "left": left, "total": total })
        };
        let hint = (self.advice == Some(Advice::Hint)).then(|| game.hint(budget(HINT_CALLS))).flatten();
        let solution = (self.advice == Some(Advice::Solve)).then(|| game.solve_within(budget(SOLVE_CALLS)));
        Ok(json!({
            "name": level.name(),
            "is_random": level.is_random(),
            "notes": Value::from_iter(notes.iter().map(ToString::to_string)),
            "game": game,
            "events": events,
            "goals": Value::from_iter(game.goals().zip(start.goals()).map(goal)),
            "loss": game.loss().map(|loss| loss.to_string()),
            "bot_move": self.bot.and_then(|bot| bot.choose(&game, seed)),
            "hint": hint.map(|hint| json!({ "move": hint.step, "text": hint.to_string() })),
            "solution": solution.map(|solution| json!({ "moves": solution.moves(), "proven": solution.is_proven(), "text": verdict(&level, &game, &solution) })),
        }))
    }
}

/// A number, or its digits as a text, since JavaScript rounds a large one.
pub fn seed(given: Option<&Value>) -> Result<u64, String> {
    let seed = given.map_or(Some(0), |seed| seed.as_u64().or_else(|| seed.as_str()?.parse().ok()));
    seed.ok_or_else(|| format!("the seed must be a whole number from 0 to {}", u64::MAX))
}

pub fn budget(calls: usize) -> Budget<'static> {
    matchfall::internal::budget_of_calls(calls).with_memory(MEMORY)
}

fn verdict(level: &Level, game: &Game, solution: &Solution) -> String {
    let seed = if level.is_random() { format!(" with seed {}", game.seed()) } else { String::new() };
    let lower = count(solution.lower(), "move");
    match (solution.upper(), solution.is_proven()) {
        (Some(moves), true) => format!("The shortest win{seed} takes {}.", count(moves, "move")),
        (Some(moves), false) => {
            format!("The shortest win found{seed} takes {moves} moves. None takes fewer than {lower}.")
        }
        (None, true) => format!("No moves win this level{seed}."),
        (None, false) => format!("No win was found in time{seed}. None takes fewer than {lower}."),
    }
}

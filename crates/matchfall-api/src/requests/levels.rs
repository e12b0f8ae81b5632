//! The requests for playing a match-three level.

use matchfall::internal::budget_of_calls;
use matchfall_import::SHIPPED_MAPS;
use matchfall_learn::words::count;
use matchfall_levels::{
    Bot, Budget, Colour, Event, Game, Goal, Level, LevelText, Move, Name, Place, Player, RuleSet, Solution,
    Swaps,
};
use matchfall_view::theme::signs::{self, Sign};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::diagnostic::Diagnostic;
use super::{rules, seed};
use crate::answers::{self, Example, Hint, start_game};

const HINT_MILLISECONDS: usize = 400;
const SOLVE_MILLISECONDS: usize = 3_000;
const MAX_MEMORY: usize = 256 << 20;
const MAX_MOVES: usize = 10_000;

/// A budget of about this long. It counts work and reads no clock, so a reply is the same on every machine.
pub fn budget(milliseconds: usize) -> Budget<'static> {
    budget_of_calls(milliseconds).with_memory(MAX_MEMORY)
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LevelsReply {
    levels: Vec<LevelExample>,
    /// The examples with rules of their own.
    rule_levels: Vec<LevelExample>,
    /// The names of the shipped rule sets, and of the shipped maps.
    rule_sets: Vec<&'static str>,
    maps: Vec<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LevelExample {
    #[serde(flatten)]
    example: Example,
    name: String,
}

pub fn examples() -> LevelsReply {
    let with_names = |examples: Vec<Example>| {
        let name = |example: &Example| {
            example.text.parse().map_or(String::new(), |level: Level| level.name().to_owned())
        };
        examples.into_iter().map(|example| LevelExample { name: name(&example), example }).collect()
    };
    LevelsReply {
        levels: with_names(answers::examples()),
        rule_levels: with_names(answers::rule_examples()),
        rule_sets: RuleSet::names().collect(),
        maps: SHIPPED_MAPS.map(|(name, _)| name).into(),
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct LevelRequest {
    level: String,
    /// The name of a rule set, or the text of a rules file. It replaces the rules that the level names.
    rules: Option<String>,
    #[cfg_attr(test, ts(optional, type = "number | string | null"))]
    seed: Option<Value>,
    #[serde(default)]
    #[cfg_attr(test, ts(optional, as = "Option<_>"))]
    moves: Vec<String>,
    advice: Option<Advice>,
    /// The bot that should choose the next move.
    bot: Option<Bot>,
    /// The skill of the bot `casual`.
    skill: Option<f64>,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
enum Advice {
    Hint,
    Solve,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LevelReply {
    name: String,
    is_random: bool,
    notes: Vec<String>,
    game: Game,
    /// The events of the last move.
    events: Vec<Event>,
    goals: Vec<GoalProgress>,
    /// Why the game was lost, as a clause.
    loss: Option<String>,
    bot_move: Option<Move>,
    hint: Option<Hint>,
    solution: Option<LevelSolution>,
    /// Every sign that the level's rules allow.
    signs: Vec<Sign>,
    swaps: Swaps,
    portals: Vec<[Place; 2]>,
    /// The stars that the game has earned, and the number that the level has.
    stars: [usize; 2],
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GoalProgress {
    name: String,
    colour: Option<Colour>,
    /// The name or family of the things that a goal of version 2 counts.
    thing: Option<Name>,
    left: u64,
    total: u64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LevelSolution {
    moves: Vec<Move>,
    proven: bool,
    /// A sentence that sums up the result.
    text: String,
}

impl LevelRequest {
    pub fn reply(&self) -> Result<LevelReply, Diagnostic> {
        if self.moves.len() > MAX_MOVES {
            return Err(Diagnostic::new(format!("the game is past the page's limit of {MAX_MOVES} moves")));
        }
        let LevelText { level, notes, .. } = rules::read_level(&self.level, self.rules.as_deref())?;
        let seed = seed::parse(self.seed.as_ref())?;
        let player = Player::new(self.bot, self.skill).map_err(Diagnostic::new)?;
        let start = start_game(&level, seed).map_err(Diagnostic::new)?;
        let mut game = start.clone();
        let mut events = Vec::new();
        for (number, text) in (1..).zip(&self.moves) {
            let step = text.parse::<Move>().map_err(Diagnostic::new)?;
            if number == self.moves.len() {
                events = game.play_with_events(step).map_err(Diagnostic::new)?;
            } else {
                game.play(step).map_err(Diagnostic::new)?;
            }
        }
        let goals = game.goals().zip(start.goals()).map(|((goal, left), (_, total))| {
            let colour = if let Goal::Collect(colour) = goal { Some(colour) } else { None };
            GoalProgress { name: goal.to_string(), colour, thing: goal.thing(), left, total }
        });
        let hint =
            if self.advice == Some(Advice::Hint) { game.hint(budget(HINT_MILLISECONDS)) } else { None };
        Ok(LevelReply {
            name: level.name().to_owned(),
            is_random: level.is_random(),
            notes: notes.iter().map(ToString::to_string).collect(),
            events,
            goals: goals.collect(),
            loss: game.loss().map(|loss| loss.to_string()),
            bot_move: (self.bot.is_some() || self.skill.is_some())
                .then(|| player.choose(&game, seed))
                .flatten(),
            hint: hint.map(Hint::from),
            solution: (self.advice == Some(Advice::Solve)).then(|| solve(&level, &game)),
            signs: signs::of_rules(&level.rules()),
            swaps: level.swaps(),
            portals: level.portals().into(),
            stars: [level.stars_of(&game).unwrap_or(0), level.stars().len()],
            game,
        })
    }
}

fn solve(level: &Level, game: &Game) -> LevelSolution {
    let solution = game.solve_within(budget(SOLVE_MILLISECONDS));
    LevelSolution {
        moves: solution.moves().into(),
        proven: solution.is_proven(),
        text: summary(level, game, &solution),
    }
}

fn summary(level: &Level, game: &Game, solution: &Solution) -> String {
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

//! Levels and games.

use matchfall::internal::quote;
use matchfall_api::answers;
use matchfall_levels::{Budget, LevelReader, Move, Player, Playtest, RuleSet};
use wasm_bindgen::prelude::*;

use super::values::{self, Options, Result, error};

/// The default time for a hint. A hint blocks the page, so it must be short.
const HINT_SECONDS: f64 = 0.1;

/// A checked level.
#[wasm_bindgen]
pub struct Level(matchfall_levels::Level);

/// A level being played. One level, seed and list of moves give the same game here as in the program.
#[wasm_bindgen]
pub struct Game(matchfall_levels::Game);

fn parse_player(bot: &JsValue, skill: &JsValue) -> Result<Player> {
    let bot = if bot.is_undefined() { None } else { Some(values::text(bot, "a bot")?.parse()?) };
    Ok(Player::new(bot, (!skill.is_undefined()).then(|| skill.as_f64().unwrap_or(f64::NAN)))?)
}

/// The example levels, from easy to hard.
#[wasm_bindgen(unchecked_return_type = "Example[]")]
pub fn examples() -> JsValue {
    values::to_js(&answers::examples())
}

/// The example levels with rules of their own.
#[wasm_bindgen(js_name = ruleExamples, unchecked_return_type = "Example[]")]
pub fn rule_examples() -> JsValue {
    values::to_js(&answers::rule_examples())
}

#[wasm_bindgen]
impl Level {
    /// Reads the text of a level file or of a bare grid, or an object with a level file's keys.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string | LevelFile | LevelFileWithRules")] file: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "LevelOptions")] options: JsValue,
    ) -> Result<Level> {
        let rules = Options::new(&options, &["rules"])?.get("rules");
        let rules = (!rules.is_undefined())
            .then(|| values::text(&rules, "a rule set's name or a rules file"))
            .transpose()?;
        let rules = rules.as_deref().map(RuleSet::from_name_or_text).transpose()?;
        match file.as_string() {
            Some(text) => Ok(Self(LevelReader::read_argument(&text, rules)?)),
            // The error has no line and column, because the caller passed an object and never saw this JSON.
            None => {
                let json = values::json(&file, "a level file as a string or an object")?;
                let reader = LevelReader::new().with_rules(rules);
                reader.read_file(&json).map(|text| Self(text.level)).map_err(|cause| error(cause.message()))
            }
        }
    }

    /// The example level with this `id`.
    pub fn example(#[wasm_bindgen(unchecked_param_type = "string")] id: JsValue) -> Result<Level> {
        let id = values::text(&id, "an example's id")?;
        let example = matchfall_levels::examples()
            .iter()
            .chain(matchfall_levels::rule_examples())
            .find(|example| example.id == id);
        Ok(Self(
            example
                .ok_or_else(|| error(format!("there is no example {}; examples() lists them", quote(&id))))?
                .text
                .parse()?,
        ))
    }

    /// The level's name, or an empty string. It is the designer's text, so escape it before you show it.
    #[wasm_bindgen(getter)]
    pub fn name(&self) -> String {
        self.0.name().into()
    }

    /// Starts a game. The default seed is 0.
    pub fn start(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Seed")] seed: JsValue,
    ) -> Result<Game> {
        let seed = values::seed(&seed)?;
        Ok(Game(answers::start_game(&self.0, seed)?))
    }

    /// The goals that cannot be met, and the cells that never fill.
    #[wasm_bindgen(unchecked_return_type = "Finding[]")]
    pub fn lint(&self) -> JsValue {
        values::to_js(&self.0.lint())
    }

    /// Lets a bot play the level many times, on this thread. A bot's win rate ranks levels, but a human's will differ.
    #[wasm_bindgen(unchecked_return_type = "Report")]
    pub fn playtest(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "PlaytestOptions")] options: JsValue,
    ) -> Result<JsValue> {
        let options = Options::new(&options, &["games", "bot", "skill", "seed", "maxMoves"])?;
        let games = options.integer("games", 1)?;
        let playtest = Playtest::by(parse_player(&options.get("bot"), &options.get("skill"))?)
            .with_seed(values::seed(&options.get("seed"))?)
            .with_max_moves(options.integer("maxMoves", 1)?);
        Ok(values::to_js(&playtest.run(&self.0, 0..games.unwrap_or(1000).into(), Budget::default())?))
    }

    /// The level file, in TOML.
    #[wasm_bindgen(js_name = toString)]
    pub fn to_toml(&self) -> String {
        self.0.to_string()
    }

    /// The level file, as an object.
    #[wasm_bindgen(js_name = toJSON, unchecked_return_type = "LevelFile")]
    pub fn to_json(&self) -> JsValue {
        values::to_js(&self.0)
    }
}

#[wasm_bindgen]
impl Game {
    /// Restores a game that `save` wrote, in this release or an earlier one.
    pub fn restore(#[wasm_bindgen(unchecked_param_type = "string")] saved: JsValue) -> Result<Game> {
        Ok(Self(matchfall_levels::Game::restore(&values::text(&saved, "a saved game")?)?))
    }

    /// The whole game as one line of text. Restoring it needs no level file.
    pub fn save(&self) -> String {
        self.0.save()
    }

    /// An independent copy of the game, for undo or for looking ahead.
    pub fn copy(&self) -> Game {
        Self(self.0.clone())
    }

    /// Makes a move such as `"2,0-3,0"`, or the tap `"2,0"`, and returns its events. An illegal move throws an error and changes nothing.
    #[wasm_bindgen(unchecked_return_type = "GameEvent[]")]
    pub fn play(
        &mut self,
        #[wasm_bindgen(js_name = "move", unchecked_param_type = "Move")] step: JsValue,
    ) -> Result<JsValue> {
        Ok(values::to_js(&self.0.play_with_events(values::text(&step, "a move")?.parse::<Move>()?)?))
    }

    /// What a player sees, as a new object.
    #[wasm_bindgen(getter, unchecked_return_type = "State")]
    pub fn state(&self) -> JsValue {
        values::to_js(&self.0)
    }

    /// A good move, or null once the game is over. The search knows which tiles will fall next. By default it
    /// takes at most 0.1 seconds.
    #[wasm_bindgen(unchecked_return_type = "Hint | null")]
    pub fn hint(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Limits")] limits: JsValue,
    ) -> Result<JsValue> {
        let hint = self.0.hint(values::budget(&limits, HINT_SECONDS)?);
        Ok(values::to_js(&hint.map(answers::Hint::from)))
    }

    /// A bot's move, or null once the game is over. A bot does not know which tiles will fall next. The default bot is
    /// greedy. A skill from 0 to 1 is for the casual bot.
    #[wasm_bindgen(js_name = botMove, unchecked_return_type = "Move | null")]
    pub fn bot_move(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Bot")] bot: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] skill: JsValue,
    ) -> Result<JsValue> {
        Ok(values::to_js(&parse_player(&bot, &skill)?.choose(&self.0, self.0.seed())))
    }

    /// The fewest moves that win from here, with the tiles that this seed will bring.
    #[wasm_bindgen(unchecked_return_type = "Answer<Move>")]
    pub fn solve(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Limits")] limits: JsValue,
    ) -> Result<JsValue> {
        Ok(values::to_js(&answers::level(
            &self.0.solve_within(values::budget(&limits, f64::INFINITY)?),
            None,
        )))
    }
}

//! Interprets a level's settings as its name, rules and goals, and passes them to the level builder.

use matchfall::internal::quote;
use matchfall_levels::{BuildError, Colour, Goal, Level, LevelBuilder, Refill, RuleSet, Swaps};

use crate::error::SourceError;
use crate::numbers::parse_integer;
use crate::sheets::goals::{BoardTotals, GoalReader};
use crate::sheets::setting::{Agreed, Key, Setting};
use crate::text::{parse_colour, split_words};

/// Everything about a level except its board. A field that is not set keeps the level builder's default.
#[derive(Default)]
pub struct LevelRules {
    pub name: Agreed<String>,
    /// The value `None` says that there is no limit.
    pub moves: Agreed<Option<u32>>,
    refill: Agreed<Refill>,
    rule_set: Option<RuleSet>,
    /// Each goal that was named, with its amount. An amount of 0 means that the goal was turned off.
    pub goals: Vec<(Goal, u64)>,
    /// The number for a goal that is written without one.
    amount: Agreed<u64>,
    palette: Agreed<Palette>,
    specials: Agreed<bool>,
    swaps: Agreed<Swaps>,
}

/// The colours that new tiles can have: the first `count` colours, except for those in `excluded`.
#[derive(Clone, PartialEq)]
struct Palette {
    count: usize,
    excluded: Vec<Colour>,
}

impl LevelRules {
    /// Applies the settings in order, and adds any notes for the user to `notes`.
    pub fn read(
        settings: &[Setting],
        rule_set: Option<&RuleSet>,
        totals: BoardTotals,
        notes: &mut Vec<String>,
    ) -> Result<Self, SourceError> {
        let mut rules = Self { rule_set: rule_set.cloned(), ..Self::default() };
        let mut goal_reader = GoalReader::new(totals, rule_set);
        for setting in settings {
            if setting.key.is_about_goals() {
                rules.apply_goal_setting(setting, &mut goal_reader)?;
                rules.goals.clone_from(&goal_reader.goals);
            } else {
                rules.apply_rule_setting(setting)?;
            }
            // Checking after each setting lets the error name the cell whose value is out of range.
            rules.check_limits().map_err(|error| setting.error(error))?;
        }
        notes.append(&mut goal_reader.notes);
        if let Some(amount) = goal_reader.pending_amount {
            notes
                .push(format!("no goal needed the target {amount}; if it is a score, name its column Score"));
        }
        Ok(rules)
    }

    /// A builder with these rules, and a board of this size that is full of random tiles.
    pub fn to_builder(&self, rows: usize, columns: usize) -> LevelBuilder {
        let mut builder = Level::builder(rows, columns).with_moves(self.moves.get().flatten());
        // A goal on frosting, chocolate or locks needs rules, even if they are the classic ones.
        let counts_things = self.goals.iter().any(|(goal, _)| goal.thing().is_some());
        if let Some(rules) = self.rule_set.clone().or_else(|| counts_things.then(RuleSet::classic)) {
            builder = builder.with_rules(rules);
        }
        if let Some(refill) = self.refill.get() {
            builder = builder.with_refill(refill);
        }
        if let Some(name) = &self.name.get() {
            builder = builder.with_name(name);
        }
        if let Some(palette) = self.palette.get() {
            builder = builder.with_colours(palette.count);
            for &colour in &palette.excluded {
                builder = builder.with_weight(colour, 0);
            }
        }
        if let Some(specials) = self.specials.get() {
            builder = builder.with_specials(specials);
        }
        if let Some(swaps) = self.swaps.get() {
            builder = builder.with_swaps(swaps);
        }
        for &(goal, amount) in &self.goals {
            builder = builder.with_goal(goal, amount);
        }
        builder
    }

    pub fn has_refill(&self) -> bool {
        let level = self.to_builder(1, 1).with_goal(Goal::Score, 1).build();
        level.is_ok_and(|level| level.refill() != Refill::None)
    }

    fn apply_rule_setting(&mut self, setting: &Setting) -> Result<(), SourceError> {
        match setting.key {
            Key::Name => self.name.set(setting.text.clone(), setting),
            Key::Moves => self.moves.set(parse_moves(setting)?, setting),
            Key::Colours => self.palette.set(parse_palette(setting)?, setting),
            Key::Refill => {
                self.refill.set(if setting.to_boolean()? { Refill::Random } else { Refill::None }, setting)
            }
            Key::Specials => self.specials.set(setting.to_boolean()?, setting),
            Key::Swaps => self.swaps.set(parse_swaps(setting)?, setting),
            // The other settings identify the level or locate its board.
            _ => Ok(()),
        }
    }

    fn apply_goal_setting(&mut self, setting: &Setting, reader: &mut GoalReader) -> Result<(), SourceError> {
        let (goal, amount) = match (setting.key, parse_integer(&setting.text)) {
            (Key::Clear, _) => (Goal::Clear, setting.to_boolean()?.into()),
            (Key::Jelly, _) => (Goal::Jelly, setting.to_boolean()?.into()),
            (Key::Ingredients, _) => (Goal::Ingredients, setting.to_integer()?),
            (Key::Score, _) => (Goal::Score, setting.to_integer()?),
            (Key::Collect(colour), _) => (Goal::Collect(colour), setting.to_integer()?),
            (Key::Amount, Some(amount)) => {
                reader.pending_amount = Some(amount);
                return self.amount.set(amount, setting);
            }
            // Goals in words may be under a heading such as `Target` as well as under `Goals`.
            _ => return reader.read(&setting.text).map_err(|error| setting.error(error)),
        };
        reader
            .add(goal, amount)
            .map_err(|error| setting.error(format!("found {} for a goal, but {error}", quote(&setting.text))))
    }

    /// Asks the level builder whether the values so far are within its limits.
    fn check_limits(&self) -> Result<(), BuildError> {
        match self.to_builder(1, 1).build() {
            // A later setting may still add a goal.
            Ok(_) | Err(BuildError::NoGoal) => Ok(()),
            Err(error) => Err(error),
        }
    }
}

fn parse_moves(setting: &Setting) -> Result<Option<u32>, SourceError> {
    if setting.says_none() {
        return Ok(None);
    }
    u32::try_from(setting.to_integer()?)
        .map(Some)
        .map_err(|_| setting.expected(&format!("a whole number from 0 to {} for `moves`", u32::MAX)))
}

fn parse_swaps(setting: &Setting) -> Result<Swaps, SourceError> {
    match setting.text.trim().to_ascii_lowercase().as_str() {
        "matching" => Ok(Swaps::Matching),
        "sideways" => Ok(Swaps::Sideways),
        _ => Err(setting.expected("\"matching\" or \"sideways\" for `swaps`")),
    }
}

/// Reads a number of colours, or a list of colours such as `red, blue and orange`.
fn parse_palette(setting: &Setting) -> Result<Palette, SourceError> {
    if let Some(count) = parse_integer(&setting.text) {
        return Ok(Palette { count: count.try_into().unwrap_or(usize::MAX), excluded: Vec::new() });
    }
    let error = || setting.expected("a number of colours, or a list such as `red, blue, orange`");
    let mut colours = Vec::new();
    for word in split_words(&setting.text).iter().filter(|word| *word != "and") {
        colours.push(parse_colour(word).ok_or_else(error)?);
    }
    let count = colours.iter().max().ok_or_else(error)?.index() + 1;
    let excluded = Colour::all().take(count).filter(|colour| !colours.contains(colour)).collect();
    Ok(Palette { count, excluded })
}

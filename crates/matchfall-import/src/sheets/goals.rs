//! Reads goals that are written in words, such as `clear the jelly; 20 red; 5,000 points`.

use matchfall::internal::quote;
use matchfall_levels::{Goal, Name, RuleSet};

use crate::numbers::normalise_numbers;
use crate::text::{contains_any, parse_colour, split_words};

/// The words that add nothing to a goal, separated by spaces.
const FILLER_WORDS: &str = "clear collect get reach bring down drop remove break make all the every of at least x \
    tile tiles candy candies to order orders level";

/// Other words for the things of the classic rules.
const SYNONYMS: [(&str, &str); 2] = [("ice", "frosting"), ("icing", "frosting")];

/// The characters that separate clauses. A clause usually names one goal.
const CLAUSE_SEPARATORS: [char; 7] = [';', ',', '+', '&', '\n', '|', '/'];

/// How much a board has of the things that a goal can ask for in full, as in `all ingredients`.
#[derive(Clone, Copy, Default)]
pub struct BoardTotals {
    pub ingredients: u64,
    pub jelly_cells: u64,
    pub jelly_layers: u64,
}

/// A clause that cannot be read as goals.
#[derive(Debug, thiserror::Error)]
#[error("cannot read the goal {}: {reason}", quote(clause))]
pub struct GoalError {
    clause: String,
    reason: InvalidGoal,
}

#[derive(Debug, thiserror::Error)]
pub enum InvalidGoal {
    #[error("found {}, expected jelly, score, ingredients, clear, a colour or the name of a thing", quote(.0))]
    UnknownWord(String),
    #[error("expected one thing and its number, such as `20 red`, with commas between goals")]
    MismatchedNumbers,
    #[error("it needs a number")]
    MissingAmount,
    #[error("it is given as {0} already; keep only one of them")]
    Conflict(String),
}

/// Collects the goals of one level from its settings.
#[derive(Default)]
pub struct GoalReader {
    /// Each goal that was named, with its amount. An amount of 0 means that the goal was turned off.
    pub goals: Vec<(Goal, u64)>,
    /// The number from a column such as `Target`. The next goal that needs a number and has none takes it.
    pub pending_amount: Option<u64>,
    /// Notes for the user.
    pub notes: Vec<String>,
    totals: BoardTotals,
    /// The names and families of the things of the rules.
    things: Vec<Name>,
}

/// A goal that a clause names, with its number if the clause has one.
struct NamedGoal {
    goal: Goal,
    amount: Option<u64>,
}

/// Whether a string consists only of goals. A string with the word `level` is a title instead.
pub fn is_goal_text(text: &str, rules: Option<&RuleSet>) -> bool {
    // The board is not known yet, so assume that it has everything that a goal may ask for.
    let mut reader = GoalReader::new(BoardTotals { ingredients: 1, jelly_cells: 1, jelly_layers: 1 }, rules);
    reader.read(text).is_ok() && !reader.goals.is_empty() && !contains_any(&split_words(text), &["level"])
}

impl GoalReader {
    pub fn new(totals: BoardTotals, rules: Option<&RuleSet>) -> Self {
        let rules = rules.cloned().unwrap_or_else(RuleSet::classic);
        let things =
            rules.things().iter().flat_map(|thing| [Some(thing.name()), thing.family()]).flatten().collect();
        Self { totals, things, ..Self::default() }
    }

    /// Adds a goal. If it was added before, the amounts must agree.
    pub fn add(&mut self, goal: Goal, amount: u64) -> Result<(), InvalidGoal> {
        match (self.amount_of(goal), goal) {
            (None, _) => self.goals.push((goal, amount)),
            (Some(earlier), _) if earlier == amount => {}
            (Some(earlier), Goal::Jelly | Goal::Clear) => {
                return Err(InvalidGoal::Conflict(quote(if earlier == 0 { "no" } else { "yes" })));
            }
            (Some(earlier), _) => return Err(InvalidGoal::Conflict(earlier.to_string())),
        }
        Ok(())
    }

    fn amount_of(&self, goal: Goal) -> Option<u64> {
        self.goals.iter().find(|&&(other, _)| other == goal).map(|&(_, amount)| amount)
    }

    /// Adds all the goals that a string names.
    pub fn read(&mut self, text: &str) -> Result<(), GoalError> {
        // The numbers are normalised first, so that the comma in `5,000` does not separate two clauses.
        let text = normalise_numbers(text).to_lowercase().replace(" and ", ";");
        for words in text.split(CLAUSE_SEPARATORS).map(split_words).filter(|words| !words.is_empty()) {
            self.read_clause(&words).map_err(|reason| GoalError { clause: words.join(" "), reason })?;
        }
        Ok(())
    }

    fn read_clause(&mut self, words: &[String]) -> Result<(), InvalidGoal> {
        for NamedGoal { goal, amount } in parse_clause(words, &self.things)? {
            match goal {
                Goal::Remove(name) if contains_any(words, &["make"]) => {
                    self.add_counted_goal(Goal::Make(name), amount)?
                }
                Goal::Remove(name)
                    if amount.is_none()
                        && (self.pending_amount.is_none() || contains_any(words, &["all"])) =>
                {
                    self.add(Goal::RemoveAll(name), 1)?;
                }
                Goal::Jelly | Goal::Clear => self.add_on_off_goal(goal, amount)?,
                _ => self.add_counted_goal(goal, amount)?,
            }
        }
        Ok(())
    }

    /// Adds a goal that always asks for everything of its kind. The amount 0 turns the goal off.
    fn add_on_off_goal(&mut self, goal: Goal, amount: Option<u64>) -> Result<(), InvalidGoal> {
        let BoardTotals { jelly_cells, jelly_layers, .. } = self.totals;
        if goal == Goal::Jelly
            && let Some(amount) = amount
            && ![0, jelly_cells, jelly_layers].contains(&amount)
        {
            self.notes.push(format!(
                "a jelly goal always means all the jelly, which is {jelly_layers} here and not {amount}"
            ));
        }
        self.add(goal, u64::from(amount != Some(0)))
    }

    /// Adds a goal that needs a number. If `amount` is `None`, the number comes from an earlier mention of the goal,
    /// from `pending_amount`, or from the number of ingredients on the board.
    fn add_counted_goal(&mut self, goal: Goal, amount: Option<u64>) -> Result<(), InvalidGoal> {
        let ingredients = self.totals.ingredients;
        let amount_on_board = (goal == Goal::Ingredients && ingredients > 0).then_some(ingredients);
        let amount = amount
            .or(self.amount_of(goal))
            .or_else(|| self.pending_amount.take())
            .or(amount_on_board)
            .ok_or(InvalidGoal::MissingAmount)?;
        self.add(goal, amount)
    }
}

/// Finds the goals and the numbers in a clause, and pairs them in order. `words` must not be empty.
fn parse_clause(words: &[String], things: &[Name]) -> Result<Vec<NamedGoal>, InvalidGoal> {
    let mut goals = Vec::new();
    let mut amounts: Vec<u64> = Vec::new();
    let mut rest = words;
    while let [word, later @ ..] = rest {
        let thing =
            find_thing(rest, things).filter(|&(_, length)| length > 1 || parse_goal_word(word).is_none());
        rest = thing.map_or(later, |(_, length)| &rest[length..]);
        if let Some((name, _)) = thing {
            goals.push(Goal::Remove(name));
        } else if let Ok(amount) = word.parse() {
            amounts.push(amount);
        } else if !FILLER_WORDS.split(' ').any(|filler| filler == word) {
            goals.push(parse_goal_word(word).ok_or_else(|| InvalidGoal::UnknownWord(word.clone()))?);
        }
    }
    // In `reach a score of 500`, the word `a` is the English article. The colour A is meant only if it has a number of
    // its own, or if it is written as `red`.
    if goals.len() > 1 && amounts.len() < goals.len() && !words.iter().any(|word| word.starts_with("red")) {
        goals.retain(|goal| !matches!(goal, Goal::Collect(colour) if colour.letter() == 'A'));
    }
    goals.dedup();
    match (goals.len(), amounts.len()) {
        (0, 0) if words[0] == "clear" => Ok(vec![NamedGoal { goal: Goal::Clear, amount: None }]),
        // A clause such as `collect` names only the type of goal, and other columns give the details.
        (0, 0) => Ok(Vec::new()),
        (1, 0) => Ok(vec![NamedGoal { goal: goals[0], amount: None }]),
        _ if goals.len() != amounts.len() => Err(InvalidGoal::MismatchedNumbers),
        _ => Ok(goals
            .into_iter()
            .zip(amounts)
            .map(|(goal, amount)| NamedGoal { goal, amount: Some(amount) })
            .collect()),
    }
}

/// The thing whose name starts the words, in the singular or the plural, and the number of words in that name.
fn find_thing(words: &[String], things: &[Name]) -> Option<(Name, usize)> {
    let is_named = |&name: &Name| {
        let parts = split_words(name.as_str());
        let text = words.get(..parts.len())?.join(" ");
        let is_name = |text: &str| text == parts.join(" ");
        ["", "s", "es"]
            .iter()
            .filter_map(|ending| text.strip_suffix(ending))
            .any(is_name)
            .then_some((name, parts.len()))
    };
    things.iter().filter_map(is_named).max_by_key(|&(_, length)| length).or_else(|| {
        let name = Name::new(SYNONYMS.iter().find(|&&(word, _)| word == words[0])?.1)?;
        things.contains(&name).then_some((name, 1))
    })
}

fn parse_goal_word(word: &str) -> Option<Goal> {
    match word {
        "jelly" | "jellies" => Some(Goal::Jelly),
        "score" | "points" | "pts" => Some(Goal::Score),
        "ingredient" | "ingredients" | "cherry" | "cherries" | "fruit" | "nuts" => Some(Goal::Ingredients),
        "board" | "everything" => Some(Goal::Clear),
        _ => parse_colour(word).map(Goal::Collect),
    }
}

#[cfg(test)]
mod tests {
    use matchfall_levels::Colour;

    use super::*;

    /// Reads goals for a board with two ingredients and no jelly.
    fn read(text: &str) -> Result<Vec<(Goal, u64)>, GoalError> {
        let mut reader = GoalReader::new(BoardTotals { ingredients: 2, ..BoardTotals::default() }, None);
        reader.read(text)?;
        Ok(reader.goals)
    }

    fn collect(letter: char) -> Goal {
        Goal::Collect(Colour::from_letter(letter).unwrap())
    }

    #[test]
    fn goals_are_read_from_words() {
        for (text, goals) in [
            ("Clear all the jelly", vec![(Goal::Jelly, 1)]),
            (
                "jelly, 20 red and 15 Blue candies",
                vec![(Goal::Jelly, 1), (collect('A'), 20), (collect('B'), 15)],
            ),
            ("Collect red x20 green x5", vec![(collect('A'), 20), (collect('C'), 5)]),
            ("A=20,B=100", vec![(collect('A'), 20), (collect('B'), 100)]),
            ("Reach a score of 12,500", vec![(Goal::Score, 12500)]),
            ("12.500 points + 3 cherries", vec![(Goal::Score, 12500), (Goal::Ingredients, 3)]),
            ("score 2.5k", vec![(Goal::Score, 2500)]),
            ("score 1.25E+04", vec![(Goal::Score, 12500)]),
            ("Bring down all ingredients", vec![(Goal::Ingredients, 2)]),
            ("break 5 ice", vec![(Goal::Remove(Name::new("frosting").unwrap()), 5)]),
            ("all locks", vec![(Goal::RemoveAll(Name::new("lock").unwrap()), 1)]),
            ("make 2 striped", vec![(Goal::Make(Name::new("striped").unwrap()), 2)]),
            ("clear", vec![(Goal::Clear, 1)]),
            ("Clear the board", vec![(Goal::Clear, 1)]),
        ] {
            assert_eq!(read(text).unwrap(), goals, "{text}");
        }
    }

    #[test]
    fn unclear_goals_are_refused() {
        for (text, message) in [
            ("20 pink", "found `pink`"),
            ("red", "needs a number"),
            ("20 red, 10 red", "as 20 already"),
            ("break 5 crates", "found `crates`"),
            ("collect 20", "one thing and its number"),
            ("score 2.5", "one thing and its number"),
            ("20 red blue", "one thing and its number"),
        ] {
            assert!(read(text).unwrap_err().to_string().contains(message), "{text}");
        }
    }
}

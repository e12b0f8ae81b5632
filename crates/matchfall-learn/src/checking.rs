//! Support for checking a user's solution: test inputs, expected answers, and the diagnosis of wrong answers.

use std::collections::HashSet;

use crate::exercise::Arguments;
use crate::problem::Problem;
use crate::random::Random;

/// The largest input that is used for diagnosis. On a larger input, a mistake can take too long to run.
const MAX_DIAGNOSED_SIZE: usize = 400;

/// The largest input whose solution is short enough to explain step by step.
const MAX_EXPLAINED_SIZE: usize = 64;

impl Problem {
    /// The inputs that solutions often get wrong.
    pub fn tricky_cases(&self) -> Vec<Arguments> {
        let parse = |json: &&str| serde_json::from_str(json).expect("the tests parse every tricky case");
        self.exercise.tricky_cases.iter().map(parse).collect()
    }

    /// All the inputs to check a solution on, including the tricky cases, with the smallest first.
    pub fn cases(&self, seed: u64) -> Vec<Arguments> {
        let mut cases = self.tricky_cases();
        cases.extend((self.exercise.cases)(&mut Random::new(seed)));
        let mut seen = HashSet::new();
        cases.retain(|case| self.is_within_limits(case) && seen.insert(case.clone()));
        cases.sort_by_key(Arguments::size);
        cases
    }

    /// Whether the judge allows the input.
    pub fn is_within_limits(&self, arguments: &Arguments) -> bool {
        (self.exercise.is_within_limits)(arguments)
    }

    /// The exact solver's answer, or `None` if the input is invalid or the solver ran out of its budget.
    pub fn expected(&self, arguments: &Arguments) -> Option<String> {
        let quote_if_empty = |word: String| if word.is_empty() { "\"\"".into() } else { word };
        let words: Vec<_> = arguments.to_strings().map(quote_if_empty).collect();
        let input = self.read(&words.join(" "), Default::default()).ok()?;
        Some(input.solve()?.json().to_owned())
    }

    /// Explains how to reach the answer. The list is empty if the input is large or outside the judge's limits.
    pub fn solution_steps(&self, arguments: &Arguments) -> Vec<String> {
        let can_explain = arguments.size() <= MAX_EXPLAINED_SIZE && self.is_within_limits(arguments);
        if can_explain { (self.exercise.solution_steps)(arguments) } else { Vec::new() }
    }

    /// The shell command that traces the default algorithm on an input.
    pub fn explain_command(&self, arguments: &Arguments) -> String {
        let needs_quotes = |word: &str| word.is_empty() || !word.chars().all(char::is_alphanumeric);
        let quote = |word: String| if needs_quotes(&word) { format!("\"{word}\"") } else { word };
        let words: Vec<_> = arguments.to_strings().map(quote).collect();
        format!("matchfall explain {} {}", self.name, words.join(" "))
    }

    /// Looks for a known mistake or wrong approach that gives the same answers as a user's solution. It returns the
    /// effect, as a phrase that completes the sentence "It ...". The first of `answers` must be a wrong answer.
    pub fn diagnose(&self, answers: &[(Arguments, String)]) -> Option<&'static str> {
        let (first, _) = answers.first()?;
        if first.size() > MAX_DIAGNOSED_SIZE || !self.is_within_limits(first) {
            return None;
        }
        let gives_same_answers = |run: &dyn Fn(&Arguments) -> String| {
            let mut small = answers.iter().filter(|(arguments, _)| arguments.size() <= MAX_DIAGNOSED_SIZE);
            small.all(|(arguments, answer)| run(arguments) == *answer)
        };
        self.exercise.wrong_solutions().find(|(_, run)| gives_same_answers(run)).map(|(effect, _)| effect)
    }
}

//! What every problem provides.

use std::collections::BTreeMap;
use std::fmt::Write;

use matchfall::text::{Note, ReadError, ReadOptions};
use serde::Serialize;
use serde_json::value::RawValue;

use crate::exercise::Exercise;
use crate::random::Random;
use crate::trace::{Cut, Recorder};
use crate::words::series;
use crate::{Colour, Example, Lesson, Listing, PROBLEMS};

pub struct Problem {
    pub name: &'static str,
    /// The judge's name for the function.
    pub entry: &'static str,
    /// The judge's names for the arguments.
    pub parameters: &'static [&'static str],
    /// What to type as input.
    pub input_help: &'static str,
    /// The cells that are offered for painting a grid. There are none if the input is no grid.
    pub brushes: &'static [i32],
    pub lesson: Lesson,
    /// The first is the default, and the lesson's solution.
    pub algorithms: &'static [Algorithm],
    pub exercise: Exercise,
    pub(crate) read: fn(&str, ReadOptions) -> Result<Input, ReadError>,
    pub(crate) random: fn(&mut Random) -> String,
}

#[derive(Serialize)]
pub struct Algorithm {
    pub name: &'static str,
    pub summary: &'static str,
    /// Why its answers cannot always be trusted.
    pub caveat: Option<&'static str>,
    #[serde(skip)]
    pub listing: Listing,
    #[serde(skip)]
    pub takeaways: &'static [&'static str],
    pub cost: Cost,
}

#[derive(Clone, Copy, Serialize)]
pub struct Cost {
    pub time: &'static str,
    pub space: &'static str,
}

#[derive(Serialize)]
pub struct Worked {
    #[serde(flatten)]
    pub example: &'static Example,
    /// Each as Python writes it.
    pub arguments: Vec<String>,
    pub answer: String,
}

/// An input that has been read and checked.
pub struct Input {
    pub(crate) case: Box<dyn Case>,
    pub notes: Vec<Note>,
}

pub(crate) trait Case {
    /// The judge's arguments, each as JSON.
    fn arguments(&self) -> Vec<Box<RawValue>>;

    /// The true answer, unless the solver ran out of its budget.
    fn solve(&self) -> Option<Answer>;

    /// Runs an algorithm as its listing does.
    fn trace(&self, algorithm: &Algorithm, recorder: &mut Recorder) -> Result<Answer, Cut>;

    fn colours(&self) -> BTreeMap<String, Colour> {
        BTreeMap::new()
    }
}

/// What a judge's function returns, as JSON. A number is exact however long it is.
#[derive(Clone, Serialize)]
pub struct Answer(Box<RawValue>);

impl Answer {
    pub(crate) fn new(json: impl ToString) -> Self {
        Self(RawValue::from_string(json.to_string()).expect("an answer is a number or a grid in JSON"))
    }

    pub fn json(&self) -> &str {
        self.0.get()
    }

    pub(crate) fn into_raw(self) -> Box<RawValue> {
        self.0
    }
}

impl PartialEq for Answer {
    fn eq(&self, other: &Self) -> bool {
        self.json() == other.json()
    }
}

pub(crate) fn to_json(value: &impl Serialize) -> Box<RawValue> {
    serde_json::value::to_raw_value(value).expect("numbers, strings and lists can be written as JSON")
}

impl Problem {
    /// Finds a problem by its name, or by its number at the judge.
    pub fn named(name: &str) -> Result<&'static Self, String> {
        let name = name.replace('_', "-");
        let is_named = |problem: &&Self| {
            problem.name.eq_ignore_ascii_case(&name) || problem.lesson.number.to_string() == name
        };
        let names = || series(PROBLEMS.map(|problem| problem.name), "or");
        PROBLEMS.into_iter().find(is_named).ok_or_else(|| format!("expected the problem {}", names()))
    }

    /// Finds an algorithm by its name, or else the default.
    pub fn algorithm(&self, name: Option<&str>) -> Result<&'static Algorithm, String> {
        let names = || series(self.algorithms.iter().map(|algorithm| algorithm.name), "or");
        let found = self.algorithms.iter().find(|algorithm| name.is_none_or(|name| name == algorithm.name));
        found.ok_or_else(|| format!("{} has no such algorithm: expected {}", self.name, names()))
    }

    pub fn read(&self, text: &str, options: ReadOptions) -> Result<Input, ReadError> {
        (self.read)(text, options)
    }

    /// The lesson's examples, each with the judge's arguments and the solver's answer.
    pub fn worked_examples(&self) -> Vec<Worked> {
        let work = |example: &'static Example| {
            let input =
                self.read(example.input, ReadOptions::default()).expect("the tests read every example");
            let answer = input.solve().expect("the tests solve every example");
            let arguments: Vec<_> = input.arguments().iter().map(ToString::to_string).collect();
            Worked { example, arguments, answer: answer.json().to_owned() }
        };
        self.lesson.examples.iter().map(work).collect()
    }

    /// A small input that is worth watching. One seed gives one input.
    pub fn random(&self, seed: u64) -> String {
        (self.random)(&mut Random::new(seed))
    }

    /// The lesson's solution, with the class that the judge calls.
    pub fn solution(&self) -> String {
        let (listing, entry) = (self.algorithms[0].listing.0, self.entry);
        format!(
            "{listing}\n\n# The judge calls the function as a method of this class.\nclass Solution:\n    {entry} = staticmethod({entry})\n"
        )
    }

    /// A Python file to fill in, which tries itself on the examples.
    pub fn starter(&self) -> String {
        let (entry, Lesson { title, number, summary, .. }) = (self.entry, &self.lesson);
        let signature = self.algorithms[0].listing.0.lines().find(|line| line.starts_with("def "));
        let signature = signature.unwrap_or_default().replacen('(', "(self, ", 1);
        let mut cases = String::new();
        for Worked { arguments, answer, .. } in self.worked_examples() {
            let _ = writeln!(cases, "    ([{}], {answer}),", arguments.join(", "));
        }
        let template =
            include_str!("starter.txt").replace("{title}", &format!("{title} (LeetCode {number})"));
        let filled = template.replace("{summary}", summary).replace("{signature}", &signature);
        filled.replace("{entry}", entry).replace("{examples}\n", &cases)
    }
}

impl Input {
    /// The judge's arguments, each as JSON.
    pub fn arguments(&self) -> Vec<Box<RawValue>> {
        self.case.arguments()
    }

    /// The true answer, unless the solver ran out of its budget.
    pub fn solve(&self) -> Option<Answer> {
        self.case.solve()
    }
}

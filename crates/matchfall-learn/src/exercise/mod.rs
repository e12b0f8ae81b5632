//! What a problem provides for questions and for checking a solution: inputs, mistakes and rival approaches.
//!
//! A result is compact JSON. Each mistake and each rival is Python too, and the tests hold the two together.

mod arguments;
mod shrink;

use crate::quiz::{Difficulty, Snapshot};
use crate::random::Random;
use crate::{Listing, Problem};
pub use arguments::Arguments;
pub(crate) use arguments::{Rows, every_grid};

/// A set of a problem's mistakes, one bit each.
pub type Bugs = u32;

pub struct Exercise {
    /// The listing that questions show, and that mistakes are planted in.
    pub listing: Listing,
    pub mistakes: &'static [Mistake],
    /// Runs the listing with some mistakes in it.
    pub run: fn(&Arguments, Bugs) -> String,

    /// The approach that works.
    pub approach: &'static str,
    pub rivals: &'static [Rival],
    pub rivals_listing: Listing,

    /// An input to work through by hand.
    pub sample: fn(&mut Random, Difficulty) -> Arguments,
    /// A question about a moment in the run on a sample.
    pub snapshot: fn(&Arguments, &mut Random) -> Snapshot,
    pub hint: &'static str,
    /// How the answer comes about, a step a line.
    pub working: fn(&Arguments) -> Vec<String>,
    pub quick_check: fn(&Arguments) -> String,

    pub is_within_limits: fn(&Arguments) -> bool,
    /// Inputs that solutions often get wrong, each as the JSON list of its arguments.
    pub traps: &'static [&'static str],
    /// Every small input, the largest ones, and random ones between. Those outside the limits are dropped.
    pub cases: fn(&mut Random) -> Vec<Arguments>,
}

/// A change to one line of the listing.
pub struct Mistake {
    pub bug: Bugs,
    /// Some text of the listing, and what takes its place.
    pub edit: [&'static str; 2],
    /// What a solution with it does, to follow "it".
    pub effect: &'static str,
}

pub struct Rival {
    /// Its function in the listing of rivals.
    pub function: &'static str,
    pub approach: &'static str,
    /// Why it will not do, to follow "it".
    pub effect: &'static str,
    pub flaw: Flaw,
}

pub enum Flaw {
    /// What it returns.
    Wrong(fn(&Arguments) -> String),
    /// The calls that its function `go` receives, if they are few enough to count.
    Slow(fn(&Arguments) -> Option<usize>),
}

/// Past this size, a mistake can take too long to run.
const LARGEST_DIAGNOSED: usize = 400;

impl Problem {
    pub fn traps(&self) -> Vec<Arguments> {
        let read = |trap: &&str| serde_json::from_str(trap).expect("the tests read every trap");
        self.exercise.traps.iter().map(read).collect()
    }

    /// The traps and all the other inputs to check a solution on, the smallest first.
    pub fn cases(&self, seed: u64) -> Vec<Arguments> {
        let mut cases = self.traps();
        cases.extend((self.exercise.cases)(&mut Random::new(seed)));
        let mut seen = std::collections::HashSet::new();
        cases.retain(|case| self.is_within_limits(case) && seen.insert(case.clone()));
        cases.sort_by_key(Arguments::size);
        cases
    }

    pub fn is_within_limits(&self, arguments: &Arguments) -> bool {
        (self.exercise.is_within_limits)(arguments)
    }

    /// The exact solver's answer, unless it ran out of its budget.
    pub fn expected(&self, arguments: &Arguments) -> Option<String> {
        let input = self.read(
            &arguments
                .words()
                .map(|word| if word.is_empty() { "\"\"".into() } else { word })
                .collect::<Vec<_>>()
                .join(" "),
            Default::default(),
        );
        Some(input.ok()?.solve()?.json().to_owned())
    }

    /// How the answer comes about, for an input that is small enough to follow.
    pub fn working(&self, arguments: &Arguments) -> Vec<String> {
        let is_small = arguments.size() <= 64 && self.is_within_limits(arguments);
        if is_small { (self.exercise.working)(arguments) } else { Vec::new() }
    }

    /// The command that traces the right algorithm on an input.
    pub fn explain_command(&self, arguments: &Arguments) -> String {
        let is_bare = |word: &str| !word.is_empty() && word.chars().all(char::is_alphanumeric);
        let words: Vec<_> =
            arguments.words().map(|word| if is_bare(&word) { word } else { format!("\"{word}\"") }).collect();
        format!("matchfall explain {} {}", self.name, words.join(" "))
    }

    /// The known mistake that gives all of a solution's answers, as words to follow "it". The first must be wrong.
    pub fn diagnose(&self, answers: &[(Arguments, String)]) -> Option<&'static str> {
        let (first, _) = answers.first()?;
        let fits = |run: &dyn Fn(&Arguments) -> String| {
            let mut small = answers.iter().filter(|(arguments, _)| arguments.size() <= LARGEST_DIAGNOSED);
            small.all(|(arguments, answer)| run(arguments) == *answer)
        };
        if first.size() > LARGEST_DIAGNOSED || !self.is_within_limits(first) {
            return None;
        }
        self.exercise.wrong_ways().find(|(_, run)| fits(run)).map(|(effect, _)| effect)
    }
}

type Run<'a> = Box<dyn Fn(&Arguments) -> String + 'a>;

impl Exercise {
    /// Every mistake, and every rival that gives wrong answers, with a way to run it.
    pub(crate) fn wrong_ways(&self) -> impl Iterator<Item = (&'static str, Run<'_>)> {
        let planted = self.mistakes.iter().map(|mistake| {
            (mistake.effect, Box::new(|arguments: &_| (self.run)(arguments, mistake.bug)) as Run)
        });
        planted.chain(self.rivals.iter().filter_map(|rival| match rival.flaw {
            Flaw::Wrong(run) => Some((rival.effect, Box::new(run) as Run)),
            Flaw::Slow(_) => None,
        }))
    }

    /// The listing with no comments, which would give a planted bug away.
    pub(crate) fn bare_listing(&self) -> String {
        self.listing
            .0
            .lines()
            .map(|line| line.split("  #").next().unwrap_or(line).to_owned() + "\n")
            .collect()
    }

    pub fn planted(&self, mistake: &Mistake) -> String {
        self.bare_listing().replacen(mistake.edit[0], mistake.edit[1], 1)
    }
}

pub(crate) fn json(value: &impl serde::Serialize) -> String {
    crate::problem::to_json(value).to_string()
}

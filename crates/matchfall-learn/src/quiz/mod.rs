//! Questions on fresh inputs. Every key, and every wrong option, comes from a run.

mod kinds;

use serde::{Deserialize, Serialize};

use crate::exercise::{Arguments, Bugs};
use crate::random::Random;
use crate::{PROBLEMS, Problem};

pub const MAX_QUESTIONS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    PredictOutput,
    PredictState,
    FindBug,
    ChooseApproach,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::PredictOutput, Self::PredictState, Self::FindBug, Self::ChooseApproach];

    pub fn title(self) -> &'static str {
        ["Predict the output", "Predict the state", "Find the bug", "Choose the approach"][self as usize]
    }
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        self.pick(["easy", "medium", "hard"])
    }

    pub(crate) fn pick<T: Copy>(self, easy_to_hard: [T; 3]) -> T {
        easy_to_hard[self as usize]
    }
}

/// The JSON of `docs/practice.md`. In its prose, backticks enclose code.
#[derive(Serialize)]
pub struct Question {
    pub problem: &'static str,
    pub kind: Kind,
    pub difficulty: Difficulty,
    /// The question, a blank line, and the input.
    pub prompt: String,
    pub code: String,
    pub options: Vec<String>,
    pub answer: usize,
    pub hint: String,
    pub solution: Vec<String>,
    pub mistakes: Vec<String>,
    pub quick_check: String,
    /// What to tell one who picks each option.
    pub feedback: Vec<String>,
    /// Whether the code would give the answer away, and so belongs with the solution.
    pub hides_code: bool,
    pub problem_title: &'static str,
    pub kind_title: &'static str,
    /// The input, to give to `explain`.
    pub input: String,
    pub command: String,
    /// For each option, the run that it stands for, where it is one of the code as it is shown.
    pub runs: Vec<Option<Call>>,
}

/// A call of a function in a question's code.
#[derive(Clone, Serialize)]
pub struct Call {
    pub entry: &'static str,
    pub arguments: serde_json::Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub watch: Option<Watch>,
    /// What it returns or what is watched, as JSON.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gives: Option<String>,
    /// How often it calls `go`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub calls: Option<usize>,
}

/// A variable, as a line is about to run for the `visit`th time.
#[derive(Clone, Copy, Serialize)]
pub struct Watch {
    pub variable: &'static str,
    pub line: u8,
    pub visit: usize,
}

/// A moment in a run, to ask about.
pub struct Snapshot {
    pub(crate) question: String,
    /// The code to show, if not the whole listing.
    pub(crate) code: Option<String>,
    /// The function to call and its arguments, if not the judge's.
    pub(crate) call: Option<(&'static str, serde_json::Value)>,
    pub(crate) watch: Option<Watch>,
    /// The value at that moment, in a run with some mistakes, if the run gets there.
    pub(crate) value: Box<dyn Fn(Bugs) -> Option<String>>,
    pub(crate) hint: &'static str,
    pub(crate) working: Vec<String>,
    pub(crate) quick_check: String,
}

/// What to ask about. Where there is no choice, questions take each in turn.
#[derive(Clone, Copy, Default)]
pub struct Choice {
    pub problem: Option<&'static Problem>,
    pub kind: Option<Kind>,
    pub difficulty: Option<Difficulty>,
}

/// One seed gives one quiz, and a longer quiz starts with the shorter.
pub fn quiz(choice: Choice, seed: u64, count: usize) -> Vec<Question> {
    /// A small problem has few easy inputs, so a long quiz may have to repeat one.
    const TRIES_FOR_A_NEW_ONE: usize = 20;

    let mut random = Random::new(seed);
    let problems = choice.problem.map_or(PROBLEMS.to_vec(), |problem| vec![problem]);
    let kinds = choice.kind.map_or(Kind::ALL.to_vec(), |kind| vec![kind]);
    let (mut problems, mut places) = (Deck::new(problems), Deck::new([0, 1, 2, 3].repeat(5)));
    let mut kinds = PROBLEMS.map(|problem| (problem.name, Deck::new(kinds.clone())));
    let mut difficulties =
        Deck::new(choice.difficulty.map_or(Difficulty::ALL.to_vec(), |difficulty| vec![difficulty]));
    let mut asked = std::collections::HashSet::new();
    let mut questions = Vec::new();
    while questions.len() < count {
        let problem = problems.draw(&mut random);
        let Some((_, kinds)) = kinds.iter_mut().find(|(name, _)| *name == problem.name) else { break };
        let (kind, difficulty, place) =
            (kinds.draw(&mut random), difficulties.draw(&mut random), places.draw(&mut random));
        let attempts = std::iter::repeat_with(|| {
            let arguments: Arguments = (problem.exercise.sample)(&mut random, difficulty);
            kinds::ask(problem, kind, difficulty, &arguments, place, &mut random)
        });
        let mut fit = attempts.flatten().enumerate();
        let new = fit.find(|(tries, question)| {
            asked.insert((question.prompt.clone(), question.code.clone())) || *tries == TRIES_FOR_A_NEW_ONE
        });
        questions.extend(new.map(|(_, question)| question));
    }
    questions
}

/// Deals every card once before any again, so that even a short quiz is varied.
struct Deck<T> {
    cards: Vec<T>,
    dealt: usize,
}

impl<T: Copy> Deck<T> {
    fn new(cards: Vec<T>) -> Self {
        Self { cards, dealt: 0 }
    }

    fn draw(&mut self, random: &mut Random) -> T {
        let next = self.dealt % self.cards.len();
        if next == 0 {
            random.shuffle(&mut self.cards);
        }
        self.dealt += 1;
        self.cards[next]
    }
}

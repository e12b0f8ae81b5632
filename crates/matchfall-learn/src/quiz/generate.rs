//! Generates a quiz by choosing a problem, a kind of question and a difficulty for each question.

use std::collections::HashSet;

use super::build::build_question;
use super::question::{Question, QuestionKind};
use crate::exercise::Difficulty;
use crate::problem::Problem;
use crate::problems::PROBLEMS;
use crate::random::Random;

/// The maximum number of questions that a user may request.
pub const MAX_QUESTIONS: usize = 1000;

/// After this many duplicates, a duplicate question is accepted. A small problem has few easy inputs, so a long quiz
/// may have to repeat one.
const MAX_DUPLICATE_RETRIES: usize = 20;

/// Restricts the questions of a quiz. If a field is `None`, the quiz uses all of that field's values equally often.
#[derive(Clone, Copy, Default)]
pub struct QuizFilter {
    pub problem: Option<&'static Problem>,
    pub kind: Option<QuestionKind>,
    pub difficulty: Option<Difficulty>,
}

/// Generates `count` questions. The same seed always gives the same quiz, and a longer quiz starts with the
/// questions of a shorter quiz.
pub fn quiz(filter: QuizFilter, seed: u64, count: usize) -> Vec<Question> {
    let mut random = Random::new(seed);
    let mut problems = Deck::filtered(&PROBLEMS, filter.problem);
    let mut kinds_by_problem =
        PROBLEMS.map(|problem| (problem.name, Deck::filtered(&QuestionKind::ALL, filter.kind)));
    let mut difficulties = Deck::filtered(&Difficulty::ALL, filter.difficulty);
    let mut answer_indexes = Deck::new([0, 1, 2, 3].repeat(5));
    let mut asked = HashSet::new();
    let mut questions = Vec::new();
    while questions.len() < count {
        let problem = problems.draw(&mut random);
        let Some((_, kinds)) = kinds_by_problem.iter_mut().find(|(name, _)| *name == problem.name) else {
            break;
        };
        let kind = kinds.draw(&mut random);
        let difficulty = difficulties.draw(&mut random);
        let answer_index = answer_indexes.draw(&mut random);
        let mut retries = 0;
        loop {
            let arguments = (problem.exercise.sample)(&mut random, difficulty);
            let Some(question) =
                build_question(problem, kind, difficulty, &arguments, answer_index, &mut random)
            else {
                continue;
            };
            let is_new = asked.insert((question.prompt.clone(), question.code.clone()));
            if is_new || retries == MAX_DUPLICATE_RETRIES {
                questions.push(question);
                break;
            }
            retries += 1;
        }
    }
    questions
}

/// A shuffled deck of values. Every value is drawn once before the deck is shuffled again, so even a short quiz is
/// varied.
struct Deck<T> {
    cards: Vec<T>,
    drawn: usize,
}

impl<T: Copy> Deck<T> {
    fn new(cards: Vec<T>) -> Self {
        Self { cards, drawn: 0 }
    }

    /// A deck of only the `selected` value, or of `all` values if none is selected.
    fn filtered(all: &[T], selected: Option<T>) -> Self {
        Self::new(selected.map_or_else(|| all.to_vec(), |value| vec![value]))
    }

    fn draw(&mut self, random: &mut Random) -> T {
        let next = self.drawn % self.cards.len();
        if next == 0 {
            random.shuffle(&mut self.cards);
        }
        self.drawn += 1;
        self.cards[next]
    }
}

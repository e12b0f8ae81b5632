//! The one function that the page asks. `docs/serve.md` lists the requests.

use matchfall::text::{Note, ReadError};
use matchfall_learn::game::{Game, Move};
use matchfall_learn::quiz::{Choice, Difficulty, Kind, Question, quiz};
use matchfall_learn::trace::{DEFAULT_MAX_STEPS, Replay, Trace};
use matchfall_learn::{PROBLEMS, Problem};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::picture::{Moment, slide};
use crate::show::{Show, code, to_json};
use crate::{design, levels, readings, saved_page, worksheet};

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "lowercase")]
enum Request {
    Problems,
    Random {
        problem: String,
        seed: u64,
    },
    Explain(Run),
    Levels,
    Level(levels::Play),
    Lint(design::Lint),
    Test(design::Test),
    Page(Run),
    Practice(Quiz),
    Worksheet(Quiz),
    Picture {
        #[serde(flatten)]
        run: Run,
        step: usize,
    },
    Play {
        input: String,
        #[serde(default)]
        readings: Vec<String>,
        #[serde(default)]
        moves: Vec<Move>,
        #[serde(default)]
        hint: bool,
    },
}

#[derive(Deserialize)]
struct Run {
    problem: String,
    algorithm: Option<String>,
    input: Option<String>,
    #[serde(default)]
    readings: Vec<String>,
}

#[derive(Deserialize)]
struct Quiz {
    problem: Option<String>,
    kind: Option<Kind>,
    difficulty: Option<Difficulty>,
    seed: u64,
    count: usize,
}

/// An error, or a note on how an input was read.
#[derive(Default, Serialize)]
pub struct Remark {
    message: String,
    line: Option<usize>,
    column: Option<usize>,
    other_reading: Option<String>,
}

impl From<String> for Remark {
    fn from(message: String) -> Self {
        Self { message, ..Self::default() }
    }
}

impl From<ReadError> for Remark {
    fn from(error: ReadError) -> Self {
        let other_reading = error.other_reading().and_then(readings::name);
        Self {
            message: error.to_string(),
            line: Some(error.line()),
            column: Some(error.column()),
            other_reading,
        }
    }
}

impl From<&Note> for Remark {
    fn from(note: &Note) -> Self {
        Self { other_reading: note.other_reading().and_then(readings::name), ..note.to_string().into() }
    }
}

/// Answers a request in JSON with a reply in JSON. A fault is `{"error": {"message": ...}}`.
pub fn respond(request: &str) -> String {
    let request =
        serde_json::from_str(request).map_err(|error| format!("the request cannot be read: {error}").into());
    request.and_then(answer).unwrap_or_else(|error| to_json(&json!({ "error": error })))
}

fn answer(request: Request) -> Result<String, Remark> {
    #[derive(Serialize)]
    struct Explained<'a> {
        #[serde(flatten)]
        show: Show<'a>,
        notes: Vec<Remark>,
    }

    Ok(match request {
        Request::Problems => to_json(&json!({ "problems": PROBLEMS.map(with_code) })),
        Request::Random { problem, seed } => {
            to_json(&json!({ "input": Problem::named(&problem)?.random(seed) }))
        }
        Request::Explain(run) => {
            let (trace, notes) = run.record()?;
            to_json(&Explained { show: Show::new(&trace), notes })
        }
        Request::Levels => to_json(&levels::list()),
        Request::Level(play) => to_json(&play.answer()?),
        Request::Lint(lint) => to_json(&lint.answer()?),
        Request::Test(test) => to_json(&test.answer()?),
        Request::Practice(quiz) => {
            let with_tokens = |question: &Question| {
                let mut shown = json!(question);
                shown["tokens"] = json!(code(&question.code));
                shown
            };
            to_json(&json!({ "questions": quiz.questions()?.iter().map(with_tokens).collect::<Vec<_>>() }))
        }
        Request::Worksheet(quiz) => to_json(&json!({ "text": worksheet(&quiz.questions()?, quiz.seed) })),
        Request::Page(run) => to_json(&json!({ "text": saved_page(&run.record()?.0) })),
        Request::Picture { run, step } => {
            let (trace, _) = run.record()?;
            let steps = trace.steps.len();
            if !(1..=steps).contains(&step) {
                return Err(format!("there is no step {step}: expected 1 to {steps}").into());
            }
            to_json(&json!({ "text": slide(&mut Replay::new(&trace), step - 1, Moment::Still) }))
        }
        Request::Play { input, readings, moves, hint } => {
            let mut game = Game::read(&input, readings::options(&readings)?)?;
            moves.into_iter().try_for_each(|step| game.play(step))?;
            to_json(&game.view(hint))
        }
    })
}

impl Quiz {
    fn questions(&self) -> Result<Vec<Question>, String> {
        const MOST: usize = 100;
        if !(1..=MOST).contains(&self.count) {
            return Err(format!("found a count of {}, expected 1 to {MOST} questions", self.count));
        }
        let problem = self.problem.as_deref().map(Problem::named).transpose()?;
        Ok(quiz(Choice { problem, kind: self.kind, difficulty: self.difficulty }, self.seed, self.count))
    }
}

impl Run {
    fn record(&self) -> Result<(Trace, Vec<Remark>), Remark> {
        let problem = Problem::named(&self.problem)?;
        let algorithm = problem.algorithm(self.algorithm.as_deref())?;
        let text = self.input.as_deref().unwrap_or(problem.lesson.examples[0].input);
        let input = problem.read(text, readings::options(&self.readings)?)?;
        let trace = Trace::record(problem, algorithm, &input, DEFAULT_MAX_STEPS);
        Ok((trace, input.notes.iter().map(Remark::from).collect()))
    }
}

/// A problem and its lesson, as `matchfall learn --json` prints them.
pub fn lesson(problem: &Problem) -> Value {
    let mut lesson = json!(problem.lesson);
    for (name, value) in [
        ("problem", json!(problem.name)),
        ("entry", json!(problem.entry)),
        ("parameters", json!(problem.parameters)),
        ("examples", json!(problem.worked_examples())),
        ("algorithms", json!(problem.algorithms)),
        ("solution", json!(problem.solution())),
        ("one_row", json!(problem.lesson.one_row.map(|listing| listing.0))),
        ("starter", json!(problem.starter())),
    ] {
        lesson[name] = value;
    }
    lesson
}

/// A lesson with what only the page needs.
fn with_code(problem: &Problem) -> Value {
    let mut lesson = lesson(problem);
    lesson["input_help"] = json!(problem.input_help);
    lesson["brushes"] = json!(problem.brushes);
    lesson["solution_code"] = json!(code(&problem.solution()));
    lesson["one_row_code"] = json!(problem.lesson.one_row.map(|listing| code(listing.0)));
    lesson
}

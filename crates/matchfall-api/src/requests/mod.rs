//! The requests of the web page. `docs/reference/serve.md` lists them.
//!
//! No state is kept between requests. So a request about a game carries all its moves, and a playtest that takes
//! several requests carries its report so far.

mod balance;
mod code;
mod design;
mod diagnostic;
mod edit;
mod import;
mod lessons;
mod levels;
mod readings;
mod rules;
mod seed;
mod upload;
mod zuma;

use std::sync::{Arc, LazyLock};

pub use code::{CodeLanguage, CodeRunner, NoRunner};
use diagnostic::Diagnostic;
pub use edit::edit_in_place;
use matchfall_learn::{Course, NoPython};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Request {
    Problems,
    Random(lessons::RandomRequest),
    Explain(lessons::TraceRequest),
    Levels,
    Level(levels::LevelRequest),
    Lint(design::LintRequest),
    Edit(design::EditRequest),
    Test(design::TestRequest),
    Page(lessons::PageRequest),
    Practice(lessons::QuizRequest),
    Worksheet(lessons::QuizRequest),
    Picture(lessons::PictureRequest),
    Play(zuma::PlayRequest),
    Languages(code::LanguagesRequest),
    Check(code::CheckRequest),
    Compare(lessons::CompareRequest),
    Import(import::ImportRequest),
    Rates(balance::RatesRequest),
    Profile(balance::ProfileRequest),
    Fit(balance::FitRequest),
    Players(balance::PlayersRequest),
    Tune(balance::TuneRequest),
    Curve(balance::CurveRequest),
}

/// The reply to each request, by its `ask`.
#[cfg(test)]
#[derive(ts_rs::TS)]
#[expect(dead_code, reason = "only its TypeScript declaration is used")]
pub struct Replies {
    problems: lessons::ProblemsReply<'static>,
    random: lessons::RandomReply,
    explain: lessons::ExplainReply<'static>,
    levels: levels::LevelsReply,
    level: levels::LevelReply,
    lint: design::LintReply,
    edit: design::EditReply,
    test: design::TestReply,
    page: lessons::FileReply,
    practice: lessons::PracticeReply<'static>,
    worksheet: lessons::FileReply,
    picture: lessons::FileReply,
    play: zuma::PlayReply,
    languages: code::LanguagesReply,
    check: code::CheckReply,
    compare: lessons::CompareReply,
    import: import::ImportReply,
    rates: balance::RatesReply,
    profile: balance::ProfileReply,
    fit: balance::FitReply,
    players: balance::PlayersReply,
    tune: balance::TuneReply,
    curve: balance::CurveReply,
}

/// Answers a request in JSON with a reply in JSON. An error is `{"error": {"message": ...}}`. It runs no Python.
pub fn respond(request: &str) -> String {
    static COURSE: LazyLock<Course> = LazyLock::new(|| Course::new(Arc::new(NoPython)));
    respond_with(request, &COURSE, &NoRunner)
}

/// Whether answering a request would run code that the request holds.
pub fn runs_code(request: &str) -> bool {
    match serde_json::from_str(request) {
        Ok(Request::Check(_)) => true,
        Ok(
            Request::Explain(trace)
            | Request::Page(lessons::PageRequest { trace, .. })
            | Request::Picture(lessons::PictureRequest { trace, .. }),
        ) => trace.code.is_some(),
        _ => false,
    }
}

/// Like [`respond`], but for the problems of a course, and `runner` runs the code in a request.
pub fn respond_with(request: &str, course: &Course, runner: &dyn CodeRunner) -> String {
    let request = serde_json::from_str(request)
        .map_err(|error| Diagnostic::new(format!("the request cannot be read: {error}")));
    request
        .and_then(|request| reply(request, course, runner))
        .unwrap_or_else(|error| to_json(&serde_json::json!({ "error": error })))
}

fn reply(request: Request, course: &Course, runner: &dyn CodeRunner) -> Result<String, Diagnostic> {
    Ok(match request {
        Request::Problems => to_json(&lessons::problems(course)),
        Request::Random(request) => to_json(&request.reply(course)?),
        Request::Explain(request) => {
            let (trace, notes) = request.record(course, runner)?;
            to_json(&lessons::ExplainReply::new(&trace, notes))
        }
        Request::Levels => to_json(&levels::examples()),
        Request::Level(request) => to_json(&request.reply()?),
        Request::Lint(request) => to_json(&request.reply()?),
        Request::Edit(request) => to_json(&request.reply()?),
        Request::Test(request) => to_json(&request.reply()?),
        Request::Import(request) => to_json(&request.reply()?),
        Request::Rates(request) => to_json(&request.reply()?),
        Request::Profile(request) => to_json(&request.reply()?),
        Request::Fit(request) => to_json(&request.reply()?),
        Request::Players(request) => to_json(&request.reply()?),
        Request::Tune(request) => to_json(&request.reply()?),
        Request::Curve(request) => to_json(&request.reply()?),
        Request::Page(request) => to_json(&request.reply(course, runner)?),
        Request::Practice(request) => {
            to_json(&lessons::PracticeReply::new(course, &request.questions(course)?))
        }
        Request::Worksheet(request) => to_json(&request.worksheet(course)?),
        Request::Picture(request) => to_json(&request.reply(course, runner)?),
        Request::Play(request) => to_json(&request.reply()?),
        Request::Compare(request) => to_json(&request.reply(course)?),
        Request::Languages(request) => to_json(&request.reply(course, runner)?),
        Request::Check(request) => to_json(&request.reply(course, runner)?),
    })
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key of a reply is a string")
}

//! Finds where a failing Python solution goes wrong: its first wrong step, the suspect lines and a repair.

use std::time::{Duration, Instant};

use matchfall_learn::Problem;
use matchfall_learn::code::{Findings, Repair, Report, Suspect, TracerJob};
use matchfall_learn::exercise::Arguments;

use crate::error::JudgeError;
use crate::protocol::{Cases, Job, Message, Solution};
use crate::source::Source;
use crate::verdict::{Failure, Verdict};
use crate::{judge, tracer};

const MAX_SUSPECTS: usize = 3;

/// A repair that has not passed every case after this long is not offered.
const MAX_VERIFICATION_TIME: Duration = Duration::from_secs(20);

pub fn find(
    problem: &'static Problem,
    job: &Job,
    failure: &Failure,
    report: &dyn Fn(Message),
) -> Result<Findings, JudgeError> {
    let (Solution::File(source), Some(case)) = (&job.solution, &failure.input) else {
        return Ok(Findings::default());
    };
    let Some(input) = problem.input_of(case).filter(|_| source.is_python()) else {
        return Ok(Findings::default());
    };
    report(Message::Progress("looking for the first wrong step".into()));
    let code = source.code();
    let tracer_job = TracerJob::diagnosis(problem, &input, &code, failure.verdict == Verdict::TimeLimit);
    // The verdict stands even if the code cannot be traced.
    let traced = match tracer::run(&tracer::job_json(&tracer_job), job.limits.memory, report) {
        Err(JudgeError::Interrupted) => return Err(JudgeError::Interrupted),
        result => result.ok().and_then(|json| Report::parse(&json).ok()),
    };
    let Some(Report { departure, mut suspects, repairs, .. }) = traced else {
        return Ok(Findings::default());
    };

    report(Message::Progress("trying a repair".into()));
    let first_line = repairs.first().map(|repair| repair.line);
    let repair = first_verified(problem, job, source, case, repairs, report)?;
    if let Some(repair) = &repair {
        // The tracer's ranking assumes that its first repair works.
        let rank = suspects.iter().position(|suspect| suspect.line == repair.line);
        let rank = rank.filter(|_| first_line == Some(repair.line)).unwrap_or(0).min(MAX_SUSPECTS - 1);
        suspects.retain(|suspect| suspect.line != repair.line);
        let reason = "A small change to this line makes every case pass.".into();
        suspects.insert(rank, Suspect { line: repair.line, reason });
    }
    suspects.truncate(MAX_SUSPECTS);
    Ok(Findings { departure, suspects, repair })
}

/// The first of the repairs with which the solution passes every case, under the limits of the job.
fn first_verified(
    problem: &'static Problem,
    job: &Job,
    source: &Source,
    failing_case: &Arguments,
    repairs: Vec<Repair>,
    report: &dyn Fn(Message),
) -> Result<Option<Repair>, JudgeError> {
    let mut cases = vec![failing_case.clone()];
    cases.extend(problem.tricky_cases());
    match &job.cases {
        Cases::All(all) => cases.extend_from_slice(all),
        Cases::One(_) => cases.extend(problem.cases(0)),
    }
    let deadline = Instant::now() + MAX_VERIFICATION_TIME;
    for mut repair in repairs {
        let repaired = Solution::File(Source { text: repair.apply(&source.text), name: source.name.clone() });
        if judge::passes_all(problem, &repaired, &cases, job.limits, deadline, report)? {
            // The tracer saw the line after its special spaces were replaced.
            repair.old = source.text.lines().nth(repair.line as usize - 1).unwrap_or_default().into();
            return Ok(Some(repair));
        }
    }
    Ok(None)
}

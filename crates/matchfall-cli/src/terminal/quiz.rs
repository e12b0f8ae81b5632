//! A quiz on the terminal, a line at a time.

use crate::output;
use crate::terminal::full_screen;
use crate::terminal::stepper;
use matchfall_view::text::question;
use std::io::{self, BufRead, IsTerminal, Read, Write};

use matchfall_learn::Problem;
use matchfall_learn::quiz::Question;
use matchfall_learn::trace::{DEFAULT_MAX_STEPS, Trace};

use crate::exit::Failure;

/// Input that is no answer this many times in a row is not a person's.
const MOST_MISREADS: usize = 20;

pub fn run(questions: &[Question], seed: u64) -> Result<(), Failure> {
    let mut round: Vec<&Question> = questions.iter().collect();
    loop {
        let mut marks = Vec::new();
        let is_finished = ask_all(&round, &mut marks)?;
        output::print(|out| question::write_score(out, &marks, seed))?;
        round = marks.iter().filter(|(_, is_right)| !is_right).map(|&(question, _)| question).collect();
        let offer = format!("\nTry the {} that you missed again? (y or n)", round.len());
        if !is_finished
            || round.is_empty()
            || read(&offer, &["y", "n", "yes", "no", ""])?.is_none_or(|reply| reply.starts_with('n'))
        {
            return Ok(());
        }
    }
}

/// Returns whether the learner stayed to the end.
fn ask_all<'a>(questions: &[&'a Question], marks: &mut Vec<(&'a Question, bool)>) -> Result<bool, Failure> {
    for (number, &asked) in (1..).zip(questions) {
        output::print(|out| question::write(out, asked, number, questions.len()))?;
        let choice = loop {
            let Some(reply) = read(
                "\nYour answer (a to d, h for a hint, q to quit):",
                &["a", "b", "c", "d", "1", "2", "3", "4", "h"],
            )?
            else {
                return Ok(false);
            };
            match "abcd1234".find(reply) {
                Some(index) => break index % 4,
                None => output::print(|out| question::write_hint(out, asked))?,
            }
        };
        marks.push((asked, choice == asked.answer));
        output::print(|out| question::write_feedback(out, asked, choice))?;
        if io::stdin().is_terminal() && full_screen::is_possible() && !linger(asked, choice == asked.answer)?
        {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Waits while the solution is read. Returns whether to go on.
fn linger(asked: &Question, was_right: bool) -> Result<bool, Failure> {
    // A long solution scrolls the verdict away.
    let prompt = format!(
        "\nYou were {}. Enter to go on, t to watch the trace, q to quit:",
        if was_right { "right" } else { "wrong" }
    );
    loop {
        match read(&prompt, &["", "t"])? {
            Some("t") => {
                let problem = Problem::named(asked.problem).map_err(Failure::new)?;
                let input =
                    problem.read(&asked.input, Default::default()).map_err(|error| error.to_string())?;
                stepper::run(&Trace::record(
                    problem,
                    problem.algorithm(None).map_err(Failure::new)?,
                    &input,
                    DEFAULT_MAX_STEPS,
                ))?;
            }
            reply => return Ok(reply.is_some()),
        }
    }
}

/// Asks until the reply is one of `allowed`. There is none if the learner quits or the input ends.
fn read(prompt: &str, allowed: &[&'static str]) -> Result<Option<&'static str>, Failure> {
    for _ in 0..MOST_MISREADS {
        write!(io::stdout(), "{prompt} ")?;
        io::stdout().flush()?;
        let mut line = Vec::new();
        let length = io::stdin()
            .lock()
            .take(1024)
            .read_until(b'\n', &mut line)
            .map_err(|error| format!("cannot read the answer: {error}"))?;
        if length == 0 || !io::stdin().is_terminal() {
            writeln!(io::stdout())?;
        }
        let reply = String::from_utf8_lossy(&line).trim().to_lowercase();
        if length == 0 || matches!(&*reply, "q" | "quit") {
            return Ok(None);
        }
        if let Some(&known) = allowed.iter().find(|&&known| known == reply) {
            return Ok(Some(known));
        }
    }
    Err(format!("found {MOST_MISREADS} lines in a row that are no answer, expected one of those offered")
        .into())
}

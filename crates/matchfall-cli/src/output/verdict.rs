//! What `check` found.

use matchfall::internal::terminal_safe;
use matchfall_judge::{Failure, Statistics, Verdict};
use matchfall_learn::words::count;
use matchfall_view::text::style::STRONG;
use matchfall_view::text::wrap::numbered;
use matchfall_view::text::wrap::paragraph;
use std::io::{self, Write};

use anstyle::AnsiColor;
use matchfall_learn::Problem;
use matchfall_learn::exercise::Arguments;
use matchfall_learn::words::{format_json, shortened};

/// An input that takes more characters than this would fill the screen.
const LONGEST_SHOWN: usize = 600;

/// `seed` is none if only a given input was tried.
pub fn write(
    out: &mut dyn Write,
    problem: &Problem,
    fault: Option<&Failure>,
    tally: &Statistics,
    seed: Option<u64>,
) -> io::Result<()> {
    let largest = tally.largest_passed.as_ref().map(Arguments::size_in_words).unwrap_or_default();
    let Some(fault) = fault else {
        let good = STRONG.fg_color(Some(AnsiColor::Green.into()));
        write!(out, "{good}Accepted{good:#}: ")?;
        return match seed {
            Some(seed) => writeln!(
                out,
                "right on {}, up to {largest}.\nThe slowest took {} ms. The seed was {seed}.",
                count(tally.cases, "case"),
                tally.slowest.as_millis()
            ),
            None => writeln!(out, "right on this input."),
        };
    };
    let bad = STRONG.fg_color(Some(AnsiColor::Red.into()));
    match fault.verdict {
        Verdict::WrongAnswer => writeln!(out, "{bad}Wrong answer{bad:#}")?,
        Verdict::TimeLimit => writeln!(out, "{bad}Time limit{bad:#}: {}.", fault.message)?,
        _ => writeln!(out, "{bad}Error{bad:#}: {}.", fault.message)?,
    }
    let Some(input) = &fault.input else { return excerpt(out, "", &fault.stderr) };
    if fault.verdict == Verdict::TimeLimit && tally.passed > 0 {
        let (cases, size) = (count(tally.passed, "case"), input.size_in_words());
        paragraph(
            out,
            "",
            &format!(
                "It was right on all {cases} before this one, and got too slow at {size}. If this input is easy, look for a loop that never ends."
            ),
        )?;
    }
    if let Some(first) = fault.shrunk_from.as_ref().filter(|first| first.size() > input.size()) {
        writeln!(out, "The input was shrunk from {}.", first.size_in_words())?;
    }

    let words: Vec<String> = input.to_strings().collect();
    let is_shown = words.concat().len() <= LONGEST_SHOWN;
    let assignments = if is_shown {
        input.assignments(problem.parameters)
    } else {
        format!("an input of {}, too large to show", input.size_in_words())
    };
    let value = |name, json: &Option<String>| {
        json.as_ref().map(|json| format_json(name, &terminal_safe(&shortened(json, LONGEST_SHOWN))))
    };
    writeln!(out)?;
    for text in [
        Some(assignments),
        Some(String::new()),
        value("expected ", &fault.expected),
        value("got      ", &fault.got),
    ]
    .into_iter()
    .flatten()
    {
        text.split('\n').try_for_each(|line| writeln!(out, "{}", format!("  {line}").trim_end()))?;
    }
    excerpt(out, if fault.verdict == Verdict::Error { "" } else { "On standard error\n" }, &fault.stderr)?;
    excerpt(out, "It printed\n", &fault.stdout)?;

    let nothing = fault
        .got
        .as_deref()
        .filter(|got| matches!(*got, "null" | "undefined"))
        .map(|_| "returns nothing, and the judge wants the answer returned");
    if let Some(mistake) = fault.mistake.or(nothing) {
        writeln!(out, "\n{STRONG}Likely mistake{STRONG:#}")?;
        paragraph(out, "  ", &format!("It {mistake}."))?;
    }
    let working = problem.solution_steps(input);
    if !working.is_empty() && fault.verdict == Verdict::WrongAnswer {
        writeln!(out, "\n{STRONG}The way to the answer{STRONG:#}")?;
        numbered(out, &working)?;
    }
    let command = problem.explain_command(input);
    let given = command.splitn(4, ' ').last().unwrap_or_default();
    let next = [
        is_shown.then(|| format!("  Watch it solved:  {command}\n")),
        (is_shown && !fault.needs_earlier_cases)
            .then(|| format!("  Retry this case:  add --input {given}\n")),
        (!is_shown).then(|| "  Get the input:    add --json or --save DIR\n".to_owned()),
        seed.map(|seed| format!("  Repeat this run:  add --seed {seed}\n")),
    ];
    write!(out, "\n{STRONG}Next{STRONG:#}\n{}", String::from_iter(next.into_iter().flatten()))
}

/// The start and the end of what a solution wrote.
fn excerpt(out: &mut dyn Write, heading: &str, text: &str) -> io::Result<()> {
    const ENDS: usize = 10;
    let lines: Vec<&str> = text.trim_end().lines().collect();
    if !lines.is_empty() {
        write!(out, "\n{STRONG}{heading}{STRONG:#}")?;
    }
    for (index, line) in lines.iter().enumerate() {
        if index < ENDS || index + ENDS >= lines.len() {
            writeln!(out, "  {}", terminal_safe(line))?;
        } else if index == ENDS {
            writeln!(out, "  …")?;
        }
    }
    Ok(())
}

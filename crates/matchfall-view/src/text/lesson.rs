//! A lesson, to read on a terminal.

use std::io::{self, Write};

use matchfall_learn::{PROBLEMS, Problem, WorkedExample};

use super::style::{FAINT, STRONG};
use super::wrap::paragraph;

pub fn write_list(out: &mut dyn Write) -> io::Result<()> {
    for problem in PROBLEMS {
        let lesson = &problem.lesson;
        writeln!(
            out,
            "{STRONG}{:<16}{STRONG:#}{} {FAINT}(LeetCode {}, {}){FAINT:#}",
            problem.name, lesson.title, lesson.number, lesson.difficulty
        )?;
        writeln!(out, "{:16}{}", "", lesson.summary)?;
    }
    writeln!(out, "\n`matchfall learn PROBLEM` prints a lesson, and `matchfall explain PROBLEM` runs it.")
}

pub fn write(out: &mut dyn Write, problem: &Problem) -> io::Result<()> {
    let (lesson, name) = (&problem.lesson, problem.name);
    let heading = |out: &mut dyn Write, text: &str| writeln!(out, "\n{STRONG}{text}{STRONG:#}");
    let bullets =
        |out: &mut dyn Write, items: &[&str]| items.iter().try_for_each(|item| paragraph(out, "  - ", item));
    let prose = |out: &mut dyn Write, texts: &[&str]| paragraph(out, "  ", &texts.join("\n\n"));

    writeln!(
        out,
        "{STRONG}{}{STRONG:#} (LeetCode {}, {})\n",
        lesson.title, lesson.number, lesson.difficulty
    )?;
    prose(out, lesson.statement)?;
    heading(out, "Limits at the judge")?;
    bullets(out, lesson.limits)?;
    for (number, WorkedExample { example, arguments, answer }) in (1..).zip(problem.worked_examples()) {
        heading(out, &format!("Example {number}: {}", example.title))?;
        let values = problem.parameters.iter().copied().zip(arguments).chain([("answer", answer)]);
        for (name, value) in values {
            let next_row = format!("],\n{:1$}[", "", name.len() + 6);
            writeln!(out, "  {name} = {}", value.replace("],[", &next_row))?;
        }
        paragraph(out, "  ", example.explanation)?;
    }
    heading(out, "Key insights")?;
    bullets(out, lesson.insights)?;
    heading(out, "Approach")?;
    prose(out, lesson.approach)?;
    heading(out, "Cost")?;
    paragraph(out, "  Time:  ", problem.algorithms[0].cost.time)?;
    paragraph(out, "  Space: ", problem.algorithms[0].cost.space)?;

    heading(out, "Next")?;
    let others = problem.algorithms[1..]
        .iter()
        .map(|other| (format!("explain {name} -a {}", other.name), format!("watch {}", other.summary)));
    let commands =
        [(format!("explain {name}"), "watch it run".to_owned())].into_iter().chain(others).chain([
            (format!("learn {name} --starter"), "a Python file to fill in".to_owned()),
            (format!("practice {name}"), "answer questions on it".to_owned()),
            (format!("check {name} solution.py"), "test your solution".to_owned()),
            (format!("learn {name} --solution"), "the full solution".to_owned()),
        ]);
    commands
        .into_iter()
        .try_for_each(|(command, what)| writeln!(out, "  matchfall {command:<33} {FAINT}{what}{FAINT:#}"))
}

pub fn write_solution(out: &mut dyn Write, problem: &Problem) -> io::Result<()> {
    out.write_all(problem.solution().as_bytes())?;
    let Some(listing) = problem.lesson.one_row else { return Ok(()) };
    write!(
        out,
        "\n\n# The same with a table of one row.\n{}",
        listing.0.replacen(problem.entry, "in_one_row", 1)
    )
}

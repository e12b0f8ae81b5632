//! A question, its solution, and the score of a quiz.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anstyle::AnsiColor;
use matchfall_learn::quiz::Question;
use matchfall_learn::words::format_json;

use super::style::{FAINT, STRONG};
use super::wrap::{numbered, paragraph};

const LETTERS: [char; 4] = ['a', 'b', 'c', 'd'];

pub fn write(out: &mut dyn Write, question: &Question, number: usize, of: usize) -> io::Result<()> {
    let Question { problem_title, kind_title, difficulty, .. } = question;
    writeln!(
        out,
        "\n{STRONG}Question {number} of {of}{STRONG:#}  {FAINT}{problem_title}: {kind_title}, {}{FAINT:#}",
        difficulty.name()
    )?;
    if !question.hides_code {
        write_code(out, &question.code)?;
    }
    let (words, input) = question.prompt.split_once("\n\n").unwrap_or_default();
    paragraph(out, "", &format!("\n{words}\n"))?;
    input.lines().try_for_each(|line| writeln!(out, "  {line}"))?;
    writeln!(out)?;
    for (letter, option) in LETTERS.iter().zip(&question.options) {
        let start = format!("  {letter}) ");
        if option.starts_with("[[") {
            writeln!(out, "{}", format_json(&start, option))?
        } else {
            paragraph(out, &start, option)?
        }
    }
    Ok(())
}

fn write_code(out: &mut dyn Write, code: &str) -> io::Result<()> {
    writeln!(out)?;
    (1..).zip(code.lines()).try_for_each(|(number, line)| {
        writeln!(out, "{FAINT}{number:>4}{FAINT:#}{}", format!("  {line}").trim_end())
    })
}

pub fn write_hint(out: &mut dyn Write, question: &Question) -> io::Result<()> {
    paragraph(out, "Hint: ", &question.hint)
}

pub fn write_feedback(out: &mut dyn Write, question: &Question, choice: usize) -> io::Result<()> {
    let (colour, verdict) = match choice == question.answer {
        true => (AnsiColor::Green, "Right.".to_owned()),
        false => (AnsiColor::Red, format!("No, the answer is {}.", LETTERS[question.answer])),
    };
    let style = STRONG.fg_color(Some(colour.into()));
    writeln!(out, "\n{style}{verdict}{style:#}")?;
    paragraph(out, "", &question.feedback[choice])?;
    writeln!(out, "\n{STRONG}Solution{STRONG:#}")?;
    numbered(out, &question.solution)?;
    paragraph(out, "  Quick check: ", &question.quick_check)?;
    writeln!(out, "\n{STRONG}Common mistakes{STRONG:#}")?;
    let mut others = (0..LETTERS.len()).filter(|&index| index != question.answer);
    others.try_for_each(|index| {
        paragraph(out, &format!("  {}) ", LETTERS[index]), &question.feedback[index])
    })?;
    writeln!(out, "\nWatch it: {}", question.command)
}

pub fn write_score(out: &mut dyn Write, marks: &[(&Question, bool)], seed: u64) -> io::Result<()> {
    let right = marks.iter().filter(|(_, is_right)| *is_right).count();
    writeln!(
        out,
        "\n{STRONG}Score: {right} of {}{STRONG:#}  {FAINT}(--seed {seed} repeats this quiz){FAINT:#}",
        marks.len()
    )?;
    let topics: [fn(&Question) -> &'static str; 2] =
        [|question| question.problem_title, |question| question.kind_title];
    for topic in topics.into_iter().filter(|_| !marks.is_empty()) {
        let mut scores = BTreeMap::<_, (usize, usize)>::new();
        for &(question, is_right) in marks {
            let (right, asked) = scores.entry(topic(question)).or_default();
            (*right, *asked) = (*right + usize::from(is_right), *asked + 1);
        }
        writeln!(out)?;
        scores
            .iter()
            .try_for_each(|(name, (right, asked))| writeln!(out, "  {name:<26}{right} of {asked}"))?;
    }
    Ok(())
}

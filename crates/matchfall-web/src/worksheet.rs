//! A quiz as a page to print, with the key on pages of its own.

use matchfall_learn::quiz::{Kind, Question};
use matchfall_learn::words::laid_out;

use crate::picture::escaped;

pub fn worksheet(questions: &[Question], seed: u64) -> String {
    let each = |write: fn(&Question) -> String| {
        questions.iter().map(|question| format!("<li>{}</li>\n", write(question))).collect::<String>()
    };
    format!(
        include_str!("../page/worksheet.html"),
        seed = seed,
        styles = include_str!("../page/worksheet.css"),
        questions = each(asked),
        hints = each(|question| prose(&question.hint)),
        letters = each(|question| letter(question.answer).to_string()),
        key = each(answered)
    )
}

/// Text in which backticks enclose code.
fn prose(text: &str) -> String {
    let part = |(index, part): (usize, &str)| {
        if index % 2 == 0 { escaped(part) } else { format!("<code>{}</code>", escaped(part)) }
    };
    text.split('`').enumerate().map(part).collect()
}

fn letter(index: usize) -> char {
    char::from(b'a' + index as u8)
}

fn items(texts: impl Iterator<Item = String>) -> String {
    texts.map(|text| format!("<li>{text}</li>")).collect()
}

fn asked(question: &Question) -> String {
    let Question { problem_title, kind_title, difficulty, hides_code, .. } = question;
    let layout = if matches!(question.kind, Kind::FindBug | Kind::ChooseApproach) { "stacked" } else { "" };
    let (words, input) = question.prompt.split_once("\n\n").unwrap_or_default();
    let lines =
        (1..).zip(question.code.lines()).map(|(number, line)| format!("{number:>2}  {}\n", escaped(line)));
    let code = if *hides_code {
        String::new()
    } else {
        format!("<pre class=\"code\">{}</pre>", lines.collect::<String>())
    };
    let options = question.options.iter().map(|option| {
        if *hides_code { prose(option) } else { format!("<pre>{}</pre>", escaped(&laid_out("", option))) }
    });
    format!(
        "<h2>{problem_title} <small>{kind_title}, {}</small></h2><p>{}</p><div class=\"given\">{code}<pre>{}</pre></div><ol class=\"options {layout}\">{}</ol>",
        difficulty.name(),
        prose(words),
        escaped(input),
        items(options)
    )
}

fn answered(question: &Question) -> String {
    let wrong = question.feedback.iter().enumerate().filter(|&(index, _)| index != question.answer);
    format!(
        "<h2>{}) <small>{}</small></h2><ol>{}</ol><p>Quick check: {}</p><ul>{}</ul><p><code>{}</code></p>",
        letter(question.answer),
        escaped(&question.options[question.answer]),
        items(question.solution.iter().map(|step| prose(step))),
        prose(&question.quick_check),
        items(wrong.map(|(index, text)| format!("Not {}: {}", letter(index), prose(text)))),
        escaped(&question.command)
    )
}

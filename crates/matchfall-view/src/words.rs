//! Phrases and number formats that several views share.

use matchfall::Limit;
use matchfall_learn::words::count;
use matchfall_levels::{Goal, Level, Refill};

/// The name of a limit in JSON, and in the flags `--time-limit` and `--memory-limit`.
pub fn limit_name(limit: Limit) -> &'static str {
    if limit == Limit::Memory { "memory" } else { "time" }
}

/// What is known of an answer that is not proven.
pub fn bounds(lower: usize, upper: Option<usize>) -> String {
    match upper {
        Some(upper) => format!("{lower} to {upper} moves"),
        None => format!("at least {}, or impossible", count(lower, "move")),
    }
}

/// A level's size, colours, moves and goals, as a line.
pub fn level_summary(level: &Level) -> String {
    let goal = |(goal, amount): (Goal, u64)| match goal {
        Goal::Jelly => format!("all jelly ({})", count(amount as usize, "layer")),
        Goal::Clear => "an empty board".to_owned(),
        _ => format!(
            "{} {}",
            with_commas(amount),
            goal_name(goal).trim_end_matches(|sign| amount == 1 && sign == 's')
        ),
    };
    let dealt =
        Vec::from_iter(level.weights().filter(|&(_, weight)| weight > 0).map(|(colour, _)| colour.letter()));
    let mut parts = vec![format!("{} by {}", level.board().rows(), level.board().columns())];
    parts.extend(level.is_random().then(|| format!("colours {}", String::from_iter(dealt))));
    parts.push(level.moves().map_or("no limit on moves".into(), |moves| count(moves as usize, "move")));
    parts.extend((level.refill() == Refill::None).then(|| "no refill".into()));
    parts.extend((!level.makes_specials()).then(|| "no specials".into()));
    format!("{}; needs {}", parts.join(", "), Vec::from_iter(level.goals().map(goal)).join(", "))
}

/// A designer may know a colour by its name or by its letter.
pub fn goal_name(goal: Goal) -> String {
    match goal {
        Goal::Collect(colour) => format!("{} ({colour})", colour.name()),
        _ => goal.to_string(),
    }
}

/// With no more digits than it needs.
pub fn percent(share: f64) -> String {
    format!("{}%", (1e6 * share).round() / 1e4)
}

/// With commas between its thousands.
pub fn with_commas(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", with_commas(number / 1000), number % 1000)
    }
}

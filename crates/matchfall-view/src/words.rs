//! Phrases and number formats that several views share.

use matchfall::Limit;
use matchfall_learn::words::count;
use matchfall_levels::{Goal, Level, Refill, RuleSet};

/// The name of a limit in JSON, and in the flags `--time-limit` and `--memory-limit`.
pub fn limit_name(limit: Limit) -> &'static str {
    if limit == Limit::Memory { "memory" } else { "time" }
}

/// Says why a search stopped before it had a proof. `has_moves` is whether it found a solution.
pub fn describe_stop(limit: Limit, was_interrupted: bool, has_moves: bool) -> String {
    let best = if has_moves { " These moves are the best that it found." } else { "" };
    if was_interrupted {
        format!("Ctrl-C stopped the search.{best}")
    } else {
        format!("The search stopped at its --{}-limit.{best}", limit_name(limit))
    }
}

/// Describes the range in which the minimum number of moves lies, when a search stopped before it had a proof.
pub fn describe_bounds(lower: usize, upper: Option<usize>) -> String {
    match upper {
        Some(upper) => format!("{lower} to {upper} moves"),
        None => format!("at least {}, or impossible", count(lower, "move")),
    }
}

/// Describes a level's size, colours, moves and goals on one line.
pub fn level_summary(level: &Level) -> String {
    let mut parts = vec![format!("{} by {}", level.board().rows(), level.board().columns())];
    if level.has_own_rules() {
        let rules = level.rules();
        let is_changed = RuleSet::named(rules.base()).is_some_and(|shipped| shipped != rules);
        parts.push(format!("rules {}{}", rules.base(), if is_changed { " with changes" } else { "" }));
    }
    if level.is_random() {
        let dealt = level.weights().filter(|&(_, weight)| weight > 0).map(|(colour, _)| colour.letter());
        parts.push(format!("colours {}", String::from_iter(dealt)));
    }
    parts.push(level.moves().map_or("no limit on moves".into(), |moves| count(moves as usize, "move")));
    if level.refill() == Refill::None {
        parts.push("no refill".into());
    }
    if !level.makes_specials() {
        parts.push("no specials".into());
    }
    let goals = Vec::from_iter(level.goals().map(|(goal, amount)| describe_goal(goal, amount)));
    format!("{}; needs {}", parts.join(", "), goals.join(", "))
}

fn describe_goal(goal: Goal, amount: u64) -> String {
    match goal {
        Goal::Jelly => format!("all jelly ({})", count(amount as usize, "layer")),
        Goal::Clear => "an empty board".to_owned(),
        Goal::RemoveAll(name) => format!("every {name} ({amount})"),
        _ if amount == 1 && goal.thing().is_none() => format!("1 {}", goal_name(goal).trim_end_matches('s')),
        _ => format!("{} {}", with_commas(amount), goal_name(goal)),
    }
}

/// The name of a goal. A colour has both its name and its letter, because a designer may know either.
pub fn goal_name(goal: Goal) -> String {
    match goal {
        Goal::Collect(colour) => format!("{} ({colour})", colour.name()),
        _ => goal.to_string(),
    }
}

/// Formats a fraction as a percentage, with up to four decimals and no trailing zeros.
pub fn format_percent(share: f64) -> String {
    format!("{}%", (1e6 * share).round() / 1e4)
}

/// Formats a number with commas between the thousands.
pub fn with_commas(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", with_commas(number / 1000), number % 1000)
    }
}

//! The words about a fit and about a tuned game that the terminal and the page share.

use matchfall::internal::terminal_safe;
use matchfall_balance::{Change, Players, Tuned};
use matchfall_learn::words::count;
use serde_json::Value;

use crate::words::format_percent;

pub const PLAYERS_CAUTION: &str =
    "The players' rates are predictions. They hold only for levels like those that the model was fitted on.";

/// A goal with this offset moves a middling win rate by about ten points.
const CLEAR_OFFSET: f64 = 0.4;

fn points(share: f64) -> String {
    format!("{:.1} points", 100.0 * share)
}

/// The results of a fit, each as a label and a line of text.
pub fn fit_facts(players: &Players) -> Vec<(&'static str, String)> {
    let error = players.error;
    let shares = players.shares().map(|(bot, share)| format!("{:.0}% {bot}", 100.0 * share));
    let blend = Vec::from_iter(shares.filter(|share| !share.starts_with("0%"))).join(", ");
    let mut facts = vec![
        ("Rates", format!("follow a blend of the bots: {blend}")),
        ("Model", format!("is off by {} on average, on levels that it has not seen", points(error.model))),
        ("Raw greedy", format!("is off by {}", points(error.greedy))),
        ("Constant", format!("is off by {}", points(error.constant))),
        ("Interval", format!("up to {} on each side of a prediction", points(players.widest_margin()))),
    ];
    let goals_with = |sign: f64| {
        let goals = players.model.goals.iter().filter(|&(_, offset)| sign * offset > CLEAR_OFFSET);
        Vec::from_iter(goals.map(|(goal, _)| terminal_safe(goal))).join(", ")
    };
    for (label, goals) in [("Harder", goals_with(-1.0)), ("Easier", goals_with(1.0))] {
        if !goals.is_empty() {
            facts.push((label, format!("for players than the bots suggest: {goals}")));
        }
    }
    if error.model > 0.9 * error.constant {
        let advice =
            "the bots say little about these rates; check that each row is about the right level and version";
        facts.push(("Warning", advice.into()));
    }
    facts
}

/// The changes other than the move limit and the stars, such as `goals.collect.A 20 to 23`.
pub fn other_changes(level: &Tuned) -> String {
    let text = |value: &Value| if value.is_null() { "none".into() } else { value.to_string() };
    let describe = |Change { key, from, to }: &Change| {
        format!("{} {} to {}", key.trim_start_matches("goals."), text(from), text(to))
    };
    let others = level.changes.iter().filter(|change| !["moves", "stars"].contains(&change.key.as_str()));
    Vec::from_iter(others.map(describe)).join(", ")
}

/// The move limit before and after, such as `20 to 17`.
pub fn describe_moves(level: &Tuned) -> String {
    let [before, after] = [level.before, level.after]
        .map(|version| version.moves.map_or("none".into(), |moves| moves.to_string()));
    if before == after { after } else { format!("{before} to {after}") }
}

pub fn describe_stars(level: &Tuned) -> String {
    Vec::from_iter(level.stars.iter().map(u64::to_string)).join(" ")
}

/// What a table says of a level beyond its numbers.
pub fn remarks(level: &Tuned) -> String {
    let missed = (!level.reached).then(|| format!("did not reach {}", format_percent(level.target)));
    Vec::from_iter(missed.into_iter().chain([other_changes(level)]).filter(|text| !text.is_empty()))
        .join("; ")
}

/// How near the levels came to their targets.
pub fn tuning_summary(levels: &[&Tuned]) -> String {
    let reached = levels.iter().filter(|level| level.reached).count();
    let counted = format!("{reached} of {} reached the target.", count(levels.len(), "level"));
    match Tuned::mean_errors(levels.iter().copied()) {
        Some([before, after]) => format!(
            "{counted} On fresh seeds, the mean error of those went from {:.1} to {}.",
            100.0 * before,
            points(after)
        ),
        None => counted,
    }
}

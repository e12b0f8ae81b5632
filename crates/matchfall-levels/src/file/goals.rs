//! Reads the table `goals` of a level file.

use matchfall::text::ReadError;

use crate::file::keys::STANDARD_KEYS;
use crate::level::builder::LevelBuilder;
use crate::model::goal::Goal;
use crate::model::limits;
use crate::model::name::Name;
use crate::rules::read::{GOAL_KEYS, LEVEL_KEYS};
use crate::rules::rule_set::RuleSet;
use crate::syntax::node::{Node, NodeValue};
use crate::syntax::table::{KeyTable, read_by_colour, read_integer};

/// `rules` is `None` in a file of version 1.
pub fn read(
    node: &Node,
    mut builder: LevelBuilder,
    rules: Option<&RuleSet>,
) -> Result<LevelBuilder, ReadError> {
    let things = rules.map(RuleSet::things).unwrap_or_default();
    let mut names =
        Vec::from_iter(things.iter().flat_map(|thing| [Some(thing.name), thing.family]).flatten());
    names.sort_unstable();
    names.dedup();
    let thing_keys = Vec::from_iter(names.iter().map(Name::as_str));
    let mut known = if rules.is_some() { &GOAL_KEYS[..] } else { &GOAL_KEYS[..5] }.to_vec();
    known.extend(thing_keys.iter().filter(|&&key| key != "jelly"));
    // In TOML, every key after `[goals]` is inside that table, so the level's own keys often end up there by mistake.
    let table = KeyTable::new(node, &known, |key| match key {
        _ if STANDARD_KEYS.contains(&key) || LEVEL_KEYS.contains(&key) => {
            Some("it is not a goal, so it goes above `[goals]`")
        }
        "make" | "frosting" | "chocolate" | "lock" if rules.is_none() => {
            Some("this goal needs `version = 2`")
        }
        _ => None,
    })?;

    if rules.is_none()
        && let Some(layer @ Node { value: NodeValue::String(_), .. }) = table.get("jelly")
    {
        let message = "found a string, expected true or false; the layer `jelly` goes above `[goals]`";
        return Err(layer.error(message.into()));
    }
    let has_jelly_thing = thing_keys.contains(&"jelly");
    for goal in [Goal::Jelly, Goal::Clear].into_iter().skip(has_jelly_thing.into()) {
        if let Some(is_set) = table.boolean(goal.key())? {
            builder = builder.with_goal(goal, is_set.into());
        }
    }
    for goal in [Goal::Ingredients, Goal::Score] {
        if let Some(amount) = table.integer(goal.key(), limits::goal_amount(goal))? {
            builder = builder.with_goal(goal, amount);
        }
    }
    if let Some(node) = table.get("collect") {
        let range = |colour| limits::goal_amount(Goal::Collect(colour));
        for (colour, amount) in read_by_colour(node, "collect", builder.max_colours(), range)? {
            builder = builder.with_goal(Goal::Collect(colour), amount);
        }
    }
    let made = table.get("make").map(|node| KeyTable::of(node, &thing_keys)).transpose()?;
    for &name in &names {
        if let Some(node) = table.get(name.as_str()) {
            let (goal, amount) = read_removal(node, name)?;
            builder = builder.with_goal(goal, amount);
        }
        if let Some(node) = made.as_ref().and_then(|made| made.get(name.as_str())) {
            let goal = Goal::Make(name);
            builder = builder.with_goal(goal, read_integer(node, name.as_str(), limits::goal_amount(goal))?);
        }
    }
    Ok(builder)
}

fn read_removal(node: &Node, name: Name) -> Result<(Goal, u64), ReadError> {
    let range = limits::goal_amount(Goal::Remove(name));
    match (&node.value, node.as_integer()) {
        (&NodeValue::Boolean(is_set), _) => Ok((Goal::RemoveAll(name), is_set.into())),
        _ if node.as_str().trim().eq_ignore_ascii_case("all") => Ok((Goal::RemoveAll(name), 1)),
        (_, Some(amount)) if range.contains(&amount) => Ok((Goal::Remove(name), amount)),
        (NodeValue::String(text), None) if text.contains(['\n', '/']) => Err(node
            .error(format!("found a drawing, expected a number; the layer `{name}` goes above `[goals]`"))),
        _ => Err(node.expected(&format!("\"all\" or a whole number up to {} for `{name}`", range.end()))),
    }
}

//! Reads the rules of the whole board: `match`, `gravity` and `score`.

use matchfall::text::ReadError;

use crate::model::place::Direction;
use crate::rules::read::MAX_POINTS;
use crate::rules::tables::{Diagonal, Gravity, GroupScore, MatchRule, Scoring};
use crate::syntax::node::{Node, NodeValue};
use crate::syntax::table::KeyTable;

/// The words for the four directions, and a last one for no particular direction.
pub fn direction_words(last: &str) -> [(&str, Option<Direction>); 5] {
    use Direction::{Down, Left, Right, Up};
    [("down", Some(Down)), ("up", Some(Up)), ("left", Some(Left)), ("right", Some(Right)), (last, None)]
}

pub fn read_match(node: Option<&Node>) -> Result<MatchRule, ReadError> {
    let Some(node) = node else { return Ok(MatchRule::CLASSIC) };
    let table = KeyTable::of(node, &["line", "square", "group"])?;
    let size = |key, default| match table.get(key).map(|node| &node.value) {
        Some(NodeValue::Boolean(false)) => Ok(0),
        _ => table.integer(key, 2..=8).map(|size| size.map_or(default, |size| size as u8)),
    };
    let rule = MatchRule {
        line: size("line", MatchRule::CLASSIC.line)?,
        square: table.boolean("square")?.unwrap_or(false),
        group: size("group", 0)?,
    };
    if rule == MatchRule::NOTHING {
        return Err(node.error("nothing would match: set `line`, `square` or `group`".into()));
    }
    Ok(rule)
}

pub fn read_gravity(node: Option<&Node>) -> Result<Gravity, ReadError> {
    let mut gravity = Gravity {
        direction: Some(Direction::Down),
        diagonal: Diagonal::Together,
        prefers_right: false,
        holes_block: false,
        always_from_edge: false,
        closes: None,
    };
    let Some(node) = node else { return Ok(gravity) };
    let keys = ["direction", "diagonal", "diagonal_from", "holes", "always_from_edge", "close_columns"];
    let table = KeyTable::of(node, &keys)?;
    gravity.direction = table.choice("direction", &direction_words("none"))?.unwrap_or(gravity.direction);
    gravity.diagonal = match table.get("diagonal").map(|node| &node.value) {
        None | Some(NodeValue::Boolean(true)) => gravity.diagonal,
        Some(NodeValue::Boolean(false)) => Diagonal::Never,
        Some(_) => {
            let words =
                [("together", Diagonal::Together), ("single", Diagonal::Single), ("none", Diagonal::Never)];
            table.choice("diagonal", &words)?.unwrap_or(gravity.diagonal)
        }
    };
    gravity.prefers_right =
        table.choice("diagonal_from", &[("left", false), ("right", true)])?.unwrap_or(false);
    gravity.holes_block = table.choice("holes", &[("pass", false), ("block", true)])?.unwrap_or(false);
    gravity.always_from_edge = table.boolean("always_from_edge")?.unwrap_or(false);
    gravity.closes = table.choice("close_columns", &direction_words("none")[2..])?.flatten();
    if gravity.closes.is_some() && gravity.direction != Some(Direction::Down) {
        return Err(node.error("`close_columns` needs the `direction` \"down\"".into()));
    }
    Ok(gravity)
}

pub fn read_scoring(node: Option<&Node>) -> Result<Scoring, ReadError> {
    let Some(node) = node else { return Ok(Scoring::default()) };
    let keys = ["tile", "rises", "match", "empty_board", "move_left"];
    let advice = "the points for a thing go in its own table, as in `points = { removed = 100 }`";
    let table =
        KeyTable::new(node, &keys, |key| ["made", "hit", "removed"].contains(&key).then_some(advice))?;
    let points = |key| table.integer(key, 0..=MAX_POINTS).map(Option::unwrap_or_default);
    Ok(Scoring {
        tile: points("tile")?,
        rises: table.boolean("rises")?.unwrap_or(false),
        group: table.get("match").map(read_group_score).transpose()?,
        empty_board: points("empty_board")?,
        move_left: points("move_left")?,
    })
}

fn read_group_score(node: &Node) -> Result<GroupScore, ReadError> {
    let table = KeyTable::of(node, &["times", "minus", "power"])?;
    Ok(GroupScore {
        times: table.integer("times", 0..=MAX_POINTS)?.unwrap_or(1),
        minus: table.integer("minus", 0..=256)?.unwrap_or(0),
        power: table.integer("power", 0..=3)?.unwrap_or(1) as u32,
    })
}

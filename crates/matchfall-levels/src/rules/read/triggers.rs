//! Reads the triggers of a thing.

use matchfall::text::ReadError;

use crate::rules::read::blasts::read_blast;
use crate::rules::read::board::direction_words;
use crate::rules::read::names::{read_item, read_set};
use crate::rules::read::required;
use crate::rules::thing::{Slot, Thing};
use crate::rules::trigger::{Action, Targets, Trigger, When};
use crate::syntax::node::Node;
use crate::syntax::table::{KeyTable, read_choice};

const COMMON_KEYS: [&str; 4] = ["when", "do", "every", "unless_hit"];

/// Each action, with the other keys that it takes.
const ACTIONS: [(&str, &[&str]); 6] = [
    ("spread", &["count", "avoids"]),
    ("become", &["thing"]),
    ("spawn", &["thing", "count", "where", "avoids"]),
    ("move", &["direction"]),
    ("blast", &["blast"]),
    ("lose", &[]),
];

pub fn read(node: &Node, owner: &Thing, things: &[Thing]) -> Result<Trigger, ReadError> {
    if !node.is_table() {
        return Err(node.expected("a trigger such as `{ when = \"move\", do = \"spread\" }`"));
    }
    let action_node = required(&KeyTable::unchecked(node), node, "do", "a trigger")?;
    let (verb, own_keys) = read_choice(action_node, "do", &ACTIONS.map(|action| (action.0, action)))?;
    let table = KeyTable::of(node, &[&COMMON_KEYS, own_keys].concat())?;
    let times =
        [("hit", When::Hit), ("removed", When::Removed), ("match", When::Match), ("move", When::Move)];
    let when = read_choice(required(&table, node, "when", "a trigger")?, "when", &times)?;
    if let Some(extra) = table.get("every").or(table.get("unless_hit")).filter(|_| when != When::Move) {
        return Err(extra.error("only a trigger with `when = \"move\"` has this key".into()));
    }
    let refuse =
        |reason: &str| Err(action_node.error(format!("`{}` cannot {verb}, since {reason}", owner.name)));
    let item = || read_item(required(&table, node, "thing", "this trigger")?, things);
    let targets = Targets {
        count: table.integer("count", 1..=255)?.unwrap_or(1) as u8,
        is_anywhere: table.choice("where", &[("beside", false), ("anywhere", true)])?.unwrap_or(false),
        avoids: read_set(table.get("avoids"), things)?,
    };
    let action = match verb {
        "spread" | "move" if owner.is_large() => return refuse("it has several cells"),
        "spread" if owner.slot == Slot::Floor && when == When::Match => {
            KeyTable::new(node, &COMMON_KEYS, |_| Some("such a floor spreads to the whole match"))?;
            Action::Flood
        }
        "spread" => Action::Spread(targets),
        "become" => Action::Become(item()?),
        "spawn" => Action::Spawn(item()?, targets),
        "move" if owner.slot != Slot::Piece || !owner.blocks => return refuse("it is not a solid piece"),
        "move" if !matches!(when, When::Move | When::Hit) => {
            return refuse("it is no longer on the board then");
        }
        "move" => Action::Move(table.choice("direction", &direction_words("random"))?.flatten()),
        "blast" => match read_blast(required(&table, node, "blast", "this trigger")?)? {
            blast if blast.is_repeated => {
                return Err(action_node.error("a trigger cannot blast `twice`".into()));
            }
            blast => Action::Blast(blast),
        },
        _ => Action::Lose,
    };
    Ok(Trigger {
        when,
        action,
        every: table.integer("every", 1..=10_000)?.unwrap_or(1) as u32,
        unless_hit: table.boolean("unless_hit")?.unwrap_or(false),
    })
}

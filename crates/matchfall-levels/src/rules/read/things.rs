//! Reads the tables `pieces`, `floors` and `covers`.

use matchfall::internal::quote;
use matchfall::text::ReadError;

use crate::model::colour::Colour;
use crate::model::layer::{BOARD, JELLY, LOCKS, POWER};
use crate::model::name::Name;
use crate::model::place::MAX_SIDE;
use crate::rules::read::names::{TILE, read_name, read_set};
use crate::rules::read::{GOAL_KEYS, LEVEL_KEYS, MAX_POINTS, RULE_KEYS, blasts, read_list, triggers};
use crate::rules::thing::{Damage, MAX_THINGS, Points, Slot, Thing, ThingSet};
use crate::syntax::node::{Node, NodeValue};
use crate::syntax::table::{KeyTable, read_choice, read_integer};

const MAX_HITS: usize = 16;

const COMMON_KEYS: [&str; 11] = [
    "signs",
    "sign",
    "family",
    "size",
    "fill",
    "damaged_by",
    "only",
    "under",
    "countdown",
    "points",
    "triggers",
];
const PIECE_KEYS: [&str; 7] = ["matches", "falls", "swaps", "blocks", "exits", "blast", "tap"];

/// Reads all the things, sorted by name.
pub fn read_things(root: &KeyTable) -> Result<Vec<Thing>, ReadError> {
    let mut entries = Vec::new();
    for (key, slot) in [("pieces", Slot::Piece), ("floors", Slot::Floor), ("covers", Slot::Cover)] {
        let Some(node) = root.get(key) else { continue };
        if !node.is_table() {
            return Err(node.expected(&format!("a table for each thing, as in `[{key}.crate]`")));
        }
        // The value `false` removes a thing of the rules that are extended.
        let kept = node.entries().iter().filter(|[_, body]| !matches!(body.value, NodeValue::Boolean(false)));
        entries.extend(kept.map(|[key, body]| (slot, key, body)));
    }
    if let Some((_, key, _)) = entries.get(MAX_THINGS) {
        return Err(key.error(format!("the rules are past the limit of {MAX_THINGS} things")));
    }
    // The inherited things come first, so that a clash is reported at the thing that the file adds.
    entries.sort_by_key(|(_, key, _)| key.offset());
    let mut read: Vec<(Thing, KeyTable)> = Vec::new();
    for (slot, key, body) in entries {
        let (thing, table) = read_thing(slot, key, body)?;
        for (other, _) in &read {
            check_distinct(&thing, other, key, &table)?;
        }
        read.push((thing, table));
    }
    read.sort_by_key(|(thing, _)| thing.name);

    // These keys name other things, so they are read when all the names are known.
    let (mut things, tables): (Vec<_>, Vec<_>) = read.into_iter().unzip();
    for (id, table) in tables.iter().enumerate() {
        things[id].under = read_set(table.get("under"), &things)?;
        if let Some(node) = table.get("under").filter(|_| things[id].under.contains(id)) {
            return Err(node.error(format!("`{}` cannot lie under itself", things[id].name)));
        }
        things[id].triggers =
            read_list(table, "triggers", |node| triggers::read(node, &things[id], &things))?;
    }
    Ok(things)
}

fn read_thing<'n, 'a>(
    slot: Slot,
    key: &Node,
    body: &'n Node<'a>,
) -> Result<(Thing, KeyTable<'n, 'a>), ReadError> {
    let name = read_thing_name(key)?;
    let own_keys: &[&str] = match slot {
        Slot::Piece => &PIECE_KEYS,
        Slot::Floor => &["layer"],
        Slot::Cover => &["layer", "matches"],
    };
    let table = KeyTable::new(body, &[&COMMON_KEYS, own_keys].concat(), |key| match key {
        _ if PIECE_KEYS.contains(&key) => Some("only a piece has it"),
        "hits" | "hit_points" | "hp" | "layers" => {
            Some("give one sign for each hit point, as in `signs = \"123\"`")
        }
        "colour" | "color" => Some("`fill` is the colour to draw, and `only` is the colour that damages it"),
        _ if LEVEL_KEYS.contains(&key) => Some("a key of the level goes above the first `[table]`"),
        _ if RULE_KEYS.contains(&key) => Some("it goes above the first `[table]`"),
        _ => None,
    })?;
    let blast = table.get("blast").map(blasts::read_blast).transpose()?;
    let matches = table.boolean("matches")?.unwrap_or(slot == Slot::Cover);
    let has_colour = slot == Slot::Piece && matches;
    let is_tile_like = has_colour || blast.is_some();
    let exits = table.boolean("exits")?.unwrap_or(false);
    let falls = table.boolean("falls")?.unwrap_or(is_tile_like || exits);
    let layer = match slot {
        Slot::Piece if has_colour => POWER,
        Slot::Piece => BOARD,
        _ => read_layer(table.get("layer").unwrap_or(key))?,
    };
    let signs = table.get("signs").or(table.get("sign"));
    let signs = signs
        .ok_or_else(|| key.error(format!("`{name}` needs `signs`, with one sign for each hit point")))?;
    let default_damage = match slot {
        Slot::Piece if is_tile_like || exits => Damage::default(),
        Slot::Piece => Damage { beside: true, blast: true, ..Damage::default() },
        Slot::Floor => Damage { clear: true, ..Damage::default() },
        Slot::Cover => Damage { by_match: matches, beside: !matches, blast: true, ..Damage::default() },
    };
    let thing = Thing {
        name,
        family: table.get("family").map(read_thing_name).transpose()?,
        slot,
        layer,
        signs: read_signs(signs, layer)?,
        size: table.get("size").map_or(Ok([1, 1]), read_size)?,
        fill: table.get("fill").map(read_fill).transpose()?,
        damage: table.get("damaged_by").map_or(Ok(default_damage), |node| read_damage(node, slot))?,
        only: table.get("only").map(read_colour).transpose()?,
        under: ThingSet::default(),
        is_countdown: table.boolean("countdown")?.unwrap_or(false),
        matches,
        falls,
        swaps: table.boolean("swaps")?.unwrap_or(falls),
        blocks: table.boolean("blocks")?.unwrap_or(true),
        exits,
        blast,
        taps: table.boolean("tap")?.unwrap_or(false),
        points: table.get("points").map_or(Ok(Points::default()), read_points)?,
        triggers: Vec::new(),
    };
    check_properties(&thing, &table, key)?;
    Ok((thing, table))
}

/// Refuses the properties that contradict each other.
fn check_properties(thing: &Thing, table: &KeyTable, name_node: &Node) -> Result<(), ReadError> {
    let is_mobile = thing.falls || thing.swaps || thing.exits || thing.is_tile_like();
    let has = |key| table.get(key).is_some();
    let like_a_tile = "matches and blasts always clear a piece that has `matches` or `blast`";
    let conflicts = [
        ("damaged_by", thing.is_tile_like() && has("damaged_by"), like_a_tile),
        ("only", thing.is_tile_like() && has("only"), like_a_tile),
        ("under", thing.is_tile_like() && has("under"), like_a_tile),
        (
            "size",
            thing.is_large() && is_mobile,
            "a piece of several cells cannot fall, swap, exit, match or blast",
        ),
        (
            "blocks",
            !thing.blocks && is_mobile,
            "pieces can fall only through a piece that never moves or matches",
        ),
        ("blast", thing.is_special() && thing.max_hits() > 1, "a piece with a blast has only one sign"),
        ("tap", thing.taps && !thing.is_special(), "only a piece with a `blast` can be tapped"),
        (
            "damaged_by",
            thing.damage.reveal && !has("under"),
            "\"reveal\" needs `under`, which names what hides it",
        ),
    ];
    match conflicts.into_iter().find(|&(_, is_wrong, _)| is_wrong) {
        Some((key, _, reason)) => {
            Err(table.get(key).unwrap_or(name_node).error(format!("in `{}`, {reason}", thing.name)))
        }
        None => Ok(()),
    }
}

/// Refuses two things that a level or a rule could not tell apart.
fn check_distinct(thing: &Thing, other: &Thing, key: &Node, table: &KeyTable) -> Result<(), ReadError> {
    let name = other.name;
    if thing.name == name {
        return Err(key.error(format!("the rules already have a thing with the name `{name}`")));
    }
    if thing.layer == other.layer && thing.slot != other.slot {
        return Err(key.error(format!("a floor and a cover cannot share the layer `{}`", thing.layer)));
    }
    // A special with no colour shows its sign in both `board` and `power`.
    let share_a_layer = thing.layer == other.layer || thing.is_tile_like() && other.is_tile_like();
    match thing.signs.chars().find(|&sign| share_a_layer && other.signs.contains(sign)) {
        Some(sign) => {
            let node = table.get("signs").or(table.get("sign")).unwrap_or(key);
            let table_key = match other.slot {
                Slot::Piece => "pieces",
                Slot::Floor => "floors",
                Slot::Cover => "covers",
            };
            Err(node.error(format!(
                "`{}` and `{name}` both have the sign `{sign}`; choose another sign, or remove `{name}` with \
                 `{table_key}.{name} = false`",
                thing.name
            )))
        }
        None => Ok(()),
    }
}

fn read_thing_name(node: &Node) -> Result<Name, ReadError> {
    let name = read_name(node)?;
    if name != JELLY && GOAL_KEYS.contains(&name.as_str()) || [TILE, "tiles"].contains(&name.as_str()) {
        return Err(node.error(format!("`{name}` already has a meaning in goals, so choose another name")));
    }
    Ok(name)
}

fn read_layer(node: &Node) -> Result<Name, ReadError> {
    let layer = read_name(node)?;
    if ![JELLY, LOCKS].contains(&layer)
        && LEVEL_KEYS.iter().chain(&RULE_KEYS).any(|&key| key == layer.as_str())
    {
        return Err(
            node.error(format!("`{layer}` is a key of the level file, so choose another name for `layer`"))
        );
    }
    Ok(layer)
}

/// Whether a character can stand for a thing or a spawner. The others separate rows, end a string or mean "nothing".
pub fn is_sign(sign: char) -> bool {
    sign.is_ascii_graphic() && !"./\\\"'_?0".contains(sign)
}

fn read_signs(node: &Node, layer: Name) -> Result<String, ReadError> {
    let text_of = |item: &Node| match &item.value {
        NodeValue::String(text) => Ok(text.clone()),
        NodeValue::Integer(digits) => Ok(digits.to_string()),
        _ => Err(item.expected("a string with one sign for each hit point")),
    };
    let signs: String = node.items().iter().map(text_of).collect::<Result<_, _>>()?;
    if !(1..=MAX_HITS).contains(&signs.chars().count()) {
        return Err(node.expected(&format!("1 to {MAX_HITS} signs, one for each hit point")));
    }
    for (index, sign) in signs.char_indices() {
        let problem = if !is_sign(sign) {
            "cannot be a sign; use an ASCII letter, digit or symbol, but none of . / \\ \" ' _ ? 0"
        } else if layer == BOARD && Colour::extended().any(|colour| colour.letter() == sign) {
            "is the letter of a colour, as A to L are; use a small letter or a later capital"
        } else if signs[..index].contains(sign) {
            "appears twice, and each hit point needs a sign of its own"
        } else {
            continue;
        };
        return Err(node.error(format!("{} {problem}", quote(&sign.to_string()))));
    }
    Ok(signs)
}

fn read_size(node: &Node) -> Result<[u8; 2], ReadError> {
    let [rows, columns] = node.items() else { return Err(node.expected("`[rows, columns]` for `size`")) };
    let side = |node| read_integer(node, "size", 1..=MAX_SIDE as u64).map(|side| side as u8);
    Ok([side(rows)?, side(columns)?])
}

fn read_fill(node: &Node) -> Result<[u8; 3], ReadError> {
    let digits = node.as_str().trim().trim_start_matches('#');
    match u32::from_str_radix(digits, 16).map(u32::to_be_bytes) {
        Ok([_, red, green, blue]) if digits.len() == 6 => Ok([red, green, blue]),
        _ => Err(node.expected("a colour such as \"#b5773a\" for `fill`")),
    }
}

fn read_colour(node: &Node) -> Result<Colour, ReadError> {
    Colour::from_word(node.as_str().trim()).ok_or_else(|| node.expected("a colour from A to L for `only`"))
}

fn read_damage(node: &Node, slot: Slot) -> Result<Damage, ReadError> {
    type Field = fn(&mut Damage) -> &mut bool;
    let words: [(&str, Field); 5] = [
        ("beside", |damage| &mut damage.beside),
        ("blast", |damage| &mut damage.blast),
        ("reveal", |damage| &mut damage.reveal),
        ("match", |damage| &mut damage.by_match),
        ("clear", |damage| &mut damage.clear),
    ];
    // No tile can match on the cell of another piece, and no tile is cleared under a cover.
    let count = match slot {
        Slot::Piece => 3,
        Slot::Cover => 4,
        Slot::Floor => 5,
    };
    let mut damage = Damage::default();
    for item in node.items() {
        *read_choice(item, "damaged_by", &words[..count])?(&mut damage) = true;
    }
    Ok(damage)
}

fn read_points(node: &Node) -> Result<Points, ReadError> {
    if !node.is_table() {
        return Ok(Points { removed: read_integer(node, "points", 0..=MAX_POINTS)?, ..Points::default() });
    }
    let table = KeyTable::of(node, &["made", "hit", "removed"])?;
    let points = |key| table.integer(key, 0..=MAX_POINTS).map(Option::unwrap_or_default);
    Ok(Points { made: points("made")?, hit: points("hit")?, removed: points("removed")? })
}

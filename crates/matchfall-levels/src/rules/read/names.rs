//! Reads the values that name things.

use matchfall::internal::quote;
use matchfall::text::ReadError;

use crate::model::colour::Colour;
use crate::model::name::Name;
use crate::rules::thing::{Item, Thing, ThingId, ThingSet};
use crate::syntax::node::{Node, NodeValue};
use crate::syntax::table::suggest_key;

/// The word for a plain tile.
pub const TILE: &str = "tile";

/// Reads a new name. One letter could be taken for a colour, so a name needs two.
pub fn read_name(node: &Node) -> Result<Name, ReadError> {
    Name::new(node.as_str()).filter(|name| name.as_str().len() > 1).ok_or_else(|| {
        let most = Name::MAX_LENGTH;
        node.expected(&format!(
            "a name of 2 to {most} letters, digits, `-` and `_`, which starts with a letter"
        ))
    })
}

/// The message for a word that is not the name or family of any thing.
pub fn unknown_thing(word: &str, things: &[Thing]) -> String {
    let families = things.iter().filter_map(|thing| thing.family.as_ref());
    let mut names = Vec::from_iter(things.iter().map(|thing| &thing.name).chain(families).map(Name::as_str));
    names.sort_unstable();
    names.dedup();
    let advice = if names.is_empty() { "they define none".into() } else { suggest_key(word, &names) };
    format!("the rules have no piece, floor or cover {}; {advice}", quote(word))
}

fn text_of<'n>(node: &'n Node) -> Result<&'n str, ReadError> {
    match &node.value {
        NodeValue::String(text) => Ok(text.trim()),
        _ => Err(node.expected("the name of a piece, floor or cover")),
    }
}

/// Reads one name or family.
pub fn read_called(node: &Node, things: &[Thing]) -> Result<ThingSet, ReadError> {
    let word = text_of(node)?;
    let is_called = |&id: &ThingId| Name::new(word).is_some_and(|name| things[id].is_called(name));
    let set: ThingSet = (0..things.len()).filter(is_called).collect();
    if set.is_empty() { Err(node.error(unknown_thing(word, things))) } else { Ok(set) }
}

/// Reads a name or family, or a list of them.
pub fn read_set(node: Option<&Node>, things: &[Thing]) -> Result<ThingSet, ReadError> {
    let items = node.map(Node::items).unwrap_or_default();
    items.iter().try_fold(ThingSet::default(), |set, item| Ok(set.union(read_called(item, things)?)))
}

/// Reads something to put on the board, such as `tile`, `A`, `crate`, `crate 2` or `A wrapped`.
pub fn read_item(node: &Node, things: &[Thing]) -> Result<Item, ReadError> {
    let text = text_of(node)?;
    let mut words = text.split_whitespace().peekable();
    let colour_of = |word: &str| word.parse().ok().and_then(Colour::from_extended_letter);
    let colour = words.next_if(|word| colour_of(word).is_some()).and_then(colour_of);
    let word = words.next().unwrap_or(if colour.is_some() { TILE } else { "" });
    let mut item = Item { thing: None, colour, hits: 1 };
    if !word.eq_ignore_ascii_case(TILE) {
        let id = things.iter().position(|thing| Some(thing.name) == Name::new(word)).ok_or_else(|| {
            let family =
                things.iter().find(|thing| thing.family.is_some() && thing.family == Name::new(word));
            node.error(family.map_or_else(
                || unknown_thing(word, things),
                |member| {
                    format!(
                        "{} is a family, so name one of its things, such as `{}`",
                        quote(word),
                        member.name
                    )
                },
            ))
        })?;
        let thing = &things[id];
        let name = thing.name;
        if thing.is_large() {
            return Err(node.error(format!("`{name}` has several cells, so it can only be drawn in a level")));
        }
        if colour.is_some() && !thing.has_colour() {
            return Err(
                node.error(format!("`{name}` has no colour, since it is not a piece with `matches = true`"))
            );
        }
        let most = thing.max_hits();
        let hits = words.next().map_or(Some(most), |hits| hits.parse().ok());
        item.thing = Some(id);
        item.hits = hits.filter(|hits| (1..=most).contains(hits)).ok_or_else(|| {
            node.error(format!("found {}, expected 1 to {most} hit points after `{name}`", quote(text)))
        })?;
    }
    match words.next() {
        Some(_) => {
            Err(node
                .error(format!("found {}, expected one thing, as in `crate 2` or `A wrapped`", quote(text))))
        }
        None => Ok(item),
    }
}

//! Finds the keys of a file that the map neither reads nor ignores.

use std::collections::BTreeSet;

use crate::data::{Data, Node};
use crate::mapped::path::{Usage, Use};

/// Adds the path of each such key that has a value. The path starts at the level, if the key is inside one.
pub fn collect(
    node: &Node,
    path: &str,
    usage: &Usage,
    is_level: &dyn Fn(&Node) -> bool,
    unread: &mut BTreeSet<String>,
) {
    let path = if is_level(node) { "" } else { path };
    let join = |segment: &str| if path.is_empty() { segment.to_owned() } else { format!("{path}.{segment}") };
    match (&**node, usage.of(node)) {
        (_, Some(Use::Read)) => {}
        (data, _) if data.is_empty() => {}
        (Data::List(items), Some(Use::Entered)) => {
            // A list of plain values, such as `[x, y, id]`, has no names that could show what a map leaves out.
            let path = join("*");
            for item in items.iter().filter(|item| matches!(***item, Data::List(_) | Data::Table(_))) {
                collect(item, &path, usage, is_level, unread);
            }
        }
        (Data::Table(entries), Some(Use::Entered)) => {
            for (key, value) in entries {
                collect(value, &join(key), usage, is_level, unread);
            }
        }
        _ => {
            unread.insert(path.to_owned());
        }
    }
}

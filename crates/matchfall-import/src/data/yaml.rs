//! Parses YAML, including the assets that Unity writes.

use std::collections::HashMap;
use std::rc::Rc;

use matchfall::internal::{error_at, terminal_safe};
use matchfall::text::ReadError;
use saphyr_parser::{Event, Marker, Parser, ScalarStyle};

use crate::data::tree_builder::{Subtree, TreeBuilder};
use crate::data::{Data, Node};

pub fn parse(text: &str) -> Result<Node, ReadError> {
    let error = |marker: &Marker, message: &str| {
        let offset = text.char_indices().nth(marker.index()).map_or(text.len(), |(offset, _)| offset);
        error_at(text, offset, format!("cannot read the YAML: {}", terminal_safe(message)))
    };
    let mut builder = TreeBuilder::default();
    let mut anchors = HashMap::<usize, Subtree>::new();
    let mut open_anchors = Vec::new();
    // Unity declares its tag once for all the documents of a file.
    for result in Parser::new_from_str(text).keep_tags(true) {
        let (event, span) = result.map_err(|found| error(found.marker(), found.info()))?;
        let fail = |message: String| error(&span.start, &message);
        let (anchor, subtree) = match event {
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                open_anchors.push(anchor);
                builder.open().map_err(fail)?;
                continue;
            }
            Event::SequenceEnd | Event::MappingEnd => {
                (open_anchors.pop().unwrap_or(0), builder.close(event == Event::MappingEnd))
            }
            Event::Scalar(value, ScalarStyle::Plain, anchor, _) if matches!(&*value, "" | "~" | "null") => {
                (anchor, Subtree::leaf(Rc::new(Data::Null)))
            }
            Event::Scalar(value, _, anchor, _) => (anchor, Subtree::leaf(Data::text(value))),
            Event::Alias(anchor) => (
                0,
                anchors
                    .get(&anchor)
                    .cloned()
                    .ok_or_else(|| fail("an alias is inside its own anchor".into()))?,
            ),
            _ => continue,
        };
        if anchor != 0 {
            anchors.insert(anchor, subtree.clone());
        }
        builder.add(subtree).map_err(fail)?;
    }
    Ok(builder.finish())
}

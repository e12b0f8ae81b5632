//! Parses XML. An element becomes a table of its attributes and children, or its text if it has neither. The root
//! element is the top of the tree.

use std::error::Error;

use matchfall::internal::{error_at, quote, terminal_safe};
use matchfall::text::ReadError;
use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::Event;
use quick_xml::{Reader, XmlVersion};

use crate::data::tree_builder::{Subtree, TreeBuilder};
use crate::data::{Data, Node};

/// The key of the text of an element that also has attributes or children.
const TEXT_KEY: &str = "text";

pub fn parse(text: &str) -> Result<Node, ReadError> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    read(&mut reader).map_err(|error| {
        let offset =
            if error.is::<quick_xml::Error>() { reader.error_position() } else { reader.buffer_position() };
        let offset = (0..=offset as usize).rfind(|&offset| text.is_char_boundary(offset)).unwrap_or(0);
        error_at(text, offset, format!("cannot read the XML: {}", terminal_safe(&error.to_string())))
    })
}

fn read(reader: &mut Reader<&[u8]>) -> Result<Node, Box<dyn Error>> {
    let mut builder = TreeBuilder::default();
    // The text of each element that has not ended yet.
    let mut texts: Vec<String> = Vec::new();
    loop {
        let text = match reader.read_event()? {
            Event::Start(element) => {
                if !texts.is_empty() {
                    builder.add_text(element.local_name().as_ref())?;
                }
                builder.open()?;
                texts.push(String::new());
                for attribute in element.attributes() {
                    let attribute = attribute?;
                    if attribute.key.as_namespace_binding().is_none() {
                        builder.add_text(attribute.key.local_name().as_ref())?;
                        builder.add_text(&attribute.normalized_value(XmlVersion::Implicit1_0)?)?;
                    }
                }
                continue;
            }
            Event::End(_) => {
                close(&mut builder, texts.pop().unwrap_or_default().trim())?;
                continue;
            }
            Event::Text(text) => text.xml10_content().into_owned(),
            Event::CData(text) => text.xml10_content().into_owned(),
            Event::GeneralRef(name) => match name.resolve_char_ref()? {
                Some(character) => character.into(),
                None => resolve_predefined_entity(&name)
                    .ok_or(format!("found the unknown entity {}", quote(&name)))?
                    .into(),
            },
            Event::Eof if texts.is_empty() => return Ok(builder.finish()),
            Event::Eof => return Err("the file ends inside an element".into()),
            _ => continue,
        };
        if let Some(open) = texts.last_mut() {
            *open += &text;
        }
    }
}

fn close(builder: &mut TreeBuilder, text: &str) -> Result<(), String> {
    if !text.is_empty() {
        builder.add_text(TEXT_KEY)?;
        builder.add_text(text)?;
    }
    let subtree = builder.close(true);
    let is_only_text =
        matches!(&*subtree.node, Data::Table(entries) if entries.len() == usize::from(!text.is_empty()));
    builder.add(if is_only_text { Subtree::leaf(Data::text(text)) } else { subtree })
}

//! Parses JSON, which may have comments and trailing commas.

use std::rc::Rc;

use jsonc_parser::ast::Value;
use jsonc_parser::common::Ranged;
use jsonc_parser::{CollectOptions, ParseOptions, parse_to_ast};
use matchfall::internal::{error_at, terminal_safe};
use matchfall::text::ReadError;

use crate::data::tree_builder::{Subtree, TreeBuilder};
use crate::data::{Data, Node};

pub fn parse(text: &str) -> Result<Node, ReadError> {
    // A missing comma could hide a missing cell.
    let options = ParseOptions { allow_missing_commas: false, ..ParseOptions::default() };
    let parsed = parse_to_ast(text, &CollectOptions::default(), &options).map_err(|error| {
        error_at(
            text,
            error.range().start,
            format!("cannot read the JSON: {}", terminal_safe(&error.kind().to_string())),
        )
    })?;
    let mut builder = TreeBuilder::default();
    if let Some(value) = &parsed.value {
        add(&mut builder, value).map_err(|message| error_at(text, value.start(), message))?;
    }
    Ok(builder.finish())
}

fn add(builder: &mut TreeBuilder, value: &Value) -> Result<(), String> {
    match value {
        Value::StringLit(string) => return builder.add_text(&string.value),
        Value::NumberLit(number) => return builder.add_text(number.value),
        Value::BooleanLit(boolean) => return builder.add_text(&boolean.value.to_string()),
        Value::NullKeyword(_) => return builder.add(Subtree::leaf(Rc::new(Data::Null))),
        Value::Array(array) => {
            builder.open()?;
            array.elements.iter().try_for_each(|element| add(builder, element))?;
        }
        Value::Object(object) => {
            builder.open()?;
            for property in &object.properties {
                builder.add_text(property.name.as_str())?;
                add(builder, &property.value)?;
            }
        }
    }
    let subtree = builder.close(matches!(value, Value::Object(_)));
    builder.add(subtree)
}

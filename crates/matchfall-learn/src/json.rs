//! Writes values as compact JSON, which is the form in which arguments and answers are compared.

use serde::Serialize;
use serde_json::value::RawValue;

pub fn to_raw_json(value: &impl Serialize) -> Box<RawValue> {
    serde_json::value::to_raw_value(value).expect("numbers, strings and lists can be written as JSON")
}

pub fn to_json(value: &impl Serialize) -> String {
    to_raw_json(value).to_string()
}

//! Converts values between JavaScript and Rust. Arguments are checked here, because wasm-bindgen's own conversions
//! silently turn a value of the wrong type into 0 or into garbage.

use std::fmt::Display;

use js_sys::{Array, JSON, Map, Object, Reflect, Set};
use matchfall::Budget;
use matchfall::internal::quote;
use matchfall_api::SearchLimits;
use serde::Serialize;
use wasm_bindgen::prelude::*;

pub type Result<T> = std::result::Result<T, JsError>;

/// In MiB. These are lower than the program's limits, because a web page has less memory.
const DEFAULT_MEMORY: f64 = 256.0;
const MAX_MEMORY: f64 = 1024.0;

pub fn error(message: impl Display) -> JsError {
    JsError::new(&message.to_string())
}

/// The error for a value of the wrong type or range.
fn expected(value: &JsValue, what: &str) -> JsError {
    let found =
        value.as_string().map(|text| quote(&text)).or(value.as_f64().map(|number| number.to_string()));
    let kind = || match value {
        _ if value.is_null() => "null".into(),
        _ if value.is_instance_of::<Map>() || value.is_instance_of::<Set>() => "a Map or a Set".into(),
        _ => value.js_typeof().as_string().unwrap_or_default(),
    };
    error(format!("found {}, expected {what}", found.unwrap_or_else(kind)))
}

/// `what` names the argument in an error.
pub fn text(value: &JsValue, what: &str) -> Result<String> {
    value.as_string().ok_or_else(|| expected(value, &format!("{what} as a string")))
}

/// An object as JSON.
pub fn json(value: &JsValue, what: &str) -> Result<String> {
    check_json_safe(value, 0)?;
    let json = JSON::stringify(value).ok().and_then(|text| text.as_string());
    json.filter(|_| value.is_object()).ok_or_else(|| expected(value, what))
}

/// Refuses the values that `JSON.stringify` would silently turn into null or into an empty object.
fn check_json_safe(value: &JsValue, depth: usize) -> Result<()> {
    const MAX_DEPTH: usize = 8;
    let is_unsupported = value.as_f64().is_some_and(|number| !number.is_finite())
        || value.is_bigint()
        || value.is_instance_of::<Map>()
        || value.is_instance_of::<Set>();
    if is_unsupported || depth > MAX_DEPTH {
        return Err(expected(value, "a finite number, a string, an array or a plain object"));
    }
    let inner = value.dyn_ref::<Object>().map(Object::values);
    inner.iter().flat_map(Array::iter).try_for_each(|inner| check_json_safe(&inner, depth + 1))
}

/// A grid as JSON with one row per line, so that an error's line gives its row. A row may be a typed array.
pub fn rows(rows: &Array) -> Result<String> {
    let line = |row: JsValue| {
        let row = if row.is_object() { Array::from(&row).into() } else { row };
        check_json_safe(&row, 0)?;
        JSON::stringify(&row).ok().and_then(|text| text.as_string()).ok_or_else(|| expected(&row, "a row"))
    };
    Ok(format!("[{}]", rows.iter().map(line).collect::<Result<Vec<_>>>()?.join(",\n")))
}

/// A seed that is left out is 0.
pub fn seed(value: &JsValue) -> Result<u64> {
    const MAX_SAFE: f64 = ((1_u64 << 53) - 1) as f64;
    let seed = match value.as_f64() {
        Some(number) => {
            ((0.0..=MAX_SAFE).contains(&number) && number.fract() == 0.0).then_some(number as u64)
        }
        None if value.is_undefined() => Some(0),
        None => u64::try_from(value.clone()).ok().filter(|_| value.is_bigint()),
    };
    seed.ok_or_else(|| {
        expected(value, "a seed: a whole number from 0, and a bigint below 2^64 if it is past 2^53")
    })
}

/// An object of options. It has been checked for unknown keys.
pub struct Options(JsValue);

impl Options {
    pub fn new(value: &JsValue, names: &[&str]) -> Result<Self> {
        if !value.is_undefined() && (!value.is_object() || value.is_array() || value.is_instance_of::<Map>())
        {
            return Err(expected(value, "an object of options"));
        }
        let keys = value.dyn_ref::<Object>().map(Object::keys);
        let is_known = |key: &JsValue| key.as_string().is_some_and(|key| names.contains(&&*key));
        match keys.iter().flat_map(Array::iter).find(|key| !is_known(key)) {
            Some(key) => Err(expected(&key, &format!("one of the options {}", names.join(", ")))),
            None => Ok(Self(value.clone())),
        }
    }

    pub fn get(&self, name: &str) -> JsValue {
        Reflect::get(&self.0, &name.into()).unwrap_or_default()
    }

    /// `None` if the option is undefined or null.
    fn number(&self, name: &str, what: &str, is_valid: impl Fn(&f64) -> bool) -> Result<Option<f64>> {
        let value = Some(self.get(name)).filter(|value| !value.is_null() && !value.is_undefined());
        let number = |value: JsValue| {
            value.as_f64().filter(&is_valid).ok_or_else(|| expected(&value, &format!("{name} as {what}")))
        };
        value.map(number).transpose()
    }

    pub fn integer(&self, name: &str, min: u32) -> Result<Option<u32>> {
        let is_valid =
            |number: &f64| (min.into()..=u32::MAX.into()).contains(number) && number.fract() == 0.0;
        Ok(self
            .number(name, &format!("a whole number from {min} to {}", u32::MAX), is_valid)?
            .map(|number| number as u32))
    }
}

pub fn parse_json(json: &str) -> JsValue {
    JSON::parse(json).unwrap_throw()
}

/// A Rust value as the plain JavaScript value that its JSON describes.
pub fn to_js(value: &impl Serialize) -> JsValue {
    parse_json(&serde_json::to_string(value).unwrap_throw())
}

/// A budget from an object of `Limits`. Its time starts now.
pub fn budget(limits: &JsValue, default_seconds: f64) -> Result<Budget<'static>> {
    let limits = Options::new(limits, &["timeLimit", "memoryLimit"])?;
    let seconds = limits.number("timeLimit", "0 seconds or more", |&seconds| seconds >= 0.0)?;
    let memory = limits.number("memoryLimit", &format!("0 to {MAX_MEMORY} MiB"), |memory| {
        (0.0..=MAX_MEMORY).contains(memory)
    })?;
    let bytes = (memory.unwrap_or(DEFAULT_MEMORY) * f64::from(1 << 20)) as usize;
    Ok(SearchLimits::from_seconds(Some(seconds.unwrap_or(default_seconds)), bytes).budget())
}

//! JavaScript's values, checked. The generated glue would turn a wrong one into 0 or into nonsense.

use std::fmt::Display;
use std::ops::ControlFlow;

use js_sys::{Array, Date, JSON};
use matchfall::Budget;
use matchfall::internal::quote;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

pub type Result<T> = std::result::Result<T, JsError>;

/// In MiB. A page has less to spare than a program.
const DEFAULT_MEMORY: f64 = 256.0;
const MAX_MEMORY: f64 = 1024.0;

pub fn error(message: impl Display) -> JsError {
    JsError::new(&message.to_string())
}

fn expected(value: &JsValue, what: &str) -> JsError {
    let found =
        value.as_string().map(|text| quote(&text)).or(value.as_f64().map(|number| number.to_string()));
    let kind =
        || if value.is_null() { "null".into() } else { value.js_typeof().as_string().unwrap_or_default() };
    error(format!("found {}, expected {what}", found.unwrap_or_else(kind)))
}

pub fn text(value: &JsValue, what: &str) -> Result<String> {
    value.as_string().ok_or_else(|| expected(value, &format!("{what} as a string")))
}

/// A string as it is, and an object as its JSON.
pub fn text_or_json(value: &JsValue, what: &str) -> Result<String> {
    let json = || JSON::stringify(value).ok()?.as_string().filter(|_| value.is_object());
    value.as_string().or_else(json).ok_or_else(|| expected(value, what))
}

/// JSON has no typed arrays, and has null for NaN, which would be an empty cell.
pub fn rows(value: &JsValue) -> Result<JsValue> {
    let row = |row: JsValue| match row.is_object() {
        true => {
            let cells = Array::from(&row);
            let odd = cells.iter().find(|cell| cell.as_f64().is_some_and(|number| !number.is_finite()));
            odd.map_or(Ok(cells.into()), |cell| Err(expected(&cell, "a tile")))
        }
        false => Ok(row),
    };
    match value.dyn_ref::<Array>() {
        Some(rows) => Ok(rows.iter().map(row).collect::<Result<Array>>()?.into()),
        None => Ok(value.clone()),
    }
}

/// It is 0 if it is left out.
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

pub fn options<T: DeserializeOwned>(value: &JsValue) -> Result<T> {
    let json = if value.is_undefined() { "{}".into() } else { text_or_json(value, "an object of options")? };
    let parsed = serde_json::from_str(&json).and_then(serde_json::from_value);
    parsed.map_err(|why| error(format!("the options cannot be read: {why}")))
}

pub fn parsed(json: &str) -> JsValue {
    JSON::parse(json).unwrap_throw()
}

pub fn plain(value: &impl Serialize) -> JsValue {
    parsed(&serde_json::to_string(value).unwrap_throw())
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct Limits {
    time_limit: Option<f64>,
    memory_limit: Option<f64>,
}

/// Its time starts now.
pub fn budget(limits: &JsValue, default_seconds: f64) -> Result<Budget<'static>> {
    let Limits { time_limit, memory_limit } = options(limits)?;
    let (seconds, memory) = (time_limit.unwrap_or(default_seconds), memory_limit.unwrap_or(DEFAULT_MEMORY));
    if seconds < 0.0 || !(0.0..=MAX_MEMORY).contains(&memory) {
        return Err(error(format!(
            "expected a timeLimit of 0 seconds or more, and a memoryLimit of 0 to {MAX_MEMORY} MiB"
        )));
    }
    let end = Date::now() + 1000.0 * seconds;
    let watcher =
        move |_: &_| if Date::now() < end { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
    Ok(Budget::default().with_memory((memory * f64::from(1 << 20)) as usize).with_watcher(watcher))
}

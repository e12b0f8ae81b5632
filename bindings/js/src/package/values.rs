//! JavaScript's values, checked. The generated glue would turn a wrong one into 0 or into nonsense.

use std::fmt::Display;

use js_sys::{Array, JSON, Map, Object, Reflect, Set};
use matchfall::Budget;
use matchfall::internal::quote;
use matchfall_api::SearchLimits;
use serde::Serialize;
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
    let kind = || match value {
        _ if value.is_null() => "null".into(),
        _ if value.is_instance_of::<Map>() || value.is_instance_of::<Set>() => "a Map or a Set".into(),
        _ => value.js_typeof().as_string().unwrap_or_default(),
    };
    error(format!("found {}, expected {what}", found.unwrap_or_else(kind)))
}

pub fn text(value: &JsValue, what: &str) -> Result<String> {
    value.as_string().ok_or_else(|| expected(value, &format!("{what} as a string")))
}

pub fn json(value: &JsValue, what: &str) -> Result<String> {
    check_plain(value, 0)?;
    let json = JSON::stringify(value).ok().and_then(|text| text.as_string());
    json.filter(|_| value.is_object()).ok_or_else(|| expected(value, what))
}

/// Refuses what JSON would quietly turn into null or into an empty object.
fn check_plain(value: &JsValue, depth: usize) -> Result<()> {
    const MAX_DEPTH: usize = 8;
    let is_odd = value.as_f64().is_some_and(|number| !number.is_finite())
        || value.is_bigint()
        || value.is_instance_of::<Map>()
        || value.is_instance_of::<Set>();
    if is_odd || depth > MAX_DEPTH {
        return Err(expected(value, "a finite number, a string, an array or a plain object"));
    }
    let inner = value.dyn_ref::<Object>().map(Object::values);
    inner.iter().flat_map(Array::iter).try_for_each(|inner| check_plain(&inner, depth + 1))
}

/// As JSON with a row to a line. A row may be a typed array, which JSON does not have.
pub fn rows(rows: &Array) -> Result<String> {
    let line = |row: JsValue| {
        let row = if row.is_object() { Array::from(&row).into() } else { row };
        check_plain(&row, 0)?;
        JSON::stringify(&row).ok().and_then(|text| text.as_string()).ok_or_else(|| expected(&row, "a row"))
    };
    Ok(format!("[{}]", rows.iter().map(line).collect::<Result<Vec<_>>>()?.join(",\n")))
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

/// An object whose keys are all known.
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

    /// Null stands for the default too.
    fn number(&self, name: &str, what: &str, is_good: impl Fn(&f64) -> bool) -> Result<Option<f64>> {
        let value = Some(self.get(name)).filter(|value| !value.is_null() && !value.is_undefined());
        let number = |value: JsValue| {
            value.as_f64().filter(&is_good).ok_or_else(|| expected(&value, &format!("{name} as {what}")))
        };
        value.map(number).transpose()
    }

    pub fn whole(&self, name: &str, least: u32) -> Result<Option<u32>> {
        let is_good =
            |number: &f64| (least.into()..=u32::MAX.into()).contains(number) && number.fract() == 0.0;
        Ok(self
            .number(name, &format!("a whole number from {least} to {}", u32::MAX), is_good)?
            .map(|number| number as u32))
    }
}

pub fn parsed(json: &str) -> JsValue {
    JSON::parse(json).unwrap_throw()
}

pub fn plain(value: &impl Serialize) -> JsValue {
    parsed(&serde_json::to_string(value).unwrap_throw())
}

/// Its time starts now.
pub fn budget(limits: &JsValue, default_seconds: f64) -> Result<Budget<'static>> {
    let limits = Options::new(limits, &["timeLimit", "memoryLimit"])?;
    let seconds = limits.number("timeLimit", "0 seconds or more", |&seconds| seconds >= 0.0)?;
    let memory = limits.number("memoryLimit", &format!("0 to {MAX_MEMORY} MiB"), |memory| {
        (0.0..=MAX_MEMORY).contains(memory)
    })?;
    let bytes = (memory.unwrap_or(DEFAULT_MEMORY) * f64::from(1 << 20)) as usize;
    Ok(SearchLimits::from_seconds(Some(seconds.unwrap_or(default_seconds)), bytes).budget())
}

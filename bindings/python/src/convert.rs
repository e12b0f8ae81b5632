//! Converts results and errors for Python.

use std::fmt::Display;

use matchfall::text::Note;
use matchfall_levels::Player;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

pub fn value_error(message: impl Display) -> PyErr {
    PyValueError::new_err(message.to_string())
}

pub fn to_json<T: serde::Serialize>(value: &T) -> String {
    serde_json::to_string(value).expect("every key of a result is a string")
}

pub fn note_messages(notes: &[Note]) -> Vec<String> {
    notes.iter().map(Note::to_string).collect()
}

pub fn player(bot: Option<&str>, skill: Option<f64>) -> PyResult<Player> {
    Player::new(bot.map(str::parse).transpose().map_err(value_error)?, skill).map_err(value_error)
}

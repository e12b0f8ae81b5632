//! A trace with all that the player needs to show it.

use matchfall_learn::python::{Token, tokens};
use matchfall_learn::trace::{Role, Status, Trace};
use serde::Serialize;

#[derive(Serialize)]
pub struct Show<'a> {
    trace: &'a Trace,
    is_wrong: bool,
    code: Vec<Vec<(Token, &'a str)>>,
    /// Each role with its meaning, the weakest first.
    roles: [(Role, &'static str); Role::ALL.len()],
    statuses: [(Status, char, &'static str); Status::ALL.len()],
}

impl<'a> Show<'a> {
    pub fn new(trace: &'a Trace) -> Self {
        Self {
            trace,
            is_wrong: trace.is_wrong(),
            code: code(trace.listing),
            roles: Role::ALL.map(|role| (role, role.meaning())),
            statuses: Status::ALL.map(|status| (status, status.sign(), status.meaning())),
        }
    }
}

pub fn code(listing: &str) -> Vec<Vec<(Token, &str)>> {
    listing.lines().map(tokens).collect()
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a reply has only strings for keys")
}

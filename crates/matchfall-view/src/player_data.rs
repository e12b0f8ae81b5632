//! A trace, with the other data that the page's player needs to show it.

use matchfall_learn::python::{Token, tokens};
use matchfall_learn::trace::{Role, Status, Trace};
use serde::Serialize;

/// Lines of code, each a list of tokens with their text.
pub type Code = Vec<Vec<(Token, String)>>;

#[derive(Serialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub struct PlayerData<'a> {
    trace: &'a Trace,
    /// Whether the algorithm's answer differs from the true answer.
    is_wrong: bool,
    code: Code,
    /// Each role with its description. Where two marks overlap, the later role is drawn on top.
    #[cfg_attr(feature = "unstable-ts", ts(as = "Vec<(Role, String)>"))]
    roles: [(Role, &'static str); Role::ALL.len()],
    /// Each status with its symbol and its description.
    #[cfg_attr(feature = "unstable-ts", ts(as = "Vec<(Status, char, String)>"))]
    statuses: [(Status, char, &'static str); Status::ALL.len()],
}

impl<'a> PlayerData<'a> {
    pub fn new(trace: &'a Trace) -> Self {
        Self {
            trace,
            is_wrong: trace.is_wrong(),
            code: highlight(&trace.listing_lines().join("\n")),
            roles: Role::ALL.map(|role| (role, role.description())),
            statuses: Status::ALL.map(|status| (status, status.sign(), status.description())),
        }
    }
}

/// A listing as lines of tokens, for syntax highlighting.
pub fn highlight(listing: &str) -> Code {
    let split = |line| tokens(line).into_iter().map(|(token, text)| (token, text.to_owned())).collect();
    listing.lines().map(split).collect()
}

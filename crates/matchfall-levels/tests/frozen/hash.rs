//! The hash of a recorded game. It must never change.

use std::collections::BTreeSet;
use std::fmt::Write;

use matchfall_levels::{Event, Game, Layer, Move};

/// The fields that events had in version 1. Later releases may add others.
const EVENT_FIELDS: [&str; 10] =
    ["event", "cells", "number", "colour", "at", "power", "content", "paths", "pieces", "points"];

/// FNV-1a. The standard library's hasher may change between Rust versions.
pub struct Hasher(pub u64);

impl Write for Hasher {
    fn write_str(&mut self, text: &str) -> std::fmt::Result {
        for byte in text.bytes() {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
        Ok(())
    }
}

impl Hasher {
    pub fn new() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }

    pub fn add_state(&mut self, game: &Game, legal: impl IntoIterator<Item = Move>) {
        let board = game.board();
        for layer in [Layer::Board, Layer::Power, Layer::Jelly, Layer::Locks] {
            write!(self, "{};", board.layer(layer).join("/")).unwrap();
        }
        write!(self, "{};{:?};{};", game.score(), game.moves_left(), game.shuffles()).unwrap();
        for (goal, left) in game.goals() {
            write!(self, "{}={left};", goal.key()).unwrap();
        }
        for step in legal {
            write!(self, "{step};").unwrap();
        }
    }

    /// Also notes the event's kind in `features`.
    pub fn add_event(&mut self, event: &Event, features: &mut BTreeSet<String>) {
        let json = serde_json::to_value(event).unwrap();
        for field in EVENT_FIELDS {
            if let Some(value) = json.get(field) {
                write!(self, "{field}={value};").unwrap();
            }
        }
        let [kind, power] = ["event", "power"].map(|field| json[field].as_str().unwrap_or_default());
        features.insert(format!("{kind}{power}"));
    }
}

/// A game's line in the recording.
pub fn ending(game: &Game, hasher: &Hasher) -> String {
    let ending = game.loss().map_or(format!("{:?}", game.status()), |loss| format!("Lost:{loss:?}"));
    format!("{ending} {} {:016x}", game.moves_made(), hasher.0)
}

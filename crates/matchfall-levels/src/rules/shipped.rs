//! The rule sets that ship with the library. Stored games name them, so a released one must never change.

use std::sync::OnceLock;

use crate::rules::rule_set::RuleSet;
use crate::syntax::node::Node;

macro_rules! shipped {
    ($($name:literal),+) => {
        [$(($name, include_str!(concat!("../../rules/", $name, ".toml")))),+]
    };
}

const FILES: [(&str, &str); 8] =
    shipped!["classic", "blast", "vexed", "panel", "samegame", "juicy-match", "candy-match-3", "plain"];

static PARSED: [OnceLock<RuleSet>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];

impl RuleSet {
    /// The names of the shipped rule sets.
    pub fn names() -> impl Iterator<Item = &'static str> {
        FILES.into_iter().map(|(name, _)| name)
    }

    /// The shipped rule set with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        position(name).map(parsed)
    }

    /// The rules file of a shipped rule set. Its first line is a comment that describes the game.
    pub fn text_of(name: &str) -> Option<&'static str> {
        position(name).map(|index| FILES[index].1)
    }

    /// The rules of a version 1 level.
    pub fn classic() -> Self {
        parsed(0)
    }
}

fn position(name: &str) -> Option<usize> {
    RuleSet::names().position(|shipped| shipped.eq_ignore_ascii_case(name.trim()))
}

/// Each shipped file extends `plain`, which has no keys. So it needs no other file.
fn parsed(index: usize) -> RuleSet {
    let (name, text) = FILES[index];
    let read = || Node::parse(text).and_then(|root| RuleSet::shipped(name, &root));
    PARSED[index].get_or_init(|| read().expect("the tests read every shipped rule set")).clone()
}

//! A level: its name, its board, its rules and its goals.

use serde_json::{Map, Value};

use crate::level::cache::Cache;
use crate::level::usage::Usage;
use crate::model::band::Band;
use crate::model::board::Board;
use crate::model::cell::Content;
use crate::model::colour::Colour;
use crate::model::place::Place;
use crate::model::settings::{Refill, Settings, Swaps};
use crate::rules::rule_set::RuleSet;

/// A valid level. Read one from TOML or JSON with [`str::parse`], or make one with [`Level::builder`]. It displays as
/// a level file in TOML, and serialises as a level file in JSON. `docs/reference/level-file.md` describes the format.
///
/// ```
/// use matchfall_levels::{Goal, Level};
///
/// let level: Level = r#"{"board": ["????", "????"], "moves": 5, "goals": {"score": 900}}"#.parse()?;
/// assert!(level.goals().eq([(Goal::Score, 900)]));
/// assert_eq!(level.to_string().parse::<Level>()?, level);
/// # Ok::<(), matchfall_levels::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(crate) name: String,
    pub(crate) board: Board,
    pub(crate) settings: Settings,
    /// The rules, unless the level plays as one of version 1 does. Such a level runs on the classic engine.
    pub(crate) rule_set: Option<RuleSet>,
    pub(crate) portals: Vec<[Place; 2]>,
    pub(crate) stars: Vec<u64>,
    pub(crate) expect: Option<Band>,
    pub(crate) meta: Map<String, Value>,
    pub(crate) cache: Cache,
}

impl Level {
    /// A level with no name. The caller must know that the board and the settings are valid.
    pub(crate) fn unchecked(mut board: Board, settings: Settings, rule_set: Option<RuleSet>) -> Self {
        board.has_rules = rule_set.is_some();
        let (name, cache) = Default::default();
        Self {
            name,
            board,
            settings,
            rule_set,
            portals: Vec::new(),
            stars: Vec::new(),
            expect: None,
            meta: Map::new(),
            cache,
        }
    }

    /// Drops the rules if version 1 can state how the level plays, and adds them if it cannot.
    pub(crate) fn with_simplest_rules(mut self) -> Self {
        self.board.has_rules = false;
        let is_standard = self.rule_set.as_ref().is_none_or(|rules| *rules == RuleSet::classic())
            && self.settings.are_standard()
            && self.portals.is_empty()
            && !self.board.has_other_layers()
            && self.board.cells().all(|(_, cell)| cell.check().is_ok());
        self.rule_set = (!is_standard).then(|| self.rules());
        self.board.has_rules = !is_standard;
        self
    }

    /// The version of the level file that the level needs: 1 if it uses nothing new, and otherwise 2.
    pub fn version(&self) -> u64 {
        let has_new_keys = !self.stars.is_empty() || self.expect.is_some() || !self.meta.is_empty();
        if self.rule_set.is_some() || has_new_keys { 2 } else { 1 }
    }

    /// The level's rules, with the level's own changes to them. A version 1 level has the classic rules.
    pub fn rules(&self) -> RuleSet {
        self.rule_set.clone().unwrap_or_else(RuleSet::classic)
    }

    /// Whether version 1 could not state how the level plays. Stars, `expect` and `meta` do not change how it plays.
    pub fn has_own_rules(&self) -> bool {
        self.rule_set.is_some()
    }

    /// The portals. A piece falls from the first place of each pair to the second.
    pub fn portals(&self) -> &[[Place; 2]] {
        &self.portals
    }

    /// The score that a win needs for each star, from the lowest up.
    pub fn stars(&self) -> &[u64] {
        &self.stars
    }

    /// The win rates that the designer accepts, which `matchfall level test --expect` checks.
    pub fn expect(&self) -> Option<Band> {
        self.expect
    }

    /// The number of stars that a win with this score earns.
    pub(crate) fn stars_for(&self, score: u64) -> usize {
        self.stars.partition_point(|&threshold| threshold <= score)
    }

    /// The level's name, which is empty if the level has none. The name comes from the user and may contain any
    /// character.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The cells as they are drawn in the level, before the deal.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The move limit, if there is one.
    pub fn moves(&self) -> Option<u32> {
        self.settings.moves
    }

    /// Each colour that new tiles can have, with its weight. A colour with twice the weight is dealt twice as often.
    pub fn weights(&self) -> impl Iterator<Item = (Colour, u32)> {
        Colour::extended().zip(self.settings.weights.map(u32::from)).take(self.settings.colours.into())
    }

    /// Where new tiles come from.
    pub fn refill(&self) -> Refill {
        self.settings.refill
    }

    /// Whether matches make specials. Specials that are drawn on the board work in either case.
    pub fn makes_specials(&self) -> bool {
        self.settings.specials
    }

    /// The kind of move.
    pub fn swaps(&self) -> Swaps {
        self.settings.swaps
    }

    /// Whether the seed can affect a game, which it does through refill, dealt tiles, shuffles and things that
    /// act at random, such as chocolate.
    pub fn is_random(&self) -> bool {
        let is_random_content = |content| matches!(content, Content::Undealt | Content::Chocolate);
        let has_random_rules = |rules: &RuleSet| {
            rules.tables().shuffles == Some(true)
                || Usage::new(self, rules.tables()).is_random(rules.tables())
        };
        self.settings.refills()
            || self.board.cells().any(|(_, cell)| is_random_content(cell.content))
            || self.rule_set.as_ref().is_some_and(has_random_rules)
    }

    /// The same level with another name.
    #[must_use]
    pub fn with_name(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// The same level with another move limit. Games of both levels are identical until the lower limit is reached.
    #[must_use]
    pub fn with_moves(mut self, moves: Option<u32>) -> Self {
        self.settings.moves = moves;
        self
    }

    /// The same level with another kind of move.
    #[must_use]
    pub fn with_swaps(mut self, swaps: Swaps) -> Self {
        self.settings.swaps = swaps;
        self.with_simplest_rules()
    }
}

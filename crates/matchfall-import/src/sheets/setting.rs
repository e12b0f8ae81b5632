//! A setting is one fact about a level other than its board, such as its move limit. It comes from the level table,
//! from the level's own sheet, or from a flag.

use std::fmt::Display;

use matchfall::internal::quote;
use matchfall_levels::Colour;

use crate::error::SourceError;
use crate::numbers::parse_integer;
use crate::sheets::address::Address;
use crate::sheets::sheet::Sheet;
use crate::text::{before_brackets, parse_colour, split_words};

/// The words that add nothing to a heading of several words, such as `Max number of moves`.
const HEADING_FILLER_WORDS: [&str; 7] = ["of", "number", "num", "max", "allowed", "count", "to"];

/// What a setting is about. A level's settings are applied in the order of these variants.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    /// The sheet or file that a row of the level table belongs to.
    Sheet,
    /// The level's number, or the name of its sheet.
    Level,
    Name,
    /// Where the board is on its sheet, such as `B2:J10`.
    Range,
    /// The number of rows and of columns, such as `9x7`.
    Size,
    Rows,
    Columns,
    Moves,
    Colours,
    Refill,
    Specials,
    Swaps,
    /// The number for a goal that is written without one.
    Amount,
    /// Whether the board must be cleared.
    Clear,
    /// The number of ingredients to collect.
    Ingredients,
    /// Whether the jelly must be cleared.
    Jelly,
    /// The score to reach.
    Score,
    /// The number of tiles of one colour to collect.
    Collect(Colour),
    /// Any goals in words, such as `jelly, 20 red`.
    Goals,
}

impl Key {
    /// The key that a heading such as `Move limit` names. Text in brackets is ignored.
    pub(crate) fn from_heading(heading: &str) -> Option<Self> {
        if heading.trim_end_matches(':') == "#" {
            return Some(Self::Level);
        }
        let mut words = split_words(before_brackets(heading));
        if words.len() > 1 {
            words.retain(|word| !HEADING_FILLER_WORDS.contains(&word.as_str()));
        }
        Some(match words.join(" ").as_str() {
            "sheet" | "sheet name" | "tab" | "file" | "file name" | "filename" => Self::Sheet,
            "level" | "lvl" | "stage" | "id" | "level id" | "no" | "level no" | "number" => Self::Level,
            "name" | "title" | "level name" => Self::Name,
            "range" | "board range" => Self::Range,
            "size" | "board size" | "grid size" => Self::Size,
            "rows" | "height" => Self::Rows,
            "columns" | "cols" | "width" => Self::Columns,
            "moves" | "turns" | "move" | "move limit" | "moves limit" | "limit" => Self::Moves,
            "colours" | "colors" | "colour" | "color" => Self::Colours,
            "refill" => Self::Refill,
            "specials" => Self::Specials,
            "swaps" => Self::Swaps,
            "amount" | "target" | "goal amount" | "goal value" | "quantity" | "amount 1" | "amount 2"
            | "amount 3" | "target 1" | "target 2" | "target 3" => Self::Amount,
            "jelly" | "clear jelly" | "jelly goal" | "goal jelly" => Self::Jelly,
            "score" | "target score" | "score target" | "score goal" | "goal score" | "points" => Self::Score,
            "ingredients" | "cherries" => Self::Ingredients,
            "clear" | "clear board" => Self::Clear,
            "goal" | "goals" | "goal type" | "win condition" | "objective" | "objectives" | "collect"
            | "order" | "orders" | "goal 1" | "goal 2" | "goal 3" => Self::Goals,
            // A single letter is far more likely to be a code than the heading for a colour.
            name if name.len() > 1 => Self::Collect(parse_colour(name.trim_start_matches("collect "))?),
            _ => return None,
        })
    }

    /// Whether a setting with this key says which level is meant.
    pub(crate) fn identifies_level(self) -> bool {
        matches!(self, Self::Sheet | Self::Level | Self::Name)
    }

    pub(crate) fn is_about_goals(self) -> bool {
        matches!(
            self,
            Self::Amount
                | Self::Clear
                | Self::Ingredients
                | Self::Jelly
                | Self::Score
                | Self::Collect(_)
                | Self::Goals
        )
    }
}

/// A setting whose value has not been interpreted yet.
#[derive(Clone)]
pub struct Setting {
    pub(crate) key: Key,
    /// The value as the designer wrote it.
    pub(crate) text: String,
    /// The cell or the flag that has the value, for a message.
    pub(crate) place: String,
    /// Why the text is not a usable value. This matters only if a level uses the setting.
    pub(crate) value_error: Option<SourceError>,
}

impl Setting {
    /// `place` is the flag or the cell that has the value.
    pub fn new(key: Key, text: &str, place: &str) -> Self {
        Self { key, text: text.to_owned(), place: place.to_owned(), value_error: None }
    }

    /// The setting whose value is shown in a cell.
    pub(crate) fn in_cell(key: Key, sheet: &Sheet, address: Address) -> Self {
        Self {
            key,
            text: sheet.shown_text(address).to_owned(),
            place: sheet.cell_location(sheet.origin(address)),
            value_error: sheet.value_error(address),
        }
    }

    /// Whether the value is blank, or is one of the ways to write that there is no value, such as `-`.
    pub(crate) fn is_unset(&self) -> bool {
        match self.text.to_lowercase().as_str() {
            "" | "-" | "–" | "—" => true,
            "n/a" => self.key == Key::Moves || self.key.is_about_goals(),
            _ => {
                self.says_none() && self.key.is_about_goals() && !matches!(self.key, Key::Jelly | Key::Clear)
            }
        }
    }

    /// Whether the value says that there is no such limit or goal.
    pub(crate) fn says_none(&self) -> bool {
        matches!(self.text.to_lowercase().as_str(), "none" | "no" | "unlimited" | "∞")
    }

    pub(crate) fn to_integer(&self) -> Result<u64, SourceError> {
        parse_integer(self.text.to_lowercase().trim_end_matches(" moves"))
            .ok_or_else(|| self.expected("a whole number"))
    }

    /// Reads the value as yes or no. A number above 0 means yes.
    pub(crate) fn to_boolean(&self) -> Result<bool, SourceError> {
        match self.text.to_lowercase().as_str() {
            "yes" | "y" | "true" | "on" | "x" | "✓" | "✔" | "all" | "random" => Ok(true),
            "no" | "n" | "false" | "off" | "none" => Ok(false),
            text => parse_integer(text).map(|number| number > 0).ok_or_else(|| self.expected("yes or no")),
        }
    }

    /// An error at the cell or the flag of this setting.
    pub(crate) fn error(&self, message: impl Display) -> SourceError {
        SourceError::new(&self.place, message)
    }

    /// The error for a setting that disagrees with an earlier one.
    pub(crate) fn conflict_with(&self, earlier: &Self) -> SourceError {
        let [text, earlier_text] = [self, earlier].map(|setting| quote(&setting.text));
        self.error(format!("found {text}, but {} says {earlier_text}; keep only one of them", earlier.place))
    }

    /// An error of the form "found X, expected Y".
    pub(crate) fn expected(&self, what: &str) -> SourceError {
        self.error(format!("found {}, expected {what}", quote(&self.text)))
    }
}

/// A value that several settings may give, as long as they agree. `20` and `20 moves` agree.
pub struct Agreed<T>(Option<(T, Setting)>);

impl<T> Default for Agreed<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Clone + PartialEq> Agreed<T> {
    /// `setting` is where `value` was read.
    pub fn set(&mut self, value: T, setting: &Setting) -> Result<(), SourceError> {
        match &self.0 {
            Some((earlier_value, earlier)) if *earlier_value != value => {
                return Err(setting.conflict_with(earlier));
            }
            Some(_) => {}
            None => self.0 = Some((value, setting.clone())),
        }
        Ok(())
    }

    pub fn get(&self) -> Option<T> {
        self.0.as_ref().map(|(value, _)| value.clone())
    }
}

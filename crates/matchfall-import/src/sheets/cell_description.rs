//! Reads a description of a cell, such as `locked red on double jelly`. The legend has one description for each code.

use matchfall::internal::quote;
use matchfall_levels::{Cell, Colour, Content, Layer, Power};

use crate::signs::{BOARD, EMPTY, Signs};
use crate::text::{before_brackets, contains_any, parse_colour, split_words, to_ascii_digit};

/// The words that add nothing to a description, separated by spaces.
const FILLER_WORDS: &str = "candy candies tile tiles piece cell square block colour color coloured colored \
    layer layers layered hit hits hp x of the a an with on over under in and top plain normal regular \
    dealt board";

/// The words that separate the phrases of a description, as `on` does in `frosting on 2 layers of jelly`.
const PHRASE_SEPARATORS: [&str; 6] = ["on", "over", "under", "with", "and", "in"];

const FROSTING_WORDS: [&str; 4] = ["frosting", "icing", "ice", "meringue"];

/// The words that may be part of the description of a hole, as in `empty space, not part of the board`.
const HOLE_WORDS: [&str; 11] =
    ["hole", "void", "gap", "unused", "outside", "no", "not", "part", "empty", "blank", "space"];

/// The signs that only join or separate words. Any other sign, such as an arrow, may be meant to say something.
const PUNCTUATION: &str = ",.;:!()[]+&/-–—_'’\"“”×*=";

const MAX_JELLY_LAYERS: u32 = 2;
const MAX_FROSTING_LAYERS: u32 = 5;

const EXPECTED_WORDS: &str = "expected red, blue, green, yellow, purple, orange, cyan, teal, A to H, \
    random, hole, empty, frosting, chocolate, ingredient, colour bomb, striped, wrapped, jelly or locked";

/// What a description says about a cell. A field is `None` if the description does not mention it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CellDescription {
    content: Option<Content>,
    power: Option<Power>,
    jelly_layers: Option<u8>,
    is_locked: bool,
}

/// A string that does not describe a valid cell.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("cannot read {}: {reason}", quote(text))]
pub struct DescriptionError {
    pub text: String,
    pub reason: InvalidDescription,
}

/// Why a description is not valid.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum InvalidDescription {
    #[error("found {}, {EXPECTED_WORDS}", quote(.0))]
    UnknownWord(String),
    #[error("{EXPECTED_WORDS}")]
    OnlyFillerWords,
    #[error("found {}, expected only words for what the cell has", quote(.0))]
    Negation(String),
    #[error("found the number {}, but no jelly or frosting that could have so many layers", quote(.0))]
    UnexpectedNumber(String),
    #[error("{name} has from 1 to {max} layers")]
    LayerCount { name: &'static str, max: u32 },
    #[error("it puts two things where only one fits")]
    Conflict,
    #[error("only a tile can be striped or wrapped")]
    PowerWithoutTile,
    #[error("only a tile can be locked")]
    LockWithoutTile,
    #[error("a hole cannot have jelly")]
    JellyOnHole,
    /// Why the text is not a meaning in the words of the rules.
    #[error("{0}")]
    NotInRules(String),
}

impl CellDescription {
    /// Reads a description in words, a sign of the level file such as `?`, or a numbered colour such as `Colour 2`.
    /// Also returns the words and signs that were not understood, but do not make the description invalid.
    pub fn parse(text: &str) -> Result<(Self, Vec<String>), DescriptionError> {
        if let Some(description) = Self::from_sign(text).or_else(|| Self::from_colour_number(text)) {
            return Ok((description, Vec::new()));
        }
        let (description, mut ignored) = WordParser::new(text)
            .parse()
            .map_err(|reason| DescriptionError { text: text.to_owned(), reason })?;
        let is_read = |next: char| {
            next.is_alphabetic()
                || to_ascii_digit(next).is_ascii_digit()
                || next.is_whitespace()
                || PUNCTUATION.contains(next)
        };
        ignored.extend(text.split(is_read).filter(|signs| !signs.is_empty()).map(str::to_owned));
        Ok((description, ignored))
    }

    /// Reads a string that is a single sign of the level file's `board` layer.
    pub fn from_sign(text: &str) -> Option<Self> {
        let cell = Cell::default().with_sign(Layer::Board, text.parse().ok()?).ok()?;
        Some(Self::from_content(cell.content))
    }

    /// Reads a string such as `Colour 2`. The colours are numbered from 1.
    fn from_colour_number(text: &str) -> Option<Self> {
        let [noun, number] = &split_words(text)[..] else { return None };
        if !["colour", "color", "tile", "candy"].contains(&noun.as_str()) {
            return None;
        }
        let index = number.parse::<usize>().ok()?.checked_sub(1)?;
        Some(Self::from_content(Content::Tile(Colour::all().nth(index)?)))
    }

    fn from_content(content: Content) -> Self {
        Self { content: Some(content), ..Self::default() }
    }

    fn from_power(power: Power) -> Self {
        Self { power: Some(power), ..Self::default() }
    }

    /// Combines the descriptions of one cell, such as `red` and `jelly`, and checks that the result is a valid cell.
    pub fn combine(parts: impl IntoIterator<Item = Self>) -> Result<Self, InvalidDescription> {
        parts.into_iter().try_fold(Self::default(), Self::merge)?.validate()
    }

    fn merge(self, other: Self) -> Result<Self, InvalidDescription> {
        let content = match (self.content, other.content) {
            // A colour is more specific than `random`, so the two do not conflict.
            (Some(Content::Undealt), tile @ Some(Content::Tile(_)))
            | (tile @ Some(Content::Tile(_)), Some(Content::Undealt)) => tile,
            (one, other) => merge_field(one, other)?,
        };
        Ok(Self {
            content,
            power: merge_field(self.power, other.power)?,
            jelly_layers: merge_field(self.jelly_layers, other.jelly_layers)?,
            is_locked: self.is_locked || other.is_locked,
        })
    }

    /// The level builder has the same rules, but its messages use the signs of a level file, which a designer who
    /// works in a spreadsheet does not know.
    fn validate(self) -> Result<Self, InvalidDescription> {
        let content = self.content();
        let is_coloured_tile = matches!(content, Content::Tile(_) | Content::Undealt);
        if self.power.is_some() && !is_coloured_tile {
            return Err(InvalidDescription::PowerWithoutTile);
        }
        if self.is_locked && !is_coloured_tile && content != Content::Bomb {
            return Err(InvalidDescription::LockWithoutTile);
        }
        if self.jelly_layers.is_some() && content == Content::Hole {
            return Err(InvalidDescription::JellyOnHole);
        }
        Ok(self)
    }

    /// What fills the cell. If the description names only jelly, a power or a lock, this is a random tile.
    fn content(self) -> Content {
        self.content.unwrap_or(Content::Undealt)
    }

    pub fn to_signs(self) -> Signs {
        let mut cell = Cell::new(self.content());
        (cell.power, cell.jelly, cell.is_locked) =
            (self.power, self.jelly_layers.unwrap_or(0), self.is_locked);
        let layers = [
            (BOARD, Layer::Board),
            ("power", Layer::Power),
            ("jelly", Layer::Jelly),
            ("locks", Layer::Locks),
        ];
        let signs = layers.into_iter().map(|(name, layer)| (name, cell.sign(layer)));
        signs.filter(|&(name, sign)| name == BOARD || sign != EMPTY).collect()
    }
}

/// The value that either description gives for one field. Two different values are an error.
fn merge_field<T: PartialEq>(one: Option<T>, other: Option<T>) -> Result<Option<T>, InvalidDescription> {
    if one.is_some() && other.is_some() && one != other {
        return Err(InvalidDescription::Conflict);
    }
    Ok(one.or(other))
}

/// Reads a description word by word. The meaning of a word can depend on the other words.
struct WordParser<'a> {
    text: &'a str,
    words: Vec<String>,
    /// The index of the first word after a `(`. From there on, unknown words are reported but are not an error,
    /// and known words still count.
    comment_start: usize,
}

/// A number in a description, which gives the layers of one jelly or frosting.
struct LayerCount {
    /// The index of the word for that jelly or frosting.
    word_index: usize,
    layers: u32,
}

impl<'a> WordParser<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, words: split_words(text), comment_start: split_words(before_brackets(text)).len() }
    }

    fn has_any(&self, choices: &[&str]) -> bool {
        contains_any(&self.words, choices)
    }

    /// Returns the description, and the words that are not part of it.
    fn parse(&self) -> Result<(CellDescription, Vec<String>), InvalidDescription> {
        if self.describes_hole() {
            let is_ignored = |word: &&String| !is_filler_word(word) && !HOLE_WORDS.contains(&word.as_str());
            let ignored = self.words.iter().filter(is_ignored).cloned().collect();
            return Ok((CellDescription::from_content(Content::Hole), ignored));
        }
        let layer_counts = self.layer_counts()?;
        let mut description = CellDescription::default();
        let mut ignored = Vec::new();
        for index in 0..self.words.len() {
            match self.parse_word(index, &layer_counts) {
                Err(InvalidDescription::UnknownWord(word)) if index >= self.comment_start => {
                    ignored.push(word)
                }
                part => description = description.merge(part?)?,
            }
        }
        // The first word is the colour A in `A locked`, but it is the English article in `A locked tile`.
        if description.content.is_none()
            && self.text.starts_with("A ")
            && !self.has_any(&["tile", "candy", "cell", "layer"])
        {
            description.content = Colour::from_letter('A').map(Content::Tile);
        }
        if description == CellDescription::default() && !self.has_any(&["tile", "candy", "normal", "regular"])
        {
            return Err(InvalidDescription::OnlyFillerWords);
        }
        Ok((description.validate()?, ignored))
    }

    /// Whether the words describe a hole, as `gap` and `not part of the board` do, and nothing else before a bracket.
    fn describes_hole(&self) -> bool {
        let names_hole = self.has_any(&["hole", "void", "gap", "unused", "outside"]);
        // In `no tile in this cell`, the cell is there.
        let negated = self.words.iter().map(String::as_str).skip_while(|word| !matches!(*word, "no" | "not"));
        let says_no_cell = negated
            .take_while(|word| !matches!(*word, "tile" | "candy" | "piece"))
            .any(|word| matches!(word, "cell" | "square" | "board"));
        let is_other_thing = |index: usize| {
            !HOLE_WORDS.contains(&self.words[index].as_str())
                && self.parse_word(index, &[]).is_ok_and(|part| part != CellDescription::default())
        };
        (names_hole || says_no_cell) && !(0..self.comment_start).any(is_other_thing)
    }

    /// What one word says about the cell. For a word that says nothing, the result is the empty description.
    fn parse_word(
        &self,
        index: usize,
        layer_counts: &[LayerCount],
    ) -> Result<CellDescription, InvalidDescription> {
        let empty = CellDescription::default();
        let is_striped = || self.has_any(&["striped", "stripe"]);
        Ok(match self.words[index].as_str() {
            word @ ("no" | "not" | "but" | "except" | "without") => {
                return Err(InvalidDescription::Negation(word.to_owned()));
            }
            "random" | "any" => CellDescription::from_content(Content::Undealt),
            "hole" | "void" | "gap" => CellDescription::from_content(Content::Hole),
            "empty" => CellDescription::from_content(Content::Empty),
            "chocolate" => CellDescription::from_content(Content::Chocolate),
            "ingredient" | "cherry" | "fruit" | "nut" | "hazelnut" => {
                CellDescription::from_content(Content::Ingredient)
            }
            "bomb" if self.has_any(&["colour", "color", "rainbow"]) => {
                CellDescription::from_content(Content::Bomb)
            }
            "wrapped" => CellDescription::from_power(Power::Wrapped),
            "horizontal" | "horizontally" | "row" | "h" if is_striped() => {
                CellDescription::from_power(Power::Row)
            }
            "vertical" | "vertically" | "column" | "v" if is_striped() => {
                CellDescription::from_power(Power::Column)
            }
            "striped" | "stripe" => {
                let is_vertical = self.has_any(&["vertical", "vertically", "column", "v"]);
                CellDescription::from_power(if is_vertical { Power::Column } else { Power::Row })
            }
            "lock" | "locked" | "cage" | "caged" => CellDescription { is_locked: true, ..empty },
            // Candy Crush calls a lock a "liquorice lock".
            "licorice" | "liquorice" if self.has_any(&["lock"]) => empty,
            "jelly" => {
                let layers = layers_of_word(layer_counts, index, "jelly", MAX_JELLY_LAYERS)?;
                CellDescription { jelly_layers: Some(layers), ..empty }
            }
            word if FROSTING_WORDS.contains(&word) => {
                let layers = layers_of_word(layer_counts, index, "frosting", MAX_FROSTING_LAYERS)?;
                CellDescription::from_content(Content::Frosting(layers))
            }
            "a" if self.is_colour_a(index) => {
                CellDescription { content: Colour::from_letter('A').map(Content::Tile), ..empty }
            }
            word if is_filler_word(word) || parse_layer_count(word).is_some() => empty,
            word => {
                let is_in_comment = index >= self.comment_start;
                match parse_colour(word) {
                    // A single letter in a comment is not a colour.
                    Some(colour) if word.len() > 1 || !is_in_comment => {
                        CellDescription::from_content(Content::Tile(colour))
                    }
                    _ => return Err(InvalidDescription::UnknownWord(word.to_owned())),
                }
            }
        })
    }

    /// Whether the word `a` at this index is the colour A and not the English article. It is the colour if it is a
    /// capital letter after the first word, or if the description starts with `A,` or `A +`.
    fn is_colour_a(&self, index: usize) -> bool {
        let mut later_words = self.text.split(|character: char| !character.is_alphanumeric()).skip(1);
        index > 0 && later_words.any(|word| word == "A")
            || self.text.starts_with("A,")
            || self.text.starts_with("A +")
    }

    /// Assigns each number among the words to a jelly or a frosting.
    fn layer_counts(&self) -> Result<Vec<LayerCount>, InvalidDescription> {
        let mut counts = Vec::new();
        for (index, word) in self.words.iter().enumerate() {
            let Some(layers) = parse_layer_count(word) else { continue };
            let word_index = self
                .find_counted_word(index)
                .ok_or_else(|| InvalidDescription::UnexpectedNumber(word.clone()))?;
            counts.push(LayerCount { word_index, layers });
        }
        Ok(counts)
    }

    /// The index of the jelly or frosting that a number belongs to. It is the nearest one, in the same phrase if
    /// possible. In a tie, digits belong to the word before them (`frosting 3, jelly`), and a word such as `double`
    /// belongs to the word after it (`frosting + double jelly`).
    fn find_counted_word(&self, number_index: usize) -> Option<usize> {
        let is_digits = self.words[number_index].starts_with(char::is_numeric);
        let can_have_layers = |word: &str| word == "jelly" || FROSTING_WORDS.contains(&word);
        (0..self.words.len()).filter(|&index| can_have_layers(&self.words[index])).min_by_key(|&index| {
            let between = &self.words[number_index.min(index)..number_index.max(index)];
            let is_in_other_phrase = contains_any(between, &PHRASE_SEPARATORS);
            let is_on_unusual_side = if is_digits { index > number_index } else { index < number_index };
            (is_in_other_phrase, index.abs_diff(number_index), is_on_unusual_side)
        })
    }
}

/// The number of layers of the jelly or frosting at `word_index`. The default is 1, and several numbers must agree.
/// `name` is the word to use in an error.
fn layers_of_word(
    counts: &[LayerCount],
    word_index: usize,
    name: &'static str,
    max: u32,
) -> Result<u8, InvalidDescription> {
    let mut numbers = counts.iter().filter(|count| count.word_index == word_index).map(|count| count.layers);
    let layers = numbers.next().unwrap_or(1);
    if !(1..=max).contains(&layers) || numbers.any(|other| other != layers) {
        return Err(InvalidDescription::LayerCount { name, max });
    }
    Ok(layers as u8)
}

fn parse_layer_count(word: &str) -> Option<u32> {
    match word {
        "one" | "single" => Some(1),
        "two" | "double" => Some(2),
        "three" | "triple" => Some(3),
        "four" => Some(4),
        "five" => Some(5),
        _ => word.parse().ok(),
    }
}

fn is_filler_word(word: &str) -> bool {
    FILLER_WORDS.split(' ').any(|filler| filler == word)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn signs_of(description: CellDescription) -> String {
        [BOARD, "power", "jelly", "locks"]
            .iter()
            .map(|layer| description.to_signs().get(layer).unwrap_or('.'))
            .collect()
    }

    #[test]
    fn descriptions_are_read_as_the_signs_of_a_cell() {
        for (text, signs) in [
            ("Red candy", "A..."),
            ("a hole", "_..."),
            ("A hole", "_..."),
            ("No cell (outside the board)", "_..."),
            ("A random tile", "?..."),
            ("A locked tile", "?..x"),
            ("A locked", "A..x"),
            ("locked A", "A..x"),
            ("A, locked tile", "A..x"),
            ("Normal candy", "?..."),
            ("?", "?..."),
            ("empty (not part of board)", "_..."),
            ("red striped (clears column)", "A|.."),
            ("frosting (3 HP, hard)", "3..."),
            ("Colour 2", "B..."),
            ("3", "3..."),
            ("double jelly", "?.2."),
            ("Jelly x2", "?.2."),
            ("jelly (2 layers)", "?.2."),
            ("3-layer frosting on jelly", "3.1."),
            ("frosting 2 + double jelly", "2.2."),
            ("frosting + double jelly", "1.2."),
            ("frosting 3, jelly 2", "3.2."),
            ("frosting on 2 layers of jelly", "1.2."),
            ("vertically striped blue", "B|.."),
            ("striped H", "?-.."),
            ("Locked colour bomb", "@..x"),
            ("wrapped green on a jelly", "C+1."),
        ] {
            let found = CellDescription::parse(text).map(|(description, _)| signs_of(description));
            assert_eq!(found, Ok(signs.into()), "{text}");
        }
    }

    #[test]
    fn no_word_is_dropped_without_being_reported() {
        for (text, signs, words) in [
            ("frosting (unbreakable)", "1...", "unbreakable"),
            ("random (spawner)", "?...", "spawner"),
            ("jelly (2 layers) that spreads", "?.2.", "that spreads"),
            ("black hole", "_...", "black"),
            ("hole (blue)", "_...", "blue"),
            ("red (outside edge)", "A...", "outside edge"),
            ("striped ↕", "?-..", "↕"),
            ("empty space, not part of the board", "_...", ""),
            ("frosting (3 hits)", "3...", ""),
        ] {
            let (description, ignored) = CellDescription::parse(text).unwrap();
            assert_eq!([signs_of(description), ignored.join(" ")], [signs, words], "{text}");
        }
    }

    #[test]
    fn unclear_descriptions_are_refused() {
        for (text, message) in [
            ("pink", "found `pink`"),
            ("time bomb", "found `time`"),
            ("red blue", "two things"),
            ("triple jelly", "from 1 to 2 layers"),
            ("jelly (3 whacks)", "1 to 2 layers"),
            ("chocolate 2", "no jelly or frosting"),
            ("locked chocolate", "only a tile"),
            ("jelly in a hole", "a hole cannot have jelly"),
            ("frosting over a gap", "two things"),
            ("jelly (no candy in the cell)", "found `no`"),
            ("empty cell (no tile)", "found `no`"),
            ("the", "expected red"),
            ("random (anything but red)", "found `but`"),
        ] {
            assert!(CellDescription::parse(text).unwrap_err().to_string().contains(message), "{text}");
        }
    }
}

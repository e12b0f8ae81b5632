//! The legend, which says what each code means. A code is what a designer types into a cell of a board, such as `R`.

use std::collections::{BTreeMap, BTreeSet};

use matchfall::internal::quote;
use matchfall_levels::{Name, RuleSet};

use crate::error::{ImportError, MeaningError, SourceError};
use crate::sheets::cell_description::{CellDescription, DescriptionError, InvalidDescription};
use crate::signs::{BOARD, HOLE, Signs};
use crate::text::short_list;

/// A blank cell is treated as a code with no characters.
const BLANK_CODE: &str = "";

/// The characters that separate several codes in one cell, as in `R+J`.
const CODE_SEPARATORS: [char; 4] = ['+', ',', '/', ' '];

/// The meaning of a code. A meaning that cannot be read is reported only if a board uses the code.
type Meaning = Result<Description, MeaningError>;

#[derive(Clone, PartialEq)]
enum Description {
    Classic(CellDescription),
    /// With a choice of rules, only the level builder can tell whether a cell is valid.
    Custom(Signs),
}

impl Description {
    fn to_signs(&self) -> Signs {
        match self {
            Self::Classic(description) => description.to_signs(),
            Self::Custom(signs) => signs.clone(),
        }
    }
}

/// The designer's codes and their meanings. If the legend defines no code other than the blank, boards use the signs
/// of the level file.
#[derive(Default)]
pub struct Legend {
    /// The rules whose things the meanings may name.
    pub(crate) rules: Option<RuleSet>,
    entries: BTreeMap<String, LegendEntry>,
    /// The codes of `entries`, by their lower-case form.
    codes_by_lower_case: BTreeMap<String, BTreeSet<String>>,
}

struct LegendEntry {
    /// The meaning in the designer's words.
    text: String,
    meaning: Meaning,
    /// A warning about the words of `text` that have no effect on `meaning`.
    note: Option<String>,
}

/// Why a cell of a board cannot be read.
#[derive(Debug, thiserror::Error)]
pub enum CodeError {
    #[error("found a blank: say what it is with --blank hole or --blank random, or in the legend")]
    UndefinedBlank,
    #[error(
        "found the code {}, which the legend has only as a meaning; put the codes in its first column",
        quote(.0)
    )]
    OnlyMeaning(String),
    #[error("found the code {}, which is not in the legend", quote(.0))]
    NotInLegend(String),
    #[error(
        "found the code {}, and there is no legend: give one with --legend, or in a sheet named Legend",
        quote(.0)
    )]
    NoLegend(String),
    #[error("found the code {}, but {error}", quote(code))]
    UnreadableMeaning { code: String, error: MeaningError },
    /// The cell has several codes that do not fit together.
    #[error(transparent)]
    InvalidCombination(DescriptionError),
}

impl Legend {
    pub(crate) fn new(rules: Option<RuleSet>) -> Self {
        Self { rules, ..Self::default() }
    }

    /// Lists the codes whose meaning can be read. Each item has the code's name for a message, the meaning in the
    /// designer's words, and its sign in each layer.
    pub fn list(&self) -> impl Iterator<Item = (String, &str, BTreeMap<Name, char>)> {
        self.entries.iter().filter_map(|(code, entry)| {
            Some((
                describe_code(code),
                entry.text.as_str(),
                entry.meaning.as_ref().ok()?.to_signs().complete(),
            ))
        })
    }

    /// The rules of the levels.
    pub fn rules(&self) -> RuleSet {
        self.rules.clone().unwrap_or_else(RuleSet::classic)
    }

    /// Reads a meaning in the words of the rules, or else in the looser words for the classic things. Also returns the
    /// words that were ignored.
    fn parse(&self, text: &str) -> Result<(Description, Vec<String>), DescriptionError> {
        let classic = CellDescription::parse(text);
        let Some(rules) = &self.rules else {
            return classic.map(|(found, ignored)| (Description::Classic(found), ignored));
        };
        // In `A locked tile`, the first word is not a colour.
        let is_phrase = text.to_lowercase().starts_with("a ") && classic.is_ok();
        let has_layer = |layer: Name| {
            layer.as_str() == BOARD || rules.things().iter().any(|thing| thing.layer() == layer)
        };
        let classic =
            classic.ok().map(|(found, ignored)| (found.to_signs(), ignored)).filter(|(signs, _)| {
                let classic = RuleSet::classic();
                let name_in = |rules: &RuleSet, layer, sign| {
                    rules.thing_with_sign(layer, sign).map(|thing| thing.name())
                };
                signs.complete().into_iter().all(|(layer, sign)| {
                    has_layer(layer) && name_in(rules, layer, sign) == name_in(&classic, layer, sign)
                })
            });
        match (crate::meaning::Meaning::read(text, rules), classic) {
            (Ok(meaning), _) if !is_phrase && !meaning.signs.is_empty() => {
                Ok((Description::Custom(meaning.signs), Vec::new()))
            }
            (_, Some((signs, ignored))) => Ok((Description::Custom(signs), ignored)),
            (found, None) => {
                let reason = found.err().unwrap_or_else(|| "expected what the cell has".into());
                Err(DescriptionError {
                    text: text.to_owned(),
                    reason: InvalidDescription::NotInRules(reason),
                })
            }
        }
    }

    pub(crate) fn is_meaning(&self, text: &str) -> bool {
        self.parse(text).is_ok()
    }

    /// Whether any code is a fill colour.
    pub(crate) fn has_fill_codes(&self) -> bool {
        self.entries.range("#0".to_owned().."#g".to_owned()).any(|(code, _)| code.len() == "#rrggbb".len())
    }

    /// Adds a code. `text` is its meaning, and `location` is the cell or the flag that has this meaning.
    pub(crate) fn define(&mut self, code: &str, text: &str, location: &str) -> Result<(), ImportError> {
        let is_named_blank = is_name_for_blank(code);
        let code = if is_named_blank { BLANK_CODE } else { code };
        let (meaning, ignored_words) = match self.parse(text) {
            Ok((description, ignored_words)) => (Ok(description), ignored_words),
            Err(error) => (Err(MeaningError { error, location: location.to_owned() }), Vec::new()),
        };
        if let Some(earlier) = self.entries.get(code)
            && earlier.meaning != meaning
            && earlier.text != text
        {
            let message = format!("{} already means {}", describe_code(code), quote(&earlier.text));
            return Err(SourceError::new(location, message).into());
        }
        if is_named_blank && let Err(error) = meaning {
            return Err(error.into());
        }
        let note = short_list(ignored_words.iter().map(|word| quote(word))).map(|words| {
            format!(
                "{location}: ignored {words} in {}, so {} has no such rule",
                quote(text),
                describe_code(code)
            )
        });
        let note = note.or_else(|| self.entries.remove(code)?.note);
        self.entries.insert(code.to_owned(), LegendEntry { text: text.to_owned(), meaning, note });
        self.codes_by_lower_case.entry(code.to_lowercase()).or_default().insert(code.to_owned());
        Ok(())
    }

    /// A warning for each meaning that has words which are not understood.
    pub(crate) fn notes(&self) -> impl Iterator<Item = String> {
        self.entries.values().filter_map(|entry| entry.note.clone())
    }

    /// Applies the flag `--blank`, which replaces the legend's meaning of a blank cell.
    pub(crate) fn override_blank(&mut self, text: &str) -> Result<(), ImportError> {
        self.entries.remove(BLANK_CODE);
        self.define(BLANK_CODE, text, "--blank")
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Whether the legend defines any code other than the blank.
    pub(crate) fn has_custom_codes(&self) -> bool {
        self.entries.keys().any(|code| code != BLANK_CODE)
    }

    /// Whether a blank cell means something other than a hole, such as a random tile.
    pub(crate) fn is_blank_part_of_board(&self) -> bool {
        let description = self.entries.get(BLANK_CODE).and_then(|entry| entry.meaning.as_ref().ok());
        description.is_some_and(|description| description.to_signs().get(BOARD) != Some(HOLE))
    }

    /// Whether the text of a cell is a known code, or several known codes.
    pub(crate) fn is_code(&self, text: &str) -> bool {
        self.look_up_all(text).is_some()
    }

    /// Converts the text of a cell on a sheet to a cell of a level.
    pub(crate) fn read_cell(&self, text: &str) -> Result<Signs, CodeError> {
        let meanings = self.look_up_all(text).ok_or_else(|| self.unknown_code_error(text))?;
        let descriptions: Vec<_> = meanings
            .into_iter()
            .collect::<Result<_, _>>()
            .map_err(|error| CodeError::UnreadableMeaning { code: text.to_owned(), error })?;
        let invalid =
            |reason| CodeError::InvalidCombination(DescriptionError { text: text.to_owned(), reason });
        let mut classic = Vec::new();
        let mut signs = Signs::default();
        for description in descriptions {
            match description {
                Description::Classic(description) => classic.push(description),
                Description::Custom(other) => {
                    signs.add(&other).map_err(InvalidDescription::NotInRules).map_err(invalid)?
                }
            }
        }
        if !classic.is_empty() {
            let combined = CellDescription::combine(classic).map_err(invalid)?.to_signs();
            signs.add(&combined).map_err(InvalidDescription::NotInRules).map_err(invalid)?;
        }
        Ok(signs)
    }

    /// The meaning of each code in the text of a cell, or `None` if any code is unknown.
    fn look_up_all(&self, text: &str) -> Option<Vec<Meaning>> {
        if let Some(meaning) = self.look_up(text) {
            return Some(vec![meaning]);
        }
        let codes = text.split(CODE_SEPARATORS).filter(|code| !code.is_empty());
        let meanings: Vec<_> = codes.map(|code| self.look_up(code)).collect::<Option<_>>()?;
        if meanings.is_empty() { None } else { Some(meanings) }
    }

    /// The meaning of one code. Upper and lower case are the same, unless two codes differ only in their case.
    fn look_up(&self, code: &str) -> Option<Meaning> {
        if let Some(entry) = self.entries.get(code) {
            return Some(entry.meaning.clone());
        }
        if !self.has_custom_codes() {
            let thing = self.rules.as_ref().zip(code.parse().ok()).and_then(|(rules, sign)| {
                rules
                    .thing_with_sign(Name::new(BOARD)?, sign)
                    .map(|_| Description::Custom(Signs::of(BOARD, sign)))
            });
            return thing.or_else(|| CellDescription::from_sign(code).map(Description::Classic)).map(Ok);
        }
        // A column of numbers that contains a blank is often exported as 1.0, 2.0 and so on.
        let integer = code.strip_suffix(".0").filter(|digits| digits.parse::<i64>().is_ok());
        let lower_case = integer.unwrap_or(code).to_lowercase();
        let codes = self.codes_by_lower_case.get(&lower_case).filter(|codes| codes.len() == 1)?;
        Some(self.entries.get(codes.first()?)?.meaning.clone())
    }

    fn unknown_code_error(&self, text: &str) -> CodeError {
        if text.is_empty() {
            CodeError::UndefinedBlank
        } else if self.entries.iter().any(|(code, entry)| entry.text == text && code.len() > text.len()) {
            CodeError::OnlyMeaning(text.to_owned())
        } else if self.has_custom_codes() {
            CodeError::NotInLegend(text.to_owned())
        } else {
            CodeError::NoLegend(text.to_owned())
        }
    }
}

/// Whether a code in the legend stands for a blank cell, as `(blank)` does. The word `empty` needs brackets, because
/// without them it may be a real code.
fn is_name_for_blank(code: &str) -> bool {
    let code = code.to_lowercase();
    let without_brackets = code.trim_matches(['(', ')', '<', '>', '[', ']']);
    matches!(without_brackets, "blank" | "blank cell" | "empty cell")
        || matches!(code.as_str(), "(empty)" | "<empty>" | "[empty]" | "\"\"")
}

fn describe_code(code: &str) -> String {
    if code == BLANK_CODE { "a blank".into() } else { quote(code) }
}

//! Finds the sheet that a row of the level table refers to, without comparing the row with every sheet.

use std::collections::HashMap;

use crate::sheets::sheet::Sheet;
use crate::text::split_words;

/// The positions of the sheets, under each of the forms in which a table may name them.
#[derive(Default)]
pub struct SheetIndex {
    by_name: HashMap<String, Vec<usize>>,
    by_words: HashMap<Vec<String>, Vec<usize>>,
    /// Only the sheets whose names say no more than `Level 7` does.
    by_level_number: HashMap<Vec<u64>, Vec<usize>>,
    by_numbers: HashMap<Vec<u64>, Vec<usize>>,
}

impl SheetIndex {
    pub fn new(sheets: &[Sheet]) -> Self {
        let mut index = Self::default();
        for (position, Sheet { name, .. }) in sheets.iter().enumerate() {
            index.by_name.entry(name.clone()).or_default().push(position);
            index.by_words.entry(split_words(name)).or_default().push(position);
            index.by_numbers.entry(numbers_in(name)).or_default().push(position);
            if is_level_number(name) {
                index.by_level_number.entry(numbers_in(name)).or_default().push(position);
            }
        }
        index
    }

    /// The position of the sheet that a cell refers to, by name or by number. For example, `7` refers to the sheet
    /// `Level 07`. The comparisons go from strict to loose, and the first that matches exactly one sheet decides. The
    /// sheet at the position `excluded` never matches.
    pub fn find(&self, reference: &str, excluded: Option<usize>) -> Option<usize> {
        let reference = [".csv", ".tsv", ".txt"]
            .iter()
            .fold(reference, |text, extension| text.trim_end_matches(extension));
        let words = split_words(reference);
        // A spreadsheet may export the number 7 as `7.0` or as `7E+00`.
        let whole_number =
            reference.parse::<f64>().ok().filter(|number| number.fract() == 0.0 && *number >= 0.0);
        let numbers = whole_number.map_or_else(|| numbers_in(reference), |number| vec![number as u64]);
        let is_number = whole_number.is_some() || is_level_number(reference) && !numbers.is_empty();
        let matches = [
            self.by_name.get(reference),
            self.by_words.get(&words).filter(|_| !words.is_empty()),
            self.by_level_number.get(&numbers).filter(|_| is_number),
            self.by_numbers.get(&numbers).filter(|_| is_number),
        ];
        matches.into_iter().flatten().find_map(|positions| {
            let mut positions = positions.iter().copied().filter(|&position| Some(position) != excluded);
            positions.next().filter(|_| positions.next().is_none())
        })
    }
}

fn numbers_in(text: &str) -> Vec<u64> {
    split_words(text).iter().filter_map(|word| word.parse().ok()).collect()
}

/// Whether a string has only numbers and words for "level", as `7`, `L7` and `Level 1-7` do.
pub fn is_level_number(text: &str) -> bool {
    split_words(text)
        .iter()
        .all(|word| word.parse::<u64>().is_ok() || ["level", "lvl", "l"].contains(&word.as_str()))
}

//! Finds the level that a row's label means.

use std::collections::HashMap;
use std::path::Path;

use matchfall_levels::Level;
use unicode_normalization::UnicodeNormalization;

use crate::numbers::parse_integer;
use crate::text::split_words;

/// The keys of `meta` that may hold a game's own name or number for a level.
const ID_KEYS: [&str; 4] = ["id", "level_id", "level", "number"];

/// The levels by each way to name them. The ways are tried in turn, from the most exact.
pub struct Labels {
    by_text: [HashMap<String, Vec<usize>>; 3],
    by_words: HashMap<String, Vec<usize>>,
    by_number: [HashMap<String, Vec<usize>>; 2],
}

fn words(text: &str) -> String {
    let without_zeros = |word: String| word.parse::<u64>().map_or(word, |number| number.to_string());
    Vec::from_iter(split_words(&String::from_iter(text.nfc())).into_iter().map(without_zeros)).join(" ")
}

/// The number in a text such as `Level 07` or `007-level_7`, if it has only one.
fn only_number(text: &str) -> Option<String> {
    let mut numbers = Vec::from_iter(split_words(text).iter().filter_map(|word| word.parse::<u64>().ok()));
    numbers.dedup();
    parse_integer(text)
        .or(numbers.first().copied().filter(|_| numbers.len() == 1))
        .map(|number| number.to_string())
}

impl Labels {
    pub fn new(levels: &[(&str, &Level)]) -> Self {
        let mut labels =
            Self { by_text: Default::default(), by_words: HashMap::new(), by_number: Default::default() };
        for (index, &(file, level)) in levels.iter().enumerate() {
            let add = |table: &mut HashMap<String, Vec<usize>>, key: String| {
                let found = table.entry(key).or_default();
                if found.last() != Some(&index) {
                    found.push(index);
                }
            };
            let file = file.replace('\\', "/");
            let stem = Path::new(&file).file_stem().unwrap_or_default().to_string_lossy();
            let meta = serde_json::to_value(level).unwrap_or_default()["meta"].take();
            let ids = Vec::from_iter(
                ID_KEYS
                    .iter()
                    .filter_map(|key| meta.get(key))
                    .map(|id| id.as_str().map_or(id.to_string(), String::from)),
            );

            add(&mut labels.by_text[0], file.clone());
            // Any end of the path will do, with or without its extension.
            for start in file.match_indices('/').map(|(at, _)| at + 1).chain([0]) {
                add(&mut labels.by_text[1], file[start..].into());
                add(
                    &mut labels.by_text[1],
                    Path::new(&file[start..]).with_extension("").to_string_lossy().into(),
                );
            }
            for name in ids.iter().map(String::as_str).chain([level.name()]) {
                add(&mut labels.by_text[2], name.into());
                add(&mut labels.by_words, words(name));
            }
            add(&mut labels.by_words, words(&stem));
            for (table, text) in labels.by_number.iter_mut().zip([level.name(), &stem]) {
                only_number(text).into_iter().for_each(|number| add(table, number));
            }
        }
        labels.by_words.remove("");
        labels
    }

    /// The indexes of the levels that a label could mean.
    pub fn find(&self, label: &str) -> &[usize] {
        let path = label.replace('\\', "/");
        let stem = Path::new(&path)
            .file_stem()
            .filter(|_| path.contains('/') || path.ends_with(char::is_alphabetic));
        // Only a plain number, or one with a word such as `level`, is matched by number. `Bonus 3` is another level.
        let is_plain = split_words(label).iter().all(|word| {
            word.starts_with(|first: char| first.is_ascii_digit())
                || ["level", "lvl", "lv", "l", "stage"].contains(&word.as_str())
        });
        let number = only_number(label).filter(|_| is_plain);
        let by_text = self.by_text.iter().find_map(|table| table.get(&path));
        let by_words = || {
            self.by_words.get(&words(label)).or_else(|| self.by_words.get(&words(&stem?.to_string_lossy())))
        };
        let by_number = || {
            [&self.by_text[2]]
                .into_iter()
                .chain(&self.by_number)
                .find_map(|table| table.get(number.as_ref()?))
        };
        by_text.or_else(by_words).or_else(by_number).map_or(&[], Vec::as_slice)
    }
}

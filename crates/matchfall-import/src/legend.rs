//! The designer's own codes.

use std::collections::BTreeMap;

use matchfall::internal::quote;

use crate::cell_description::Meaning;
use crate::sheet::{At, Sheet, listed, words};

/// The words in the name of a sheet that is a legend, whatever its headings.
pub const NAMES: [&str; 4] = ["legend", "key", "codes", "symbols"];

const CODE_HEADINGS: [&str; 7] = ["code", "codes", "symbol", "sign", "key", "cell", "value"];
const MEANING_HEADINGS: [&str; 8] =
    ["meaning", "means", "description", "tile", "type", "element", "what", "stands"];

/// Those of a column that says more of the meaning.
const DETAIL_HEADINGS: [&str; 7] = ["layers", "layer", "hits", "hp", "strength", "direction", "colour"];

/// With no code but the blank, the codes are the level file's own signs.
#[derive(Default)]
pub struct Legend {
    /// Each with its meaning in the designer's words. A blank is the empty text.
    /// A meaning that cannot be read is a fault only if a board uses it.
    codes: BTreeMap<String, (Result<Meaning, String>, String)>,
    pub notes: Vec<String>,
}

impl Legend {
    /// Takes the rows under the headings `Code` and `Meaning`, wherever they are. If `is_all`, the sheet is a legend
    /// even with no headings. Returns whether it found one.
    pub fn take_from(&mut self, sheet: &mut Sheet, is_all: bool) -> Result<bool, String> {
        let starts = |at: At, headings: &[&str]| {
            let words = words(sheet.text(at));
            words.len() <= 3 && words.iter().any(|word| headings.contains(&word.as_str()))
        };
        let heading = sheet
            .cells
            .keys()
            .filter(|&&at| starts(at, &CODE_HEADINGS) || is_all && starts(at, &["id"]))
            .find_map(|&code| {
                let meanings = [1, 2, -1].map(|right| code.by(0, right));
                let is_meaning = |at| starts(at, &MEANING_HEADINGS) || is_all && starts(at, &["name"]);
                let best = meanings.into_iter().find(|&at| starts(at, &MEANING_HEADINGS[..2]));
                Some([code, best.or_else(|| meanings.into_iter().find(|&at| is_meaning(at)))?])
            });
        let first_pair = sheet.cells.keys().find(|&&at| !sheet.text(at.by(0, 1)).is_empty());
        let beside =
            |at: At| (1..).map(move |right| at.by(0, right)).take_while(|&at| !sheet.text(at).is_empty());
        let others = Vec::from_iter(
            heading
                .map_or(first_pair.map(|at| at.by(0, 1)), |[code, _]| Some(code))
                .into_iter()
                .flat_map(beside),
        );
        let others = others.into_iter().filter(|&at| heading.is_none_or(|[_, meaning]| at != meaning));
        let (details, unused): (Vec<_>, Vec<_>) =
            others.partition(|&at| heading.is_some() && starts(at, &DETAIL_HEADINGS));
        let unused = listed(unused.into_iter().map(|at| format!("{at} {}", quote(sheet.text(at)))));
        let [mut code, mut meaning] = match (heading, first_pair) {
            (Some(headings), _) => headings.map(|at| (sheet.take(at), at.by(1, 0)).1),
            (None, Some(&at)) if is_all => {
                // The blank's row may come first, and has no pair.
                let is_blank_above =
                    sheet.text(at.by(-1, 0)).is_empty() && Meaning::read(sheet.text(at.by(-1, 1))).is_ok();
                let is_heading =
                    Meaning::read(sheet.text(at.by(0, 1))).is_err() && sheet.text(at).chars().count() > 3;
                [0, 1].map(|right| at.by(i32::from(is_heading) - i32::from(is_blank_above), right))
            }
            (None, None) if is_all => return self.take_lines(sheet),
            _ => return Ok(false),
        };
        self.notes
            .extend(unused.map(|columns| format!("{sheet}: set aside the legend's columns at {columns}")));
        let last = sheet.cells.keys().last().map_or(0, |at| at.row);
        while code.row <= last {
            match [sheet.take(code), sheet.take(meaning)] {
                [code, words] if code.is_empty() && words.is_empty() && !is_all => break,
                [text, words] if words.is_empty() && (text.is_empty() || text.contains(' ')) => {}
                [text, words] if words.is_empty() => {
                    return Err(sheet.fault(meaning, format!("the code {} has no meaning", quote(&text))));
                }
                [text, mut words] => {
                    // One layer is the default, and may stand in the rows of things that have none.
                    let details = details.iter().map(|&at| sheet.take(At { row: code.row, ..at }));
                    words.extend(
                        details
                            .filter(|text| !["", "-", "0", "1"].contains(&text.as_str()))
                            .map(|text| format!(" {text}")),
                    );
                    self.define(&text, &words, &sheet.place(meaning))?;
                }
            }
            (code, meaning) = (code.by(1, 0), meaning.by(1, 0));
        }
        Ok(true)
    }

    /// Takes cells such as `R = red`.
    fn take_lines(&mut self, sheet: &mut Sheet) -> Result<bool, String> {
        for (&at, text) in &sheet.cells {
            if let Some((code, words)) =
                text.rsplit_once(['=', ':']).filter(|(_, words)| !words.trim().is_empty())
            {
                let [code, words] = [code, words].map(|part| part.trim().trim_matches('"'));
                self.define(code, words, &sheet.place(at))?;
            }
        }
        Ok(!self.codes.is_empty())
    }

    fn define(&mut self, code: &str, words: &str, place: &str) -> Result<(), String> {
        let name = code.to_lowercase();
        let is_blank = matches!(
            name.trim_matches(['(', ')', '<', '>', '[', ']']),
            "blank" | "blank cell" | "empty cell"
        ) || matches!(name.as_str(), "(empty)" | "<empty>" | "[empty]" | "\"\"");
        let code = if is_blank { "" } else { code };
        let meaning = Meaning::read(words).map_err(|why| format!("{why} ({place})"));
        match self.codes.insert(code.to_owned(), (meaning.clone(), words.to_owned())) {
            Some((before, other)) if before != meaning && other != words => {
                Err(format!("{place}: {} already means {}", name_of(code), quote(&other)))
            }
            _ if is_blank => meaning.map(drop),
            _ => Ok(()),
        }
    }

    /// Overrules what a legend says of a blank.
    pub fn set_blank(&mut self, words: &str) -> Result<(), String> {
        self.codes.remove("");
        self.define("", words, "--blank")
    }

    /// Whether a blank is a part of the board.
    pub fn has_blank_cells(&self) -> bool {
        self.codes
            .get("")
            .is_some_and(|(meaning, _)| meaning.as_ref().is_ok_and(|meaning| meaning.board != Some('_')))
    }

    /// Each code, with the designer's words for it and its signs.
    pub fn list(&self) -> impl Iterator<Item = (String, &str, [char; 4])> {
        self.codes.iter().filter_map(|(code, (meaning, words))| {
            Some((name_of(code), words.as_str(), meaning.as_ref().ok()?.signs().ok()?))
        })
    }

    pub fn has_own_codes(&self) -> bool {
        self.codes.keys().any(|code| !code.is_empty())
    }

    /// In any case of letters, unless the legend tells them apart.
    fn one(&self, code: &str) -> Option<Result<Meaning, String>> {
        if let Some((meaning, _)) = self.codes.get(code) {
            return Some(meaning.clone());
        }
        if !self.has_own_codes() {
            return Meaning::of_sign(code.to_ascii_uppercase().parse().ok()?).map(Ok);
        }
        // A column of numbers with a blank in it is often exported as 1.0, 2.0.
        let plain = code
            .strip_suffix(".0")
            .filter(|digits| digits.parse::<i64>().is_ok())
            .unwrap_or(code)
            .to_lowercase();
        let mut alike = self.codes.iter().filter(|(other, _)| other.to_lowercase() == plain);
        alike.next().filter(|_| alike.next().is_none()).map(|(_, (meaning, _))| meaning.clone())
    }

    /// A cell may have several codes, as in `R+J`.
    fn parts(&self, text: &str) -> Option<Vec<Result<Meaning, String>>> {
        let several = || {
            text.split(['+', ',', '/', ' '])
                .filter(|part| !part.is_empty())
                .map(|part| self.one(part))
                .collect()
        };
        self.one(text).map(|meaning| vec![meaning]).or_else(several).filter(|parts| !parts.is_empty())
    }

    pub fn knows(&self, text: &str) -> bool {
        self.parts(text).is_some()
    }

    /// A cell's signs in each layer.
    pub fn read(&self, text: &str) -> Result<[char; 4], String> {
        let unknown = || match text {
            "" => "found a blank: say what it is with --blank hole or --blank random, or in the legend"
                .to_owned(),
            _ if text.starts_with('=') && text.len() > 2 => {
                format!(
                    "found the formula {} with no value; open the workbook in a spreadsheet and save it",
                    quote(text)
                )
            }
            _ if self.has_own_codes() => {
                format!("found the code {}, which is not in the legend", quote(text))
            }
            _ => format!(
                "found the code {}, and there is no legend: give one with --legend, or in a sheet named Legend",
                quote(text)
            ),
        };
        let parts = self.parts(text).ok_or_else(unknown)?.into_iter().collect::<Result<Vec<_>, _>>();
        let parts = parts.map_err(|why| format!("found the code {}, but {why}", quote(text)))?;
        let meaning = parts.into_iter().try_fold(Meaning::default(), Meaning::and);
        meaning.and_then(Meaning::signs).map_err(|why| format!("cannot read {}: {why}", quote(text)))
    }
}

fn name_of(code: &str) -> String {
    if code.is_empty() { "a blank".into() } else { quote(code) }
}

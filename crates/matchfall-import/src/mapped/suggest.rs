//! Writes a first map for some files, with the layers that it finds and the count of each code.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Write};

use matchfall::internal::{count, terminal_safe};
use matchfall_files::Input;
use matchfall_levels::RuleSet;

use crate::data::{Data, Format, Node, Syntax};
use crate::error::ImportError;
use crate::mapped::codes::UNFINISHED;
use crate::mapped::import::{parse, read_text};
use crate::mapped::path::{Cursor, Usage};
use crate::mapped::shape::{self, LayerKeys, Shape};
use crate::meaning::Meaning;

/// The keys of a map, each with the keys that games use for it. Those are in lower case, with only their letters.
const SETTINGS: [(&str, &[&str]); 6] = [
    ("name", &["name", "title", "levelname"]),
    ("moves", &["moves", "move", "movecount", "movelimit", "maxmoves", "targetmove", "nummoves", "turns"]),
    ("rows", &["rows", "row", "height", "gridheight", "boardheight", "rowcount"]),
    ("columns", &["columns", "column", "cols", "width", "gridwidth", "boardwidth", "columncount"]),
    ("colours", &["colours", "colors", "colourcount", "colorcount", "numcolors", "colorlimit"]),
    (SCORE, &["targetscore", "scoretarget", "goalscore", "scoregoal"]),
];
const SCORE: &str = "score";

const MAX_LISTED_CODES: usize = 200;
const MAX_LISTED_KEYS: usize = 60;
const MAX_SAMPLE_CHARS: usize = 60;

/// Deeper values are not looked at. That also bounds the work on YAML that repeats itself.
const MAX_DEPTH: usize = 8;

const HEADER: &str = "\
# A first map, which is a guess. Check each line, and replace each TODO with a meaning, such as
# \"random\", \"hole\", \"empty\", \"red\", \"jelly 2\", \"red, lock\", \"spawner\" or \"nothing\".
# docs/reference/map-file.md describes every key.
version = 1
";

#[derive(Default)]
struct Survey {
    /// The keys that come before any table.
    top: BTreeMap<&'static str, String>,
    levels: usize,
    /// The count of each code, for each layer's path and other keys.
    layers: BTreeMap<(String, LayerKeys), BTreeMap<String, usize>>,
    has_flat_layer: bool,
    /// A sample of the value at each other path.
    others: BTreeMap<String, String>,
}

pub fn suggest_map(files: &[Input], rules: Option<(&str, &RuleSet)>) -> Result<String, ImportError> {
    let mut survey = Survey::default();
    for file in files {
        let tree = read_tree(file, &mut survey)?;
        let path = find_levels(&tree, 0).unwrap_or_default().trim_start_matches('.').to_owned();
        let usage = Usage::default();
        for level in Cursor::root(tree, "", &usage).items(&path) {
            survey.levels += 1;
            survey.add(&level.node, "", None, 0);
        }
        if !path.is_empty() {
            survey.top.insert("levels", string(&path));
        }
    }
    survey.top.insert("rules", string(rules.map_or("classic", |(name, _)| name)));
    survey.choose_codes_of_positions();
    let mut text = HEADER.to_owned();
    survey
        .write(&mut text, &rules.map_or_else(RuleSet::classic, |(_, rules)| rules.clone()))
        .expect("a string takes any text");
    Ok(text)
}

/// Parses a file, and notes the keys of a map that say how.
fn read_tree(file: &Input, survey: &mut Survey) -> Result<Node, ImportError> {
    let text = read_text(file)?;
    let lines =
        Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with("# ")));
    let mut format = Format::detect(file.path(), &text);
    let widths = BTreeSet::from_iter(lines.iter().map(|line| line.split(';').count()));
    let has_records = format == Format::Text && widths.len() == 1 && widths.first() > Some(&2);
    let mut fields = Vec::new();
    let mut is_grid = false;
    if has_records || format == Format::Csv {
        format = Format::Csv;
        let first = Vec::from_iter(
            lines.first().unwrap_or(&"").split([',', ';', '\t']).map(|field| field.trim_matches([' ', '"'])),
        );
        let is_heading = |field: &&str| field.starts_with(char::is_alphabetic);
        let has_headings = first.iter().all(is_heading)
            && first.iter().any(|field| field.len() > 3)
            && BTreeSet::from_iter(&first).len() == first.len();
        is_grid = !has_headings && first.iter().all(|field| field.len() < 12);
        if is_grid {
            survey.top.insert("headings", "false".into());
        } else if !has_headings {
            fields = Vec::from_iter((1..=first.len()).map(|number| format!("value{number}")));
            survey.top.insert("fields", toml::Value::from(fields.clone()).to_string());
        }
    }
    // A word that also occurs later in a line is taken for a code, and not for a key.
    let later_words = BTreeSet::from_iter(lines.iter().flat_map(|line| line.split_whitespace().skip(1)));
    let is_code = |word: &str| later_words.contains(word);
    let syntax = Syntax { fields: &fields, is_grid, is_code: Some(&is_code), ..Syntax::default() };
    let mut tree = parse(file, &text, format, &syntax)?;
    survey.top.insert("format", string(&format!("{format:?}").to_lowercase()));
    if let (Format::Text, Data::Table(entries)) = (format, &*tree.clone())
        && let Some((key, _)) =
            entries.iter().find(|(key, _)| entries.iter().filter(|(other, _)| other == key).nth(1).is_some())
    {
        survey.top.insert("level_starts", string(key));
        tree = parse(file, &text, format, &Syntax { level_starts: Some(key), ..syntax })?;
    }
    Ok(tree)
}

/// The path to the innermost collection of tables that have boards, if there is one.
fn find_levels(node: &Node, depth: usize) -> Option<String> {
    let (members, segment) = match &**node {
        _ if depth == MAX_DEPTH => return None,
        Data::List(items) => (items.clone(), "*"),
        Data::Table(entries) => {
            // Levels may be under keys such as `level1` and `level2`, or under one repeated key.
            let stem = |key: &'_ str| {
                key.trim_end_matches(|next: char| next.is_numeric() || " _-".contains(next)).to_owned()
            };
            let last = &entries.last()?.0;
            let alike = Vec::from_iter(entries.iter().filter(|(key, _)| stem(key) == stem(last)));
            if alike.len() < 2 {
                return entries
                    .iter()
                    .find_map(|(key, value)| Some(format!(".{key}{}", find_levels(value, depth + 1)?)));
            }
            let segment = if alike.iter().all(|(key, _)| key == last) { last } else { "*" };
            (alike.into_iter().map(|(_, value)| value.clone()).collect(), segment)
        }
        _ => return None,
    };
    let first =
        members.iter().find(|member| matches!(&***member, Data::Table(entries) if !entries.is_empty()))?;
    let inner = find_levels(first, depth + 1);
    let mut survey = Survey::default();
    members.iter().take(8).for_each(|member| survey.add(member, "", None, depth));
    let is_level =
        !survey.layers.is_empty() && survey.layers.len() + survey.others.len() + survey.top.len() > 1;
    (is_level || inner.is_some())
        .then(|| format!(".{segment}{}", inner.filter(|_| !is_level).unwrap_or_default()))
}

fn setting_of(key: &str) -> Option<&'static str> {
    let letters = String::from_iter(key.to_lowercase().chars().filter(|next| next.is_alphanumeric()));
    SETTINGS.iter().find(|(_, keys)| keys.contains(&letters.as_str())).map(|&(setting, _)| setting)
}

/// A string in TOML, on one line.
fn string(text: &str) -> String {
    serde_json::Value::from(text).to_string().replace(|next: char| next.is_control(), "\u{fffd}")
}

fn sample(node: &Node, text: &mut String) {
    let (open, children, close) = match &**node {
        _ if text.len() > MAX_SAMPLE_CHARS => return,
        Data::Null => return *text += "null",
        Data::Text(value) => return text.extend(value.chars().take(MAX_SAMPLE_CHARS)),
        Data::List(items) => {
            ("[", Vec::from_iter(items.iter().take(8).map(|item| (String::new(), item))), "]")
        }
        Data::Table(entries) => {
            ("{", entries.iter().take(8).map(|(key, value)| (format!("{key}: "), value)).collect(), "}")
        }
    };
    *text += open;
    for (index, (label, child)) in children.into_iter().enumerate() {
        if text.len() > MAX_SAMPLE_CHARS {
            return *text += " …";
        }
        *text += &format!("{}{label}", if index > 0 { ", " } else { "" });
        sample(child, text);
    }
    *text += close;
}

impl Survey {
    fn add(&mut self, node: &Node, path: &str, cells: Option<usize>, depth: usize) {
        let shapes = shape::guess(path.rsplit('.').next().unwrap_or(""), node, cells);
        if shapes.is_empty() || path.is_empty() && matches!(**node, Data::Table(_)) {
            return self.add_other(node, path, cells, depth);
        }
        for Shape { suffix, keys, codes, is_flat } in shapes {
            self.has_flat_layer |= is_flat;
            let counts = self.layers.entry((format!("{path}{suffix}"), keys)).or_default();
            codes.into_iter().for_each(|code| *counts.entry(code).or_default() += 1);
        }
    }

    /// Of the values after a position in a list, the code is the one that varies most, or else the last that is not 0.
    fn choose_codes_of_positions(&mut self) {
        let mut best = BTreeMap::new();
        for (key @ (path, keys), counts) in &self.layers {
            if keys.contains(&("x", "0".into())) {
                let rating = (counts.len(), counts.keys().any(|code| code != "0"), key.clone());
                let entry = best.entry(path.clone()).or_insert(rating.clone());
                *entry = rating.max(entry.clone());
            }
        }
        self.layers.retain(|key, _| best.get(&key.0).is_none_or(|(.., chosen)| chosen == key));
    }

    fn add_other(&mut self, node: &Node, path: &str, cells: Option<usize>, depth: usize) {
        match &**node {
            Data::Table(entries) if depth < MAX_DEPTH => {
                let side = |name| {
                    entries
                        .iter()
                        .filter(|(key, _)| setting_of(key) == Some(name))
                        .find_map(|(_, value)| value.as_text()?.parse::<u8>().ok())
                };
                let cells = side("rows")
                    .zip(side("columns"))
                    .map(|(rows, columns)| usize::from(rows) * usize::from(columns))
                    .or(cells);
                for (key, value) in entries {
                    let path = if path.is_empty() { key.clone() } else { format!("{path}.{key}") };
                    match setting_of(key).zip(value.as_text()) {
                        Some(("name", _)) => {
                            self.top.entry("name").or_insert(string(&format!("{{{path}}}")));
                        }
                        Some((setting, text)) if text.parse::<u32>().is_ok() => {
                            self.top.entry(setting).or_insert(string(&path));
                        }
                        _ => self.add(value, &path, cells, depth + 1),
                    }
                }
            }
            data if data.is_empty() || self.others.contains_key(path) => {}
            _ => sample(node, self.others.entry(path.to_owned()).or_default()),
        }
    }

    fn write(&self, out: &mut String, rules: &RuleSet) -> fmt::Result {
        let keys = [
            "format",
            "fields",
            "headings",
            "level_starts",
            "rules",
            "levels",
            "name",
            "moves",
            "rows",
            "columns",
            "colours",
        ];
        for (key, value) in keys.iter().filter_map(|key| self.top.get_key_value(key)) {
            if *key == "rules" {
                writeln!(out, "# Or \"blast\" for a game of taps, or the path of your own rules file.")?;
            }
            writeln!(out, "{key} = {value}")?;
        }
        if self.has_flat_layer && !self.top.contains_key("rows") && !self.top.contains_key("columns") {
            writeln!(
                out,
                "# A flat list needs its width, as a number or a path.\ncolumns = \"{UNFINISHED}\""
            )?;
        }
        if !self.top.contains_key("colours") {
            writeln!(out, "# The number of colours that the game deals, or its path.\ncolours = 5")?;
        }
        writeln!(out, "# Set this if the first row is the bottom one, as is usual in Unity.\ny_up = false")?;
        let is_layer = |path: &str| self.layers.keys().any(|(other, _)| other == path);
        let mut others =
            self.others.iter().filter(|(path, _)| !is_layer(path)).take(MAX_LISTED_KEYS).peekable();
        if others.peek().is_some() {
            writeln!(
                out,
                "\n# Other paths, each with a sample. Use them for `moves`, `stars` or goals, or list them in `ignore`."
            )?;
        }
        for (path, sample) in others {
            writeln!(out, "#   {} = {}", terminal_safe(path), terminal_safe(sample))?;
        }
        writeln!(out, "\n# Found {} in {}.", count(self.layers.len(), "layer"), count(self.levels, "level"))?;
        if self.layers.is_empty() {
            writeln!(out, "[[layers]]\npath = \"{UNFINISHED}\"\nis = \"{UNFINISHED}\"\n")?;
        }
        for ((path, keys), counts) in &self.layers {
            writeln!(out, "[[layers]]\npath = {}", string(path))?;
            keys.iter().try_for_each(|(key, value)| writeln!(out, "{key} = {}", string(value)))?;
            write_codes(out, counts, rules)?;
        }
        match self.top.get(SCORE) {
            Some(path) => writeln!(out, "[[goals]]\nis = \"score\"\namount = {path}"),
            None => writeln!(
                out,
                "# A level with refill needs a goal. These are two usual forms.\n\
                 # [[goals]]\n# is = \"all jelly\"\n\
                 # [[goals]]\n# path = \"goals\"\n# code = \"type\"\n# amount = \"count\""
            ),
        }
    }
}

fn write_codes(out: &mut String, counts: &BTreeMap<String, usize>, rules: &RuleSet) -> fmt::Result {
    if counts.is_empty() {
        return writeln!(out, "is = \"{UNFINISHED}\"\n");
    }
    writeln!(out, "\n[layers.codes]")?;
    let mut codes = Vec::from_iter(counts);
    codes.sort_by_key(|&(_, &cells)| std::cmp::Reverse(cells));
    for &(code, &cells) in codes.iter().take(MAX_LISTED_CODES) {
        let is_own_meaning =
            code.len() > 2 && Meaning::read(code, rules).is_ok_and(|meaning| !meaning.signs.is_empty());
        let meaning = if is_own_meaning { code.to_lowercase() } else { UNFINISHED.into() };
        writeln!(out, "{} = {} # {}", string(code), string(&meaning), count(cells, "cell"))?;
    }
    if codes.len() > MAX_LISTED_CODES {
        writeln!(out, "# and {} more codes; see `digit` and `bits`", codes.len() - MAX_LISTED_CODES)?;
    }
    writeln!(out)
}

//! All that a designer says of a level besides its board: in the table, beside the board, or in flags.

use matchfall::internal::quote;
use matchfall_levels::{Colour, Level};
use serde_json::{Map, Value, json};

use crate::cell_description::colour;
use crate::goals::{self, Drawn, Reader, whole};
use crate::sheet::{Area, At, Sheet, words};

/// Settings apply in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    /// The sheet or file that a row of the table is about.
    Sheet,
    /// That too, or its number.
    Level,
    Name,
    Range,
    Size,
    Rows,
    Columns,
    Moves,
    Colours,
    Refill,
    Specials,
    Swaps,
    /// The number for a goal that has none.
    Amount,
    /// A goal's own column.
    Goal(&'static str),
    Collect(Colour),
    Goals,
}

#[derive(Clone)]
pub struct Setting {
    pub key: Key,
    pub text: String,
    /// The cell or the flag, for a message.
    pub place: String,
}

/// What is said of where a board lies.
#[derive(Default)]
pub struct Shape {
    pub range: Option<Area>,
    /// Its rows and its columns.
    pub size: [Option<usize>; 2],
}

impl Key {
    pub fn is_goal(self) -> bool {
        self >= Self::Amount
    }

    /// The one that a heading names.
    pub fn named(heading: &str) -> Option<Self> {
        if heading.trim_end_matches(':') == "#" {
            return Some(Self::Level);
        }
        let is_filler =
            |word: &String| ["of", "number", "num", "max", "allowed", "count", "to"].contains(&word.as_str());
        let mut words = words(heading.split('(').next().unwrap_or_default());
        if words.len() > 1 {
            words.retain(|word| !is_filler(word));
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
            "jelly" | "clear jelly" | "jelly goal" | "goal jelly" => Self::Goal("jelly"),
            "score" | "target score" | "score target" | "score goal" | "goal score" | "points" => {
                Self::Goal("score")
            }
            "ingredients" | "cherries" => Self::Goal("ingredients"),
            "clear" | "clear board" => Self::Goal("clear"),
            "goal" | "goals" | "goal type" | "win condition" | "objective" | "objectives" | "collect"
            | "order" | "orders" | "goal 1" | "goal 2" | "goal 3" => Self::Goals,
            // A lone letter is far more likely a code.
            name if name.len() > 1 => Self::Collect(colour(name.trim_start_matches("collect "))?),
            _ => return None,
        })
    }
}

/// Takes `Moves: 20` in one cell, or a heading with its value to the right or below.
pub fn take_from(sheet: &mut Sheet, is_code: impl Fn(&str) -> bool) -> Vec<Setting> {
    let mut settings = Vec::new();
    let key_of = |text: &str| {
        // A colour or `jelly` alone may be a code that the legend lacks.
        let is_plain =
            |key: &Key| !matches!(key, Key::Collect(_) | Key::Goal("jelly" | "clear")) || text.ends_with(':');
        Key::named(text).filter(|key| is_plain(key) && !is_code(text) && text != "#")
    };
    let mut headings = Vec::<At>::new();
    for at in Vec::from_iter(sheet.cells.keys().copied()) {
        let text = sheet.text(at).to_owned();
        let inline = if is_code(&text) { Vec::new() } else { in_words(&text) };
        if !inline.is_empty() {
            sheet.take(at);
            settings.extend(inline.into_iter().map(|(key, text)| Setting {
                key,
                text,
                place: sheet.place(at),
            }));
        } else if let Some(key) = key_of(&text) {
            let (right, below) = (at.by(0, 1), at.by(1, 0));
            // In `Goal | Score`, the second is the value.
            let is_in_row =
                headings.contains(&at.by(0, -1)) || key != Key::Goals && key_of(sheet.text(right)).is_some();
            let is_above = sheet.text(right).is_empty()
                && key_of(sheet.text(below)).is_none()
                && sheet.text(at.by(1, 1)).is_empty();
            let value = if is_in_row || is_above { below } else { right };
            headings.extend(is_in_row.then_some(at));
            sheet.take(at);
            settings.push(Setting { key, text: sheet.take(value), place: sheet.place(value) });
        }
    }
    settings.retain(|setting| !setting.is_nothing());
    settings
}

/// What one cell says: `Moves: 20, Colours: 4`, or `Level 7 (14 moves)`, or `Collect 20 red`.
fn in_words(text: &str) -> Vec<(Key, String)> {
    let mut found: Vec<(Key, String)> = Vec::new();
    for part in text.split_inclusive([',', ';', '|', '\n']) {
        match (
            part.split_once([':', '=']).and_then(|(heading, value)| Some((Key::named(heading)?, value))),
            found.last_mut(),
        ) {
            (Some((key, value)), _) => found.push((key, value.into())),
            (None, Some((_, value))) => value.push_str(part),
            (None, None) => {}
        }
    }
    found
        .iter_mut()
        .for_each(|(_, value)| *value = value.trim().trim_end_matches([',', ';', '|']).trim().to_owned());
    found.retain(|(_, value)| !value.is_empty());
    let words = words(text);
    if found.is_empty() {
        // In a longer text, it is more likely a remark on the moves.
        let limit =
            words.windows(2).find(|pair| whole(&pair[0]).is_some() && pair[1] == "moves" && words.len() <= 6);
        let is_plain = text.contains(' ')
            && (words.iter().any(|word| whole(word).is_some()) || words.contains(&"clear".into()));
        found.extend(limit.map(|pair| (Key::Moves, pair[0].clone())));
        found.extend((is_plain && goals::is_goal(text)).then(|| (Key::Goals, text.to_owned())));
    }
    found
}

impl Setting {
    fn fault(&self, message: impl std::fmt::Display) -> String {
        format!("{}: {message}", self.place)
    }

    fn expected(&self, what: &str) -> String {
        self.fault(format!("found {}, expected {what}", quote(&self.text)))
    }

    fn whole(&self) -> Result<u64, String> {
        whole(self.text.trim_end_matches(" moves")).ok_or_else(|| self.expected("a whole number"))
    }

    fn flag(&self) -> Result<bool, String> {
        match self.text.to_lowercase().as_str() {
            "yes" | "y" | "true" | "on" | "x" | "✓" | "✔" | "all" | "random" => Ok(true),
            "no" | "n" | "false" | "off" | "none" => Ok(false),
            text => whole(text).map(|number| number > 0).ok_or_else(|| self.expected("yes or no")),
        }
    }

    /// Whether it is one of the ways to leave a cell of a table blank.
    pub fn is_nothing(&self) -> bool {
        let text = self.text.to_lowercase();
        let is_number =
            matches!(self.key, Key::Moves | Key::Amount | Key::Goal(_) | Key::Collect(_) | Key::Goals);
        ["", "-", "–", "—"].contains(&text.as_str())
            || is_number && ["n/a", "none", "no", "unlimited", "∞"].contains(&text.as_str())
    }
}

pub fn shape(settings: &[Setting]) -> Result<Shape, String> {
    let mut shape = Shape::default();
    for setting in settings {
        match setting.key {
            Key::Range => shape.range = Some(setting.text.parse().map_err(|why| setting.fault(why))?),
            Key::Rows => shape.size[0] = Some(setting.whole()? as usize),
            Key::Columns => shape.size[1] = Some(setting.whole()? as usize),
            Key::Size => match Vec::from_iter(
                words(&setting.text).iter().map(|word| word.parse().ok()).filter(Option::is_some),
            )[..]
            {
                [side] => shape.size = [side; 2],
                [rows, columns] => shape.size = [rows, columns],
                _ => return Err(setting.expected("rows by columns, such as 9x9")),
            },
            _ => {}
        }
    }
    Ok(shape)
}

/// The keys of a level file.
pub fn keys(settings: &[Setting], drawn: Drawn, notes: &mut Vec<String>) -> Result<Value, String> {
    let (mut file, mut reader) = (json!({ "goals": {} }), Reader { amount: None, drawn, notes });
    for setting in settings {
        match setting.key {
            Key::Name => file["name"] = json!(setting.text),
            Key::Moves => file["moves"] = json!(setting.whole()?),
            Key::Colours => [file["colours"], file["weights"]] = colours(setting)?,
            Key::Refill => file["refill"] = json!(if setting.flag()? { "random" } else { "none" }),
            Key::Specials => file["specials"] = json!(setting.flag()?),
            Key::Swaps => file["swaps"] = json!(setting.text),
            Key::Amount if whole(&setting.text).is_some() => reader.amount = whole(&setting.text),
            Key::Goal(goal @ ("jelly" | "clear")) => file["goals"][goal] = json!(setting.flag()?),
            Key::Goal(goal) => file["goals"][goal] = json!(setting.whole()?),
            Key::Collect(colour) => file["goals"]["collect"][colour.to_string()] = json!(setting.whole()?),
            Key::Amount | Key::Goals => {
                reader.add(&mut file["goals"], &setting.text).map_err(|why| setting.fault(why))?;
            }
            _ => continue,
        }
        // The level file's reader has the limits, and asking it at each step tells which cell broke one.
        let mut trial = file.clone();
        (trial["board"], trial["refill"]) = (json!("?"), json!("none"));
        trial.to_string().parse::<Level>().map_err(|error| setting.fault(error.message()))?;
    }
    reader.notes.extend(
        reader
            .amount
            .map(|amount| format!("no goal needed the target {amount}; for points, head its column Score")),
    );
    Ok(file)
}

/// A number, or a list of the colours themselves. Gives `colours` and `weights`.
fn colours(setting: &Setting) -> Result<[Value; 2], String> {
    if let Some(count) = whole(&setting.text) {
        return Ok([json!(count), Value::Null]);
    }
    let named: Option<Vec<_>> =
        words(&setting.text).iter().filter(|word| *word != "and").map(|word| colour(word)).collect();
    let expected = || setting.expected("a number of colours, or a list such as `red, blue, orange`");
    let named = named.ok_or_else(expected)?;
    let count = named.iter().max().ok_or_else(expected)?.index() + 1;
    let unused = Colour::all().take(count).filter(|colour| !named.contains(colour));
    Ok([json!(count), Map::from_iter(unused.map(|colour| (colour.to_string(), json!(0)))).into()])
}

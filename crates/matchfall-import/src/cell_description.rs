//! What a cell's code stands for, from a legend's words such as `locked red on double jelly`.

use matchfall::internal::quote;
use matchfall_levels::Colour;

use crate::sheet::words;

const FILLERS: &str = "candy candies tile tiles piece cell square block colour color coloured colored layer layers \
    layered hit hits hp x of the a an with on over under in and top plain normal regular dealt board";

const EXPECTED: &str = "expected red, blue, green, yellow, purple, orange, cyan, teal, A to H, random, hole, empty, \
    frosting, chocolate, ingredient, colour bomb, striped, wrapped, jelly or locked";

/// A cell's sign in each layer, where something names one.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Meaning {
    pub board: Option<char>,
    pub power: Option<char>,
    pub jelly: Option<char>,
    pub lock: Option<char>,
}

/// The colour of a word in lower case.
pub fn colour(word: &str) -> Option<Colour> {
    let by_name = Colour::all().find(|colour| colour.name() == word.trim_end_matches('s'));
    by_name.or_else(|| Colour::from_letter(word.parse().ok()?))
}

impl Meaning {
    /// That of a sign of the level file's `board`.
    pub fn of_sign(sign: char) -> Option<Self> {
        matches!(sign, 'A'..='H' | '1'..='5' | '?' | '.' | '_' | '%' | '*' | '@')
            .then(|| Self { board: Some(sign), ..Self::default() })
    }

    /// Both in one cell.
    pub fn and(self, other: Self) -> Result<Self, String> {
        let either = |one: Option<char>, other: Option<char>| match (one, other) {
            (Some('?'), Some(tile @ 'A'..='H')) | (Some(tile @ 'A'..='H'), Some('?')) => Ok(Some(tile)),
            (Some(one), Some(other)) if one != other => {
                Err("it puts two things where only one fits".to_owned())
            }
            _ => Ok(one.or(other)),
        };
        Ok(Self {
            board: either(self.board, other.board)?,
            power: either(self.power, other.power)?,
            jelly: either(self.jelly, other.jelly)?,
            lock: self.lock.or(other.lock),
        })
    }

    /// Its signs in `board`, `power`, `jelly` and `locks`. What is only jelly, a power or a lock is on a random tile.
    pub fn signs(self) -> Result<[char; 4], String> {
        let board = self.board.unwrap_or('?');
        let is_tile = matches!(board, 'A'..='H' | '?');
        match () {
            () if self.power.is_some() && !is_tile => Err("only a tile can be striped or wrapped".into()),
            () if self.lock.is_some() && !is_tile && board != '@' => Err("only a tile can be locked".into()),
            () if self.jelly.is_some() && board == '_' => Err("a hole can have no jelly".into()),
            () => Ok([Some(board), self.power, self.jelly, self.lock].map(|sign| sign.unwrap_or('.'))),
        }
    }

    pub fn read(text: &str) -> Result<Self, String> {
        if let Some(meaning) = text.to_ascii_uppercase().parse().ok().and_then(Self::of_sign) {
            return Ok(meaning);
        }
        if let [kind, number] = &words(text)[..]
            && ["colour", "color", "tile", "candy"].contains(&kind.as_str())
            && let Some(colour) =
                number.parse::<usize>().ok().and_then(|number| Colour::all().nth(number.checked_sub(1)?))
        {
            return Ok(Self { board: Some(colour.letter()), ..Self::default() });
        }
        let meaning = Self::of_words(text).and_then(|meaning| meaning.signs().map(|_| meaning));
        meaning.map_err(|why| format!("cannot read {}: {why}", quote(text)))
    }

    fn of_words(text: &str) -> Result<Self, String> {
        // A remark in brackets may have words that mean nothing here. Those that do mean something count.
        let (remark, words) = (words(text.split('(').next().unwrap_or_default()).len(), words(text));
        let has = |wanted: &[&str]| words.iter().any(|word| wanted.contains(&word.as_str()));
        if has(&["hole", "void", "gap", "unused", "outside"]) && !has(&["jelly"])
            || has(&["no", "not"]) && has(&["cell", "square", "board"])
        {
            return Ok(Self { board: Some('_'), ..Self::default() });
        }
        let layers = Layers::of(&words)?;
        let mut meaning = Self::default();
        for (index, word) in words.iter().enumerate() {
            let board = |sign| Self { board: Some(sign), ..Self::default() };
            let power = |sign| Self { power: Some(sign), ..Self::default() };
            let part = match word.as_str() {
                "random" | "any" => board('?'),
                "hole" | "void" | "gap" => board('_'),
                "no" | "not" | "but" | "except" | "without" => {
                    return Err(format!("found {}, expected only what is there", quote(word)));
                }
                "empty" => board('.'),
                "chocolate" => board('%'),
                "ingredient" | "cherry" | "fruit" | "nut" | "hazelnut" => board('*'),
                "bomb" if has(&["colour", "color", "rainbow"]) => board('@'),
                "wrapped" => power('+'),
                "horizontal" | "horizontally" | "row" | "h" if has(&["striped", "stripe"]) => power('-'),
                "vertical" | "vertically" | "column" | "v" if has(&["striped", "stripe"]) => power('|'),
                "striped" | "stripe" if has(&["vertical", "vertically", "column", "v"]) => power('|'),
                "striped" | "stripe" => power('-'),
                "lock" | "locked" | "cage" | "caged" => Self { lock: Some('x'), ..Self::default() },
                "licorice" | "liquorice" if has(&["lock"]) => continue,
                "jelly" => Self { jelly: Some(layers.at(index, "jelly", 2)?), ..Self::default() },
                word if is_frosting(word) => board(layers.at(index, "frosting", 5)?),
                // As a first word, it is more likely the article.
                "a" if index > 0 && is_capital_a(text)
                    || text.starts_with("A,")
                    || text.starts_with("A +") =>
                {
                    board('A')
                }
                word if FILLERS.split(' ').any(|filler| filler == word) || number(word).is_some() => continue,
                word => match colour(word).filter(|_| word.len() > 1 || index < remark) {
                    Some(colour) => board(colour.letter()),
                    None if index >= remark => continue,
                    None => return Err(format!("found {}, {EXPECTED}", quote(word))),
                },
            };
            meaning = meaning.and(part)?;
        }
        if meaning.board.is_none() && text.starts_with("A ") && !has(&["tile", "candy", "cell", "layer"]) {
            meaning.board = Some('A');
        }
        if meaning == Self::default() && !has(&["tile", "candy", "normal", "regular"]) {
            return Err(EXPECTED.into());
        }
        Ok(meaning)
    }
}

fn is_capital_a(text: &str) -> bool {
    text.split(|sign: char| !sign.is_alphanumeric()).skip(1).any(|word| word == "A")
}

fn is_frosting(word: &str) -> bool {
    matches!(word, "frosting" | "icing" | "ice" | "meringue")
}

fn number(word: &str) -> Option<u32> {
    let names = ["single one", "double two", "triple three", "four", "five"];
    (1..)
        .zip(names)
        .find(|(_, names)| names.split(' ').any(|name| name == word))
        .map(|at| at.0)
        .or(word.parse().ok())
}

/// The number of layers that each `jelly` or `frosting` among some words is given, by its index.
struct Layers(Vec<(usize, u32)>);

impl Layers {
    /// A number belongs to the nearest of them in its phrase, and of two to the one before, unless it is a word.
    fn of(words: &[String]) -> Result<Self, String> {
        let is_break =
            |word: &String| matches!(word.as_str(), "on" | "over" | "under" | "with" | "and" | "in");
        let layered =
            || (0..words.len()).filter(|&index| words[index] == "jelly" || is_frosting(&words[index]));
        let owner = |(index, count): (usize, u32)| {
            let distance = |&other: &usize| {
                let is_apart = words[index.min(other)..index.max(other)].iter().any(is_break);
                (
                    is_apart,
                    index.abs_diff(other),
                    (other > index) == words[index].starts_with(char::is_numeric),
                )
            };
            let stray = || format!("found {}, which counts the layers of nothing", quote(&words[index]));
            Ok((layered().min_by_key(distance).ok_or_else(stray)?, count))
        };
        let numbers = words.iter().enumerate().filter_map(|(index, word)| Some((index, number(word)?)));
        numbers.map(owner).collect::<Result<_, String>>().map(Self)
    }

    fn at(&self, index: usize, what: &str, most: u32) -> Result<char, String> {
        let mut counts = self.0.iter().filter(|&&(owner, _)| owner == index).map(|&(_, count)| count);
        let first = counts.next().unwrap_or(1);
        let sign = char::from_digit(first, 10)
            .filter(|_| (1..=most).contains(&first) && counts.all(|count| count == first));
        sign.ok_or_else(|| format!("{what} has from 1 to {most} layers"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_become_signs() {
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
            assert_eq!(
                Meaning::read(text).and_then(Meaning::signs).map(String::from_iter),
                Ok(signs.into()),
                "{text}"
            );
        }
    }

    #[test]
    fn what_is_unclear_is_refused() {
        for (text, why) in [
            ("pink", "found `pink`"),
            ("time bomb", "found `time`"),
            ("red blue", "two things"),
            ("triple jelly", "from 1 to 2 layers"),
            ("jelly (3 whacks)", "1 to 2 layers"),
            ("chocolate 2", "layers of nothing"),
            ("locked chocolate", "only a tile"),
            ("jelly in a hole", "no jelly"),
            ("the", "expected red"),
            ("random (anything but red)", "found `but`"),
        ] {
            assert!(Meaning::read(text).err().unwrap().contains(why), "{text}");
        }
    }
}

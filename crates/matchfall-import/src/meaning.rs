//! Reads the meaning of a code in the words of a rule set, such as `red row on ice 2`.

use matchfall::internal::quote;
use matchfall_levels::{Colour, RuleSet, Thing};

use crate::signs::{BOARD, EMPTY, HOLE, PORTAL_ENDS, Signs, UNDEALT};

const FILLER_WORDS: [&str; 17] = [
    "nothing", "on", "over", "under", "in", "with", "and", "of", "the", "an", "layer", "layers", "hit",
    "hits", "hp", "piece", "candy",
];

const DIRECTIONS: [(&str, char); 4] = [("down", 'v'), ("up", '^'), ("left", '<'), ("right", '>')];

/// What a code puts in its cell.
#[derive(Clone, Debug, Default)]
pub struct Meaning {
    pub signs: Signs,
    /// The things of several cells among `signs`: the sign of each, and its rows and columns.
    pub footprints: Vec<(Signs, [usize; 2])>,
    /// Whether a thing of several cells must cover the cell.
    pub is_part: bool,
}

impl Meaning {
    pub fn read(text: &str, rules: &RuleSet) -> Result<Self, String> {
        let is_separator = |character: char| character.is_whitespace() || ",;+()".contains(character);
        let mut words = text.split(is_separator).filter(|word| !word.is_empty()).peekable();
        let thing_named =
            |word: &str| rules.things().iter().find(|thing| word.eq_ignore_ascii_case(thing.name().as_str()));
        let mut meaning = Self::default();
        // A number may also come before its thing, as in `2 layers of ice`.
        let mut pending_number = None;
        while let Some(word) = words.next() {
            let two_words = words.peek().and_then(|next| thing_named(&format!("{word}-{next}")));
            if two_words.is_some() {
                words.next();
            }
            let lower_case = word.to_lowercase();
            let mut sign =
                || words.next_if(|next| next.chars().count() == 1).and_then(|next| next.chars().next());
            let signs = if let Some(thing) = two_words.or_else(|| thing_named(word)) {
                let hits = pending_number.take().or_else(|| words.next_if(|next| is_number(next)));
                let signs = signs_of_thing(thing, hits)?;
                meaning.footprints.extend((thing.size() != [1, 1]).then(|| (signs.clone(), thing.size())));
                signs
            } else if let Some(colour) = Colour::from_word(word) {
                Signs::of(BOARD, colour.letter())
            } else {
                match lower_case.as_str() {
                    "random" | "tile" => Signs::of(BOARD, UNDEALT),
                    "hole" => Signs::of(BOARD, HOLE),
                    "empty" => Signs::of(BOARD, EMPTY),
                    "exit" => Signs::of("exits", 'x'),
                    "spawner" => {
                        let id = words.next_if(|next| is_number(next) || next.chars().count() == 1);
                        Signs::of("spawners", spawner_sign(id.unwrap_or("x"))?)
                    }
                    "alike" => Signs::of("alike", sign().ok_or("`alike` needs a digit, as in `alike 1`")?),
                    end if PORTAL_ENDS.contains(&end) => Signs::of(end, sign().unwrap_or('1')),
                    "flow" => {
                        let next = words.next().unwrap_or_default();
                        let direction = DIRECTIONS.iter().find(|(name, _)| next.eq_ignore_ascii_case(name));
                        Signs::of("flow", direction.ok_or("`flow` needs down, up, left or right after it")?.1)
                    }
                    "part" => {
                        meaning.is_part = true;
                        continue;
                    }
                    filler if FILLER_WORDS.contains(&filler) => continue,
                    _ if is_number(word) && pending_number.is_none() => {
                        pending_number = Some(word);
                        continue;
                    }
                    _ => return Err(unknown_word(word, rules)),
                }
            };
            meaning.signs.add(&signs)?;
        }
        match pending_number {
            Some(number) => Err(format!(
                "found the number {}, but no thing that could have so many hit points",
                quote(number)
            )),
            None => Ok(meaning),
        }
    }
}

/// The sign for a game's own id of a spawner. In a layer, `0` means nothing, so that id becomes `o`. The ids from 10 up
/// become capital letters.
pub fn spawner_sign(id: &str) -> Result<char, String> {
    let sign = match id.parse::<u32>() {
        Ok(0) => Some('o'),
        Ok(number) => char::from_digit(number.min(36), 36).map(|digit| digit.to_ascii_uppercase()),
        Err(_) => id.parse().ok(),
    };
    sign.ok_or_else(|| format!("found the spawner {}, expected one sign or a number up to 35", quote(id)))
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// A thing has one hit point, unless a number says otherwise.
fn signs_of_thing(thing: &Thing, hits: Option<&str>) -> Result<Signs, String> {
    let index = hits.map_or(Some(0), |hits| hits.parse::<usize>().ok()?.checked_sub(1));
    let sign = index.and_then(|index| thing.signs().chars().nth(index)).ok_or_else(|| {
        let (name, most) = (thing.name(), thing.signs().len());
        format!("found {}, expected 1 to {most} hit points for `{name}`", quote(hits.unwrap_or_default()))
    })?;
    Ok(Signs::of(thing.layer().as_str(), sign))
}

fn unknown_word(word: &str, rules: &RuleSet) -> String {
    let things = String::from_iter(rules.things().iter().map(|thing| format!("{}, ", thing.name())));
    format!("found {}, expected {things}a colour, random, hole, empty, nothing, spawner or exit", quote(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<String, String> {
        let signs = Meaning::read(text, &RuleSet::named("juicy-match").unwrap())?.signs.complete();
        Ok(Vec::from_iter(signs.iter().map(|(layer, sign)| format!("{layer}={sign}"))).join(" "))
    }

    #[test]
    fn meanings_are_read_as_signs() {
        for (text, signs) in [
            ("Red row on ICE 2", "board=A ice=2 power=-"),
            ("2 layers of sand, cake 3", "board=3 sand=2"),
            ("ice cream", "board=@"),
            ("candy 2", "board=S"),
            ("K", "board=K"),
            ("random, lock, spawner r", "board=? locks=x spawners=r"),
            ("empty + exit + flow left", "board=. exits=x flow=<"),
            ("nothing", "board=_"),
        ] {
            assert_eq!(read(text), Ok(signs.into()), "{text}");
        }
    }

    #[test]
    fn unclear_meanings_are_refused() {
        for (text, message) in [
            ("cake 4", "1 to 3 hit points"),
            ("cake 0", "1 to 3 hit points"),
            ("cake, cookie", "two things"),
            ("red 2", "no thing"),
            ("jelly", "found `jelly`"),
            ("flow", "needs down"),
        ] {
            assert!(read(text).unwrap_err().contains(message), "{text}");
        }
    }
}
